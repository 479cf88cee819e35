//! What is on stage: the rules' state made smooth, with the actors and the effects that its events set off.

use crate::hud::Hud;
use feedback::{Feedback, Music, Seat, Toggles};
use glam::Vec2;
use render::{Camera, Frame};
use sim::{Event, EventKind, Phase, Side, State};

use crate::figure::actor::Actor;
use crate::figure::imported::ImportedFigure;
use crate::games::{Caption, GameView, view_of};
use crate::overlay;
use crate::scene::{Framing, Interpolation, Moment, effects, feet_in};
use crate::viewport::Viewport;

/// A fighter that has gone further in one tick was put there, and does not glide.
const LONGEST_STRIDE: f32 = 1.5;
/// Seconds in which the picture makes room for a result. `hud.css` holds the result back for as long.
const MAKES_ROOM_IN: f32 = 0.5;
const TWIST_TICKS: u32 = 36;

pub struct Stage {
    pub feedback: Feedback,
    /// Training's hit boxes.
    pub shows_ranges: bool,
    /// The camera follows the fighters, in a game where it would otherwise stand still.
    pub follows: bool,
    /// It lasts from one scene to the next, so whoever sets it must take it away.
    pub framing: Option<Framing>,
    view: Box<dyn GameView>,
    /// Imported characters, in place of the game's own.
    pub imported: [Option<Box<dyn ImportedFigure>>; 2],
    /// `None` until they have been placed in this round.
    actors: Option<[Actor; 2]>,
    /// A blow has landed that the actors do not show yet.
    was_struck: bool,
    interpolation: Interpolation,
    /// The viewport as it was before the round ended.
    in_play: Option<Viewport>,
    /// How much of the move from there is still to come.
    making_room: f32,
}

impl Stage {
    pub fn new(state: &State, toggles: Toggles) -> Self {
        Self {
            feedback: Feedback::new(toggles, [Seat::Computer; 2]),
            shows_ranges: false,
            follows: false,
            framing: None,
            view: view_of(state.game()),
            imported: Default::default(),
            actors: None,
            was_struck: false,
            interpolation: Interpolation::at(state),
            in_play: None,
            making_room: 0.0,
        }
    }

    /// Jumps in time, leaving nothing of what was showing.
    pub fn cut_to(&mut self, state: &State) {
        self.view = view_of(state.game());
        self.in_play = None;
        self.jump_to(state, &[Event { tick: state.arena.tick, kind: EventKind::Reset }]);
    }

    /// Takes in the state that a tick ended in, and its events.
    pub fn observe(&mut self, state: &State, events: &[Event]) {
        for side in Side::BOTH {
            let [from, to] = [&self.interpolation.state, state].map(|state| feet_in(state, side));
            self.interpolation.feet_before[side] = if from.distance(to) < LONGEST_STRIDE { from } else { to };
        }
        self.interpolation.state = *state;
        self.feedback.observe(events, state);
        self.note(events);
    }

    /// Takes in a state that no tick led to.
    pub fn jump_to(&mut self, state: &State, events: &[Event]) {
        self.interpolation.state = *state;
        self.interpolation.feet_before = Side::BOTH.map(|side| feet_in(state, side));
        self.feedback.react(events, state);
        self.note(events);
        self.advance(0.0, 0.0, 1.0);
    }

