//! What takes the stage's place for a super or a knock-out. Each element has a show of its own.

use std::f32::consts::TAU;

use feedback::ease::{cubic_out, unit};
use glam::{Vec2, Vec3, vec2};
use render::cartoon::{Flats, INK, Plane};
use render::{Camera, rgb};
use sim::Side;
use sim::main_event::MainEvent;
use sim::main_event::look::Element;
use sim::main_event::tables::Class;

use super::super::drama::{self, Drama};
use super::motifs::{self, hot, silhouette, spikes};
use super::scatter;
use crate::scene::Moment;

/// In real seconds. It stays a while and leaves slowly, so that shows cannot come three times a second.
const ARRIVES_IN: f32 = 0.08;
const STAYS_FOR: f32 = 0.45;
const LEAVES_IN: f32 = 0.35;
/// Further than any window reaches, in half heights of the fighters' part of it.
pub const FAR: f32 = 12.0;

#[derive(Clone, Copy, Default)]
pub struct Show {
    /// Whose super it is, or who has been knocked out.
    subject: Option<(Drama, Side)>,
    middle: Vec3,
    /// From 0 to 1.
    presence: f32,
    age: f32,
    /// The real time when it last followed.
    seen_at: Option<f32>,
}

impl Show {
    pub fn follow(&mut self, moment: &Moment, rules: &MainEvent) {
        let is_in_super = |side: &Side| {
            let fighter = &rules.fight.fighters[*side];
            fighter.attack().is_some_and(|(_, it)| it.class == Class::Super && fighter.tick <= it.last_active() + 6)
        };
        let knock_out = drama::of(rules, &moment.state.arena).filter(|it| it.0 == Drama::KnockOut);
        let wanted = knock_out.or(Side::BOTH.into_iter().find(is_in_super).map(|side| (Drama::Super, side)));
        let wanted = wanted.filter(|_| !moment.feedback.reduced_motion && moment.feedback.toggles.flash);
        let now = moment.feedback.looped_time();
        let seconds = (now - self.seen_at.replace(now).unwrap_or(now)).max(0.0);
        let is_staying = self.presence > 0.0 && self.age < STAYS_FOR && knock_out.is_none();
        let wanted = if is_staying { self.subject } else { wanted };
        if let Some((drama, side)) = wanted.filter(|_| wanted != self.subject || self.presence == 0.0) {
            let ahead = rules.fight.fighters[side].ahead() as f32;
            let middle =
                moment.feet(side) + Vec3::new(if drama == Drama::Super { 0.0 } else { 0.4 * ahead }, 1.45, 0.0);
            *self = Self { subject: wanted, middle, age: 0.0, ..*self };
        }
        self.age += seconds;
        self.presence = unit(self.presence + seconds / if wanted.is_some() { ARRIVES_IN } else { -LEAVES_IN });
    }

    pub fn hides_stage(&self) -> bool {
        self.presence == 1.0
    }

    pub fn draw(&self, rules: &MainEvent, camera: &Camera, time: f32, flats: &mut Flats) {
        let Some((drama, side)) = self.subject.filter(|_| self.presence > 0.0) else { return };
        let ([right, up, _], ahead) = (camera.axes(), rules.fight.fighters[side].ahead() as f32);
        let plane = Plane { origin: self.middle, right: right * ahead, up }.scaled(1.4);
        let owner = if drama == Drama::Super { side } else { side.other() };
        let (color, grown) = (rgb(rules.colors(owner).glow), cubic_out(unit(self.age / 0.3)));
        let mut painter = Painter { flats, plane, color, opacity: self.presence, grown, age: self.age, time };
        match drama {
            Drama::Super => painter.paint_super(rules.fight.fighters[side].table().look.element),
            _ => painter.paint_knock_out(),
        }
    }
}

/// Wedges that meet in the middle of a plane.
pub fn rays(plane: &Plane, count: u16, share: f32, color: glam::Vec4, flats: &mut Flats) {
    for ray in 0..count {
        let angle = |offset: f32| Vec2::from_angle((f32::from(ray) + offset) / f32::from(count) * TAU) * FAR;
        flats.mesh(plane, 3, &[0, 1, 2], &|corner| ([Vec2::ZERO, angle(0.0), angle(share)][corner], color));
    }
}

struct Painter<'a> {
    flats: &'a mut Flats,
    plane: Plane,
    color: Vec3,
    opacity: f32,
    /// From 0 to 1, as the show opens.
    grown: f32,
    age: f32,
    time: f32,
}

