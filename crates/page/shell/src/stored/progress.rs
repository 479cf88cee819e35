//! The lessons, trials and arcade runs that the player has finished.

use inspect::Value;

use super::store::Store;

const RECORD: &str = "progress";

pub fn achieve(name: &str, store: &dyn Store) {
    store.write(RECORD, name, &Value::Bool(true));
}

pub fn has_achieved(name: &str, store: &dyn Store) -> bool {
    matches!(store.read(RECORD).get(name), Value::Bool(true))
}
