//! Lets the catalogue's messages ask `site/language/translation.js` for the player's language.

use std::cell::RefCell;
use std::fmt::{self, Display};

use js_sys::Array;
use text::Translator;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#say")]
extern "C" {
    fn translate(template: &str, values: &Array, are_words: bool) -> Option<String>;
}

thread_local! {
    /// A label is never freed, so each is kept once.
    static LABELS: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// From then on every message asks, so the page calls it only once it has a language other than English.
pub fn connect() {
    text::translate_with(&Translator { label, sentence });
}

fn label(template: &str, are_words: bool) -> Option<&'static str> {
    let label = translate(template, &Array::new(), are_words)?;
    LABELS.with_borrow_mut(|labels| {
        labels.iter().copied().find(|&known| known == label).or_else(|| Some(*labels.push_mut(label.leak())))
    })
}

fn sentence(out: &mut fmt::Formatter, template: &str, arguments: &[&dyn Display]) -> Option<fmt::Result> {
    let values = arguments.iter().map(|argument| JsValue::from(argument.to_string())).collect();
    Some(out.write_str(&translate(template, &values, false)?))
}
