//! Traces the hips, spine, neck and head between four known limbs.

use std::iter;

use motion::HumanBone;

use super::{limb::Limbs, names::Names, posture::Posture, tree::Tree, words::Part};

type Trunk = [Option<usize>; 6];

/// The file's own hierarchy is followed, unless the trunk in it moves little of the skin.
pub fn trace(
    limbs: &Limbs,
    own: &Tree,
    regrafted: &Tree,
    names: &Names,
) -> impl Iterator<Item = (HumanBone, Option<usize>)> + use<> {
    let [first, second] =
        [own, regrafted].map(|tree| Tracer::new(limbs, tree).map(|it| it.trunk(names)).unwrap_or_default());
    let skin = |trunk: Trunk| trunk.iter().flatten().map(|&bone| own.skeleton.skin[bone].area).sum::<f32>();
    let is_flat = first[0].is_none() || skin(second) > 1.5 * skin(first);
    HumanBone::ALL.into_iter().zip(if is_flat { second } else { first })
}

struct Tracer<'a> {
    limbs: &'a Limbs,
    tree: &'a Tree<'a>,
    body: Posture,
    /// From the hips to the shoulders.
    length: f32,
}

impl<'a> Tracer<'a> {
    fn new(limbs: &'a Limbs, tree: &'a Tree) -> Option<Self> {
        let body = Posture::of(limbs, tree.skeleton)?;
        Some(Self { limbs, tree, length: body.shoulders.distance(body.hips), body })
    }

    /// 0 at the hip joints, and 1 at the shoulders.
    fn height(&self, point: glam::Vec3) -> f32 {
        (point - self.body.hips).dot(self.body.up) / self.length
    }

    fn level(&self, bone: usize) -> f32 {
        self.height(self.tree.at(bone))
    }

    fn is_in_a_limb(&self, bone: usize) -> bool {
        self.limbs.all().iter().any(|limb| self.tree.holds(limb.collar.unwrap_or(limb.upper), bone))
    }

    fn trunk(&self, names: &Names) -> Trunk {
        let tree = self.tree;
        let named = |part, lowest: f32| {
            names.central(part, tree).filter(|&bone| self.level(bone) > lowest && !self.is_in_a_limb(bone))
        };
        let arms_fork = tree.fork(&self.limbs.arms.map(|arm| arm.upper));
        let column = self.column(named(Part::Head, 0.6).or(arms_fork));
        let Some(hips) = self.hips(&column, named(Part::Hips, -0.5)) else { return Trunk::default() };

        let above_hips = |&bone: &usize| !tree.holds(bone, hips) && self.level(bone) > self.level(hips) - 0.1;
        let column: Vec<_> = column.into_iter().filter(above_hips).collect();
        // In a Biped the collarbones hang from the neck.
        let over_arms = |&bone: &usize| {
            self.level(bone) > if arms_fork.is_some_and(|fork| tree.holds(bone, fork)) { 1.05 } else { 0.85 }
        };
        let top = &column[column.iter().position(over_arms).unwrap_or(column.len())..];
        let head = named(Part::Head, 0.6).or_else(|| self.head(top));
        let is_below = |bone: usize, other: Option<usize>| other.is_none_or(|other| !tree.holds(other, bone));
        let neck = named(Part::Neck, 0.6).or(head.and(top.first().copied())).filter(|&neck| is_below(neck, head));

        let in_the_back = |&bone: &usize| is_below(bone, neck) && is_below(bone, head) && !top.contains(&bone);
        let mut back: Vec<_> = column.iter().copied().take_while(in_the_back).collect();
        if back.len() > 3 {
            // Bones down at the pelvis would bend the body at the wrong place.
            back.drain(..back.iter().take(back.len() - 3).take_while(|&&bone| self.level(bone) < 0.12).count());
        }
        let [spine, chest, upper_chest] = match back[..] {
            [first, _, .., last] if back.len() > 2 => [first, back[back.len() / 2], last].map(Some),
            _ => [back.first().copied(), back.get(1).copied(), None],
        };
        [Some(hips), spine, chest, upper_chest, neck, head]
    }

