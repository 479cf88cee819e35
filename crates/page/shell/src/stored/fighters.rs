//! The fighters that the player has kept. Each is a record of its own, which holds its file as a link does.

use inspect::Value;
use sim::main_event::FighterId;

use super::store::Store;

const PREFIX: &str = "fighter.";

pub fn links(store: &dyn Store) -> Vec<String> {
    let mut links = Vec::new();
    for name in store.list(PREFIX) {
        links.extend(store.read(&name).get("link").as_text().map(String::from));
    }
    links
}

pub fn keep(id: FighterId, link: String, store: &dyn Store) {
    store.write(&[PREFIX, id.key()].concat(), "link", &Value::Text(link));
}

pub fn delete(id: FighterId, store: &dyn Store) {
    store.remove(&[PREFIX, id.key()].concat());
}
