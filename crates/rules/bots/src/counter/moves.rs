//! What the screen shows about a fighter's moves, asked in the same way for both duels.

use sim::model_duel::Swing;
use sim::{Buttons, Fx, Side, State, Ticks};

use crate::game::Playable;

/// Whether the move on `button` would begin if `side` pressed it now.
pub(super) fn is_ready(state: &State, side: Side, button: Buttons) -> bool {
    if button == Buttons::JUMP {
        return state.arena.bodies[side].is_on_floor();
    }
    Playable::of(state).and_then(|game| cooldown(game, side, button)).is_some_and(|left| left <= Ticks(1))
}

/// Whether `side` has just used the move on `button`, given that it was ready one tick before `state`.
pub(super) fn was_used(state: &State, side: Side, button: Buttons) -> bool {
    match Playable::of(state) {
        // A hit also lifts a fighter off the floor, but more slowly than a jump.
        Some(Playable::AlienFighter(rules)) if button == Buttons::JUMP => {
            state.arena.bodies[side].velocity.y > rules.tuning.knockback.up
        }
        Some(Playable::ModelDuel(rules)) if button != Buttons::JUMP => {
            let is_heavy = rules.duelists[side].swing == Swing::Heavy;
            !is_ready(state, side, button) && is_heavy == (button == Buttons::SPECIAL)
        }
        Some(Playable::AlienFighter(_) | Playable::ModelDuel(_)) => !is_ready(state, side, button),
        None => false,
    }
}

/// How fast `side` walks, or `None` while a dash or an attack keeps it from walking.
pub(super) fn walk_speed(game: Playable, side: Side) -> Option<Fx> {
    match game {
        Playable::AlienFighter(rules) => {
            (!rules.fighters[side].dashing.is_running()).then(|| rules.stats(side).walk_speed)
        }
        Playable::ModelDuel(rules) => {
            (!rules.duelists[side].recovering().is_running()).then_some(rules.tuning.walk_speed)
        }
    }
}

/// Whether `side` is recovering from an attack that missed.
pub(super) fn is_stumbling(game: Playable, side: Side) -> bool {
    match game {
        Playable::AlienFighter(_) => false,
        Playable::ModelDuel(rules) => rules.duelists[side].stumbling.is_running(),
    }
}

/// `None` where the game has no such move.
fn cooldown(game: Playable, side: Side, button: Buttons) -> Option<Ticks> {
    match game {
        Playable::AlienFighter(rules) => {
            let fighter = &rules.fighters[side];
            match button {
                Buttons::ATTACK => Some(fighter.strike.cooldown),
                Buttons::SPECIAL => Some(fighter.dash.cooldown),
                Buttons::BLAST => Some(fighter.blast.cooldown),
                Buttons::SHIELD => Some(fighter.shield.cooldown),
                _ => None,
            }
        }
        Playable::ModelDuel(rules) => {
            button.has(Buttons::ATTACK | Buttons::SPECIAL).then(|| rules.duelists[side].recovering())
        }
    }
}
