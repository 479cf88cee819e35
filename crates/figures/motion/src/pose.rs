//! Where the body, the hands and the feet go, in terms that suit any proportions.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, vec3};

/// The sign of x on a figure's left and right. Every pair is in this order.
pub const SIDES: [f32; 2] = [1.0, -1.0];

/// Directions are the figure's own: it stands on the origin and faces +z. For a limb, x is outward.
/// A turn is a lean forward, a twist to the left and a tilt to the right, in radians, and is not added to its parent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Pose {
    /// From where they are with straight legs, in leg lengths.
    pub hips: Vec3,
    pub hips_turn: Vec3,
    pub chest_turn: Vec3,
    pub head_turn: Vec3,
    /// From the shoulder, in arm lengths. Inward, −1 is the middle of the chest.
    pub hands: [Vec3; 2],
    /// The way that each elbow points.
    pub elbows: [Vec3; 2],
    /// In x, from open at 0 to closed at 1.
    pub fists: [Vec3; 2],
    /// From the floor under the hip, in leg lengths.
    pub feet: [Vec3; 2],
    /// How far each heel is raised, and each toe turned out.
    pub feet_turns: [Vec3; 2],
    /// How far the legs are turned to the left of the rest, to travel sideways.
    pub legs_turn: f32,
    pub aim: Aim,
}

/// Brings the end of one limb into a box, and stretches the limb if it is too short. Lengths are the build's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Aim {
    /// For the left hand, the right hand, the left foot and the right foot, from not at all at 0 to fully at 1.
    pub weights: [f32; 4],
    /// The level direction in which the box's x is measured. Its y is up.
    pub ahead: Vec3,
    pub low: Vec2,
    pub high: Vec2,
}

impl Pose {
    pub(crate) fn channels(&mut self) -> &mut [[f32; 3]; 14] {
        bytemuck::from_bytes_mut(&mut bytemuck::bytes_of_mut(self)[..size_of::<[Vec3; 14]>()])
    }

    pub fn mixed(mut self, other: &Self, share: f32) -> Self {
        let others: &[f32] = bytemuck::cast_slice(bytemuck::bytes_of(other));
        for (value, other) in
            bytemuck::cast_slice_mut::<_, f32>(bytemuck::bytes_of_mut(&mut self)).iter_mut().zip(others)
        {
            *value += (other - *value) * share;
        }
        self
    }

    /// With the hips and legs of `other`.
    pub fn on_legs_of(self, other: &Self) -> Self {
        let Self { hips, hips_turn, feet, feet_turns, legs_turn, .. } = *other;
        Self { hips, hips_turn, feet, feet_turns, legs_turn, ..self }
    }

    /// The same pose as a cartoon would draw it: on feet that are further apart, lower, and leaning further.
    pub fn exaggerated(mut self) -> Self {
        for foot in &mut self.feet {
            let planted = (1.0 - 5.0 * foot.y).max(0.0);
            foot.z += planted * (0.6 * foot.z).clamp(-0.17, 0.17);
            self.hips.y -= planted * 0.04 * (1.0 + 2.0 * self.hips.y).max(0.0);
        }
        self.chest_turn.x += (0.3 * self.chest_turn.x).clamp(-0.15, 0.1);
        self
    }

    pub fn mirrored(mut self) -> Self {
        self.hips.x *= -1.0;
        self.legs_turn *= -1.0;
        let (turns, pairs) = self.channels()[1..].split_at_mut(3);
        turns.iter_mut().for_each(|turn| *turn = [turn[0], -turn[1], -turn[2]]);
        pairs.chunks_mut(2).for_each(<[_]>::reverse);
        self
    }

    /// For a cut-out, which moves in its own plane. What goes forward goes to its left, by the share `sideways`.
    pub fn flattened(mut self, sideways: f32) -> Self {
        // The arm and the leg on the side of the action do the striking.
        let (mirrored, [left_hand, right_hand, left_foot, right_foot]) = (self.mirrored(), self.aim.weights);
        let swapped = |ends: [Vec3; 2], left: f32, right: f32| {
            self.mixed(&mirrored, ((ends[1].z - ends[0].z) * 5.0).clamp(0.0, 1.0).max(right).min(1.0 - left) * sideways)
        };
        let (arms, legs) = (swapped(self.hands, left_hand, right_hand), swapped(self.feet, left_foot, right_foot));
        (self.hands, self.elbows, self.feet) = (arms.hands, arms.elbows, legs.feet);
        // A fall has to go to one side, however it is seen.
        let leaning = sideways.max(-self.hips_turn.x).min(1.0);
        self.hips = vec3(self.hips.x + self.hips.z * leaning, self.hips.y, 0.0);
        for turn in [&mut self.hips_turn, &mut self.chest_turn, &mut self.head_turn] {
            *turn = Vec3::Z * (turn.z - turn.x * leaning);
        }
        for (side, sign) in SIDES.into_iter().enumerate() {
            let (hand, elbow, foot) = (self.hands[side], self.elbows[side], self.feet[side]);
            let out = if hand.x < 0.0 { hand.x * (1.0 - leaning) } else { hand.x * (1.0 - 0.7 * leaning) };
            self.hands[side] = vec3(out + hand.z * sign * leaning, hand.y, 0.0);
            self.elbows[side] = vec3(elbow.x + elbow.z * sign * leaning, elbow.y, 0.0);
            self.feet[side] = vec3(foot.x + foot.z * sign * leaning, foot.y, 0.0);
            // A knee bends the way that its toes point.
            self.feet_turns[side] = Vec3::Y * std::f32::consts::FRAC_PI_2;
        }
        let weights = [left_hand + right_hand, 0.0, left_foot + right_foot, 0.0];
        Self { legs_turn: 0.0, aim: Aim { weights, ahead: Vec3::X, ..self.aim }, ..self }
    }
}
