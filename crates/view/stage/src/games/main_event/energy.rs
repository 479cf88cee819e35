//! Projectiles, and blows that reach further than a limb. Each fills its own hit box.

use feedback::ease::{cubic_out, swing, unit};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use render::{Frame, Glow, GlowStyle, Material, Shape, rgb};
use sim::Side;
use sim::main_event::tables::{Area, Class};
use sim::main_event::{Fighter, MainEvent};

use super::{bodies, point};
use crate::scene::Moment;

/// The ticks for which a blow is still seen after its last active one.
const LINGERS: f32 = 7.0;

/// A box, with the colour and the matter that fill it.
struct Filling {
    middle: Vec3,
    half: Vec2,
    color: Vec3,
    matter: Shape,
    /// From 0 to 1.
    strength: f32,
}

pub fn draw(moment: &Moment, rules: &MainEvent, side: Side, frame: &mut Frame) {
    let fighter = &rules.fight.fighters[side];
    let (color, matter) = (rgb(rules.colors(side).glow), bodies::matter(fighter.id));
    let filling = |area: Area, strength| {
        let (low, high) = (point(area.left, area.bottom), point(area.right, area.top));
        Filling { middle: low.midpoint(high), half: (high - low).truncate() * 0.5, color, matter, strength }
    };
    if let (Some(shot), Some(area)) = (fighter.shot, fighter.shot_box()) {
        let lasts = fighter.table().get(shot.index).projectile.as_ref().map_or(0, |flight| flight.lasts);
        let speed = point(shot.vx, shot.vy);
        let mut filling = filling(area, unit(f32::from((shot.age + 2).min(lasts.saturating_sub(shot.age))) / 4.0));
        if rules.fight.stop == 0 && shot.resting == 0 {
            filling.middle -= speed * (1.0 - moment.interpolation.into_tick);
        }
        match matter {
            Shape::Cone => filling.draw_crystals(frame),
            _ if speed == Vec3::ZERO => filling.draw_blast(frame),
            _ => filling.draw_orb(speed, frame),
        }
    }
    if let Some((area, strength)) = far_blow(fighter) {
        let filling = filling(area, strength);
        if matter == Shape::Cone && filling.middle.y < filling.half.y + 0.1 {
            filling.draw_crystals(frame)
        } else {
            filling.draw_blast(frame)
        }
    }
}

/// The box of a special, a super or a burst that no limb fills, and how strongly it shows.
fn far_blow(fighter: &Fighter) -> Option<(Area, f32)> {
    let (_, move_) =
        fighter.attack().filter(|(_, it)| it.class >= Class::Special && it.hurt.is_none() && !it.is_throw())?;
    let strength = unit(1.0 - f32::from(fighter.tick.saturating_sub(move_.last_active())) / LINGERS);
    let area = move_.own_blow()?.area.placed(fighter.x, fighter.y, fighter.ahead());
    // A rush or a leap is the body's own blow, and only glows a little.
    let share = if move_.travel.is_empty() { 1.0 } else { 0.4 };
    (fighter.tick >= move_.startup.into() && strength > 0.0).then_some((area, strength * share))
}

impl Filling {
    fn draw_orb(&self, speed: Vec3, frame: &mut Frame) {
        let &Self { middle, color, strength, .. } = self;
        let radius = self.half.min_element() * cubic_out(strength);
        let core = Material { rim: color * 2.0 + 0.4, ..Material::glowing(color * 0.55) };
        frame.block(Shape::Sphere, middle, Vec3::splat(1.5 * radius), &core);
        for tilt in [0.6, -0.9] {
            let turn = Quat::from_rotation_x(frame.time * 9.0 * tilt) * Quat::from_rotation_z(tilt);
            let hoop = Affine3A::from_scale_rotation_translation(Vec3::splat(2.1 * radius), turn, middle);
            frame.solid(Shape::Ring, &hoop, &Material::glowing(color + 0.4));
        }
        frame.glow(Glow::new(GlowStyle::Spark, middle, 1.3 * radius, color, 0.6).stretched_to(middle - speed * 5.0));
        frame.glow(Glow::halo(middle, 2.4 * radius, color, 0.6).stretched_to(middle - speed * 10.0));
        self.light_up(frame);
    }

    /// A beam, a wave along the floor, a pillar or a ball, by the shape of the box.
    fn draw_blast(&self, frame: &mut Frame) {
        let &Self { middle, half, color, strength, .. } = self;
        let (radius, along) = (half.min_element(), (half - half.min_element()).extend(0.0));
        let (from, to) = (middle - along + Vec3::Z * 0.3, middle + along + Vec3::Z * 0.3);
        let core = if radius < 0.6 { 1.5 * radius } else { 0.5 * radius };
        frame.glow(Glow::new(GlowStyle::Spark, from, core * strength, color, strength).stretched_to(to));
        frame.glow(Glow::new(GlowStyle::Bubble, from, radius, color, 0.6 * strength).stretched_to(to));
        frame.glow(Glow::halo(from, radius + 0.5, color, 0.5 * strength).stretched_to(to));
        for ray in (0..14u8).map(f32::from) {
            let (age, across) = ((frame.time * 5.0 + ray * 0.381).fract(), (ray * 0.618).fract() * 2.0 - 1.0);
            let (offset, way) = if half.x > 2.0 * half.y && half.y > 0.3 {
                (vec3(2.0 * age - 1.0, across, 0.0), Vec3::X * 0.6)
            } else {
                (vec3(across, 1.6 * age - 1.0, 0.0), Vec3::Y * 0.5)
            };
            let at = middle + offset * half.extend(0.0) + Vec3::Z * 0.4;
            frame.glow(Glow::new(GlowStyle::Spark, at, 0.08, color, strength * swing(age, 1.0)).stretched_to(at + way));
        }
        self.light_up(frame);
    }

    fn draw_crystals(&self, frame: &mut Frame) {
        let &Self { middle, half, color, matter, strength } = self;
        let crystal = Material { color, emission: color * 0.45, rim: Vec3::ONE, gloss: 1.0, tiles: 0.0 };
        for (across, depth, tall) in
            [(0.0, 0.0, 1.15), (-0.55, 0.2, 0.75), (0.55, -0.2, 0.85), (0.3, 0.35, 0.55), (-0.3, -0.35, 0.6)]
        {
            let size = vec3(0.2 + 0.3 * half.x, 2.0 * half.y * tall * cubic_out(strength) + 0.01, 0.2 + 0.3 * half.x);
            let (base, lean) = (middle + vec3(across * half.x, -half.y, depth), Quat::from_rotation_z(-0.3 * across));
            frame.solid(
                matter,
                &Affine3A::from_scale_rotation_translation(size, lean, base + lean * Vec3::Y * 0.5 * size.y),
                &crystal,
            );
        }
        frame.glow(Glow::halo(middle, half.max_element() + 0.5, color, 0.4 * strength));
        self.light_up(frame);
    }

    fn light_up(&self, frame: &mut Frame) {
        frame.glow(Glow::halo(self.middle.with_y(0.0), self.half.x + 0.8, self.color, 0.5 * self.strength).laid_flat());
        frame.light(self.middle + Vec3::Z * 0.6, self.color, 1.5 * self.strength);
    }
}
