//! How the computer fights in Alien Fighter.

use sim::alien_fighter::{AlienFighter, Fighter, Tuning};
use sim::{Action, Buttons, Facing, Fx, Side, Ticks, fx, secs};

use crate::controller::Decision;
use crate::level::Skill;
use crate::memory::Memory;
use crate::perception::View;

/// How the computer plays one fighter, whoever the opponent is.
struct Style {
    /// The share of the time that it closes in unprovoked.
    approach_share: Fx,
    /// The distance that it keeps when it is not closing in.
    spacing: Fx,
    /// The farthest that it fires from.
    blast_range: Fx,
    /// The share of the time that it steps out of reach between strikes.
    hit_and_run: Fx,
}

/// CYAN keeps up the pressure, MAGMA holds its ground and fires, and TOXIC darts in and out.
const STYLES: [Style; 3] = [
    Style { approach_share: fx(0.6), spacing: fx(3.6), blast_range: fx(5.5), hit_and_run: fx(0.4) },
    Style { approach_share: fx(0.3), spacing: fx(4.6), blast_range: fx(8.0), hit_and_run: fx(0.5) },
    Style { approach_share: fx(0.35), spacing: fx(4.2), blast_range: fx(6.0), hit_and_run: fx(0.9) },
];

/// It assumes that the opponent kept walking for this share of the reaction time.
const LEAD_SHARE: Fx = fx(0.6);
/// A jump clears a blast if it begins when the blast is between these many seconds away.
const JUMP_WINDOW: [Fx; 2] = [fx(0.2), fx(0.36)];
/// A dash passes through a blast unharmed if it begins when the blast is at most this many seconds away.
const DASH_WINDOW: Fx = fx(0.12);
/// An opponent who was seen falling this fast is low enough to strike by now.
const FALLING: Fx = fx(-2.5);
/// From this distance it sees a blast in time to jump over it.
const SAFE_DISTANCE: Fx = fx(8.8);
/// It treats the opponent's blast as ready once the cooldown is below this.
const BLAST_NEARLY_READY: Ticks = secs(0.6);
/// The longest that it keeps its distance from an opponent who has a blast ready and does not fire it.
const LONGEST_RETREAT: Ticks = secs(2.0);
/// A shield with less than this left is not worth waiting out.
const SHIELD_NEARLY_OVER: Ticks = secs(0.15);

pub(crate) fn decide(rules: &AlienFighter, side: Side, view: &View, memory: &Memory, skill: &Skill) -> Decision {
    let (tuning, own) = (&rules.tuning, &rules.fighters[side]);
    let (style, reach) = (&STYLES[own.alien as usize], tuning.strike.reach);
    let pace = view.opponent_velocity.x.within(rules.stats(side.other()).walk_speed);
    let lead = pace * skill.reaction.fixed_seconds() * LEAD_SHARE;
    let seen_gap = view.opponent.x - view.own.x;
    let gap = (view.opponent.x + lead).within(tuning.bounds.x) - view.own.x;
    // An opponent that is walking up is assumed to stop, not to pass through.
    let way = Facing::of(seen_gap).unwrap_or(side.inward());
    let distance = (gap * way.sign()).max(Fx::ZERO) + memory.misjudgement;
    let (toward, away) = toward_and_away(way);

    let shielded = own.shielded.is_running();
    let opponent_shielded = memory.alert && view.timers.shielded > SHIELD_NEARLY_OVER;
    let only_opponent_shielded = opponent_shielded && !shielded;
    let punishing = memory.alert && view.timers.recovering > own.strike.cooldown;
    let recovering = memory.alert && own.strike.cooldown > secs(0.2) && memory.move_roll < style.hit_and_run;
    let cornered = -view.own.x * way.sign() > tuning.bounds.x - Fx::ONE;
    let threatened =
        !shielded && view.timers.blast_cooldown < BLAST_NEARLY_READY && memory.since_attack < LONGEST_RETREAT;
    let wary = memory.alert && threatened && !punishing && memory.approach_roll > style.approach_share * fx(0.5);
    let wanted_distance = if (only_opponent_shielded || wary) && !cornered {
        SAFE_DISTANCE
    } else if shielded || punishing || cornered || (memory.approach_roll < style.approach_share && !recovering) {
        reach * fx(0.75)
    } else {
        style.spacing
    };
    let walk = toward.when(distance > wanted_distance + fx(0.4)) | away.when(distance < wanted_distance - fx(0.8));

    let mut decision =
        Decision { walk, aim: toward.when(own.facing != way || walk != Buttons::NONE), ..Decision::default() };
    let level_with = (view.opponent.y - view.own.y).abs() < tuning.strike.height || view.opponent_velocity.y < FALLING;
    if level_with && memory.may_attack(Ticks(2)) {
        if is_ready(own.strike) && distance < reach && memory.may_attack(rules.stats(side).strike_cooldown) {
            decision.attack = Buttons::ATTACK;
        } else if is_ready(own.blast)
            && !opponent_shielded
            && distance < style.blast_range * (memory.move_roll + fx(0.3))
        {
            decision.attack = Buttons::BLAST;
        }
    }

    if !memory.alert {
        return decision;
    }
    if let Some(answer) = answer_blast(tuning, own, view, memory) {
        decision.defence = answer;
        decision.walk = toward.when(answer == Buttons::SPECIAL);
    } else if is_ready(own.shield) && distance < reach && !punishing {
        decision.defence = Buttons::SHIELD;
    } else if is_ready(own.dash) && only_opponent_shielded && distance < reach + Fx::ONE {
        (decision.defence, decision.walk) = (Buttons::SPECIAL, if cornered { toward } else { away });
    } else if is_ready(own.dash) && shielded && !opponent_shielded && distance > reach * fx(2.0) {
        (decision.defence, decision.walk) = (Buttons::SPECIAL, toward);
    } else if wary && memory.move_roll > fx(0.8) && (reach * fx(2.0)..reach * fx(3.0)).contains(&distance) {
        // Too near to react to a blast, so it hops on a guess.
        decision.defence = Buttons::JUMP.when(!memory.jumping.is_running());
    }
    decision
}

/// Jumps a blast if there is time, and otherwise dashes through it or shields.
fn answer_blast(tuning: &Tuning, own: &Fighter, view: &View, memory: &Memory) -> Option<Buttons> {
    let blast = view.blast.filter(|blast| blast.y < tuning.body_height)?;
    let contact = tuning.body_width * fx(0.5) + tuning.blast.radius;
    let arrives_in = (view.own.x - blast.x) / blast.speed - contact / blast.speed.abs();
    if arrives_in < Fx::ZERO || arrives_in > JUMP_WINDOW[1] {
        return None;
    }
    Some(if memory.jumping.is_running() {
        Buttons::NONE
    } else if arrives_in >= JUMP_WINDOW[0] {
        Buttons::JUMP
    } else if is_ready(own.dash) {
        Buttons::SPECIAL.when(arrives_in <= DASH_WINDOW)
    } else {
        Buttons::SHIELD.when(is_ready(own.shield))
    })
}

/// The buttons that walk toward and away from an opponent who is on the `way` side.
pub(crate) fn toward_and_away(way: Facing) -> (Buttons, Buttons) {
    match way {
        Facing::Left => (Buttons::LEFT, Buttons::RIGHT),
        Facing::Right => (Buttons::RIGHT, Buttons::LEFT),
    }
}

/// Whether a press would count on the next tick.
pub(crate) fn is_ready(action: Action) -> bool {
    action.cooldown <= Ticks(1)
}
