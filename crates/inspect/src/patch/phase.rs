//! `phase`, `gameOver` and `winner`: three views of one value.

use core::cmp::Ordering;

use sim::{EventKind, Events, Game, Outcome, Phase, Rules, Side, State, Ticks};

use crate::Value;
use crate::describe::phase_name;
use crate::field::{Field, Result, find, join};

/// The phase that a patch's `fields` ask for, which is the present one if they do not.
pub fn wanted(state: &State, fields: &[Field]) -> Result<Phase> {
    let current = state.arena.phase;
    let over = Phase::Over(current.outcome().unwrap_or(leader(state)));
    let mut asked = None;
    if let Some(field) = find(fields, "phase") {
        asked = Some(read_phase(field, state.game(), over)?);
    }
    if let Some(field) = find(fields, "gameOver") {
        let is_over = field.flag()?;
        let phase = match asked {
            Some(phase) if (phase == over) != is_over => return Err(contradiction(field, phase)),
            Some(phase) => phase,
            None if is_over => over,
            None if current == over => Phase::Playing,
            None => current,
        };
        asked = Some(phase);
    }
    let phase = asked.unwrap_or(current);
    let Some(field) = find(fields, "winner") else { return Ok(phase) };
    match read_winner(field)? {
        // Left as it was in a copied state, it gives way to an edited phase.
        winner if winner == current.outcome() => Ok(phase),
        Some(outcome) if asked.is_none() || phase == over => Ok(Phase::Over(outcome)),
        None if phase != over => Ok(phase),
        _ => Err(contradiction(field, phase)),
    }
}

/// Changes the phase and reports it as play would. Positions, health and score stay as they are.
pub fn enter(state: &mut State, phase: Phase, events: &mut Events) {
    let before = core::mem::replace(&mut state.arena.phase, phase);
    if phase == before {
        return;
    }
    match phase {
        Phase::Select | Phase::Ready => events.push(EventKind::Reset),
        Phase::Playing => events.push(EventKind::Started { again: before.outcome().is_some() }),
        Phase::Over(outcome) => state.arena.end(outcome, events),
    }
    // Those events take any telegraph off the screen, so its attack must not come either.
    match &mut state.rules {
        Rules::AlienFighter(rules) if (before, phase) == (Phase::Select, Phase::Playing) => {
            for fighter in &mut rules.fighters {
                fighter.locked = true;
            }
        }
        Rules::AlienFighter(_) => {}
        Rules::ModelDuel(rules) => {
            rules.enemy.winding_up = Ticks::ZERO;
            for duelist in &mut rules.duelists {
                duelist.landing_in = Ticks::ZERO;
            }
        }
        Rules::TrumpVsBiden(rules) => {
            rules.opponent.aim = None;
            rules.slow_motion = if phase.outcome().is_some() { rules.tuning.slow_motion.lasts } else { Ticks::ZERO };
        }
    }
}

/// Who wins a round that is ended without a winner being named.
fn leader(state: &State) -> Outcome {
    let [p1, p2] = &state.arena.bodies;
    match p1.health.cmp(&p2.health) {
        _ if state.game() == Game::TrumpVsBiden => Outcome::Winner(Side::P2),
        Ordering::Greater => Outcome::Winner(Side::P1),
        Ordering::Less => Outcome::Winner(Side::P2),
        Ordering::Equal => Outcome::Draw,
    }
}

fn read_phase(field: &Field, game: Game, over: Phase) -> Result<Phase> {
    let (first, first_name) = match game {
        Game::AlienFighter => (Phase::Select, "\"select\", "),
        Game::ModelDuel => (Phase::Playing, ""),
        Game::TrumpVsBiden => (Phase::Ready, "\"ready\", "),
    };
    let named = [first, Phase::Playing, over].into_iter().find(|&phase| field.is_text(phase_name(phase)));
    named.ok_or_else(|| field.error(&join(&["expected ", first_name, "\"playing\" or \"over\""])))
}

fn read_winner(field: &Field) -> Result<Option<Outcome>> {
    match field.value {
        Value::Null => Ok(None),
        Value::Number(_) => Ok(Some(Outcome::Winner(field.side()?))),
        _ if field.is_text("draw") => Ok(Some(Outcome::Draw)),
        _ => Err(field.error("expected 0, 1, \"draw\" or null")),
    }
}

fn contradiction(field: &Field, phase: Phase) -> String {
    field.error(&join(&["contradicts phase \"", phase_name(phase), "\""]))
}
