//! Turns a mesh primitive into a surface.

use std::{collections::HashMap, rc::Rc};

use character::Vertex;
use glam::{Mat4, Vec3, Vec4};

use super::{
    accessors::{Accessors, Floats},
    draco,
    index::{Whole, get, out_of_range},
    materials::Material,
    schema::{Primitive, Root},
};
use crate::{
    builder::Builder,
    surface::{mirror_winding, to_srgb, transform},
};

/// What moves a primitive's vertices.
pub enum Binding<'a> {
    /// The vertices never move, so this matrix is applied to them during the import.
    Fixed(Mat4),
    /// One joint, which has this matrix at rest.
    Rigid(u16, Mat4),
    /// The palette entry of each joint of a skin.
    Skin(&'a [u16]),
}

#[derive(Clone, Copy)]
enum Mode {
    Triangles,
    TriangleStrip,
    TriangleFan,
}

/// `None` for points and lines.
fn mode(primitive: &Primitive) -> Option<Mode> {
    match primitive.mode {
        None | Some(Whole(4)) => Some(Mode::Triangles),
        Some(Whole(5)) => Some(Mode::TriangleStrip),
        Some(Whole(6)) => Some(Mode::TriangleFan),
        Some(_) => None,
    }
}

pub fn has_weights(primitive: &Primitive) -> bool {
    primitive.attributes.joints.and(primitive.attributes.weights).is_some()
}

pub fn triangle_count(root: &Root, primitive: &Primitive) -> Result<usize, String> {
    let Some(corners) = primitive.indices.or(primitive.attributes.positions) else { return Ok(0) };
    let corners = get(&root.accessors, corners, text::item_number_list())?.count.usize();
    Ok(match mode(primitive) {
        Some(Mode::Triangles) => corners / 3,
        Some(Mode::TriangleStrip | Mode::TriangleFan) => corners.saturating_sub(2),
        None => 0,
    })
}

pub fn add(
    primitive: &Primitive,
    binding: &Binding,
    material: &Material,
    data: &mut Accessors,
    builder: &mut Builder,
) -> Result<(), String> {
    let attributes = &primitive.attributes;
    let (Some(mode), Some(positions)) = (mode(primitive), attributes.positions) else {
        builder.warnings.add(text::model_points_lines_left());
        return Ok(());
    };
    let unpacked = draco::unpack(primitive, data)?;
    let positions = data.floats(positions, 3..=3)?;
    let mut indices = match (unpacked, primitive.indices) {
        (Some(indices), _) => indices,
        (None, Some(indices)) => {
            triangles(mode, data.floats(indices, 1..=1)?.values.iter().map(|&it| it as u32).collect())
        }
        (None, None) => triangles(mode, (0..positions.len() as u32).collect()),
    };
    let used = renumber(&mut indices, positions.len())?;

    let mut optional = |accessor: Option<Whole>, widths| -> Result<Option<Rc<Floats>>, String> {
        match accessor.map(|it| data.floats(it, widths)).transpose()? {
            Some(values) if values.len() < positions.len() => Err(text::model_damaged_mesh_lacks().into()),
            values => Ok(values),
        }
    };
    let mut paint = |tint: Vec4| {
        let [red, green, blue, _] = builder.color(to_srgb(tint.truncate() * material.color));
        let share = if material.vertex.alpha_cutoff == Vertex::BLENDED { tint.w.min(1.0) } else { 1.0 };
        [red, green, blue, (share * f32::from(material.vertex.color[3])).round() as u8]
    };
    let plain = Vertex { color: paint(Vec4::ONE), ..material.vertex };
    let mut vertices: Vec<_> = used.iter().map(|&it| Vertex { position: positions.item(it), ..plain }).collect();
    if let Some(normals) = optional(attributes.normals, 3..=3)? {
        vertices.iter_mut().zip(&used).for_each(|(vertex, &it)| vertex.normal = normals.item(it));
    }
    let uv_set = attributes.uv_sets.iter().find(|set| set.0 == material.uv_set).map(|set| set.1);
    if let Some(uvs) = optional(uv_set, 2..=2)? {
        let uv = |index| material.uv_transform.transform_point2(uvs.item(index).into()).into();
        vertices.iter_mut().zip(&used).for_each(|(vertex, &it)| vertex.uv = uv(it));
    }
    if let Some(colors) = optional(attributes.colors.filter(|_| material.uses_vertex_colors), 3..=4)? {
        let tint = |index| match colors.width {
            4 => Vec4::from_array(colors.item(index)),
            _ => Vec3::from_array(colors.item(index)).extend(1.0),
        };
        vertices.iter_mut().zip(&used).for_each(|(vertex, &it)| vertex.color = paint(tint(it)));
    }

    match *binding {
        Binding::Fixed(matrix) => transform(&mut vertices, matrix),
        Binding::Rigid(joint, _) => vertices.iter_mut().for_each(|vertex| vertex.joints[0] = joint),
        Binding::Skin(skin) => {
            let influences = optional(attributes.joints, 4..=4)?.zip(optional(attributes.weights, 4..=4)?);
            if let Some((joints, weights)) = influences {
                for (vertex, &index) in vertices.iter_mut().zip(&used) {
                    attach(vertex, joints.item(index), weights.item(index), skin)?;
                }
            }
        }
    }
    if matches!(binding, Binding::Fixed(matrix) | Binding::Rigid(_, matrix) if matrix.determinant() < 0.0) {
        mirror_winding(&mut vertices, &mut indices, matches!(binding, Binding::Rigid(..)));
    }
    builder.add_surface(vertices, indices)
}

fn triangles(mode: Mode, mut corners: Vec<u32>) -> Vec<u32> {
    let threes = corners.windows(3);
    match mode {
        Mode::TriangleStrip => {
            threes.enumerate().flat_map(|(at, it)| [it[0], it[1 + at % 2], it[2 - at % 2]]).collect()
        }
        Mode::TriangleFan => threes.flat_map(|it| [it[1], it[2], corners[0]]).collect(),
        Mode::Triangles => {
            corners.truncate(corners.len() / 3 * 3);
            corners
        }
    }
}

/// Numbers the vertices in use from 0, as primitives may share one large accessor, and returns their old numbers.
fn renumber(indices: &mut [u32], count: usize) -> Result<Vec<usize>, String> {
    if let Some(&index) = indices.iter().find(|&&index| index as usize >= count) {
        return Err(out_of_range(text::item_vertex(), index as usize, count));
    }
    let (mut numbers, mut used) = (HashMap::new(), Vec::new());
    for index in indices {
        *index = *numbers.entry(*index).or_insert_with(|| {
            used.push(*index as usize);
            used.len() as u32 - 1
        });
    }
    Ok(used)
}

fn attach(vertex: &mut Vertex, joints: [f32; 4], weights: [f32; 4], skin: &[u16]) -> Result<(), String> {
    vertex.weights = Vertex::weight_bytes(weights);
    for slot in (0..4).filter(|&slot| vertex.weights[slot] > 0) {
        let joint = joints[slot] as usize;
        vertex.joints[slot] = *skin.get(joint).ok_or_else(|| out_of_range(text::item_joint(), joint, skin.len()))?;
    }
    Ok(())
}
