//! Turns a mesh primitive into a surface.

use std::{collections::HashMap, rc::Rc};

use character::Vertex;
use glam::{Mat3, Mat4, Vec3, Vec4};
use gltf::json::{
    Accessor, Index, Root,
    mesh::{Mode, Primitive, Semantic},
    validation::Checked::Valid,
};

use super::{
    accessors::{Accessors, Floats},
    get,
    materials::Material,
    out_of_range,
};
use crate::builder::Builder;

/// What moves a primitive's vertices.
pub enum Binding<'a> {
    /// Nothing: this matrix is applied once, here.
    Fixed(Mat4),
    /// One joint, which has this matrix at rest.
    Rigid(u16, Mat4),
    /// The palette entry of each joint of a skin.
    Skin(&'a [u16]),
}

fn attribute(primitive: &Primitive, semantic: Semantic) -> Option<Index<Accessor>> {
    primitive.attributes.get(&Valid(semantic)).copied()
}

pub fn has_weights(primitive: &Primitive) -> bool {
    attribute(primitive, Semantic::Joints(0)).and(attribute(primitive, Semantic::Weights(0))).is_some()
}

pub fn triangle_count(root: &Root, primitive: &Primitive) -> Result<usize, String> {
    let Some(corners) = primitive.indices.or(attribute(primitive, Semantic::Positions)) else { return Ok(0) };
    let corners = usize::try_from(get(&root.accessors, corners, "accessor")?.count.0).unwrap_or(usize::MAX);
    Ok(match primitive.mode {
        Valid(Mode::Triangles) => corners / 3,
        Valid(Mode::TriangleStrip | Mode::TriangleFan) => corners.saturating_sub(2),
        _ => 0,
    })
}

pub fn add(
    primitive: &Primitive,
    binding: &Binding,
    material: &Material,
    data: &mut Accessors,
    builder: &mut Builder,
) -> Result<(), String> {
    let (Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)), Some(positions)) =
        (primitive.mode, attribute(primitive, Semantic::Positions))
    else {
        builder.warnings.add("points and lines are left out");
        return Ok(());
    };
    let positions = data.floats(positions, 3..=3)?;
    let corners = match primitive.indices {
        Some(indices) => data.floats(indices, 1..=1)?.values.iter().map(|&index| index as u32).collect(),
        None => (0..positions.len() as u32).collect(),
    };
    let mut indices = triangles(mode, corners);
    let used = renumber(&mut indices, positions.len())?;

    let mut optional = |semantic, widths| -> Result<Option<Rc<Floats>>, String> {
        match attribute(primitive, semantic).map(|it| data.floats(it, widths)).transpose()? {
            Some(values) if values.len() < positions.len() => Err("a mesh has attributes of unequal length".into()),
            values => Ok(values),
        }
    };
    let plain = Vertex { color: builder.color(to_srgb(material.color)), ..material.vertex };
    let mut vertices: Vec<_> = used.iter().map(|&it| Vertex { position: positions.item(it), ..plain }).collect();
    if let Some(normals) = optional(Semantic::Normals, 3..=3)? {
        vertices.iter_mut().zip(&used).for_each(|(vertex, &it)| vertex.normal = normals.item(it));
    }
    if let Some(uvs) = optional(Semantic::TexCoords(material.uv_set), 2..=2)? {
        let uv = |index| material.uv_transform.transform_point2(uvs.item(index).into()).into();
        vertices.iter_mut().zip(&used).for_each(|(vertex, &it)| vertex.uv = uv(it));
    }
    if let Some(colors) = optional(Semantic::Colors(0), 3..=4)? {
        let color = |index| to_srgb(Vec3::from_array(colors.item(index)) * material.color);
        vertices.iter_mut().zip(&used).for_each(|(vertex, &it)| vertex.color = builder.color(color(it)));
    }

    match *binding {
        Binding::Fixed(matrix) => bake(&mut vertices, matrix),
        Binding::Rigid(joint, _) => vertices.iter_mut().for_each(|vertex| vertex.joints[0] = joint),
        Binding::Skin(skin) => {
            let influences = optional(Semantic::Joints(0), 4..=4)?.zip(optional(Semantic::Weights(0), 4..=4)?);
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
        _ => {
            corners.truncate(corners.len() / 3 * 3);
            corners
        }
    }
}

/// Numbers the vertices in use from 0, as primitives may share one large accessor, and returns their old numbers.
fn renumber(indices: &mut [u32], count: usize) -> Result<Vec<usize>, String> {
    if let Some(&index) = indices.iter().find(|&&index| index as usize >= count) {
        return Err(out_of_range("vertex", index as usize, count));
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

fn bake(vertices: &mut [Vertex], matrix: Mat4) {
    let for_normals = Mat3::from_mat4(matrix).inverse().transpose();
    for vertex in vertices {
        vertex.position = matrix.transform_point3(vertex.position.into()).into();
        vertex.normal = (for_normals * Vec3::from(vertex.normal)).into();
    }
}

/// A mirroring matrix turns triangles inside out. Where it has yet to be applied, normals that are missing
/// must be worked out first, or they would follow the new winding.
fn mirror_winding(vertices: &mut Vec<Vertex>, indices: &mut [u32], mirrored_later: bool) {
    if mirrored_later {
        crate::normals::fill_in(vertices, indices);
    }
    indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
}

fn attach(vertex: &mut Vertex, joints: [f32; 4], weights: [f32; 4], skin: &[u16]) -> Result<(), String> {
    let weights = Vec4::from(weights.map(|weight| weight.max(0.0)));
    let shares = Some(weights / weights.element_sum()).filter(|it| it.is_finite()).unwrap_or(Vec4::X);
    // Rounding the running total makes the bytes add up to exactly 255.
    let (mut total, mut given) = (0.0, 0);
    for slot in 0..4 {
        total += shares[slot];
        let due = if slot == 3 { 255 } else { (total * 255.0 + 0.5) as u8 };
        (vertex.weights[slot], given) = (due - given, due);
        if vertex.weights[slot] > 0 {
            let joint = joints[slot] as usize;
            vertex.joints[slot] = *skin.get(joint).ok_or_else(|| out_of_range("joint", joint, skin.len()))?;
        }
    }
    Ok(())
}

fn to_srgb(linear: Vec3) -> Vec3 {
    linear.map(|it| if it > 0.003_130_8 { 1.055 * it.powf(1.0 / 2.4) - 0.055 } else { 12.92 * it })
}
