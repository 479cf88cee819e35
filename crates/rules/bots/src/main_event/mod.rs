//! Main Event's computer player. It knows no fighter by name: it reads the move tables, and tries things out in `sim`.
//!
//! Each tick it works out the present from a late view of the fight. It takes a hit that cannot be stopped if there is
//! one. Otherwise it follows a short plan, which it picks by playing a few out against what the opponent has been doing.

pub mod simple;
pub mod statistics;

mod habits;
mod lookahead;
mod openings;
mod options;
mod plan;
mod sight;
mod skill;

use habits::Habits;
use plan::{Action, Plan, Stance};
use sight::Sight;
use sim::main_event::commands::ButtonsFor;
use sim::main_event::tables::{Class, MOST_MOVES};
use sim::main_event::{Activity, Fight, Fighter, MainEvent, Part, commands};
use sim::{Buttons, Input, Random, Side};
use skill::{Mood, Skill};

use crate::Level;

pub(crate) trait Computer: Sync {
    fn input(&self, player: &mut Player, rules: &MainEvent, side: Side, level: Level, random: &mut Random) -> Input;
}

struct Downloaded;

impl Computer for Downloaded {
    fn input(&self, player: &mut Player, rules: &MainEvent, side: Side, level: Level, random: &mut Random) -> Input {
        player.input(rules, side, level, random)
    }
}

parts::slot! {
    pub(crate) static COMPUTER: dyn Computer = Downloaded, in MainEvent;
    pub fn register();
}

#[derive(Clone, Default)]
pub(crate) struct Player {
    sight: Sight,
    habits: Habits,
    plan: Plan,
    mood: Mood,
    /// It has thought again since the present threat appeared.
    has_noticed: bool,
}

impl Player {
    fn input(&mut self, rules: &MainEvent, side: Side, level: Level, random: &mut Random) -> Input {
        if rules.part != Part::Fighting {
            self.sight.forget();
            self.plan = Plan::default();
            return Input::default();
        }
        let skill = &if self.habits.is_repetitive() { Skill::of(level).alert() } else { *Skill::of(level) };
        self.mood.pass_tick(skill, random);
        let (before, now) = self.sight.watch(&rules.fight, side, skill.reaction);
        if let Some(before) = before.filter(|_| skill.notices_habits) {
            self.habits.note(&before, self.sight.seen(), side);
        }
        let buttons = self.decide(&now, side, skill, random);
        self.sight.record(plan::input_of(buttons))
    }

    fn decide(&mut self, now: &Fight, side: Side, skill: &Skill, random: &mut Random) -> Buttons {
        let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
        let guard = plan::guard(own, other, 0);
        if own.is_reeling() {
            self.plan = Plan::default();
            let bursts = self.mood.combos
                && own.meter >= now.tuning().full_meter
                && other.combo.hits >= 2
                && now.distance() < 2000;
            return if bursts { commands::THROW } else { guard.when(self.mood.blocks) };
        }
        if now.stop > 0 || own.hands.press.is_some() {
            return guard;
        }
        let blow = openings::sure_hit(now, side, &self.mood).or_else(|| self.block_string(now, side, random));
        if let Some(index) = blow {
            self.plan = Plan::default();
            return own.table().buttons_for(index, own.ahead());
        }
        if own.busy_for() != Some(0) {
            return if self.plan.is_jumping() {
                self.plan.buttons(own, other, 0)
            } else {
                guard.when(self.mood.blocks)
            };
        }
        if own.is_airborne() {
            return self.plan.buttons(own, other, 0);
        }
        if other.activity == Activity::Launched && self.mood.combos && own.can_juggle(false) {
            return commands::toward(other.x - own.x);
        }

        let is_threatened = options::threatens(other, own) && self.mood.blocks;
        if self.plan.is_over(own) || is_threatened && !self.has_noticed {
            self.plan = match skill.options {
                1 if is_threatened => Plan::holding(Stance::Guard, 20),
                _ => lookahead::choose(&self.sight, now, side, skill, &self.habits, is_threatened, random),
            };
            if !is_threatened && skill::chance(skill.hesitates, random) {
                self.plan = Plan::holding(Stance::Still, 12 + random.below(24) as u8);
            }
            self.plan.action.into_iter().for_each(|action| self.habits.note_own(action));
        }
        self.has_noticed = is_threatened;
        self.plan.buttons(own, other, 0)
    }

    /// A cancel that keeps the opponent blocking, and that combos if the blow has in fact hit.
    fn block_string(&self, now: &Fight, side: Side, random: &mut Random) -> Option<u8> {
        let own = &now.fighters[side];
        let (attacking, present) =
            own.attack().filter(|(it, _)| it.contacts > 0 && own.tick == it.contact_at && !it.has_hit)?;
        let goes_on = if present.class == Class::Light { 75 } else { 25 };
        if !self.mood.combos || own.is_airborne() || !skill::chance(goes_on, random) {
            return None;
        }
        let safe = own.table().numbered().filter(|&(index, move_)| {
            let is_safe = move_.advantage()[1].map_or(move_.projectile.is_some(), |ticks| ticks >= -6);
            let is_next = move_.class < Class::Super && move_.startup <= 17 && !Action::Move(index).is_in_air(own);
            index != attacking.index
                && is_safe
                && is_next
                && own.may_start(move_)
                && options::reach(move_) >= now.distance() + 200
        });
        safe.clone().nth(random.below(safe.count().max(1) as u32) as usize).map(|(index, _)| index)
    }
}

fn distance(one: &Fighter, other: &Fighter) -> i32 {
    (one.x - other.x).abs()
}
