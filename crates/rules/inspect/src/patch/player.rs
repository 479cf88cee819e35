//! One item of `players`.

use sim::{Facing, Fx, Side, State, fx};

use crate::field::{Field, Result};
use crate::games::{MAX_SPEED, Movement, fields_of};

const MAX_HEIGHT: Fx = fx(20.0);

pub fn merge(state: &mut State, side: Side, player: &Field) -> Result {
    for field in &player.fields()? {
        let full_health = state.full_health(side);
        let game = fields_of(&mut state.rules);
        match field.name {
            "cooldowns" => {
                for field in &field.fields()? {
                    let timer = game.cooldowns(side).into_iter().find(|(name, _)| *name == field.name);
                    let (_, timer) = timer.ok_or_else(|| field.unknown())?;
                    *timer = field.seconds()?;
                }
            }
            "facing" => Facing::of(fx(field.number()?)).into_iter().for_each(|way| game.set_facing(side, way)),
            "health" => game.set_health(side, field, &mut state.arena.bodies[side].health, full_health)?,
            "x" | "y" | "z" | "vx" | "vy" | "vz" => set_motion(state, side, field)?,
            _ => game.set_player(side, field)?,
        }
    }
    Ok(())
}

fn set_motion(state: &mut State, side: Side, field: &Field) -> Result {
    let (bounds, movement) = (state.bounds(), fields_of(&mut state.rules).movement());
    let only_slides = movement == Movement::Slide;
    let (max_y, max_vy) = if only_slides { (Fx::ZERO, Fx::ZERO) } else { (MAX_HEIGHT, MAX_SPEED) };
    let max_vz = if movement == Movement::Free { MAX_SPEED } else { Fx::ZERO };
    let body = &mut state.arena.bodies[side];
    match field.name {
        "x" => field.set_within(&mut body.position.x, bounds.x),
        "y" => field.set(&mut body.position.y, Fx::ZERO, max_y),
        "z" => field.set_within(&mut body.position.z, bounds.z),
        "vx" if only_slides => field.set_within(&mut body.velocity.x, MAX_SPEED),
        "vx" => push(field, body.velocity.x, &mut body.knockback.x, MAX_SPEED),
        "vy" => field.set_within(&mut body.velocity.y, max_vy),
        "vz" => push(field, body.velocity.z, &mut body.knockback.z, max_vz),
        _ => Err(field.unknown()),
    }
}

/// Makes up a level speed with knockback, since the next tick overwrites the fighter's `own`.
fn push(field: &Field, own: Fx, knockback: &mut Fx, limit: Fx) -> Result {
    let mut speed = own + *knockback;
    field.set_within(&mut speed, limit)?;
    *knockback = speed - own;
    Ok(())
}
