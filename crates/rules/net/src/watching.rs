//! Watching. GGRS must know its spectators from the start, so P1 sends a newcomer the state and then every confirmed
//! tick's inputs. The server keeps nothing, and joining costs the same however long the match has run.

use std::collections::VecDeque;
use std::mem;

use sim::{EventKind, Events, Input, Outcome, State};

use crate::feed::Feed;
use crate::guests::{self, Guests};
use crate::{Millis, wire};

const FEED_EVERY: Millis = 100;
/// Keeps a feed within the size of a message.
const MOST_TICKS_IN_A_FEED: usize = 120;
/// Ticks held back, so that feeds arriving in lumps play evenly.
const CUSHION: usize = 12;
/// A watcher further behind than this, as in a hidden tab, skips ahead.
const MOST_BEHIND: usize = 60;

/// P1's end.
#[derive(Default)]
pub struct Broadcast {
    /// The rounds that each side has won, which not every game's state holds.
    pub wins: [u32; 2],
    inputs: Vec<[Input; 2]>,
    state_wanted: bool,
    sent_at: Millis,
}

impl Broadcast {
    pub fn include_state(&mut self) {
        self.state_wanted = true;
    }

    pub fn push(&mut self, confirmed: [Input; 2]) {
        if self.inputs.len() == MOST_TICKS_IN_A_FEED {
            self.inputs.clear();
            self.state_wanted = true;
        }
        self.inputs.push(confirmed);
    }

    /// The next feed, if one is due. `confirmed` is the state after the last inputs pushed.
    pub fn poll(&mut self, confirmed: &State, now: Millis) -> Option<Vec<u8>> {
        if now < self.sent_at + FEED_EVERY || (self.inputs.is_empty() && !self.state_wanted) {
            return None;
        }
        self.sent_at = now;
        let mut state = mem::take(&mut self.state_wanted).then_some(*confirmed);
        Some(wire::encode(&Feed {
            inputs: mem::take(&mut self.inputs),
            tick: confirmed.arena.tick,
            guest_cards: state.as_mut().map(guests::take_out).unwrap_or_default(),
            state,
            wins: self.wins,
        }))
    }
}

/// A watcher's end.
#[derive(Default)]
pub struct Watch {
    pub guests: Guests,
    state: Option<State>,
    waiting: VecDeque<[Input; 2]>,
    wins: [u32; 2],
}

impl Watch {
    /// `None` until the first state arrives.
    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        let Some(Feed { inputs, tick, state, guest_cards, wins }) = wire::decode(bytes) else { return };
        let ticks = (self.waiting.len() + inputs.len()) as u32;
        if self.state.is_some_and(|state| state.arena.tick.wrapping_add(ticks) == tick) {
            self.waiting.extend(inputs);
        } else if let Some(mut state) = state {
            guests::put_back(&mut state, guest_cards, self.guests);
            *self = Self { guests: self.guests, state: Some(state), waiting: VecDeque::new(), wins };
        }
        if self.waiting.len() > MOST_BEHIND {
            let mut unseen = Events::default();
            while self.waiting.len() > CUSHION {
                self.advance(&mut unseen);
            }
        }
    }

    /// Plays one tick if one has arrived, and returns its inputs.
    pub fn advance(&mut self, events: &mut Events) -> Option<[Input; 2]> {
        let inputs = self.waiting.pop_front()?;
        self.state.as_mut()?.step(inputs, events);
        for kind in events.kinds() {
            if let EventKind::Over(Outcome::Winner(side)) = kind {
                self.wins[side] = self.wins[side].saturating_add(1);
            }
        }
        Some(inputs)
    }

    /// The pace that keeps the cushion at its size.
    pub fn speed(&self) -> f32 {
        1.0 + (self.waiting.len() as f32 - CUSHION as f32) * 0.01
    }
}
