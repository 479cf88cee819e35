//! Picks a manoeuvre in Alien Fighter by playing each one out against the opponent's habits.

use sim::alien_fighter::AlienFighter;
use sim::{Buttons, Events, Facing, Fx, Phase, Side, State, Ticks, fx, secs};

use super::alien_fighter::{Manoeuvre, decide};
use super::forecast::Forecast;
use super::habits::Habits;
use super::moves;
use crate::controller::Controller;
use crate::game::Playable;

/// How often a new manoeuvre is picked, which is also how long a plain step lasts.
pub(super) const RETHINK_EVERY: Ticks = secs(0.2);
/// How long the direction is held after a jump, dash or shield.
const FOLLOW_THROUGH: Ticks = secs(0.4);

// What things are worth, in points of health.
const KNOCK_OUT: Fx = fx(50.0);
const PER_SECOND_SHIELDED: Fx = fx(10.0);
const PER_SECOND_OF_STRIKE_COOLDOWN: Fx = fx(-10.0);
const PER_SECOND_OF_SHIELD_COOLDOWN: Fx = fx(-5.0);
const PER_SECOND_OF_BLAST_COOLDOWN: Fx = fx(-3.0);
const PER_SECOND_OF_DASH_COOLDOWN: Fx = fx(-2.0);
const PER_UNIT_OF_ROOM_TO_RETREAT: Fx = fx(0.3);
/// A manoeuvre must beat the rules of thumb by this much, so that the computer does not fidget.
const LEAST_GAIN: Fx = fx(1.0);

const MANOEUVRES: [Manoeuvre; 8] = [
    Manoeuvre { walk: Buttons::NONE, defence: Buttons::NONE },
    Manoeuvre { walk: Buttons::NONE, defence: Buttons::SHIELD },
    Manoeuvre { walk: Buttons::LEFT, defence: Buttons::NONE },
    Manoeuvre { walk: Buttons::RIGHT, defence: Buttons::NONE },
    Manoeuvre { walk: Buttons::LEFT, defence: Buttons::JUMP },
    Manoeuvre { walk: Buttons::RIGHT, defence: Buttons::JUMP },
    Manoeuvre { walk: Buttons::LEFT, defence: Buttons::SPECIAL },
    Manoeuvre { walk: Buttons::RIGHT, defence: Buttons::SPECIAL },
];

/// The manoeuvre that leaves the computer best off after `horizon`.
pub(super) fn best(present: &Forecast, habits: &Habits, controller: &Controller, horizon: Ticks) -> Manoeuvre {
    let is_possible = |manoeuvre: &Manoeuvre| {
        manoeuvre.defence == Buttons::NONE || moves::is_ready(&present.state, present.side, manoeuvre.defence)
    };
    let score = |&manoeuvre: &Manoeuvre| {
        let outcome = play_out(*present, habits, controller.clone(), manoeuvre, horizon)?;
        let bonus = if manoeuvre == Manoeuvre::default() { LEAST_GAIN } else { Fx::ZERO };
        Some(advantage(&outcome, present.side)? + bonus)
    };
    MANOEUVRES.into_iter().filter(is_possible).max_by_key(score).unwrap_or_default()
}

fn play_out(
    mut forecast: Forecast,
    habits: &Habits,
    mut controller: Controller,
    mut manoeuvre: Manoeuvre,
    horizon: Ticks,
) -> Option<State> {
    let lasts = if manoeuvre.defence == Buttons::NONE { RETHINK_EVERY } else { FOLLOW_THROUGH };
    let mut events = Events::default();
    for tick in 1..=horizon.0 {
        let decision = decide(rules(&forecast.state)?, &forecast.state.arena, forecast.side, manoeuvre, Fx::ZERO);
        forecast.step(controller.press(decision, false).0, habits, &mut events);
        if forecast.state.arena.phase != Phase::Playing {
            break;
        }
        manoeuvre = if tick < lasts.0 { manoeuvre.continued() } else { Manoeuvre::default() };
    }
    Some(forecast.state)
}

/// How much better off `side` is than its opponent, in points of health.
fn advantage(state: &State, side: Side) -> Option<Fx> {
    let (rules, bodies) = (rules(state)?, &state.arena.bodies);
    let worth = |side: Side| {
        let fighter = &rules.fighters[side];
        let health = if bodies[side].is_down() { -KNOCK_OUT } else { bodies[side].health };
        health
            + fighter.shielded.fixed_seconds() * PER_SECOND_SHIELDED
            + fighter.shield.cooldown.fixed_seconds() * PER_SECOND_OF_SHIELD_COOLDOWN
            + fighter.blast.cooldown.fixed_seconds() * PER_SECOND_OF_BLAST_COOLDOWN
            + fighter.dash.cooldown.fixed_seconds() * PER_SECOND_OF_DASH_COOLDOWN
            + fighter.strike.cooldown.fixed_seconds() * PER_SECOND_OF_STRIKE_COOLDOWN
    };
    let way = Facing::of(state.arena.toward_opponent(side).x).map_or(Fx::ZERO, Facing::sign);
    let room_behind = rules.tuning.bounds.x + bodies[side].position.x * way;
    Some(worth(side) - worth(side.other()) + room_behind * PER_UNIT_OF_ROOM_TO_RETREAT)
}

fn rules(state: &State) -> Option<&AlienFighter> {
    match Playable::of(state)? {
        Playable::AlienFighter(rules) => Some(rules),
        Playable::ModelDuel(_) => None,
    }
}
