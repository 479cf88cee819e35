//! The emblem of each element, from which its effects are built. Each fills a circle of radius 1, and has an ink line.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, Vec4, vec2};
use render::cartoon::{Flats, INK, Plane};
use sim::main_event::look::Element;

const INK_WIDTH: f32 = 0.022;
const BOLT: [Vec2; 7] = [
    vec2(0.5, 1.1),
    vec2(-0.15, 1.1),
    vec2(-0.65, -0.12),
    vec2(-0.1, -0.12),
    vec2(-0.45, -1.2),
    vec2(0.7, 0.3),
    vec2(0.14, 0.3),
];

/// The white-hot middle of something of this colour.
pub fn hot(color: Vec3) -> Vec3 {
    color.lerp(Vec3::new(1.0, 1.0, 0.9), 0.78)
}

/// The same plane, with room for an ink line round a shape of radius 1.
pub fn inked(plane: &Plane) -> Plane {
    plane.sized(1.0 + INK_WIDTH / vec2(plane.right.length(), plane.up.length()).max(Vec2::splat(0.03)))
}

pub fn draw(element: Element, plane: &Plane, color: Vec3, time: f32, flats: &mut Flats) {
    // A point needs more room than a curve for a line of the same width.
    let around =
        if matches!(element, Element::Stars | Element::Lightning) { inked(&inked(plane)) } else { inked(plane) };
    silhouette(element, &around, INK.extend(1.0), time, flats);
    let (outer, inner) =
        if element == Element::Steam { (color.lerp(Vec3::ONE, 0.6), Vec3::ONE) } else { (color, hot(color)) };
    silhouette(element, plane, outer.extend(1.0), time, flats);
    let (shift, size) = match element {
        Element::Darkness => return flats.disc(&plane.scaled(0.66), INK.extend(1.0)),
        Element::Crystal => (vec2(-0.001, 0.0), vec2(0.4, 0.92)),
        Element::Venom => (vec2(-0.32, 0.36), Vec2::splat(0.26)),
        Element::Fire => (vec2(0.0, -0.24), Vec2::splat(0.58)),
        Element::Moon => (vec2(0.14, 0.0), Vec2::splat(0.8)),
        Element::Steam => (vec2(-0.08, 0.12), Vec2::splat(0.8)),
        Element::Stars | Element::Lightning | Element::Sun => (Vec2::ZERO, Vec2::splat(0.58)),
    };
    silhouette(element, &plane.moved(shift).sized(size), inner.extend(1.0), time, flats);
}

pub fn silhouette(element: Element, plane: &Plane, color: Vec4, time: f32, flats: &mut Flats) {
    let mut fan = |plane: &Plane, corners, radius: &dyn Fn(u16) -> f32| flats.fan(plane, corners, [color; 2], radius);
    match element {
        Element::Stars => fan(plane, 10, &|corner| [1.15, 0.56][usize::from(corner % 2)]),
        Element::Sun => fan(&plane.turned(time), 24, &|corner| [1.12, 0.78][usize::from(corner % 2)]),
        Element::Crystal => fan(plane, 4, &|corner| [1.2, 0.62][usize::from(corner % 2)]),
        Element::Venom => fan(plane, 18, &|corner| 0.95 + 0.06 * (f32::from(corner) * PI / 3.0 + 9.0 * time).sin()),
        Element::Steam => {
            fan(&plane.turned(2.0 * time), 30, &|corner| [0.78, 0.94, 1.0, 1.0, 0.94][usize::from(corner % 5)])
        }
        Element::Darkness => fan(&plane.turned(-6.0 * time), 24, &|corner| 1.12 - 0.1 * f32::from(corner % 4)),
        Element::Lightning => {
            flats.mesh(plane, 7, &[0, 1, 6, 1, 2, 6, 2, 3, 6, 3, 5, 6, 3, 4, 5], &|index| (BOLT[index], color))
        }
        Element::Fire => flats.strip(plane, 12, &|along| {
            let up = 0.5 - 0.5 * (along * PI).cos();
            let (half, lick) =
                (2.0 * up.sqrt() * (1.0 - up) * (1.0 - 0.3 * up), 0.3 * up * (7.0 * up - 14.0 * time).sin());
            ([vec2(lick - half, 2.3 * up - 0.9), vec2(lick + half, 2.3 * up - 0.9)], color)
        }),
        Element::Moon => flats.strip(plane, 14, &|along| {
            let way = Vec2::from_angle((along - 0.5) * 1.35 * PI);
            ([way, way * (1.0 - 0.6 * (along * PI).sin())], color)
        }),
    }
}

/// A burst of uneven spikes. `seed` picks their lengths, and `hollow` is how deep the gaps between them go.
pub fn spikes(plane: &Plane, count: u16, seed: u16, hollow: f32, color: Vec4, flats: &mut Flats) {
    let radius = |corner| if corner % 2 == 0 { 0.62 + 0.55 * super::scatter(corner + seed, 0) } else { hollow };
    flats.fan(plane, 2 * count, [color; 2], &radius);
}
