//! A game that is downloaded on use. Until it has arrived its session stands still behind the loading screen.

use super::Shell;

const NO_CONNECTION: &str =
    "No connection: the game could not be downloaded. Check your connection, then reload the page.";

/// Hands each crate its part of Main Event. Whatever only this reaches is left out of the first download.
pub fn install_main_event() {
    bots::main_event::install();
    feedback::main_event::install();
    inspect::install_main_event();
    modes::main_event::install();
    stage::main_event::install();
    sim::main_event::install();
}

impl Shell {
    /// Takes the answer to [`crate::Effect::LoadGame`].
    pub fn take_game(&mut self, has_arrived: bool) {
        let was_wanted = std::mem::take(&mut self.wants_game);
        if has_arrived {
            self.hud.forget_elements();
            self.refresh_hints();
        }
        match (was_wanted, has_arrived, self.waiting_task.take()) {
            (true, false, _) => {
                if self.waits_for_game() {
                    self.go("");
                }
                self.notify(NO_CONNECTION);
            }
            (true, true, task) => {
                if self.session.state.game().description().download.is_some() {
                    self.show_new_session();
                }
                task.into_iter().for_each(|task| self.run(task));
            }
            (false, _, task) => self.waiting_task = task,
        }
    }

    pub(super) fn waits_for_game(&self) -> bool {
        !self.session.state.rules.is_downloaded()
    }

    pub(super) fn ask_for_game(&mut self) {
        self.wants_game = true;
        self.effects.push(crate::Effect::LoadGame);
    }
}
