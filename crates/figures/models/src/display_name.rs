//! Suggests what to call a character.

use crate::{format, report::shown};

/// Words that exporters and asset sites use for any model, and for the folders around it.
const GENERIC_WORDS: [&str; 38] = [
    "archive",
    "asset",
    "assets",
    "binary",
    "copy",
    "default",
    "download",
    "downloads",
    "dsc",
    "embedded",
    "export",
    "exported",
    "file",
    "files",
    "final",
    "format",
    "glb",
    "gltf",
    "image",
    "img",
    "mesh",
    "meshes",
    "model",
    "models",
    "new",
    "obj",
    "object",
    "out",
    "output",
    "photo",
    "pxl",
    "result",
    "scene",
    "screenshot",
    "source",
    "textured",
    "unnamed",
    "untitled",
];

/// The first name that says something, going outward from the model through its folders and archives.
/// `paths` has the model's path, then that of each archive around it.
pub fn suggest(paths: &[String]) -> String {
    let names =
        || paths.iter().flat_map(|path| [format::stem(path)].into_iter().chain(format::folder(path).rsplit('/')));
    let chosen = names().find(|name| !is_generic(name)).or_else(|| names().find(|name| !name.trim().is_empty()));
    shown(chosen.unwrap_or(text::character()))
}

/// A picture's path, unless it has the many digits of a date or a time, as a camera's names do.
/// `number` tells it from the other pictures.
pub fn without_date(path: &str, number: usize) -> String {
    match path.chars().filter(char::is_ascii_digit).count() {
        ..6 => path.into(),
        _ if number == 0 => format!("{}.png", text::picture()),
        _ => format!("{} {}.png", text::picture(), number + 1),
    }
}

fn is_generic(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_hash = name.len() >= 24 && name.chars().all(|letter| letter.is_ascii_hexdigit() || letter == '-');
    let mut words = name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    is_hash || name.contains(char::REPLACEMENT_CHARACTER) || words.all(|word| GENERIC_WORDS.contains(&word))
}
