//! How the computer fights in Alien Fighter.

use sim::alien_fighter::{AlienFighter, Fighter, Tuning};
use sim::{Action, Buttons, Facing, Fx, Side, Ticks, fx, secs};

use crate::bot::Mind;
use crate::hands::Wish;
use crate::level::Skill;
use crate::sight::View;

/// How an alien makes the most of its strengths, whoever it meets.
struct Style {
    /// The share of the time that it closes in unprovoked.
    eagerness: Fx,
    /// The distance that it keeps otherwise.
    spacing: Fx,
    /// The farthest that it fires from.
    blast_range: Fx,
    /// The share of the time that it steps out of reach between strikes.
    hit_and_run: Fx,
}

/// CYAN keeps up the pressure, MAGMA holds its ground and fires, and TOXIC darts in and out.
const STYLES: [Style; 3] = [
    Style { eagerness: fx(0.6), spacing: fx(3.6), blast_range: fx(5.5), hit_and_run: fx(0.4) },
    Style { eagerness: fx(0.3), spacing: fx(4.6), blast_range: fx(8.0), hit_and_run: fx(0.5) },
    Style { eagerness: fx(0.35), spacing: fx(4.2), blast_range: fx(6.0), hit_and_run: fx(0.9) },
];

/// The share of its reaction time for which it takes the opponent to have kept walking.
const TRUST: Fx = fx(0.6);
/// A jump that begins when a blast is this many seconds away clears it.
const JUMP_WINDOW: [Fx; 2] = [fx(0.2), fx(0.36)];
/// A dash into a blast that is at most this many seconds away is through it while still invulnerable.
const DASH_WINDOW: Fx = fx(0.12);
/// An opponent who was falling this fast is back within reach by now.
const FALLING: Fx = fx(-2.5);
/// From this far it can see a blast in time to jump it.
const SAFE_DISTANCE: Fx = fx(8.8);
/// A blast that is ready within this time is a threat already.
const RELOADED: Ticks = secs(0.6);
/// The longest that it keeps away from a blast that is never fired.
const STAND_OFF: Ticks = secs(2.0);
/// A shield with less than this left is not worth waiting out.
const FADING: Ticks = secs(0.15);

pub(crate) fn wish(rules: &AlienFighter, side: Side, view: &View, mind: &Mind, skill: &Skill) -> Wish {
    let (tuning, own) = (&rules.tuning, &rules.fighters[side]);
    let (style, reach) = (&STYLES[own.alien as usize], tuning.strike.reach);
    let pace = view.foe_velocity.x.within(rules.stats(side.other()).walk_speed);
    let lead = pace * skill.reaction.fixed_seconds() * TRUST;
    let seen_gap = view.foe.x - view.own.x;
    let gap = (view.foe.x + lead).within(tuning.bounds.x) - view.own.x;
    // An opponent that is walking up is taken to stop, not to pass through.
    let way = Facing::of(seen_gap).unwrap_or(side.inward());
    let distance = (gap * way.sign()).max(Fx::ZERO) + mind.misjudgement;
    let (toward, away) = match way {
        Facing::Left => (Buttons::LEFT, Buttons::RIGHT),
        Facing::Right => (Buttons::RIGHT, Buttons::LEFT),
    };

    let shielded = own.shielded.is_running();
    let foe_shielded = mind.alert && view.timers.shielded > FADING;
    let outlasted = foe_shielded && !shielded;
    let punishing = mind.alert && view.timers.recovering > own.strike.cooldown;
    let recovering = mind.alert && own.strike.cooldown > secs(0.2) && mind.whim < style.hit_and_run;
    let cornered = -view.own.x * way.sign() > tuning.bounds.x - Fx::ONE;
    let threatened = !shielded && view.timers.reloading < RELOADED && mind.since_attack < STAND_OFF;
    let wary = mind.alert && threatened && !punishing && mind.patience > style.eagerness * fx(0.5);
    let wanted_distance = if (outlasted || wary) && !cornered {
        SAFE_DISTANCE
    } else if shielded || punishing || cornered || (mind.patience < style.eagerness && !recovering) {
        reach * fx(0.75)
    } else {
        style.spacing
    };
    let walk = toward.when(distance > wanted_distance + fx(0.4)) | away.when(distance < wanted_distance - fx(0.8));

    let mut wish = Wish { walk, aim: toward.when(own.facing != way || walk != Buttons::NONE), ..Wish::default() };
    let level_with = (view.foe.y - view.own.y).abs() < tuning.strike.height || view.foe_velocity.y < FALLING;
    if level_with && mind.is_composed(Ticks(2)) {
        if is_ready(own.strike) && distance < reach && mind.is_composed(rules.stats(side).strike_cooldown) {
            wish.attack = Buttons::ATTACK;
        } else if is_ready(own.blast) && !foe_shielded && distance < style.blast_range * (mind.whim + fx(0.3)) {
            wish.attack = Buttons::BLAST;
        }
    }

    if !mind.alert {
        return wish;
    }
    if let Some(answer) = answer_blast(tuning, own, view, mind) {
        wish.guard = answer;
        wish.walk = toward.when(answer == Buttons::SPECIAL);
    } else if is_ready(own.shield) && distance < reach && !punishing {
        wish.guard = Buttons::SHIELD;
    } else if is_ready(own.dash) && outlasted && distance < reach + Fx::ONE {
        (wish.guard, wish.walk) = (Buttons::SPECIAL, if cornered { toward } else { away });
    } else if is_ready(own.dash) && shielded && !foe_shielded && distance > reach * fx(2.0) {
        (wish.guard, wish.walk) = (Buttons::SPECIAL, toward);
    } else if wary && mind.whim > fx(0.8) && (reach * fx(2.0)..reach * fx(3.0)).contains(&distance) {
        // Too near to react to a blast, so it hops on a guess.
        wish.guard = Buttons::JUMP.when(!mind.jumping.is_running());
    }
    wish
}

/// Jumps a blast if there is time, and otherwise dashes through it or shields.
fn answer_blast(tuning: &Tuning, own: &Fighter, view: &View, mind: &Mind) -> Option<Buttons> {
    let blast = view.blast.filter(|blast| blast.y < tuning.body_height)?;
    let contact = tuning.body_width * fx(0.5) + tuning.blast.radius;
    let arrives_in = (view.own.x - blast.x) / blast.speed - contact / blast.speed.abs();
    if arrives_in < Fx::ZERO || arrives_in > JUMP_WINDOW[1] {
        return None;
    }
    Some(if mind.jumping.is_running() {
        Buttons::NONE
    } else if arrives_in >= JUMP_WINDOW[0] {
        Buttons::JUMP
    } else if is_ready(own.dash) {
        Buttons::SPECIAL.when(arrives_in <= DASH_WINDOW)
    } else {
        Buttons::SHIELD.when(is_ready(own.shield))
    })
}

fn is_ready(action: Action) -> bool {
    action.cooldown <= Ticks(1)
}
