//! Traces each arm from its shoulder to its tip. A branch of the solid shows only the stretch that is clear of the body.

use glam::Vec3;
use motion::SIDES;

use super::{joints::Figure, path::Path};

impl Figure<'_> {
    /// Each from the shoulder to the tip of the hand, or of what it holds.
    pub(super) fn arms(&self) -> [Path; 2] {
        let Some(chains) = &self.body.arms else { return SIDES.map(|side| self.arm_against_the_side(side)) };
        let mut arms = [0, 1].map(|side| {
            let chain = &chains[side];
            let radius = self.sections.radius(&chain[..chain.len().div_ceil(3)]);
            let mut arm = self.without_what_is_held(self.centre_line(chain));
            let inward = self.inward(&arm, SIDES[side]);
            let root = self.root(arm.0[0], inward, radius, SIDES[side]);
            arm.0.insert(0, root);
            let is_level = -SIDES[side] * inward.x > 0.7;
            arm.0.splice(..0, self.shoulder_over(root, radius, SIDES[side]).filter(|_| !is_level));
            arm
        });
        let level = arms[0].0[0].y.midpoint(arms[1].0[0].y);
        arms.iter_mut().for_each(|arm| arm.0[0].y = level);
        arms
    }

    /// An arm that is stretched out sideways ends where the line turns to the front or the back.
    fn without_what_is_held(&self, Path(mut points): Path) -> Path {
        let chest = self.body.chest(self.sections);
        let is_grip = |near: &[Vec3]| {
            let (reach, step) = ((near[0].x - chest.centre.x).abs(), near[2] - near[0]);
            let is_stretched = reach > chest.radii.x + 0.3 * (points[0].y - self.sections.floor());
            is_stretched && (near[0].y - points[0].y).abs() < 0.3 * reach && step.z.abs() > step.truncate().length()
        };
        if let Some(grip) = points.windows(3).position(is_grip) {
            let outward = Vec3::X * (points[grip].x - chest.centre.x).signum();
            let knuckles = points[grip].with_z(points[0].z) + outward * 0.04 * self.sections.height();
            points.truncate(grip.max(1));
            points.push(knuckles);
        }
        Path(points)
    }

    /// The way back along the arm.
    fn inward(&self, arm: &Path, side: f32) -> Vec3 {
        let (height, chest) = (self.sections.height(), self.body.chest(self.sections));
        let shown = (arm.0[0] - arm.at((0.5 * arm.length()).min(0.14 * height))).normalize_or(Vec3::Y);
        // Beside a large head, little more than the hand is clear, and its line says little.
        let is_far_out = side * (arm.0[0].x - chest.centre.x) > 1.3 * chest.radii.x;
        let is_high = self.body.neck.is_none_or(|neck| self.sections.all[neck].centre.y - arm.0[0].y < 0.1 * height);
        if is_far_out && shown.y.abs() < 0.35 && (is_high || shown.x.abs() > 0.7) { Vec3::NEG_X * side } else { shown }
    }

    /// Follows the arm back into the body, until it meets the side of the chest or comes up under the skin.
    fn root(&self, mut root: Vec3, inward: Vec3, radius: f32, side: f32) -> Vec3 {
        let (height, chest) = (self.sections.height(), self.body.chest(self.sections));
        let ceiling = self.body.neck.map_or(self.sections.top, |neck| self.sections.all[neck].centre.y) - 0.8 * radius;
        for _ in 0..(0.5 * height) as usize {
            let next = root + 0.5 * inward;
            let at_chest = side * (next.x - chest.centre.x) < 0.95 * chest.radii.x;
            let at_skin = !self.contains(next + 0.8 * radius * inward) || (inward.y > 0.5 && next.y > ceiling);
            if at_chest || (at_skin && inward.x.abs() < 1.0) {
                break;
            }
            root = next;
        }
        root
    }

    /// The true shoulder of an arm that is pressed to the ribs down to `root`: where the trunk widens under the neck.
    fn shoulder_over(&self, root: Vec3, radius: f32, side: f32) -> Option<Vec3> {
        let trunk = &self.body.trunk;
        let mut under_neck = self.sections.solid(&trunk[trunk.binary_search(&self.body.neck?).ok()?..]);
        let top = under_neck.find(|section| section.radii.x > 0.65 * (root.x - section.centre.x).abs())?;
        let y = top.centre.y - 0.5 * radius;
        let reach = (root.x - top.centre.x).abs().min(0.85 * self.trunk_at(y - radius).radii.x);
        (y > root.y + 0.06 * self.sections.height()).then(|| top.centre.with_y(y) + Vec3::X * side * reach)
    }

    /// An arm that the shape does not show is taken to hang just inside the outline.
    fn arm_against_the_side(&self, side: f32) -> Path {
        let (floor, height) = (self.sections.floor(), self.sections.height());
        let neck = self.body.neck.map_or(floor + 0.8 * height, |neck| self.sections.all[neck].centre.y);
        let chest = self.body.chest(self.sections);
        let [shoulder, elbow, fingertips] = [0.92, 0.72, 0.47].map(|share| floor + share * (neck - floor));
        let reach = 0.78 * chest.radii.x;
        let elbow_reach = (0.8 * self.trunk_at(elbow).radii.x).max(reach);
        let point = |y: f32, reach: f32| Vec3::new(chest.centre.x + side * reach, y, chest.centre.z);
        Path(vec![point(shoulder, reach), point(elbow, elbow_reach), point(fingertips, 1.05 * elbow_reach)])
    }

    /// An arm that is much the longer holds something, or else the other is partly hidden.
    pub(super) fn arm_lengths(&self, arms: &[Path; 2], shoulder_height: f32) -> [f32; 2] {
        let usual = 0.52 * (shoulder_height - self.sections.floor());
        let [a, b] = [arms[0].length(), arms[1].length()];
        let likelier = if (a - usual).abs() < (b - usual).abs() { a } else { b };
        let longest = if likelier > 0.65 * self.sections.height() { usual } else { 1.1 * likelier };
        [a, b].map(|length| if length > longest { likelier.min(longest) } else { length })
    }
}