    /// The bones from the root up to `through`, and on upward along the middle of the body.
    fn column(&self, through: Option<usize>) -> Vec<usize> {
        let tree = self.tree;
        let mut column: Vec<_> = through.into_iter().flat_map(|bone| tree.upward(bone)).collect();
        column.reverse();
        let next = |&bone: &usize| {
            let rising = tree.branches[bone].children.iter().copied().filter(|&child| {
                let is_central = (tree.at(child) - self.body.shoulders).dot(self.body.side).abs() < 0.25 * self.length;
                // Long hair may hang below the head, so either the joint or the skin may rise.
                let rises = self.level(child).max(self.height(tree.branches[child].centre)) > self.level(bone) + 0.02;
                is_central && rises && !self.is_in_a_limb(child)
            });
            // A cape or a pair of wings may have more skin than the head, but starts further back and hangs lower.
            let weight = |bone: usize| {
                let back = (tree.at(bone) - self.body.shoulders).dot(self.body.front).abs() / self.length;
                let height = self.height(tree.branches[bone].centre).clamp(0.1, 1.3);
                tree.branches[bone].area.sqrt() * height.powi(3) / (0.1 + back)
            };
            rising.max_by(|&a, &b| weight(a).total_cmp(&weight(b)))
        };
        column.extend(iter::successors(through, next).skip(1));
        column
    }

    /// Best is a bone at the pelvis that carries the legs and the back. A root on the floor also carries both.
    fn hips(&self, column: &[usize], named: Option<usize>) -> Option<usize> {
        let tree = self.tree;
        let legs = self.limbs.legs.map(|leg| leg.upper);
        let is_at_pelvis = |&bone: &usize| tree.at(bone).distance(self.body.hips) < 0.55 * self.length;
        let whole = column.last().and_then(|&top| tree.fork(&[legs[0], legs[1], top]));
        let named_whole = named.filter(|&named| whole.is_some_and(|whole| tree.holds(named, whole)));
        let has_skin = |&bone: &usize| tree.skeleton.skin[bone].area > 0.0;
        // In a Biped the thighs hang from the first bone of the spine, and the pelvis is its parent.
        let gap = |bone: usize| tree.at(bone).distance(self.body.hips);
        let whole = whole.map(|whole| {
            tree.branches[whole].parent.filter(|parent| has_skin(parent) && gap(*parent) < gap(whole)).unwrap_or(whole)
        });
        let others = [named_whole, whole, named, tree.fork(&legs)].into_iter().flatten();
        others.chain(column.iter().copied().filter(has_skin)).find(is_at_pelvis)
    }

    /// Of the bones above the shoulders, the last that still carries most of their skin.
    fn head(&self, top: &[usize]) -> Option<usize> {
        let branches = &self.tree.branches;
        let carried = |bone: usize| {
            let arms = self.limbs.arms.map(|arm| arm.collar.unwrap_or(arm.upper));
            branches[bone].area
                - arms.iter().filter(|&&arm| self.tree.holds(bone, arm)).map(|&arm| branches[arm].area).sum::<f32>()
        };
        let all = carried(*top.first()?);
        // Anything much smaller than an arm is an aerial or a crest.
        let is_large =
            all > 0.2 * self.limbs.arms.map(|arm| branches[arm.upper].area).into_iter().fold(f32::MAX, f32::min);
        let carrying = top.iter().copied().take_while(|&bone| carried(bone) > 0.6 * all);
        // Much of the skull is sometimes given to a bone at the crown.
        let skull = carrying.clone().skip(1).find(|&bone| self.tree.skeleton.skin[bone].area > 0.25 * all);
        skull.or(carrying.last()).filter(|_| is_large)
    }
}
