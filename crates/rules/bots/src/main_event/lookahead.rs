//! Picks a plan by playing a few out, in `sim`, against guesses at what the opponent is doing.

use sim::main_event::tables::Class;
use sim::main_event::{Activity, Contact, ContactKind, Fight, Fighter, Happening};
use sim::{EventKind, Events, Random, Side};

use super::experience::Experience;
use super::guess::Guess;
use super::habits::Habits;
use super::plan::{self, Action, Plan, Stance, intent_of};
use super::routine::Routine;
use super::sight::Sight;
use super::situation::Situation;
use super::skill::Skill;
use super::tells::Tells;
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
    /// Keeping its favourite distance has gained it nothing for a while.
    pub is_closing_in: bool,
    pub habits: &'a Habits,
    /// `None` unless the opponent has some.
    pub tells: Option<&'a Tells>,
    /// `None` unless it has found one.
    pub routine: Option<&'a Routine>,
    pub experience: &'a Experience,
}

pub fn choose(sight: &Sight, outlook: &Outlook, is_threatened: bool, random: &mut Random) -> Plan {
    let (&Outlook { now, side, situation, skill, habits, experience, .. }, mut events) = (outlook, Events::default());
    let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
    let mut guesses = [None; MOST_GUESSES];
    for (number, guess) in (0..skill.guesses).zip(&mut guesses) {
        // One from each share of the range, so that a few guesses cover it.
        let doubt = (100 * u32::from(number) + random.below(100)) / u32::from(skill.guesses);
        *guess = Some(Guess::new(sight, outlook, number, doubt as i32, random, &mut events));
    }
    let mut tried = [None::<(Plan, i32)>; REMEMBERED];
    let weighed = |gain: i32| if skill.has_read_opponent && gain < -REAL_LOSS { 2 * gain } else { gain };
    let mut best = None::<(i32, Plan)>;
    for number in 0..skill.options {
        let is_pressed = matches!(situation, Situation::Rising | Situation::AfterBlocking | Situation::AfterBeingHit);
        let plan = match number {
            0 if is_threatened || is_pressed || habits.is_repetitive() || outlook.routine.is_some() => {
                Plan::holding(Stance::Guard, 8)
            }
            1 if outlook.is_closing_in => Plan::holding(Stance::Forward, 4 + random.below(16) as u8),
            2 if is_pressed => options::escape(own, other, random),
            3 if habits.throws > 25 && now.distance() < 1500 => options::late_throw(own),
            _ => options::any(own, other, random).later(habits.rising(other, own).1),
        };
        let liking = plan.action.map_or(0, |action| experience.liking(situation, action));
        let cost = if let Some(Action::Move(index)) = plan.action {
            openings::cost(own.table().get(index), outlook)
        } else {
            0
        };
        let bonus = liking - cost + random.below(WHIM) as i32;
        let known = tried.iter().flatten().find(|it| it.0 == plan).map(|it| it.1);
        let played = known.or_else(|| {
            let mut gains = guesses.iter().flatten().map(|it| weighed(play_out(*it, plan, outlook, &mut events)));
            let first = gains.next()?;
            // The first guess is the surest to follow a routine, so a plan that is beaten there is not worth the others.
            let is_beaten = outlook.routine.is_some() && best.is_some_and(|(worth, _)| first + bonus < worth);
            (!is_beaten).then(|| (first + gains.sum::<i32>()) / i32::from(skill.guesses))
        });
        let Some(played) = played else { continue };
        tried[usize::from(number) % REMEMBERED] = Some((plan, played));
        if best.is_none_or(|(worth, _)| played + bonus >= worth) {
            best = Some((played + bonus, plan));
        }
    }
    best.unwrap_or_default().1
}

/// The health that a plan gains on the opponent, as far as the first blow that touches either.
fn play_out(mut guess: Guess, mut plan: Plan, outlook: &Outlook, events: &mut Events) -> i32 {
    let (side, reaction) = (outlook.side, outlook.skill.reaction);
    // In this guess the plan comes too late to matter.
    let own = &guess.fight.fighters[side];
    if own.is_reeling() {
        return if plan.would_break(own) { BROKEN_THROW } else { 0 };
    }
    for tick in 0..TICKS[1] {
        let (own, other) = (&guess.fight.fighters[side], &guess.fight.fighters[side.other()]);
        let is_recovering =
            own.attack().is_some_and(|(_, move_)| own.tick > move_.last_active() + 8) && !own.is_airborne();
        // An opponent with tells or a routine can be followed to the end of a move, where it may punish it.
        if tick >= TICKS[0]
            && (plan.is_over(own) || is_recovering && outlook.tells.is_none() && outlook.routine.is_none())
        {
            break;
        }
        let buttons =
            if guess.fight.stop > 0 { plan::guard(own, other, reaction) } else { plan.buttons(own, other, reaction) };
        let answer = guess.answer(outlook);
        plan::step(&mut guess.fight, side, [buttons, answer].map(intent_of), events);
        if plan.would_break(&guess.fight.fighters[side]) {
            return standing(&guess.fight, outlook);
        }
        if let Some(gain) =
            events.kinds().filter_map(|kind| gain_from(kind, &guess.fight, outlook)).reduce(|one, other| one + other)
        {
            return gain + standing(&guess.fight, outlook);
        }
    }
    let own = &guess.fight.fighters[side];
    let exposure =
        own.attack().map_or(0, |(_, move_)| if guess.fight.distance() < 2600 { move_.recovery.into() } else { 4 });
    standing(&guess.fight, outlook) - exposure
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
fn standing(fight: &Fight, &Outlook { side, is_closing_in, .. }: &Outlook) -> i32 {
    let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
    let from_favourite = if is_closing_in {
        fight.distance() / 40
    } else {
        (fight.distance() - own.table().favourite_distance).abs() / 110
    };
    let cornered =
        |it: &Fighter| (it.x.abs() - fight.tuning().wall + 2500).max(0) / 250 * i32::from(it.x * it.ahead() < 0);
    SHOT * (i32::from(own.shot.is_some()) - i32::from(other.shot.is_some())) - from_favourite - cornered(own)
        + cornered(other)
        + CHARGE * i32::from(own.charges)
}
