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
        let lasts = fighter.table().get(shot.index).projectile.as_ref().map_or(0, |flight| flight.lasts);
        let (speed, ahead) = (point(shot.vx, shot.vy), if shot.vx < 0 { -1 } else { 1 });
        let mut filling =
            filling(area, ahead, unit(f32::from((shot.age + 2).min(lasts.saturating_sub(shot.age))) / 4.0));
        if rules.fight.stop == 0 && shot.resting == 0 {
            filling.plane.origin -= speed * (1.0 - moment.interpolation.into_tick);
        }
        if area.bottom < 100 {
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
