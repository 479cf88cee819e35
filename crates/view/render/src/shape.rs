//! The built-in meshes. Each is centred on the origin and fills a cube of side 1.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Box,
    RoundedBox,
    Sphere,
    /// Its point is up.
    Cone,
    /// A thin hoop that lies level.
    Ring,
}

/// How many triangles a mesh is given. Each costs time, however few pixels it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Fine,
    /// For what is small on screen.
    Coarse,
    Shadow,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Fine, Self::Coarse, Self::Shadow];
}

/// A position and a normal.
pub(crate) type Vertex = [[f32; 3]; 2];

/// Where the faces of a rounded box are cut, for each [`Detail`].
const ROUNDED_CUTS: [&[f32]; 3] = [&[-0.5, -0.42, -0.3, 0.3, 0.42, 0.5], &[-0.5, -0.3, 0.3, 0.5], &[-0.5, 0.0, 0.5]];

#[derive(Default)]
pub(crate) struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Shape {
    pub const ALL: [Self; 5] = [Self::Box, Self::RoundedBox, Self::Sphere, Self::Cone, Self::Ring];

    /// How far the coarse mesh's outline can lie from the fine one's, as a share of the size. It is 0 if they are one.
    pub(crate) fn coarseness(self) -> f32 {
        match self {
            Self::RoundedBox => 0.011,
            Self::Sphere => 0.02,
            Self::Box | Self::Cone | Self::Ring => 0.0,
        }
    }

    pub(crate) fn mesh(self, detail: Detail) -> Mesh {
        let (mut mesh, pick) = (Mesh::default(), |counts: [u32; 3]| counts[detail as usize]);
        match self {
            Self::Box => mesh.add_cube(&[-0.5, 0.5], 0.0),
            Self::RoundedBox => mesh.add_cube(ROUNDED_CUTS[detail as usize], 0.2),
            Self::Sphere => mesh.add_lathe(pick([18, 10, 8]), pick([10, 6, 4]), &|along| {
                let normal = Vec2::from_angle((along - 0.5) * PI);
                (normal * 0.5, normal)
            }),
            Self::Cone => {
                mesh.add_lathe(10, 1, &|along| (vec2(0.5 * along, -0.5), Vec2::NEG_Y));
                mesh.add_lathe(10, 1, &|along| (vec2(0.5 - 0.5 * along, along - 0.5), vec2(2.0, 1.0).normalize()));
            }
            Self::Ring => mesh.add_lathe(pick([40, 40, 20]), pick([5, 5, 3]), &|along| {
                let normal = Vec2::from_angle(along * TAU);
                (vec2(0.488, 0.0) + normal * 0.012, normal)
            }),
        }
        mesh.drop_empty_triangles();
        mesh
    }
}

impl Mesh {
    /// A square from −1 to 1, cut into this many columns and rows.
    pub fn square(columns: u32, rows: u32) -> Self {
        let (mut mesh, cell) = (Self::default(), 2.0 / vec2(columns as f32, rows as f32));
        mesh.add_sheet(columns, rows, &|x, y| ((vec2(x as f32, y as f32) * cell - 1.0).extend(0.0), Vec3::ZERO));
        mesh
    }

    /// A lathe leaves them wherever its outline meets its axis.
    fn drop_empty_triangles(&mut self) {
        let has_area = |triangle: &&[u32; 3]| {
            let [a, b, c] = triangle.map(|index| Vec3::from(self.vertices[index as usize][0]));
            (b - a).cross(c - a).length_squared() > 1e-12
        };
        self.indices = self.indices.as_chunks().0.iter().filter(has_area).flatten().copied().collect();
    }

    /// Adds a sheet of quads. With columns to the right and rows upward, its front faces the viewer.
    fn add_sheet(&mut self, columns: u32, rows: u32, vertex: &dyn Fn(u32, u32) -> (Vec3, Vec3)) {
        for row in 0..=rows {
            for column in 0..=columns {
                let here = self.vertices.len() as u32;
                let (position, normal) = vertex(column, row);
                self.vertices.push([position.into(), normal.into()]);
                if row < rows && column < columns {
                    let above = here + columns + 1;
                    self.indices.extend_from_slice(&[here, here + 1, above + 1, here, above + 1, above]);
                }
            }
        }
    }

    /// Spins an outline about the y axis. `outline` goes from 0 to 1, and gives a point and its normal.
    fn add_lathe(&mut self, sides: u32, steps: u32, outline: &dyn Fn(f32) -> (Vec2, Vec2)) {
        self.add_sheet(sides, steps, &|side, step| {
            let turn = Vec2::from_angle(side as f32 / sides as f32 * TAU);
            let spin = |flat: Vec2| vec3(flat.x * turn.y, flat.y, flat.x * turn.x);
            let (point, normal) = outline(step as f32 / steps as f32);
            (spin(point), spin(normal))
        });
    }

    /// Adds six faces, each cut at `cuts` both ways, with edges rounded to `radius`.
    fn add_cube(&mut self, cuts: &[f32], radius: f32) {
        let last = cuts.len() as u32 - 1;
        for face in 0..6 {
            let sign = if face < 3 { 1.0 } else { -1.0 };
            let [right, up, out] = [1, 2, 0].map(|offset| Vec3::AXES[(face + offset) % 3]);
            self.add_sheet(last, last, &|column, row| {
                let flat = (right * cuts[column as usize] + out * 0.5) * sign + up * cuts[row as usize];
                let core = flat.map(|value| value.max(radius - 0.5).min(0.5 - radius));
                let normal = (flat - core).normalize_or(out * sign);
                (core + normal * radius, normal)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_fits_its_cube_and_faces_outward() {
        for (shape, detail) in Shape::ALL.into_iter().flat_map(|shape| Detail::ALL.map(|detail| (shape, detail))) {
            let Mesh { vertices, indices } = shape.mesh(detail);
            assert!(vertices.iter().all(|[position, _]| Vec3::from(*position).abs().max_element() <= 0.501));
            for triangle in indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| vertices[triangle[corner] as usize].map(Vec3::from));
                let winding = (b[0] - a[0]).cross(c[0] - a[0]);
                assert!(winding.dot(a[1] + b[1] + c[1]) > 0.0, "{shape:?} has a triangle that is empty or inside out");
            }
        }
    }
}
