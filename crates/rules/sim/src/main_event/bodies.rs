//! Keeps the fight and the arena's bodies in step. Scripts, training and the camera know only the bodies.

use super::MainEvent;
use super::fighter::{Activity, Fighter};
use super::units::{length, place, thousandths};
use crate::{Arena, Body, Projectile, Side, TICKS_PER_SECOND, Ticks, Vector};

/// Nothing goes higher or faster, so no sum can overflow, whatever state a script or a peer has made.
const HIGHEST: i32 = 12_000;
const FASTEST: i32 = 1000;

fn velocity(x: i32, y: i32) -> Vector {
    place(x.saturating_mul(TICKS_PER_SECOND as i32), y.saturating_mul(TICKS_PER_SECOND as i32))
}

impl MainEvent {
    pub(super) fn bodies(&self) -> [Body; 2] {
        self.fight.fighters.each_ref().map(|fighter| Body {
            position: place(fighter.x, fighter.y),
            velocity: velocity(fighter.vx, fighter.vy),
            knockback: velocity(fighter.push, 0),
            health: length(fighter.health.saturating_mul(1000)),
        })
    }

    pub fn write_bodies(&self, arena: &mut Arena) {
        arena.bodies = self.bodies();
        arena.projectiles.clear();
        for owner in Side::BOTH {
            let fighter = &self.fight.fighters[owner];
            let (Some(shot), Some(area)) = (fighter.shot, fighter.shot_box()) else { continue };
            let (position, velocity) = (place(area.middle().0, area.middle().1), velocity(shot.vx, shot.vy));
            arena.launch(Projectile { owner, position, velocity, age: Ticks(shot.age), passed: false });
        }
    }

    /// Takes over whatever has been changed in the bodies.
    pub fn read_bodies(&mut self, arena: &Arena) {
        let tuning = self.tuning();
        for (fighter, body) in self.fight.fighters.iter_mut().zip(&arena.bodies) {
            let speed = |speed| (thousandths(speed) / TICKS_PER_SECOND as i32).clamp(-FASTEST, FASTEST);
            fighter.x = thousandths(body.position.x).clamp(-tuning.wall, tuning.wall);
            fighter.y = thousandths(body.position.y).clamp(0, HIGHEST);
            [fighter.vx, fighter.vy, fighter.push] = [body.velocity.x, body.velocity.y, body.knockback.x].map(speed);
            // Any health at all is a point.
            fighter.health = ((thousandths(body.health) + 999) / 1000).clamp(0, fighter.table().health);
            if fighter.is_airborne() && fighter.is_free() {
                fighter.activity = Activity::Jump;
            } else if fighter.activity == Activity::Launched && !fighter.is_airborne() {
                fighter.y = 1;
            }
            let is_near = |value: i32, limit: i32| (-limit..=limit).contains(&value);
            fighter.shot.take_if(|it| {
                ![it.x, it.y].iter().all(|&at| is_near(at, 2 * HIGHEST))
                    || !is_near(it.vx, FASTEST)
                    || !is_near(it.vy, FASTEST)
            });
        }
    }
}

impl Fighter {
    /// Makes a fighter fall whose health a script has taken.
    pub(super) fn collapse(&mut self) {
        if !matches!(self.activity, Activity::Launched | Activity::KnockedDown) {
            (self.vx, self.vy) = (-40 * self.ahead(), 120);
            self.begin(Activity::Launched);
        }
    }
}
