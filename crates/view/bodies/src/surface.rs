//! Turns a shape into rings of points. A ball, a hoop and a tube are all one outline swept along a line.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec2, Vec3, vec2};

use crate::parts::{Form, Shape};
use crate::rig::Rig;

/// The longest that a straight piece of a curve may be, in units.
const PIECE: f32 = 0.075;
/// The width of the rounded edge of a blunt end, as a share of its radius.
const BEVEL: f32 = 0.16;

/// A slice through a shape.
#[derive(Clone, Copy)]
pub struct Ring {
    pub centre: Vec3,
    /// From the centre to the outline, across and in depth.
    pub axes: [Vec3; 2],
    /// The share of the shape's length that lies before it.
    pub along: f32,
}

/// The share of the full number of rings, and of the points round each, that a mesh is given.
#[derive(Clone, Copy)]
pub struct Detail(f32);

impl Detail {
    pub const FULL: Self = Self(1.0);
    /// For shadows, and for a picture of few pixels.
    pub const ROUGH: Self = Self(0.5);

    fn of(self, count: u8) -> u8 {
        (f32::from(count) * self.0).ceil() as u8
    }
}

pub struct Surface {
    pub rings: Vec<Ring>,
    /// The points of a ring, in terms of its axes.
    pub outline: Vec<Vec2>,
}

impl Surface {
    pub fn of(shape: &Shape, rig: &Rig, detail: Detail) -> Self {
        // A face is drawn on the surface, and would slide about on a rough one.
        let detail = if shape.has_face { Detail::FULL } else { detail };
        let hundredths = |number: i16| f32::from(number) / 100.0;
        let read = |point: &[i16; 5]| {
            let [x, y, z, wide, deep] = point.map(hundredths);
            let (at, unit) = rig.place(shape.on, Vec3::new(x, y, z));
            (at, vec2(wide, deep) * unit, unit)
        };
        let points: Vec<_> = shape.points.iter().map(read).collect();
        let (centre, radii, unit) = points[0];
        let [x, y, z] = shape.turn.map(|degrees| f32::from(degrees).to_radians());
        let turn = Quat::from_rotation_y(y) * Quat::from_rotation_z(z) * Quat::from_rotation_x(x);
        let (rings, widest) = match shape.form {
            Form::Ball(tall) => {
                let middle =
                    Ring { centre, axes: [turn * Vec3::X * radii.x, turn * Vec3::NEG_Z * radii.y], along: 1.0 };
                let (up, widest) = (turn * Vec3::Y * hundredths(tall) * unit, radii.max_element());
                (capped(vec![middle], [-up, up], shape, widest, detail), widest)
            }
            Form::Hoop(thick) => {
                (hoop(centre, radii, hundredths(thick) * unit, turn, detail), hundredths(thick) * unit)
            }
            Form::Tube => {
                let widest = points.iter().fold(0.0, |widest, point| point.1.max_element().max(widest));
                (tube(&points, shape, widest, detail), widest)
            }
        };
        let smooth_sides = ((4.0 + 22.0 * widest.sqrt()) as u8).min(18) + 6 * u8::from(shape.has_face);
        let sides = match shape.sides {
            0 if shape.square > 0 => detail.of(smooth_sides.max(12)).next_multiple_of(4),
            0 => detail.of(smooth_sides.max(5)).max(4),
            sides => sides,
        };
        let corner = |side| squared(Vec2::from_angle(f32::from(side) / f32::from(sides) * TAU), shape.square);
        Self { rings, outline: (0..sides).map(corner).collect() }
    }
}

/// Moves a point of a circle out toward the square round it.
fn squared(point: Vec2, square: u8) -> Vec2 {
    let boxy = point / (point * point * point * point).length().sqrt().sqrt();
    point.lerp(boxy, f32::from(square) / 100.0)
}

