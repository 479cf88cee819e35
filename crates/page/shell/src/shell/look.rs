//! The time between the arrival of Main Event and that of its look and its computer.

use modes::attract;
use parts::{Absent, Part};
use sim::{Game, Phase};

use super::Shell;
use super::parts::Task;
use crate::effect::Effect;
use crate::session::Session;

/// In ticks.
const RETRIES_EVERY: u32 = 180;

impl Shell {
    /// They follow Main Event, so that player select does not share the network with them.
    pub(super) fn load_the_rest(&mut self) {
        self.load_look();
        if !Part::MainEventSolo.has_arrived() && self.game().is_none_or(|game| game == Game::MainEvent) {
            self.effects.push(Effect::Load(Part::MainEventSolo));
        }
    }

    fn load_look(&mut self) {
        if Part::Look.has_arrived() {
            return;
        }
        if self.game().is_none() {
            self.effects.push(Effect::Load(Part::Look));
        } else if self.game() == Some(Game::MainEvent) {
            self.wait_for(Absent(Part::Look), Task::PlayOn);
        }
    }

    pub(super) fn take_the_rest(&mut self, part: Part) {
        let is_home_free = self.game().is_none() && !self.clock.manual && !self.menus.any_open();
        if self.session.state.game() == Game::MainEvent {
            if part == Part::Look {
                self.stage.cut_to(&self.session.state);
            }
        } else if is_home_free && attract::can_show_main_event() {
            self.switch_to(Session::new(self.attract()));
        }
    }

    /// A local fight stands still until it can be seen. A live one cannot, and asks again without a message.
    pub(super) fn waits_for_look(&mut self) -> bool {
        let is_blind = !Part::Look.has_arrived() && self.game() == Some(Game::MainEvent) && !self.clock.manual;
        let waits = is_blind && self.phase() == Phase::Playing && !self.session.kind().is_live;
        if is_blind && self.waiting[Part::Look as usize].is_none() {
            if waits {
                self.load_look();
            } else if self.session.state.arena.tick % RETRIES_EVERY == RETRIES_EVERY - 1 {
                self.effects.push(Effect::Load(Part::Look));
            }
        }
        waits
    }
}
