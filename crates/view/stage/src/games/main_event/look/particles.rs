//! Sparks, dust, and the sign that each kind of contact leaves.

use feedback::ease::{cubic_out, unit};
use feedback::{Particle, ParticleKind, Sign};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use render::cartoon::{Cartoon, Flats, INK, Plane};
use render::rgb;
use sim::main_event::look::Element;

use super::motifs::{self, hot, inked, spikes};

pub fn draw(particles: &[Particle], cartoon: &mut Cartoon) {
    for particle in particles {
        let Particle { at, size, velocity, .. } = *particle;
        let (color, left, plane) = (rgb(particle.color), particle.left(), Plane::upright(at));
        let spread = size * cubic_out(1.0 - left);
        match particle.kind {
            ParticleKind::Spark => {
                let way = velocity.xy().normalize_or(Vec2::Y);
                let (long, wide) = (size * (0.6 + 0.12 * velocity.length()), 0.45 * size * left);
                let plane = Plane { right: way.extend(0.0) * long, up: way.perp().extend(0.0) * wide, ..plane };
                // Behind the fighters, so that the blow is still seen.
                for (size, color) in [(1.0, color), (0.55, hot(color))] {
                    cartoon.backdrop.fan(&plane.scaled(size), 4, [color.extend(1.0); 2], &|_| 1.0);
                }
            }
            ParticleKind::Puff => {
                let plane = plane.moved(Vec2::Y * 0.6 * spread).scaled(size * unit(8.0 * (1.05 - left)) * left.sqrt());
                motifs::silhouette(Element::Steam, &plane, color.extend(0.9), at.x, &mut cartoon.backdrop);
            }
            ParticleKind::Shock => cartoon.foreground.ring(&plane.scaled(spread), 0.14 * left, color.extend(1.0)),
            ParticleKind::Ripple => {
                cartoon.backdrop.ring(&Plane::level(at.with_y(0.0)).scaled(spread), 0.3 * left, color.extend(0.8))
            }
            ParticleKind::Sign(sign, is_leftward) => {
                let plane = plane.sized(vec2(if is_leftward { -size } else { size }, size));
                draw_sign(sign, &plane, color, left, (at.x * 977.0).abs() as u16 % 64, cartoon);
            }
        }
    }
}

/// The plane's right is the way that the blow went. Its large shapes go behind the fighters, so that the blow is still seen.
fn draw_sign(sign: Sign, plane: &Plane, color: Vec3, left: f32, seed: u16, cartoon: &mut Cartoon) {
    let (grown, Cartoon { backdrop, foreground, .. }) = (cubic_out(unit(0.3 + 3.0 * (1.0 - left))), cartoon);
    let layered = |flats: &mut Flats, plane: &Plane, shape: &dyn Fn(&Plane, glam::Vec4, &mut Flats)| {
        for (plane, color) in [(inked(&inked(plane)), INK), (*plane, color), (plane.scaled(0.66), hot(color))] {
            shape(&plane, color.extend(1.0), flats);
        }
    };
    let shrinking = grown * unit(2.2 * left);
    match sign {
        Sign::Hit => {
            layered(backdrop, &plane.scaled(1.35 * shrinking), &|it, color, flats| {
                spikes(it, 9, seed, 0.42, color, flats)
            });
            layered(foreground, &plane.scaled(0.42 * shrinking), &|it, color, flats| {
                spikes(it, 6, seed, 0.3, color, flats)
            });
        }
        Sign::Counter => {
            layered(backdrop, &plane.scaled(1.1 * shrinking), &|it, color, flats| {
                spikes(it, 13, seed, 0.5, color, flats)
            });
            for tilt in [0.6, -0.9] {
                let slash = plane.turned(tilt).sized(vec2(1.25 * grown, 0.1 * left));
                layered(foreground, &slash, &|it, color, flats| flats.fan(it, 4, [color; 2], &|_| 1.0));
            }
        }
        Sign::Block => {
            let plane = plane.sized(vec2(0.55, 1.0) * shrinking);
            layered(foreground, &plane, &|it, color, flats| flats.fan(it, 6, [color; 2], &|_| 0.6));
            foreground.ring(&plane.scaled(1.7 - left), 0.12 * left, color.extend(1.0));
        }
        Sign::Throw => {
            for hook in 0..3u8 {
                let plane = plane.turned(2.1 * f32::from(hook) - 5.0 * left).scaled(0.5 + 0.5 * left);
                motifs::draw(
                    Element::Moon,
                    &plane.moved(Vec2::X * 0.7).sized(vec2(0.3, 0.6) * unit(3.0 * left)),
                    color,
                    0.0,
                    foreground,
                );
            }
        }
        Sign::Meter => {
            let glint = |it: &Plane, color, flats: &mut Flats| {
                flats.fan(it, 8, [color; 2], &|corner| [1.0, 0.2][usize::from(corner % 2)])
            };
            layered(backdrop, &plane.turned(0.8 * left).scaled(1.3 * shrinking), &glint);
            foreground.ring(&plane.scaled(grown), 0.08 * left, color.extend(1.0));
        }
    }
}
