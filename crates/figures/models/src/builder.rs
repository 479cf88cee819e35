//! Gathers what a format's reader finds into one model.

use character::{Bone, BoneMap, Bounds, Joint, Model, Part, Transform, Vertex};
use glam::{Mat4, Vec2, Vec3};

use crate::{
    limits, normals,
    report::{Warnings, shown},
    textures::{FAINT, Textures},
};

/// A vertex on joint 0, which never moves.
pub fn fixed_vertex() -> Vertex {
    Vertex { color: [255; 4], weights: [255, 0, 0, 0], ..Vertex::default() }
}

pub struct Builder {
    pub model: Model,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub textures: Textures,
    pub warnings: Warnings,
    /// For each part, the number and name of the node that carries it rigidly.
    pub parents: Vec<Option<(usize, String)>>,
    pub skinned: bool,
    /// The file's own list of its humanoid bones, as a VRM has.
    pub table: Option<BoneMap>,
    /// The skeleton that was made for a picture.
    pub fitted: Option<BoneMap>,
    pub forbids_redistribution: bool,
}

impl Builder {
    pub fn new(file: &str) -> Self {
        let model = Model {
            bones: vec![Bone { name: String::new(), parent: None, rest: Transform::IDENTITY }],
            joints: vec![Joint { bone: 0, inverse_bind: Mat4::IDENTITY.to_cols_array_2d() }],
            ..Model::default()
        };
        Self {
            model,
            vertices: Vec::new(),
            indices: Vec::new(),
            textures: Textures::default(),
            warnings: Warnings::about(file),
            parents: Vec::new(),
            skinned: false,
            table: None,
            fitted: None,
            forbids_redistribution: false,
        }
    }

    /// The surfaces added next belong to this part.
    pub fn begin_part(&mut self, name: &str, parent: Option<(usize, &str)>) {
        self.drop_empty_part();
        let parts = &mut self.model.parts;
        if parts.len() == limits::PARTS {
            parts[limits::PARTS - 1].name = text::model_everything_else().into();
            self.parents[limits::PARTS - 1] = None;
            return;
        }
        // A name in a code page other than UTF-8 may have no letter that can be shown.
        let is_blank = name.chars().all(|letter| letter == char::REPLACEMENT_CHARACTER);
        let name = if is_blank { text::model_part(parts.len() + 1).to_string() } else { shown(name) };
        parts.push(Part { name, first_index: self.indices.len() as u32, index_count: 0, bounds: Bounds::EMPTY });
        self.parents.push(parent.map(|(node, name)| (node, shown(name))));
    }

    pub fn drop_empty_part(&mut self) {
        if self.model.parts.pop_if(|part| part.index_count == 0).is_some() {
            self.parents.pop();
        }
    }

    /// Adds triangles of one material. Where normals are zero, they are worked out.
    pub fn add_surface(&mut self, mut vertices: Vec<Vertex>, mut indices: Vec<u32>) -> Result<(), String> {
        limits::check_triangles((self.indices.len() + indices.len()) / 3)?;
        for vertex in &mut vertices {
            if !Vec3::from(vertex.position).is_finite() {
                return Err(text::model_vertex_position_not_number().into());
            }
            if !Vec2::from(vertex.uv).is_finite() {
                self.warnings.add(text::model_texture_coordinate_not());
                vertex.uv = [0.0; 2];
            }
            vertex.normal = Vec3::from(vertex.normal).normalize_or_zero().into();
        }
        normals::fill_in(&mut vertices, &mut indices);

        if let Some(vertex) = vertices.first().filter(|vertex| vertex.texture > 0) {
            let image = &mut self.textures.images[usize::from(vertex.texture) - 1];
            let cutoff = if vertex.alpha_cutoff == Vertex::BLENDED { FAINT } else { vertex.alpha_cutoff };
            image.alpha_cutoff = image.alpha_cutoff.max(cutoff);
        }
        if let Some(part) = self.model.parts.last_mut() {
            part.index_count += indices.len() as u32;
        }
        let first = self.vertices.len() as u32;
        self.indices.extend(indices.iter().map(|index| first + index));
        if first == 0 {
            self.vertices = vertices;
        } else {
            self.vertices.append(&mut vertices);
        }
        Ok(())
    }

    /// Makes the materials opaque if all of them are faint, so that a fighter is never invisible.
    pub fn keep_visible(&mut self) {
        if self.vertices.iter().all(|vertex| vertex.color[3] < FAINT) {
            self.vertices.iter_mut().for_each(|vertex| vertex.color[3] = 255);
        }
    }

    /// Turns an sRGB colour with channels from 0 to 1 into bytes.
    pub fn color(&mut self, color: Vec3) -> [u8; 4] {
        if color.is_nan() {
            self.warnings.add(text::model_colour_not_number());
            return [255; 4];
        }
        color.extend(1.0).to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
