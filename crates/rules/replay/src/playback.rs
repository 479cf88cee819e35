//! Plays a replay, and seeks in it.

use alloc::vec::Vec;

use sim::{EventKind, Events, Input, Side, State};

use crate::round::End;
use crate::{Error, Player, Recorder, Replay};

/// A seek runs fewer ticks than this, and four hours take 3,600 keyframes.
const KEYFRAME_TICKS: u32 = 240;

/// A hit, for a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The first position at which it has landed.
    pub position: u32,
    pub attacker: Side,
}

/// A position counts the ticks played, from 0 to [`Replay::ticks`].
pub struct Playback {
    replay: Replay,
    keyframes: Vec<State>,
    marks: Vec<Mark>,
    state: State,
    position: u32,
}

impl Playback {
    /// Plays the round through once, checks that it ends as recorded, and returns to its start.
    pub fn open(replay: Replay) -> Result<Self, Error> {
        let mut playback = Self { state: replay.start, replay, keyframes: Vec::new(), marks: Vec::new(), position: 0 };
        let mut events = Events::default();
        loop {
            if playback.position.is_multiple_of(KEYFRAME_TICKS) {
                playback.keyframes.push(playback.state);
            }
            if !playback.state.is_recorded() || !playback.step(&mut events) {
                break;
            }
            for attacker in Side::BOTH {
                if events.kinds().any(|kind| matches!(kind, EventKind::Hit(hit) if hit.attacker == attacker)) {
                    playback.marks.push(Mark { position: playback.position, attacker });
                }
            }
        }
        if !playback.is_at_end() || End::at(&playback.state) != playback.replay.end {
            return Err(Error::Diverged);
        }
        playback.seek(0);
        Ok(playback)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn position(&self) -> u32 {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.replay.ticks()
    }

    /// Every hit, in order.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The inputs of the tick that led to this position.
    pub fn inputs(&self) -> [Input; 2] {
        self.position.checked_sub(1).map(|tick| self.replay.inputs.at(tick)).unwrap_or_default()
    }

    /// Plays one tick and leaves its events in `events`. At the end it leaves none, and gives `false`.
    pub fn step(&mut self, events: &mut Events) -> bool {
        if self.is_at_end() {
            events.begin(self.state.arena.tick);
            return false;
        }
        self.position += 1;
        self.state.step(self.inputs(), events);
        true
    }

    /// Goes to a position, or to the end if that comes first. The events on the way are dropped.
    pub fn seek(&mut self, position: u32) {
        let position = position.min(self.replay.ticks());
        let keyframe = position / KEYFRAME_TICKS;
        (self.state, self.position) = (self.keyframes[keyframe as usize], keyframe * KEYFRAME_TICKS);
        let mut events = Events::default();
        while self.position < position {
            self.step(&mut events);
        }
    }

    /// "Take over from here": the state to play on from, and a recorder that already holds the round up to it.
    pub fn take_over(&self, players: [Player; 2]) -> (State, Recorder) {
        let (inputs, end) = (self.replay.inputs.prefix(self.position), End::at(&self.state));
        (self.state, Recorder::continuing(Replay { players, start: self.replay.start, inputs, end, online: None }))
    }
}
