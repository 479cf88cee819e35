//! The channels between a room and the connection of one player or watcher.

use std::sync::Arc;

use net::roster::{Own, PersonId, Roster};
use net::wire::{End, Presence, SetUp};
use sim::Side;
use tokio::sync::{oneshot, watch};

use crate::queue;

/// Tells one connection to a room from the others, including an earlier connection of the same page.
#[derive(Clone, Copy, PartialEq)]
pub struct MemberId(pub u32);

/// The room's end of the channels.
pub struct Member {
    pub id: MemberId,
    pub queue: queue::Sender,
    pub view: watch::Sender<View>,
    end: oneshot::Sender<End>,
}

/// The connection's end of the channels.
pub struct Inbox {
    pub id: MemberId,
    /// Messages from other pages.
    pub queue: queue::Receiver,
    /// Only the latest view is kept, so no number of changes can fill a queue.
    pub view: watch::Receiver<View>,
    /// Why the room has put this connection out.
    pub end: oneshot::Receiver<End>,
}

/// The state of a room, as one member is told it.
#[derive(Clone)]
pub struct View {
    pub you: PersonId,
    pub match_number: u32,
    pub set_up: SetUp,
    pub seat: Option<Side>,
    pub presence: Presence,
    /// The number of the ready check that this member must answer.
    pub ready_check: Option<u32>,
    /// The member's last match that was given up, and by which side.
    pub forfeit: Option<(u32, Side)>,
    pub own: Own,
    pub roster: Arc<Roster>,
}

impl Member {
    /// Its view is blank until the room next announces one.
    pub fn new(id: MemberId, set_up: SetUp) -> (Self, Inbox) {
        let (you, match_number, seat, presence, ready_check, forfeit, own, roster) = Default::default();
        let view = View { you, match_number, set_up, seat, presence, ready_check, forfeit, own, roster };
        let (queue, view, end) = (queue::channel(), watch::channel(view), oneshot::channel());
        (Self { id, queue: queue.0, view: view.0, end: end.0 }, Inbox { id, queue: queue.1, view: view.1, end: end.1 })
    }

    pub fn disconnect(self, end: End) {
        self.end.send(end).ok();
    }
}
