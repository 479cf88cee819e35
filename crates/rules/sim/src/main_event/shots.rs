//! Projectiles: each fighter has at most one out.

use super::fighter::{Fighter, Shot, sign};
use super::tables::Flight;
use crate::happening::Happening;
use crate::{EventKind, Events};

pub(super) fn advance(fighters: &mut [Fighter; 2], events: &mut Events) {
    let opponents = [fighters[1].x, fighters[0].x];
    for (fighter, opponent_x) in fighters.iter_mut().zip(opponents) {
        if let Some(shot) = fighter.thrown_shot(opponent_x) {
            fighter.shot = Some(shot);
        } else if fighter.shot.is_some() {
            fighter.shot = fighter.shot_a_tick_later();
        }
    }
    if let Some(one) = fighters[0].shot_box()
        && let Some(other) = fighters[1].shot_box()
        && let Some(overlap) = one.overlap(other)
    {
        let (x, y) = overlap.middle();
        fighters.iter_mut().for_each(|fighter| fighter.spend_shot(1));
        events.push(EventKind::MainEvent(Happening::Clash(x, y)));
    }
}

impl Fighter {
    fn thrown_shot(&self, opponent_x: i32) -> Option<Shot> {
        let tuning = self.tuning();
        let (attacking, move_) = self.attack().filter(|(_, move_)| self.tick == move_.startup.into())?;
        let (&Flight { speed, course, .. }, area) = (move_.projectile.as_ref()?, move_.blow.as_ref()?.area);
        let (from, y) = if course.seeks { (opponent_x, 0) } else { (self.x, self.y) };
        // One that appears at a distance stays on the stage.
        let middle = from + self.ahead() * area.middle().0;
        let x = from - (middle - middle.clamp(-tuning.wall, tuning.wall));
        let (index, facing, vx) = (attacking.index, self.facing, speed.x * self.ahead());
        Some(Shot { index, facing, x, y, vx, vy: speed.y, age: 0, contacts: 0, resting: course.waits })
    }

    fn shot_a_tick_later(&self) -> Option<Shot> {
        let tuning = self.tuning();
        let mut shot = self.shot?;
        let move_ = self.table().get(shot.index);
        let (flight, area) = (move_.projectile.as_ref()?, move_.blow.as_ref()?.area);
        // One of several hits slows down to grind.
        shot.x += if shot.resting > 0 { shot.vx / 4 } else { shot.vx };
        shot.y += shot.vy;
        if shot.resting == 0 {
            (shot.vx, shot.vy) = (shot.vx + flight.course.curve.x * sign(shot.facing), shot.vy + flight.course.curve.y);
        }
        (shot.age, shot.resting) = (shot.age.saturating_add(1), shot.resting.saturating_sub(1));
        let is_under_floor = shot.y + area.bottom < 0;
        if flight.falls {
            shot.vy -= tuning.gravity;
            if is_under_floor {
                (shot.y, shot.vx, shot.vy) = (-area.bottom, 0, 0);
            }
        }
        let is_gone =
            shot.x.abs() > tuning.wall + 1000 || shot.vx != 0 && (shot.x - self.x).abs() > tuning.widest_gap + 500;
        (shot.age < flight.lasts && !is_gone && (flight.falls || !is_under_floor)).then_some(shot)
    }

    /// Uses up some of the projectile's hits.
    pub(super) fn spend_shot(&mut self, hits: u8) {
        let table = self.table();
        self.shot = self.shot.and_then(|shot| {
            let (blow, contacts) = (table.get(shot.index).blow.as_ref()?, shot.contacts.saturating_add(hits));
            (contacts < blow.hits).then_some(Shot { contacts, resting: blow.every, ..shot })
        });
    }
}