impl Painter<'_> {
    /// From night at 0, through the fighter's colour at 1, to white-hot at 2.
    fn tone(&self, level: f32) -> glam::Vec4 {
        let night = (self.color * 0.2 + Vec3::new(0.1, 0.05, 0.22)).lerp(self.color, level.min(1.0));
        night.lerp(hot(self.color), unit(level - 1.0)).extend(self.opacity)
    }

    fn emblem(&mut self, element: Element, plane: Plane, level: f32) {
        silhouette(element, &plane, self.tone(level), self.time, self.flats);
    }

    fn disc(&mut self, at: Vec2, radius: f32, level: f32) {
        self.flats.disc(&self.plane.moved(at).scaled(radius * self.grown), self.tone(level));
    }

    /// Many small emblems. `way` takes each one's number and its age from 0 to 1, and gives its place and its size.
    fn swarm(&mut self, element: Element, count: u16, speed: f32, way: &dyn Fn(u16, f32) -> (Vec2, f32)) {
        for index in 0..count {
            let (at, size) = way(index, (speed * self.age + scatter(index, 2)).fract());
            motifs::draw(element, &self.plane.moved(at).scaled(size * self.opacity), self.color, self.time, self.flats);
        }
    }

    fn paint_super(&mut self, element: Element) {
        let (plane, age, grown) = (self.plane, self.age, self.grown);
        let round = |index| Vec2::from_angle(TAU * scatter(index, 0));
        let across = |index| 7.0 * scatter(index, 0) - 3.5;
        self.flats.fan(&plane.scaled(FAR), 8, [self.tone(0.12); 2], &|_| 1.0);
        match element {
            // Stars within stars, and more that rush in.
            Element::Stars => {
                for (size, level) in [(4.6, 0.3), (3.2, 0.55), (2.1, 1.0), (1.35, 1.9)] {
                    self.emblem(element, plane.turned(0.5 * age + 0.1 * size).scaled(size * grown), level);
                }
                self.swarm(element, 16, 1.4, &|index, age| (round(index) * 3.4 * (1.0 - age), 0.2 * (1.0 - age)));
            }
            // A volcano goes up.
            Element::Fire => {
                rays(&plane.moved(Vec2::NEG_Y), 14, 0.5, self.tone(0.32), self.flats);
                for (size, level) in [(2.6, 0.7), (1.9, 1.0), (1.25, 1.8)] {
                    self.emblem(element, plane.moved(Vec2::Y * 0.3).scaled(size * grown), level);
                }
                let rock = INK.lerp(self.color, 0.2).extend(self.opacity);
                self.flats.strip(&plane, 6, &|up| {
                    ([-1.0, 1.0].map(|way| vec2(way * (0.8 + 7.0 * (1.0 - up).powi(2)), 3.2 * up - 3.6)), rock)
                });
                self.swarm(element, 14, 0.9, &|index, age| {
                    (vec2(across(index) * age, 7.0 * age * (1.0 - age) - 0.6), 0.17)
                });
            }
            // Slime runs down the screen, and bubbles rise through it.
            Element::Venom => {
                self.disc(Vec2::ZERO, 1.7, 0.5);
                self.disc(Vec2::ZERO, 1.2, 1.6);
                for drip in 0..22 {
                    let tip = vec2(
                        0.36 * f32::from(drip) - 3.8,
                        1.3 - (0.2 + 1.5 * scatter(drip, 0).powi(2)) * (grown + 0.4 * age),
                    );
                    let (color, plane) = (self.tone(0.85), plane.moved(tip).scaled(0.185));
                    self.flats.slab(&plane.sized(vec2(1.0, 60.0)), [color; 2]);
                    self.flats.disc(&plane, color);
                }
                self.swarm(element, 16, 0.7, &|index, age| {
                    (vec2(across(index), 3.4 * age - 2.0), 0.08 + 0.2 * scatter(index, 1))
                });
            }
            // Everything spirals into a hole.
            Element::Darkness => {
                for (size, level) in [(5.0, 0.3), (3.6, 0.05), (2.6, 0.55), (1.8, 1.0), (1.35, 2.0)] {
                    self.emblem(element, plane.turned(size).scaled(size * grown), level);
                }
                self.disc(Vec2::ZERO, 0.55, 0.0);
                let inward = |index, age: f32| Vec2::from_angle(3.0 * age).rotate(round(index)) * 3.2 * (1.0 - age);
                self.swarm(Element::Stars, 18, 1.0, &|index, age| (inward(index, age), 0.13 * (1.0 - age)));
            }
            // Bolts fall from a bank of cloud.
            Element::Lightning => {
                rays(&plane.moved(Vec2::Y * 1.5), 18, 0.35, self.tone(0.3), self.flats);
                for (x, size, level) in
                    [(-2.2, 1.1, 0.8), (2.4, 1.2, 0.8), (-1.2, 1.5, 1.0), (1.4, 1.4, 1.0), (0.0, 2.3, 1.7)]
                {
                    self.emblem(element, plane.moved(vec2(x, 1.2 - 1.1 * grown)).sized(vec2(0.8, grown) * size), level);
                }
                for puff in 0..12 {
                    self.disc(vec2(0.7 * f32::from(puff) - 4.0, 1.5), 0.5 + 0.3 * scatter(puff, 0), 0.02);
                }
            }
            // A rose window of shards opens.
            Element::Crystal => {
                for (reach, level) in [(2.6, 0.35), (1.7, 0.7), (0.95, 1.3)] {
                    for shard in 0..10u8 {
                        let turn = TAU * f32::from(shard) / 10.0 + reach * (1.0 + 0.2 * age);
                        let plane = plane.turned(turn).moved(Vec2::Y * reach * grown).scaled(0.5 * reach);
                        self.emblem(element, plane, level);
                        self.emblem(element, plane.sized(vec2(0.4, 0.95)), level + 0.35);
                    }
                }
                self.disc(Vec2::ZERO, 0.7, 2.0);
            }
            // The full moon comes down between its phases.
            Element::Moon => {
                self.swarm(Element::Stars, 24, 0.3, &|index, age| {
                    (vec2(across(index), 3.0 * scatter(index, 1) - 1.5), 0.2 * age * (1.0 - age))
                });
                let middle = Vec2::Y * (1.6 - 1.4 * grown);
                for (at, radius, level) in
                    [(0.0, 1.9, 0.3), (0.0, 1.6, 0.6), (0.0, 1.35, 2.0), (0.6, 0.3, 1.4), (-0.55, 0.2, 1.4)]
                {
                    self.disc(middle + Vec2::splat(at), radius, level);
                }
                for (x, size) in [(2.0, 0.42), (2.7, 0.28), (-2.0, -0.42), (-2.7, -0.28)] {
                    self.emblem(element, plane.moved(vec2(x * grown, 0.2)).scaled(size), 1.6);
                }
            }
            // Cogs turn behind jets of steam.
            Element::Steam => {
                for (at, size, way) in [
                    (vec2(-2.2, 0.7), 1.0, -1.0),
                    (vec2(2.1, -0.6), 0.95, -1.0),
                    (vec2(2.6, 1.1), 0.8, 1.0),
                    (Vec2::ZERO, 1.45, 1.0),
                ] {
                    let (cog, color) =
                        (plane.moved(at).turned(way * 2.5 * age / size).scaled(size * grown), self.tone(0.65 * size));
                    self.flats.fan(&cog, 48, [color; 2], &|corner| [1.0, 0.8][usize::from(corner % 4 / 2)]);
                    self.disc(at, 0.55 * size, if size > 1.0 { 1.8 } else { 0.12 });
                }
                self.swarm(element, 14, 1.1, &|index, age| {
                    (vec2(across(index), 1.6 * age - 1.7), 0.9 * age * (1.0 - age) + 0.1)
                });
            }
            // Noon.
            Element::Sun => {
                rays(&plane.turned(0.3 * age), 12, 0.5, self.tone(0.6), self.flats);
                for (size, level) in [(2.3, 0.85), (1.75, 1.2), (1.3, 2.0)] {
                    self.emblem(element, plane.turned(size).scaled(size * grown), level);
                }
            }
        }
    }

    /// The blow as a panel of a comic, in the winner's colour.
    fn paint_knock_out(&mut self) {
        let plane = self.plane;
        self.flats.fan(&plane.scaled(FAR), 8, [self.tone(0.75); 2], &|_| 1.0);
        rays(&plane.turned(0.15 * self.age), 20, 0.45, self.tone(1.0), self.flats);
        for (size, color) in
            [(2.26, INK.extend(self.opacity)), (2.2, self.tone(1.5)), (1.6, Vec3::ONE.extend(self.opacity))]
        {
            spikes(&plane.sized(vec2(1.2, 0.9) * size * self.grown), 15, 3, 0.55, color, self.flats);
        }
    }
}
