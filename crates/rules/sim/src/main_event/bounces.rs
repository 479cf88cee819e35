//! A launched fighter comes back off the wall or the floor, and can be hit by one more move.

use super::fighter::{Activity, Fighter};
use super::tables::Bounce;
use crate::happening::Happening;
use crate::{EventKind, Events, Side};

/// Off the wall, it flies so as to be about this far from the attacker after this many ticks.
const COMES_TO: (i32, i32) = (1100, 36);

pub(super) fn advance(fighters: &mut [Fighter; 2], events: &mut Events) {
    for side in Side::BOTH {
        let (attacker_x, fighter) = (fighters[side.other()].x, &mut fighters[side]);
        let Some(bounce) = fighter.bounce.filter(|_| fighter.activity == Activity::Launched) else { continue };
        let tuning = fighter.tuning();
        fighter.vx = match bounce {
            Bounce::Wall if fighter.x * fighter.vx.signum() >= tuning.wall => {
                -fighter.x.signum() * (((fighter.x - attacker_x).abs() - COMES_TO.0) / COMES_TO.1).clamp(5, 130)
            }
            Bounce::Floor if fighter.y <= 0 => fighter.vx / 4,
            _ => continue,
        };
        (fighter.y, fighter.vy, fighter.tick) = (fighter.y.max(0), tuning.bounces[bounce as usize], 0);
        (fighter.bounce, fighter.has_bounced[bounce as usize]) = (None, true);
        let juggles = &mut fighters[side.other()].combo.juggles;
        *juggles = (*juggles).min(tuning.juggle_limit - 1);
        events.push(EventKind::MainEvent(Happening::Bounced(side)));
    }
}
