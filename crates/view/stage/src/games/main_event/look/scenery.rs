//! Draws the stages of `content/stages/`, which the build has compiled into calls of [`Scenery`].

use feedback::ease::swing;
use glam::{Vec2, Vec3, Vec4, vec2, vec3};
use render::cartoon::{Flats, Plane};
use render::{Camera, rgb};
use sim::main_event::{Revision, Tuning};

use super::scatter;

#[allow(unused, clippy::all, reason = "it is compiled from formulas, which need not use all that they may")]
pub static PLACES: &[Place] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));
const TUNING: &Tuning = Revision::CURRENT.tuning();
const EDGE: f32 = (TUNING.wall + TUNING.half_width) as f32 / 1000.0 + 0.25;
/// From here a layer looks as it is written, whatever its depth. The camera is here when the fighters are close.
const USUAL_EYE: Vec3 = vec3(0.0, 1.7, 8.0);

/// Every floor reaches back at least to here.
const FLOOR_END: Vec3 = vec3(0.0, -0.2, -3.9);

pub struct Place {
    haze: Vec3,
    /// Of the fighters' shadows, and of the light on their backs.
    pub shadow: Vec3,
    pub rim: Vec3,
    /// Takes the formulas' `time`, `detail`, `edge` and `cheer`.
    draw: fn([f32; 4], &mut Scenery),
}

struct Shape {
    outline: Outline,
    is_flat: bool,
    /// It is clear at its top.
    fades: bool,
}

enum Outline {
    /// In 256ths, with the heights of its bottom and its top.
    Polygon {
        corners: &'static [[i16; 2]],
        triangles: &'static [u8],
        heights: [i16; 2],
    },
    Block,
    Disc,
    Ring(f32),
    Glow,
    Spectator,
}

struct Scenery<'a> {
    flats: &'a mut Flats,
    eye: Vec3,
    /// The left and right edges of the view, as planes that give how far inside a point is.
    edges: [Vec4; 2],
    haze: Vec3,
    time: f32,
    cheer: f32,
    detail: f32,
    /// Of the layer that is being drawn.
    depth: f32,
    haziness: f32,
}

impl Place {
    pub fn draw(&self, camera: &Camera, [time, detail, cheer]: [f32; 3], flats: &mut Flats) {
        let (eye, haze, projection) = (camera.eye, self.haze, camera.view_projection());
        let edges =
            [1.0, -1.0].map(|way| projection.row(3) + way * projection.row(0)).map(|it| it / it.truncate().length());
        let mut scenery = Scenery { flats, eye, edges, haze, time, cheer, detail, depth: 0.0, haziness: 0.0 };
        (self.draw)([time, detail, EDGE, cheer], &mut scenery);
    }
}

/// For the share `detail` of `count` things: the index, -1 or 1 in turn, and three numbers from 0 to 1.
fn scattered(count: u16, detail: f32) -> impl Iterator<Item = [f32; 5]> {
    let side = |index| if index % 2 == 0 { -1.0 } else { 1.0 };
    (0..(f32::from(count) * detail) as u16)
        .map(move |it| [it.into(), side(it), scatter(it, 0), scatter(it, 1), scatter(it, 2)])
}

fn fract(number: f32) -> f32 {
    number - number.floor()
}

