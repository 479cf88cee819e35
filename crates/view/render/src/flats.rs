//! Shapes of plain or graded colour, as one list of triangles. Colours are sRGB with an opacity.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4, vec2};

pub(crate) const MOST_FLAT_VERTICES: usize = 16_000;
pub(crate) const MOST_FLAT_INDICES: usize = 3 * MOST_FLAT_VERTICES;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FlatVertex {
    at: [f32; 3],
    color: [u8; 4],
}

/// A sheet in the world, on which a shape is drawn in its own two coordinates.
#[derive(Clone, Copy)]
pub struct Plane {
    pub origin: Vec3,
    pub right: Vec3,
    pub up: Vec3,
}

impl Plane {
    pub fn upright(origin: Vec3) -> Self {
        Self { origin, right: Vec3::X, up: Vec3::Y }
    }

    /// Its up leads away from the camera.
    pub fn level(origin: Vec3) -> Self {
        Self { origin, right: Vec3::X, up: Vec3::NEG_Z }
    }

    #[inline(always)]
    pub fn point(&self, at: Vec2) -> Vec3 {
        self.origin + self.right * at.x + self.up * at.y
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { origin: self.point(by), ..self }
    }

    pub fn sized(self, size: Vec2) -> Self {
        Self { right: self.right * size.x, up: self.up * size.y, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.sized(Vec2::splat(factor))
    }

    /// Anticlockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sine, cosine) = angle.sin_cos();
        Self { right: self.right * cosine + self.up * sine, up: self.up * cosine - self.right * sine, ..self }
    }
}

/// A shape that would pass the limit is left out, so that no GPU buffer ever grows.
#[derive(Default)]
pub struct Flats {
    pub(crate) vertices: Vec<FlatVertex>,
    pub(crate) triangles: Vec<[u16; 3]>,
}

impl Flats {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.triangles.clear();
    }

    /// The share of the limit that is used.
    pub fn fullness(&self) -> f32 {
        self.vertices.len() as f32 / MOST_FLAT_VERTICES as f32
    }

    /// Each triangle's corners, for tests without a GPU.
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| self.vertices[usize::from(index)].at.into()))
    }

    /// Any outline that has been cut into triangles, with a colour for each corner.
    pub fn mesh(&mut self, plane: &Plane, corners: u16, triangles: &[u8], corner: &dyn Fn(usize) -> (Vec2, Vec4)) {
        let Some(first) = self.room_for(corners) else { return };
        (0..corners.into()).map(corner).for_each(|(at, color)| self.add(plane, at, pack(color)));
        self.join(first, triangles);
    }

    /// The same, in one colour. Most of a stage is these, so nothing is called for each corner.
    pub fn outline(&mut self, plane: &Plane, corners: &[[i16; 2]], triangles: &[u8], color: Vec4) {
        let (Some(first), color) = (self.room_for(corners.len() as u16), pack(color)) else { return };
        self.vertices.extend(corners.iter().map(|&[x, y]| vertex(plane, vec2(x.into(), y.into()), color)));
        self.join(first, triangles);
    }

    /// An outline round the origin. `radius` takes each corner's number. The colours are the middle's and the edge's.
    pub fn fan(&mut self, plane: &Plane, corners: u16, [middle, edge]: [Vec4; 2], radius: &dyn Fn(u16) -> f32) {
        let Some(first) = self.room_for(corners + 1) else { return };
        let (step, mut way) = (Vec2::from_angle(TAU / f32::from(corners)), Vec2::Y);
        let edge = pack(edge);
        self.add(plane, Vec2::ZERO, pack(middle));
        for corner in 0..corners {
            self.add(plane, way * radius(corner), edge);
            self.triangles.push([first, first + 1 + corner, first + 1 + (corner + 1) % corners]);
            way = step.rotate(way);
        }
    }

    /// Of radius 1.
    pub fn disc(&mut self, plane: &Plane, color: Vec4) {
        self.fan(plane, corners_for(plane), [color; 2], &|_| 1.0);
    }

    /// Between two edges. `rung` takes the share of the way along, and gives a point of each edge and the colour there.
    pub fn strip(&mut self, plane: &Plane, pieces: u16, rung: &dyn Fn(f32) -> ([Vec2; 2], Vec4)) {
        let Some(first) = self.room_for(2 * pieces + 2) else { return };
        for piece in 0..=pieces {
            let (ends, color) = rung(f32::from(piece) / f32::from(pieces));
            let color = pack(color);
            ends.into_iter().for_each(|end| self.add(plane, end, color));
            if piece < pieces {
                self.join(first + 2 * piece, &[0, 1, 3, 0, 3, 2]);
            }
        }
    }

    /// Of outer radius 1, and as thick as `width`.
    pub fn ring(&mut self, plane: &Plane, width: f32, color: Vec4) {
        self.strip(plane, corners_for(plane), &|along| {
            let way = Vec2::from_angle(along * TAU);
            ([way, way * (1.0 - width)], color)
        });
    }

    /// From -1 to 1 across and from 0 to 1 upward, with the colours of its bottom and its top.
    pub fn slab(&mut self, plane: &Plane, [bottom, top]: [Vec4; 2]) {
        self.strip(plane, 1, &|up| ([vec2(-1.0, up), vec2(1.0, up)], bottom.lerp(top, up)));
    }

    fn room_for(&self, vertices: u16) -> Option<u16> {
        (self.vertices.len() + usize::from(vertices) <= MOST_FLAT_VERTICES).then_some(self.vertices.len() as u16)
    }

    fn add(&mut self, plane: &Plane, at: Vec2, color: [u8; 4]) {
        self.vertices.push(vertex(plane, at, color));
    }

    fn join(&mut self, first: u16, corners: &[u8]) {
        let triangle = |&[a, b, c]: &[u8; 3]| [first + u16::from(a), first + u16::from(b), first + u16::from(c)];
        self.triangles.extend(corners.as_chunks().0.iter().map(triangle));
    }
}

#[inline(always)]
fn vertex(plane: &Plane, at: Vec2, color: [u8; 4]) -> FlatVertex {
    FlatVertex { at: plane.point(at).into(), color }
}

fn pack(color: Vec4) -> [u8; 4] {
    let channels = color * 255.0 + 0.5;
    [channels.x as u8, channels.y as u8, channels.z as u8, channels.w as u8]
}

/// Enough for a circle on this plane to look round from the fighters' distance.
fn corners_for(plane: &Plane) -> u16 {
    let radius = plane.right.length().max(plane.up.length()) * 8.0 / (8.0 - plane.origin.z.min(0.0));
    (6.0 + 30.0 * radius.sqrt()).min(56.0) as u16
}
