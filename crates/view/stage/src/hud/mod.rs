//! The HTML over the canvas. Views say every frame what should show, and the page is touched only where that changed.

mod hints;

use std::fmt::{Display, Write};

pub use hints::Hints;

/// In place of an index: every element that the selector matches.
pub const EVERY: usize = usize::MAX;

/// Each side's part of player select, in every game that has one.
pub const ROSTERS: [&str; 2] = [".roster[aria-label=P1]", ".roster[aria-label=P2]"];

/// The part of an element that a write changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Text,
    Style,
    Attribute(&'static str),
    /// A property that is `true` or `false`, such as `hidden`.
    Flag(&'static str),
    /// What an input holds.
    Value,
    /// How many children it has. They are copies of the `<template>` that follows it.
    ItemCount,
}

pub enum Change<'a> {
    Text(&'a str),
    /// What [`Hud::float`] was given.
    Floating([i32; 4]),
}

/// Changes a part of the elements that [`Page`] found.
pub type Writer = Box<dyn Fn(Change)>;

/// Finds the `index`th element that a selector matches. It reports an error if there is none.
pub type Page = fn(selector: &str, index: usize, part: Part) -> Writer;

struct Slot {
    selector: &'static str,
    index: usize,
    part: Part,
    writer: Writer,
    shown: String,
    floating: Option<[i32; 4]>,
}

pub struct Hud {
    pub hints: Hints,
    page: Page,
    slots: Vec<Slot>,
    /// Frames write in the same order, so the next slot is usually the one after this.
    last_slot: usize,
    /// Kept from write to write, so that a frame allocates nothing.
    buffer: String,
}

impl Default for Hud {
    /// A HUD with no page behind it, which tests read with [`Hud::shown`].
    fn default() -> Self {
        Self::new(|_, _, _| Box::new(|_| {}))
    }
}

impl Hud {
    pub fn new(page: Page) -> Self {
        Self { hints: Hints::default(), page, slots: Vec::new(), last_slot: 0, buffer: String::new() }
    }

    pub fn text(&mut self, selector: &'static str, index: usize, text: impl Display) {
        self.write(selector, index, Part::Text, &text);
    }

    pub fn attribute(&mut self, selector: &'static str, index: usize, name: &'static str, value: impl Display) {
        self.write(selector, index, Part::Attribute(name), &value);
    }

    pub fn style(&mut self, selector: &'static str, index: usize, declarations: impl Display) {
        self.write(selector, index, Part::Style, &declarations);
    }

    /// Shows an element at an x and a y in CSS pixels, with a scale and an opacity in hundredths. An empty style hides it.
    /// These change in every frame, so they are passed as numbers, which need no formatting and no decoding.
    pub fn float(&mut self, selector: &'static str, index: usize, numbers: [i32; 4]) {
        self.style(selector, index, "display:block");
        let slot = &mut self.slots[self.last_slot];
        if slot.floating.replace(numbers) != Some(numbers) {
            (slot.writer)(Change::Floating(numbers));
        }
    }

    pub fn flag(&mut self, selector: &'static str, index: usize, name: &'static str, is_set: bool) {
        self.write(selector, index, Part::Flag(name), &is_set);
    }

    pub fn value(&mut self, selector: &'static str, index: usize, value: impl Display) {
        self.write(selector, index, Part::Value, &value);
    }

    /// Gives a list `count` items. The selectors that write to them must begin with the list's own.
    pub fn list(&mut self, selector: &'static str, count: usize) {
        if self.write(selector, 0, Part::ItemCount, &count) {
            let is_inside = |slot: &Slot| slot.selector.strip_prefix(selector).is_some_and(|it| it.starts_with(' '));
            self.slots.retain(|slot| slot.index < count || !is_inside(slot));
        }
    }

    /// Text that names controls, as [`Hints::expand`] reads it.
    pub fn hint(&mut self, selector: &'static str, index: usize, template: &str) {
        self.buffer.clear();
        self.hints.expand(template, &mut self.buffer);
        self.write_buffer(selector, index, Part::Text);
    }

    /// Says it to screen readers, once.
    pub fn announce(&mut self, text: impl Display) {
        self.text("#announcer", 0, text);
    }

    /// Has every selector looked up afresh, after the page has gained elements.
    pub fn forget_elements(&mut self) {
        self.slots.clear();
    }

    /// What was last written there.
    pub fn shown(&self, selector: &str, index: usize, part: Part) -> Option<&str> {
        Some(&self.slots[self.find(selector, index, part)?].shown)
    }

    fn find(&self, selector: &str, index: usize, part: Part) -> Option<usize> {
        // A selector is nearly always the very same constant, which is quicker to see than equal letters.
        let is_it = |slot: &Slot| {
            slot.index == index
                && (std::ptr::eq(slot.selector, selector) || slot.selector == selector)
                && slot.part == part
        };
        let next = self.slots.len().min(self.last_slot + 1);
        (next..self.slots.len()).chain(0..next).find(|&place| is_it(&self.slots[place]))
    }

    #[inline(never)]
    fn write(&mut self, selector: &'static str, index: usize, part: Part, value: &dyn Display) -> bool {
        self.buffer.clear();
        write!(self.buffer, "{value}").ok();
        self.write_buffer(selector, index, part)
    }

    /// Tells whether the page has changed.
    fn write_buffer(&mut self, selector: &'static str, index: usize, part: Part) -> bool {
        let known = self.find(selector, index, part);
        self.last_slot = known.unwrap_or(self.slots.len());
        if known.is_none() {
            let writer = (self.page)(selector, index, part);
            self.slots.push(Slot { selector, index, part, writer, shown: String::new(), floating: None });
        }
        let slot = &mut self.slots[self.last_slot];
        let has_changed = known.is_none() || slot.shown != self.buffer;
        if has_changed {
            slot.shown.clone_from(&self.buffer);
            slot.floating = None;
            (slot.writer)(Change::Text(&slot.shown));
        }
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    thread_local! {
        static WRITES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    }

    fn logging_hud() -> Hud {
        Hud::new(|selector, index, _| {
            let place = format!("{selector}[{index}]");
            Box::new(move |change| {
                let value = match change {
                    Change::Text(text) => text.into(),
                    Change::Floating(numbers) => format!("{numbers:?}"),
                };
                WRITES.with_borrow_mut(|writes| writes.push(format!("{place}={value}")));
            })
        })
    }

    #[test]
    fn the_page_is_touched_only_where_a_value_changed() {
        let mut hud = logging_hud();
        for score in [1, 1, 2] {
            hud.text("#name", 0, "");
            hud.text("#score", 0, score);
        }
        assert_eq!(WRITES.take(), ["#name[0]=", "#score[0]=1", "#score[0]=2"]);
    }

    #[test]
    fn a_floating_element_is_placed_afresh_after_it_was_hidden() {
        let mut hud = logging_hud();
        for _ in 0..2 {
            hud.float("b", 0, [1, 2, 3, 4]);
            hud.float("b", 0, [1, 2, 3, 4]);
            hud.style("b", 0, "");
            assert_eq!(WRITES.take(), ["b[0]=display:block", "b[0]=[1, 2, 3, 4]", "b[0]="]);
        }
    }

    #[test]
    fn an_item_that_left_its_list_is_written_afresh_when_it_returns() {
        let mut hud = logging_hud();
        for count in [2, 1, 2] {
            hud.list("#list", count);
            (0..count).for_each(|index| hud.text("#list b", index, "x"));
        }
        assert_eq!(WRITES.take()[3..], ["#list[0]=1", "#list[0]=2", "#list b[1]=x"]);
    }
}
