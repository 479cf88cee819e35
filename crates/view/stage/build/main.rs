//! Compiles `content/stages/`. A mistake fails the build with its file and cause. `docs/create/stages.md` has the fields.

mod formula;
mod scenery;

use std::path::Path;
use std::{env, fs};

use ron::extensions::Extensions;
use serde::Deserialize;

const FOLDER: &str = "../../../content/stages";
const PIECES_OF_MUSIC: u8 = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stage {
    name: String,
    music: u8,
    air: Air,
    floor: Floor,
    trim: u32,
    walls: (u32, u32),
    #[serde(default)]
    values: String,
    scenery: Vec<scenery::Thing>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Air {
    sky: u32,
    haze: u32,
    stars: f32,
    fog: f32,
    ambient: u32,
    sun: u32,
    toward_sun: (f32, f32, f32),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Floor {
    color: u32,
    gloss: f32,
    tiles: f32,
}

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths: Vec<_> = fs::read_dir(FOLDER).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
    paths.sort();
    let mut stages = String::new();
    for path in paths {
        match fs::read_to_string(&path).map_err(|error| error.to_string()).and_then(|text| compile(&text)) {
            Ok(stage) => stages += &stage,
            Err(cause) => println!("cargo::error={}: {cause}", path.display().to_string().replace("../", "")),
        }
    }
    let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("stages.rs");
    fs::write(out, format!("&[{stages}]")).expect("the build folder can be written");
}

fn compile(text: &str) -> Result<String, String> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let Stage { name, music, air, floor, trim, walls: (left, right), values, scenery } = options
        .from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|it| format!("line {}: {}", it.span.start.line, it.code))?;
    if !(1..=PIECES_OF_MUSIC).contains(&music) {
        return Err(format!("music must be from 1 to {PIECES_OF_MUSIC}"));
    }
    let (Air { sky, haze, stars, fog, ambient, sun, toward_sun }, Floor { color, gloss, tiles }) = (air, floor);
    let scenery = scenery::compile(&values, &scenery, formula::Names::of_numbers(["time", "detail", "edge"]))?;
    Ok(format!(
        "Place {{
            name: {name:?},
            music: {music} - 1,
            atmosphere: Atmosphere {{
                sky: rgb({sky}), haze: rgb({haze}), stars: {stars:?}, fog: {fog:?}, ambient: rgb({ambient}), sun: rgb({sun}),
                toward_sun: vec3{toward_sun:?}, shadow_reach: SHADOW_REACH,
            }},
            floor: Material {{ gloss: {gloss:?}, tiles: {tiles:?}, ..Material::matt(rgb({color})) }},
            trim: rgb({trim}),
            walls: [rgb({left}), rgb({right})],
            scenery: |[of_time, of_detail, of_edge], frame| {{ {scenery} }},
        }},"
    ))
}
