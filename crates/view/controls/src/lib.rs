//! Keys, pads and touches in; one [`sim::Input`] per player per tick out. It needs no browser.
#![forbid(unsafe_code)]

mod bindings;
mod gestures;
mod latch;
mod layouts;
mod pads;
mod seats;
mod shared;
mod source;
mod touch;

pub use bindings::{Binding, Bindings};
pub use gestures::Gestures;
use latch::Latch;
pub use layouts::RawPad;
pub use pads::{PadInputs, PadReading};
pub use seats::{PadChanges, Pads};
use sim::{Buttons, Game, Input, Phase, Seats, Side, State, Ticks};
pub use source::{Device, Source};
pub use touch::{Touches, stick_buttons};

#[derive(Default)]
pub struct Controls {
    pub bindings: Bindings,
    pub pads: Pads,
    pub touches: Touches,
    /// For each set of controls.
    pub gestures: [Gestures; 2],
    keys: Vec<HeldKey>,
    latches: [Latch; 2],
    game: Option<Game>,
    listening: Listening,
}

struct HeldKey {
    /// A `KeyboardEvent.code`.
    code: String,
    /// It went down before a pause or in a menu. It still moves a fighter, but starts no action.
    is_stale: bool,
}

/// Who the devices are playing for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Listening {
    /// Each side's own devices play it.
    #[default]
    Both,
    /// One person plays this side, so a lone pad does too, whichever seat it holds.
    One(Side),
    /// A menu has the devices.
    Nobody,
}

impl Controls {
    /// Uses the bindings of `game`.
    pub fn switch_to(&mut self, game: Option<Game>) {
        self.game = game;
        self.pads.forget_keys();
        self.stop_actions();
    }

    pub fn listen_to(&mut self, listening: Listening) {
        if std::mem::replace(&mut self.listening, listening) != listening {
            if listening == Listening::Nobody {
                self.latches.iter_mut().for_each(Latch::release);
            }
            self.refresh();
        }
    }

    /// Forgets all that is held, since a page without focus is not told of releases.
    pub fn release_all(&mut self) {
        self.keys.clear();
        self.stop_actions();
    }

    /// Nothing that is held now acts until it is pressed again, except that a direction goes on counting.
    pub fn stop_actions(&mut self) {
        self.keys.iter_mut().for_each(|key| key.is_stale = true);
        self.touches = Touches::default();
        self.pads.ignore_held();
        self.latches.iter_mut().for_each(Latch::release);
        self.refresh();
    }

    /// Notes a key going down or up, and tells whether the game uses it.
    pub fn key(&mut self, code: &str, down: bool) -> bool {
        self.keys.retain(|key| key.code != code);
        if down {
            self.keys.push(HeldKey { code: code.into(), is_stale: false });
        }
        self.refresh();
        self.is_bound(code)
    }

    /// Notes a key that is down without being a press in the game: it repeats, or a menu has it.
    pub fn key_is_held(&mut self, code: &str) {
        if self.keys.iter().all(|key| key.code != code) {
            self.keys.push(HeldKey { code: code.into(), is_stale: true });
            self.refresh();
        }
    }

    /// Has a key claim the side that it belongs to. At player select, a pad in that seat makes way.
    pub fn claim_seat(&mut self, code: &str, is_at_select: bool) {
        if let Some(side) = self.bindings.of(self.game).find(|it| it.source.is_key(code)).and_then(|it| it.control.side)
        {
            self.pads.claim_with_keys(side, is_at_select);
        }
    }

    /// Whether Ctrl or Alt is down as one of the game's own keys. Earlier releases let players bind them.
    pub fn holds_bound_modifier(&self) -> bool {
        self.keys.iter().any(|key| Source::Key(key.code.clone()).is_modifier() && self.is_bound(&key.code))
    }

    pub fn is_bound(&self, code: &str) -> bool {
        self.bindings.of(self.game).any(|binding| binding.source.is_key(code))
    }

    /// Presses buttons for one tick, as a click does.
    pub fn tap(&mut self, side: Side, buttons: Buttons) {
        self.latches[side].press(buttons);
    }

    /// Takes in changes to `pads` or `touches`.
    pub fn refresh(&mut self) {
        let mut held = Side::BOTH.map(|side| self.touches.held(side));
        let is_for_two = self.game.is_some_and(|game| game.description().seats == Seats::Two);
        let has_two_pads = Side::BOTH.iter().all(|&seat| self.pads.index(seat).is_some());
        let side_of = |seat| match self.listening {
            _ if !is_for_two => Side::P1,
            Listening::One(side) if !has_two_pads => side,
            _ => seat,
        };
        for Binding { control, source, .. } in self
            .bindings
            .of(self.game)
            .filter(|it| self.listening != Listening::Nobody && self.bindings.works_in(it, self.game))
        {
            let is_direction = control.buttons.has(Buttons::DIRECTIONS);
            if self.keys.iter().any(|key| source.is_key(&key.code) && (is_direction || !key.is_stale)) {
                held[control.side.unwrap_or_default()] |= control.buttons;
            }
            for seat in Side::BOTH.into_iter().filter(|&seat| control.side.is_none_or(|side| side == side_of(seat))) {
                let [down, fresh] = self.pads.held(seat);
                held[side_of(seat)] |= control.buttons.when(if is_direction { down } else { fresh }.has(source));
            }
        }
        for side in Side::BOTH {
            self.latches[side].hold(held[side]);
        }
    }

    /// The inputs for the tick that follows `state`. `now` is in seconds, on the clock that the touches were given.
    pub fn take_inputs(&mut self, state: &State, now: f64) -> [Input; 2] {
        // A tap waits out the cooldown, so that two quick taps are two throws.
        let can_throw = state.arena.phase != Phase::Playing || state.rules.next_attack_in(Side::P1) <= Ticks(1);
        if can_throw && self.touches.take_tap() {
            self.tap(Side::P1, Buttons::ATTACK);
        }
        if self.touches.advance_to(now) {
            self.refresh();
        }
        Side::BOTH.map(|side| self.latches[side].take())
    }
}
