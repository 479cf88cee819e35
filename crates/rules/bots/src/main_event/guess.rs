//! A guess at the present, with an opponent who plays on from there as they have been seen to.

use sim::main_event::{Activity, Fight};
use sim::{Buttons, Events, Random};

use super::lookahead::Outlook;
use super::plan::{self, Plan, intent_of, is_about_to_strike};
use super::routine::Mimic;
use super::sight::Sight;
use super::situation::{Recent, Situation};
use super::tells::Glimpses;

#[derive(Clone, Copy)]
pub struct Guess {
    pub fight: Fight,
    opponent: Opponent,
    /// In percent. The opponent does only what it is likelier than this to do: block a blow, throw out its super, or
    /// keep to its routine.
    doubt: i32,
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "the computer allocates nothing")]
enum Opponent {
    ByHabit(Habitual),
    ByRoutine(Mimic),
}

/// An opponent who does what it has often done in each situation, and answers what it sees by its tells.
#[derive(Clone, Copy)]
struct Habitual {
    recent: Recent,
    glimpses: Glimpses,
    /// The one in which it took up `plan`.
    situation: Situation,
    plan: Plan,
    random: Random,
}

impl Guess {
    /// The guesses at one moment differ by their `number`.
    pub fn new(
        sight: &Sight,
        outlook: &Outlook,
        number: u8,
        doubt: i32,
        random: &mut Random,
        events: &mut Events,
    ) -> Self {
        let fight = *sight.seen();
        let opponent = match outlook.routine.and_then(|routine| routine.mimic(number, doubt)) {
            Some(mimic) => Opponent::ByRoutine(mimic),
            None => Opponent::ByHabit(Habitual::new(&fight, outlook, random)),
        };
        let mut guess = Self { fight, opponent, doubt };
        for intent in sight.unseen_intents() {
            let answer = intent_of(guess.answer(outlook));
            plan::step(&mut guess.fight, outlook.side, [intent, answer], events);
        }
        guess
    }

    /// The opponent's buttons for the next tick.
    pub fn answer(&mut self, outlook: &Outlook) -> Buttons {
        match &mut self.opponent {
            Opponent::ByHabit(habitual) => habitual.buttons(&self.fight, outlook, self.doubt),
            Opponent::ByRoutine(mimic) => by_routine(mimic, &self.fight, outlook, self.doubt),
        }
    }
}

impl Habitual {
    fn new(seen: &Fight, outlook: &Outlook, random: &mut Random) -> Self {
        let &Outlook { side, habits, tells, .. } = outlook;
        let (own, other) = (&seen.fighters[side], &seen.fighters[side.other()]);
        let mut random = Random::new(random.below(u32::MAX).into());
        let (situation, guessed) = habits.guess_present(other, own, &mut random);
        let plan = if other.is_airborne() { Plan::in_jump(other) } else { guessed };
        let glimpses = tells.map(|tells| tells.glimpses).unwrap_or_default();
        Self { recent: habits.recent, glimpses, situation, plan, random }
    }

    fn buttons(&mut self, fight: &Fight, outlook: &Outlook, doubt: i32) -> Buttons {
        let (&Outlook { side, skill, habits, tells, .. }, glimpses) = (outlook, self.glimpses);
        if tells.is_some() {
            self.glimpses.note(fight, side);
        }
        let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
        if fight.stop > 0 {
            return Buttons::NONE;
        }
        self.recent.note(other);
        let situation = self.recent.situation(other, own);
        if let Some(cancel) = habits.cancel_by(other) {
            return cancel;
        } else if other.activity == Activity::KnockedDown {
            return habits.rising(other, own).0;
        } else if plan::is_ready(other) {
            if situation != self.situation || self.plan.is_over(other) {
                (self.situation, self.plan) = (situation, habits.guess(situation, other, own, &mut self.random));
            }
            let told = || tells?.expect(&glimpses.with_cause_of(&self.glimpses), other);
            let super_ = skill.reads_tells.then(|| habits.supers.expect(other, own, doubt)).flatten();
            if let Some(action) = super_.or_else(told) {
                self.plan = Plan::default().then(action);
            }
            if self.plan.ticks == 0 {
                return self.plan.buttons(other, own, 0);
            }
        }
        if is_about_to_strike(own, other) && !other.is_airborne() {
            let blow = own.attack().map(|(_, move_)| move_).or(own.shot.map(|shot| own.table().get(shot.index)));
            let blocks = blow.is_some_and(|move_| habits.chance_of_block(move_) > doubt);
            return plan::guard(other, own, 0).when(blocks);
        }
        self.plan.buttons(other, own, 0)
    }
}

fn by_routine(mimic: &mut Mimic, fight: &Fight, &Outlook { side, habits, .. }: &Outlook, doubt: i32) -> Buttons {
    let (own, other, is_stopped) = (&fight.fighters[side], &fight.fighters[side.other()], fight.stop > 0);
    let glance = mimic.view.glance(other, own);
    if other.activity == Activity::KnockedDown {
        return habits.rising(other, own).0;
    } else if let Some(cancel) = habits.cancel_by(other).filter(|_| !is_stopped) {
        return cancel;
    }
    // No theory holds a super that has not been used yet.
    if !is_stopped
        && mimic.answer.is_over(other)
        && let Some(super_) = habits.supers.expect(other, own, doubt)
    {
        mimic.answer = Plan::default().then(super_);
    }
    glance.follow(&mimic.theory.rules, mimic.theory.otherwise, &mut mimic.answer, is_stopped)
}
