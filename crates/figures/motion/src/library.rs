//! The motions, and their pose at a time.

use glam::{Vec3, Vec3Swizzles};

use crate::pose::Pose;

include!(concat!(env!("OUT_DIR"), "/motions.rs"));

/// The most that a foot rises in a step between two keys, in leg lengths.
const STEP_HEIGHT: f32 = 0.11;

pub struct Table {
    seconds: f32,
    loops: bool,
    leaps: bool,
    peak: u8,
    holds: u8,
    /// From and to, in hundredths, and the degrees about the upright and head over heels.
    spin: (u8, u8, i16, i16),
    travel: i16,
    keys: &'static [Key],
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(Motion::ALL.into_iter().find(|motion| motion.table() == self).map_or("", Motion::title))
    }
}

struct Key {
    /// In hundredths of the motion.
    at: u8,
    /// Of the way into this key.
    ease: Ease,
    /// Hundredths, or degrees for a turn.
    channels: [[i8; 3]; 14],
}

#[derive(Clone, Copy)]
enum Ease {
    Smooth,
    Even,
    /// At first.
    Fast,
    /// At first.
    Slow,
}

impl Ease {
    fn of(self, share: f32) -> f32 {
        match self {
            Self::Smooth => share * share * (3.0 - 2.0 * share),
            Self::Even => share,
            Self::Fast => share * (2.0 - share),
            Self::Slow => share * share,
        }
    }
}

impl Motion {
    pub fn title(self) -> &'static str {
        TITLES[Self::ALL.iter().position(|&motion| motion == self).unwrap_or(0)]
    }

    pub fn titled(title: &str) -> Option<Self> {
        TITLES.iter().position(|&own| own == title).map(|index| Self::ALL[index])
    }

    /// Its natural length.
    pub fn seconds(self) -> f32 {
        self.table().seconds
    }

    pub fn loops(self) -> bool {
        self.table().loops
    }

    /// It is played in the air. The game does the lifting.
    pub fn leaps(self) -> bool {
        self.table().leaps
    }

    /// The share of the motion at which its blow lands, or is felt.
    pub fn peak(self) -> f32 {
        f32::from(self.table().peak) * 0.01
    }

    /// The share of the motion up to which its blow is held out.
    pub fn holds(self) -> f32 {
        f32::from(self.table().holds) * 0.01
    }

    /// How far the whole figure has turned at a share of the motion: about the upright, and head over heels, in radians.
    pub fn spin(self, share: f32) -> [f32; 2] {
        let (from, to, about, over) = self.table().spin;
        let done = (share * 100.0 - f32::from(from)) / f32::from(to - from).max(1.0);
        [about, over]
            .map(|degrees| if (0.0..1.0).contains(&done) { f32::from(degrees).to_radians() * done } else { 0.0 })
    }

    /// How far the game must move the figure in one cycle for its feet to stay put, in leg lengths.
    pub fn travel(self) -> f32 {
        f32::from(self.table().travel) * 0.01
    }

    /// The pose at a share of the motion. Past either end it loops or holds.
    pub fn pose(self, share: f32) -> Pose {
        let at = 100.0 * if self.loops() { share - share.floor() } else { 0f32.max(share).min(1.0) };
        let keys = self.table().keys;
        let next = keys.iter().position(|key| f32::from(key.at) > at).unwrap_or(keys.len() - 1).max(1);
        let (from, to) = (&keys[next - 1], &keys[next]);
        let span = f32::from(to.at - from.at);
        let elapsed = (at - f32::from(from.at)) / span;
        let (eased, [from, to]) = (to.ease.of(elapsed), [from.pose(), to.pose()]);

        let mut pose = from.mixed(&to, eased);
        let travelled = Vec3::Z * self.travel() * span * 0.01;
        for side in 0..2 {
            let turned = (to.feet_turns[side].y - from.feet_turns[side].y).abs();
            pose.feet[side] = step(from.feet[side], to.feet[side] + travelled, turned, eased) - travelled * elapsed;
        }
        pose
    }
}

impl Key {
    fn pose(&self) -> Pose {
        let mut pose = Pose::default();
        for (index, (channel, stored)) in pose.channels().iter_mut().zip(self.channels).enumerate() {
            let unit = if matches!(index, 1..=3 | 12..) { 1f32.to_radians() } else { 0.01 };
            *channel = stored.map(|value| f32::from(value) * unit);
            // The height of a foot has no sign.
            if matches!(index, 10 | 11) {
                channel[1] = f32::from(stored[1].cast_unsigned()) * unit;
            }
        }
        pose
    }
}

/// A foot's way between two keys. It leaves the floor straight up and meets it straight down, so that it never slides.
fn step(from: Vec3, to: Vec3, turned: f32, share: f32) -> Vec3 {
    let (along, up) = match (from.y == 0.0, to.y == 0.0) {
        (true, true) => (Ease::Smooth, Ease::Even),
        (true, false) => (Ease::Slow, Ease::Fast),
        (false, true) => (Ease::Fast, Ease::Slow),
        (false, false) => (Ease::Even, Ease::Even),
    };
    let mut height = from.y + (to.y - from.y) * up.of(share);
    if from.y == 0.0 && to.y == 0.0 {
        height = (0.5 * from.xz().distance(to.xz()) + 0.2 * turned).min(STEP_HEIGHT) * 4.0 * share * (1.0 - share);
    }
    from.lerp(to, along.of(share)).with_y(height)
}
