//! The browser's storage, as the shell sees it.

use inspect::Value;

/// Named records, each a JSON object. A write that the browser refuses can still be read for the rest of the visit.
pub trait Store {
    /// It has no fields where nothing usable is stored.
    fn read(&self, record: &str) -> Value;

    /// Changes one field and tells whether it was stored. The rest stays, whichever tab or release wrote it.
    fn write(&self, record: &str, field: &str, value: &Value) -> bool;

    /// The names of the records that begin with `prefix`.
    fn list(&self, prefix: &str) -> Vec<String>;

    fn remove(&self, record: &str);
}
