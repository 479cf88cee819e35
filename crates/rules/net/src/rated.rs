//! A rated match. Each player sends its inputs only to the referee, and hears the other's only from the referee.
//!
//! So there is one record of the match, and nobody can tell their opponent and the server different things.

use sim::main_event::{Revision, commands};
use sim::{Buttons, Game, GameRules, Input, Opponent, Phase, Side, State, TICKS_PER_SECOND};

use crate::wire::Inputs;
use crate::{MAX_ROLLBACK, Progress, Timeline};

pub const GAME: Game = Game::MainEvent;
/// The ticks for which the players may choose.
pub const SELECT_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// Keeps a message within its size.
pub const MOST_INPUTS_IN_A_MESSAGE: usize = 500;
/// A page that has been reloaded runs this many ticks at a time until it has caught up.
const CATCH_UP: usize = 600;

pub fn opening_state(seed: u64) -> State {
    State::against(Opponent::Player, GAME, seed)
}

/// What the rules are given for the players' `inputs`. The match starts by itself, and is played once.
pub fn ruled(state: &State, inputs: [Input; 2]) -> [Input; 2] {
    let press = |buttons| Input { held: buttons, repressed: buttons };
    let is_locked = Side::BOTH.map(|side| GameRules::is_locked_in(&*state.rules, side));
    match state.arena.phase {
        Phase::Select if is_locked == [true; 2] => [press(Buttons::START); 2],
        Phase::Select if state.arena.tick >= SELECT_TICKS => is_locked.map(|it| press(Buttons::ATTACK.when(!it))),
        Phase::Over(_) => [Input::default(); 2],
        // Without this button nobody can change the match's options.
        Phase::Select => inputs.map(|input| Input { held: input.held.without(commands::SPECIAL), ..input }),
        Phase::Ready | Phase::Playing => inputs,
    }
}

/// The last blow has landed, or time has run out. Nobody's inputs matter after that.
pub fn is_won(state: &State) -> bool {
    state.arena.score.iter().any(|&won| won >= Revision::CURRENT.tuning().rounds_to_win)
}

/// One player's end.
pub struct RatedMatch {
    side: Side,
    timeline: Timeline,
    logs: [Vec<Input>; 2],
    /// How many of its own inputs have gone to the referee over the present connection.
    sent: usize,
    has_news: bool,
    /// Pressed during a stall.
    missed: Buttons,
    /// Its own, smoothed, and the other player's.
    leads: (f32, i8),
}

impl RatedMatch {
    pub fn new(seed: u64, side: Side) -> Self {
        let (timeline, logs) = (Timeline::new(opening_state(seed)), Default::default());
        Self { side, timeline, logs, sent: 0, has_news: false, missed: Buttons::NONE, leads: (0.0, 0) }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// A new connection has opened. The referee goes on to say which inputs it has.
    pub fn reconnect(&mut self) {
        self.sent = 0;
    }

    pub fn receive(&mut self, side: Side, Inputs { first, inputs, lead }: Inputs) {
        let (log, first) = (&mut self.logs[side], first as usize);
        let Some(known) = log.len().checked_sub(first) else { return };
        log.extend(inputs.iter().skip(known));
        if side == self.side {
            self.sent = first + inputs.len();
        } else {
            (self.has_news, self.leads.1) = (true, lead);
        }
    }

    /// Whether it cannot go on until more of the other player's inputs arrive.
    pub fn is_stalled(&self) -> bool {
        self.tick() >= self.logs[self.side.other()].len() + MAX_ROLLBACK
    }

    /// Whether ticks that both players have played are still to be run, as after a reload.
    pub fn is_behind(&self) -> bool {
        self.agreed() > self.tick() + MAX_ROLLBACK
    }

    /// Rolls back if need be, and runs one tick. `input` takes effect `delay` ticks later.
    pub fn advance(&mut self, input: Input, delay: u8) -> Progress {
        let mut until = self.tick();
        if self.is_behind() {
            until = self.agreed().min(until + CATCH_UP);
        } else if self.is_stalled() {
            self.missed |= input.held;
        } else {
            until += 1;
            let (own, missed) = (&mut self.logs[self.side], std::mem::take(&mut self.missed));
            if own.len() < until + usize::from(delay) {
                own.push(Input { held: input.held | missed, ..input });
                own.resize(until + usize::from(delay), input.held.into());
            }
        }
        self.leads.0 += (until as f32 - self.logs[self.side.other()].len() as f32 - self.leads.0) / 16.0;
        self.run_to(until)
    }

    /// Runs every tick that both players' inputs are there for, and no guess. A match that is won plays on to its end.
    pub fn finish(&mut self) -> Progress {
        let (confirmed, next) = (self.timeline.confirmed(), self.agreed() + 1);
        if is_won(confirmed) && confirmed.arena.phase == Phase::Playing {
            self.logs.iter_mut().for_each(|log| log.resize(log.len().max(next), Input::default()));
        }
        self.has_news = true;
        self.run_to(self.agreed())
    }

    fn run_to(&mut self, until: usize) -> Progress {
        if std::mem::take(&mut self.has_news) {
            self.timeline.roll_back_to(self.timeline.confirmed().arena.tick);
        }
        for tick in self.tick()..until {
            // What was held stays held, but is not pressed again.
            let guess = |log: &Vec<Input>| log.last().map_or_else(Input::default, |last| last.held.into());
            let inputs = self.logs.each_ref().map(|log| log.get(tick).copied().unwrap_or_else(|| guess(log)));
            self.timeline.step(ruled(self.timeline.newest(), inputs));
        }
        self.timeline.settle(self.agreed() as u32)
    }

    /// The next message for the referee. Call it until it gives `None`.
    pub fn poll(&mut self) -> Option<Inputs> {
        let unsent = self.logs[self.side].get(self.sent..).filter(|unsent| !unsent.is_empty())?;
        let (first, inputs) = (self.sent as u32, unsent[..unsent.len().min(MOST_INPUTS_IN_A_MESSAGE)].to_vec());
        self.sent += inputs.len();
        Some(Inputs { first, inputs, lead: self.leads.0.round() as i8 })
    }

    /// The pace at which to run ticks, near 1, so that both players share the rolling back.
    pub fn speed(&self) -> f32 {
        crate::rollback::speed_when_ahead_by((self.leads.0 - f32::from(self.leads.1)) / 2.0)
    }

    fn tick(&self) -> usize {
        self.timeline.newest().arena.tick as usize
    }

    fn agreed(&self) -> usize {
        self.logs[0].len().min(self.logs[1].len())
    }
}
