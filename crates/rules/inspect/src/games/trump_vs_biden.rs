//! Trump vs Biden's own fields.

use sim::trump_vs_biden::{TrumpVsBiden, ball_from};
use sim::{Arena, EventKind, Events, Fx, Outcome, Phase, Projectile, Rules, Side, State, Ticks, Vector};

use super::{GameFields, Movement};
use crate::field::{Field, Result};
use crate::value::Fields;

impl GameFields for TrumpVsBiden {
    fn describe(&self, fields: &mut Fields) {
        fields.number("combo", self.combo.into());
        fields.number("bestCombo", self.best_combo.into());
        fields.seconds("elapsed", self.elapsed);
    }

    fn set(&mut self, field: &Field) -> Result {
        match field.name {
            "combo" => self.combo = field.count()?,
            "bestCombo" => self.best_combo = field.count()?,
            "elapsed" => self.elapsed = field.seconds()?,
            _ => return Err(field.unknown()),
        }
        Ok(())
    }

    fn cooldowns(&mut self, side: Side) -> Vec<(&'static str, &mut Ticks)> {
        vec![("throw", if side == Side::P1 { &mut self.throw.cooldown } else { &mut self.opponent.next_throw })]
    }

    fn set_health(&self, side: Side, field: &Field, health: &mut Fx, full: Fx) -> Result {
        // The thrower across the arena cannot be defeated.
        field.set(health, [Fx::ZERO, full][side], full)?;
        // Hearts are whole, and rounding up keeps a living player alive.
        *health += (-*health).fraction();
        Ok(())
    }

    fn movement(&self) -> Movement {
        Movement::Slide
    }

    fn new_projectile(&self, arena: &Arena, owner: Side, is_placed: bool) -> Option<Projectile> {
        // An aim taken from the thrower's hand means nothing for a ball that the patch places or steers.
        let straight = Vector::level(Fx::ZERO, -owner.inward().sign());
        let heading = if owner == Side::P1 || is_placed { straight } else { arena.toward_opponent(owner) };
        Some(ball_from(arena, &self.tuning, owner, heading))
    }

    fn fixed_outcome(&self) -> Option<Outcome> {
        Some(Outcome::Winner(Side::P2))
    }

    fn follow_patch(&mut self, before: &State, arena: &mut Arena, events: &mut Events) {
        self.best_combo = self.best_combo.max(self.combo);
        if matches!(&before.rules, Rules::TrumpVsBiden(old) if old.combo != self.combo) {
            self.combo_left = if self.combo == 0 { Ticks::ZERO } else { self.tuning.combo.lasts };
            events.push(EventKind::ComboChanged(self.combo));
        }
        let x = arena.bodies[Side::P2].position.x;
        if x != before.arena.bodies[Side::P2].position.x {
            self.opponent.resume_sway_at(x, &self.tuning);
        }
        // A throw that is put off gets a wind-up of its own later.
        if self.opponent.next_throw > self.tuning.opponent.wind_up && self.opponent.aim.take().is_some() {
            events.push(EventKind::WindUpCancelled(Side::P2));
        }
    }

    fn follow_phase(&mut self, _: Phase, to: Phase) {
        self.opponent.aim = None;
        self.slow_motion = if to.outcome().is_some() { self.tuning.slow_motion.lasts } else { Ticks::ZERO };
    }
}
