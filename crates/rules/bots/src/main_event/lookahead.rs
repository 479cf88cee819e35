//! Picks a plan by playing a few out, in `sim`, against guesses at what the opponent is doing.

use sim::main_event::tables::Class;
use sim::main_event::{Activity, Contact, ContactKind, Fight, Fighter, Happening};
use sim::{Buttons, EventKind, Events, Random, Side};

use super::delays::{Delays, is_blocking};
use super::experience::Experience;
use super::habits::Habits;
use super::plan::{self, Action, Plan, Stance, intent_of, is_about_to_strike};
use super::sight::Sight;
use super::situation::{Recent, Situation};
use super::skill::Skill;
use super::tells::{Glimpses, Tells};
use super::{openings, options};

const MOST_GUESSES: usize = 3;
/// This many plans are remembered with what they gained, since the same one often comes to mind again.
const REMEMBERED: usize = 16;
/// Every plan is played for the first of these many ticks, and none for more than the second.
const TICKS: [u8; 2] = [20, 64];
/// In health: the most that chance adds to a plan's worth, so that it cannot be foreseen.
const WHIM: u32 = 22;
/// What a move that can be punished is expected to cost, and what a projectile that is still out is expected to gain.
const PUNISHMENT: i32 = 110;
const SHOT: i32 = 22;
/// Once the computer has read its opponent, it need take no chances, so a loss of more health than this counts double.
const REAL_LOSS: i32 = 40;
const BROKEN_THROW: i32 = 110;
/// What a strike that is parried is expected to cost.
const RIPOSTE: i32 = 180;
/// What one of a fighter's own charges is worth.
pub const CHARGE: i32 = 24;

/// All that the computer goes by in one tick.
pub struct Outlook<'a> {
    /// Its guess at the present.
    pub now: &'a Fight,
    pub side: Side,
    pub situation: Situation,
    pub skill: &'a Skill,
    pub is_saving: bool,
    pub habits: &'a Habits,
    /// `None` unless the opponent has some.
    pub tells: Option<&'a Tells>,
    pub delays: Option<&'a Delays>,
    /// `None` unless it goes by one of those two.
    pub glimpses: Option<&'a Glimpses>,
    pub experience: &'a Experience,
}

/// The present as it may be, and an opponent who plays on from there by its habits.
#[derive(Clone, Copy)]
struct Guess {
    fight: Fight,
    recent: Recent,
    glimpses: Glimpses,
    /// The one in which it took up `plan`.
    situation: Situation,
    plan: Plan,
    /// The plan is an answer that it is counting down to, which only a hit cuts short.
    is_counting: bool,
    /// It blocks the blows that it stops more often than this, in percent. The same goes for throwing out its super,
    /// and for its delayed answers.
    carelessness: i32,
    random: Random,
}

pub fn choose(sight: &Sight, outlook: &Outlook, is_threatened: bool, random: &mut Random) -> Plan {
    let (&Outlook { now, side, situation, skill, habits, experience, .. }, mut events) = (outlook, Events::default());
    let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
    let mut guesses = [None; MOST_GUESSES];
    for (number, guess) in (0..skill.guesses).zip(&mut guesses) {
        // One from each share of the range, so that a few guesses cover it.
        let carelessness = (100 * u32::from(number) + random.below(100)) / u32::from(skill.guesses);
        *guess = Some(Guess::new(sight, outlook, carelessness as i32, random, &mut events));
    }
    let mut tried = [None::<(Plan, i32)>; REMEMBERED];
    let weighed = |gain: i32| if skill.has_read_opponent && gain < -REAL_LOSS { 2 * gain } else { gain };
    let plans = (0..skill.options).map(|number| {
        let is_pressed = matches!(situation, Situation::Rising | Situation::AfterBlocking | Situation::AfterBeingHit);
        let plan = match number {
            0 if is_threatened || is_pressed || habits.is_repetitive() => Plan::holding(Stance::Guard, 8),
            2 if is_pressed => options::escape(own, other, random),
            3 if habits.throws > 25 && now.distance() < 1500 => options::late_throw(own),
            _ => options::any(own, other, random).later(habits.rising(other, own).1),
        };
        let known = tried.iter().flatten().find(|it| it.0 == plan).map(|it| it.1);
        let played = known.unwrap_or_else(|| {
            guesses.iter().flatten().map(|it| weighed(it.play_out(plan, outlook, &mut events))).sum()
        });
        tried[usize::from(number) % REMEMBERED] = Some((plan, played));
        let liking = plan.action.map_or(0, |action| experience.liking(situation, action));
        let cost = if let Some(Action::Move(index)) = plan.action {
            openings::cost(own.table().get(index), outlook)
        } else {
            0
        };
        (played / i32::from(skill.guesses.max(1)) + liking - cost + random.below(WHIM) as i32, plan)
    });
    plans.max_by_key(|&(worth, _)| worth).unwrap_or_default().1
}

