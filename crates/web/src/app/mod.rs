//! The one value that holds the whole page, and what opens, pauses and changes a game.

mod clock;
mod frame;
mod switching;

use std::cell::RefCell;

use audio::Audio;
use clock::Clock;
use controls::Controls;
use render::Renderer;
use sim::{EventKind, Events, Game, Input, Phase, Side, State};
pub use switching::Suspended;

use crate::address::Address;
use crate::characters::Characters;
use crate::hud::Hud;
use crate::modes::{Mode, Terms};
use crate::picture::Picture;
use crate::replays::Replays;
use crate::scene::Presenter;
use crate::screens::{self, Menus};
use crate::storage::{Scores, Settings};

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

pub struct App {
    /// At home, the game that shows behind the page.
    pub state: State,
    pub presenter: Presenter,
    pub characters: Characters,
    pub picture: Picture,
    pub hud: Hud,
    pub controls: Controls,
    pub menus: Menus,
    pub audio: Audio,
    pub settings: Settings,
    pub scores: Scores,
    pub replays: Replays,
    pub clock: Clock,
    pub terms: Terms,
    /// Those of the last tick.
    pub events: Events,
    mode: Option<Box<dyn Mode>>,
    /// A script has changed this run.
    pub patched: bool,
    /// Something has happened that a page at rest must still draw.
    stale: bool,
}

pub fn launch(picture: Picture) {
    let (address, state) = (Address::current(), State::new(Game::AlienFighter, 0));
    let mut controls = Controls::default();
    let settings = Settings::load(&mut controls.bindings);
    let mut app = App {
        state,
        presenter: Presenter::new(&state, settings.toggles),
        characters: Characters::new(picture.renderer.as_ref().map_or(0, Renderer::largest_side)),
        picture,
        hud: Hud::default(),
        controls,
        menus: Menus::default(),
        audio: Audio::new(),
        settings,
        scores: Scores::load(),
        replays: Replays::new(),
        clock: Clock::new(address.has_manual_clock()),
        events: Events::default(),
        terms: Terms::local(""),
        mode: None,
        patched: false,
        stale: true,
    };
    app.hud.style("body", 0, format_args!("--portal-bar:{}px", address.safe_top()));
    screens::prepare(&mut app);
    app.open(&address);
    app.show();
    APP.set(Some(app));
    frame::run();
}

/// Runs `change` on the app, which then draws again.
pub fn with(change: &mut dyn FnMut(&mut App)) {
    peek(&mut |app| {
        app.stale = true;
        change(app);
    });
}

/// Runs `look` on the app, unless this is an event that the app's own work has just set off.
pub fn peek(look: &mut dyn FnMut(&mut App)) {
    APP.with(|app| app.try_borrow_mut().ok().as_deref_mut().and_then(Option::as_mut).map(look));
}

impl App {
    /// `None` at home.
    pub fn game(&self) -> Option<Game> {
        (!self.terms.is_home()).then(|| self.state.game())
    }

    pub fn phase(&self) -> Phase {
        self.state.arena.phase
    }

    pub fn is_paused(&self) -> bool {
        !self.terms.is_home() && !self.terms.live && self.menus.any_open()
    }

    pub fn set_paused(&mut self, paused: bool) {
        if self.terms.is_home() || paused == self.menus.any_open() {
            return;
        }
        if paused {
            self.open_menu("pause")
        } else {
            self.menus.close_all()
        }
        self.stale = true;
    }

    /// Pauses a round that the player can no longer see or steer.
    pub fn interrupt(&mut self) {
        if self.phase() == Phase::Playing && !self.terms.live {
            self.set_paused(true);
        }
    }

    /// Takes a state that did not come from a tick.
    pub fn patch(&mut self, state: State, events: &Events) {
        if state != self.state {
            (self.state, self.patched, self.stale) = (state, true, true);
            self.replays.has_last_round = false;
            self.presenter.jump_to(&state, events.as_slice());
        }
    }

    fn tick(&mut self) {
        if self.phase() == Phase::Playing && !self.terms.is_show() {
            self.clock.last_fought = self.clock.now;
        }
        let inputs = self.controls.take_inputs(&self.state, self.clock.now);
        self.with_mode(&mut |mode, app| mode.tick(app, inputs));
    }

    /// Runs the rules for one tick, and shows what happens.
    pub fn play(&mut self, inputs: [Input; 2]) {
        let before = self.state;
        self.state.step(inputs, &mut self.events);
        if self.game().is_some() {
            self.record(&before, inputs, &{ self.state });
        }
        self.presenter.observe(&self.state, self.events.as_slice());
        if self.events.kinds().any(|kind| matches!(kind, EventKind::Started { .. })) {
            self.patched = false;
        }
        if self.events.kinds().any(|kind| matches!(kind, EventKind::Over(_))) {
            self.keep_best_score();
        }
    }

    fn keep_best_score(&mut self) {
        if self.game() == Some(Game::TrumpVsBiden) && !self.patched {
            self.scores.best_score.offer(self.state.arena.score[Side::P1]);
        }
    }
}
