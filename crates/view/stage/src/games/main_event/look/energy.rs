//! Projectiles, and blows that reach further than a limb. Each fills its own hit box with its fighter's element.

use std::f32::consts::{FRAC_PI_2, PI};

use feedback::ease::{cubic_out, unit};
use glam::{Vec2, Vec3, vec2};
use render::cartoon::{Cartoon, Flats, INK, Plane};
use render::rgb;
use sim::Side;
use sim::main_event::look::Element;
use sim::main_event::tables::{Area, Class};
use sim::main_event::{Fighter, MainEvent};

use super::motifs::{self, hot, inked, spikes};
use super::{point, scatter};
use crate::scene::Moment;

/// The ticks for which a blow is still seen after its last active one.
const LINGERS: f32 = 7.0;

/// A box, and what fills it.
struct Filling {
    /// At its middle, with the fighter's ahead to the right.
    plane: Plane,
    half: Vec2,
    element: Element,
    color: Vec3,
    /// From 0 to 1.
    strength: f32,
    time: f32,
}

pub fn draw(moment: &Moment, rules: &MainEvent, side: Side, time: f32, cartoon: &mut Cartoon) {
    let fighter = &rules.fight.fighters[side];
    let (color, element) = (rgb(rules.colors(side).glow), fighter.table().look.element);
    let filling = |area: Area, ahead: i32, strength| {
        let (low, high) = (point(area.left, area.bottom), point(area.right, area.top));
        let plane = Plane::upright(low.midpoint(high)).sized(vec2(ahead as f32, 1.0));
        Filling { plane, half: (high - low).truncate() * 0.5, element, color, strength: cubic_out(strength), time }
    };
    if let (Some(shot), Some(area)) = (fighter.shot, fighter.shot_box()) {
        let flight = fighter.table().get(shot.index).projectile.as_ref();
        let (lasts, course) = flight.map_or_else(Default::default, |flight| (flight.lasts, flight.course));
        let (speed, ahead) = (point(shot.vx, shot.vy), if shot.vx < 0 { -1 } else { 1 });
        let mut filling =
            filling(area, ahead, unit(f32::from((shot.age + 2).min(lasts.saturating_sub(shot.age))) / 4.0));
        if rules.fight.stop == 0 && shot.resting == 0 {
            filling.plane.origin -= speed * (1.0 - moment.interpolation.into_tick);
        }
        let is_waiting = shot.resting > 0 && shot.contacts == 0;
        let turns = flight.is_some_and(|it| it.speed.x * course.curve.x < 0);
        if course.waits > 0 && shot.vx != 0 {
            filling.draw_helper(is_waiting, cartoon);
        } else if is_waiting {
            filling.draw_warning(f32::from(shot.resting) / f32::from(course.waits), cartoon);
        } else if turns {
            filling.draw_boomerang(cartoon);
        } else if area.bottom < 100 {
            filling.draw_eruption(cartoon);
        } else {
            filling.draw_missile(vec2(speed.x.abs(), speed.y), cartoon);
        }
    }
    if let Some((area, strength, is_rush)) = far_blow(fighter) {
        let filling = filling(area, fighter.ahead(), strength);
        match filling.half {
            _ if is_rush => filling.draw_wake(&mut cartoon.backdrop),
            _ if (0..100).contains(&area.bottom) => filling.draw_eruption(cartoon),
            Vec2 { x, y } if x > 2.0 * y => filling.draw_beam(cartoon),
            _ => filling.draw_burst(cartoon),
        }
    }
}

/// The box of a special, a super or a burst that no limb fills, how strongly it shows, and whether the body travels with it.
fn far_blow(fighter: &Fighter) -> Option<(Area, f32, bool)> {
    let (_, move_) =
        fighter.attack().filter(|(_, it)| it.class >= Class::Special && it.hurt.is_none() && !it.is_throw())?;
    let strength = unit(1.0 - f32::from(fighter.tick.saturating_sub(move_.last_active())) / LINGERS);
    let area = move_.own_blow()?.area.placed(fighter.x, fighter.y, fighter.ahead());
    (fighter.tick >= move_.startup.into() && strength > 0.0).then_some((area, strength, !move_.travel.is_empty()))
}

impl Filling {
    fn motif(&self, plane: &Plane, flats: &mut Flats) {
        motifs::draw(self.element, plane, self.color, self.time, flats);
    }