impl Scenery<'_> {
    fn begin_layer(&mut self, depth: f32, haziness: f32) {
        (self.depth, self.haziness) = (depth, haziness);
    }

    /// Where a point of the layer is in the world, and how much larger things are there.
    fn in_world(&self, at: Vec3) -> (Vec3, f32) {
        let growth = 1.0 + self.depth / USUAL_EYE.z;
        (USUAL_EYE.lerp(at, growth), growth)
    }

    /// Whether any of a shape may be seen. It reaches so many times its size from its place.
    #[inline(never)]
    fn is_in_view(&self, &[at, size]: &[Vec3; 2], reach: f32) -> bool {
        let (middle, growth) = self.in_world(at);
        let (middle, radius) = (middle.extend(1.0), reach * growth * size.abs().max_element());
        self.edges[0].dot(middle) >= -radius && self.edges[1].dot(middle) >= -radius
    }

    /// The height under which the floor covers whatever is this far back.
    fn hidden_below(&self, z: f32) -> f32 {
        self.eye.y + (FLOOR_END.y - self.eye.y) * (self.eye.z - z) / (self.eye.z - FLOOR_END.z)
    }

    #[inline(never)]
    fn shape(&mut self, shape: &Shape, &[at, size]: &[Vec3; 2], &[bottom, top]: &[Vec3; 2], turn: f32, opacity: f32) {
        // Wide veils of light cost the most pixels, and are missed least.
        if self.detail < 1.0 && (shape.fades || matches!(shape.outline, Outline::Glow) && size.x > 1.0) {
            return;
        }
        let (origin, growth) = self.in_world(at);
        let plane = if shape.is_flat { Plane::level(origin) } else { Plane::upright(origin) };
        let plane = &if turn == 0.0 { plane } else { plane.turned(turn) }.sized(size.truncate() * growth);
        let bottom = bottom.lerp(self.haze, self.haziness).extend(opacity);
        let top = top.lerp(self.haze, self.haziness).extend(if shape.fades { 0.0 } else { opacity });
        match shape.outline {
            Outline::Polygon { corners, triangles, heights: [low, high] } => {
                // A tall box is cut off where the floor would hide it, which saves painting those pixels twice.
                let is_upright_box = self.depth > 0.0 && corners.len() == 4 && turn == 0.0 && size.y > 5.0;
                let (fine, [low, high]) = (&plane.scaled(1.0 / 256.0), [f32::from(low), f32::from(high)]);
                if bottom == top && !is_upright_box {
                    return self.flats.outline(fine, corners, triangles, bottom);
                }
                let lowest = if is_upright_box { (self.hidden_below(origin.z) - origin.y) / fine.up.y } else { low };
                self.flats.mesh(fine, corners.len() as u16, triangles, &|index| {
                    let at = vec2(corners[index][0].into(), f32::from(corners[index][1]).max(lowest.min(high)));
                    (at, bottom.lerp(top, (at.y - low) / (high - low)))
                });
            }
            Outline::Block => {
                let (back, way) = (Vec3::NEG_Z * size.z * growth, (self.eye.x - origin.x).signum());
                let side = Plane { origin: plane.point(Vec2::X * way) + 0.5 * back, right: 0.5 * back, ..*plane };
                if (self.eye.x - side.origin.x) * way > 0.0 {
                    self.flats.slab(&side, [bottom * vec3(0.86, 0.84, 0.92).extend(1.0); 2]);
                }
                let lid = Plane { origin: plane.point(Vec2::Y), up: back, ..*plane };
                if self.eye.y > lid.origin.y {
                    self.flats.slab(&lid, [top; 2]);
                }
                self.flats.slab(plane, [bottom; 2]);
            }
            Outline::Disc => self.flats.disc(plane, bottom),
            Outline::Ring(width) => self.flats.ring(plane, width, bottom),
            Outline::Glow => self.flats.fan(plane, 20, [bottom, bottom.with_w(0.0)], &|_| 1.0),
            Outline::Spectator => self.spectator(plane, fract(at.x * 7.31 + at.y * 3.7), [bottom, top]),
        }
    }

    /// One of a crowd, who bobs, and who jumps with raised arms at a combo. `whim` tells it from the others.
    fn spectator(&mut self, plane: &Plane, whim: f32, [coat, skin]: [Vec4; 2]) {
        // In hundredths.
        const COAT: [[i16; 2]; 6] = [[-30, -40], [30, -40], [30, 42], [16, 58], [-16, 58], [-30, 42]];
        const PENTAGON: [[i16; 2]; 5] = [[0, 100], [-95, 31], [-59, -81], [59, -81], [95, 31]];
        let beat = (self.time * (0.7 + 0.5 * whim) + whim * 9.0).fract() * 2.0 - 1.0;
        let leap = (self.time * 2.4 + whim * 5.0).fract() * 2.0 - 1.0;
        let plane = &plane.moved(Vec2::Y * (0.04 * (1.0 - beat * beat) + 0.3 * self.cheer * (1.0 - leap * leap)));
        let raised = (2.0 * self.cheer + 1.3 * whim - 1.0).min(1.0);
        for way in [-1.0, 1.0].into_iter().filter(|_| raised > 0.0) {
            let hand = vec2(way * (0.42 + 0.07 * leap), 0.4 + 0.7 * raised);
            let arm =
                [vec2(0.12 * way, 0.5), vec2(0.3 * way, 0.3), hand + Vec2::X * 0.07 * way, hand - Vec2::X * 0.07 * way];
            self.flats.mesh(plane, 4, &[0, 1, 2, 0, 2, 3], &|index| (arm[index], if index < 2 { coat } else { skin }));
        }
        self.flats.outline(&plane.scaled(0.01), &COAT, &[0, 1, 2, 0, 2, 5, 2, 3, 4, 2, 4, 5], coat);
        // Some have ears or horns, and some a crest.
        let spike = [99, 1, 0, 2][(whim * 37.0) as usize % 4];
        let head = plane.moved(Vec2::Y * 0.76).scaled(0.22);
        self.flats.fan(&head, 12, [skin; 2], &|corner| if corner.min(12 - corner) == spike { 1.55 } else { 1.0 });
        // They watch the middle of the stage.
        let (face, line) = (head.moved(Vec2::X * -0.2 * plane.origin.x.signum()), (skin * 0.62).with_w(1.0));
        for (at, size) in [(vec2(-0.36, 0.1), 0.17), (vec2(0.36, 0.1), 0.17), (vec2(0.0, -0.45), 0.3 * raised)] {
            if size > 0.0 {
                let spot = face.moved(at).sized(vec2(0.008, 0.012) * size);
                self.flats.outline(&spot, &PENTAGON, &[0, 1, 2, 0, 2, 3, 0, 3, 4], line);
            }
        }
    }

    #[inline(never)]
    fn rope(&mut self, &[from, to, color]: &[Vec3; 3], width: f32, sag: f32) {
        let [(from, growth), (to, _)] = [from, to].map(|end| self.in_world(end));
        let up = if (to - from).normalize_or_zero().y.abs() > 0.7 { Vec3::X } else { Vec3::Y };
        let (plane, color) =
            (Plane { origin: from, right: to - from, up: up * growth }, color.lerp(self.haze, self.haziness));
        self.flats.strip(&plane, if sag == 0.0 { 1 } else { 10 }, &|along| {
            ([-0.5, 0.5].map(|edge| vec2(along, edge * width - 4.0 * sag * along * (1.0 - along))), color.extend(1.0))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_out_of_view_is_left_out() {
        for (place, x, distance) in PLACES.iter().flat_map(|it| [(it, 0.0, 8.0), (it, -5.0, 4.0), (it, 3.0, 13.0)]) {
            let eye = vec3(x, 1.7, distance);
            let narrow =
                Camera { eye, target: vec3(1.2 * x, 1.5, 0.0), spread: vec2(0.3, 0.25), shift: vec2(0.1, 0.0) };
            let [some, all] = [narrow, Camera { spread: Vec2::splat(1e6), ..narrow }].map(|camera| {
                let mut flats = Flats::default();
                place.draw(&camera, [7.3, 1.0, 1.0], &mut flats);
                flats
            });
            let is_seen = |corners: &[Vec3; 3]| {
                let clipped = corners.map(|corner| narrow.view_projection() * corner.extend(1.0));
                clipped.iter().any(|it| it.x < it.w) && clipped.iter().any(|it| -it.x < it.w)
            };
            assert!(some.corners().filter(is_seen).eq(all.corners().filter(is_seen)), "from {eye}");
            assert!(some.fullness() < 0.9 * all.fullness() && all.fullness() < 0.75, "from {eye}");
        }
    }
}
