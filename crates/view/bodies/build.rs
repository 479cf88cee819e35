//! Compiles `content/bodies/`. A mistake fails the build with its file and cause. `docs/create/bodies.md` has the fields.

#[path = "src/kinds.rs"]
mod kinds;

use std::path::Path;
use std::{env, fs};

use kinds::{Finish, Paint, Region};
use ron::extensions::Extensions;
use serde::Deserialize;

const FOLDER: &str = "../../../content/bodies";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    name: String,
    /// Only the Maker reads it.
    #[serde(rename = "slot")]
    _slot: serde::de::IgnoredAny,
    features: Option<Features>,
    shapes: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Features {
    eyes: [i16; 4],
    mouth: [i16; 2],
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Shape {
    on: Option<Region>,
    paint: Option<Paint>,
    finish: Finish,
    ball: Vec<i16>,
    hoop: Vec<i16>,
    tube: Vec<Vec<i16>>,
    turn: [i16; 3],
    square: u8,
    sides: u8,
    sway: u8,
    blunt: bool,
    pair: bool,
    face: bool,
}

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths: Vec<_> = fs::read_dir(FOLDER).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let (mut source, mut names) = (String::new(), Vec::new());
    for path in paths {
        match fs::read_to_string(&path).map_err(|error| error.to_string()).and_then(|text| compile(&text, &mut names)) {
            Ok(parts) => source += &parts,
            Err(cause) => println!("cargo::error={}: {cause}", path.display().to_string().replace("../", "")),
        }
    }
    let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("parts.rs");
    fs::write(out, format!("&[{source}]")).expect("the build folder can be written");
}

fn compile(text: &str, names: &mut Vec<String>) -> Result<String, String> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let parts: Vec<Part> = options
        .from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|it| format!("line {}: {}", it.span.start.line, it.code))?;
    let compile_part = |Part { name, features, shapes, .. }| {
        if names.contains(&name) {
            return Err(format!("two parts are named {name}"));
        }
        let shapes: String =
            shapes.iter().map(shape).collect::<Result<_, _>>().map_err(|it| format!("{name}: {it}"))?;
        let features = features.map_or("None".into(), |Features { eyes, mouth }| {
            format!("Some(Features {{ eyes: {eyes:?}, mouth: {mouth:?} }})")
        });
        names.push(name.clone());
        Ok(format!("Part {{ name: {name:?}, features: {features}, shapes: &[{shapes}] }},"))
    };
    parts.into_iter().map(compile_part).collect()
}

fn shape(shape: &Shape) -> Result<String, &'static str> {
    let Shape { finish, turn, square, sides, sway, blunt, pair, face, .. } = shape;
    let (on, paint) = shape.on.zip(shape.paint).ok_or("each shape needs `on` and `paint`")?;
    let (form, points) = match (&shape.ball[..], &shape.hoop[..], &shape.tube[..]) {
        (&[x, y, z, radius], [], []) => (format!("Ball({radius})"), vec![[x, y, z, radius, radius]]),
        (&[x, y, z, wide, tall, deep], [], []) => (format!("Ball({tall})"), vec![[x, y, z, wide, deep]]),
        ([], &[x, y, z, wide, thick, deep], []) => (format!("Hoop({thick})"), vec![[x, y, z, wide, deep]]),
        ([], [], tube @ [_, _, ..]) => ("Tube".into(), tube.iter().map(|it| point(it)).collect::<Result<_, _>>()?),
        _ => return Err("each shape is a ball of 4 or 6 numbers, a hoop of 6, or a tube of two points or more"),
    };
    if points.windows(2).any(|pair| pair[0][..3] == pair[1][..3]) {
        return Err("two points in a row of a tube are in one place");
    }
    Ok(format!(
        "Shape {{ on: Region::{on:?}, paint: Paint::{paint:?}, finish: Finish::{finish:?}, form: Form::{form}, points: &{points:?},
            turn: {turn:?}, square: {square}, sides: {sides}, sway: {sway}, is_blunt: {blunt}, is_paired: {pair}, has_face: {face} }},"
    ))
}

fn point(numbers: &[i16]) -> Result<[i16; 5], &'static str> {
    match *numbers {
        [x, y, z, radius] => Ok([x, y, z, radius, radius]),
        [x, y, z, wide, deep] => Ok([x, y, z, wide, deep]),
        _ => Err("a tube's point is a place and one or two radii"),
    }
}
