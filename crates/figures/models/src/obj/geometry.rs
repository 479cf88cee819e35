//! Reads an OBJ's geometry in one pass.
//!
//! The `tobj` crate does not fit: it takes only UTF-8, knows no continued lines, and misplaces attributes that only
//! some vertices have.

use std::collections::HashMap;

use super::{
    face::{self, Corner},
    lines,
};
use crate::{
    limits,
    report::{Warnings, shown},
};

const MAX_SURFACES: usize = 100_000;
const MAX_VERTICES: usize = 3 * limits::TRIANGLES;
const LINES_PER_REPORT: usize = 1 << 14;

#[derive(Default)]
pub struct Geometry {
    pub positions: Vec<[f32; 3]>,
    /// The colour of each position. The list ends at the last position that has one.
    pub colors: Vec<[f32; 3]>,
    pub uvs: Vec<[f32; 2]>,
    pub normals: Vec<[f32; 3]>,
    pub surfaces: Vec<Surface>,
    pub parts: Vec<String>,
    /// The name of each material that a face uses.
    pub materials: Vec<Vec<u8>>,
    /// The arguments of each `mtllib`.
    pub libraries: Vec<Vec<u8>>,
}

/// The faces of one part and one material.
#[derive(Default)]
pub struct Surface {
    pub part: usize,
    pub material: usize,
    pub corners: Vec<Corner>,
    /// For each face.
    pub corner_counts: Vec<u32>,
}

#[derive(Default)]
struct Reader {
    geometry: Geometry,
    triangles: usize,
    group: String,
    material_name: Vec<u8>,
    /// Keyed by the name as it is shown. Stored characters refer to parts by number, so this key must not change.
    part_numbers: HashMap<String, usize>,
    material_numbers: HashMap<Vec<u8>, usize>,
    surface_numbers: HashMap<(usize, usize), usize>,
    /// The number of the current material, once a face has used it.
    material: Option<usize>,
    /// The number of the surface for the current group and material, once a face has used it.
    surface: Option<usize>,
    face: Vec<Corner>,
}

pub fn read(source: &[u8], warnings: &mut Warnings, progress: &mut dyn FnMut(f32)) -> Result<Geometry, String> {
    let mut reader = Reader::default();
    let (lines, faces) = count_lines_and_faces(source);
    limits::check_triangles(faces)?;
    lines::statements(source, |line, keyword, arguments| {
        if line % LINES_PER_REPORT == 0 && line < lines {
            progress(line as f32 / lines as f32);
        }
        reader.statement(keyword, arguments, warnings).map_err(|cause| text::model_line(line, cause).to_string())
    })?;
    if reader.triangles == 0 {
        return Err(text::model_no_faces_not().into());
    }
    Ok(reader.geometry)
}

/// Counts quickly, so that most files with too many triangles are refused without being parsed.
fn count_lines_and_faces(source: &[u8]) -> (usize, usize) {
    let starts_face = |end: usize| usize::from(matches!(source[end..], [_, b'f', b' ' | b'\t', ..]));
    memchr::memchr_iter(b'\n', source).fold((0, 0), |(lines, faces), end| (lines + 1, faces + starts_face(end)))
}

impl Reader {
    fn statement(&mut self, keyword: &[u8], arguments: &[u8], warnings: &mut Warnings) -> Result<(), String> {
        let geometry = &mut self.geometry;
        match keyword {
            b"v" => self.position(arguments)?,
            b"vt" => {
                geometry.uvs.push(lines::numbers(arguments).0);
                limits::check_count(geometry.uvs.len(), MAX_VERTICES, text::things_texture_coordinates())?;
            }
            b"vn" => {
                geometry.normals.push(lines::numbers(arguments).0);
                limits::check_count(geometry.normals.len(), MAX_VERTICES, text::things_normals())?;
            }
            b"f" => self.face(arguments, warnings)?,
            b"o" | b"g" => (self.group, self.surface) = (shown(arguments), None),
            b"usemtl" => (self.material_name, self.material, self.surface) = (arguments.into(), None, None),
            b"mtllib" if geometry.libraries.len() < limits::ENTRIES => geometry.libraries.push(arguments.to_owned()),
            _ => {}
        }
        Ok(())
    }

    fn position(&mut self, arguments: &[u8]) -> Result<(), String> {
        let Geometry { positions, colors, .. } = &mut self.geometry;
        // A fourth number alone is a weight, which only curves use.
        let ([x, y, z, color @ ..], count) = lines::numbers::<6>(arguments);
        if count < 3 {
            return Err(text::model_vertex_fewer_than().into());
        }
        if ![x, y, z].iter().all(|coordinate| coordinate.is_finite()) {
            return Err(text::model_vertex_position_not_number_nan(shown(arguments)).to_string());
        }
        if count == 6 {
            colors.resize(positions.len(), [1.0; 3]);
            colors.push(color);
        }
        positions.push([x, y, z]);
        limits::check_count(positions.len(), MAX_VERTICES, text::things_vertices())
    }

    fn face(&mut self, arguments: &[u8], warnings: &mut Warnings) -> Result<(), String> {
        let Geometry { positions, uvs, normals, .. } = &self.geometry;
        self.face.clear();
        face::read(arguments, [positions.len(), uvs.len(), normals.len()], &mut self.face)?;
        if self.face.len() < 3 {
            warnings.add(text::model_face_fewer_than());
            return Ok(());
        }
        self.triangles += self.face.len() - 2;
        limits::check_triangles(self.triangles)?;
        let surface = self.surface.map_or_else(|| self.open_surface(), Ok)?;
        let surface = &mut self.geometry.surfaces[surface];
        surface.corners.extend_from_slice(&self.face);
        surface.corner_counts.push(self.face.len() as u32);
        Ok(())
    }

    fn open_surface(&mut self) -> Result<usize, String> {
        let Geometry { parts, materials, surfaces, .. } = &mut self.geometry;
        let part = *self.part_numbers.entry(self.group.clone()).or_insert_with(|| {
            parts.push(self.group.clone());
            parts.len() - 1
        });
        let material = *self.material.get_or_insert_with(|| {
            *self.material_numbers.entry(self.material_name.clone()).or_insert_with(|| {
                materials.push(self.material_name.clone());
                materials.len() - 1
            })
        });
        let surface = *self.surface_numbers.entry((part, material)).or_insert_with(|| {
            surfaces.push(Surface { part, material, ..Surface::default() });
            surfaces.len() - 1
        });
        limits::check_count(surfaces.len(), MAX_SURFACES, text::things_groups_and_materials())?;
        Ok(*self.surface.insert(surface))
    }
}
