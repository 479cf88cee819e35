//! What the computer knows of the fight: what was on screen a reaction time ago, and its own buttons since.

use sim::main_event::commands::{Hands, toward};
use sim::main_event::{Activity, Fight};
use sim::{Buttons, Events, Input, Intent, Side};

use super::habits::Habits;
use super::plan::{self, intent_of, is_about_to_strike};

/// More than the slowest reaction.
const KEPT: usize = 32;

#[derive(Clone, Default)]
pub struct Sight {
    /// By the tick of the round, without the opponent's hands.
    fights: [Option<Fight>; KEPT],
    /// What it pressed in answer to each of those.
    intents: [Intent; KEPT],
    held: Buttons,
    ticks: usize,
    seen_at: usize,
    /// `seen_at` has moved on in this tick.
    has_news: bool,
    /// Its last guess at the present.
    now: Option<Fight>,
    /// Making a list for each imagined tick would take longer than the tick.
    events: Events,
}

impl Sight {
    pub fn forget(&mut self) {
        (self.ticks, self.seen_at, self.now, self.held) = (0, 0, None, Buttons::NONE);
    }

    /// Takes in a tick, and gives a guess at the present.
    pub fn watch(&mut self, fight: &Fight, side: Side, reaction: u8, habits: &Habits) -> Fight {
        self.fights[self.ticks % KEPT].insert(*fight).fighters[side.other()].hands = Hands::default();
        let (before, seen_at) = (self.seen_at, self.ticks.saturating_sub(reaction.into()));
        let (mut expected, intents) = (*self.seen(), self.intents);
        (self.seen_at, self.has_news) = (seen_at, seen_at > before);
        let seen = *self.seen();
        let mut carry_on =
            |fight: &mut Fight, tick: usize| carry_on(fight, side, intents[tick % KEPT], habits, &mut self.events);
        if seen_at > before {
            carry_on(&mut expected, before);
            expected.fighters[side.other()].hands = Hands::default();
        }
        // If nothing unexpected has been seen, the last guess only needs one more tick.
        let (mut now, from) =
            self.now.filter(|_| expected == seen).map_or((seen, seen_at), |now| (now, self.ticks - 1));
        (from..self.ticks).for_each(|tick| carry_on(&mut now, tick));
        *self.now.insert(now)
    }

    /// The last two ticks that it has seen, if the second is new.
    pub fn news(&self) -> Option<(&Fight, &Fight)> {
        self.has_news.then(|| self.fights[(self.seen_at - 1) % KEPT].as_ref())?.map(|before| (before, self.seen()))
    }

    pub fn record(&mut self, input: Input) -> Input {
        self.intents[self.ticks % KEPT] = Intent::new(input, self.held);
        (self.held, self.ticks) = (input.held, self.ticks + 1);
        input
    }

    pub fn seen(&self) -> &Fight {
        self.fights[self.seen_at % KEPT].as_ref().expect("a tick has been watched")
    }

    /// Its own, from what it has seen up to the present.
    pub fn unseen_intents(&self) -> impl Iterator<Item = Intent> {
        (self.seen_at..self.ticks).map(|tick| self.intents[tick % KEPT])
    }
}

/// Plays a tick in which the opponent goes on as it was, blocks whatever it can, and cancels as it has before.
fn carry_on(fight: &mut Fight, side: Side, intent: Intent, habits: &Habits, events: &mut Events) {
    let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
    let held = match other.activity {
        _ if let Some(cancel) = habits.cancel_by(other).filter(|_| fight.stop == 0) => cancel,
        Activity::KnockedDown => habits.rising(other, own).0,
        _ if is_about_to_strike(own, other) => plan::guard(other, own, 0),
        Activity::Walk => toward(other.ahead()),
        Activity::WalkBack => toward(-other.ahead()),
        _ => Buttons::DOWN.when(other.is_crouching),
    };
    plan::step(fight, side, [intent, intent_of(held)], events);
}
