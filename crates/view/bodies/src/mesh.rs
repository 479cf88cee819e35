//! Makes a body's vertices.

use character::Vertex;
use fighters::look::Colors;
use glam::Vec3;
use motion::SIDES;

use crate::kinds::Region;
use crate::parts::{self, Form, Shape};
use crate::rig::Rig;
use crate::surface::{Detail, Surface};

/// The paints after the fighter's own.
const PALE_DARK_GOLD: [u32; 3] = [0xfff4e4, 0x261c3c, 0xffc22e];

/// The vertices and the triangles' indices. A body has no texture, so `uv` says how far a vertex trails and at what
/// phase, and `wrap` holds its finish and whether the face is drawn on it.
pub fn mesh(rig: &Rig, names: &[&str], colors: Colors, detail: Detail) -> (Vec<Vertex>, Vec<u32>) {
    let (mut vertices, mut indices, paints) =
        (Vec::new(), Vec::new(), [&colors.as_list()[..], &PALE_DARK_GOLD].concat());
    for shape in parts::named(names).flat_map(|part| part.shapes) {
        let surface = Surface::of(shape, rig, detail);
        let is_of_a_limb = shape.on as u8 >= Region::Arm as u8;
        // On a limb, a pair lies to both sides of the limb's own middle.
        let middle = if is_of_a_limb { rig.place(shape.on, Vec3::ZERO).0.x } else { 0.0 };
        for side in 0..=u16::from(is_of_a_limb) {
            for mirror in &SIDES[..=usize::from(shape.is_paired)] {
                let first = vertices.len();
                let place = |at: Vec3| at.with_x(middle + (at.x - middle) * mirror);
                add_vertices(shape, &surface, paints[shape.paint as usize], &mut vertices, &|at| {
                    (place(at) * Vec3::new(SIDES[usize::from(side)], 1.0, 1.0), rig.skin(shape.on, side, place(at)))
                });
                let is_mirrored = mirror * SIDES[usize::from(side)] < 0.0;
                join(shape, surface.outline.len(), is_mirrored, first, &mut vertices, &mut indices);
            }
        }
    }
    (vertices, indices)
}

type Skinned = (Vec3, ([u16; 3], [f32; 2]));

fn add_vertices(
    shape: &Shape,
    surface: &Surface,
    paint: u32,
    vertices: &mut Vec<Vertex>,
    skin: &dyn Fn(Vec3) -> Skinned,
) {
    let [_, red, green, blue] = paint.to_be_bytes();
    for ring in &surface.rings {
        for corner in &surface.outline {
            let (at, ([first, second, third], shares)) =
                skin(ring.centre + ring.axes[0] * corner.x + ring.axes[1] * corner.y);
            let shares = shares.map(|share| (share * 255.0) as u8);
            vertices.push(Vertex {
                position: at.into(),
                uv: [ring.along * ring.along * f32::from(shape.sway) / 100.0, 4.0 * ring.along + 5.0 * (at.x + at.y)],
                color: [red, green, blue, 255],
                joints: [first, second, third, 0],
                weights: [255 - shares[0] - shares[1], shares[0], shares[1], 0],
                wrap: [shape.finish as u8, shape.has_face.into()],
                ..Vertex::default()
            });
        }
    }
}

/// Joins the rings from the vertex `first` on, and gives each vertex the normal of the triangles round it.
fn join(shape: &Shape, sides: usize, is_mirrored: bool, first: usize, vertices: &mut [Vertex], indices: &mut Vec<u32>) {
    let (rings, is_hoop) = ((vertices.len() - first) / sides, matches!(shape.form, Form::Hoop(_)));
    // A ring at a closed end is one point, and a hoop's last ring is its first.
    let index = |ring: usize, side: usize| match is_hoop {
        true => first + ring % (rings - 1) * sides + side % sides,
        false => first + ring * sides + if ring == 0 || ring == rings - 1 { 0 } else { side % sides },
    };
    for (ring, side) in (0..rings - 1).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(up, round)| index(ring + up, side + round));
        for mut triangle in [[a, b, c], [a, c, d]].into_iter().filter(|[a, b, c]| a != b && b != c) {
            if is_mirrored {
                triangle.swap(1, 2);
            }
            let [a, b, c] = triangle.map(|corner| Vec3::from(vertices[corner].position));
            let normal = (b - a).cross(c - a).normalize_or_zero();
            for corner in triangle {
                vertices[corner].normal = (Vec3::from(vertices[corner].normal) + normal).into();
                indices.push(corner as u32);
            }
        }
    }
    vertices[first..].iter_mut().for_each(|it| it.normal = Vec3::from(it.normal).normalize_or(Vec3::Y).into());
}
