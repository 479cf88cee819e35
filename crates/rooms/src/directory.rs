//! The open rooms by their ids, and what became of the last ones to close.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use net::wire::{End, Hello, Purpose};
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::Limits;
use crate::limits::REMEMBERED_ROOMS;
use crate::metrics::reason;
use crate::room::Room;

pub type SharedRoom = Arc<Mutex<Room>>;

pub struct Directory {
    limits: Limits,
    rooms: Mutex<Rooms>,
}

#[derive(Default)]
struct Rooms {
    open: HashMap<String, SharedRoom>,
    closed: VecDeque<(String, End)>,
    /// Set once the server takes no more.
    all_closed: Option<End>,
}

impl Directory {
    pub fn new(limits: Limits) -> Self {
        Self { limits, rooms: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        self.rooms.lock().open.len()
    }

    /// The room that a hello asks for, which is made if that is its purpose.
    pub fn find(&self, id: &str, hello: &Hello, now: Instant) -> Result<SharedRoom, End> {
        let mut rooms = self.rooms.lock();
        if let Some(room) = rooms.open.get(id) {
            return Ok(room.clone());
        }
        let remembered = || rooms.closed.iter().find(|(closed, _)| closed == id).map(|&(_, end)| end);
        if let Some(end) = rooms.all_closed.or_else(remembered) {
            return Err(end);
        }
        let Purpose::Make(set_up) = hello.purpose else { return Err(End::Unknown) };
        if net::opening_state(set_up.game, set_up.seed).is_none() {
            return Err(End::BadMessage);
        }
        if rooms.open.len() >= self.limits.rooms {
            return Err(End::Busy);
        }
        tracing::info!(room = loggable(id), game = set_up.game.id(), "room opened");
        let room = Arc::new(Mutex::new(Room::new(set_up, hello, self.limits, now)));
        rooms.open.insert(id.into(), room.clone());
        Ok(room)
    }

    /// Expires the rooms whose time is up, and lets go of all that have closed.
    pub fn sweep(&self, now: Instant) {
        let Rooms { open, closed, .. } = &mut *self.rooms.lock();
        open.retain(|id, room| {
            let Some(end) = room.lock().check(now) else { return true };
            tracing::info!(room = loggable(id), reason = reason(Some(end)), "room closed");
            if closed.len() == REMEMBERED_ROOMS {
                closed.pop_front();
            }
            closed.push_back((id.clone(), end));
            false
        });
    }

    pub fn close_all(&self, end: End) {
        let mut rooms = self.rooms.lock();
        rooms.all_closed = Some(end);
        rooms.open.drain().for_each(|(_, room)| room.lock().close(end));
    }
}

/// Enough of an id to follow a room through the logs, and too little to enter it.
pub fn loggable(id: &str) -> &str {
    id.get(..6).filter(|_| net::wire::is_room_id(id)).unwrap_or("invalid")
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use net::wire::SetUp;
    use sim::Game;

    use super::*;

    #[test]
    fn only_the_latest_closed_rooms_are_remembered() {
        let (directory, start) = (Directory::new(Limits { rooms: 1, ..Limits::DEFAULT }), Instant::now());
        let hello = |purpose| Hello { protocol: 0, rules: 0, token: [0; 16], name: String::new(), purpose };
        for room in 0..=REMEMBERED_ROOMS {
            let make = hello(Purpose::Make(SetUp { game: Game::AlienFighter, seed: 0 }));
            assert!(directory.find(&room.to_string(), &make, start).is_ok());
            directory.sweep(start + Duration::from_secs(3600));
        }
        let fate = |id| directory.find(id, &hello(Purpose::Join), start).err();
        assert_eq!([fate("0"), fate("1")], [Some(End::Unknown), Some(End::Expired)]);
    }
}
