//! Places the joints in a body. What its shape does not show comes from usual proportions.
//! Everything is in upright axes, with the figure facing +z.

use glam::{Mat3, Vec3};
use motion::{
    HumanBone::{self, *},
    SIDES,
};

use super::{
    body::Body,
    path::Path,
    sections::{Section, Sections, THICKNESS},
};
use crate::{skeleton::Skeleton, volume::Volume};

/// Shares of the way from the shoulder to the fingertips.
const ELBOW: f32 = 0.39;
const WRIST: f32 = 0.75;
/// The ankle's height, as a share of the hip's.
const ANKLE: f32 = 0.1;

pub struct Figure<'a> {
    pub volume: &'a Volume,
    pub upright: Mat3,
    pub sections: &'a Sections,
    pub body: &'a Body,
}

impl Figure<'_> {
    pub fn skeleton(&self) -> Skeleton {
        let mut skeleton = Skeleton::default();
        let arms = self.arms();
        let shoulders = arms[0].0[0].midpoint(arms[1].0[0]);
        let hips = self.hips(shoulders.y);
        self.place_spine(&mut skeleton, hips[0].midpoint(hips[1]), shoulders);

        let lengths = self.arm_lengths(&arms, shoulders.y);
        for (side, [collar, upper, lower, hand]) in HumanBone::ARMS.into_iter().enumerate() {
            let (arm, length) = (&arms[side], lengths[side]);
            skeleton[collar] = shoulders.lerp(arm.0[0], 0.25);
            skeleton[upper] = arm.0[0];
            skeleton[lower] = arm.hinge(WRIST * length, ELBOW / WRIST);
            skeleton[hand] = arm.at(WRIST * length);
            skeleton.fingertips[side] = arm.at(length);
        }
        for (side, hip) in hips.into_iter().enumerate() {
            self.place_leg(&mut skeleton, side, hip);
        }
        skeleton
    }

    pub(super) fn contains(&self, place: Vec3) -> bool {
        self.volume.contains(self.upright.transpose() * place)
    }

    pub(super) fn trunk_at(&self, y: f32) -> &Section {
        let gap = |section: &Section| (section.centre.y - y).abs();
        self.sections.solid(&self.body.trunk).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(&self.sections.all[0])
    }

    /// The middle of a limb, from where it is clear of the trunk, whose pull bends its first sections aside.
    pub(super) fn centre_line(&self, chain: &[usize]) -> Path {
        let radius = self.sections.radius(&chain[..chain.len().div_ceil(3)]);
        let skipped = ((radius / THICKNESS) as usize).min(chain.len() / 4);
        let mut points: Vec<_> = self.sections.solid(chain).skip(skipped).map(|section| section.centre).collect();
        if points.is_empty() {
            points.push(self.sections.all[chain[0]].centre);
        }
        Path(points).smoothed()
    }

    fn hips(&self, shoulder_height: f32) -> [Vec3; 2] {
        let (floor, height) = (self.sections.floor(), self.sections.height());
        let (shoulders, chest) = (shoulder_height - floor, self.body.chest(self.sections));
        // The larger the head, the shorter the legs are beside the trunk.
        let usual = floor + shoulders * (0.15 + 0.6 * shoulders / height);
        let Some(legs) = &self.body.legs else {
            let centre = self.trunk_at(usual).centre.with_y(usual);
            return SIDES.map(|side| centre + Vec3::X * side * 0.5 * chest.radii.x);
        };
        let [left, right] = [0, 1].map(|side| self.centre_line(&legs[side]).0[0]);
        let shown = (self.crotch(left.midpoint(right)) + 0.04 * height).min(floor + 0.82 * shoulders);
        // A skirt, or thighs that touch, hide the top of the legs. A stout figure's are as short as they look.
        let stoutness = ((chest.radii.x / shoulders - 0.22) / 0.1).clamp(0.0, 1.0);
        let y = shown.max(usual + stoutness * (shown - usual));
        let pelvis = self.trunk_at(y);
        let half_apart = (0.5 * (left.x - right.x)).min(0.75 * pelvis.radii.x.max(chest.radii.x));
        let centre = if y > shown {
            pelvis.centre
        } else {
            pelvis.centre.with_x(pelvis.centre.x.midpoint(left.midpoint(right).x))
        };
        SIDES.map(|side| centre.with_y(y) + Vec3::X * side * half_apart)
    }

    /// The height of the underside of the trunk, over a point between the legs.
    fn crotch(&self, between: Vec3) -> f32 {
        let heights = (0..(0.12 * self.sections.height()) as usize).map(|step| between.y + step as f32);
        heights.into_iter().find(|&y| self.contains(between.with_y(y))).unwrap_or(between.y)
    }

    fn place_spine(&self, skeleton: &mut Skeleton, hips: Vec3, shoulders: Vec3) {
        let above = (self.sections.top - shoulders.y).max(2.0);
        let narrowest = self.body.neck.map(|neck| self.sections.all[neck].centre);
        let usual = self.trunk_at(shoulders.y + 0.3 * above).centre.with_y(shoulders.y + 0.3 * above);
        let head = narrowest.filter(|it| (0.03 * above..0.7 * above).contains(&(it.y - shoulders.y))).unwrap_or(usual);
        for (bone, share) in [(Hips, 0.08), (Spine, 0.27), (Chest, 0.5), (UpperChest, 0.76)] {
            let straight = hips.lerp(shoulders, share);
            skeleton[bone] = straight.with_z(straight.z.midpoint(self.trunk_at(straight.y).centre.z));
        }
        skeleton[Neck] = shoulders.lerp(head, 0.55);
        skeleton[Head] = head;
        let skull = self.trunk_at(head.y.midpoint(self.sections.top)).centre;
        skeleton.crown = skull.with_y(self.sections.top.max(head.y + 1.0));
    }

    fn place_leg(&self, skeleton: &mut Skeleton, side: usize, hip: Vec3) {
        let [upper, lower, foot, toes] = HumanBone::LEGS[side];
        let chain = self.body.legs.as_ref().map(|legs| &legs[side]);
        let sole = chain.map_or(self.sections.floor(), |chain| self.sections.all[chain[0]].branch_bottom);
        let (length, radius) =
            ((hip.y - self.sections.floor()).max(1.0), chain.map_or(0.0, |it| self.sections.radius(it)));
        // A stout leg ends in a tall boot.
        let ankle_height = radius.clamp(ANKLE * length, 2.0 * ANKLE * length);
        // The foot pulls the lowest sections forward, so the shin's line ends above it.
        let mut points = vec![hip];
        let line = chain.map_or(Vec::new(), |chain| self.centre_line(chain).0);
        let over_foot = (1.7 * ankle_height).max(1.3 * radius);
        points.extend(line.iter().take_while(|point| point.y > sole + over_foot));
        let shin = points.last().filter(|_| points.len() > 1).or(line.first()).copied();
        let ankle = shin.unwrap_or_else(|| hip.with_z(self.trunk_at(sole + 2.0 * ankle_height).centre.z));
        let ankle = ankle.with_y(sole + ankle_height);
        points.push(ankle);
        let leg = Path(points);

        let instep = ankle.with_y(sole + 0.35 * ankle_height);
        let ahead = (1..(3.5 * ankle_height) as usize).take_while(|&z| self.contains(instep + Vec3::Z * z as f32));
        let forward = Vec3::Z * (ahead.count() as f32).max(0.5 * ankle_height);
        skeleton[upper] = hip;
        skeleton[lower] = leg.hinge(leg.length(), 0.5);
        skeleton[foot] = ankle;
        skeleton[toes] = instep + 0.65 * forward;
        skeleton.toe_tips[side] = instep + forward;
    }

    /// How far the feet reach toward +z from the shins, less how far they reach back, as a share of the height.
    pub fn lead_of_feet(&self, skeleton: &Skeleton) -> f32 {
        let ankles = [skeleton[LeftFoot], skeleton[RightFoot]];
        let height = self.sections.height();
        let lead = |ankle: Vec3| {
            let reach = |way: f32| {
                let run = |drop: f32| {
                    let steps = (1..(0.25 * height) as usize).map(|step| Vec3::new(0.0, -drop, way * step as f32));
                    steps.take_while(|&step| self.contains(ankle + step)).count()
                };
                (0..(0.06 * height) as usize + 1).map(|drop| run(drop as f32)).max().unwrap_or(0) as f32
            };
            reach(1.0) - reach(-1.0)
        };
        ankles.map(lead).iter().sum::<f32>() / (2.0 * height)
    }
}
