//! Alien Fighter's own fields.

use sim::alien_fighter::{Alien, AlienFighter};
use sim::{Arena, Facing, Phase, Projectile, Side, Ticks};

use super::{GameFields, Movement};
use crate::field::{Field, Result};
use crate::value::{Fields, Value};

impl GameFields for AlienFighter {
    fn describe_player(&self, side: Side, fields: &mut Fields) {
        let fighter = &self.fighters[side];
        fields.put("fighter", Value::text(fighter.alien.name()));
        fields.put("locked", Value::Bool(fighter.locked));
        fields.seconds("shield", fighter.shielded);
    }

    fn set_player(&mut self, side: Side, field: &Field) -> Result {
        let fighter = &mut self.fighters[side];
        match field.name {
            "fighter" => {
                let named = Alien::ALL.into_iter().find(|alien| field.is_text(alien.name()));
                fighter.alien = named.ok_or_else(|| field.error("expected \"CYAN\", \"MAGMA\" or \"TOXIC\""))?;
            }
            "locked" => fighter.locked = field.flag()?,
            "shield" => fighter.shielded = field.seconds()?,
            _ => return Err(field.unknown()),
        }
        Ok(())
    }

    fn cooldowns(&mut self, side: Side) -> Vec<(&'static str, &mut Ticks)> {
        let fighter = &mut self.fighters[side];
        vec![
            ("strike", &mut fighter.strike.cooldown),
            ("dash", &mut fighter.dash.cooldown),
            ("blast", &mut fighter.blast.cooldown),
            ("shield", &mut fighter.shield.cooldown),
        ]
    }

    fn set_facing(&mut self, side: Side, facing: Facing) {
        self.fighters[side].facing = facing;
    }

    fn movement(&self) -> Movement {
        Movement::SideView
    }

    fn new_projectile(&self, arena: &Arena, owner: Side, _: bool) -> Option<Projectile> {
        Some(self.blast_from(arena, owner))
    }

    fn follow_phase(&mut self, from: Phase, to: Phase) {
        for fighter in &mut self.fighters {
            fighter.locked |= (from, to) == (Phase::Select, Phase::Playing);
        }
    }
}
