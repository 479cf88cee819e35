//! The dialog that asks before something is destroyed. No double-click or double press can answer it.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MouseEvent};

use crate::dom;

/// Longer than the gap in a double-click.
const ANSWERS_AFTER_MS: i32 = 600;

thread_local! {
    /// The button with `data-ask` that the question is about.
    static ASKED_ABOUT: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
    static IS_AGREED: Cell<bool> = const { Cell::new(false) };
    static TIMER: Cell<i32> = const { Cell::new(0) };
}

/// Disables the destructive answer for a moment.
pub fn delay_answer() {
    let disable = |is_disabled: bool| dom::set(&dom::element("#question-yes"), "disabled", &is_disabled.into());
    disable(true);
    let (window, enable) = (dom::window(), dom::function(Box::new(move |_| disable(false))));
    window.clear_timeout_with_handle(TIMER.get());
    TIMER.set(window.set_timeout_with_callback_and_timeout_and_arguments_0(&enable, ANSWERS_AFTER_MS).unwrap_throw());
}

/// Whether this is the second half of the double-click that brought the question up.
pub fn is_accidental(click: &MouseEvent) -> bool {
    let is_inside =
        dom::call(&dom::get(click, "target"), "closest", &[&"#question".into()]).is_some_and(|it| it.is_truthy());
    click.detail() > 1 && is_inside && dom::get(&dom::element("#question-yes"), "disabled").is_truthy()
}

/// Holds back a click on a button with `data-ask`, and gives its question and its label.
pub fn hold_back(click: &MouseEvent) -> Option<[String; 2]> {
    let (button, question) = dom::marked(click, "data-ask").filter(|_| !IS_AGREED.get())?;
    click.stop_propagation();
    let answer = button.text_content().unwrap_or_default();
    ASKED_ABOUT.set(Some(button));
    Some([question, answer])
}

/// Lets the click that was held back happen.
pub fn let_through() {
    IS_AGREED.set(true);
    ASKED_ABOUT.take().inspect(|button| button.click());
    IS_AGREED.set(false);
}
