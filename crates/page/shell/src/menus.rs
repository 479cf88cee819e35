//! The stack of open menus, each a `<dialog>`. A local game is paused while there is one.

use crate::effect::Effect;

#[derive(Default)]
pub struct Menus {
    open: Vec<String>,
    /// The index of the binding that waits for a key or a button.
    pub rebinding: Option<usize>,
    /// The last key offered for a binding was refused.
    pub has_refused_key: bool,
    /// The menu that the mode requires has been shown, so the pause menu is next.
    has_shown_required: bool,
}

impl Menus {
    /// The id of the one in front.
    pub fn top(&self) -> Option<&str> {
        self.open.last().map(String::as_str)
    }

    pub fn any_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn is_open(&self, id: &str) -> bool {
        self.open.iter().any(|open| open == id)
    }

    pub fn open(&mut self, id: &str) -> Option<Effect> {
        if self.is_open(id) {
            return None;
        }
        self.open.push(id.into());
        Some(Effect::OpenDialog(id.into()))
    }

    pub fn close_top(&mut self) -> Option<Effect> {
        (self.rebinding, self.has_refused_key) = (None, false);
        self.open.pop().map(Effect::CloseDialog)
    }

    pub fn close_all(&mut self) -> impl Iterator<Item = Effect> + use<> {
        std::mem::take(self).open.into_iter().rev().map(Effect::CloseDialog)
    }

    /// The browser has closed one by itself, as it does on a phone's back gesture.
    pub fn forget(&mut self, id: &str) {
        self.open.retain(|open| open != id);
        self.rebinding.take_if(|_| id == "controls");
    }

    /// Which menu to open so that `required` stays up. Escape leads from it to the pause menu, which has the way
    /// home, and from there back again.
    pub fn next_for(&mut self, required: &'static str) -> Option<&'static str> {
        if self.any_open() {
            return None;
        }
        self.has_shown_required ^= true;
        Some(if self.has_shown_required { required } else { "pause" })
    }
}
