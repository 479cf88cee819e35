//! The coach's screen after a match of Main Event, and its drills.

use modes::main_event;
use replay::{Playback, Player};
use sim::{Game, Side};

use super::parts::Task;
use super::{Shell, solo};

impl Shell {
    /// `number` is 1 or 2 for that side, and otherwise stands for the player's own.
    pub(super) fn open_coach(&mut self, number: usize) {
        let Some(replay) = self.replay_on_show().filter(|it| it.game() == Game::MainEvent) else { return };
        let modes = match main_event::downloaded() {
            Ok(modes) => modes,
            Err(absent) => return self.wait_for(absent, Task::Solo(solo::Task::Coach(number))),
        };
        let person = Side::BOTH[usize::from(replay.players().map(|it| it == Player::Person) == [false, true])];
        let own = replay.online.as_ref().map_or(person, |online| online.own_side);
        let side = Side::BOTH.get(number.wrapping_sub(1)).copied().unwrap_or(own);
        if let Ok(playback) = Playback::open(replay) {
            self.open_drill = Some(modes.coach(playback, &self.session.set, side, &mut self.hud));
            self.open_menu("coach");
        }
    }

    pub(super) fn start_drill(&mut self, index: usize) {
        if let Some(opening) = self.open_drill.as_ref().and_then(|open| open(index)) {
            self.visit(opening);
        }
    }
}
