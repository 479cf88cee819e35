//! The loop: read the network, run the ticks that are due, write to the network, and show the result.

use feedback::{Music, Seat};
use glam::Vec2;
use modes::Status;
use render::{Frame, Quality};
use sim::{Game, Phase, Side};
use stage::hud::EVERY;
use stage::{Caption, Viewport};

use super::Shell;
use super::main_event::MAIN_EVENT;
use crate::clock::TICK;
use crate::effect::Effect;
use crate::screens;

/// More sounds than this in one frame come from catching up, and would be heard as one bang.
const MOST_CUES: usize = 8;

impl Shell {
    /// Moves on to a display frame's time, in seconds. If the picture moves, it gives the time since the last frame.
    pub fn advance_to(&mut self, now: f64) -> Option<f32> {
        self.receive();
        let moved = if self.clock.manual { None } else { self.pass_time(now) };
        self.session.mode.send();
        moved
    }

    /// Reads and writes the network between frames. A hidden tab has no frames at all.
    pub fn exchange(&mut self) {
        self.receive();
        self.session.mode.send();
    }

    fn receive(&mut self) {
        if self.waits_for_game() {
            return;
        }
        let surroundings = self.surroundings();
        let (mode, context) = self.session.mode_in(surroundings);
        let requests = mode.receive(&context);
        self.grant(requests);
    }

    fn pass_time(&mut self, now: f64) -> Option<f32> {
        let (real, is_live, tempo) = (self.clock.reach(now), self.session.kind().is_live, self.session.mode.tempo());
        let is_running = is_live || !(self.menus.any_open() || tempo.is_frozen);
        if is_running {
            let game = real
                * f64::from(tempo.speed)
                * if is_live { 1.0 } else { self.settings.speed() * f64::from(self.stage.pace()) };
            for _ in 0..self.clock.ticks_in(game) {
                self.tick();
            }
            self.stage.advance(real as f32, game as f32, self.clock.into_tick as f32);
            // Online, the pace belongs to the two players together.
            if !is_live {
                self.clock.follow_display(game);
            }
        }
        if self.shows_preview() {
            self.preview.advance(real as f32);
        }
        (is_running || self.shows_preview()).then_some(real as f32)
    }

    /// Runs a tick whatever the time, as a script or the step button does.
    pub(super) fn tick_at_once(&mut self) {
        if self.clock.manual {
            self.clock.now += f64::from(TICK);
        }
        self.tick();
        self.stage.advance(TICK, TICK, 1.0);
    }

    fn tick(&mut self) {
        if self.waits_for_game()
            || self.waits_for_computer()
            || MAIN_EVENT.get().is_ok_and(|it| it.waits_for_look(self))
        {
            return;
        }
        if self.phase() == Phase::Playing && self.session.kind().menu.is_none() {
            self.clock.last_fought = self.clock.now;
        }
        self.route_devices();
        let mut inputs = self.controls.take_inputs(&self.session.state, self.clock.now);
        if self.game() == Some(Game::MainEvent) {
            MAIN_EVENT.required().adjust_inputs(self, &mut inputs);
        }
        let result = self.session.tick(inputs, self.surroundings(), &mut self.stage);
        if self.phase() == Phase::Select && !self.session.kind().is_live {
            self.chosen = self.game().map(|game| (game, self.session.state.rules.choice_of(Side::P1)));
        }
        for (stored_as, replay) in result.replays {
            self.keep_round(stored_as, &replay);
        }
        self.grant(result.requests);
    }

    /// Fills `frame` and writes the HUD.
    pub fn show(&mut self, viewport: Viewport, frame: &mut Frame) {
        self.compose(viewport, frame);
        self.show_game(viewport.size, frame);
        self.show_mode();
        self.show_menus();
        self.play_feedback();
    }

    pub(super) fn show_mode(&mut self) {
        // Its game's screens have not arrived.
        if self.waits_for_game() {
            return;
        }
        let surroundings = self.surroundings();
        let (mode, context) = self.session.mode_in(surroundings);
        mode.show(&context, &mut self.hud);
    }

