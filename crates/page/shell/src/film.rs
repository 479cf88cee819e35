//! Plays a stretch of a replay on a stage of its own, a frame at a time, for a video clip.

use feedback::{Cue, Feedback, Music};
use glam::Vec2;
use render::Frame;
use replay::Playback;
use sim::{Events, Phase, Side, State, TICKS_PER_SECOND};
use stage::{Stage, Viewport};

use crate::clock::TICK;

/// The ticks before the first frame that are played unseen, so that the camera has settled and sparks are in the air.
const RUN_UP: u32 = 30;

pub struct Film {
    playback: Playback,
    state: State,
    pub(crate) stage: Stage,
    /// Each sound so far, with its time in the clip.
    pub sounds: Vec<(f32, Cue)>,
    seconds: f32,
}

impl Film {
    /// It starts at the position `from`, and has the settings of `feedback`.
    pub(crate) fn new(mut playback: Playback, from: u32, feedback: &Feedback) -> Self {
        playback.seek(from.saturating_sub(RUN_UP));
        let mut stage = Stage::new(playback.state(), feedback.toggles);
        (stage.feedback.reduced_motion, stage.feedback.toggles.sound, stage.follows) =
            (feedback.reduced_motion, true, true);
        let mut film = Self { state: *playback.state(), playback, stage, sounds: Vec::new(), seconds: 0.0 };
        film.advance(from.min(RUN_UP));
        (film.sounds, film.seconds) = (Vec::new(), 0.0);
        film
    }

    /// Past the replay's end, the last blow plays out.
    pub fn advance(&mut self, ticks: u32) {
        let mut events = Events::default();
        for _ in 0..ticks {
            if self.playback.step(&mut events) {
                self.state = *self.playback.state();
            } else if self.state.arena.phase != Phase::Playing {
                self.state.step(Default::default(), &mut events);
            }
            self.stage.observe(&self.state, events.as_slice());
            self.stage.advance(TICK, TICK, 1.0);
            self.sounds.extend(self.stage.feedback.take_cues().map(|cue| (self.seconds, cue)));
            self.stage.feedback.take_rumbles().for_each(drop);
            self.seconds += TICK;
        }
    }

    pub(crate) fn compose(&mut self, size: Vec2, frame: &mut Frame) {
        self.stage.compose(Viewport::whole(size), frame);
    }

    pub fn music(&self) -> Music {
        self.stage.music(Phase::Playing)
    }

    /// Each side's name, and the share of its health that is left.
    pub fn fighters(&self) -> [(&'static str, f32); 2] {
        let share = |side: Side| self.state.arena.bodies[side].health.to_f32() / self.state.full_health(side).to_f32();
        Side::BOTH.map(|side| (self.state.rules.name_of(side), share(side)))
    }

    /// The position of the replay's last hit, or else of its end.
    pub fn last_hit(playback: &Playback) -> u32 {
        let end = playback.replay().ticks();
        playback.marks().last().map(|mark| mark.position).filter(|&at| end - at < 4 * TICKS_PER_SECOND).unwrap_or(end)
    }
}
