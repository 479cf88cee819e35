//! Decides which branches of a solid are its legs and arms, and whether it is a human shape at all.
//! The figure is upright and faces +z or −z. Lengths are judged as shares of its height.

use glam::Vec3;

use super::sections::{Section, Sections, THICKNESS};

/// A bush has thousands of forks. Only the bulkiest branches are tried as limbs.
const MOST_BRANCHES: usize = 12;

/// The chains of sections of the limb toward +x and the limb toward −x.
pub type Pair = [Vec<usize>; 2];

pub struct Body {
    /// From the top of the head to where the legs part, or to the floor.
    pub trunk: Vec<usize>,
    /// `None` if they are together, or hidden by a robe.
    pub legs: Option<Pair>,
    /// `None` if they are pressed to the sides.
    pub arms: Option<Pair>,
    pub neck: Option<usize>,
    /// Higher is more like a human. It is 0 for a shape that is not one.
    pub merit: f32,
}

impl Body {
    /// The likeliest reading of the shape.
    pub fn find(sections: &Sections) -> Self {
        let without_legs = Self::standing_on(sections, None, 0.2);
        let with_legs = leg_pairs(sections).into_iter().map(|(legs, it)| Self::standing_on(sections, Some(legs), it));
        with_legs.fold(without_legs, |best, body| if body.merit > best.merit { body } else { best })
    }

    fn standing_on(sections: &Sections, legs: Option<Pair>, leg_merit: f32) -> Self {
        let fork = legs.as_ref().and_then(|legs| sections.all[legs[0][0]].parent);
        let trunk = fork.map_or_else(|| sections.lowest_chain(0), |fork| sections.down_to(fork));
        let is_leg = |at: usize| legs.iter().flatten().any(|leg| leg[0] == at);
        let children = trunk.iter().flat_map(|&at| &sections.all[at].children).copied();
        let mut branches: Vec<_> = children.filter(|&at| trunk.binary_search(&at).is_err() && !is_leg(at)).collect();
        branches.sort_by(|&a, &b| sections.all[b].branch_bulk.total_cmp(&sections.all[a].branch_bulk));
        branches.truncate(MOST_BRANCHES);

        let (arms, arm_merit) = best_arms(sections, &trunk, &branches).map_or((None, 0.1), |it| (Some(it.0), it.1));
        branches.retain(|&at| arms.iter().flatten().all(|arm| arm[0] != at));
        let armpit = arms.iter().flatten().map(|arm| arm[0]).min().unwrap_or(usize::MAX);
        let neck = narrowing(sections, &trunk[..trunk.partition_point(|&at| at < armpit)]);
        let mut body = Self { trunk, legs, arms, neck, merit: 0.0 };
        if body.is_human(sections, &branches) {
            body.merit = leg_merit * (0.2 + arm_merit);
        }
        body
    }

    /// Whether it shows a head on a neck, a trunk of some bulk, and all four limbs.
    pub fn is_complete(&self, sections: &Sections) -> bool {
        let bulk = |chain: &[usize]| sections.solid(chain).map(|it| it.bulk).sum::<f32>();
        let has_head = self.neck.is_some_and(|neck| {
            let under_top = sections.top - sections.all[neck].centre.y;
            under_top > 0.07 * sections.height() && bulk(&sections.down_to(neck)) > 0.02 * sections.all[0].branch_bulk
        });
        has_head && self.legs.is_some() && self.arms.is_some() && bulk(&self.trunk) > 0.35 * sections.all[0].branch_bulk
    }

    /// The trunk a little under the armpits, or under the neck.
    pub fn chest<'a>(&'a self, sections: &'a Sections) -> &'a Section {
        let height = sections.height();
        let (above, further) = match (&self.arms, self.neck) {
            (Some(arms), _) => (arms[0][0].max(arms[1][0]), 0.03 * height),
            (None, Some(neck)) => (neck, 0.15 * height),
            (None, None) => (0, 0.3 * height),
        };
        let at = self.trunk.partition_point(|&at| at < above) + (further / THICKNESS) as usize;
        sections.solid(&self.trunk[..self.trunk.len().min(at + 1)]).next_back().unwrap_or(&sections.all[0])
    }

