//! Compiles `content/stages/`. A mistake fails the build with its file and cause. `docs/create/stages.md` has the fields.

mod formula;
mod outline;
mod scenery;

use std::path::Path;
use std::{env, fs};

use ron::extensions::Extensions;
use serde::Deserialize;

const FOLDER: &str = "../../../content/stages";
const PIECES_OF_MUSIC: u8 = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stage {
    name: String,
    music: u8,
    haze: u32,
    shadow: u32,
    rim: u32,
    #[serde(default)]
    values: String,
    scenery: Vec<scenery::Thing>,
}

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths: Vec<_> = fs::read_dir(FOLDER).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
    paths.sort();
    let (mut names, mut stages) = (Vec::new(), String::new());
    for path in paths {
        match fs::read_to_string(&path).map_err(|error| error.to_string()).and_then(|text| compile(&text)) {
            Ok((name, stage)) => {
                names.push(name);
                stages += &stage;
            }
            Err(cause) => println!("cargo::error={}: {cause}", path.display().to_string().replace("../", "")),
        }
    }
    // The names and the music come with Main Event, and the scenery after it.
    for (file, source) in [("stage_names.rs", format!("&{names:?}")), ("stages.rs", format!("&[{stages}]"))] {
        let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join(file);
        fs::write(out, source).expect("the build folder can be written");
    }
}

fn compile(text: &str) -> Result<((String, u8), String), String> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let Stage { name, music, haze, shadow, rim, values, scenery } = options
        .from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|it| format!("line {}: {}", it.span.start.line, it.code))?;
    if !(1..=PIECES_OF_MUSIC).contains(&music) {
        return Err(format!("music must be from 1 to {PIECES_OF_MUSIC}"));
    }
    let scenery = scenery::compile(&values, &scenery, formula::Names::of_numbers(["time", "detail", "edge", "cheer"]))?;
    let draw = format!("|[of_time, of_detail, of_edge, of_cheer], scenery| {{ {scenery} }}");
    Ok((
        (name, music - 1),
        format!("Place {{ haze: rgb({haze}), shadow: rgb({shadow}), rim: rgb({rim}), draw: {draw} }},"),
    ))
}
