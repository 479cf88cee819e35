//! Steps that the readers share on the way from a file's corners to a surface.

use std::collections::HashMap;

use character::Vertex;
use glam::{Mat3, Mat4, Vec3};

use crate::normals;

/// Gathers corners, and stores equal ones as one vertex.
#[derive(Default)]
pub struct Welder {
    pub vertices: Vec<Vertex>,
    pub corners: Vec<u32>,
    known: HashMap<[u32; size_of::<Vertex>() / 4], u32>,
}

impl Welder {
    pub fn add(&mut self, vertex: Vertex) {
        self.corners.push(*self.known.entry(bytemuck::cast(vertex)).or_insert_with(|| {
            self.vertices.push(vertex);
            self.vertices.len() as u32 - 1
        }));
    }
}

pub fn transform(vertices: &mut [Vertex], matrix: Mat4) {
    let for_normals = Mat3::from_mat4(matrix).inverse().transpose();
    for vertex in vertices {
        vertex.position = matrix.transform_point3(vertex.position.into()).into();
        vertex.normal = (for_normals * Vec3::from(vertex.normal)).into();
    }
}

/// Reverses the triangles, because a mirroring matrix turns them inside out. If a joint will apply that matrix later,
/// missing normals are worked out first, while the triangles still face the right way.
pub fn mirror_winding(vertices: &mut Vec<Vertex>, indices: &mut [u32], mirrored_later: bool) {
    if mirrored_later {
        normals::fill_in(vertices, indices);
    }
    indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
}

pub fn to_srgb(linear: Vec3) -> Vec3 {
    linear.map(|it| if it > 0.003_130_8 { 1.055 * it.powf(1.0 / 2.4) - 0.055 } else { 12.92 * it })
}

pub fn to_linear(srgb: Vec3) -> Vec3 {
    srgb.map(|it| if it > 0.040_45 { ((it + 0.055) / 1.055).powf(2.4) } else { it / 12.92 })
}
