//! Main Event's computer player. It knows no fighter by name: it reads the move tables, and tries things out in `sim`.
//!
//! Each tick it works out the present from a late view of the fight. It takes a hit that cannot be stopped if there is
//! one. Otherwise it follows a short plan, which it picks by playing a few out against what the opponent has done in
//! the same situation, or against the routine that they keep to.

pub mod lazy;
pub mod plan;
pub mod simple;
pub mod situation;
pub mod statistics;

mod experience;
mod guess;
mod habits;
mod lookahead;
mod openings;
mod options;
mod reflexes;
mod routine;
mod rule;
mod sight;
mod skill;
mod supers;
mod tells;

use experience::Experience;
use habits::Habits;
use lookahead::Outlook;
use plan::{Action, Plan, Stance};
use reflexes::Reflexes;
use routine::Routine;
use sight::Sight;
use sim::main_event::commands::ButtonsFor;
use sim::main_event::tables::{Class, MOST_MOVES};
use sim::main_event::{Activity, Fight, Fighter, FighterId, MainEvent, Part, commands};
use sim::{Buttons, Input, Random, Side};
use situation::Recent;
use skill::{Mood, Skill, chance};
use tells::Tells;

pub use self::habits::begun;
pub use self::options::{SLACK, reach};
use crate::Level;

/// When it is not watching for blows, it blocks this many ticks after it could have.
const LATE_BLOCK: u8 = 12;
/// After this many ticks without a hit, it goes after an opponent whom it has read, who could otherwise sit on a lead.
const PATIENCE: u16 = 240;

#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub side: Side,
    pub level: Level,
    /// This tick does not follow from the last one that it played.
    pub is_cut: bool,
}

pub(crate) trait Computer: Sync {
    fn input(&self, player: &mut Option<Player>, rules: &MainEvent, seat: Seat, random: &mut Random) -> Input;
}

struct Downloaded;

impl Computer for Downloaded {
    fn input(&self, player: &mut Option<Player>, rules: &MainEvent, seat: Seat, random: &mut Random) -> Input {
        // What it has learnt is about these two fighters' moves.
        let fighters = Some(rules.choices.map(|choice| choice.id));
        match player {
            Some(player) if player.fighters == fighters => player.input(rules, seat, random),
            _ => player.insert(Player { fighters, ..Player::default() }).input(rules, seat, random),
        }
    }
}

parts::slot! {
    pub(crate) static COMPUTER: dyn Computer = Downloaded, in MainEventSolo;
    pub fn register();
}

#[derive(Clone, Default)]
pub(crate) struct Player {
    fighters: Option<[FighterId; 2]>,
    sight: Sight,
    habits: Habits,
    tells: Tells,
    routine: Routine,
    experience: Experience,
    reflexes: Reflexes,
    /// Its own, as it takes the present to be.
    recent: Recent,
    plan: Plan,
    mood: Mood,
    /// For how long the present threat has been there.
    threatened_for: u8,
    /// The ticks since it last saw the opponent reel.
    fruitless_for: u16,
    /// It has thought again since that threat appeared, and since the opponent chose how to get up.
    has_noticed: [bool; 2],
}

impl Player {
    fn input(&mut self, rules: &MainEvent, Seat { side, level, is_cut }: Seat, random: &mut Random) -> Input {
        if rules.part != Part::Fighting || is_cut {
            self.sight.forget();
            self.tells.start_from(&rules.fight.fighters[side]);
            self.routine.start_afresh();
            (self.plan, self.fruitless_for) = (Plan::default(), 0);
        }
        if rules.part != Part::Fighting {
            return Input::default();
        }
        let has_routine = Skill::of(level).reads_tells && self.routine.can_be_trusted();
        let is_readable = self.habits.is_repetitive() || self.tells.can_be_trusted() || has_routine;
        let skill = &if is_readable { Skill::of(level).alert() } else { Skill::of(level) };
        self.mood.pass_tick(skill, &rules.fight.fighters[side], random);
        let now = self.sight.watch(&rules.fight, side, skill.reaction, &self.habits);
        if let Some((before, after)) = self.sight.news() {
            self.tells.note(before, after, side);
            if skill.reads_tells {
                self.routine.note(before, after, side);
            }
        }
        if let Some((before, after)) = self.sight.news().filter(|(before, _)| before.stop == 0) {
            self.fruitless_for =
                if after.fighters[side.other()].is_reeling() { 0 } else { self.fruitless_for.saturating_add(1) };
            self.habits.note(before, after, side);
            self.experience.note(before, after, side);
        }
        if now.stop == 0 {
            self.recent.note(&now.fighters[side]);
        }
        let buttons = self.decide(&now, side, skill, random);
        self.sight.record(plan::input_of(buttons))
    }

