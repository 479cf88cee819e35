//! `setGameState`. Giving a field the value that it already has changes nothing and raises no event.

mod phase;
mod player;
mod projectile;

use sim::{Arena, EventKind, Events, Fx, Random, Side, State};

use crate::field::{Field, Result, find};
use crate::games::fields_of;
use crate::{Page, Value, describe};

/// The last of the run of whole numbers that JavaScript holds exactly.
const MAX_SEED: u64 = 1 << 53;

/// The page with what `patch` names changed. `events` is left holding what the change amounts to.
///
/// # Errors
/// A message that starts with the path of the field at fault. `events` is then empty.
pub fn patch(page: &Page, patch: &Value, events: &mut Events) -> Result<Page> {
    events.begin(0);
    let fields = Field::root(patch).fields()?;
    let Some(before) = &page.state else {
        return check_home_is_unchanged(page, &fields).map(|()| *page);
    };
    let (mut state, mut paused) = (*before, page.paused);
    for field in &fields {
        match field.name {
            "paused" => paused = field.flag()?,
            _ => set_field(&mut state, field)?,
        }
    }
    // These two come last because their defaults depend on the patched players.
    if let Some(field) = find(&fields, "projectiles") {
        projectile::replace_all(&mut state, field)?;
    }
    let phase = phase::wanted(&state, &fields)?;

    events.begin(state.arena.tick);
    follow_up(before, &mut state, events);
    phase::enter(&mut state, phase, events);
    Ok(Page { state: Some(state), paused })
}

fn check_home_is_unchanged(page: &Page, fields: &[Field]) -> Result {
    let home = describe(page);
    let known = Field::root(&home).fields()?;
    for field in fields {
        let current = find(&known, field.name).ok_or_else(|| field.unknown())?;
        if field.name != "hash" && field.value != current.value {
            return Err(field.error("no game is open"));
        }
    }
    Ok(())
}

fn set_field(state: &mut State, field: &Field) -> Result {
    let game = state.game().id();
    match field.name {
        "hash" | "phase" | "gameOver" | "winner" | "projectiles" => {}
        "game" if field.is_text(game) => {}
        "game" => return Err(field.error(&["cannot be changed from \"", game, "\""].concat())),
        "tick" => state.arena.tick = field.count()?,
        "seed" => reseed(&mut state.arena, field.number()?),
        "round" => state.arena.round = field.count()?.max(1),
        "score" => {
            for (score, item) in state.arena.score.iter_mut().zip(&field.items(2)?) {
                *score = item.count()?;
            }
        }
        "players" => {
            for (side, item) in Side::BOTH.into_iter().zip(&field.items(2)?) {
                player::merge(state, side, item)?;
            }
        }
        _ => return fields_of(&mut state.rules).set(field),
    }
    Ok(())
}

fn reseed(arena: &mut Arena, number: f64) {
    let seed = (number as u64).min(MAX_SEED);
    if number != arena.seed as f64 && seed != arena.seed {
        arena.seed = seed;
        arena.random = Random::new(seed);
    }
}

/// Reports what has changed, and brings along the state that scripts cannot see.
fn follow_up(before: &State, state: &mut State, events: &mut Events) {
    for side in Side::BOTH {
        let by = state.arena.bodies[side].health - before.arena.bodies[side].health;
        if by != Fx::ZERO {
            events.push(EventKind::HealthChanged { side, by });
        }
    }
    fields_of(&mut state.rules).follow_patch(before, &mut state.arena, events);
}
