//! Figures as people draw them, each with its true outline and joints.

use glam::{Vec2, Vec3, vec2};
use motion::HumanBone;
use motion::Skeleton;
use oorandom::Rand32;

pub struct Dice(Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.rand_float()
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.0.rand_float() < share
    }

    pub fn color(&mut self, low: f32, high: f32) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.between(low, high)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Outline,
    Coloured,
    /// A round head and trunk, with lines for limbs.
    Stick,
    /// Patches of colour with no outline.
    Painted,
}

pub struct Capsule {
    pub ends: [Vec2; 2],
    pub radius: f32,
    pub color: Vec3,
}

/// About 1 high, with y down from the top of its head.
pub struct Figure {
    /// Later ones are in front.
    pub parts: Vec<Vec<Capsule>>,
    pub joints: Vec<(HumanBone, Vec2)>,
    pub style: Style,
    pub ink: Vec3,
    pub pen: f32,
    /// Where the pen was lifted.
    gaps: Vec<Vec2>,
}

impl Capsule {
    pub fn distance(&self, place: Vec2) -> f32 {
        let [from, to] = self.ends;
        let share = (place - from).dot(to - from) / from.distance_squared(to).max(1e-9);
        place.distance(from.lerp(to, share.clamp(0.0, 1.0))) - self.radius
    }
}

impl Figure {
    pub fn any(style: Style, dice: &mut Dice) -> Self {
        let (head, hips, pen) = (dice.between(0.08, 0.17), dice.between(0.55, 0.7), dice.between(0.003, 0.008));
        let girth = dice.between(0.07, 0.14).min(0.45 * (hips - 2.0 * head));
        let thickness = if style == Style::Stick { pen } else { dice.between(0.022, 0.042).min(0.42 * girth) };
        let [skin, shirt, trousers] = [(); 3].map(|()| dice.color(0.1, 0.8));
        let capsule = |from, to, radius, color| Capsule { ends: [from, to], radius, color };
        let (mut parts, mut joints) = (Vec::new(), Vec::new());
        for (limb, side) in [1.0, -1.0, 1.0, -1.0].into_iter().enumerate().rev() {
            let (root, length, angle, bend) = match limb {
                0 | 1 => (
                    vec2(0.85 * girth, 2.0 * head + 0.7 * girth),
                    dice.between(0.13, 0.19),
                    dice.between(-0.6, 0.85),
                    dice.between(-0.4, 0.3),
                ),
                _ => {
                    (vec2(0.55 * girth, hips), (0.97 - hips) / 2.0, dice.between(1.15, 1.48), dice.between(-0.1, 0.12))
                }
            };
            let middle = root + length * Vec2::from_angle(angle);
            let places =
                [root, middle, middle + length * Vec2::from_angle(angle + bend)].map(|it| it * vec2(side, 1.0));
            let tip = if limb < 2 { places[1].lerp(places[2], 1.2) } else { places[2] + vec2(0.05 * side, 0.015) };
            let color = if limb < 2 { shirt } else { trousers };
            let bones = [(0, 1), (1, 2)].map(|(from, to)| capsule(places[from], places[to], thickness, color));
            parts.push(Vec::from_iter(bones.into_iter().chain([capsule(places[2], tip, 1.2 * thickness, skin)])));
            joints.extend(Skeleton::limb(limb).into_iter().zip(places));
        }
        let (face, neck) = (vec2(0.0, head), vec2(0.0, 2.0 * head + 0.02));
        parts.push(vec![capsule(face, neck, thickness, skin)]);
        parts.push(vec![capsule(neck + Vec2::Y * girth, vec2(0.0, hips - 0.6 * girth), girth, shirt)]);
        parts.push(vec![capsule(face, face, head, skin)]);
        parts.extend(
            [-0.4, 0.4]
                .map(|x| vec![capsule(face + vec2(x, -0.1) * head, face + vec2(x, -0.2) * head, pen, Vec3::ZERO)]),
        );
        let gaps = (0..2).map(|_| face + head * Vec2::from_angle(dice.between(-3.0, 0.0))).collect();
        let ink = if dice.chance(0.35) { Vec3::splat(dice.between(0.45, 0.7)) } else { dice.color(0.05, 0.45) };
        Self { parts, joints, style, ink, pen, gaps }
    }

    /// Negative inside.
    pub fn distance(&self, place: Vec2) -> f32 {
        self.parts.iter().flatten().map(|it| it.distance(place)).fold(f32::MAX, f32::min)
    }

    /// What it leaves of the paper's light. `blur` is the size of a pixel.
    pub fn paint(&self, place: Vec2, blur: f32) -> Vec3 {
        let (cover, mut color) = (|distance: f32| (0.5 - distance / blur).clamp(0.0, 1.0), Vec3::ONE);
        let is_lifted = self.gaps.iter().any(|gap| gap.distance(place) < 0.008);
        for part in &self.parts {
            let (distance, nearest) =
                part.iter().map(|it| (it.distance(place), it)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let is_filled = matches!(self.style, Style::Coloured | Style::Painted);
            color = color.lerp(if is_filled { nearest.color } else { Vec3::ONE }, cover(distance));
            if self.style != Style::Painted && !is_lifted {
                color = color.lerp(self.ink, cover((distance + self.pen).abs() - self.pen));
            }
        }
        color
    }
}
