//! How the computer fights under Model Duel's versus rules: it draws out a swing, and punishes the miss.

use sim::model_duel::Tuning;
use sim::{Buttons, Fx, Ticks, Vector, fx, secs};

use crate::controller::{Decision, along, steer};
use crate::level::Skill;
use crate::memory::Memory;
use crate::perception::{SLIDE, View};

/// The share of the time that it closes in unprovoked.
const APPROACH_SHARE: Fx = fx(0.55);
/// The share of the time that it backs away from a charge, to draw out a swing that misses.
const BAIT_SHARE: Fx = fx(0.75);
/// The longest that it backs away without attacking. Otherwise two computers would wait for each other for ever.
const LONGEST_RETREAT: Ticks = secs(4.0);
/// The share of the time that it risks a heavy attack on a guess.
const HEAVY_GUESS_SHARE: Fx = fx(0.1);
/// How far beyond reach it circles: no nearer than the first, no farther than the second.
const SPACING: [Fx; 2] = [fx(2.0), fx(3.7)];

pub(crate) fn decide(tuning: &Tuning, view: &View, memory: &Memory, skill: &Skill) -> Decision {
    let last = if memory.last_attack == Buttons::SPECIAL { &tuning.heavy } else { &tuning.light };
    let (recovery, timers) = (last.lasts.minus(Ticks(1)), view.timers);
    if memory.since_attack < recovery || timers.own_recovering > Ticks(1) {
        return Decision::default();
    }
    let seen_gap = view.opponent - view.own;
    let toward = seen_gap.level_with_length(Fx::ONE).unwrap_or(Vector::level(Fx::ONE, Fx::ZERO));
    let closing = -along(view.opponent_velocity, toward);
    let unseen =
        if view.opponent_was_recovering { SLIDE } else { skill.reaction.fixed_seconds() + Ticks(1).fixed_seconds() };
    let beyond_reach = seen_gap.level_length() - closing * unseen + memory.misjudgement - tuning.reach;
    let rooted = timers.recovering.is_running();
    let charging = !rooted && closing > tuning.walk_speed * fx(0.7);

    // A miss is costly, so it leaves a margin, and a wider one for a target that can move.
    let in_reach = beyond_reach < -if rooted { fx(0.12) } else { fx(0.45) };
    let helpless = timers.recovering > tuning.versus_heavy_delay && !timers.landing_in.is_running();
    let guesses = memory.move_roll < HEAVY_GUESS_SHARE;
    let attack = if in_reach {
        if helpless || (guesses && skill.warns) { Buttons::SPECIAL } else { Buttons::ATTACK }
    } else {
        let walks_into_it = closing * tuning.versus_heavy_delay.fixed_seconds() - beyond_reach;
        Buttons::SPECIAL.when(guesses && charging && !skill.warns && (Fx::ZERO..fx(0.4)).contains(&walks_into_it))
    };

    let (may_attack, time_to_reach) = (memory.may_attack(recovery), beyond_reach / tuning.walk_speed);
    let too_late_to_interrupt = timers.landing_in.is_running() && timers.landing_in.fixed_seconds() < time_to_reach;
    let baiting = charging
        && memory.approach_roll < BAIT_SHARE
        && beyond_reach < SPACING[1]
        && memory.since_attack < LONGEST_RETREAT;
    let punishing = memory.alert && rooted && time_to_reach < timers.recovering.fixed_seconds();
    let way = if memory.alert && (baiting || (too_late_to_interrupt && beyond_reach < Fx::ONE)) {
        sidestep(toward, view.own) - toward * fx(1.5)
    } else if beyond_reach > SPACING[1] || (may_attack && (punishing || memory.approach_roll < APPROACH_SHARE)) {
        toward
    } else if beyond_reach > SPACING[0] {
        sidestep(toward, view.own)
    } else if memory.alert {
        sidestep(toward, view.own) - toward
    } else {
        Vector::ZERO
    };
    Decision { walk: steer(way), attack: attack.when(may_attack), ..Decision::default() }
}

/// The direction in which to circle the opponent so as to stay away from the walls.
pub(crate) fn sidestep(toward: Vector, own: Vector) -> Vector {
    let across = Vector::level(-toward.z, toward.x);
    if along(own, across) > fx(3.0) { across * -Fx::ONE } else { across }
}
