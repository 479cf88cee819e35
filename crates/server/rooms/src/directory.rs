//! The open rooms by their ids, which of them gives way to a new one, and what became of the last ones to close.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use net::wire::{End, Hello, Purpose};
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::Limits;
use crate::address::{ClientAddress, Usage};
use crate::limits::{ABANDONED_AFTER, REMEMBERED_ROOMS};
use crate::member::Inbox;
use crate::metrics::reason;
use crate::room::{Occupancy, Room};

const MOST_LISTED: usize = 20;
const LISTED_PER_ADDRESS: usize = 4;

pub type SharedRoom = Arc<Mutex<Room>>;

pub struct Directory {
    limits: Limits,
    rooms: Mutex<Rooms>,
}

#[derive(Default)]
struct Rooms {
    open: HashMap<String, OpenRoom>,
    closed: ClosedRooms,
    /// Set once the server takes no more rooms.
    all_closed: Option<End>,
}

struct OpenRoom {
    room: SharedRoom,
    maker: ClientAddress,
}

#[derive(Default)]
struct ClosedRooms(VecDeque<(String, End)>);

impl Directory {
    pub fn new(limits: Limits) -> Self {
        Self { limits, rooms: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        self.rooms.lock().open.len()
    }

    pub fn find(&self, id: &str) -> Option<SharedRoom> {
        self.rooms.lock().open.get(id).map(|open| open.room.clone())
    }

    /// The listed rooms, those with fewest people first. One address has only a few in it, so that it cannot crowd out the rest.
    pub fn listed(&self) -> Vec<serde_json::Value> {
        let (rooms, mut counts) = (self.rooms.lock(), HashMap::new());
        let mut listed: Vec<_> =
            rooms.open.iter().filter_map(|(id, it)| Some((it.room.lock().listing(id)?, id, it.maker))).collect();
        listed.sort_by_key(|(listing, id, _)| (listing["people"].as_u64(), *id));
        listed.retain(|&(.., maker)| {
            *counts.entry(maker).and_modify(|count| *count += 1).or_insert(1) <= LISTED_PER_ADDRESS
        });
        listed.into_iter().take(MOST_LISTED).map(|(listing, ..)| listing).collect()
    }

    /// Admits a page to the room that its hello asks for, and first makes the room if that is its purpose.
    pub fn join(&self, id: &str, hello: &Hello, from: ClientAddress, now: Instant) -> Result<(SharedRoom, Inbox), End> {
        // The lock is held until the maker is seated, so that a new room is never evicted as empty.
        let mut rooms = self.rooms.lock();
        let room = match rooms.open.get(id) {
            Some(open) => open.room.clone(),
            None => self.make(&mut rooms, id, hello, from, now)?,
        };
        let inbox = room.lock().admit(hello, from, now)?;
        Ok((room, inbox))
    }

    fn make(
        &self,
        rooms: &mut Rooms,
        id: &str,
        hello: &Hello,
        maker: ClientAddress,
        now: Instant,
    ) -> Result<SharedRoom, End> {
        if let Some(end) = rooms.all_closed.or_else(|| rooms.closed.end_of(id)) {
            return Err(end);
        }
        let Purpose::Make(set_up) = hello.purpose else { return Err(End::Unknown) };
        net::opening_state(set_up.game, set_up.seed).ok_or(End::BadMessage)?;
        if rooms.open.len() >= self.limits.rooms {
            rooms.evict_one(maker, self.limits.rooms_per_address, now).ok_or(End::Busy)?;
        }
        tracing::info!(room = short_id(id), game = set_up.game.id(), "room opened");
        let room = Arc::new(Mutex::new(Room::new(set_up, hello, self.limits, now)));
        rooms.open.insert(id.into(), OpenRoom { room: room.clone(), maker });
        Ok(room)
    }

    /// Expires the rooms whose time is up, and removes all that have closed.
    pub fn sweep(&self, now: Instant) {
        let Rooms { open, closed, .. } = &mut *self.rooms.lock();
        open.retain(|id, open| {
            let Some(end) = open.room.lock().expire(now) else { return true };
            closed.add(id.clone(), end);
            false
        });
    }

    pub fn close_all(&self, end: End) {
        let mut rooms = self.rooms.lock();
        rooms.all_closed = Some(end);
        for (_, open) in rooms.open.drain() {
            open.room.lock().close(end);
        }
    }
}

impl Rooms {
    /// Closes a room to make space for one from `newcomer`. Gives `None` if no room may be closed.
    ///
    /// Abandoned rooms go first. After them goes the least used room of the address that has the most.
    fn evict_one(&mut self, newcomer: ClientAddress, per_address: usize, now: Instant) -> Option<()> {
        let usage = Usage::count(self.open.values().map(|open| open.maker));
        let candidates = self.open.iter().filter_map(|(id, OpenRoom { room, maker })| {
            let occupancy = room.lock().occupancy();
            let (is_abandoned, may_evict) = match occupancy {
                Occupancy::Closed => (true, true),
                Occupancy::Empty { since } if now >= since + ABANDONED_AFTER => (true, true),
                // Its maker may be off sending the link, and must not lose it to an address that has more rooms.
                Occupancy::Empty { .. } => (false, usage.of(*maker) >= usage.of(newcomer)),
                _ => (false, usage.must_give_way(*maker, newcomer, per_address)),
            };
            may_evict.then_some((!is_abandoned, Reverse(usage.of(*maker)), occupancy, id))
        });
        let (.., occupancy, id) = candidates.min()?;
        let (id, evicted) = self.open.remove_entry(&id.clone())?;
        let end = if matches!(occupancy, Occupancy::Empty { .. }) { End::Expired } else { End::Busy };
        self.closed.add(id, evicted.room.lock().close(end));
        Some(())
    }
}

impl ClosedRooms {
    fn add(&mut self, id: String, end: End) {
        tracing::info!(room = short_id(&id), reason = reason(Some(end)), "room closed");
        if self.0.len() == REMEMBERED_ROOMS {
            self.0.pop_front();
        }
        self.0.push_back((id, end));
    }

    fn end_of(&self, id: &str) -> Option<End> {
        self.0.iter().find(|(closed, _)| closed == id).map(|&(_, end)| end)
    }
}

/// Enough of an id to follow a room through the log, and too little to enter it.
pub fn short_id(id: &str) -> &str {
    id.get(..6).filter(|_| net::wire::is_room_id(id)).unwrap_or("invalid")
}

#[cfg(test)]
mod tests;
