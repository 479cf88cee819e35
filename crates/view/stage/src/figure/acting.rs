//! What a fighter is doing at one instant: three layers of motion, each laid over the one before.

use feedback::ease::unit;
use glam::Vec3;
use motion::{Aim, Build, Motion, Pose};

/// The last share of a motion, over which it gives way to what lies under it.
const FADES_OVER: f32 = 0.25;
/// Seconds in which a held motion, such as a win, takes over.
const TAKES_OVER_IN: f32 = 0.15;
/// The most strides a second. Legs too short to keep up with that would be a blur, so they slide instead.
const QUICKEST_STRIDES: f32 = 7.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layer {
    pub motion: Motion,
    /// Into the motion, at its natural speed.
    pub seconds: f32,
    /// From not shown at 0 to shown alone at 1.
    pub weight: f32,
}

impl Layer {
    /// Shown in full, however long it has played.
    pub fn held(motion: Motion, seconds: f32) -> Self {
        Self { motion, seconds, weight: 1.0 }
    }

    /// Played once, and then gone.
    pub fn once(motion: Motion, seconds: f32) -> Self {
        let weight = unit((1.0 - seconds / motion.seconds()) / FADES_OVER);
        Self { motion, seconds, weight }
    }

    /// Played once from its peak, for a blow that landed `age` seconds ago.
    pub fn from_peak(motion: Motion, age: f32) -> Self {
        Self::once(motion, motion.peak() * motion.seconds() + age)
    }

    /// Eased into and out of, for a looping motion that is shown for `lasts` seconds.
    pub fn for_a_while(motion: Motion, seconds: f32, lasts: f32) -> Self {
        Self { motion, seconds, weight: unit(seconds.min(lasts - seconds) / TAKES_OVER_IN) }
    }

    pub fn share(&self) -> f32 {
        self.seconds / self.motion.seconds()
    }

    /// This one, if it shows at all.
    pub fn or(self, other: Self) -> Self {
        if self.weight > 0.0 { self } else { other }
    }
}

/// How a fighter goes over the floor, for a gait that travels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Travel {
    /// In world units, from anywhere. It falls while the fighter runs backward.
    pub distance: f32,
    /// World units a second.
    pub speed: f32,
    /// How far to the left of straight ahead, in radians.
    pub heading: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Acting {
    pub stance: Layer,
    /// A run or a jump. It keeps the legs while an action takes the rest of the body.
    pub gait: Layer,
    pub travel: Travel,
    pub action: Layer,
    /// The action is [exaggerated](Pose::exaggerated).
    pub is_bold: bool,
    /// Left and right change places.
    pub is_mirrored: bool,
    /// In world units, and for the limbs as they are after any mirroring.
    pub aim: Aim,
    /// How far ahead and up each hand and then each foot is moved, in lengths of its limb, before any mirroring.
    pub nudges: [Vec3; 4],
}

impl Acting {
    /// `scale` is the world units in one of the build's.
    pub fn pose(&self, build: &Build, scale: f32) -> Pose {
        let Self { stance, gait, travel, action, .. } = *self;
        let stride = gait.motion.travel() * build.leg_length() * scale;
        let strides = || travel.distance / stride.max(travel.speed / QUICKEST_STRIDES);
        let gait_share = if stride > 0.0 && travel.speed > 0.0 { strides() } else { gait.share() };
        let moving = Pose {
            legs_turn: if self.is_mirrored { -travel.heading } else { travel.heading },
            ..gait.motion.pose(gait_share)
        };

        let below = stance.motion.pose(stance.share()).mixed(&moving, gait.weight);
        let whole = action.motion.pose(action.share());
        let whole = if self.is_bold { whole.exaggerated() } else { whole };
        let mut pose = below.mixed(&whole.mixed(&whole.on_legs_of(&moving), gait.weight), action.weight);
        pose.hands.iter_mut().chain(&mut pose.feet).zip(&self.nudges).for_each(|(end, nudge)| *end += nudge);
        let aim = Aim { low: self.aim.low / scale, high: self.aim.high / scale, ..self.aim };
        Pose { aim, ..if self.is_mirrored { pose.mirrored() } else { pose } }
    }

    /// Each layer, with the share of the result that is its own.
    pub fn layers(&self) -> [Layer; 3] {
        let under_action = 1.0 - self.action.weight;
        [
            Layer { weight: under_action * (1.0 - self.gait.weight), ..self.stance },
            Layer { weight: under_action * self.gait.weight, ..self.gait },
            self.action,
        ]
    }

    pub fn is(&self, motion: Motion) -> bool {
        self.action.motion == motion && self.action.weight > 0.0
    }
}
