//! Moves the fighters, and keeps them solid, on the stage and on screen.

use super::fighter::{Activity, Fighter};
use super::tables::{Bounce, Dash, Posture};
use crate::happening::Happening;
use crate::{EventKind, Events, Facing, Side};

pub(super) fn advance(fighters: &mut [Fighter; 2], events: &mut Events) {
    let tuning = fighters[0].tuning();
    let before = fighters.each_ref().map(|fighter| fighter.x);
    for side in Side::BOTH {
        fighters[side].set_speed(before[side.other()]);
        fighters[side].travel(side, events);
    }
    // What a wall keeps from one fighter's push goes to the other, if that one is striking from close by.
    let absorbed = fighters
        .each_ref()
        .map(|it| if it.x.abs() >= tuning.wall && it.push * it.x.signum() > 0 { it.push } else { 0 });
    for side in Side::BOTH {
        let (fighter, absorbed) = (&mut fighters[side], absorbed[side.other()]);
        if !fighter.is_airborne() && (fighter.x - before[side.other()]).abs() < 3 * tuning.narrowest_gap {
            fighter.x -= absorbed;
        }
        fighter.x = fighter.x.clamp(-tuning.wall, tuning.wall);
        fighter.push = fighter.push * tuning.push_kept / 100;
    }
    keep_on_screen(fighters, before);
    separate(fighters, before);
}

impl Fighter {
    fn set_speed(&mut self, opponent_x: i32) {
        let tuning = self.tuning();
        // A dash starts at its fastest and slows evenly.
        let dashing = |Dash { ticks, distance }: Dash| {
            let ticks = i32::from(ticks);
            2 * distance * (ticks + 1 - i32::from(self.tick)).max(0) / (ticks * (ticks + 1))
        };
        match self.activity {
            Activity::Dash => self.vx = dashing(self.table().dash) * self.ahead(),
            Activity::BackDash => self.vx = -dashing(self.table().back_dash) * self.ahead(),
            Activity::Rolling => {
                self.vx = -dashing(Dash { ticks: tuning.rolling.max(1), distance: tuning.roll_distance }) * self.ahead()
            }
            _ => {}
        }
        let Some((attacking, move_)) = self.attack() else { return };
        if let Some((_, speed)) = move_.travel.iter().find(|(tick, _)| u16::from(*tick) == self.tick) {
            (self.vx, self.vy) = (speed.x * self.ahead(), speed.y);
        }
        // A rush ends at the opponent, so that it is in the same place whether it began near or far.
        let has_arrived = move_.own_blow().is_some_and(|blow| attacking.contacts >= blow.hits);
        if has_arrived && !self.is_airborne() && !move_.passes && self.vx * self.ahead() > 0 {
            self.vx = 0;
        }
        if let Some(behind) = move_.teleport.filter(|_| self.tick == move_.startup.into()) {
            // With no room behind a cornered opponent, it appears in front.
            let way = if (opponent_x + self.ahead() * tuning.narrowest_gap).abs() > tuning.wall {
                -self.ahead()
            } else {
                self.ahead()
            };
            self.x = opponent_x + way * behind;
            self.facing = Facing::from_sign(-way).unwrap_or(self.facing);
        }
    }

    fn travel(&mut self, side: Side, events: &mut Events) {
        if self.activity == Activity::Thrown {
            return;
        }
        self.x += self.vx + self.push;
        if !self.is_airborne() {
            self.vy = 0;
            return;
        }
        self.y += self.vy;
        let floats = self.attack().is_some_and(|(_, move_)| move_.floats && self.tick <= move_.last_active());
        if !floats && self.activity != Activity::AirDash {
            self.vy -= self.tuning().gravity;
        }
        if self.y <= 0 && !(self.activity == Activity::Launched && self.bounce == Some(Bounce::Floor)) {
            self.land(side, events);
        }
    }

    fn land(&mut self, side: Side, events: &mut Events) {
        if self.activity == Activity::Launched {
            self.push = self.vx;
            self.begin(Activity::KnockedDown);
            events.push(EventKind::MainEvent(Happening::Fell(side)));
        } else {
            match self.attack() {
                Some((_, move_)) if move_.posture == Posture::Airborne => self.begin(Activity::Landing(move_.landing)),
                Some(_) => {}
                None => self.begin(Activity::Idle),
            }
            events.push(EventKind::Landed(side));
        }
        (self.y, self.vx, self.vy, self.has_air_dashed, self.has_air_special) = (0, 0, 0, false, false);
    }

    fn is_solid(&self) -> bool {
        let passes = self.attack().is_some_and(|(_, move_)| move_.passes && self.tick <= move_.last_active());
        !passes && self.activity != Activity::Thrown
    }
}

/// Takes back the steps that went off screen, from each fighter by its share of them.
fn keep_on_screen(fighters: &mut [Fighter; 2], before: [i32; 2]) {
    let excess = (fighters[0].x - fighters[1].x).abs() - fighters[0].tuning().widest_gap;
    if excess <= 0 {
        return;
    }
    let outward = Side::BOTH.map(|side| (fighters[side].x - fighters[side.other()].x).signum());
    let steps = Side::BOTH.map(|side| ((fighters[side].x - before[side]) * outward[side]).max(0));
    let steps = if steps == [0; 2] { [1; 2] } else { steps };
    for side in Side::BOTH {
        fighters[side].x -= outward[side] * (excess * steps[side] / (steps[0] + steps[1]));
    }
}

fn separate(fighters: &mut [Fighter; 2], before: [i32; 2]) {
    let tuning = fighters[0].tuning();
    let [one, other] = &*fighters;
    let overlap = tuning.narrowest_gap - (one.x - other.x).abs();
    if overlap <= 0 || (one.y - other.y).abs() >= tuning.clearance || !one.is_solid() || !other.is_solid() {
        return;
    }
    // At one spot, the higher fighter gives way: toward the middle at a wall, and otherwise onward.
    let gives_way = |higher: &Fighter| if higher.x.abs() == tuning.wall { -higher.x.signum() } else { higher.ahead() };
    let by_height = if one.y > other.y { gives_way(one) } else { -gives_way(other) * i32::from(other.y > one.y) };
    let clues = [one.x - other.x, by_height, before[0] - before[1], other.ahead() - one.ahead(), -one.ahead()];
    let way = clues.into_iter().find(|&clue| clue != 0).unwrap_or(1).signum();
    // One who lands on the other slides off, and is not thrown clear in one tick.
    let step = ((overlap + 1) / 2).min(if one.is_airborne() || other.is_airborne() { 90 } else { 180 });
    let places = [one.x + way * step, other.x - way * step];
    let past_wall: i32 = places.iter().map(|&x| x - x.clamp(-tuning.wall, tuning.wall)).sum();
    for (fighter, x) in fighters.iter_mut().zip(places) {
        fighter.x = x - past_wall;
    }
}
