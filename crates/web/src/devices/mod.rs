//! The browser's keys, pads and pointers, handed to the controls or to the menus.

mod keyboard;
mod pads;
mod pointer;

use controls::Device;
pub use pads::{poll_pads, rumble};

use crate::app::App;
use crate::dom;

pub fn listen() {
    keyboard::listen();
    pointer::listen();
    dom::listen(&dom::window(), "blur", |app, _| app.lose_focus());
    dom::listen(&dom::document(), "visibilitychange", |app, _| {
        let hidden = dom::document().hidden();
        app.audio.set_hidden(hidden);
        if hidden {
            app.lose_focus();
        }
    });
}

impl App {
    pub fn let_go(&mut self) {
        self.controls.release_all();
        pointer::rest_all();
    }

    /// The hints follow the device that was used last, and any use lets the sound start.
    fn note_use_of(&mut self, device: Device) {
        self.audio.unlock();
        if self.hud.hints.device != device {
            self.hud.hints.device = device;
            self.hud.hints.refresh(&self.controls.bindings);
        }
    }

    fn lose_focus(&mut self) {
        self.let_go();
        if !self.clock.manual {
            self.interrupt();
        }
    }
}