    pub fn status(&self) -> Status {
        let mut status = Status {
            game: self.game().map(Game::id),
            is_loading: self.is_loading,
            phase: inspect::phase_name(self.phase()),
            fighters: Side::BOTH.map(|side| self.session.state.rules.name_of(side)),
            mode: self.session.kind().id,
            ..Status::default()
        };
        MAIN_EVENT.get().into_iter().for_each(|it| it.report(self, &mut status));
        self.session.mode.report(&mut status);
        status
    }

    pub fn quality(&self) -> Quality {
        self.settings.quality
    }

    pub fn music(&self) -> Music {
        if self.game().is_none() || self.is_paused() { Music::Menu } else { self.stage.music(self.phase()) }
    }

    fn shows_preview(&self) -> bool {
        self.menus.is_open("characters")
    }

    fn compose(&mut self, viewport: Viewport, frame: &mut Frame) {
        if self.shows_preview() {
            return self.preview.compose(viewport, frame);
        }
        self.stage.shows_ranges = self.session.mode.shows_ranges();
        self.stage.follows = self.settings.follow;
        self.stage.compose(viewport, frame);
    }

    fn show_game(&mut self, size: Vec2, frame: &Frame) {
        let people = self.stage.feedback.seats.iter().filter(|&&seat| seat == Seat::Local).count();
        self.hud.attribute("body", 0, "data-phase", inspect::phase_name(self.phase()));
        self.hud.attribute("body", 0, "data-people", people);
        self.hud.attribute("body", 0, "data-plays-p2", people == 1 && self.stage.feedback.seats[1] == Seat::Local);
        let Some(game) = self.game() else {
            let cards = [Game::LEADING].into_iter().chain(Game::ALL.into_iter().filter(|&game| game != Game::LEADING));
            return cards.enumerate().for_each(|(card, game)| self.hud.text("#games b", card, self.scores.best(game)));
        };
        let caption = Caption { best_score: self.scores.best(game), ..self.session.mode.caption() };
        self.stage.show_hud(&caption, &frame.camera, size, &mut self.hud);
        if self.phase().outcome().is_some() {
            let has_replay = self.session.last_round.is_some();
            self.hud.text(".watch", EVERY, if has_replay { text::watch_replay() } else { text::not_recordable() });
            self.hud.attribute(".watch, .needs-replay", EVERY, "aria-disabled", !has_replay);
        }
    }

    fn show_menus(&mut self) {
        if let Some(id) = self.session.mode.required_menu().and_then(|required| self.menus.next_for(required)) {
            self.open_menu(id);
        }
        MAIN_EVENT.get().into_iter().for_each(|it| it.show(self));
        if self.phase() == Phase::Select {
            screens::seats::show(&self.controls.pads, self.stage.feedback.seats == [Seat::Local; 2], &mut self.hud);
        }
        match self.menus.top() {
            Some("modes") => self.hud.text("#best-run", 0, self.scores.best(self.session.state.game())),
            Some("controls") => screens::controls::show(
                &self.controls.bindings,
                self.menus.rebinding,
                self.menus.has_refused_key,
                &mut self.hud,
            ),
            _ => {}
        }
    }

    fn play_feedback(&mut self) {
        let (is_home, is_alone) = (self.game().is_none(), self.stage.feedback.seats != [Seat::Local; 2]);
        let cues = self.stage.feedback.take_cues().take(if is_home { 0 } else { MOST_CUES });
        self.effects.extend(cues.map(Effect::Sound));
        for rumble in self.stage.feedback.take_rumbles().filter(|_| self.settings.rumble) {
            // A person who has the screen alone may be holding either pad.
            let sides = Side::BOTH.into_iter().filter(|&side| is_alone || side == rumble.side);
            let pads = sides.filter_map(|side| self.controls.pads.index(side));
            self.effects.extend(pads.map(|pad| Effect::Rumble { pad, rumble }));
        }
    }
}
