//! Compiles `content/fighters/*.ron` into Main Event's tables. A mistake fails the build with its file, move and cause.

mod checks;
mod source;
mod written;

use std::{env, fs, path::Path};

const ROOT: &str = "../..";
const FIGHTERS: &str = "content/fighters";
const BOSS: &str = "content/boss";
const MOTIONS: &str = "content/motions";
const ENGINE: &str = "crates/rules/sim/src/main_event";

fn main() {
    for folder in [FIGHTERS, BOSS, MOTIONS, ENGINE] {
        println!("cargo::rerun-if-changed={ROOT}/{folder}");
    }
    match compile() {
        Ok(source) => {
            let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("fighters.rs");
            fs::write(out, source).expect("the build folder can be written");
        }
        Err(cause) => println!("cargo::error={cause}"),
    }
}

fn compile() -> Result<String, String> {
    let text_of = |folder| Ok::<String, String>(files_in(folder)?.into_iter().map(|(_, text)| text).collect());
    let motions = text_of(MOTIONS)?;
    let read =
        |(file, text): &(String, String)| checks::read(text, &motions).map_err(|cause| format!("{file}: {cause}"));
    let files = [files_in(FIGHTERS)?, files_in(BOSS)?].concat();
    Ok(source::of(&files.iter().map(read).collect::<Result<Vec<_>, _>>()?, &text_of(ENGINE)?))
}

/// The name and the text of each, in the order of their names.
fn files_in(folder: &str) -> Result<Vec<(String, String)>, String> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).map_err(|error| format!("{folder}: {error}"))?;
    let mut files = Vec::new();
    for entry in entries.flatten().filter(|entry| entry.path().extension().is_some_and(|it| it == "ron" || it == "rs"))
    {
        let name = format!("{folder}/{}", entry.file_name().display());
        let text = fs::read_to_string(entry.path()).map_err(|error| format!("{name}: {error}"))?;
        files.push((name, text));
    }
    files.sort();
    Ok(files)
}
