//! The rounded solids that figures are made of.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};

use super::paint::Paint;

/// The share of a shape's radius that even the middles of its flat faces lie outside.
const BURIED_WITHIN: f32 = 0.89;

/// A superellipsoid. Lengths are about centimetres.
#[derive(Clone, Copy)]
pub struct Shape {
    paint: Paint,
    centre: Vec3,
    radii: Vec3,
    rotation: Quat,
    /// 1 is an egg; toward 0, a box.
    roundness: f32,
    /// How much wider the top is than the middle; −1 comes to a point.
    flare: f32,
}

pub fn egg(paint: Paint, centre: [i16; 3], radii: [i16; 3]) -> Shape {
    Shape { paint, centre: point(centre), radii: point(radii), rotation: Quat::IDENTITY, roundness: 1.0, flare: 0.0 }
}

pub fn block(paint: Paint, centre: [i16; 3], radii: [i16; 3]) -> Shape {
    Shape { roundness: 0.6, ..egg(paint, centre, radii) }
}

pub fn limb(paint: Paint, from: [i16; 3], to: [i16; 3], radius: i16) -> Shape {
    let (from, to, radius) = (point(from), point(to), f32::from(radius));
    Shape {
        paint,
        centre: from.midpoint(to),
        radii: Vec3::new(radius, from.distance(to) / 2.0 + radius / 2.0, radius),
        rotation: Quat::from_rotation_arc(Vec3::Y, (to - from).normalize()),
        roundness: 0.8,
        flare: 0.0,
    }
}

pub fn spike(paint: Paint, base: [i16; 3], tip: [i16; 3], radius: i16) -> Shape {
    limb(paint, base, tip, radius).flared(-0.9)
}

fn point(coordinates: [i16; 3]) -> Vec3 {
    coordinates.map(f32::from).into()
}

impl Shape {
    pub fn flared(self, flare: f32) -> Self {
        Self { flare, ..self }
    }

    pub fn rolled(self, radians: f32) -> Self {
        Self { rotation: Quat::from_rotation_z(radians), ..self }
    }

    /// Its twin on the other side of the body.
    pub fn mirrored(self) -> Self {
        let [x, y, z, w] = self.rotation.to_array();
        Self { centre: self.centre * Vec3::new(-1.0, 1.0, 1.0), rotation: Quat::from_xyzw(x, -y, -z, w), ..self }
    }

    /// Faces count back from the latest vertex, so that shapes repeat the same lines and pack well.
    /// A face that lies within one of the `figure`'s other shapes is left out.
    pub fn obj_text(&self, figure: &[Self]) -> String {
        let (bands, sides) = match self.radii.min_element() {
            12.0.. => (8, 12),
            _ if self.radii.element_sum() < 24.0 => (4, 8),
            _ => (6, 8),
        };
        let place = |(ring, side): (i32, i32)| {
            self.surface(PI * (ring as f32 / bands as f32 - 0.5), TAU * side as f32 / sides as f32)
        };
        let mut obj = String::new();
        for ring in 0..=bands {
            let height = ring as f32 / bands as f32;
            obj += &format!("vt {:.2} {:.2}\n", self.paint.u(), 0.03 + 0.94 * height);
            for side in 0..sides {
                let [x, y, z] = (place((ring, side)) * 3.0).round().as_ivec3().to_array();
                obj += &format!("v {x} {y} {z}\n");
            }
        }
        let corner =
            |(ring, side): (i32, i32)| format!(" {}/{}", (ring - bands - 1) * sides + side % sides, ring - bands - 1);
        for (ring, side) in (0..bands).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            let quad = [(ring, side), (ring, side + 1), (ring + 1, side + 1), (ring + 1, side)];
            if figure.iter().any(|other| quad.iter().all(|&corner| other.buries(place(corner)))) {
                continue;
            }
            // At a pole, two of the corners are one point.
            let is_spare = |&(ring, at): &(i32, i32)| ring % bands == 0 && at > side;
            obj += &format!("f{}\n", quad.into_iter().filter(|it| !is_spare(it)).map(corner).collect::<String>());
        }
        obj
    }

    fn buries(&self, point: Vec3) -> bool {
        let unit = self.rotation.inverse() * (point - self.centre) / self.radii;
        let girth = (1.0 + self.flare * unit.y).max(0.0);
        let power = 2.0 / self.roundness;
        (unit / Vec3::new(girth, 1.0, girth)).abs().powf(power).element_sum() < BURIED_WITHIN.powf(power)
    }

    fn surface(&self, latitude: f32, longitude: f32) -> Vec3 {
        let bulge = |wave: f32| wave.abs().powf(self.roundness).copysign(wave);
        let y = bulge(latitude.sin());
        let girth = bulge(latitude.cos()) * (1.0 + self.flare * y);
        let unit = Vec3::new(girth * bulge(longitude.sin()), y, girth * bulge(longitude.cos()));
        self.centre + self.rotation * (unit * self.radii)
    }
}
