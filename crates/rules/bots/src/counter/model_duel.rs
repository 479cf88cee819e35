//! Rules of thumb against a predictable opponent in Model Duel: hit on the first tick that it is within reach.

use core::ops::Range;

use sim::model_duel::ModelDuel;
use sim::{Arena, Buttons, Fx, Side, Ticks, Vector, fx, secs};

use crate::controller::{Decision, along, steer};
use crate::level::CounterSkill;
use crate::memory::Memory;
use crate::model_duel::sidestep;

/// It attacks only from at least this far within reach.
const MARGIN: Fx = fx(0.02);
/// The share of the time that it walks to meet a charge instead of stepping aside.
const MEET_SHARE: Fx = fx(0.8);
/// It has time to step back before it hits while the opponent has this much left of its recovery.
const TIME_TO_STEP_BACK: Range<Ticks> = secs(0.07)..secs(0.37);
/// From this far within reach, a hit still lands after one tick of stepping back.
const ROOM_TO_STEP_BACK: Fx = fx(0.2);

/// `saw_miss` says that the opponent was really seen to miss, and not only forecast to.
pub(super) fn decide(
    rules: &ModelDuel,
    arena: &Arena,
    side: Side,
    saw_miss: bool,
    memory: &Memory,
    skill: &CounterSkill,
) -> Decision {
    let (tuning, opponent) = (&rules.tuning, &rules.duelists[side.other()]);
    let gap = arena.toward_opponent(side);
    let toward = gap.level_with_length(Fx::ONE).unwrap_or(Vector::ZERO);
    let aside = sidestep(toward, arena.bodies[side].position);
    let walk = |way: Vector| Decision { walk: steer(way), ..Decision::default() };
    let (recovering, meets) = (rules.duelists[side].recovering(), memory.approach_roll < MEET_SHARE);
    if recovering > Ticks(1) {
        // Always walking straight back in would make the computer as predictable as its opponent.
        return if meets || opponent.recovering() > recovering { walk(gap) } else { walk(aside) };
    }
    let beyond_reach = gap.level_length() - tuning.reach + MARGIN + skill.misjudges * memory.move_roll;
    let [own_speed, opponent_speed] = [side, side.other()].map(|side| along(arena.bodies[side].velocity, toward));
    let backing = own_speed < -tuning.walk_speed * fx(0.7);
    let charging = !opponent.recovering().is_running() && opponent_speed < -tuning.walk_speed * fx(0.7);
    let helpless = saw_miss && opponent.recovering() > tuning.versus_heavy_delay;

    // An attacker slides on the way it was walking. Sliding away leaves the opponent farther to walk for its reply.
    let has_time = TIME_TO_STEP_BACK.contains(&opponent.recovering()) && !opponent.landing_in.is_running();
    if has_time && !helpless && !backing && memory.approach_roll >= Fx::ONE - skill.steps_back {
        return walk(if beyond_reach < -ROOM_TO_STEP_BACK { gap * -Fx::ONE } else { gap });
    }
    let attack = if helpless { Buttons::SPECIAL } else { Buttons::ATTACK };
    Decision {
        walk: steer(if charging && !meets { aside } else { gap }),
        attack: attack.when(beyond_reach < Fx::ZERO),
        ..Decision::default()
    }
}
