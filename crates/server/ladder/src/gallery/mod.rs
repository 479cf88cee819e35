//! The fighters that players have published.

pub mod browsing;
pub mod marks;
pub mod publishing;
pub mod upkeep;

use crate::error::Error;

pub fn no_such_fighter() -> Error {
    Error::NotFound(text::server_no_such_fighter())
}

/// As [`browsing::search`] looks for it.
fn searchable(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}
