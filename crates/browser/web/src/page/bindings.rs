//! The tables of the controls screen.

use controls::{Bindings, Device};

use crate::dom::{self, add};

/// Makes a table a game and a row a control, in the order of the bindings, unless they are there already.
pub fn build_binding_tables(bindings: &Bindings) {
    if dom::all("#controls table").next().is_some() {
        return;
    }
    let mut index = 0;
    for of_game in bindings.all.chunk_by(|one, next| one.game == next.game) {
        let table = add(&dom::element("#controls"), "table");
        let headings = add(&add(&table, "thead"), "tr");
        for text in [
            of_game[0].game.map_or(text::all_games(), |game| (game.description().title)()),
            text::keyboard(),
            text::gamepad(),
        ] {
            add(&headings, "th").set_text_content(Some(text));
        }
        let body = add(&table, "tbody");
        for of_control in of_game.chunk_by(|one, next| one.control.id == next.control.id) {
            let row = add(&body, "tr");
            let heading = add(&row, "th");
            heading.set_text_content(Some((of_control[0].control.name)()));
            add(&heading, "small");
            let cells = [add(&row, "td"), add(&row, "td")];
            for binding in of_control {
                let button = add(&cells[usize::from(binding.device() == Device::Pad)], "button");
                dom::set_attribute(&button, "class", "binding");
                dom::set_attribute(&button, "data-action", &format!("rebind {index}"));
                index += 1;
            }
        }
    }
}

pub fn rebuild_binding_tables(bindings: &Bindings) {
    dom::all("#controls table").for_each(|table| drop(dom::call(&table, "remove", &[])));
    build_binding_tables(bindings);
}
