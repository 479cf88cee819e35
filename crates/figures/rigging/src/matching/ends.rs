//! Finds the hands, feet and toes that the search for limbs has left out.

use super::{
    limb::{Limb, Limbs},
    tree::Tree,
};

pub fn complete(limbs: &mut Limbs, tree: &Tree, regrafted: &Tree) {
    let mut taken: Vec<_> = limbs.all().iter().flat_map(Limb::bones).collect();
    for limb in limbs.arms.iter_mut().chain(&mut limbs.legs) {
        limb.end = limb.end.or_else(|| next_in_line(limb, tree)).or_else(|| loose_end(limb, &taken, tree));
        taken.extend(limb.end);
    }
    for arm in &mut limbs.arms {
        arm.end = arm.end.filter(|&hand| !is_a_finger(hand, tree));
    }
    for leg in &mut limbs.legs {
        let Some(foot) = leg.end else { continue };
        let least = 0.03 * leg.length(tree.skeleton);
        let is_apart = |&bone: &usize| tree.at(bone).distance(tree.at(foot)) > least;
        leg.toes = leg.toes.or_else(|| tree.outward(foot).find(is_apart));
        // Where every bone hangs from the root, only the skin shows what follows the foot.
        let is_loose =
            |&bone: &usize| tree.branches[bone].parent == tree.branches[foot].parent && !taken.contains(&bone);
        leg.toes = leg.toes.or_else(|| regrafted.outward(foot).find(is_apart).filter(is_loose));
    }
}

/// A bone below the forearm or shin, and far enough along it not to be a twist bone.
fn next_in_line(limb: &Limb, tree: &Tree) -> Option<usize> {
    let (lower, bend) = (limb.lower?, tree.at(limb.lower?));
    let upper_length = tree.at(limb.upper).distance(bend);
    tree.outward(lower).find(|&bone| tree.at(bone).distance(bend) > 0.7 * upper_length)
}

/// In a rig made for IK, a foot or hand hangs from the root, and only lies at the end of its limb.
fn loose_end(limb: &Limb, taken: &[usize], tree: &Tree) -> Option<usize> {
    let last = limb.lower.unwrap_or(limb.upper);
    let tip = tree.skeleton.skin[tree.outward(last).last()?].tip;
    let gap = |bone: usize| tree.at(bone).distance(tip);
    let reach = 0.5 * tree.at(last).distance(tip);
    let has_skin = |bone: usize| tree.skeleton.skin[bone].area > 0.0;
    // One with no skin is only the limb's target, so it must lie right at the tip.
    let near = (0..tree.branches.len()).filter(|&bone| gap(bone) < if has_skin(bone) { reach } else { 0.25 * reach });
    let loose = near.filter(|&bone| {
        tree.branches[bone].length < limb.length(tree.skeleton) && taken.iter().all(|&it| tree.are_apart(it, bone))
    });
    let mut loose: Vec<_> = loose.collect();
    if loose.iter().any(|&bone| has_skin(bone)) {
        loose.retain(|&bone| has_skin(bone));
    }
    let nearest = loose.iter().copied().min_by(|&a, &b| gap(a).total_cmp(&gap(b)))?;
    // The toes may be nearer than the foot that carries them.
    loose.into_iter().find(|&bone| tree.holds(bone, nearest))
}

/// Fingers may grow straight from the forearm. Then no one of them is the hand.
fn is_a_finger(bone: usize, tree: &Tree) -> bool {
    let Some(parent) = tree.branches[bone].parent else { return false };
    let near = 0.3 * tree.at(bone).distance(tree.at(parent));
    let is_alike =
        |&&other: &&usize| tree.at(other).distance(tree.at(bone)) < near && tree.branches[other].main.is_some();
    tree.branches[parent].children.iter().filter(is_alike).count() >= 3
}
