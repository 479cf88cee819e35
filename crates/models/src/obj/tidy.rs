//! Rewrites the dialects of OBJ into the one that `tobj` reads correctly, and counts before anything is built.

use std::collections::HashMap;

use super::{
    face::{self, Layout},
    text,
};
use crate::{
    limits,
    report::{Warnings, shown},
};

/// Each run costs a mesh, so a file that changes material at every face must not have millions.
const MAX_RUNS: usize = 200_000;

#[derive(Default)]
pub struct Tidy {
    /// Only `v`, `vt`, `vn` and `f` lines, with a `g` before each run.
    pub geometry: String,
    pub runs: Vec<Run>,
    pub parts: Vec<String>,
    /// The arguments of each `mtllib`.
    pub libraries: Vec<String>,
}

/// Consecutive faces of one part, material and layout.
pub struct Run {
    pub part: usize,
    pub material: String,
}

#[derive(Default)]
struct Tidier {
    tidy: Tidy,
    defined: [usize; 3],
    colored: usize,
    /// `tobj` needs a colour on all positions or on none.
    pad_colors: bool,
    triangles: usize,
    group: String,
    material: String,
    part_numbers: HashMap<String, usize>,
    /// Of the open run.
    layout: Option<Layout>,
}

pub fn tidy(source: &str, warnings: &mut Warnings) -> Result<Tidy, String> {
    let mut tidier = Tidier::run(source, false, warnings)?;
    if tidier.colored > 0 && tidier.colored < tidier.defined[0] {
        drop(tidier);
        tidier = Tidier::run(source, true, warnings)?;
    }
    if tidier.triangles == 0 {
        return Err("it has no faces: it is not an OBJ model, or is truncated".into());
    }
    Ok(tidier.tidy)
}

impl Tidier {
    fn run(source: &str, pad_colors: bool, warnings: &mut Warnings) -> Result<Self, String> {
        let mut tidier = Self { pad_colors, ..Self::default() };
        tidier.tidy.geometry.reserve(source.len() + 1024);
        text::statements(source, |line, keyword, arguments| {
            tidier.statement(keyword, arguments, warnings).map_err(|cause| format!("line {line}: {cause}"))
        })?;
        Ok(tidier)
    }

    fn statement(&mut self, keyword: &str, arguments: &str, warnings: &mut Warnings) -> Result<(), String> {
        match keyword {
            "v" => self.position(text::without_comment(arguments))?,
            "vt" => {
                self.defined[1] += 1;
                // The second number is optional, and a third is ignored.
                self.write(&["vt ", text::without_comment(arguments), " 0\n"]);
            }
            "vn" => {
                self.defined[2] += 1;
                self.write(&["vn ", arguments, "\n"]);
            }
            "f" => self.face(text::without_comment(arguments), warnings)?,
            "o" | "g" => rename(&mut self.group, arguments, &mut self.layout),
            "usemtl" => rename(&mut self.material, arguments, &mut self.layout),
            "mtllib" if self.tidy.libraries.len() < limits::ENTRIES => self.tidy.libraries.push(arguments.to_owned()),
            _ => {}
        }
        Ok(())
    }

    fn position(&mut self, arguments: &str) -> Result<(), String> {
        self.defined[0] += 1;
        limits::check_count(self.defined[0], 3 * limits::TRIANGLES, "vertices")?;
        let mut words = [""; 6];
        let count = words.iter_mut().zip(arguments.split_ascii_whitespace()).map(|(slot, word)| *slot = word).count();
        if count < 3 {
            return Err("a vertex has fewer than three numbers; the file may be truncated".into());
        }
        // A fourth number alone is a weight, which only curves use.
        let [x, y, z, color @ ..] = words;
        self.write(&["v ", x, " ", y, " ", z]);
        if count == 6 {
            self.colored += 1;
            for channel in color {
                self.write(&[" ", if channel.parse::<f32>().is_ok() { channel } else { "nan" }]);
            }
        } else if self.pad_colors {
            self.write(&[" 1 1 1"]);
        }
        self.write(&["\n"]);
        Ok(())
    }

    fn face(&mut self, arguments: &str, warnings: &mut Warnings) -> Result<(), String> {
        let face = face::check(arguments, self.defined)?;
        if face.corners < 3 {
            warnings.add("a face with fewer than three corners is left out");
            return Ok(());
        }
        self.triangles += face.corners - 2;
        limits::check_triangles(self.triangles)?;
        if self.layout.replace(face.layout) != Some(face.layout) {
            self.begin_run()?;
        }
        if face.uneven {
            self.write(&["f ", &face::evened(arguments, face.layout), "\n"]);
        } else {
            self.write(&["f ", arguments, "\n"]);
        }
        Ok(())
    }

    fn begin_run(&mut self) -> Result<(), String> {
        let part = *self.part_numbers.entry(self.group.clone()).or_insert_with(|| {
            self.tidy.parts.push(self.group.clone());
            self.tidy.parts.len() - 1
        });
        self.tidy.runs.push(Run { part, material: self.material.clone() });
        self.write(&["g\n"]);
        limits::check_count(self.tidy.runs.len(), MAX_RUNS, "changes of group or material")
    }

    fn write(&mut self, pieces: &[&str]) {
        pieces.iter().for_each(|piece| self.tidy.geometry.push_str(piece));
    }
}

/// A new name closes the open run.
fn rename(current: &mut String, name: &str, layout: &mut Option<Layout>) {
    let name = shown(name);
    if *current != name {
        (*current, *layout) = (name, None);
    }
}
