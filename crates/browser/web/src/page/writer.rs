//! Carries out the HUD's writes.

use stage::hud::{EVERY, Part, Writer};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Node, console};

use crate::dom;

/// A selector that matches nothing is a bug, so it is logged as an error, which fails any browser test.
pub fn writer_for(selector: &str, index: usize) -> Writer {
    let matches = dom::all(selector).enumerate().filter(|&(place, _)| index == EVERY || index == place);
    let elements: Vec<_> = matches.map(|(_, element)| element).collect();
    if elements.is_empty() {
        console::error_1(&format!("The page has no element {index} for \"{selector}\"").into());
    }
    Box::new(move |part, value| elements.iter().for_each(|element| write(element, part, value)))
}

fn write(element: &HtmlElement, part: Part, value: &str) {
    match part {
        Part::Text => element.set_text_content(Some(value)),
        // A strict content security policy allows this, and not the attribute.
        Part::Style => element.style().set_css_text(value),
        Part::Attribute(name) => dom::set_attribute(element, name, value),
        Part::Flag(name) => dom::set(element, name, &(value == "true").into()),
        // Writing what the player has just typed would end the composing of a letter.
        Part::Value if dom::get(element, "value") == value => {}
        Part::Value => dom::set(element, "value", &value.into()),
        Part::ItemCount => resize(element, value.parse().unwrap_or(0)),
    }
}

fn resize(list: &HtmlElement, count: u32) {
    let template = dom::get(&list.next_element_sibling().into(), "content");
    let item: Node = dom::get(&template, "firstElementChild").unchecked_into();
    for _ in list.child_element_count()..count {
        list.append_child(&item.clone_node_with_deep(true).unwrap_throw()).unwrap_throw();
    }
    for _ in count..list.child_element_count() {
        list.last_element_child().unwrap_throw().remove();
    }
}
