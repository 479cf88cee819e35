//! `phase`, `gameOver` and `winner`: three views of one value.

use core::cmp::Ordering;

use sim::{EventKind, Events, Game, Outcome, Phase, Side, State};

use crate::Value;
use crate::describe::phase_name;
use crate::field::{Field, Result, find};
use crate::games::fields_of;

/// The phase that a patch's `fields` ask for, which is the present one if they do not.
pub fn wanted(state: &State, fields: &[Field]) -> Result<Phase> {
    let current = state.arena.phase;
    let over =
        Phase::Over(current.outcome().or(fields_of(&mut { state.rules }).fixed_outcome()).unwrap_or(leader(state)));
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
    fields_of(&mut state.rules).follow_phase(before, phase);
}

/// Who wins a round that is ended without a winner being named.
fn leader(state: &State) -> Outcome {
    let [p1, p2] = &state.arena.bodies;
    match p1.health.cmp(&p2.health) {
        Ordering::Greater => Outcome::Winner(Side::P1),
        Ordering::Less => Outcome::Winner(Side::P2),
        Ordering::Equal => Outcome::Draw,
    }
}

fn read_phase(field: &Field, game: Game, over: Phase) -> Result<Phase> {
    let first = game.description().first_phase;
    let first_name = if first == Phase::Playing { String::new() } else { format!("\"{}\", ", phase_name(first)) };
    let named = [first, Phase::Playing, over].into_iter().find(|&phase| field.is_text(phase_name(phase)));
    named.ok_or_else(|| field.error(&["expected ", &first_name, "\"playing\" or \"over\""].concat()))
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
    field.error(&["contradicts phase \"", phase_name(phase), "\""].concat())
}
