//! One item of `players`.

use sim::alien_fighter::Alien;
use sim::{Facing, Fx, Game, Rules, Side, State, Ticks, fx};

use super::MAX_SPEED;
use crate::field::{Field, Result};

const MAX_HEIGHT: Fx = fx(20.0);

pub fn merge(state: &mut State, side: Side, player: &Field) -> Result {
    for field in &player.fields()? {
        match (field.name, &mut state.rules) {
            ("cooldowns", rules) => {
                for field in &field.fields()? {
                    let timer = cooldown(rules, side, field.name).ok_or_else(|| field.unknown())?;
                    *timer = field.seconds()?;
                }
            }
            ("fighter", Rules::AlienFighter(rules)) => rules.fighters[side].alien = read_alien(field)?,
            ("locked", Rules::AlienFighter(rules)) => rules.fighters[side].locked = field.flag()?,
            ("shield", Rules::AlienFighter(rules)) => rules.fighters[side].shielded = field.seconds()?,
            ("facing", rules) => {
                // In the other games the two always face each other.
                if let (Some(facing), Rules::AlienFighter(rules)) = (Facing::of(fx(field.number()?)), rules) {
                    rules.fighters[side].facing = facing;
                }
            }
            ("health", _) => set_health(state, side, field)?,
            _ => set_motion(state, side, field)?,
        }
    }
    Ok(())
}

fn cooldown<'a>(rules: &'a mut Rules, side: Side, name: &str) -> Option<&'a mut Ticks> {
    Some(match (rules, name) {
        (Rules::AlienFighter(rules), "strike") => &mut rules.fighters[side].strike.cooldown,
        (Rules::AlienFighter(rules), "dash") => &mut rules.fighters[side].dash.cooldown,
        (Rules::AlienFighter(rules), "blast") => &mut rules.fighters[side].blast.cooldown,
        (Rules::AlienFighter(rules), "shield") => &mut rules.fighters[side].shield.cooldown,
        (Rules::ModelDuel(rules), "attack") => &mut rules.duelists[side].attacking,
        (Rules::TrumpVsBiden(rules), "throw") => match side {
            Side::P1 => &mut rules.throw.cooldown,
            Side::P2 => &mut rules.opponent.next_throw,
        },
        _ => return None,
    })
}

fn read_alien(field: &Field) -> Result<Alien> {
    let named = Alien::ALL.into_iter().find(|alien| field.is_text(alien.name()));
    named.ok_or_else(|| field.error("expected \"CYAN\", \"MAGMA\" or \"TOXIC\""))
}

fn set_health(state: &mut State, side: Side, field: &Field) -> Result {
    let (full, has_hearts) = (state.full_health(), state.game() == Game::TrumpVsBiden);
    let health = &mut state.arena.bodies[side].health;
    // The thrower across the arena cannot be defeated.
    let least = if has_hearts && side == Side::P2 { full } else { Fx::ZERO };
    field.set(health, least, full)?;
    if has_hearts {
        // Hearts are whole, and rounding up keeps a living player alive.
        *health += (-*health).fraction();
    }
    Ok(())
}

fn set_motion(state: &mut State, side: Side, field: &Field) -> Result {
    let (bounds, game) = (state.bounds(), state.game());
    let only_slides = game == Game::TrumpVsBiden;
    let (max_y, max_vy) = if only_slides { (Fx::ZERO, Fx::ZERO) } else { (MAX_HEIGHT, MAX_SPEED) };
    let max_vz = if game == Game::ModelDuel { MAX_SPEED } else { Fx::ZERO };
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
