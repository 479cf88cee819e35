//! The confirmed state, the guessed ticks after it, and how much of them the player may see.

use std::collections::VecDeque;

use sim::{Confirmed, Event, Events, Input, State};

use super::shown_events::ShownEvents;

/// What one call to [`crate::Match::advance`] brought.
#[derive(Default)]
pub struct Progress {
    /// To be shown and heard. None comes twice.
    pub events: Vec<Event>,
    pub confirmed: Vec<Confirmed>,
}

struct Guess {
    inputs: [Input; 2],
    after: State,
    events: Vec<Event>,
}

pub struct Timeline {
    confirmed: State,
    guesses: VecDeque<Guess>,
    /// How many of the guesses have been shown.
    shown: usize,
    shown_events: ShownEvents,
    scratch: Events,
}

impl Timeline {
    pub fn new(start: State) -> Self {
        Self {
            confirmed: start,
            guesses: VecDeque::new(),
            shown: 0,
            shown_events: ShownEvents::default(),
            scratch: Events::default(),
        }
    }

    pub fn confirmed(&self) -> &State {
        &self.confirmed
    }

    pub fn shown(&self) -> &State {
        self.after(self.shown)
    }

    pub fn newest(&self) -> &State {
        self.after(self.guesses.len())
    }

    pub fn step(&mut self, inputs: [Input; 2]) {
        let mut after = *self.newest();
        after.step(inputs, &mut self.scratch);
        self.guesses.push_back(Guess { inputs, after, events: self.scratch.as_slice().to_vec() });
    }

    pub fn roll_back_to(&mut self, tick: u32) {
        self.guesses.truncate(tick.saturating_sub(self.confirmed.arena.tick) as usize);
        self.shown = self.shown.min(self.guesses.len());
        self.shown_events.undo_after(tick);
    }

    /// Confirms the ticks up to `tick`, and shows the guesses after them short of any that begins or ends a round.
    pub fn settle(&mut self, tick: u32) -> Progress {
        let mut progress = Progress::default();
        let sure = (tick.saturating_sub(self.confirmed.arena.tick) as usize).min(self.guesses.len());
        let confirmed = self.after(sure);
        let visible = sure + self.guesses.range(sure..).take_while(|it| confirmed.allows_showing(&it.after)).count();
        for guess in self.guesses.range(self.shown.min(visible)..visible) {
            progress.events.extend(guess.events.iter().filter(|&&event| self.shown_events.is_new(event)));
        }
        for Guess { inputs, after, .. } in self.guesses.drain(..sure) {
            progress.confirmed.push(Confirmed { before: self.confirmed, inputs, after });
            self.confirmed = after;
        }
        self.shown = visible - sure;
        self.shown_events.forget_up_to(self.confirmed.arena.tick);
        progress
    }

    fn after(&self, guesses: usize) -> &State {
        guesses.checked_sub(1).map_or(&self.confirmed, |last| &self.guesses[last].after)
    }
}
