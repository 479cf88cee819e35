//! Holds the parts of the page together. Each file here is one way in: frames, input, actions, addresses and scripts.
//! `questions` and `saving` see that nothing is lost on the way out.

pub mod ghosts;
pub mod maker;

mod actions;
mod coach;
mod filming;
mod frame;
mod guests;
mod input;
mod look;
mod main_event;
mod navigation;
mod parts;
mod portraits;
mod questions;
mod saving;
mod script;
mod solo;

use controls::{Bindings, Controls, Device};
use modes::main_event::OpenDrill;
use modes::{Kind, Opening, Request, attract};
use replay::Replay;
use sim::{Game, Phase};
use stage::hud::{Hints, Hud};
use stage::{ImportedFigure, Preview, Stage};

pub use self::parts::{register_main_event, register_main_event_solo, register_solo};
use self::questions::Destructive;
use self::solo::Task;
use crate::address::Address;
use crate::clock::Clock;
use crate::effect::Effect;
use crate::menus::Menus;
use crate::screens;
use crate::session::{Session, Surroundings};
use crate::stored::{Replays, Scores, Settings, Store, StoredRound, progress};

/// Slots 0 and 1 hold the two sides' imported characters, and this one the character screen's.
pub const PREVIEW_SLOT: usize = 2;

/// Joins a room, or without one makes a room for this game and seed.
pub type OpenOnline = Box<dyn Fn(Game, u64, Option<&str>) -> Result<Opening, ::parts::Absent>>;

/// What the shell reads from the browser.
pub struct Host {
    pub store: Box<dyn Store>,
    pub page: stage::hud::Page,
    pub prefers_reduced_motion: bool,
    pub has_touch_screen: bool,
    pub has_small_screen: bool,
    pub random_seed: fn() -> u64,
    /// Milliseconds since 1970.
    pub date: fn() -> f64,
    pub format_date: fn(f64) -> String,
    pub open_online: OpenOnline,
}

pub struct Shell {
    host: Host,
    address: Address,
    /// False while the page opens its first address.
    has_opened: bool,
    clock: Clock,
    controls: Controls,
    /// At home, the fight behind the page.
    session: Session,
    /// What waits behind the viewer or a drill, the nearest last.
    behind: Vec<navigation::Behind>,
    /// The fighter that P1 last had at player select.
    chosen: Option<(Game, &'static str)>,
    stage: Stage,
    preview: Preview,
    /// The game whose imported characters are on stage.
    characters_of: Option<Game>,
    hud: Hud,
    menus: Menus,
    /// What happens if the player agrees to the question on screen.
    if_agreed: Option<Destructive>,
    /// The next address may replace the session without a question, since one has been answered.
    may_go_back: bool,
    settings: Settings,
    scores: Scores,
    replays: Replays,
    /// The rounds as the replays screen last listed them.
    listed: Vec<StoredRound>,
    rounds_shown: usize,
    /// For each part that is being downloaded, what happens when it arrives.
    waiting: [Option<parts::Task>; ::parts::Part::ALL.len()],
    /// The loading screen is up.
    is_loading: bool,
    guests: guests::Guests,
    /// Those that the page has.
    portraits: Vec<portraits::Portrait>,
    portraits_asked_at: f64,
    figures_set: u32,
    /// What each set of controls has pressed in a fight of Main Event, so that its hint can leave.
    used_buttons: [sim::Buttons; 2],
    /// The hash of the ended match whose numbers are on show.
    counted: Option<u64>,
    wanted_options: screens::match_options::Wanted,
    /// What the Share screen is about.
    shared: Option<Replay>,
    /// For the tips on the coach's screen.
    open_drill: Option<OpenDrill>,
    effects: Vec<Effect>,
}

impl Shell {
    /// Opens what the address asks for.
    pub fn new(host: Host, address: Address) -> Self {
        let mut controls = Controls::default();
        let settings =
            Settings::load(host.prefers_reduced_motion, host.has_small_screen, &mut controls.bindings, &*host.store);
        let session = Session::new(attract::opening(0, true, false));
        let mut shell = Self {
            clock: Clock::new(address.get("clock") == Some("manual")),
            has_opened: false,
            controls,
            behind: Vec::new(),
            chosen: None,
            stage: Stage::new(&session.state, settings.toggles),
            preview: Preview::default(),
            characters_of: None,
            hud: Hud::new(host.page),
            menus: Menus::default(),
            if_agreed: None,
            may_go_back: false,
            scores: Scores::load(&*host.store),
            replays: Replays::default(),
            listed: Vec::new(),
            rounds_shown: 0,
            waiting: Default::default(),
            is_loading: false,
            guests: Default::default(),
            portraits: Vec::new(),
            portraits_asked_at: 0.0,
            figures_set: 0,
            used_buttons: Default::default(),
            counted: None,
            wanted_options: Default::default(),
            shared: None,
            open_drill: None,
            effects: Vec::new(),
            address: address.clone(),
            session,
            settings,
            host,
        };
        shell.hud.style("body", 0, format_args!("--portal-bar:{}px", address.number("safeTop").unwrap_or(0)));
        shell.hud.hints.device = if shell.host.has_touch_screen { Device::Touch } else { Device::Keyboard };
        shell.write_fixed_texts();
        shell.open_address(address);
        shell
    }

    /// A language that the player has chosen takes the place of the address's.
    pub fn change_language(&mut self, is_chosen: bool) {
        if is_chosen {
            self.address.remove("lang");
            self.effects.push(Effect::ReplaceAddress(self.address.query()));
        }
        self.hud.forget_elements();
        self.write_fixed_texts();
    }

