//! What the computer knows of the fight: what was on screen a reaction time ago, and its own buttons since.

use sim::main_event::commands::{Hands, toward};
use sim::main_event::{Activity, Fight};
use sim::{Buttons, Events, Input, Intent, Side};

use super::plan::{self, is_about_to_strike};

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
    /// Its last guess at the present.
    now: Option<Fight>,
}

impl Sight {
    pub fn forget(&mut self) {
        (self.ticks, self.seen_at, self.now, self.held) = (0, 0, None, Buttons::NONE);
    }

    /// Takes in a tick. It gives what was seen before this tick's sight, if that is new, and a guess at the present.
    pub fn watch(&mut self, fight: &Fight, side: Side, reaction: u8) -> (Option<Fight>, Fight) {
        self.fights[self.ticks % KEPT] = Some(without_hands(*fight, side.other()));
        let seen_at = self.ticks.saturating_sub(reaction.into());
        let before = (seen_at > self.seen_at).then(|| *self.seen());
        let expected = before
            .map(|before| without_hands(carried_on(before, side, self.intents[self.seen_at % KEPT]), side.other()));
        self.seen_at = seen_at;
        let now = match self.now {
            // Nothing unexpected has been seen, so the last guess only needs one more tick.
            Some(now) if expected.is_none_or(|it| it == *self.seen()) => {
                carried_on(now, side, self.intents[(self.ticks - 1) % KEPT])
            }
            _ => self.unseen_intents().fold(*self.seen(), |fight, intent| carried_on(fight, side, intent)),
        };
        self.now = Some(now);
        (before, now)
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

fn without_hands(mut fight: Fight, side: Side) -> Fight {
    fight.fighters[side].hands = Hands::default();
    fight
}

/// A tick later, if the opponent goes on as it was, and blocks whatever it can.
fn carried_on(mut fight: Fight, side: Side, intent: Intent) -> Fight {
    let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
    let held = match other.activity {
        _ if is_about_to_strike(own, other) => plan::guard(other, own, 0),
        Activity::Walk => toward(other.ahead()),
        Activity::WalkBack => toward(-other.ahead()),
        _ => Buttons::DOWN.when(other.is_crouching),
    };
    plan::step(&mut fight, side, [intent, Intent { held, ..Intent::default() }], &mut Events::default());
    fight
}
