//! HTML over the canvas. Views say every frame what should show, and the DOM is touched only where that changed.

mod hints;
mod overlay;

use std::fmt::{Display, Write};

pub use hints::Hints;
use sim::Side;
use web_sys::HtmlElement;

use crate::dom;
use crate::scene::Moment;

/// In place of an attribute's name: the element's text, or its inline style.
const TEXT: &str = "text";
const STYLE: &str = "style";

/// One value of the `index`th element that `selector` matches.
struct Slot {
    selector: &'static str,
    index: usize,
    name: &'static str,
    element: HtmlElement,
    shown: String,
}

#[derive(Default)]
pub struct Hud {
    pub hints: Hints,
    pub best_score: u32,
    /// What follows a round, if that is not a rematch.
    pub next_round: Option<&'static str>,
    slots: Vec<Slot>,
    /// Frames write in the same order, so the next slot is usually the one after the last.
    cursor: usize,
    wanted: String,
    extra_numbers: Vec<HtmlElement>,
}

impl Hud {
    pub fn text(&mut self, selector: &'static str, index: usize, text: impl Display) {
        self.write(selector, index, TEXT, &text);
    }

    pub fn attribute(&mut self, selector: &'static str, index: usize, name: &'static str, value: impl Display) {
        self.write(selector, index, name, &value);
    }

    pub fn style(&mut self, selector: &'static str, index: usize, declarations: impl Display) {
        self.write(selector, index, STYLE, &declarations);
    }

    /// Text that names controls, as [`Hints::expand`] reads it.
    pub fn hint(&mut self, selector: &'static str, index: usize, template: &str) {
        self.wanted.clear();
        self.hints.expand(template, &mut self.wanted);
        self.commit(selector, index, TEXT);
    }

    /// Says it to screen readers, once.
    pub fn announce(&mut self, text: impl Display) {
        self.text("#announcer", 0, text);
    }

    pub fn health_bar(&mut self, selector: &'static str, moment: &Moment, side: Side) {
        let health = moment.state.arena.bodies[side].health;
        let shares = [(health / moment.state.full_health()).to_f32(), moment.feedback.health_trail(side)];
        let [left, trail] = shares.map(|share| (share * 1000.0).ceil() as u32);
        self.style(selector, side as usize, format_args!("--health:{left};--trail:{trail}"));
        self.attribute(selector, side as usize, "aria-valuenow", health.to_f32().ceil() as u32);
    }

    /// Lets go of elements that have left the page.
    pub fn forget_removed(&mut self) {
        self.slots.retain(|slot| slot.element.is_connected());
    }

    #[inline(never)]
    fn write(&mut self, selector: &'static str, index: usize, name: &'static str, value: &dyn Display) {
        self.wanted.clear();
        write!(self.wanted, "{value}").ok();
        self.commit(selector, index, name);
    }

    fn commit(&mut self, selector: &'static str, index: usize, name: &'static str) {
        let count = self.slots.len();
        let known = (1..=count).map(|step| (self.cursor + step) % count).find(|&place| {
            let slot = &self.slots[place];
            slot.index == index && slot.selector == selector && slot.name == name
        });
        if known.is_none() {
            let Some(element) = dom::all(selector).nth(index) else { return };
            self.slots.push(Slot { selector, index, name, element, shown: String::new() });
        }
        self.cursor = known.unwrap_or(count);
        let slot = &mut self.slots[self.cursor];
        if known.is_some() && slot.shown == self.wanted {
            return;
        }
        slot.shown.clone_from(&self.wanted);
        match name {
            TEXT => slot.element.set_text_content(Some(&slot.shown)),
            // A strict content security policy allows this, and not the attribute.
            STYLE => slot.element.style().set_css_text(&slot.shown),
            _ => dom::set_attribute(&slot.element, name, &slot.shown),
        }
    }
}
