//! A mode with its game. Every tick of every mode is stepped, recorded and shown in [`Session::tick`].

use bots::Level;
use modes::{Context, Kind, Mode, Opening, Request, Shown, Step};
use replay::{Player, Recorder, Replay};
use sim::{Best, Confirmed, EventKind, Events, Input, Side, State, TICKS_PER_SECOND};
use stage::Stage;

use crate::stored::{Replays, StoredRun};

/// A round that is left sooner, with nobody hurt and nothing scored, is not worth a place in the list of replays.
const SHORTEST_UNFINISHED: u32 = 10 * TICKS_PER_SECOND;

const LONGEST_SET: usize = 5;

pub struct Session {
    pub mode: Box<dyn Mode>,
    pub state: State,
    /// The replay of the round that has just ended, if it could be recorded.
    pub last_round: Option<Replay>,
    /// The last few that have ended since the mode was opened, the newest last.
    pub set: Vec<Replay>,
    /// A script has changed this round, or it goes on from a replay. It sets no best score.
    pub(crate) is_patched: bool,
    /// The name under which the round under way has already been stored as unfinished.
    pub stored_as: Option<String>,
    /// In the arcade.
    pub run: Option<StoredRun>,
    pub recorder: Recorder,
    /// The state after the last recorded tick. Online, what is shown runs ahead of it.
    confirmed: State,
    events: Events,
}

/// The parts of a mode's [`Context`] that come from outside the session.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub level: Level,
    pub best: u32,
    pub has_replay: bool,
    pub has_manual_clock: bool,
}

/// What a tick leaves for the shell to do.
#[derive(Default)]
pub struct TickResult {
    pub requests: Vec<Request>,
    /// The rounds that ended in it, each with the name under which its beginning is stored, if it is.
    pub replays: Vec<(Option<String>, Replay)>,
}

impl Surroundings {
    fn with<'a>(self, state: &'a State, is_patched: bool, recorder: &'a Recorder) -> Context<'a> {
        let Self { level, best, has_replay, has_manual_clock } = self;
        Context { state, is_patched, recorder, has_replay, level, best, has_manual_clock }
    }
}

impl Session {
    pub fn new(Opening { mode, state, recorder }: Opening) -> Self {
        let is_patched = recorder.is_some();
        let recorder = recorder.unwrap_or_else(|| Recorder::new([Player::Person; 2]));
        Self {
            mode,
            state,
            last_round: None,
            set: Vec::new(),
            is_patched,
            stored_as: None,
            run: None,
            recorder,
            confirmed: state,
            events: Events::default(),
        }
    }

    /// Keeps the mode and its last replay, and forgets the round under way.
    pub fn restart(&mut self, state: State) {
        (self.state, self.stored_as) = (state, None);
        self.recorder = Recorder::new(self.recorder.players);
    }

    pub fn kind(&self) -> Kind {
        self.mode.kind()
    }

    /// The mode, with what it may know.
    pub fn mode_in(&mut self, surroundings: Surroundings) -> (&mut dyn Mode, Context<'_>) {
        (&mut *self.mode, surroundings.with(&self.state, self.is_patched, &self.recorder))
    }

    pub fn tick(&mut self, inputs: [Input; 2], surroundings: Surroundings, stage: &mut Stage) -> TickResult {
        let (before, is_home, mut result) = (self.state, self.kind() == Kind::HOME, TickResult::default());
        (self.recorder.players, stage.feedback.seats) = (self.mode.players(&before), self.mode.seats(&before));

        let played;
        let step = self.mode.tick(&surroundings.with(&before, self.is_patched, &self.recorder), inputs);
        let is_played_here = matches!(step, Step::Play(..));
        let shown = match step {
            Step::Wait => return result,
            Step::Show(shown) => shown,
            Step::Play(before, inputs) => {
                let mut after = before;
                after.step(inputs, &mut self.events);
                played = [Confirmed { before, inputs, after }];
                Shown { state: &played[0].after, events: self.events.as_slice(), confirmed: &played, is_cut: false }
            }
        };

        for tick in shown.confirmed.iter().filter(|_| !is_home) {
            self.confirmed = tick.after;
            let finished = self.recorder.record(&tick.before, tick.inputs, &tick.after).and_then(Result::ok);
            if tick.before.arena.phase != tick.after.arena.phase {
                let stored_as = self.stored_as.take();
                result.replays.extend(finished.map(|replay| (stored_as, replay)));
                self.last_round = None;
            }
        }

        self.state = *shown.state;
        if shown.is_cut {
            stage.cut_to(shown.state);
        }
        stage.observe(shown.state, shown.events);

        for (name, replay) in &mut result.replays {
            *name = self.mark_online(replay).or(name.take());
            self.last_round = Some(replay.clone());
            if self.set.len() == LONGEST_SET {
                self.set.remove(0);
            }
            self.set.push(replay.clone());
        }
        if is_played_here {
            self.is_patched &= !self.events.kinds().any(|kind| matches!(kind, EventKind::Started { .. }));
            result.requests = self
                .mode
                .after_play(&surroundings.with(&self.state, self.is_patched, &self.recorder), self.events.as_slice());
            if self.events.kinds().any(|kind| matches!(kind, EventKind::Over(_))) {
                result.requests.extend(self.score().map(Request::OfferBest));
            }
        } else {
            result.requests = self.mode.after_show();
        }
        result
    }

    /// Takes a state from a script.
    pub fn patch(&mut self, state: State) {
        (self.state, self.is_patched, self.last_round) = (state, true, None);
    }

    /// The player's own score in this round, for a game whose best is a score.
    pub fn score(&self) -> Option<u32> {
        let counts = !self.is_patched && self.kind().menu.is_none();
        (counts && matches!(self.state.game().description().best, Best::Score(_)))
            .then_some(self.state.arena.score[Side::P1])
    }

    /// The round under way as it stands, if enough has happened in it.
    pub fn unfinished_round(&mut self) -> Option<Replay> {
        let now = if self.kind().is_live { &self.confirmed } else { &self.state };
        let mut replay = self.recorder.so_far(now).ok()?;
        self.stored_as = self.mark_online(&mut replay).or(self.stored_as.take());
        let standing = |state: &State| (state.arena.bodies.map(|body| body.health), state.arena.score);
        (replay.ticks() >= SHORTEST_UNFINISHED || standing(replay.start()) != standing(now)).then_some(replay)
    }

    /// Says who played an online round. Its name in storage is the same after a reload, so the whole replaces the part.
    fn mark_online(&self, replay: &mut Replay) -> Option<String> {
        let (key, online) = self.mode.online()?;
        replay.online = Some(online);
        Some(Replays::name(0.0, key ^ replay.start().hash()))
    }
}
