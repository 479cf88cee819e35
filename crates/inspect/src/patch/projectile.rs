//! `projectiles`, which a patch replaces whole.

use sim::trump_vs_biden::ball_from;
use sim::{Fx, Game, MAX_PROJECTILES, Projectile, Rules, Side, State, Vector, fx};

use super::MAX_SPEED;
use crate::field::{Field, Result, find};

/// Well outside every arena, so that a projectile put past the edge leaves as it would in play.
const MAX_DISTANCE: Fx = fx(50.0);

pub fn replace_all(state: &mut State, list: &Field) -> Result {
    state.arena.projectiles.clear();
    for item in &list.items(MAX_PROJECTILES)? {
        let projectile = read(state, item)?;
        state.arena.projectiles.try_push(projectile);
    }
    Ok(())
}

fn read(state: &State, item: &Field) -> Result<Projectile> {
    let fields = item.fields()?;
    let mut projectile = default_for(state, &fields)?.ok_or_else(|| item.error("this game has no projectiles"))?;
    let is_flat = state.game() == Game::AlienFighter;
    let (max_z, max_vz) = if is_flat { (Fx::ZERO, Fx::ZERO) } else { (MAX_DISTANCE, MAX_SPEED) };
    for field in &fields {
        match field.name {
            "owner" => {}
            "x" => field.set_within(&mut projectile.position.x, MAX_DISTANCE)?,
            // Height takes nothing out of play, so any that a number can hold may come back from a description.
            "y" => projectile.position.y = fx(field.number()?),
            "z" => field.set_within(&mut projectile.position.z, max_z)?,
            "vx" => field.set_within(&mut projectile.velocity.x, MAX_SPEED)?,
            "vy" => field.set_within(&mut projectile.velocity.y, MAX_SPEED)?,
            "vz" => field.set_within(&mut projectile.velocity.z, max_vz)?,
            "age" => projectile.age = field.seconds()?,
            "passed" => projectile.passed = field.flag()?,
            _ => return Err(field.unknown()),
        }
    }
    Ok(projectile)
}

/// What the owner that `fields` name would fire now.
fn default_for(state: &State, fields: &[Field]) -> Result<Option<Projectile>> {
    let owner = find(fields, "owner").map_or(Ok(Side::P1), Field::side)?;
    let arena = &state.arena;
    Ok(match &state.rules {
        Rules::AlienFighter(rules) => Some(rules.blast_from(arena, owner)),
        Rules::ModelDuel(_) => None,
        Rules::TrumpVsBiden(rules) => {
            // An aim taken from the thrower's hand means nothing for a ball that the patch places or steers.
            let is_placed = fields.iter().any(|field| matches!(field.name, "x" | "z" | "vx" | "vz"));
            let straight = Vector::level(Fx::ZERO, -owner.inward().sign());
            let heading = if owner == Side::P1 || is_placed { straight } else { arena.toward_opponent(owner) };
            Some(ball_from(arena, &rules.tuning, owner, heading))
        }
    })
}
