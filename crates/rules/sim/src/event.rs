//! What the rules report. Effects, sound and the HUD hang on these, and never write back.

use crate::happening::Happening;
use crate::{Fx, Outcome, Side, Ticks, Vector};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub tick: u32,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EventKind {
    /// Back at player select or the title card.
    #[default]
    Reset,
    Chose(Side),
    Locked(Side, bool),
    /// A round or run begins; `again` after a finished one.
    Started {
        again: bool,
    },
    /// The characters rise onto the stage.
    Entrance,
    /// A player sets off sideways.
    Moved(Side),
    Jumped(Side),
    Landed(Side),
    Dashed(Side),
    Shielded(Side),
    WindUp(Side, Threat),
    /// A wind-up ends without an attack.
    WindUpCancelled(Side),
    Attacked(Side, Attack),
    Hit(Hit),
    Missed(Side, Attack),
    /// One tick's damage from overlapping the opponent.
    Contact(Side, Fx),
    HealthChanged {
        side: Side,
        by: Fx,
    },
    Scored {
        points: u32,
    },
    ComboChanged(u32),
    Streak(u32),
    NearMiss(Vector),
    Dodged,
    KnockedOut(Side),
    Over(Outcome),
    MainEvent(Happening),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Strike,
    Blast,
    Light,
    Heavy,
    Throw,
}

/// Where an attack that is winding up will land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// Anywhere within `range` of the attacker.
    Circle { range: Fx, lasts: Ticks },
    /// Along a line from the attacker to `target`.
    Lane { target: Vector, lasts: Ticks },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub attacker: Side,
    pub attack: Attack,
    /// Health taken or, from an opponent that has no health to lose, points scored.
    pub amount: Fx,
    pub at: Vector,
    pub shielded: bool,
    /// A heavy attack, an unshielded blast, a combo bonus or a finishing blow.
    pub critical: bool,
}

/// More than the busiest tick can raise: every projectile landing at once, with four events each.
const CAPACITY: usize = 96;

/// The events of one tick.
#[derive(Clone, Debug, Default)]
pub struct Events {
    tick: u32,
    list: tinyvec::ArrayVec<[Event; CAPACITY]>,
}

impl Events {
    /// Forgets what was recorded, and stamps what follows with `tick`.
    pub fn begin(&mut self, tick: u32) {
        self.tick = tick;
        self.list.clear();
    }

    pub fn push(&mut self, kind: EventKind) {
        self.list.try_push(Event { tick: self.tick, kind });
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list
    }

    pub fn kinds(&self) -> impl Iterator<Item = EventKind> {
        self.list.iter().map(|event| event.kind)
    }
}
