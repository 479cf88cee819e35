//! What the opponent does at the sight of something, such as a step toward it. An opponent with tells can be baited.

use sim::Side;
use sim::main_event::{Activity, Fight, Fighter};

use super::habits::{begun, is_same_press};
use super::options;
use super::plan::{Action, is_ready};
use super::rule::{JUST, REACTION};

/// In percent. Chance alone seldom brings the accuracy this high.
const TRUSTED: i32 = 25;
/// Distances are told apart in steps of this, up to this many steps.
const STEP: i32 = 200;
const STEPS: usize = 28;
/// Where it has seen nothing at a distance, it goes by these other steps, in this order.
const NEAR_STEPS: [isize; 7] = [0, 1, -1, 2, 3, -2, 4];

#[derive(Clone, Copy, Default, PartialEq)]
enum Cue {
    #[default]
    Standing,
    Crouching,
    Approaching,
    Striking,
    Recovering,
    Jumping,
    Lying,
    Shooting,
    /// The rest are what has just happened to the opponent itself.
    Blocked,
    WasHit,
    Rose,
    Attacked,
}

const CUES: usize = Cue::Attacked as usize + 1;

/// The last few ticks, as the opponent has had time to take them in.
#[derive(Clone, Copy, Default)]
pub struct Glimpses {
    /// What the computer's fighter was doing, and where.
    seen: [(Cue, i16); REACTION],
    oldest: u8,
    /// What last kept the opponent from acting, and for how many ticks it has been free since.
    cause: Option<Cue>,
    free_for: u8,
}

#[derive(Clone, Copy, Default)]
struct Tell {
    action: Option<Action>,
    /// Above zero it expects the action. At zero it has seen nothing.
    belief: i8,
}

#[derive(Clone, Default)]
pub struct Tells {
    /// By whether the opponent has meter to spend, by cue and by distance.
    known: [[[Tell; STEPS]; CUES]; 2],
    pub glimpses: Glimpses,
    /// How often the actions that it has expected have lately come, in percent.
    accuracy: i32,
}

impl Glimpses {
    /// Takes in a tick, as the computer on `side` has seen it.
    pub fn note(&mut self, fight: &Fight, side: Side) {
        let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
        let cue = match own.activity {
            _ if own.is_down() => Cue::Lying,
            _ if own.is_airborne() && !own.is_reeling() => Cue::Jumping,
            _ if own.shot.is_some() => Cue::Shooting,
            Activity::Attack(it) if own.tick <= own.table().get(it.index).last_active() => Cue::Striking,
            Activity::Attack(_) => Cue::Recovering,
            Activity::Walk | Activity::Dash => Cue::Approaching,
            Activity::Crouch => Cue::Crouching,
            _ => Cue::Standing,
        };
        self.seen[usize::from(self.oldest)] = (cue, own.x as i16);
        self.oldest = (self.oldest + 1) % REACTION as u8;
        self.free_for = if other.is_free() { self.free_for.saturating_add(1) } else { 0 };
        self.cause = match other.activity {
            _ if other.is_free() => self.cause.filter(|_| self.free_for < JUST),
            Activity::BlockStun(_) => Some(Cue::Blocked),
            Activity::HitStun(_) => Some(Cue::WasHit),
            Activity::Attack(_) | Activity::Landing(_) => Some(Cue::Attacked),
            _ => other.is_down().then_some(Cue::Rose),
        };
    }

    /// A fighter sees the other late, and feels at once what happens to itself.
    pub fn with_cause_of(self, later: &Self) -> Self {
        Self { cause: later.cause, ..self }
    }

    /// The places in [`Tells::known`] of this moment.
    fn places(&self, opponent: &Fighter) -> (usize, [Option<Cue>; 2], usize) {
        let (cue, x) = self.seen[usize::from(self.oldest)];
        let step = ((opponent.x - i32::from(x)).abs() / STEP) as usize;
        ((opponent.meter >= opponent.tuning().ex_cost).into(), [self.cause, Some(cue)], step.min(STEPS - 1))
    }
}

impl Tells {
    /// What was on screen before a round or a jump in time is no cue for what follows.
    pub fn start_from(&mut self, own: &Fighter) {
        self.glimpses = Glimpses { seen: [(Cue::Standing, own.x as i16); _], ..Glimpses::default() };
    }

    /// Takes two ticks in a row, as the computer on `side` has seen them.
    pub fn note(&mut self, before: &Fight, after: &Fight, side: Side) {
        let (opponent, glimpses) = (&before.fighters[side.other()], self.glimpses);
        self.glimpses.note(before, side);
        let glimpses = glimpses.with_cause_of(&self.glimpses);
        if before.stop > 0 || !is_ready(opponent) {
            return;
        }
        let action = begun(opponent, &after.fighters[side.other()]);
        if let Some((expected, action)) = self.expect(&glimpses, opponent).zip(action) {
            self.accuracy += (100 * i32::from(is_same_press(expected, action, opponent)) - self.accuracy) / 5;
        } else if action.is_some() {
            self.accuracy -= self.accuracy / 8;
        }
        let (meter, [cause, cue], step) = glimpses.places(opponent);
        // An action that comes straight after a block is put down to the block, and not to what was on screen.
        for cue in [cause, cue.filter(|_| cause.is_none() || action.is_none())].into_iter().flatten() {
            let tell = &mut self.known[meter][cue as usize][step];
            *tell = match action {
                Some(_) => Tell { action, belief: (tell.belief.max(0) + 2).min(4) },
                None if tell.belief > 1 => Tell { belief: tell.belief - 1, ..*tell },
                None => Tell { belief: (tell.belief.min(0) - 1).max(-4), ..*tell },
            };
        }
    }

    pub fn can_be_trusted(&self) -> bool {
        self.accuracy >= TRUSTED
    }

    /// What an opponent who is free to act will now do, if it has a tell for this moment.
    pub fn expect(&self, glimpses: &Glimpses, opponent: &Fighter) -> Option<Action> {
        let (meter, cues, step) = glimpses.places(opponent);
        let nearest = |cue: Cue| {
            let at = |meter: usize, offset| self.known[meter][cue as usize].get(step.checked_add_signed(offset)?);
            let tells = NEAR_STEPS.into_iter().flat_map(|offset| [at(meter, offset), at(1 - meter, offset)]);
            let can_do = |action| options::can_do(opponent, action);
            tells.flatten().find(|tell| tell.belief != 0 && tell.action.is_none_or(can_do))
        };
        cues.into_iter().flatten().filter_map(nearest).find(|tell| tell.belief > 0)?.action
    }
}
