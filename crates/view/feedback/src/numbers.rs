//! Damage numbers.

use glam::Vec3;
use sim::{Fx, Side, State, secs};

use crate::ease::cubic_out;
use crate::table::{NUMBER_LASTS, NUMBER_RISE_PIXELS};
use crate::timer::Timer;
use crate::{feet, overhead};

/// How many numbers are made up front. The pool grows in a rush, and returns to this.
pub const NUMBER_POOL: usize = 20;
const CONTACT_TICKS: u32 = secs(0.5).0 as u32;
/// In pixels of a window 720 high: room for a critical, or for the warning mark at its largest.
const LINE: f32 = 38.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Damage(u32),
    Points(u32),
    Miss,
    NearMiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub label: Label,
    pub critical: bool,
    pub at: Vec3,
    /// How far above `at` it starts, in pixels of a window 720 high.
    pub lift: f32,
    side: Side,
    timer: Timer,
}

impl Number {
    /// In pixels of a window 720 high.
    pub fn rise(&self) -> f32 {
        NUMBER_RISE_PIXELS * cubic_out(self.timer.progress())
    }

    pub fn opacity(&self) -> f32 {
        1.0 - cubic_out(self.timer.progress())
    }
}

/// Contact damage that has not been shown yet.
#[derive(Clone, Copy, Default)]
struct ContactSum {
    damage: Fx,
    since_tick: Option<u32>,
}

pub(crate) struct Numbers {
    showing: Vec<Number>,
    contact: [ContactSum; 2],
}

impl Numbers {
    pub fn new() -> Self {
        Self { showing: Vec::with_capacity(NUMBER_POOL), contact: Default::default() }
    }

    pub fn showing(&self) -> &[Number] {
        &self.showing
    }

    pub fn show_over(&mut self, state: &State, side: Side, label: Label, critical: bool) {
        let at = overhead(state.game(), feet(state, side));
        // Fighters that stand close would print their numbers over each other.
        let neighbours = self.showing.iter().filter(|other| other.timer.age < 0.2 && other.at.distance(at) < 0.7);
        let lift = neighbours.fold(0.0, |lift, other| f32::max(lift, other.lift + LINE));
        self.showing.push(Number { label, critical, at, lift, side, timer: Timer::start(NUMBER_LASTS) });
    }

    /// Moves the new numbers over a fighter up, clear of its warning mark.
    pub fn make_room_for_mark(&mut self, side: Side) {
        let is_new = |number: &Number| number.side == side && number.timer.age == 0.0;
        if self.showing.iter().any(|number| is_new(number) && number.lift == 0.0) {
            self.showing.iter_mut().filter(|number| is_new(number)).for_each(|number| number.lift += LINE);
        }
    }

    pub fn add_contact(&mut self, side: Side, damage: Fx, tick: u32) {
        self.contact[side].damage += damage;
        self.contact[side].since_tick.get_or_insert(tick);
    }

    pub fn flush_contact(&mut self, state: &State) {
        for side in Side::BOTH {
            let sum = &mut self.contact[side];
            if sum.since_tick.take_if(|since| state.arena.tick.wrapping_sub(*since) >= CONTACT_TICKS - 1).is_some() {
                let whole = sum.damage.whole() as u32;
                sum.damage = sum.damage.fraction();
                if whole > 0 {
                    self.show_over(state, side, Label::Damage(whole), false);
                }
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.showing.retain_mut(|number| !number.timer.advance(seconds));
        if self.showing.len() <= NUMBER_POOL {
            self.showing.shrink_to(NUMBER_POOL);
        }
    }

    pub fn clear(&mut self) {
        self.showing.clear();
        self.contact = Default::default();
    }
}
