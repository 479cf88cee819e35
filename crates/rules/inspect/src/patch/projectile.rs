//! `projectiles`, which a patch replaces whole.

use sim::{Fx, MAX_PROJECTILES, Projectile, Side, State, fx};

use crate::field::{Field, Result, find};
use crate::games::{MAX_SPEED, Movement, fields_of};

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

fn read(state: &mut State, item: &Field) -> Result<Projectile> {
    let (fields, game) = (item.fields()?, fields_of(&mut state.rules));
    let owner = find(&fields, "owner").map_or(Ok(Side::P1), Field::side)?;
    let is_placed = fields.iter().any(|field| matches!(field.name, "x" | "z" | "vx" | "vz"));
    let projectile = game.new_projectile(&state.arena, owner, is_placed);
    let mut projectile = projectile.ok_or_else(|| item.error(game.why_no_projectile()))?;
    let is_flat = game.movement() == Movement::SideView;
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