impl Guess {
    fn new(sight: &Sight, outlook: &Outlook, carelessness: i32, random: &mut Random, events: &mut Events) -> Self {
        let &Outlook { side, habits, delays, .. } = outlook;
        let (fight, mut random) = (*sight.seen(), Random::new(random.below(u32::MAX).into()));
        let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
        let (situation, guessed) = habits.guess_present(other, own, &mut random);
        let counting = delays.and_then(|delays| delays.under_way(other, carelessness));
        let plan = match counting {
            Some(plan) => plan,
            None if other.is_airborne() => Plan::in_jump(other),
            None => delays.map_or(guessed, |delays| delays.leave_to_rules(guessed, other)),
        };
        let (recent, glimpses, is_counting) =
            (habits.recent, outlook.glimpses.copied().unwrap_or_default(), counting.is_some());
        let mut guess = Self { fight, recent, glimpses, situation, plan, is_counting, carelessness, random };
        for intent in sight.unseen_intents() {
            let answer = intent_of(guess.answer(outlook));
            plan::step(&mut guess.fight, side, [intent, answer], events);
        }
        guess
    }

    /// The opponent's buttons for the next tick.
    fn answer(&mut self, outlook: &Outlook) -> Buttons {
        let (&Outlook { side, skill, habits, tells, delays, .. }, glimpses) = (outlook, self.glimpses);
        if outlook.glimpses.is_some() {
            self.glimpses.note(&self.fight, side);
        }
        let (own, other) = (&self.fight.fighters[side], &self.fight.fighters[side.other()]);
        if self.fight.stop > 0 {
            return Buttons::NONE;
        }
        self.recent.note(other);
        let situation = self.recent.situation(other, own);
        self.is_counting &= plan::is_ready(other) || is_blocking(other);
        if let Some(cancel) = habits.cancel_by(other) {
            return cancel;
        } else if other.activity == Activity::KnockedDown {
            return habits.rising(other, own).0;
        } else if plan::is_ready(other) {
            let glimpses = || glimpses.with_cause_of(&self.glimpses);
            if let Some(plan) =
                delays.filter(|_| !self.is_counting).and_then(|it| it.expect(&glimpses(), other, self.carelessness))
            {
                (self.plan, self.is_counting) = (plan, true);
            } else if !self.is_counting && (situation != self.situation || self.plan.is_over(other)) {
                let guessed = habits.guess(situation, other, own, &mut self.random);
                (self.situation, self.plan) =
                    (situation, delays.map_or(guessed, |it| it.leave_to_rules(guessed, other)));
            }
            let told = || tells.filter(|_| !self.is_counting)?.expect(&glimpses(), other);
            let super_ = skill.reads_tells.then(|| habits.supers.expect(other, own, self.carelessness)).flatten();
            if let Some(action) = super_.or_else(told) {
                self.plan = Plan::default().then(action);
            }
            if self.plan.ticks == 0 {
                return self.plan.buttons(other, own, 0);
            }
        }
        if is_about_to_strike(own, other) && !other.is_airborne() {
            let blow = own.attack().map(|(_, move_)| move_).or(own.shot.map(|shot| own.table().get(shot.index)));
            let blocks = blow.is_some_and(|move_| habits.chance_of_block(move_) > self.carelessness);
            return plan::guard(other, own, 0).when(blocks);
        }
        self.plan.buttons(other, own, 0)
    }