fn hoop(centre: Vec3, radii: Vec2, thick: f32, turn: Quat, detail: Detail) -> Vec<Ring> {
    let pieces = detail.of((10.0 + 40.0 * radii.max_element()) as u8);
    let ring = |piece: u8| {
        let way = Vec2::from_angle(f32::from(piece) / f32::from(pieces) * TAU);
        let level = |flat: Vec2| turn * Vec3::new(flat.x, 0.0, flat.y);
        Ring { centre: centre + level(way * radii), axes: [level(way) * thick, turn * Vec3::Y * thick], along: 1.0 }
    };
    (0..=pieces).map(ring).collect()
}

/// A smooth tube is a Catmull-Rom curve through its points. One with flat sides goes straight from each to the next.
fn tube(points: &[(Vec3, Vec2, f32)], shape: &Shape, widest: f32, detail: Detail) -> Vec<Ring> {
    let last = points.len() - 1;
    let mut line = Vec::new();
    for index in 0..last {
        let near = [index.saturating_sub(1), index, index + 1, (index + 2).min(last)].map(|it| points[it]);
        let is_straight = shape.sides > 0 || last == 1 && shape.sway == 0;
        let pieces =
            if is_straight { 1 } else { detail.of(((near[1].0.distance(near[2].0) / PIECE) as u8 + 1).min(4)) };
        for piece in 0..pieces {
            let t = f32::from(piece) / f32::from(pieces);
            let pulls = [
                t * (t * (2.0 - t) - 1.0),
                t * t * (3.0 * t - 5.0) + 2.0,
                t * (t * (4.0 - 3.0 * t) + 1.0),
                t * t * (t - 1.0),
            ];
            let add = |(at, radii): (Vec3, Vec2), (point, pull): (&(Vec3, Vec2, f32), f32)| {
                (at + point.0 * 0.5 * pull, radii + point.1 * 0.5 * pull)
            };
            line.push(near.iter().zip(pulls).fold((Vec3::ZERO, Vec2::ZERO), add));
        }
    }
    line.push((points[last].0, points[last].1));

    let end = line.len() - 1;
    let way = |index: usize| (line[(index + 1).min(end)].0 - line[index.saturating_sub(1)].0).normalize_or(Vec3::Y);
    let mut across = if way(0).x.abs() > 0.8 { Vec3::Y } else { Vec3::X };
    let ring = |(index, &(centre, radii)): (usize, &(Vec3, Vec2))| {
        // Each ring turns as little as it can from the one before, so that the tube does not twist.
        across = across.reject_from_normalized(way(index)).normalize_or(Vec3::Z);
        let radii = radii.max(Vec2::splat(0.001));
        Ring { centre, axes: [across * radii.x, way(index).cross(across) * radii.y], along: index as f32 / end as f32 }
    };
    let rings: Vec<_> = line.iter().enumerate().map(ring).collect();
    let cap =
        |index: usize| way(index) * line[index].1.min_element().max(0.001) * if shape.is_blunt { BEVEL } else { 1.0 };
    capped(rings, [-cap(0), cap(end)], shape, widest, detail)
}

/// Closes both ends with domes, whose tops are at these offsets.
fn capped(rings: Vec<Ring>, tops: [Vec3; 2], shape: &Shape, widest: f32, detail: Detail) -> Vec<Ring> {
    let dome = |rim: Ring, top: Vec3| {
        let steps = match rim.axes[0].length().max(rim.axes[1].length()) {
            _ if shape.sides > 0 => 1,
            _ if shape.is_blunt => 2,
            radius if radius < 0.25 * widest || radius < 0.015 => 1,
            radius => detail.of((1.3 + 7.0 * radius.sqrt()) as u8 + u8::from(shape.square > 0 || shape.has_face)),
        };
        (1..=steps).map(move |step| {
            let mut edge = squared(Vec2::from_angle(f32::from(step) / f32::from(steps) * FRAC_PI_2), shape.square);
            if shape.is_blunt {
                edge = vec2(if step < steps { 1.0 - BEVEL } else { 0.0 }, 1.0);
            }
            Ring { centre: rim.centre + top * edge.y, axes: rim.axes.map(|axis| axis * edge.x.max(0.0)), ..rim }
        })
    };
    let (first, last) = (rings[0], rings[rings.len() - 1]);
    dome(first, tops[0]).rev().chain(rings).chain(dome(last, tops[1])).collect()
}