    /// `others` are the branches of the trunk that are neither legs nor arms.
    fn is_human(&self, sections: &Sections, others: &[usize]) -> bool {
        let (floor, height, whole) = (sections.floor(), sections.height(), sections.all[0].branch_bulk);
        let share = |place: Vec3| (place.y - floor) / height;
        let chest = self.chest(sections);
        let others = others.iter().map(|&at| &sections.all[at]);
        let on_floor = |it: &&Section| it.branch_bottom < floor + 0.05 * height;
        let props: f32 = others.clone().filter(on_floor).map(|it| it.branch_bulk).sum();
        let spare: f32 = others.map(|it| it.branch_bulk).sum();
        if spare > 0.45 * whole || chest.radii.z > 0.3 * height || chest.radii.z > 1.8 * chest.radii.x {
            return false;
        }
        let has_neck = self.neck.is_some_and(|neck| (0.36..0.93).contains(&share(sections.all[neck].centre)));
        let stands = |legs: &Pair| {
            let hips = sections.all[legs[0][0]].centre.midpoint(sections.all[legs[1][0]].centre);
            let lean = (chest.centre - hips).with_y(0.0).length();
            // An animal's other pair of legs is about as bulky as this one.
            let bulk: f32 = legs.iter().map(|leg| sections.all[leg[0]].branch_bulk).sum();
            lean < 0.1 * height + 0.4 * (chest.centre.y - hips.y) && (props < 0.6 * bulk || props < 0.08 * whole)
        };
        match (&self.legs, &self.arms) {
            (Some(legs), Some(_)) => stands(legs),
            (Some(legs), None) => {
                // A huge head takes much of the height, and is wider than any shoulders.
                let neck = self.neck.map_or(1.0, |neck| share(sections.all[neck].centre));
                let long_legs = legs.iter().all(|leg| share(sections.all[leg[0]].centre) > 0.24 * neck);
                let stance = (sections.all[legs[0][0]].centre.x - sections.all[legs[1][0]].centre.x).abs();
                let head =
                    self.neck.filter(|_| neck > 0.72).map_or(0.0, |neck| widest(sections, &sections.down_to(neck)));
                let has_shoulders = chest.radii.x > (1.3 * chest.radii.z).max(stance).max(head);
                stands(legs) && long_legs && has_neck && has_shoulders
            }
            // Without legs to go by, a cross, a sword and an aeroplane must be told from a figure in a robe.
            (None, Some(arms)) => {
                let shins = sections.solid(&self.trunk).find(|it| share(it.centre) < 0.15);
                let is_broad = shins.is_some_and(|it| it.radii.x > (0.055 * height).max(0.5 * chest.radii.x));
                let is_slim = |arm: &Vec<usize>| {
                    let length = arm.len() as f32 * THICKNESS;
                    length > 0.15 * height && length > 3.0 * sections.radius(arm)
                };
                has_neck && is_broad && arms.iter().all(is_slim) && props < 0.15 * whole
            }
            (None, None) => false,
        }
    }
}

/// From 0 to 1.
fn likeness(a: f32, b: f32) -> f32 {
    a.min(b) / a.max(b).max(f32::MIN_POSITIVE)
}

/// 1 for no difference, and a half for a difference of `tolerance`.
fn closeness(difference: f32, tolerance: f32) -> f32 {
    1.0 / (1.0 + (difference / tolerance).powi(2))
}

fn widest(sections: &Sections, chain: &[usize]) -> f32 {
    sections.solid(chain).map(|it| it.radii.x).fold(0.0, f32::max)
}

/// The section of the chain that is narrowest beside what is above and below it, if it is clearly so.
fn narrowing(sections: &Sections, chain: &[usize]) -> Option<usize> {
    let pinch = |at: usize| {
        let (above, below) = (widest(sections, &chain[..at]), widest(sections, &chain[at..]));
        let width = sections.all[chain[at]].radii.x;
        // By difference and not by ratio, so that the stalk of an aerial loses to a neck.
        if width < 0.88 * above.min(below) { above.min(below) - width } else { 0.0 }
    };
    let is_high = |&at: &usize| sections.all[chain[at]].centre.y > sections.floor() + 0.35 * sections.height();
    let pinches: Vec<_> = (1..chain.len()).filter(is_high).map(|at| (at, pinch(at))).collect();
    let deepest = pinches.iter().map(|it| it.1).fold(0.0, f32::max);
    // A waist may be pinched more than the neck above it.
    let first_dip = pinches.iter().skip_while(|it| it.1 <= 0.4 * deepest).take_while(|it| it.1 > 0.0);
    first_dip.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| chain[it.0])
}