    /// The health that a plan gains on the opponent, as far as the first blow that touches either.
    fn play_out(mut self, mut plan: Plan, outlook: &Outlook, events: &mut Events) -> i32 {
        let (side, reaction) = (outlook.side, outlook.skill.reaction);
        // In this guess the plan comes too late to matter.
        let own = &self.fight.fighters[side];
        if own.is_reeling() {
            return if plan.would_break(own) { BROKEN_THROW } else { 0 };
        }
        for tick in 0..TICKS[1] {
            let (own, other) = (&self.fight.fighters[side], &self.fight.fighters[side.other()]);
            let is_recovering =
                own.attack().is_some_and(|(_, move_)| own.tick > move_.last_active() + 8) && !own.is_airborne();
            // An opponent with tells can be followed to the end of a move, where it may punish it.
            if tick >= TICKS[0] && (plan.is_over(own) || is_recovering && outlook.glimpses.is_none()) {
                break;
            }
            let buttons = if self.fight.stop > 0 {
                plan::guard(own, other, reaction)
            } else {
                plan.buttons(own, other, reaction)
            };
            let answer = self.answer(outlook);
            plan::step(&mut self.fight, side, [buttons, answer].map(intent_of), events);
            if plan.would_break(&self.fight.fighters[side]) {
                return standing(&self.fight, side);
            }
            if let Some(gain) =
                events.kinds().filter_map(|kind| gain_from(kind, &self.fight, outlook)).reduce(|one, other| one + other)
            {
                return gain + standing(&self.fight, side);
            }
        }
        let own = &self.fight.fighters[side];
        let exposure =
            own.attack().map_or(0, |(_, move_)| if self.fight.distance() < 2600 { move_.recovery.into() } else { 4 });
        standing(&self.fight, side) - exposure
    }
}

/// What an event is worth to `side`, if it settles an exchange.
fn gain_from(event: EventKind, fight: &Fight, outlook: &Outlook) -> Option<i32> {
    let side = outlook.side;
    let EventKind::MainEvent(happening) = event else { return None };
    let pair = |attacker: Side| (&fight.fighters[attacker], &fight.fighters[attacker.other()]);
    let (attacker, gain) = match happening {
        Happening::Contact(Contact { attacker, index, kind, damage, .. }) => {
            let (striker, victim) = pair(attacker);
            let move_ = striker.table().get(index);
            let gain = match kind {
                ContactKind::Blocked => damage + after_block(striker, victim),
                ContactKind::Armoured | ContactKind::Parried => return None,
                _ => openings::worth(move_, striker, victim),
            };
            // A guess at when a parry comes is easily a little out, so any strike that one could stop is a risk.
            let is_exposed = attacker == side
                && kind != ContactKind::Punish
                && move_.projectile.is_none()
                && move_.class < Class::Super
                && !move_.is_throw();
            let risk = if is_exposed && outlook.skill.has_read_opponent { outlook.habits.parries } else { 0 };
            (attacker, gain - (gain + RIPOSTE) * risk / 100)
        }
        Happening::Caught(attacker) => {
            let (thrower, victim) = pair(attacker);
            let Activity::Throwing(index) = thrower.activity else { return None };
            (
                attacker,
                openings::worth(thrower.table().get(index), thrower, victim) * if victim.can_break { 4 } else { 5 } / 5,
            )
        }
        _ => return None,
    };
    Some(if attacker == side { gain } else { -gain })
}

fn after_block(striker: &Fighter, victim: &Fighter) -> i32 {
    let advantage = match striker.attack() {
        Some((_, move_)) if striker.is_airborne() => {
            i32::from(victim.busy_for().unwrap_or(0)) - i32::from(move_.landing) - 6
        }
        Some((_, move_)) if move_.projectile.is_none() => move_.advantage()[1].unwrap_or(0),
        _ => 0,
    };
    if advantage <= -9 { -PUNISHMENT } else { 10 + 2 * advantage }
}

/// What the places of the fighters and of their projectiles are worth to `side`.
fn standing(fight: &Fight, side: Side) -> i32 {
    let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
    let from_favourite = (fight.distance() - own.table().favourite_distance).abs() / 110;
    let cornered =
        |it: &Fighter| (it.x.abs() - fight.tuning().wall + 2500).max(0) / 250 * i32::from(it.x * it.ahead() < 0);
    SHOT * (i32::from(own.shot.is_some()) - i32::from(other.shot.is_some())) - from_favourite - cornered(own)
        + cornered(other)
        + CHARGE * i32::from(own.charges)
}