    /// The element's emblem at the head of a tail.
    fn draw_missile(&self, speed: Vec2, cartoon: &mut Cartoon) {
        let radius = self.half.min_element().max(0.24) * self.strength;
        let (plane, tail) = (self.plane.turned(speed.to_angle()), radius + 9.0 * speed.length());
        for (share, color) in [(0.85, self.color), (0.45, hot(self.color))] {
            cartoon.backdrop.strip(&plane, 8, &|along| {
                let (half, wave) =
                    (share * radius * (1.0 - along), 0.06 * along * (9.0 * along - 30.0 * self.time).sin());
                ([vec2(-tail * along, wave - half), vec2(-tail * along, wave + half)], color.extend(0.9))
            });
        }
        for spark in 0..5 {
            let age = (2.5 * self.time + scatter(spark, 0)).fract();
            let at = vec2(-tail * age - radius, radius * (2.4 * scatter(spark, 1) - 1.2));
            self.motif(&plane.moved(at).scaled(0.3 * radius * (1.0 - age)), &mut cartoon.backdrop);
        }
        let turn = match self.element {
            Element::Stars => -9.0 * self.time,
            Element::Fire | Element::Lightning | Element::Crystal => FRAC_PI_2,
            _ => 0.0,
        };
        self.motif(&plane.turned(turn).scaled(1.1 * radius), &mut cartoon.foreground);
    }

    /// Three blades that spin round the element's emblem.
    fn draw_boomerang(&self, cartoon: &mut Cartoon) {
        let plane = self.plane.scaled(1.35 * self.half.min_element().max(0.26) * self.strength);
        cartoon.backdrop.ring(&plane.scaled(1.1), 0.12, hot(self.color).extend(0.6));
        for (plane, color) in [(inked(&inked(&plane)), INK), (plane, self.color)] {
            let blade = |corner: u16| 1.0 - 0.62 * (f32::from(corner % 8) / 7.0).sqrt();
            cartoon.foreground.fan(&plane.turned(-16.0 * self.time), 24, [color.extend(1.0); 2], &blade);
        }
        motifs::silhouette(
            self.element,
            &plane.scaled(0.3),
            hot(self.color).extend(1.0),
            self.time,
            &mut cartoon.foreground,
        );
    }

    /// A round creature with the element's emblem on its head. It hops on the spot until it may run.
    fn draw_helper(&self, is_waiting: bool, cartoon: &mut Cartoon) {
        let (flats, stride) = (&mut cartoon.foreground, (if is_waiting { 12.0 } else { 26.0 } * self.time).sin());
        let size = 0.92 * self.half * self.strength;
        let floor = self.plane.moved(Vec2::NEG_Y * self.half.y).sized(size);
        let body = floor.moved(vec2(0.0, 1.1 + 0.12 * stride.abs())).turned(if is_waiting { 0.0 } else { -0.18 });
        let mut blob = |plane: Plane, color: Vec3| {
            flats.disc(&inked(&plane), INK.extend(1.0));
            flats.disc(&plane, color.extend(1.0));
        };
        for way in [-1.0, 1.0] {
            let step = vec2(way * if is_waiting { 0.4 } else { 0.55 * stride }, 0.18 + 0.2 * (way * stride).max(0.0));
            blob(floor.moved(step).sized(vec2(0.36, 0.2)), hot(self.color));
        }
        blob(body.sized(vec2(1.0, 0.86)), self.color);
        for ahead in [0.08, 0.58] {
            blob(body.moved(vec2(ahead, 0.16)).sized(vec2(0.23, 0.27)), Vec3::ONE);
            blob(body.moved(vec2(ahead + 0.08, 0.14)).scaled(0.07), INK);
        }
        blob(body.moved(vec2(0.36, -0.38)).sized(vec2(0.26, 0.1)), INK);
        self.motif(&body.moved(vec2(-0.25, 1.1)).turned(0.3).scaled(0.42), flats);
    }

    /// A ring on the floor that closes in on the spot. `left` falls from 1 to 0.
    fn draw_warning(&self, left: f32, cartoon: &mut Cartoon) {
        let spot = Plane::level(self.plane.origin.with_y(0.0)).sized(vec2(self.half.x + 0.15, 0.7));
        cartoon.backdrop.disc(&spot, self.color.extend(0.55));
        cartoon.backdrop.ring(&spot.scaled(1.0 + 0.9 * left), 0.1, INK.extend(0.9));
        let rising = self.plane.moved(Vec2::Y * (0.24 - self.half.y));
        self.motif(&rising.scaled(0.32 - 0.16 * left + 0.02 * (30.0 * self.time).sin()), &mut cartoon.foreground);
    }