    /// Lets time pass. The picture is then `into_tick` of the way from the last state but one to the last.
    pub fn advance(&mut self, real_seconds: f32, game_seconds: f32, into_tick: f32) {
        self.feedback.advance(real_seconds);
        let interpolation = &mut self.interpolation;
        let holds_pose = self.feedback.holds_pose();
        let acted = if holds_pose { 0.0 } else { game_seconds * interpolation.state.rules.speed().to_f32() };
        interpolation.since_tick += acted;
        interpolation.into_tick = into_tick;
        interpolation.over_for =
            if interpolation.state.arena.phase.outcome().is_some() { interpolation.over_for + acted } else { 0.0 };
        self.making_room = match interpolation.state.arena.phase.outcome() {
            Some(_) => (self.making_room - real_seconds / MAKES_ROOM_IN).max(0.0),
            None => 1.0,
        };
        let moment = Moment::new(interpolation, &self.feedback, 1.0);
        if std::mem::take(&mut self.was_struck) || !holds_pose || self.actors.is_none() {
            let wanted = Side::BOTH.map(|side| self.view.actor(&moment, side));
            let actors = self.actors.get_or_insert(wanted);
            Side::BOTH.into_iter().for_each(|side| actors[side].follow(&wanted[side], acted));
        }
        self.view.advance(&moment, game_seconds);
    }

    /// The share of the usual speed at which a local game is shown.
    pub fn pace(&self) -> f32 {
        if self.feedback.reduced_motion { 1.0 } else { self.view.pace(&self.interpolation.state) }
    }

    pub fn music(&self, phase: Phase) -> Music {
        if phase == Phase::Playing { self.view.music(&self.interpolation.state) } else { Music::of(phase) }
    }

    /// What the fighters are shown doing.
    pub fn actors(&self) -> [Actor; 2] {
        let moment = Moment::new(&self.interpolation, &self.feedback, 1.0);
        self.actors.unwrap_or_else(|| Side::BOTH.map(|side| self.view.actor(&moment, side)))
    }

    /// Fills `frame`, with the fighters in the viewport's free part.
    pub fn compose(&mut self, viewport: Viewport, frame: &mut Frame) {
        if self.interpolation.state.arena.phase.outcome().is_none() {
            self.in_play = Some(viewport);
        }
        let viewport = viewport.back_toward(self.in_play.unwrap_or(viewport), self.making_room * self.making_room);
        let mut moment = Moment::new(&self.interpolation, &self.feedback, viewport.aspect());
        (moment.viewport, moment.follows, moment.framing) = (viewport, self.follows, self.framing.as_ref());
        let actors = self.actors();
        for (figure, actor) in self.imported.iter_mut().zip(&actors) {
            figure.iter_mut().for_each(|figure| figure.pose(actor, self.view.fit()));
        }
        moment.imported = self.imported.each_ref().map(Option::as_deref);
        frame.clear();
        frame.time = self.feedback.looped_time();
        self.view.draw(&moment, &actors, frame);
        effects::draw(&moment, frame);
        if self.shows_ranges {
            self.view.draw_ranges(&moment, frame);
        }
        frame.camera = moment.as_shown(frame.camera);
    }

    /// `size` is the view's, in CSS pixels.
    pub fn show_hud(&self, caption: &Caption, camera: &Camera, size: Vec2, hud: &mut Hud) {
        let moment = Moment::new(&self.interpolation, &self.feedback, size.x / size.y);
        overlay::show(&moment, camera, size, hud);
        if moment.state.arena.phase.outcome().is_none() {
            hud.announce("");
        }
        self.view.show_hud(&moment, caption, hud);
    }

    /// Notes a new state's events.
    fn note(&mut self, events: &[Event]) {
        let seen = &mut self.interpolation;
        let tick = seen.state.arena.tick;
        seen.since_tick = 0.0;
        for event in events {
            match event.kind {
                EventKind::Reset | EventKind::Started { .. } => {
                    (self.actors, seen.dodged_at, seen.hurt_at) = (None, None, None)
                }
                EventKind::Hit(hit) => {
                    self.was_struck = true;
                    seen.hurt_at = if hit.attacker == Side::P2 { Some(tick) } else { seen.hurt_at };
                }
                // A twist is not cut short by the next.
                EventKind::Dodged if seen.dodged_at.is_none_or(|at| tick.wrapping_sub(at) > TWIST_TICKS) => {
                    seen.dodged_at = Some(tick);
                }
                _ => {}
            }
        }
    }
}
