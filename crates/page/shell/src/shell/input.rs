//! Keys, pads and pointers, from the browser to the controls or the menus.

use controls::{Device, Listening, RawPad, Source};
use feedback::Seat;
use sim::{Phase, Side};

use super::Shell;
use crate::devices::{self, Command, KeyPress, Pointer, Situation, Target};
use crate::effect::Effect;

/// After a round, a tap is taken for a thumb that is still fighting until there has been none for this many seconds.
const STRAY_TAPS_LAST: f64 = 0.8;

impl Shell {
    /// Tells whether to keep the key from the browser.
    pub fn key_down(&mut self, key: &KeyPress) -> bool {
        if key.has_modifier && !self.controls.holds_bound_modifier() {
            return false;
        }
        self.note_use_of(Device::Keyboard);
        let situation = self.situation();
        if self.listening() == Listening::Both {
            self.controls.claim_seat(key.code, situation.phase == Phase::Select);
        }
        let (command, is_used) = devices::key_down(key, situation, &mut self.controls);
        self.obey(command);
        is_used
    }

    pub fn key_up(&mut self, code: &str) {
        // macOS reports no release for a key that went up while Cmd was down.
        if code.starts_with("Meta") {
            self.controls.release_all();
        }
        self.controls.key(code, false);
    }

    /// Takes key codes, each with what the player's keyboard has printed there.
    pub fn set_keyboard_layout(&mut self, layout: Vec<(String, String)>) {
        self.hud.hints.layout = layout;
        self.refresh_hints();
    }

    /// Takes the state of every connected pad, and tells whether anything has changed.
    pub fn read_pads(&mut self, pads: &[RawPad]) -> bool {
        let readings: Vec<_> = pads.iter().filter_map(|pad| pad.read(self.settings.keeps_pad_numbers)).collect();
        let changes = self.controls.pads.update(&readings);
        if changes.unplugged {
            self.interrupt();
        }
        if changes.pressed.first().is_some() {
            self.note_use_of(Device::Pad);
            let (command, is_for_menus) = devices::pad_down(changes.pressed, self.situation(), &self.controls);
            self.obey(command);
            if is_for_menus {
                self.let_go();
            }
        }
        if changes.moved {
            self.controls.refresh();
        }
        changes.moved
    }

    pub fn pointer_down(&mut self, pointer: &Pointer, device: Device) {
        self.note_use_of(device);
        let (now, situation) = (self.clock.time_of(pointer.stamp), self.situation());
        if self.is_stray_tap(pointer.stamp) {
            // The thumb is still at it, so the wait starts again.
            self.clock.last_fought = now;
        } else {
            devices::pointer_down(pointer, now, situation, &mut self.controls);
        }
    }

    pub fn pointer_moved(&mut self, pointer: &Pointer) {
        if let Target::Stick(_, directions) | Target::Field(directions) = pointer.target {
            self.controls.touches.slide(pointer.id, directions);
            self.controls.refresh();
        }
    }

    /// `was_lifted` is false when the browser has taken the touch away.
    pub fn pointer_up(&mut self, pointer: &Pointer, was_lifted: bool) {
        if was_lifted {
            // A finger counts as a user's gesture only as it lifts.
            self.effects.push(Effect::UnlockAudio);
            self.controls.touches.lift(pointer.id, self.clock.time_of(pointer.stamp));
        }
        self.controls.touches.cancel(pointer.id);
        self.controls.refresh();
    }

    /// A right click or a long press asks for the browser's menu. Tells whether to keep that closed.
    pub fn context_menu(&mut self) -> bool {
        let is_over_arena = self.game().is_some() && !self.menus.any_open();
        if !is_over_arena {
            // The page is told of no releases while that menu is up.
            self.controls.release_all();
        }
        is_over_arena
    }

    /// The window has lost the focus, and will not be told of releases.
    pub fn lose_focus(&mut self) {
        self.controls.release_all();
        self.let_go();
        if !self.clock.manual {
            self.interrupt();
        }
    }

    /// Whether a tap with this time stamp comes from a thumb that is still fighting.
    pub(super) fn is_stray_tap(&self, stamp: f64) -> bool {
        let is_soon = self.clock.time_of(stamp) - self.clock.last_fought < STRAY_TAPS_LAST;
        is_soon && self.hud.hints.is_touch() && self.phase().outcome().is_some() && self.menu_in_use().is_none()
    }

    /// Tells the controls who they play for just now.
    pub(super) fn route_devices(&mut self) {
        self.controls.listen_to(self.listening());
    }

    pub(super) fn listening(&self) -> Listening {
        match self.session.mode.seats(&self.session.state).map(|seat| seat == Seat::Local) {
            _ if self.menu_in_use().is_some() => Listening::Nobody,
            [true, true] => Listening::Both,
            [false, true] => Listening::One(Side::P2),
            [_, false] => Listening::One(Side::P1),
        }
    }

    pub(super) fn swap_pads(&mut self) {
        if self.phase() == Phase::Select && self.listening() == Listening::Both {
            self.controls.pads.swap();
            self.let_go();
        }
    }

    fn situation(&self) -> Situation {
        Situation {
            game: self.game(),
            phase: self.phase(),
            is_in_menu: self.menu_in_use().is_some(),
            is_in_viewer: self.menu_in_use() == Some("viewer"),
            is_rebinding: self.menus.rebinding.is_some(),
        }
    }

    fn obey(&mut self, command: Option<Command>) {
        match command {
            Some(Command::Escape) if self.menus.any_open() => self.effects.extend(self.menus.close_top()),
            Some(Command::Escape) => self.set_paused(true),
            Some(Command::MoveFocus(direction)) => self.effects.push(Effect::MoveFocus(direction)),
            Some(Command::PressFocused) => self.effects.push(Effect::PressFocused),
            Some(Command::Bind(source)) => self.bind(source),
            Some(Command::Act(verb)) => self.act(verb),
            None => {}
        }
    }

    /// Gives a press to the binding that waits for one. Escape, or a press on the other kind of device, cancels.
    fn bind(&mut self, source: Option<Source>) {
        let waiting = self.menus.rebinding.take().and_then(|index| self.controls.bindings.all.get_mut(index));
        let (Some(binding), Some(source)) = (waiting, source) else { return };
        self.menus.has_refused_key = source.is_modifier();
        let is_cancelled = source.is_key("Escape") && binding.control.id != "pause";
        if !is_cancelled && !self.menus.has_refused_key && binding.rebind(source) {
            crate::stored::Settings::keep_binding(binding, &*self.host.store);
            self.refresh_hints();
        }
    }

    /// The hints follow the device that was used last, and any use lets the sound start.
    fn note_use_of(&mut self, device: Device) {
        self.route_devices();
        self.effects.push(Effect::UnlockAudio);
        if self.hud.hints.device != device {
            self.hud.hints.device = device;
            self.refresh_hints();
        }
    }
}
