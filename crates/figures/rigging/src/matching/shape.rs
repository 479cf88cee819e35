//! Finds the limbs where names say nothing: two pairs of twin branches, set on a trunk as arms and legs are.

use super::{
    limb::{Chain, Kind, Limb, Limbs, unusual},
    posture::{self, Posture},
    tree::Tree,
};

/// Only the largest branches and the likeliest pairs are tried, so the search takes the same time on any rig.
const MOST_BRANCHES: usize = 40;
const MOST_PAIRS: usize = 24;
/// Past this cost, the best match is not a person.
const WORST_COST: f32 = 60.0;
/// Past this cost, two branches are not each other's mirror image.
const MOST_LOPSIDED: f32 = 12.0;
/// Nearly every file has y up, while many an animal looks a little like a person when it is stood on its tail.
const NOT_Y_UP_COST: f32 = 30.0;

/// Two branches, read as the two arms or the two legs.
struct Pair {
    starts: [usize; 2],
    limbs: [Limb; 2],
    cost: f32,
}

/// The likeliest limbs, with their cost. Either side may come first.
pub fn find(tree: &Tree) -> Option<(Limbs, f32)> {
    let starts = largest_branches(tree);
    let [arms, legs] = [Kind::Arm, Kind::Leg].map(|kind| pairs(kind, &starts, tree));
    let bodies = arms.iter().flat_map(|arms| legs.iter().map(move |legs| (arms, legs)));
    let apart = bodies.filter(|(a, b)| a.starts.iter().all(|&a| b.starts.iter().all(|&b| tree.are_apart(a, b))));
    let costed = apart.filter_map(|(arm_pair, leg_pair)| {
        let limbs = Limbs { arms: arm_pair.limbs, legs: leg_pair.limbs };
        let fits = posture::is_a_persons(&limbs, tree.skeleton);
        let body = Posture::of(&limbs, tree.skeleton).filter(|_| fits)?;
        let cost = arm_pair.cost + leg_pair.cost + body_cost(&limbs, &body, arm_pair, &legs, tree);
        // Long hair strays too, so this may rule a match out but must not choose between two.
        (cost + stray_skin(&limbs, &body, tree) < WORST_COST).then_some((limbs, cost))
    });
    costed.min_by(|a, b| a.1.total_cmp(&b.1))
}

fn largest_branches(tree: &Tree) -> Vec<usize> {
    let branches = &tree.branches;
    let forks_off = |bone: usize| branches[bone].parent.is_none_or(|parent| branches[parent].children.len() > 1);
    let mut starts: Vec<_> = (0..branches.len()).filter(|&bone| branches[bone].area > 0.0 && forks_off(bone)).collect();
    let size = |bone: usize| branches[bone].area * branches[bone].length;
    starts.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
    starts.truncate(MOST_BRANCHES);
    starts
}

