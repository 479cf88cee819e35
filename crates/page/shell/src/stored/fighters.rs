//! The fighters that the player has kept or made. Each is a record of its own, which holds its file as a link does.

use inspect::Value;
use sim::main_event::tables::FighterTable;

use super::store::Store;

const PREFIX: &str = "fighter.";

/// Each record's name and link.
pub fn links(store: &dyn Store) -> Vec<(String, String)> {
    let mut links = Vec::new();
    for name in store.list(PREFIX) {
        links.extend(store.read(&name).get("link").as_text().map(|link| (name.clone(), link.into())));
    }
    links
}

pub fn keep(table: &FighterTable, store: &dyn Store) {
    // The Maker may have changed an earlier copy, which stays under its name.
    let (mut name, taken) = ([PREFIX, table.key].concat(), store.list(PREFIX));
    while taken.contains(&name) {
        name.push('+');
    }
    store.write(&name, "link", &Value::text(table.link));
    store.write(&name, "name", &Value::text(table.name));
}