    fn decide(&mut self, now: &Fight, side: Side, skill: &Skill, random: &mut Random) -> Buttons {
        let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
        let guard = plan::guard(own, other, 0);
        self.threatened_for = if options::threatens(other, own) { self.threatened_for.saturating_add(1) } else { 0 };
        let is_threatened = self.threatened_for > if self.mood.blocks { 0 } else { LATE_BLOCK };
        if own.is_reeling() {
            self.plan = Plan::default();
        }
        if let Some(buttons) = self.reflexes.buttons(own, other, skill, &self.habits, random) {
            return buttons;
        }
        if own.is_reeling() || now.stop > 0 || own.hands.press.is_some() {
            return guard.when(self.mood.blocks || !own.is_reeling());
        }
        let situation = self.recent.situation(own, other);
        let (habits, experience, is_saving) = (&self.habits, &self.experience, own.meter < self.mood.saves_up_to);
        let tells = Some(&self.tells).filter(|tells| skill.reads_tells && tells.can_be_trusted());
        let routine = Some(&self.routine).filter(|routine| skill.reads_tells && routine.can_be_trusted());
        let is_closing_in = skill.has_read_opponent && self.fruitless_for > PATIENCE;
        let outlook =
            Outlook { now, side, situation, skill, is_saving, is_closing_in, habits, tells, routine, experience };
        if let Some(index) = openings::sure_hit(&outlook, &self.mood).or_else(|| self.block_string(now, side, random)) {
            self.plan = Plan::default();
            return own.table().buttons_for(index, own.ahead());
        }
        if own.busy_for() != Some(0) {
            return if self.plan.is_jumping() {
                self.plan.buttons(own, other, 0)
            } else {
                guard.when(self.mood.blocks || is_threatened)
            };
        }
        if !plan::is_ready(own) {
            return self.plan.buttons(own, other, 0);
        }
        if other.activity == Activity::Launched && self.mood.combos && (own.can_juggle(false) || other.bounce.is_some())
        {
            return commands::toward(other.x - own.x);
        }

        let noticed = [is_threatened, matches!(other.activity, Activity::StayingDown | Activity::Rolling)];
        let is_news = noticed.into_iter().zip(self.has_noticed).any(|(is, was)| is && !was);
        if self.plan.is_over(own) || is_news {
            self.plan = match () {
                _ if !is_threatened && chance(skill.wanders, random) => options::wandering(random),
                _ if chance(skill.thinks, random) => lookahead::choose(&self.sight, &outlook, is_threatened, random),
                _ if is_threatened => Plan::holding(Stance::Guard, 20),
                _ => options::any(own, other, random),
            };
            self.plan.action.into_iter().for_each(|action| self.experience.note_choice(action));
        }
        self.has_noticed = noticed;
        self.plan.buttons(own, other, 0)
    }

    /// A cancel that keeps the opponent blocking, and that combos if the blow has in fact hit.
    fn block_string(&self, now: &Fight, side: Side, random: &mut Random) -> Option<u8> {
        let own = &now.fighters[side];
        let (attacking, present) =
            own.attack().filter(|(it, _)| it.contacts > 0 && own.tick == it.contact_at && !it.has_hit)?;
        let goes_on = if present.class == Class::Light { 75 } else { 25 };
        if !self.mood.combos || own.is_airborne() || !chance(goes_on, random) {
            return None;
        }
        let safe = own.table().numbered().filter(|&(index, move_)| {
            let is_safe = move_.advantage()[1].map_or(move_.projectile.is_some(), |ticks| ticks >= -6);
            let is_next = move_.class < Class::Super && move_.startup <= 17 && !Action::Move(index).is_in_air(own);
            index != attacking.index
                && !move_.is_ex()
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
