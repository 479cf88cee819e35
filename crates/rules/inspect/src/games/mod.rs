//! What each game adds to the fields that all games have.

mod alien_fighter;
pub mod main_event;
mod model_duel;
mod trump_vs_biden;

use sim::{Arena, Events, Facing, Fx, Outcome, Phase, Projectile, Rules, Side, State, Ticks, fx};

use crate::field::{Field, Result};
use crate::value::Fields;

/// Slow enough that no ball passes through a body between two ticks.
pub const MAX_SPEED: Fx = fx(100.0);

pub fn fields_of(rules: &mut Rules) -> &mut dyn GameFields {
    match rules {
        Rules::AlienFighter(rules) => rules,
        Rules::ModelDuel(rules) => rules,
        Rules::TrumpVsBiden(rules) => rules,
        Rules::MainEvent(rules) => rules,
    }
}

/// The ways in which a game's fighters move, to which a patch is held.
#[derive(Clone, Copy, PartialEq)]
pub enum Movement {
    /// Along x, with no jumps and no knockback.
    Slide,
    /// Along x and up.
    SideView,
    Free,
}

/// Every method has a default, so a game with no fields of its own implements none.
pub trait GameFields {
    /// Adds the game's own fields to the top level of a description.
    fn describe(&self, _fields: &mut Fields) {}

    /// Sets one of those fields.
    fn set(&mut self, field: &Field) -> Result {
        Err(field.unknown())
    }

    fn describe_player(&self, _side: Side, _fields: &mut Fields) {}

    fn set_player(&mut self, _side: Side, field: &Field) -> Result {
        Err(field.unknown())
    }

    /// A side's timers, under their names in `cooldowns`.
    fn cooldowns(&mut self, _side: Side) -> Vec<(&'static str, &mut Ticks)> {
        Vec::new()
    }

    fn set_facing(&mut self, _side: Side, _facing: Facing) {}

    fn set_health(&self, _side: Side, field: &Field, health: &mut Fx, full: Fx) -> Result {
        field.set(health, Fx::ZERO, full)
    }

    fn movement(&self) -> Movement {
        Movement::Free
    }

    /// What `owner` would fire now, if the game has projectiles. `is_placed` if the patch gives its place or speed.
    fn new_projectile(&self, _arena: &Arena, _owner: Side, _is_placed: bool) -> Option<Projectile> {
        None
    }

    fn why_no_projectile(&self) -> &'static str {
        "this game has no projectiles"
    }

    /// The only way in which a round can end, if there is only one.
    fn fixed_outcome(&self) -> Option<Outcome> {
        None
    }

    /// Brings the state that scripts cannot see into line with a patch.
    fn follow_patch(&mut self, _before: &State, _arena: &mut Arena, _events: &mut Events) {}

    /// The same for a change of phase. That takes any warning off the screen, so its attack must not come either.
    fn follow_phase(&mut self, _from: Phase, _to: Phase) {}
}
