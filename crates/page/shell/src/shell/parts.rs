//! The one way to wait for a part of the page that loads on use: a task that meets an absent part runs again when it arrives.

use modes::waiting;
use parts::{Absent, Part};
use sim::Game;

use super::Shell;
use super::main_event::MAIN_EVENT;
use super::solo::{self, SOLO};
use crate::effect::Effect;

pub enum Task {
    /// Goes on with a round that stands still without the part.
    PlayOn,
    OpenAddress,
    OpenLearn,
    /// Gives Main Event's player select the fighters that the player has kept.
    SeatGuests,
    Solo(solo::Task),
}

/// Whatever only this reaches is left out of the first download.
pub fn register_main_event() {
    super::main_event::register();
    feedback::main_event::register();
    inspect::register_main_event();
    sim::main_event::register();
    stage::main_event::register();
}

pub fn register_main_event_solo() {
    bots::main_event::register();
    modes::main_event::register();
}

/// The same for the computer, the arcade, training and replays.
pub fn register_solo() {
    modes::lineup::register();
    solo::register();
}

impl Shell {
    /// Takes the answer to [`Effect::Load`]. A part that the page has loaded unasked comes here too.
    pub fn take_part(&mut self, part: Part) {
        let task = self.waiting[part as usize].take();
        if !part.has_arrived() {
            return task.into_iter().for_each(|task| self.give_up_on(part, task));
        }
        self.refresh_hints();
        if part == Part::MainEventSolo {
            self.list_courses();
        } else if part == Part::MainEvent {
            self.hud.forget_elements();
            self.list_courses();
            if self.is_loading && self.session.state.game().description().download.is_some() {
                self.show_new_session();
            }
        }
        MAIN_EVENT.get().into_iter().for_each(|it| it.take_part(self, part));
        task.into_iter().for_each(|task| self.run(task));
    }

    pub(super) fn list_courses(&mut self) {
        modes::main_event::downloaded().into_iter().for_each(|modes| modes.list_courses(&mut self.hud));
    }

    fn give_up_on(&mut self, part: Part, task: Task) {
        if self.is_loading {
            self.go("");
        } else if matches!(task, Task::PlayOn) {
            // Otherwise the round would ask again as the notice closes, and leave no time to go elsewhere.
            self.interrupt();
        }
        self.notify(match part {
            Part::Solo | Part::MainEventSolo => text::solo_not_downloaded(),
            Part::Online => text::online_not_downloaded(),
            _ => text::game_not_downloaded(),
        });
    }

    pub(super) fn run(&mut self, task: Task) {
        let outcome = match task {
            Task::PlayOn => Ok(()),
            Task::OpenAddress => self.try_address(),
            Task::OpenLearn => modes::main_event::downloaded().map(|_| self.open_menu("learn")),
            Task::SeatGuests => MAIN_EVENT.get().map_or(Ok(()), |it| it.seat_guests(self)),
            Task::Solo(task) => return self.run_solo(task),
        };
        let Err(absent) = outcome else { return };
        // The screen that is there stays for the moment that the solo part takes.
        if matches!(task, Task::OpenAddress) && absent.0 != Part::Solo {
            let game = self.address.game().unwrap_or(Game::ALL[0]);
            self.enter(waiting::opening(sim::State::new(game, self.seed())));
        }
        self.wait_for(absent, task);
    }

    pub(super) fn run_solo(&mut self, task: solo::Task) {
        match SOLO.get() {
            Ok(solo) => solo.run(self, task),
            Err(absent) => self.wait_for(absent, Task::Solo(task)),
        }
    }

    /// Only the last thing that the player has asked of a part is done.
    pub(super) fn wait_for(&mut self, Absent(part): Absent, task: Task) {
        self.waiting[part as usize] = Some(task);
        self.effects.push(Effect::Load(part));
    }

    pub(super) fn waits_for_game(&self) -> bool {
        !self.session.state.rules.is_downloaded()
    }

    /// A round stands still until the computer that plays in it has arrived.
    pub(super) fn waits_for_computer(&mut self) -> bool {
        let is_computer = |player| matches!(player, replay::Player::Computer(_));
        let is_main_event = self.session.state.game() == Game::MainEvent;
        let part = if is_main_event && Part::Solo.has_arrived() { Part::MainEventSolo } else { Part::Solo };
        let waits = !part.has_arrived()
            && self.session.kind() != modes::Kind::VIEWER
            && self.phase() == sim::Phase::Playing
            && self.session.mode.players(&self.session.state).into_iter().any(is_computer);
        // The fight behind the home page is not worth a message.
        if waits && self.game().is_some() && self.waiting[part as usize].is_none() {
            self.wait_for(Absent(part), Task::PlayOn);
        }
        waits
    }
}