/// Each pair of branches that leave one fork side by side and go down to the floor, with its merit.
fn leg_pairs(sections: &Sections) -> Vec<(Pair, f32)> {
    let (floor, height) = (sections.floor(), sections.height());
    let could_be_leg = |&at: &usize| {
        let Section { parent, centre, branch_bottom, .. } = sections.all[at];
        let has_sibling = parent.is_some_and(|parent| sections.all[parent].children.len() > 1);
        has_sibling && branch_bottom < floor + 0.3 * height && centre.y - branch_bottom > 0.04 * height
    };
    let mut starts: Vec<_> = (0..sections.all.len()).filter(could_be_leg).collect();
    starts.sort_by(|&a, &b| sections.all[b].branch_bulk.total_cmp(&sections.all[a].branch_bulk));
    let chains: Vec<_> = starts.iter().take(2 * MOST_BRANCHES).map(|&at| sections.lowest_chain(at)).collect();

    let merit = |legs: [&Vec<usize>; 2]| {
        let [a, b] = legs.map(|leg| &sections.all[leg[0]]);
        let [left, right] = legs.map(|leg| sections.middle(leg));
        let apart = left - right;
        let hangs = |leg: &Vec<usize>| {
            let (first, last) = (&sections.all[leg[0]], &sections.all[leg[leg.len() - 1]]);
            first.centre.y - first.branch_bottom > 0.7 * (first.centre - last.centre).with_y(0.0).length()
        };
        let off_floor = a.branch_bottom.min(b.branch_bottom) - floor;
        let bulks = likeness(a.branch_bulk, b.branch_bulk);
        let is_pair = a.parent == b.parent && apart.x > (0.025 * height).max(0.4 * apart.z.abs()) && bulks > 0.25;
        let off_axis = left.midpoint(right).x - sections.all[0].centre.x;
        let length = (a.branch_length.min(b.branch_length) / (0.2 * height)).min(1.0);
        (is_pair && off_floor < 0.12 * height && legs.into_iter().all(hangs))
            .then(|| 0.25 + bulks * length * closeness(off_floor, 0.04 * height) * closeness(off_axis, 0.1 * height))
    };
    let pairs = chains.iter().flat_map(|left| chains.iter().map(move |right| [left, right]));
    pairs.filter_map(|legs| Some((merit(legs)?, legs))).map(|(merit, legs)| (legs.map(Vec::clone), merit)).collect()
}

/// A branch that could be an arm.
struct Arm {
    chain: Vec<usize>,
    /// Where it leaves the trunk.
    root: Vec3,
    /// From the trunk's middle to the middle of its first stretch, which a weapon does not reach.
    offset: Vec3,
    radius: f32,
    merit: f32,
}

fn best_arms(sections: &Sections, trunk: &[usize], branches: &[usize]) -> Option<(Pair, f32)> {
    let height = sections.height();
    let arms: Vec<_> = branches.iter().filter_map(|&first| Arm::from(sections, trunk, first)).collect();
    let merit = |left: &Arm, right: &Arm| {
        let apart = left.root - right.root;
        let is_pair = left.offset.x > 0.0 && right.offset.x < 0.0 && apart.y.abs() < 0.2 * height;
        let is_alike = likeness(left.radius, right.radius) > 0.3 && apart.z.abs() < apart.x;
        let level = closeness(apart.y, 0.08 * height) * likeness(left.radius, right.radius).sqrt();
        (is_pair && is_alike).then(|| level * (left.merit * right.merit).sqrt())
    };
    let pairs = arms.iter().flat_map(|left| arms.iter().map(move |right| (left, right)));
    let best = pairs.filter_map(|(left, right)| Some((left, right, merit(left, right)?)));
    best.max_by(|a, b| a.2.total_cmp(&b.2)).map(|(left, right, it)| ([left.chain.clone(), right.chain.clone()], it))
}

impl Arm {
    fn from(sections: &Sections, trunk: &[usize], first: usize) -> Option<Self> {
        let (floor, height) = (sections.floor(), sections.height());
        let chain = sections.bulkiest_chain(first);
        let near = &chain[..chain.len().min((0.2 * height / THICKNESS) as usize + 1)];
        let (above, below) = trunk.split_at(trunk.partition_point(|&at| at < first));
        let axis = sections.middle(&trunk[above.len().saturating_sub(3)..trunk.len().min(above.len() + 3)]);
        let (root, offset, radius) = (sections.all[first].centre, sections.middle(near) - axis, sections.radius(near));
        let length = chain.len() as f32 * THICKNESS;

        let is_limb = length > (0.07 * height).max(0.9 * radius);
        let is_beside = offset.x.abs() > (0.06 * height).max(0.6 * offset.z.abs());
        let is_at_shoulder_height = (0.2..0.9).contains(&((root.y - floor) / height));
        // Ears, horns and pigtails have a neck under them, and wings start behind the back.
        let has_body_under = |neck: usize| (below.len() - neck) as f32 * THICKNESS > 0.18 * height;
        let on_head =
            narrowing(sections, trunk).and_then(|neck| below.binary_search(&neck).ok()).is_some_and(has_body_under)
                && narrowing(sections, above).is_none();
        let merit = (length / (0.28 * height)).min(1.0).powi(2)
            * closeness(root.z - axis.z, 0.08 * height)
            * if on_head { 0.15 } else { 1.0 };
        (is_limb && is_beside && is_at_shoulder_height).then_some(Self { chain, root, offset, radius, merit })
    }
}
