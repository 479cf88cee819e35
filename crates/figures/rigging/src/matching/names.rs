//! Finds bones by their names.

use std::collections::{BTreeMap, BTreeSet};

use character::Model;

use super::{
    limb::{Limb, Limbs},
    tree::Tree,
    words::{self, Part, Side, Vocabulary},
};

struct Name {
    part: Option<Part>,
    side: Option<Side>,
    words: usize,
}

/// One for each bone.
pub struct Names(Vec<Name>);

impl Names {
    pub fn read(model: &Model, tree: &Tree) -> Self {
        let split: Vec<_> = model.bones.iter().map(|bone| words::split(&bone.name)).collect();
        // A word in nearly every name is a prefix or suffix, such as the character's name, whatever it seems to mean.
        let in_use: Vec<_> = (0..split.len()).filter(|&bone| tree.skeleton.skin[bone].area > 0.0).collect();
        let mut counts = BTreeMap::new();
        for word in in_use.iter().flat_map(|&bone| BTreeSet::from_iter(&split[bone])) {
            *counts.entry(word).or_insert(0) += 1;
        }
        let vocabulary = Vocabulary::new();
        let name = |words: &Vec<String>| {
            let telling = words.iter().filter(|word| counts.get(word).is_none_or(|count| count * 5 < in_use.len() * 4));
            let (part, side) = vocabulary.meaning(telling.map(String::as_str));
            Name { part, side, words: words.len() }
        };
        Self(split.iter().map(name).collect())
    }

    /// 1 if the name says left, -1 if it says right, and else 0.
    pub fn leftness(&self, bone: usize) -> f32 {
        self.0[bone].side.map_or(0.0, |side| if side == Side::Left { 1.0 } else { -1.0 })
    }

    /// A bone of the trunk.
    pub fn central(&self, part: Part, tree: &Tree) -> Option<usize> {
        self.best(part, None, tree, |bone| tree.branches[bone].area > 0.0)
    }

    /// The names' left comes first.
    pub fn limbs(&self, tree: &Tree) -> Option<Limbs> {
        let arms = [self.arm(Side::Left, tree)?, self.arm(Side::Right, tree)?];
        Some(Limbs { arms, legs: [self.leg(Side::Left, tree)?, self.leg(Side::Right, tree)?] })
    }

    fn arm(&self, side: Side, tree: &Tree) -> Option<Limb> {
        let find = |part| self.best(part, Some(side), tree, |bone| tree.branches[bone].area > 0.0);
        let (shoulder, arm) = (find(Part::Shoulder), find(Part::Arm));
        let (upper, lower) = match (find(Part::UpperArm), find(Part::LowerArm)) {
            (Some(upper), lower) => (upper, lower.or(arm)),
            (None, Some(lower)) => (arm.or(shoulder)?, Some(lower)),
            (None, None) => (arm?, None),
        };
        let leads_to_arm = |&bone: &usize| !tree.holds(upper, bone);
        let collar = find(Part::Collar).into_iter().chain(shoulder).find(leads_to_arm);
        let limb = Limb { collar, upper, lower, ..Limb::default() };
        Some(Limb { end: self.end(&limb, Part::Hand, side, tree), ..limb })
    }

    fn leg(&self, side: Side, tree: &Tree) -> Option<Limb> {
        let find = |part| self.best(part, Some(side), tree, |bone| tree.branches[bone].area > 0.0);
        let leg = find(Part::Leg);
        let (upper, lower) = match (find(Part::UpperLeg), find(Part::LowerLeg)) {
            (Some(upper), lower) => (upper, lower.or(leg)),
            (None, Some(lower)) => (leg.or(find(Part::Hips))?, Some(lower)),
            (None, None) => (leg?, None),
        };
        let limb = Limb { upper, lower, ..Limb::default() };
        let end = self.end(&limb, Part::Foot, side, tree);
        let toes = end.and_then(|foot| {
            let reach = tree.at(foot).distance(tree.at(lower.unwrap_or(upper))) * 1.5;
            self.best(Part::Toes, Some(side), tree, |bone| {
                let is_used = tree.holds(foot, bone) || tree.branches[bone].area > 0.0;
                is_used && tree.at(bone).distance(tree.at(foot)) < reach
            })
        });
        Some(Limb { end, toes, ..limb })
    }

    /// A hand or foot need not have skin or hang from its limb, but it must lie where the limb ends.
    fn end(&self, limb: &Limb, part: Part, side: Side, tree: &Tree) -> Option<usize> {
        let last = limb.lower.unwrap_or(limb.upper);
        let tip = tree.skeleton.skin[tree.outward(last).last()?].tip;
        let reach = 0.7 * tree.at(last).distance(tip).max(tree.at(last).distance(tree.at(limb.upper)));
        self.best(part, Some(side), tree, |bone| {
            tree.holds(last, bone) || (!tree.holds(bone, last) && tree.at(bone).distance(tip) < reach)
        })
    }

    /// Of several bones so named, one that moves skin; then the plainest name, so `arm` and not `arm.001`; then the
    /// one that moves the most.
    fn best(&self, part: Part, side: Option<Side>, tree: &Tree, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let named = (0..self.0.len()).filter(|&bone| (self.0[bone].part, self.0[bone].side) == (Some(part), side));
        let area = |bone: usize| tree.branches[bone].area;
        let rank = |bone: usize| (area(bone) == 0.0, self.0[bone].words);
        let usable = named.filter(|&bone| !tree.skeleton.is_attachment[bone] && allowed(bone));
        usable.min_by(|&a, &b| rank(a).cmp(&rank(b)).then(area(b).total_cmp(&area(a))))
    }
}
