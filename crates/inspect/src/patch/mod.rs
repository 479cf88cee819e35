//! `setGameState`. A field that is given the value it has sets nothing off, so a page's own description changes nothing.

mod phase;
mod player;
mod projectile;

use sim::trump_vs_biden::TrumpVsBiden;
use sim::{Arena, EventKind, Events, Fx, Random, Rules, Side, State, Ticks, fx};

use crate::field::{Field, Result, find, join};
use crate::{Page, Value, describe};

/// The last of the run of whole numbers that JavaScript holds exactly.
const MAX_SEED: u64 = 1 << 53;
/// Slow enough that no ball passes through a body between two ticks.
const MAX_SPEED: Fx = fx(100.0);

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
    match (field.name, &mut state.rules) {
        ("hash" | "phase" | "gameOver" | "winner" | "projectiles", _) => {}
        ("game", _) if field.is_text(game) => {}
        ("game", _) => return Err(field.error(&join(&["cannot be changed from \"", game, "\""]))),
        ("tick", _) => state.arena.tick = field.count()?,
        ("seed", _) => reseed(&mut state.arena, field.number()?),
        ("round", _) => state.arena.round = field.count()?.max(1),
        ("score", _) => {
            for (score, item) in state.arena.score.iter_mut().zip(&field.items(2)?) {
                *score = item.count()?;
            }
        }
        ("players", _) => {
            for (side, item) in Side::BOTH.into_iter().zip(&field.items(2)?) {
                player::merge(state, side, item)?;
            }
        }
        ("combo", Rules::TrumpVsBiden(rules)) => rules.combo = field.count()?,
        ("bestCombo", Rules::TrumpVsBiden(rules)) => rules.best_combo = field.count()?,
        ("elapsed", Rules::TrumpVsBiden(rules)) => rules.elapsed = field.seconds()?,
        _ => return Err(field.unknown()),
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
    if let (Rules::TrumpVsBiden(old), Rules::TrumpVsBiden(rules)) = (&before.rules, &mut state.rules) {
        follow_combo(old.combo, rules, events);
        let x = state.arena.bodies[Side::P2].position.x;
        if x != before.arena.bodies[Side::P2].position.x {
            rules.opponent.resume_sway_at(x, &rules.tuning);
        }
        // A throw that is put off gets a wind-up of its own later.
        if rules.opponent.next_throw > rules.tuning.opponent.wind_up && rules.opponent.aim.take().is_some() {
            events.push(EventKind::WindUpCancelled(Side::P2));
        }
    }
}

fn follow_combo(before: u32, rules: &mut TrumpVsBiden, events: &mut Events) {
    rules.best_combo = rules.best_combo.max(rules.combo);
    if rules.combo != before {
        rules.combo_left = if rules.combo == 0 { Ticks::ZERO } else { rules.tuning.combo.lasts };
        events.push(EventKind::ComboChanged(rules.combo));
    }
}
