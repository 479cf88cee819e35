//! A hierarchy of bones, with what each branch of it carries.

use std::{iter, ops::Range};

use glam::Vec3;

use super::skeleton::Skeleton;

/// A bone with all that is below it.
#[derive(Clone, Default)]
pub struct Branch {
    pub parent: Option<usize>,
    /// Only those that carry skin, so IK targets and other helpers are left out.
    pub children: Vec<usize>,
    pub area: f32,
    pub centre: Vec3,
    /// The child that continues it, and is not a twist bone or an ornament.
    pub main: Option<usize>,
    /// From its joint through the main children, to the tip of the skin.
    pub length: f32,
    /// The numbers that its bones get in a depth-first walk.
    walked: Range<usize>,
}

pub struct Tree<'a> {
    pub skeleton: &'a Skeleton,
    pub branches: Vec<Branch>,
}

impl<'a> Tree<'a> {
    /// `parents` must have no cycle.
    pub fn new(skeleton: &'a Skeleton, parents: &[Option<usize>]) -> Self {
        let mut branches: Vec<_> = parents.iter().map(|&parent| Branch { parent, ..Branch::default() }).collect();
        let mut waiting = Vec::new();
        for (bone, parent) in parents.iter().enumerate() {
            parent.map_or(&mut waiting, |parent| &mut branches[parent].children).push(bone);
        }
        let mut order = Vec::new();
        while let Some(bone) = waiting.pop() {
            order.push(bone);
            waiting.extend(&branches[bone].children);
        }
        for (number, &bone) in order.iter().enumerate().rev() {
            let (skin, at) = (skeleton.skin[bone], skeleton.at[bone]);
            let mut children = std::mem::take(&mut branches[bone].children);
            let end = children.iter().map(|&child| branches[child].walked.end).max().unwrap_or(number + 1);
            children.retain(|&child| branches[child].area > 0.0);
            let area = skin.area + children.iter().map(|&child| branches[child].area).sum::<f32>();
            let moment: Vec3 = children.iter().map(|&child| branches[child].centre * branches[child].area).sum();
            let centre = if area > 0.0 { (moment + skin.centre * skin.area) / area } else { at };
            let through = |child: usize| at.distance(skeleton.at[child]) + branches[child].length;
            // A sleeve or a shield may have more skin than the next bone, but the limb goes on in more joints.
            let weight = |child: usize| {
                let girth = branches[child].area.sqrt().min(0.5 * through(child));
                girth * through(child) * (branches[child].walked.len().min(4) as f32).sqrt()
            };
            let main = children.iter().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b)));
            let length = main.map_or(at.distance(skin.tip), through);
            branches[bone] =
                Branch { parent: parents[bone], children, area, centre, main, length, walked: number..end };
        }
        Self { skeleton, branches }
    }

    pub fn at(&self, bone: usize) -> Vec3 {
        self.skeleton.at[bone]
    }

    /// Whether `bone` is `top` or below it.
    pub fn holds(&self, top: usize, bone: usize) -> bool {
        self.branches[top].walked.contains(&self.branches[bone].walked.start)
    }

    pub fn are_apart(&self, a: usize, b: usize) -> bool {
        !self.holds(a, b) && !self.holds(b, a)
    }

    /// The bone itself, and then its ancestors.
    pub fn upward(&self, bone: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(bone), |&bone| self.branches[bone].parent)
    }

    /// The bone itself, and then its main children.
    pub fn outward(&self, bone: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(bone), |&bone| self.branches[bone].main)
    }

    /// The lowest bone that holds them all.
    pub fn fork(&self, bones: &[usize]) -> Option<usize> {
        self.upward(*bones.first()?).find(|&top| bones.iter().all(|&bone| self.holds(top, bone)))
    }
}
