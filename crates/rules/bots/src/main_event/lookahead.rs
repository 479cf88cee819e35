//! Picks a plan by playing a few out, in `sim`, against guesses at what the opponent is doing.

use sim::main_event::{Activity, Contact, ContactKind, Fight, Fighter, Happening};
use sim::{Buttons, EventKind, Events, Random, Side};

use super::habits::Habits;
use super::plan::{self, Action, Plan, Stance, intent_of, is_about_to_strike};
use super::sight::Sight;
use super::skill::Skill;
use super::{openings, options};

const MOST_GUESSES: usize = 3;
/// Every plan is played for the first of these many ticks, and none for more than the second.
const TICKS: [u8; 2] = [20, 64];
/// In health: the most that chance adds to a plan's worth, so that it cannot be foreseen.
const WHIM: u32 = 22;
/// What a move that can be punished is expected to cost, and what a projectile that is still out is expected to gain.
const PUNISHMENT: i32 = 110;
const SHOT: i32 = 22;

/// The present as it may be, and an opponent who plays on from there by its habits.
#[derive(Clone, Copy)]
struct Guess {
    fight: Fight,
    plan: Plan,
    /// It blocks the blows that it stops more often than this, in percent.
    carelessness: i32,
    random: Random,
}

pub fn choose(
    sight: &Sight,
    now: &Fight,
    side: Side,
    skill: &Skill,
    habits: &Habits,
    is_threatened: bool,
    random: &mut Random,
) -> Plan {
    let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
    let mut guesses = [None; MOST_GUESSES];
    for (number, guess) in (0..skill.guesses).zip(&mut guesses) {
        // One from each share of the range, so that a few guesses cover it.
        let carelessness = (100 * u32::from(number) + random.below(100)) / u32::from(skill.guesses);
        *guess = Some(Guess::new(sight, side, carelessness as i32, habits, random));
    }
    let plans = (0..skill.options).map(|number| {
        let guards = number == 0 && is_threatened;
        let plan = if guards { Plan::holding(Stance::Guard, 8) } else { options::any(own, other, random) };
        let played: i32 =
            guesses.iter().flatten().map(|guess| guess.play_out(plan, side, skill.reaction, habits)).sum();
        let liking = plan.action.map_or(0, |action| habits.liking(action));
        let cost = if let Some(Action::Move(index)) = plan.action {
            openings::cost(own.table().get(index), own, other)
        } else {
            0
        };
        (played / i32::from(skill.guesses.max(1)) + liking - cost + random.below(WHIM) as i32, plan)
    });
    plans.max_by_key(|&(worth, _)| worth).unwrap_or_default().1
}

impl Guess {
    fn new(sight: &Sight, side: Side, carelessness: i32, habits: &Habits, random: &mut Random) -> Self {
        let (fight, mut random) = (*sight.seen(), Random::new(random.below(u32::MAX).into()));
        let mut plan = habits.guess(&fight.fighters[side.other()], &fight.fighters[side], &mut random);
        plan.ticks = random.below(u32::from(plan.ticks) + 1) as u8;
        if fight.fighters[side.other()].is_airborne() {
            plan = Plan::in_jump(&fight.fighters[side.other()]);
        }
        let (mut guess, mut events) = (Self { fight, plan, carelessness, random }, Events::default());
        for intent in sight.unseen_intents() {
            let answer = intent_of(guess.answer(side, habits));
            plan::step(&mut guess.fight, side, [intent, answer], &mut events);
        }
        guess
    }

    /// The opponent's buttons for the next tick.
    fn answer(&mut self, side: Side, habits: &Habits) -> Buttons {
        let (own, other) = (&self.fight.fighters[side], &self.fight.fighters[side.other()]);
        if self.fight.stop > 0 {
            return Buttons::NONE;
        }
        if is_about_to_strike(own, other) && !other.is_airborne() {
            let blow = own.attack().map(|(_, move_)| move_).or(own.shot.map(|shot| own.table().get(shot.index)));
            let blocks = blow.is_some_and(|move_| habits.chance_of_block(move_) > self.carelessness);
            return plan::guard(other, own, 0).when(blocks);
        }
        if self.plan.is_over(other) {
            self.plan = habits.guess(other, own, &mut self.random);
        }
        self.plan.buttons(other, own, 0)
    }

    /// The health that a plan gains on the opponent, as far as the first blow that touches either.
    fn play_out(mut self, mut plan: Plan, side: Side, reaction: u8, habits: &Habits) -> i32 {
        let (start, mut events) = (self.fight, Events::default());
        // In this guess the plan comes too late to matter.
        if start.fighters[side].is_reeling() {
            return 0;
        }
        for tick in 0..TICKS[1] {
            let (own, other) = (&self.fight.fighters[side], &self.fight.fighters[side.other()]);
            let is_recovering =
                own.attack().is_some_and(|(_, move_)| own.tick > move_.last_active() + 8) && !own.is_airborne();
            if tick >= TICKS[0] && (plan.is_over(own) || is_recovering) {
                break;
            }
            let buttons = if self.fight.stop > 0 {
                plan::guard(own, other, reaction)
            } else {
                plan.buttons(own, other, reaction)
            };
            let answer = self.answer(side, habits);
            plan::step(&mut self.fight, side, [buttons, answer].map(intent_of), &mut events);
            if let Some(gain) =
                events.kinds().filter_map(|kind| gain_from(kind, &self.fight, side)).reduce(|one, other| one + other)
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
fn gain_from(event: EventKind, fight: &Fight, side: Side) -> Option<i32> {
    let EventKind::MainEvent(happening) = event else { return None };
    let pair = |attacker: Side| (&fight.fighters[attacker], &fight.fighters[attacker.other()]);
    let (attacker, gain) = match happening {
        Happening::Contact(Contact { attacker, index, kind, damage, .. }) => {
            let (striker, victim) = pair(attacker);
            match kind {
                ContactKind::Blocked => (attacker, damage + after_block(striker, victim)),
                ContactKind::Armoured | ContactKind::Parried => return None,
                _ => (attacker, openings::worth(striker.table().get(index), striker, victim)),
            }
        }
        Happening::Caught(attacker) => {
            let (thrower, victim) = pair(attacker);
            let Activity::Throwing(index) = thrower.activity else { return None };
            (attacker, openings::worth(thrower.table().get(index), thrower, victim) * 4 / 5)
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
}
