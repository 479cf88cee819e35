//! Make it fair. It judges, applies the fix for each problem, and judges again.
//!
//! A fix first cuts back only the numbers that are beyond anything in the library. If there are none, it takes a small step.

use std::ops::ControlFlow;

use fairness::{Fault, Problem, Verdict, judge_in_steps};
use fighters::file::written::{Fighter, Move};
use fighters::tables::{Defence, Guard};

use crate::norms::{bring_movement_into_range, lift_move, tame_move};
use crate::timing::{lengthen, scale_damage, shift_advantage};
use crate::{changes, compiled};

const MOST_ROUNDS: u32 = 20;
/// Health makes up for a win rate within this range. Beyond it, damage does.
const HEALTH: (f32, f32) = (850.0, 1350.0);
/// One part in a hundred of health moves the logarithm of the odds of winning by about this many hundredths.
const ODDS_BY_HEALTH: f32 = 5.2;
/// The speed at which the roster's throws send the opponent away.
const FLING: f32 = 7.0;

pub struct Mended {
    pub fighter: Fighter,
    /// A sentence for each.
    pub changes: Vec<String>,
    /// `None` if it has given up.
    pub verdict: Option<Verdict>,
}

/// `on_progress` gets the number of the round, from 1, and the share of it that is done.
pub fn make_fair(original: &Fighter, on_progress: &mut dyn FnMut(u32, f64)) -> Mended {
    let (mut fighter, mut fair) = (original.clone(), None);
    for round in 1..=MOST_ROUNDS {
        let Ok(id) = compiled(&fighter) else { break };
        let judged = judge_in_steps(id, &mut |share, problems| {
            on_progress(round, share);
            if problems.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let problems = match judged {
            ControlFlow::Continue(verdict) if verdict.is_fair() => {
                fair = Some(verdict);
                break;
            }
            ControlFlow::Continue(Verdict { problems, .. }) | ControlFlow::Break(problems) => problems,
        };
        let before = fighter.clone();
        problems.iter().for_each(|problem| fix(&mut fighter, problem));
        if fighter == before {
            break;
        }
    }
    Mended { changes: changes::between(original, &fighter), fighter, verdict: fair }
}

/// Tells whether it has changed anything.
fn change(fighter: &mut Fighter, which: impl Fn(&Move) -> bool, how: impl Fn(&mut Move)) -> bool {
    let before = fighter.moves.clone();
    fighter.moves.iter_mut().filter(|it| which(it)).for_each(how);
    fighter.moves != before
}

fn tame_movement(fighter: &mut Fighter) -> bool {
    let before = fighter.clone();
    bring_movement_into_range(fighter);
    *fighter != before
}

pub fn fix(fighter: &mut Fighter, Problem { move_: input, fault, .. }: &Problem) {
    let blamed = |it: &Move| it.input == *input;
    let in_route = |route: &str, it: &Move| route.split(' ').any(|step| step == it.input);
    match fault {
        &Fault::QuickOverhead { ticks, least } => {
            change(fighter, blamed, |it| match it.projectile {
                Some(_) => it.guard = Some(Guard::Mid),
                None => lengthen(it, (least - ticks).into(), 0),
            });
        }
        &Fault::TooFarTooSoon { ticks, least, .. } => {
            _ = change(fighter, blamed, tame_move) || change(fighter, blamed, |it| lengthen(it, least - ticks, 0));
        }
        Fault::SafeAndUnbeatable => _ = change(fighter, blamed, expose),
        Fault::ThrowLoop => {
            let is_throw = |it: &Move| it.guard == Some(Guard::Throw);
            let fling = |it: &mut Move| {
                it.knocks_down = it.knocks_down.map(|(x, y)| ((x + 1.0).clamp(FLING, 60.0), y.max(8.0)))
            };
            _ = change(fighter, is_throw, tame_move) || change(fighter, blamed, fling);
        }
        &Fault::DamagingCombo { ref route, share, most } => {
            let weaken = |it: &mut Move| scale_damage(it, (most as f32 - 1.0) / share as f32);
            _ = change(fighter, |it| in_route(route, it), tame_move)
                || change(fighter, |it| in_route(route, it), weaken);
        }
        Fault::EndlessCombo { route } | Fault::StringWithoutGap { route } => {
            let [on_hit, on_block] = if matches!(fault, Fault::EndlessCombo { .. }) { [-3, 0] } else { [0, -3] };
            let _ = change(fighter, |it| blamed(it) || in_route(route, it), tame_move)
                || change(fighter, blamed, |it| shift_advantage(it, on_hit, on_block));
        }
        Fault::CannotBeCaught if fighter.find(input).is_none() => _ = tame_movement(fighter),
        Fault::TooQuick => _ = change(fighter, blamed, tame_move) || change(fighter, blamed, weaken),
        Fault::TooSwift => _ = tame_movement(fighter),
        Fault::Stalls { .. } => _ = change(fighter, blamed, lift_move) | change(fighter, blamed, tame_move),
        Fault::WinsAlone { .. } | Fault::CannotBeCaught => {
            _ = change(fighter, blamed, tame_move) || tame_movement(fighter) || change(fighter, blamed, weaken);
        }
        Fault::OutOfBudget => {
            let _ = change(fighter, |_| true, tame_move) || change(fighter, blamed, |it| shift_advantage(it, -2, -2));
        }
        &Fault::WinsTooOften { share, .. } => {
            if !(change(fighter, |_| true, tame_move) | tame_movement(fighter)) {
                even_out(fighter, share);
            }
        }
        &Fault::WinsTooRarely { share, .. } => {
            if !(change(fighter, |_| true, lift_move) | tame_movement(fighter)) {
                even_out(fighter, share);
            }
        }
    }
}

/// It can still pass through a blow, but no longer without a risk.
fn expose(move_: &mut Move) {
    let last_active = move_.ticks.0.saturating_add(move_.ticks.1 - 1);
    match move_.defence {
        Some((Defence::Invulnerable, first, last)) if last > last_active => {
            move_.defence = Some((Defence::Invulnerable, first.min(last_active), last_active));
        }
        _ => {
            lengthen(move_, 0, 4);
            shift_advantage(move_, 0, -4);
        }
    }
}

fn weaken(move_: &mut Move) {
    lengthen(move_, 2, 4);
    shift_advantage(move_, -2, -3);
    scale_damage(move_, 0.85);
}

/// Aims at an even win rate, from this one in percent.
fn even_out(fighter: &mut Fighter, share: u32) {
    let (share, health) = (share.clamp(4, 96) as f32 / 100.0, f32::from(fighter.health));
    let factor = ((1.0 - share) / share).powf(1.0 / ODDS_BY_HEALTH);
    let wanted = (health * factor).clamp(HEALTH.0, HEALTH.1);
    fighter.health = 10 * (wanted / 10.0).round() as u16;
    // Health that was far out of range explains the win rate by itself.
    let rest = factor * health / wanted;
    if (HEALTH.0..=HEALTH.1).contains(&health) && (rest - 1.0).abs() > 0.03 {
        fighter.moves.iter_mut().for_each(|it| scale_damage(it, rest));
    }
}
