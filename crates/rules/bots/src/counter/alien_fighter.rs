//! Rules of thumb against a predictable opponent in Alien Fighter: run from its shield, and fight behind your own.

use sim::alien_fighter::AlienFighter;
use sim::{Arena, Buttons, Facing, Fx, Side, Ticks, fx, secs};

use crate::alien_fighter::{is_ready, toward_and_away};
use crate::controller::Decision;

/// The opponent's shield counts as over once it has no more than this left.
const SHIELD_NEARLY_OVER: Ticks = secs(0.1);
/// With no shield of its own, it attacks only an opponent whose shield is at least this far from ready.
const SHIELD_FAR_FROM_READY: Ticks = secs(1.0);
/// It raises its shield once the opponent's strike is this near to ready.
const STRIKE_NEARLY_READY: Ticks = secs(0.05);
/// The distance to which it closes when it attacks.
const CLOSES_TO: Fx = fx(1.7);
/// The distance to which it retreats otherwise.
const RETREATS_TO: Fx = fx(6.0);
/// The farthest that it fires from.
const BLAST_RANGE: Fx = fx(9.0);

/// A short departure from the rules of thumb. The default is to follow them.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Manoeuvre {
    /// The direction to hold, if any.
    pub walk: Buttons,
    /// A jump, dash or shield, pressed on the first tick.
    pub defence: Buttons,
}

impl Manoeuvre {
    /// This manoeuvre after its first tick.
    pub fn continued(self) -> Self {
        Self { defence: Buttons::NONE, ..self }
    }
}

/// `error` is added to the distance to the opponent.
pub(super) fn decide(rules: &AlienFighter, arena: &Arena, side: Side, manoeuvre: Manoeuvre, error: Fx) -> Decision {
    let (tuning, own, opponent) = (&rules.tuning, &rules.fighters[side], &rules.fighters[side.other()]);
    let gap = arena.toward_opponent(side);
    let (distance, reach) = (gap.x.abs() + error, tuning.strike.reach);
    let way = Facing::of(gap.x).unwrap_or(own.facing);
    let (toward, away) = toward_and_away(way);

    let opponent_shielded = opponent.shielded > SHIELD_NEARLY_OVER;
    let has_shield = own.shielded > Ticks(1) || is_ready(own.shield);
    let strikes_first =
        own.strike.cooldown < opponent.strike.cooldown && opponent.shield.cooldown > SHIELD_FAR_FROM_READY;
    let walk = if manoeuvre.walk != Buttons::NONE {
        manoeuvre.walk
    } else if !opponent_shielded && (has_shield || strikes_first) {
        toward.when(distance > CLOSES_TO)
    } else {
        away.when(distance < RETREATS_TO)
    };

    let exposed = gap.y.abs() < tuning.strike.height && opponent.invulnerable <= Ticks(1);
    let can_face = own.facing == way || own.dashing <= Ticks(1);
    let shield_ends_first = opponent.shielded.fixed_seconds() * tuning.blast.speed < distance;
    let attack = if is_ready(own.strike) && can_face && distance < reach - fx(0.1) {
        Buttons::ATTACK
    } else {
        Buttons::BLAST.when(is_ready(own.blast) && shield_ends_first && distance < BLAST_RANGE)
    };

    let about_to_be_struck = distance < reach + fx(0.3) && opponent.strike.cooldown <= STRIKE_NEARLY_READY;
    let shield = Buttons::SHIELD.when(is_ready(own.shield) && about_to_be_struck && !opponent_shielded);
    Decision {
        walk,
        defence: manoeuvre.defence | shield,
        attack: attack.when(exposed),
        aim: toward.when(own.facing != way || walk != Buttons::NONE),
    }
}
