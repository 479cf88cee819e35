//! Which source works which control.

use sim::{Buttons, Control, Game};

use crate::shared::{DURING, Phases, SHARED};
use crate::{Device, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub control: &'static Control,
    /// `None` for all games.
    pub game: Option<Game>,
    pub phases: Phases,
    /// Which of the control's sources this is.
    pub slot: usize,
    pub source: Source,
}

impl Binding {
    /// Its name in stored settings, such as `p1.left.0`.
    pub fn id(&self) -> String {
        format!("{}.{}", self.control.id, self.slot)
    }

    pub fn device(&self) -> Device {
        device_of(&self.source)
    }

    /// Changes the source, unless it belongs to another kind of device. Tells whether it did.
    pub fn rebind(&mut self, source: Source) -> bool {
        let fits = device_of(&source) == self.device();
        if fits {
            self.source = source;
        }
        fits
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let (own, theirs) = (self.control, other.control);
        let on_separate_pads = self.device() == Device::Pad && !could_match(own.side, theirs.side);
        self.source == other.source
            && own.id != theirs.id
            && self.phases.overlap(other.phases)
            && could_match(self.game, other.game)
            && !on_separate_pads
    }
}

fn device_of(source: &Source) -> Device {
    if matches!(source, Source::Key(_)) { Device::Keyboard } else { Device::Pad }
}

/// `None` stands for any value.
fn could_match<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_none() || other.is_none() || one == other
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    pub all: Vec<Binding>,
}

impl Default for Bindings {
    fn default() -> Self {
        let phases = |control: &Control| if control.is_in_play_only { DURING } else { Phases::ALL };
        let own = |game: Game| game.description().controls.iter().map(move |it| (it, Some(game), phases(it)));
        let shared = SHARED.iter().map(|(control, phases)| (control, None, *phases));
        let mut all = Vec::new();
        for (control, game, phases) in Game::ALL.into_iter().flat_map(own).chain(shared) {
            for (slot, source) in control.defaults.split(' ').filter_map(Source::parse).enumerate() {
                // A pad's Start has other work between rounds, but the pause key always pauses.
                let phases =
                    if control.id == "pause" && device_of(&source) == Device::Keyboard { Phases::ALL } else { phases };
                all.push(Binding { control, game, phases, slot, source });
            }
        }
        Self { all }
    }
}

impl Bindings {
    /// Those that apply in a game. There are none at home.
    pub fn of(&self, game: Option<Game>) -> impl Iterator<Item = &Binding> {
        self.all.iter().filter(move |binding| game.is_some() && could_match(binding.game, game))
    }

    /// A control's sources on one device, the main one first.
    pub fn sources(&self, id: &str, device: Device) -> impl Iterator<Item = &Source> {
        let bindings = self.all.iter().filter(move |binding| binding.control.id == id && binding.device() == device);
        bindings.map(|binding| &binding.source)
    }

    pub fn control(&self, id: &str) -> Option<&'static Control> {
        self.all.iter().map(|binding| binding.control).find(|control| control.id == id)
    }

    /// Another control that the same press would also work.
    pub fn conflict_of(&self, binding: &Binding) -> Option<&'static Control> {
        let is_settled = |other| self.gives_way(binding, other) || self.gives_way(other, binding);
        self.all.iter().find(|&other| binding.clashes_with(other) && !is_settled(other)).map(|other| other.control)
    }

    /// Whether a binding works in a game. It does not on a source that it has given up to one of that game's controls.
    pub fn works_in(&self, binding: &Binding, game: Option<Game>) -> bool {
        // A player may have bound this key to something else, before there was a pair to have it.
        let is_pair = binding.control.buttons.0.count_ones() > 1;
        let takes_it = |other: &Binding| {
            if is_pair { other.control.buttons.0.count_ones() == 1 } else { self.gives_way(binding, other) }
        };
        let may_give_way = is_pair || binding.control.buttons == Buttons::NONE;
        !may_give_way || !self.of(game).any(|other| binding.clashes_with(other) && takes_it(other))
    }

    /// A shortcut with a spare source gives up the one that a game's own control needs. So does a tool of training, which
    /// also has a button on screen, unless the player has moved one of the two.
    fn gives_way(&self, shortcut: &Binding, other: &Binding) -> bool {
        let has_spare = self.sources(shortcut.control.id, shortcut.device()).any(|source| *source != shortcut.source);
        let is_usual = |it: &Binding| {
            it.control.defaults.split(' ').nth(it.slot).and_then(Source::parse).as_ref() == Some(&it.source)
        };
        shortcut.game.is_none()
            && other.game.is_some()
            && (has_spare || shortcut.control.id.starts_with("training.") && is_usual(shortcut) && is_usual(other))
    }
}
