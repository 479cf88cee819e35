//! What the computer does while it cannot start a move: breaks, bursts, push-blocks, cancels and getting up.

use sim::main_event::commands::{self, toward};
use sim::main_event::tables::Class;
use sim::main_event::{Activity, Fighter};
use sim::{Buttons, Random};

use super::distance;
use super::habits::Habits;
use super::skill::{Skill, chance};

/// By this many ticks after a contact's hit stop, the top computer has seen whether it was blocked.
const CONFIRMED_AFTER: u16 = 3;

/// Each chance is taken or left once, when it is first noticed.
#[derive(Clone, Copy, Default)]
pub struct Reflexes {
    was_thrown: bool,
    was_blocking: bool,
    has_weighed_cancel: bool,
    has_weighed_burst: bool,
    /// How it will get up: quickly, late or by a roll.
    rising: Option<u32>,
}

impl Reflexes {
    pub fn buttons(
        &mut self,
        own: &Fighter,
        other: &Fighter,
        skill: &Skill,
        habits: &Habits,
        random: &mut Random,
    ) -> Option<Buttons> {
        let is_first = |was: &mut bool, is: bool| !core::mem::replace(was, is) && is;
        let is_caught = is_first(&mut self.was_thrown, own.activity == Activity::Thrown);
        let is_pressed = is_first(&mut self.was_blocking, own.can_push_block());
        let confirmed = own.attack().filter(|(it, _)| it.contacts > 0 && own.tick >= it.contact_at + CONFIRMED_AFTER);
        let can_cancel = is_first(&mut self.has_weighed_cancel, confirmed.is_some() && own.can_cancel());
        let is_in_combo = own.is_reeling() && own.activity != Activity::Thrown;
        let can_burst = is_first(&mut self.has_weighed_burst, is_in_combo && own.meter >= own.tuning().full_meter);
        let mut spends =
            |percent: u8| distance(own, other) < 2000 && chance(percent, random) && chance(skill.spends, random);

        if can_burst && spends(85) {
            return Some(commands::BURST);
        } else if is_pressed && spends(push_block_chance(own, other)) {
            return Some(commands::CANCEL);
        } else if let Some((attacking, move_)) = confirmed.filter(|_| can_cancel) {
            let is_unsafe = !attacking.has_hit && move_.advantage()[1].is_some_and(|ticks| ticks <= -10);
            let can_go_on = attacking.has_hit && move_.class == Class::Special && own.can_juggle(false);
            if (is_unsafe || can_go_on) && spends(if is_unsafe { 75 } else { 25 }) {
                return Some(commands::CANCEL);
            }
        } else if is_caught && chance((15 + 3 * habits.throws / 2).min(95) as u8, random) {
            return Some(commands::THROW);
        }
        self.getting_up(own, other, random)
    }

    fn getting_up(&mut self, own: &Fighter, other: &Fighter, random: &mut Random) -> Option<Buttons> {
        if own.activity != Activity::KnockedDown {
            self.rising = None;
            return None;
        }
        let has_room = own.x * (own.x - other.x).signum() < own.tuning().wall - 800;
        let choice = *self.rising.get_or_insert_with(|| random.below(if has_room { 3 } else { 2 }));
        Some([Buttons::NONE, Buttons::DOWN, toward(own.x - other.x)][choice as usize])
    }
}

/// In percent. A move that can be punished is better left close.
fn push_block_chance(own: &Fighter, other: &Fighter) -> u8 {
    let keeps_pressing = other.attack().is_some_and(|(_, move_)| move_.advantage()[1].is_none_or(|ticks| ticks > -5));
    let is_cornered = own.x * own.ahead() < 1200 - own.tuning().wall;
    let likes_room = own.table().favourite_distance >= 2500;
    u8::from(keeps_pressing) * (18 + 35 * u8::from(is_cornered) + 15 * u8::from(likes_room))
}
