//! Compiles `content/lessons.ron` and `content/trials.ron`. `docs/play/learning.md` explains their fields.

use std::{env, fmt, fs, path::Path};

use serde::Deserialize;

/// These two are printed as the library's types of the same names.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "the fields are only printed")]
struct Course {
    name: String,
    title: MessageId,
    fighter: String,
    tasks: Vec<Task>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Task {
    say: MessageId,
    slow: bool,
    steps: String,
    dummy: String,
    dummy_blocks: bool,
    distance: u16,
    cornered: bool,
    dummy_cornered: bool,
    meter: u8,
    charges: u8,
}

/// It is printed as that message of the catalogue. An empty one says nothing.
#[derive(Default, Deserialize)]
#[serde(transparent)]
struct MessageId(String);

impl fmt::Debug for MessageId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() { out.write_str("|| \"\"") } else { write!(out, "text::{}", self.0) }
    }
}

fn main() {
    let mut source = String::new();
    for name in ["lessons", "trials"] {
        let path = format!("../../../content/{name}.ron");
        println!("cargo::rerun-if-changed={path}");
        let text = fs::read_to_string(&path).map_err(|error| error.to_string());
        match text.and_then(|text| ron::from_str::<Vec<Course>>(&text).map_err(|error| error.to_string())) {
            Ok(courses) => source += &format!("pub static {}: &[Course] = &{courses:?};", name.to_uppercase()),
            Err(cause) => println!("cargo::error=content/{name}.ron: {cause}"),
        }
    }
    let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("courses.rs");
    fs::write(out, source.replace("tasks: [", "tasks: &[")).expect("the build folder can be written");
}
