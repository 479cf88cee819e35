//! Revision 1's replays end on hashes of the state as it was then, so its hash leaves out all that came later.

use super::{Fighter, MainEvent};
use crate::Hasher;

pub(super) fn add(rules: &MainEvent, hasher: &mut Hasher) {
    hasher.add(&(rules.revision, rules.choices, rules.part, rules.part_ticks, rules.ticks_left));
    for it in &rules.fight.fighters {
        let Fighter { hands, .. } = it;
        hasher.add(&(it.id, it.facing, [it.x, it.y, it.vx, it.vy, it.push, it.health], it.meter, it.activity, it.tick));
        hasher.add(&(
            it.is_crouching,
            it.crouch_depth,
            it.has_air_dashed,
            it.has_air_special,
            it.unthrowable,
            it.poison,
        ));
        hasher.add(&(it.combo, it.shot, hands.stick, hands.press, hands.pairing[1], hands.pairing[2], hands.tap));
    }
    hasher.add(&(rules.fight.stop, rules.fight.clock));
}
