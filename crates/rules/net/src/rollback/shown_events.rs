//! Which events have been shown, so that running a tick again shows none twice.

use sim::{Event, EventKind};

use super::MAX_ROLLBACK;

#[derive(Default)]
pub struct ShownEvents {
    /// From ticks that could still be run again.
    shown: Vec<Event>,
    /// Shown, and then undone by a rollback. Each stands in for its return, which may be a few ticks off.
    undone: Vec<Event>,
}

impl ShownEvents {
    pub fn undo_after(&mut self, tick: u32) {
        self.undone.extend(self.shown.extract_if(.., |event| event.tick > tick));
    }

    pub fn forget_up_to(&mut self, confirmed_tick: u32) {
        self.shown.retain(|event| event.tick > confirmed_tick);
        self.undone.retain(|event| event.tick + MAX_ROLLBACK as u32 > confirmed_tick);
    }

    /// Enters `event`, and tells whether the player has yet to see it.
    pub fn is_new(&mut self, event: Event) -> bool {
        self.shown.push(event);
        let earlier = self.undone.iter().position(|undone| look_alike(undone.kind, event.kind));
        earlier.map(|index| self.undone.remove(index)).is_none()
    }
}

/// Whether two events are one happening, though a rollback may have changed its place or its amount.
fn look_alike(one: EventKind, other: EventKind) -> bool {
    use EventKind::{Contact, HealthChanged, Hit, MainEvent, WindUp};
    use sim::main_event::Happening::{Clash, Contact as Touch};
    match (one, other) {
        (Hit(one), Hit(other)) => (one.attacker, one.attack) == (other.attacker, other.attack),
        (MainEvent(Touch(a)), MainEvent(Touch(b))) => (a.attacker, a.index, a.kind) == (b.attacker, b.index, b.kind),
        (MainEvent(Clash(..)), MainEvent(Clash(..))) => true,
        (WindUp(a, _), WindUp(b, _))
        | (Contact(a, _), Contact(b, _))
        | (HealthChanged { side: a, .. }, HealthChanged { side: b, .. }) => a == b,
        _ => one == other,
    }
}
