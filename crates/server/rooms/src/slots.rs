//! A fixed number of slots for connections, shared so that one address cannot keep the others out.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::address::{ClientAddress, Usage};

/// What happens to a newcomer when every slot is taken and no other address has more than its share.
#[derive(Clone, Copy, PartialEq)]
pub enum WhenFull {
    Refuse,
    EvictIdlest,
}

pub struct Slots {
    capacity: usize,
    per_address: usize,
    when_full: WhenFull,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    holders: HashMap<u64, Holder>,
    last_id: u64,
}

struct Holder {
    address: ClientAddress,
    activity: Activity,
    evicted: CancellationToken,
}

/// One connection's slot. Dropping it frees the slot.
pub struct Slot {
    pub activity: Activity,
    /// Cancelled when the slot has gone to a newcomer. The connection must then close.
    pub evicted: CancellationToken,
    id: u64,
    taken: Arc<Mutex<Taken>>,
}

/// When a connection last did something.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<Instant>>);

impl Activity {
    pub fn record(&self) {
        *self.0.lock() = Instant::now();
    }

    fn latest(&self) -> Instant {
        *self.0.lock()
    }
}

impl Slots {
    pub fn new(capacity: usize, per_address: usize, when_full: WhenFull) -> Self {
        Self { capacity, per_address, when_full, taken: Arc::default() }
    }

    pub fn take(&self, address: ClientAddress) -> Option<Slot> {
        let Taken { holders, last_id } = &mut *self.taken.lock();
        if holders.len() >= self.capacity {
            holders.remove(&self.choose_to_evict(holders, address)?)?.evicted.cancel();
        }
        *last_id += 1;
        let (activity, evicted) = (Activity(Arc::new(Mutex::new(Instant::now()))), CancellationToken::new());
        holders.insert(*last_id, Holder { address, activity: activity.clone(), evicted: evicted.clone() });
        Some(Slot { activity, evicted, id: *last_id, taken: self.taken.clone() })
    }

    /// The idlest connection of the address that is furthest over its share, or failing that the idlest of all.
    fn choose_to_evict(&self, holders: &HashMap<u64, Holder>, newcomer: ClientAddress) -> Option<u64> {
        let usage = Usage::count(holders.values().map(|holder| holder.address));
        let may_evict = |holder: &Holder| {
            self.when_full == WhenFull::EvictIdlest || usage.must_give_way(holder.address, newcomer, self.per_address)
        };
        let excess = |holder: &Holder| usage.of(holder.address).saturating_sub(self.per_address);
        let candidates = holders.iter().filter(|(_, holder)| may_evict(holder));
        candidates.min_by_key(|(_, holder)| (Reverse(excess(holder)), holder.activity.latest())).map(|(&id, _)| id)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.taken.lock().holders.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::address::tests::address;

    /// Takes a slot for 192.0.2.`host`, a second after the last thing that happened.
    async fn take(slots: &Slots, host: u8) -> Option<Slot> {
        let slot = slots.take(address(&format!("192.0.2.{host}")));
        tokio::time::advance(Duration::from_secs(1)).await;
        slot
    }

    async fn fill<const N: usize>(slots: &Slots, hosts: [u8; N]) -> Vec<Slot> {
        let mut taken = Vec::new();
        for host in hosts {
            taken.push(take(slots, host).await.expect("a slot was refused"));
        }
        taken
    }

    fn evicted(slots: &[Slot]) -> Vec<usize> {
        (0..slots.len()).filter(|&index| slots[index].evicted.is_cancelled()).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn one_address_may_take_every_slot_but_keeps_only_its_share() {
        let slots = Slots::new(4, 2, WhenFull::Refuse);
        let greedy = fill(&slots, [1, 1, 1, 1]).await;
        assert!(take(&slots, 1).await.is_none());

        greedy[0].activity.record();
        let others = fill(&slots, [2, 3]).await;
        assert_eq!(evicted(&greedy), [1, 2]);
        assert!(take(&slots, 4).await.is_none());

        drop(others);
        assert!(take(&slots, 1).await.is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn two_addresses_over_their_share_do_not_take_turns_to_evict_each_other() {
        let slots = Slots::new(5, 1, WhenFull::Refuse);
        let _taken = fill(&slots, [1, 1, 1, 2, 2]).await;
        assert!(take(&slots, 2).await.is_none());
    }

    #[tokio::test(start_paused = true)]
    async fn the_idlest_goes_first_unless_an_address_is_over_its_share() {
        let slots = Slots::new(4, 2, WhenFull::EvictIdlest);
        let taken = fill(&slots, [1, 2, 2, 2]).await;
        let _newcomers = fill(&slots, [2, 3]).await;
        assert_eq!(evicted(&taken), [1, 2]);
        let _last = fill(&slots, [4]).await;
        assert_eq!(evicted(&taken), [0, 1, 2]);
    }
}
