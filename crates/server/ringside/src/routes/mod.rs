//! The server's addresses, one module for each kind.

mod characters;
mod files;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use axum::Router;

pub use self::characters::problems as character_problems;
use crate::site::Site;

pub fn all(site: Site, characters_folder: Option<PathBuf>) -> Router {
    files::routes(site).merge(characters::routes(site, characters_folder))
}
