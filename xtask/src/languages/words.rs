//! The words that are in the files of `content/`, and not in the catalogue: moves, fighters' lines, stages, parts and motions.

use std::collections::BTreeMap;

use anyhow::Result;
use fs_err as fs;
use regex_lite::Regex;

use crate::paths;

const FOLDERS: [&str; 7] = ["fighters", "boss", "maker", "stages", "bodies", "motions", "ghosts"];
const FIELDS: &str = "name|about|plays_by|good_at|weak_to|rival_says|ending|victory|boast|first|second";
pub const PREFIX: &str = "w_";
/// An id has this many of its text's words.
const WORDS_IN_ID: usize = 4;

pub struct Words {
    pub english: String,
    /// The file and the field in which it first comes, for the translator.
    pub place: String,
}

/// By their ids. An id follows from the English, so a change to that asks for a new translation.
pub fn read() -> Result<BTreeMap<String, Words>> {
    // Fighters' names are in capitals, and stay as they are.
    let (field, mut all) = (Regex::new(&format!(r#"\b({FIELDS}): "([^"]*[a-z][^"]*)""#))?, BTreeMap::new());
    for folder in FOLDERS {
        let mut files = fs::read_dir(paths::root().join("content").join(folder))?
            .map(|it| Ok(it?.path()))
            .collect::<Result<Vec<_>>>()?;
        files.sort();
        for file in files.iter().filter(|file| file.extension().is_some_and(|it| it == "ron")) {
            for (line, found) in (1..).zip(field.captures_iter(&fs::read_to_string(file)?)) {
                let place =
                    format!("{folder}/{} {line:03} {}", file.file_name().unwrap_or_default().display(), &found[1]);
                all.entry(id_of(&found[2])).or_insert(Words { english: found[2].into(), place });
            }
        }
    }
    Ok(all)
}

fn id_of(english: &str) -> String {
    let words = english.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let start = words.take(WORDS_IN_ID).collect::<Vec<_>>().join("_").to_ascii_lowercase();
    format!("{PREFIX}{start}_{:03x}", super::key_of(english) % 4096)
}
