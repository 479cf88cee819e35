//! A move's four sliders. What one gains the others lose, so their steps always add up to the same.

use fighters::file::MOST_STEPS;
use fighters::file::written::Move;
use fighters::tables::Class;
use serde::{Deserialize, Serialize};

use crate::timing::{lengthen, scale_damage, shift_advantage};

/// What one step multiplies by.
const REACH_STEP: f32 = 1.06;
const POWER_STEP: f32 = 1.09;
/// The speed slider stops at this startup.
const QUICKEST: i8 = 3;

/// In the order of [`Move::sliders`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Slider {
    Speed,
    Reach,
    Power,
    /// How soon the fighter is free again.
    Effect,
}

pub fn sliders_of(move_: &Move) -> &'static [Slider] {
    use Slider::*;
    match move_.class() {
        Class::Burst => &[],
        _ if move_.hit.is_none() => &[Speed, Effect],
        _ => &[Speed, Reach, Power, Effect],
    }
}

fn can_step(move_: &Move, steps: &[i8; 4], slider: Slider, way: i8) -> bool {
    let gained = i16::from(steps[slider as usize] + way - move_.sliders[slider as usize]);
    let has_room = match slider {
        Slider::Speed => i16::from(move_.ticks.0) - gained >= QUICKEST.into(),
        Slider::Effect => i16::from(move_.ticks.2) - gained >= 1,
        Slider::Reach | Slider::Power => true,
    };
    (steps[slider as usize] + way).abs() <= MOST_STEPS && (has_room || way < 0)
}

/// Moves one slider as near to `to` as it can go. The others give way in turn, the furthest first.
pub fn slide(move_: &mut Move, slider: Slider, to: i8) {
    let (mut steps, all) = (move_.sliders, sliders_of(move_));
    while all.contains(&slider) && steps[slider as usize] != to {
        let way = if to > steps[slider as usize] { 1 } else { -1 };
        let others = all.iter().filter(|&&other| other != slider && can_step(move_, &steps, other, -way));
        let payer = others.max_by_key(|&&other| way * steps[other as usize]);
        let Some(&payer) = payer.filter(|_| can_step(move_, &steps, slider, way)) else { break };
        steps[slider as usize] += way;
        steps[payer as usize] -= way;
    }
    let [speed, reach, power, effect] = std::array::from_fn(|at| i32::from(steps[at] - move_.sliders[at]));
    move_.sliders = steps;
    lengthen(move_, -speed, -effect);
    // A stun that is given outright already gains from the shorter recovery, unless the move ends by landing.
    if move_.stun.is_none() || move_.is_in_air() {
        shift_advantage(move_, effect, effect);
    }
    scale_damage(move_, POWER_STEP.powi(power));
    stretch(move_, REACH_STEP.powi(reach));
}

/// A projectile that flies does so faster. Any other box grows ahead.
fn stretch(move_: &mut Move, factor: f32) {
    match &mut move_.projectile {
        Some(flight) if flight.speed.0.abs() >= 1.0 => {
            flight.speed.0 = ((flight.speed.0 * factor * 10.0).round() / 10.0).clamp(-60.0, 60.0)
        }
        _ => {
            for (left, _, right, _) in move_.hit.iter_mut().chain(&mut move_.hurt) {
                *right = (*right + (f32::from(right.abs()) * (factor - 1.0)).round() as i16).clamp(*left + 1, 1000);
            }
        }
    }
}
