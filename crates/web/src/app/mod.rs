//! The one value that holds the whole page, and what opens, pauses and changes a game.

mod clock;
mod frame;

use std::cell::RefCell;

use audio::Audio;
use clock::Clock;
use controls::Controls;
use sim::{EventKind, Events, Game, Input, Phase, Side, State};

use crate::address::Address;
use crate::dom;
use crate::hud::Hud;
use crate::modes::{self, Mode, Opening, Terms};
use crate::picture::Picture;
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
    pub picture: Picture,
    pub hud: Hud,
    pub controls: Controls,
    pub menus: Menus,
    pub audio: Audio,
    pub settings: Settings,
    pub scores: Scores,
    pub clock: Clock,
    pub terms: Terms,
    /// Those of the last tick.
    pub events: Events,
    mode: Option<Box<dyn Mode>>,
    at_home: bool,
    /// A script has changed this run.
    patched: bool,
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
        picture,
        hud: Hud::default(),
        controls,
        menus: Menus::default(),
        audio: Audio::new(),
        settings,
        scores: Scores::load(),
        clock: Clock::new(address.has_manual_clock()),
        events: Events::default(),
        terms: Terms::local(""),
        mode: None,
        at_home: true,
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
        (!self.at_home).then(|| self.state.game())
    }

    pub fn phase(&self) -> Phase {
        self.state.arena.phase
    }

    pub fn open(&mut self, address: &Address) {
        self.leave();
        self.enter(address.game(), modes::opening(address));
    }

    /// Starts a mode, in a game or behind the home page.
    pub fn enter(&mut self, game: Option<Game>, opening: Opening) {
        self.leave();
        self.menus.close_all();
        (self.mode, self.terms, self.state) = (Some(opening.mode), opening.terms, opening.state);
        (self.at_home, self.patched) = (game.is_none(), false);
        self.presenter.open(&self.state, opening.seats);
        self.controls.switch_to(game);
        let body = dom::element("body");
        dom::set_attribute(&body, "data-screen", game.map_or("home", Game::id));
        dom::set_attribute(&body, "data-mode", self.terms.id);
    }

    /// Lends the app to its mode, which may put another in its own place.
    pub fn with_mode(&mut self, work: &mut dyn FnMut(&mut dyn Mode, &mut Self)) {
        if let Some(mut mode) = self.mode.take() {
            work(&mut *mode, self);
            self.mode.get_or_insert(mode);
        }
    }

    fn leave(&mut self) {
        if let Some(mut mode) = self.mode.take() {
            self.keep_best_score();
            mode.leave(self);
        }
    }

    pub fn is_paused(&self) -> bool {
        !self.at_home && !self.terms.live && self.menus.any_open()
    }

    pub fn set_paused(&mut self, paused: bool) {
        if self.at_home || paused == self.menus.any_open() {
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
            self.presenter.jump_to(&state, events.as_slice());
        }
    }

    pub fn tick(&mut self) {
        let inputs = self.controls.take_inputs(&self.state, self.clock.now);
        self.with_mode(&mut |mode, app| mode.tick(app, inputs));
    }

    /// Runs the rules for one tick, and shows what happens.
    pub fn play(&mut self, inputs: [Input; 2]) {
        self.state.step(inputs, &mut self.events);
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
