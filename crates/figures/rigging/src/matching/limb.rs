//! A limb's bones, and which joints of a chain are its shoulder, elbow and wrist, or hip, knee and ankle.

use glam::Vec3;

use super::{skeleton::Skeleton, tree::Tree};

/// Enough for a collarbone, a limb with every segment split in four, and a hand.
const LONGEST_CHAIN: usize = 14;
/// How many bones may lie between the trunk and the upper arm or leg.
const MOST_LEADING: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Arm,
    Leg,
}

#[derive(Clone, Copy, Default)]
pub struct Limb {
    pub collar: Option<usize>,
    pub upper: usize,
    pub lower: Option<usize>,
    /// The hand or the foot.
    pub end: Option<usize>,
    pub toes: Option<usize>,
}

impl Limb {
    /// The wrist or ankle, or else where the skin ends.
    pub fn tip(&self, skeleton: &Skeleton) -> Vec3 {
        self.end.map_or(skeleton.skin[self.lower.unwrap_or(self.upper)].tip, |end| skeleton.at[end])
    }

    /// From the shoulder or hip to the tip, when straightened.
    pub fn length(&self, skeleton: &Skeleton) -> f32 {
        let bend = skeleton.at[self.lower.unwrap_or(self.upper)];
        skeleton.at[self.upper].distance(bend) + bend.distance(self.tip(skeleton))
    }

    pub fn bones(&self) -> impl Iterator<Item = usize> + use<> {
        [self.collar, Some(self.upper), self.lower, self.end, self.toes].into_iter().flatten()
    }
}

#[derive(Clone, Copy)]
pub struct Limbs {
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
}

impl Limbs {
    pub fn all(&self) -> [Limb; 4] {
        [self.arms[0], self.arms[1], self.legs[0], self.legs[1]]
    }

    /// How many elbows and knees it has.
    pub fn bends(&self) -> usize {
        self.all().iter().filter(|limb| limb.lower.is_some()).count()
    }
}

/// The cost of a proportion: 0 if it is the usual one, and 1 if its logarithm is off by `spread`.
pub fn unusual(ratio: f32, usual: f32, spread: f32) -> f32 {
    ((ratio / usual).ln() / spread).powi(2).min(100.0)
}

/// The main line of bones from the start of a branch.
pub struct Chain {
    bones: Vec<usize>,
    /// Each joint, and then the tip of the skin.
    points: Vec<Vec3>,
    /// How far along the chain each point is.
    distances: Vec<f32>,
}

impl Chain {
    pub fn from(start: usize, tree: &Tree) -> Self {
        let bones: Vec<_> = tree.outward(start).take(LONGEST_CHAIN).collect();
        let tip = tree.skeleton.skin[bones[bones.len() - 1]].tip;
        let points: Vec<_> = bones.iter().map(|&bone| tree.at(bone)).chain([tip]).collect();
        let mut distances = vec![0.0];
        for pair in points.windows(2) {
            distances.push(distances[distances.len() - 1] + pair[0].distance(pair[1]));
        }
        Self { bones, points, distances }
    }

    /// The likeliest reading of the chain as a limb, with its cost. `twin` is the same limb on the other side.
    pub fn read_as(&self, kind: Kind, twin: &Self, tree: &Tree) -> Option<(Limb, f32)> {
        let count = self.bones.len();
        let readings = (0..count.min(MOST_LEADING + 1)).flat_map(|upper| {
            (upper + 1..=count)
                .flat_map(move |end| (upper + 1..end).map(Some).chain([None]).map(move |lower| (upper, lower, end)))
        });
        let costed = readings.map(|joints| (joints, self.cost(kind, joints, twin, tree)));
        let ((upper, lower, end), cost) = costed.filter(|it| it.1.is_finite()).min_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_apart = |&index: &usize| self.distances[upper] - self.distances[index] > 0.005;
        let limb = Limb {
            collar: (0..upper).rfind(is_apart).filter(|_| kind == Kind::Arm).map(|index| self.bones[index]),
            upper: self.bones[upper],
            lower: lower.map(|index| self.bones[index]),
            end: self.bones.get(end).copied(),
            toes: None,
        };
        Some((limb, cost))
    }

    /// The joints are indices into `points`, so an `end` past the last bone means that there is no hand or foot.
    fn cost(&self, kind: Kind, (upper, lower, end): (usize, Option<usize>, usize), twin: &Self, tree: &Tree) -> f32 {
        let (points, along) = (&self.points, &self.distances);
        let (span, has_end) = (along[end] - along[upper], end < self.bones.len());
        if span < 0.01 {
            return f32::INFINITY;
        }
        let halves = lower.map_or(9.0, |lower| {
            unusual((along[lower] - along[upper]) / (along[end] - along[lower]), if has_end { 1.05 } else { 0.8 }, 0.3)
        });
        // A weapon lengthens one side only.
        let beyond = along[self.bones.len()].min(twin.distances[twin.bones.len()]) - along[end];
        let extremity = if has_end { unusual(beyond.max(1e-4) / span, 0.33, 0.6).min(6.0) } else { 3.0 };
        // The joints in between can only be twist bones, which lie in a straight line.
        let between = (upper + 1..end).filter(|&index| Some(index) != lower).map(|index| {
            let [before, after] = [index, index + 1].map(|to| points[to] - points[to - 1]);
            let is_a_joint = before.length().min(after.length()) > 0.02 * span;
            // One that is just past the shoulder is the true shoulder, and one just short of the wrist the true wrist.
            let is_at_an_end = (along[index] - along[upper]).min(along[end] - along[index]) < 0.08 * span;
            let doubt = if is_at_an_end { 5.0 } else { 0.6 };
            doubt + if is_a_joint { (before.angle_between(after) / 0.25).powi(2).min(15.0) } else { 0.0 }
        });
        let from_middle = points[upper].distance(points[0].midpoint(twin.points[0])) / span;
        let root = match kind {
            Kind::Arm => {
                let has_fingers = has_end && tree.branches[self.bones[end]].children.len() >= 3;
                let collar = (along[upper] / span - 0.35).max(0.0) / 0.15;
                // Cartoons and robots are often far broader than people, and seldom narrower.
                let usual = if has_end { 0.33 } else { 0.27 };
                unusual(from_middle, usual, if from_middle > usual { 0.8 } else { 0.5 }).min(9.0) + collar * collar
                    - if has_fingers { 3.0 } else { 0.0 }
            }
            Kind::Leg => {
                let down = (points[end] - points[upper]).normalize_or_zero();
                let drop = (points[upper] - points[0]).dot(down).max(0.0) / span;
                // A sharp bend is more likely an ankle than a knee.
                let bend =
                    lower.map_or(0.0, |knee| (points[knee] - points[upper]).angle_between(points[end] - points[knee]));
                let crouch = ((bend - 0.5).max(0.0) / 0.25).powi(2).min(2.5);
                // A bone that leads out sideways is part of the pelvis.
                let outward = (points[end] - twin.points[end.min(twin.bones.len())]).normalize_or_zero();
                let thigh = (points[lower.unwrap_or(end)] - points[upper]).normalize_or_zero();
                let splay = ((thigh.dot(outward) - 0.35).max(0.0) / 0.15).powi(2).min(6.0);
                (drop / 0.15).powi(2) + crouch + splay + unusual(from_middle, 0.15, 1.0).min(5.0)
            }
        };
        halves + extremity + between.sum::<f32>() + root
    }
}