    fn draw_beam(&self, cartoon: &mut Cartoon) {
        let plane = self.plane.sized(self.half * vec2(1.0, self.strength));
        let layers = [
            (inked(&plane), INK),
            (plane, self.color),
            (plane.sized(vec2(0.985, 0.72)), hot(self.color)),
            (plane.sized(vec2(0.97, 0.4)), Vec3::ONE),
        ];
        for (plane, color) in layers {
            cartoon.backdrop.strip(&plane, 40, &|along| {
                let x = -(along * PI).cos();
                let half = (1.0 - x.powi(12)).max(0.0).sqrt() * (0.9 + 0.1 * (14.0 * x - 40.0 * self.time).sin());
                ([vec2(x, -half), vec2(x, half)], color.extend(1.0))
            });
        }
        for spark in 0..9 {
            let age = (2.2 * self.time + scatter(spark, 0)).fract();
            let at = vec2(2.0 * age - 1.0, 2.8 * (scatter(spark, 1) - 0.5)) * self.half;
            self.motif(&self.plane.moved(at).turned(5.0 * age).scaled(0.17 * self.strength), &mut cartoon.foreground);
        }
        let muzzle = self.plane.moved(Vec2::NEG_X * (self.half.x - 0.3));
        self.motif(&muzzle.turned(6.0 * self.time).scaled(1.5 * self.half.y * self.strength), &mut cartoon.backdrop);
    }

    /// Spires that stand on the floor, with lower ones in front of the fighters.
    fn draw_eruption(&self, cartoon: &mut Cartoon) {
        let spire = match self.element {
            Element::Crystal | Element::Lightning => self.element,
            Element::Moon | Element::Stars | Element::Sun | Element::Darkness => Element::Crystal,
            Element::Fire | Element::Venom | Element::Steam => Element::Fire,
        };
        let color = if self.element == Element::Steam { self.color.lerp(Vec3::ONE, 0.6) } else { self.color };
        let (floor, count) = (self.plane.moved(Vec2::NEG_Y * self.half.y), (2.5 + 3.0 * self.half.x) as u16);
        for (height, flats) in [(1.0, &mut cartoon.backdrop), ((0.25 / self.half.y).min(0.3), &mut cartoon.foreground)]
        {
            for index in 0..count {
                let across = (2.0 * scatter(index + 1, 0) - 1.0) * f32::from(index + 1 < count);
                let tall = self.half.y * height * self.strength * (1.0 - 0.45 * across.abs());
                let plane = floor.moved(Vec2::X * 0.85 * across * self.half.x).turned(-0.22 * across);
                let plane = plane.sized(vec2((0.15 + 0.35 * tall).min(self.half.x), tall)).moved(Vec2::Y * 0.8);
                motifs::draw(spire, &plane, color, self.time + scatter(index, 1), flats);
            }
        }
        for spark in 0..count {
            let age = (1.6 * self.time + scatter(spark, 2)).fract();
            let at = vec2(2.0 * scatter(spark, 1) - 1.0, 2.2 * age) * self.half;
            let size = (0.08 + 0.1 * self.half.y) * self.strength * (1.0 - age);
            self.motif(&floor.moved(at).scaled(size), &mut cartoon.foreground);
        }
    }

    fn draw_burst(&self, cartoon: &mut Cartoon) {
        let plane = self.plane.sized(self.half * self.strength);
        let seed = (self.time * 12.0) as u16 % 50;
        for (plane, color) in [(inked(&plane), INK), (plane, self.color), (plane.scaled(0.75), hot(self.color))] {
            spikes(&plane, 14, seed, 0.66, color.extend(1.0), &mut cartoon.backdrop);
        }
        self.motif(&self.plane.scaled((0.6 * self.half.min_element()).min(0.4) * self.strength), &mut cartoon.backdrop);
    }

    /// A rush or a leap is the body's own blow, and only leaves its element behind it.
    fn draw_wake(&self, flats: &mut Flats) {
        let bow = self.plane.sized(self.half * 1.1 * self.strength);
        motifs::silhouette(Element::Moon, &bow, self.color.extend(0.9), self.time, flats);
        for spark in 0..7 {
            let age = (3.0 * self.time + scatter(spark, 0)).fract();
            let at = vec2(-1.8 * age, self.half.y * (2.0 * scatter(spark, 1) - 1.0) - 0.5 * age);
            self.motif(&self.plane.moved(at).scaled(0.3 * self.strength * (1.0 - age)), flats);
        }
    }
}