    /// Those that no frame writes.
    fn write_fixed_texts(&mut self) {
        self.refresh_hints();
        self.apply_settings();
        self.list_courses();
    }

    /// What the browser should now do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// `None` at home.
    pub fn game(&self) -> Option<Game> {
        (self.session.kind() != Kind::HOME).then(|| self.session.state.game())
    }

    pub fn has_manual_clock(&self) -> bool {
        self.clock.manual
    }

    pub fn hud(&self) -> &Hud {
        &self.hud
    }

    pub fn hints(&self) -> &Hints {
        &self.hud.hints
    }

    pub fn bindings(&self) -> &Bindings {
        &self.controls.bindings
    }

    /// The id of the element that the arrow keys and the pads move about in, unless they play the game.
    pub fn menu_in_use(&self) -> Option<&str> {
        self.menus.top().or(self.session.kind().menu)
    }

    /// Puts an imported character into a slot. `None` brings back the game's own figure.
    pub fn set_figure(&mut self, slot: usize, figure: Option<Box<dyn ImportedFigure>>) {
        self.figures_set += u32::from(slot != PREVIEW_SLOT);
        *self.stage.imported.get_mut(slot).unwrap_or(&mut self.preview.figure) = figure;
    }

    /// The character screen's.
    pub fn preview(&mut self) -> &mut Preview {
        &mut self.preview
    }

    /// Pauses a round that the player can no longer see or steer.
    pub fn interrupt(&mut self) {
        if self.phase() == Phase::Playing && !self.session.kind().is_live {
            self.set_paused(true);
        }
    }

    /// Tells the player what went wrong.
    pub fn notify(&mut self, message: &str) {
        self.hud.text("#notice p", 0, message);
        self.open_menu("notice");
    }

    pub fn open_menu(&mut self, id: &str) {
        self.let_go();
        self.stage.feedback.end_flash();
        if id == "replays" {
            self.run_solo(Task::ListReplays);
        }
        self.effects.extend(self.menus.open(id));
        self.route_devices();
    }

    /// The browser has closed a dialog by itself.
    pub fn menu_closed(&mut self, id: &str) {
        self.menus.forget(id);
    }

    fn phase(&self) -> Phase {
        self.session.state.arena.phase
    }

    /// The viewer's, or else that of the round that has just ended.
    pub fn replay_on_show(&self) -> Option<Replay> {
        self.session.mode.replay().or(self.session.last_round.as_ref()).cloned()
    }

    fn is_paused(&self) -> bool {
        self.game().is_some() && !self.session.kind().is_live && self.menus.any_open()
    }

    fn set_paused(&mut self, paused: bool) {
        match (self.game(), paused, self.menus.any_open()) {
            (Some(_), true, false) => self.open_menu("pause"),
            (Some(_), false, true) => self.effects.extend(self.menus.close_all()),
            _ => {}
        }
    }

    /// Stops all that is held from acting, except for directions.
    fn let_go(&mut self) {
        self.controls.stop_actions();
        self.effects.push(Effect::ReleaseTouchControls);
    }

    fn refresh_hints(&mut self) {
        self.hud.hints.refresh(&self.controls.bindings);
        self.effects.push(Effect::RefreshHints);
    }

    fn apply_settings(&mut self) {
        let (settings, feedback) = (&self.settings, &mut self.stage.feedback);
        (feedback.toggles, feedback.reduced_motion) = (settings.toggles, settings.reduced_motion);
        let [music, effects] = [settings.music, settings.effects].map(|percent| f32::from(percent) / 100.0);
        self.effects.push(Effect::Volumes { music, effects });
        screens::settings::show(&mut self.settings, &mut self.hud);
    }

    fn surroundings(&self) -> Surroundings {
        let best = self.scores.best(self.session.state.game());
        let has_replay = self.session.last_round.is_some();
        Surroundings { level: self.settings.level, best, has_replay, has_manual_clock: self.clock.manual }
    }

    /// Does what a mode has asked.
    fn grant(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Enter(opening) if opening.recorder.is_some() => self.ask_before(Destructive::Enter(opening)),
                Request::Enter(opening) => self.enter(*opening),
                Request::ReplaceAddress(query) => {
                    self.address = self.address.leading_to(&query, self.game());
                    self.effects.push(Effect::ReplaceAddress(self.address.query()));
                }
                Request::Restart => self.open_address(self.address.clone()),
                Request::ChangeGame(state) => {
                    self.save_progress();
                    self.session.restart(*state);
                    self.show_new_session();
                }
                Request::Ask { question, answer, verb } => self.ask(question, answer, Destructive::TellMode(verb)),
                Request::Go(query) => self.go(&query),
                Request::OpenMenu(id) => self.open_menu(id),
                Request::CloseMenus => self.effects.extend(self.menus.close_all()),
                Request::CutTo(state) => {
                    self.session.state = *state;
                    self.stage.cut_to(&state);
                }
                Request::Tick => self.tick_at_once(),
                Request::RememberLevel(level) => self.settings.choose_level(level, &*self.host.store),
                Request::OfferBest(points) => self.scores.offer(self.session.state.game(), points, &*self.host.store),
                Request::KeepRun(run) => self.run_solo(Task::KeepRun(run)),
                Request::SaveProgress => self.save_progress(),
                Request::GoOnRecording(recorder) => self.session.recorder = *recorder,
                Request::SaveReplay(replay) => self.run_solo(Task::Save(replay)),
                Request::Achieve(name) => progress::achieve(&name, &*self.host.store),
                Request::CloseViewer => self.close_viewer(),
            }
        }
    }
}
