//! The page as `getGameState` returns it.

use sim::{Arena, Facing, Outcome, Phase, Projectile, Side, State};

use crate::games::fields_of;
use crate::value::Fields;
use crate::{Page, Value};

/// The page in the rules' units: world units, seconds, and health points or hearts.
pub fn describe(page: &Page) -> Value {
    let state = page.state.as_ref();
    let arena = state.map(|state| &state.arena);
    let outcome = arena.and_then(|arena| arena.phase.outcome());
    let mut fields = Fields::default();
    fields.put("game", state.map_or(Value::Null, |state| Value::text(state.game().id())));
    fields.put("phase", arena.map_or(Value::Null, |arena| Value::text(phase_name(arena.phase))));
    fields.number("tick", arena.map_or(0, |arena| arena.tick).into());
    fields.number("seed", arena.map_or(0, |arena| arena.seed) as f64);
    fields.put("hash", Value::Text(format!("{:016x}", state.map_or(0, State::hash))));
    fields.put("paused", Value::Bool(page.paused));
    fields.put("gameOver", Value::Bool(outcome.is_some()));
    fields.put("winner", winner(outcome));
    fields.number("round", arena.map_or(0, |arena| arena.round).into());
    let score = arena.map_or([0; 2], |arena| arena.score);
    fields.put("score", Value::List(vec![Value::Number(score[0].into()), Value::Number(score[1].into())]));
    let (mut players, mut projectiles) = (Vec::new(), Vec::new());
    if let Some(state) = state {
        fields_of(&mut { state.rules }).describe(&mut fields);
        for side in Side::BOTH {
            players.push(player(state, side));
        }
        for flying in &state.arena.projectiles {
            projectiles.push(projectile(flying));
        }
    }
    fields.put("players", Value::List(players));
    fields.put("projectiles", Value::List(projectiles));
    fields.finish()
}

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Select => "select",
        Phase::Ready => "ready",
        Phase::Playing => "playing",
        Phase::Over(_) => "over",
    }
}

fn winner(outcome: Option<Outcome>) -> Value {
    match outcome {
        None => Value::Null,
        Some(Outcome::Draw) => Value::text("draw"),
        Some(Outcome::Winner(side)) => Value::Number((side as u8).into()),
    }
}

fn player(state: &State, side: Side) -> Value {
    let body = &state.arena.bodies[side];
    let (mut fields, mut cooldowns) = (Fields::default(), Fields::default());
    fields.motion(body.position, body.velocity + body.knockback);
    fields.fixed("health", body.health);
    let mut rules = state.rules;
    fields_of(&mut rules).describe_player(side, &mut fields);
    for (name, time) in fields_of(&mut rules).cooldowns(side) {
        cooldowns.seconds(name, *time);
    }
    let facing = state.rules.facing(side).unwrap_or(facing_opponent(&state.arena, side));
    fields.fixed("facing", facing.sign());
    fields.put("cooldowns", cooldowns.finish());
    fields.finish()
}

fn facing_opponent(arena: &Arena, side: Side) -> Facing {
    Facing::of(arena.toward_opponent(side).x).unwrap_or(side.inward())
}

fn projectile(projectile: &Projectile) -> Value {
    let mut fields = Fields::default();
    fields.number("owner", (projectile.owner as u8).into());
    fields.motion(projectile.position, projectile.velocity);
    fields.seconds("age", projectile.age);
    fields.put("passed", Value::Bool(projectile.passed));
    fields.finish()
}
