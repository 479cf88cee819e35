//! Checks of the source as a whole: its structure, and that the manual's recipes work.

mod game_matches;
mod import_circles;
mod layers;
mod loose_text;
mod recipes;

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folder of each crate in `crates/LAYER/`.
fn crate_folders() -> Vec<PathBuf> {
    let entries = WalkDir::new(root().join("crates")).min_depth(2).max_depth(2).sort_by_file_name();
    entries.into_iter().map(|entry| entry.unwrap().into_path()).collect()
}

/// Each crate's `src` folder.
fn source_folders() -> Vec<PathBuf> {
    crate_folders().into_iter().chain([root().join("xtask")]).map(|folder| folder.join("src")).collect()
}

/// Each Rust file under `folder`, with its path from there.
fn sources_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let rust = files.filter(|path| path.extension().is_some_and(|ending| ending == "rs"));
    rust.map(|path| (path.strip_prefix(folder).unwrap().into(), std::fs::read_to_string(&path).unwrap())).collect()
}
