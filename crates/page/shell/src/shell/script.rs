//! What the functions on `window` do.

use inspect::{Page, Value};
use sim::Events;

use super::Shell;

impl Shell {
    /// `getGameState`.
    pub fn describe(&self) -> Value {
        inspect::describe(&self.page())
    }

    /// `getReplay`: the round that has just ended, or the one in the viewer.
    pub fn replay_text(&self) -> Option<String> {
        self.replay_on_show().map(|replay| replay.to_text())
    }

    /// `setGameState`.
    ///
    /// # Errors
    /// A message for the script. Nothing has changed then.
    pub fn patch(&mut self, patch: &Value) -> Result<(), String> {
        if self.session.kind().is_live {
            return Err("The state cannot be patched in online play".into());
        }
        let mut events = Events::default();
        let patched = inspect::patch(&self.page(), patch, &mut events)?;
        if let Some(state) = patched.state.filter(|state| *state != self.session.state) {
            self.session.patch(state);
            self.stage.jump_to(&state, events.as_slice());
        }
        self.set_paused(patched.paused);
        Ok(())
    }

    /// `stepGame`: runs whole ticks at once, unless the game is paused or frozen.
    pub fn step(&mut self, ticks: u32) {
        if !self.is_paused() && !self.session.mode.tempo().is_frozen {
            (0..ticks).for_each(|_| self.tick_at_once());
        }
        self.session.mode.send();
    }

    fn page(&self) -> Page {
        Page { state: self.game().map(|_| self.session.state), paused: self.is_paused() }
    }
}
