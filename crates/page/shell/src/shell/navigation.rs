//! Going from one mode to another.

use bots::Level;
use modes::{Kind, Opening, attract, versus, waiting};
use sim::{Game, Phase, Seats, Side, State};

use super::questions::Destructive;
use super::solo::Task;
use super::{OpenOnline, Shell};
use crate::address::Address;
use crate::effect::Effect;
use crate::session::Session;

const NO_ONLINE: &str =
    "No connection: online play could not be downloaded. Check your connection, then reload the page.";

/// What closing the viewer or a drill goes back to.
pub struct Behind {
    pub session: Session,
    pub has_list_open: bool,
}

impl Shell {
    /// Opens an address that the browser has moved to.
    pub fn open(&mut self, address: Address) {
        if std::mem::take(&mut self.may_go_back) || self.question_before_leaving().is_none() {
            return self.open_address(address);
        }
        // The browser has moved already. The address in use goes on top again, so going back leads to the new one.
        self.effects.push(Effect::PushAddress(self.address.query()));
        self.effects.push(Effect::AddressRestored);
        self.ask_before(Destructive::Back);
    }

    /// Takes the answer to [`Effect::AddressRestored`].
    pub fn address_restored(&mut self) {
        self.session.mode.address_restored();
    }

    pub(super) fn open_address(&mut self, address: Address) {
        (self.address, self.waiting_task, self.wants_game) = (address, None, false);
        if self.address.local_mode().is_some() || self.address.replay.is_some() {
            self.run(Task::OpenAddress);
        } else {
            let opening = self.opening();
            self.enter(opening);
        }
        self.has_opened = true;
    }

    /// Takes the answer to [`Effect::LoadOnline`]. It is `None` if the download failed.
    pub fn take_online(&mut self, open_online: Option<OpenOnline>) {
        self.open_online = open_online.or(self.open_online.take());
        if self.session.kind() != waiting::KIND {
            return;
        }
        if self.open_online.is_some() {
            return self.open_address(self.address.clone());
        }
        self.go("");
        self.notify(NO_ONLINE);
    }

    /// Opens the address with this query, such as `game=model-duel&mode=training`. A leading `&` stays in the game.
    pub(super) fn go(&mut self, query: &str) {
        let address = self.address.leading_to(query, self.game());
        self.effects.push(Effect::PushAddress(address.query()));
        self.open_address(address);
    }

    pub(super) fn enter(&mut self, mut opening: Opening) {
        // The player's fighter follows them from one mode of a game to the next.
        self.chosen.take_if(|(game, _)| *game != opening.state.game() || opening.mode.kind() == Kind::HOME);
        if let Some((_, name)) =
            self.chosen.filter(|_| opening.state.arena.phase == Phase::Select && !opening.mode.kind().is_live)
        {
            opening.state.rules.choose(Side::P1, name);
        }
        let goes_on_from_replay = opening.recorder.is_some();
        let left = self.switch_to(Session::new(opening));
        self.end(left);
        while let Some(behind) = self.behind.pop() {
            self.end(behind.session);
        }
        self.show_mode();
        if goes_on_from_replay {
            self.leave_replay_link();
        }
    }

    pub(super) fn close_viewer(&mut self) {
        let Some(Behind { session, has_list_open }) = self.behind.pop() else { return self.go("") };
        self.switch_to(session);
        if self.session.kind() != Kind::VIEWER {
            self.interrupt();
            self.leave_replay_link();
        }
        if has_list_open {
            self.open_menu("replays");
        }
    }

    pub(super) fn seed(&self) -> u64 {
        self.address.seed().unwrap_or_else(self.host.random_seed)
    }

    /// Home, a room or a plain game, as the address asks.
    pub(super) fn opening(&mut self) -> Opening {
        let (address, seed, is_from_home) = (&self.address, self.seed(), self.has_opened && self.game().is_none());
        if address.is_online() {
            let game = address.game().unwrap_or(Game::ALL[0]);
            if let Some(open_online) = &self.open_online {
                return open_online(game, seed, address.get("room"));
            }
            self.effects.push(Effect::LoadOnline);
            return waiting::opening(State::new(game, seed));
        }
        let Some(game) = address.game() else { return attract::opening(seed, self.settings.reduced_motion) };
        // A phone has room for one pair of thumbs, and whoever waits for a quick match is alone.
        let is_alone = self.hud.hints.is_touch() || address.get("quick").is_some();
        let needs_computer = is_alone && game.description().seats == Seats::Two;
        let level = |name| address.number(name).map(|number| Level::new(number.min(5) as u8));
        let p2 = level("p2").unwrap_or(needs_computer.then_some(self.settings.level));
        versus::opening(game, seed, [level("p1").flatten(), p2], is_from_home && !self.clock.manual)
    }

    /// Puts a session on screen, and returns the one that was there.
    pub(super) fn switch_to(&mut self, session: Session) -> Session {
        let left = std::mem::replace(&mut self.session, session);
        self.show_new_session();
        left
    }

    pub(super) fn show_new_session(&mut self) {
        let (game, kind) = (self.game(), self.session.kind());
        self.effects.extend(self.menus.close_all());
        self.controls.switch_to(game);
        self.stage.feedback.seats = self.session.mode.seats(&self.session.state);
        self.stage.cut_to(&self.session.state);
        if std::mem::replace(&mut self.characters_of, game) != game {
            self.stage.imported = Default::default();
            self.effects.push(Effect::LoadCharacters(game));
        }
        if self.waits_for_game() {
            self.ask_for_game();
        } else if game.is_none() && !State::new(Game::LEADING, 0).rules.is_downloaded() {
            // For its poster, and so that it opens at once.
            self.effects.push(Effect::LoadGame);
        }
        let is_loading = kind == waiting::KIND || self.waits_for_game();
        let screen = if is_loading { "loading" } else { game.map_or("home", Game::id) };
        self.hud.attribute("body", 0, "data-screen", screen);
        self.hud.attribute("body", 0, "data-mode", kind.id);
    }

    /// Takes a shared replay out of the address, so that a reload does not open it again.
    fn leave_replay_link(&mut self) {
        if self.address.replay.take().is_some() {
            self.effects.push(Effect::PushAddress(self.address.query()));
        }
    }
}