fn pairs(kind: Kind, starts: &[usize], tree: &Tree) -> Vec<Pair> {
    let skeleton = tree.skeleton;
    let total: f32 = skeleton.skin.iter().map(|skin| skin.area).sum();
    let chains: Vec<_> = starts.iter().map(|&start| Chain::from(start, tree)).collect();
    let pair = |first: usize, second: usize| {
        let starts = [starts[first], starts[second]];
        let [a, b] = starts.map(|start| &tree.branches[start]);
        if a.parent != b.parent {
            return None;
        }
        let (one, one_cost) = chains[first].read_as(kind, &chains[second], tree)?;
        let (other, other_cost) = chains[second].read_as(kind, &chains[first], tree)?;
        let upper_length =
            |limb: &Limb| tree.at(limb.upper).distance(limb.lower.map_or(limb.tip(skeleton), |lower| tree.at(lower)));
        let from_fork = |limb: &Limb| a.parent.map_or(1.0, |fork| tree.at(limb.upper).distance(tree.at(fork)));
        let own_skin = |limb: &Limb| skeleton.skin[limb.upper].area + 1e-6 * total;
        let lopsided = unusual(upper_length(&one) / upper_length(&other), 1.0, 0.1)
            + unusual(one.length(skeleton) / other.length(skeleton), 1.0, 0.15).min(6.0)
            + unusual(from_fork(&one) / from_fork(&other), 1.0, 0.2).min(6.0)
            + unusual(a.area / b.area, 1.0, 0.5).min(4.0)
            + unusual(own_skin(&one) / own_skin(&other), 1.0, 0.25).min(6.0)
            + if one.bones().count() == other.bones().count() { 0.0 } else { 7.0 };
        if lopsided > MOST_LOPSIDED {
            return None;
        }
        // Ribbons and locks of hair have little skin.
        let slight = unusual((a.area.min(b.area) / total).min(0.04), 0.04, 0.7);
        Some(Pair { starts, limbs: [one, other], cost: one_cost.midpoint(other_cost) + lopsided + slight })
    };
    let all = (0..starts.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
    let mut pairs: Vec<_> = all.filter_map(|(first, second)| pair(first, second)).collect();
    pairs.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    pairs.truncate(MOST_PAIRS);
    pairs
}

/// What tells arms from wings and pigtails, and legs from the panels of a skirt.
fn body_cost(limbs: &Limbs, body: &Posture, arms: &Pair, all_legs: &[Pair], tree: &Tree) -> f32 {
    let skeleton = tree.skeleton;
    let depth =
        |legs: &[Limb; 2]| (body.shoulders - legs[0].tip(skeleton).midpoint(legs[1].tip(skeleton))).dot(body.up);
    let deepest = all_legs.iter().map(|pair| depth(&pair.limbs)).fold(0.0, f32::max);
    let off_the_floor = unusual(depth(&limbs.legs) / deepest, 1.0, 0.12).min(12.0);

    let trunk = body.shoulders.distance(body.hips);
    let [arm, leg] = [limbs.arms[0], limbs.legs[0]].map(|limb| limb.length(skeleton));
    let proportions = unusual(arm / (trunk + leg), 0.42, 0.3) + unusual(leg / trunk, 1.5, 0.6);

    // Limbs leave the trunk sideways, where wings leave it at the back and a skirt all round.
    let off_the_spine = |pair: &[Limb; 2], middle: glam::Vec3| {
        let fork = tree.fork(&[pair[0].upper, pair[1].upper]).map_or(middle, |fork| tree.at(fork));
        ((middle - fork).dot(body.front) / (0.15 * trunk)).powi(2).min(5.0)
    };
    let askew = |pair: &[Limb; 2]| {
        let across = (tree.at(pair[0].upper) - tree.at(pair[1].upper)).normalize_or_zero();
        let off = across.reject_from_normalized(body.side).length_squared();
        off / 0.02 + (off / 0.08).powi(2)
    };
    let fork = tree.branches[arms.starts[0]].parent;
    let has_head = fork.is_some_and(|fork| {
        let mut others = tree.branches[fork].children.iter().filter(|child| !arms.starts.contains(child));
        others.any(|&child| (tree.branches[child].centre - body.shoulders).dot(body.up) > 0.0)
    });
    off_the_floor
        + proportions
        + off_the_spine(&limbs.arms, body.shoulders)
        + off_the_spine(&limbs.legs, body.hips)
        + if has_head { 0.0 } else { 5.0 }
        + if body.is_y_up() { 0.0 } else { NOT_Y_UP_COST }
        + (1.0 - body.up.y)
        + askew(&limbs.arms)
        + askew(&limbs.legs)
}

/// A person's skin is all round the line from the feet to the head. Four limbs of a beetle or a dragon leave much out.
fn stray_skin(limbs: &Limbs, body: &Posture, tree: &Tree) -> f32 {
    let height = body.shoulders.distance(body.feet);
    let (mut stray, mut in_trunk, mut total) = (0.0, 0.0, 0.0);
    for (bone, skin) in tree.skeleton.skin.iter().enumerate().filter(|(_, skin)| skin.area > 0.0) {
        total += skin.area;
        if limbs.all().iter().any(|limb| tree.holds(limb.upper, bone)) {
            continue;
        }
        let offset = (skin.centre - body.feet) / height;
        let (level, aside) = (offset.dot(body.axis), offset.reject_from_normalized(body.axis).length());
        if level < -0.1 || aside > 0.4 * level.max(1.0) {
            stray += skin.area;
        } else if (skin.centre - body.hips).dot(body.up) > 0.0 {
            in_trunk += skin.area;
        }
    }
    (stray / total / 0.06).powi(2) + unusual((in_trunk / total).min(0.2), 0.2, 0.2)
}
