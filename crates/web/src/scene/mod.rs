//! What is on stage: the rules' state made smooth, with the actors and the effects that its events set off.

mod effects;
mod moment;
mod stagecraft;

use feedback::{Feedback, Seat, Toggles};
use glam::Vec3;
pub use moment::Moment;
use render::Frame;
use sim::{Event, EventKind, Side, State};
pub use stagecraft::{BODY_MARK, Platform, framing, reach_mark};

use crate::figure::actor::Actor;
use crate::figure::costume::Costume;
use crate::games::{GameView, view_of};
use crate::hud::Hud;
use crate::picture::Picture;

/// A fighter that has gone further in one tick was put there, and does not glide.
const LONGEST_STRIDE: f32 = 1.5;

pub struct Presenter {
    pub feedback: Feedback,
    /// Training's hit boxes.
    pub shows_ranges: bool,
    pub view: Box<dyn GameView>,
    /// Imported characters, in place of the game's own.
    pub costumes: [Option<Costume>; 2],
    actors: [Actor; 2],
    timeline: moment::Timeline,
}

impl Presenter {
    pub fn new(state: &State, toggles: Toggles) -> Self {
        Self {
            feedback: Feedback::new(toggles, [Seat::Computer; 2]),
            shows_ranges: false,
            view: view_of(state.game()),
            costumes: Default::default(),
            actors: Default::default(),
            timeline: moment::Timeline::at(state),
        }
    }

    /// Starts afresh, on a game that may be another.
    pub fn open(&mut self, state: &State, seats: [Seat; 2]) {
        (self.feedback.seats, self.shows_ranges) = (seats, false);
        self.cut_to(state);
    }

    /// Jumps in time, leaving nothing of what was showing.
    pub fn cut_to(&mut self, state: &State) {
        self.view = view_of(state.game());
        self.jump_to(state, &[Event { tick: state.arena.tick, kind: EventKind::Reset }]);
    }

    /// Takes in the state that a tick ended in, and its events.
    pub fn observe(&mut self, state: &State, events: &[Event]) {
        for side in Side::BOTH {
            let [from, to] = [&self.timeline.state, state].map(|state| moment::feet_in(state, side));
            self.timeline.feet_before[side] = if from.distance(to) < LONGEST_STRIDE { from } else { to };
        }
        self.timeline.state = *state;
        self.feedback.observe(events, state);
        self.direct(events);
    }

    /// Takes in a state that no tick led to.
    pub fn jump_to(&mut self, state: &State, events: &[Event]) {
        self.timeline.state = *state;
        self.timeline.feet_before = Side::BOTH.map(|side| moment::feet_in(state, side));
        self.feedback.react(events, state);
        self.direct(events);
        self.advance(0.0, 0.0, 1.0);
    }

    /// Lets time pass. The picture is then `into_tick` of the way from the last state but one to the last.
    pub fn advance(&mut self, real_seconds: f32, game_seconds: f32, into_tick: f32) {
        self.feedback.advance(real_seconds);
        let timeline = &mut self.timeline;
        let acted = if self.feedback.holds_pose() { 0.0 } else { game_seconds * timeline.speed() };
        timeline.into_tick = into_tick;
        timeline.over_for =
            if timeline.state.arena.phase.outcome().is_some() { timeline.over_for + acted } else { 0.0 };
        let moment = Moment::new(timeline, &self.feedback, 1.0);
        for side in Side::BOTH {
            self.actors[side].advance(acted, self.view.direct(&moment, side));
            self.costumes[side].iter_mut().for_each(|costume| costume.advance(&self.actors[side], acted));
        }
        self.view.advance(&moment, game_seconds);
    }

    pub fn compose(&self, aspect: f32, frame: &mut Frame) {
        let mut moment = Moment::new(&self.timeline, &self.feedback, aspect);
        moment.costumes = self.costumes.each_ref().map(Option::as_ref);
        frame.clear();
        frame.time = self.feedback.looped_time();
        self.view.draw(&moment, &self.actors, frame);
        effects::draw(&moment, frame);
        if self.shows_ranges {
            self.view.draw_ranges(&moment, frame);
        }

        let (shake, [right, up, _]) = (self.feedback.camera_shake(), frame.camera.axes());
        let moved: Vec3 = right * shake.world.x + up * shake.world.y;
        frame.camera.eye += moved;
        frame.camera.target += moved;
        frame.camera.shift += shake.view;
    }

    pub fn show_hud(&self, in_game: bool, picture: &Picture, hud: &mut Hud) {
        let moment = Moment::new(&self.timeline, &self.feedback, picture.aspect());
        if in_game {
            hud.overlay(&moment, &picture.frame.camera, picture.size);
            if moment.state.arena.phase.outcome().is_none() {
                hud.announce("");
            }
            self.view.show_hud(&moment, hud);
        }
    }

    fn direct(&mut self, events: &[Event]) {
        for event in events {
            match event.kind {
                EventKind::Reset | EventKind::Started { .. } => {
                    (self.actors, self.timeline.winding_up) = Default::default();
                }
                EventKind::WindUp(side, _) => self.timeline.winding_up[side] = true,
                EventKind::WindUpCancelled(side) | EventKind::Attacked(side, _) => {
                    self.timeline.winding_up[side] = false
                }
                _ => {}
            }
            self.view.react(event.kind, &mut self.actors);
        }
    }
}
