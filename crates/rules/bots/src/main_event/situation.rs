//! The kinds of moment in which players have habits.

use sim::main_event::{Activity, Fighter};

use super::distance;

/// What has just happened to a fighter colours this many of its free ticks.
const JUST: u8 = 10;
/// A jump is something to answer once it is this old.
const JUMP_SHOWS: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Situation {
    Close,
    #[default]
    Middle,
    Far,
    Rising,
    AfterBlocking,
    AfterBeingHit,
    /// After a move of its own has been blocked.
    AfterBeingBlocked,
    OpponentIsDown,
    AgainstJump,
    AgainstMove,
}

pub const SITUATIONS: usize = Situation::AgainstMove as usize + 1;

/// What last kept one fighter from acting.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recent {
    cause: Option<Situation>,
    free_for: u8,
}

impl Recent {
    /// Takes in a tick outside hit stop.
    pub fn note(&mut self, fighter: &Fighter) {
        if fighter.is_free() {
            self.free_for = self.free_for.saturating_add(1);
            self.cause.take_if(|_| self.free_for > JUST || fighter.is_airborne());
            return;
        }
        self.free_for = 0;
        self.cause = match fighter.activity {
            Activity::BlockStun(_) => Some(Situation::AfterBlocking),
            Activity::HitStun(_) => Some(Situation::AfterBeingHit),
            Activity::Attack(it) if it.contacts > 0 && !it.has_hit => Some(Situation::AfterBeingBlocked),
            Activity::Landing(_) => self.cause,
            _ => fighter.is_down().then_some(Situation::Rising),
        };
    }

    pub fn situation(&self, own: &Fighter, other: &Fighter) -> Situation {
        self.cause.unwrap_or_else(|| match distance(own, other) {
            _ if other.is_down() || other.activity == Activity::Launched => Situation::OpponentIsDown,
            _ if other.air_ticks >= JUMP_SHOWS => Situation::AgainstJump,
            _ if other.attack().is_some() => Situation::AgainstMove,
            ..1600 => Situation::Close,
            1600..3000 => Situation::Middle,
            _ => Situation::Far,
        })
    }
}
