//! The time between the arrival of Main Event and that of its look.

use parts::{Absent, Part};
use sim::{Game, Phase};

use super::Shell;
use super::parts::Task;
use crate::effect::Effect;
use crate::session::Session;

/// In ticks.
const RETRIES_EVERY: u32 = 180;

impl Shell {
    /// It follows Main Event, so that player select does not share the network with it.
    pub(super) fn load_look(&mut self) {
        if Part::Look.has_arrived() {
            return;
        }
        if self.game().is_none() {
            self.effects.push(Effect::Load(Part::Look));
        } else if self.game() == Some(Game::MainEvent) {
            self.wait_for(Absent(Part::Look), Task::PlayOn);
        }
    }

    pub(super) fn take_look(&mut self) {
        if self.session.state.game() == Game::MainEvent {
            self.stage.cut_to(&self.session.state);
        } else if self.game().is_none() && !self.clock.manual && !self.menus.any_open() {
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
