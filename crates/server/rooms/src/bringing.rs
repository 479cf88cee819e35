//! Gathers the link of the fighter that one connection brings, and has the ladder read and judge it.

use std::sync::Arc;
use std::time::Duration;

use net::roster::{Brought, LONGEST_LINK};
use net::wire::End;
use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

use crate::directory::SharedRoom;
use crate::member::MemberId;
use crate::{Ladder, names};

/// Of several in quick succession, only the last is read.
const SETTLES_IN: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Bringing {
    link: String,
    judging: Option<AbortOnDropHandle<()>>,
}

impl Bringing {
    pub fn add(&mut self, piece: &str) -> Result<(), End> {
        self.link += piece;
        if self.link.len() > LONGEST_LINK { Err(End::BadMessage) } else { Ok(()) }
    }

    pub fn finish(&mut self, ladder: Option<Arc<dyn Ladder>>, room: SharedRoom, member: MemberId) {
        let (link, Some(ladder)) = (std::mem::take(&mut self.link), ladder) else { return };
        let judging = async move {
            sleep(SETTLES_IN).await;
            let name = ladder.name_in(&link).await.map(|name| names::plain(&name));
            let note = |is_fair| {
                let fighter = name.clone().map(|name| (link.clone(), Brought { name, is_fair }));
                room.lock().note_fighter(member, fighter, Instant::now());
            };
            note(None);
            if name.is_some() {
                note(Some(ladder.is_fair(&link).await == Some(true)));
            }
        };
        self.judging = Some(AbortOnDropHandle::new(tokio::spawn(judging)));
    }
}
