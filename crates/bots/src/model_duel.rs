//! How the computer fights under Model Duel's versus rules: it draws out a swing, and punishes the miss.

use sim::model_duel::Tuning;
use sim::{Buttons, Fx, Ticks, Vector, fx, secs};

use crate::bot::Mind;
use crate::hands::{Wish, steer};
use crate::level::Skill;
use crate::sight::{SLIDE, View};

/// The share of the time that it closes in unprovoked.
const EAGERNESS: Fx = fx(0.55);
/// The share of the time that it gives ground to a charge.
const GUILE: Fx = fx(0.75);
/// The longest that it gives ground without attacking. Two who both wait for a swing would otherwise dance for ever.
const STAND_OFF: Ticks = secs(4.0);
/// The share of the time that it risks a heavy attack on a guess.
const BOLDNESS: Fx = fx(0.1);
/// How far beyond reach it circles: no nearer than the first, no farther than the second.
const SPACING: [Fx; 2] = [fx(2.0), fx(3.7)];

pub(crate) fn wish(tuning: &Tuning, view: &View, mind: &Mind, skill: &Skill) -> Wish {
    let last = if mind.last_attack == Buttons::SPECIAL { &tuning.heavy } else { &tuning.light };
    let (recovery, timers) = (last.lasts.minus(Ticks(1)), view.timers);
    if mind.since_attack < recovery || timers.own_recovering > Ticks(1) {
        return Wish::default();
    }
    let seen_gap = view.foe - view.own;
    let toward = seen_gap.level_with_length(Fx::ONE).unwrap_or(Vector::level(Fx::ONE, Fx::ZERO));
    let closing = -along(view.foe_velocity, toward);
    let unseen =
        if view.foe_was_recovering { SLIDE } else { skill.reaction.fixed_seconds() + Ticks(1).fixed_seconds() };
    let beyond_reach = seen_gap.level_length() - closing * unseen + mind.misjudgement - tuning.reach;
    let rooted = timers.recovering.is_running();
    let charging = !rooted && closing > tuning.walk_speed * fx(0.7);

    // A miss is costly, so it leaves a margin, and a wider one for a target that can move.
    let in_reach = beyond_reach < -if rooted { fx(0.12) } else { fx(0.45) };
    let helpless = timers.recovering > tuning.versus_heavy_delay && !timers.landing_in.is_running();
    let bold = mind.whim < BOLDNESS;
    let attack = if in_reach {
        if helpless || (bold && skill.telegraphs) { Buttons::SPECIAL } else { Buttons::ATTACK }
    } else {
        let walks_into_it = closing * tuning.versus_heavy_delay.fixed_seconds() - beyond_reach;
        Buttons::SPECIAL.when(bold && charging && !skill.telegraphs && (Fx::ZERO..fx(0.4)).contains(&walks_into_it))
    };

    let (composed, time_to_reach) = (mind.is_composed(recovery), beyond_reach / tuning.walk_speed);
    let too_late_to_interrupt = timers.landing_in.is_running() && timers.landing_in.fixed_seconds() < time_to_reach;
    let baiting = charging && mind.patience < GUILE && beyond_reach < SPACING[1] && mind.since_attack < STAND_OFF;
    let punishing = mind.alert && rooted && time_to_reach < timers.recovering.fixed_seconds();
    let way = if mind.alert && (baiting || (too_late_to_interrupt && beyond_reach < Fx::ONE)) {
        sidestep(toward, view.own) - toward * fx(1.5)
    } else if beyond_reach > SPACING[1] || (composed && (punishing || mind.patience < EAGERNESS)) {
        toward
    } else if beyond_reach > SPACING[0] {
        sidestep(toward, view.own)
    } else if mind.alert {
        sidestep(toward, view.own) - toward
    } else {
        Vector::ZERO
    };
    Wish { walk: steer(way), attack: attack.when(composed), ..Wish::default() }
}

/// The way round the opponent that keeps off the walls.
fn sidestep(toward: Vector, own: Vector) -> Vector {
    let across = Vector::level(-toward.z, toward.x);
    if along(own, across) > fx(3.0) { across * -Fx::ONE } else { across }
}

fn along(vector: Vector, direction: Vector) -> Fx {
    vector.x * direction.x + vector.z * direction.z
}
