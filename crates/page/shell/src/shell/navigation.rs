//! Going from one mode to another.

use modes::{Kind, Opening, attract, versus, waiting};
use sim::main_event::MainEvent;
use sim::{Game, Phase, Seats, Side};

use super::Shell;
use super::parts::Task;
use super::questions::Destructive;
use super::solo::{self, SOLO};
use crate::address::Address;
use crate::effect::Effect;
use crate::session::Session;
use parts::{Absent, Part};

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
        let is_new_fighter = address.fighter != self.address.fighter || !self.has_opened;
        (self.address, self.waiting) = (address, Default::default());
        self.guests.shared.take_if(|_| is_new_fighter);
        self.run(Task::OpenAddress);
        self.has_opened = true;
    }

    pub(super) fn try_address(&mut self) -> Result<(), Absent> {
        let (seen, mut refusal) = (self.guests.shared, None);
        let needs_guests = self.address.fighter.is_some() || self.address.get("mode") == Some("arcade");
        if needs_guests && self.address.game() == Some(Game::MainEvent) && !self.address.is_online() {
            refusal = super::main_event::MAIN_EVENT.get()?.read_guests(self)?;
            self.chosen =
                self.guests.shared.filter(|_| seen.is_none()).map(|id| (Game::MainEvent, id.key())).or(self.chosen);
        }
        let has_ghost = self.address.ghost().is_some() && self.address.game() == Some(Game::MainEvent);
        if self.address.local_mode().is_some() || has_ghost && !self.address.is_online() {
            SOLO.get()?.open_mode(self)?;
        } else {
            let opening = self.opening()?;
            self.enter(opening);
        }
        if let Some(text) = self.address.replay() {
            self.run_solo(solo::Task::WatchText(text.into()));
        }
        if let Some(refusal) = refusal {
            self.address.fighter = None;
            self.notify(&refusal);
        }
        Ok(())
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
        if let Some(rules) = MainEvent::of_mut(&mut opening.state.rules).filter(|_| !opening.mode.kind().is_live) {
            rules.guests = self.guests.all;
        }
        if let Some((_, name)) =
            self.chosen.filter(|_| opening.state.arena.phase == Phase::Select && !opening.mode.kind().is_live)
        {
            opening.state.rules.choose(Side::P1, name);
            opening.state.arena.bodies = opening.state.rules.starting_bodies();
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
    fn opening(&mut self) -> Result<Opening, Absent> {
        let (address, seed, is_from_home) = (&self.address, self.seed(), self.has_opened && self.game().is_none());
        if address.is_online() {
            return (self.host.open_online)(address.game().unwrap_or(Game::ALL[0]), seed, address.get("room"));
        }
        let Some(game) = address.game() else { return Ok(self.attract()) };
        // A phone has room for one pair of thumbs, and whoever waits for a quick match is alone.
        let is_alone = self.hud.hints.is_touch() || address.get("quick").is_some();
        let needs_computer = is_alone && game.description().seats == Seats::Two;

        let follows = address.get("p2") == Some("match");
        let p2 = address.level("p2").unwrap_or((needs_computer || follows).then_some(self.settings.level));
        Ok(versus::opening(
            game,
            seed,
            [address.level("p1").flatten(), p2],
            follows,
            is_from_home && !self.clock.manual,
        ))
    }

    pub(super) fn attract(&self) -> Opening {
        attract::opening(self.seed(), self.settings.reduced_motion, attract::can_show_main_event())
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
        self.wanted_options = Default::default();
        self.stage.feedback.seats = self.session.mode.seats(&self.session.state);
        self.stage.cut_to(&self.session.state);
        if std::mem::replace(&mut self.characters_of, game) != game {
            self.stage.imported = Default::default();
            self.effects.push(Effect::LoadCharacters(game));
        }
        if self.waits_for_game() {
            self.wait_for(Absent(Part::MainEvent), Task::PlayOn);
        } else if game.is_none() && !Part::MainEvent.has_arrived() {
            // For the fight behind the page, and so that it opens at once.
            self.effects.push(Effect::Load(Part::MainEvent));
        }
        super::main_event::MAIN_EVENT.get().into_iter().for_each(|it| it.load_the_rest(self));
        self.is_loading = kind == waiting::KIND || self.waits_for_game();
        let screen = if self.is_loading { "loading" } else { self.game().map_or("home", Game::id) };
        self.hud.attribute("body", 0, "data-screen", screen);
        self.hud.attribute("body", 0, "data-mode", kind.id);
        self.run(Task::SeatGuests);
    }

    /// Takes a shared replay out of the address, so that a reload does not open it again.
    fn leave_replay_link(&mut self) {
        if self.address.replay().is_some() {
            self.address.shown.clear();
            self.effects.push(Effect::PushAddress(self.address.query()));
        }
    }
}
