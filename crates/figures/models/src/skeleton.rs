//! Turns a file's nodes into bones, and into the joints of one palette.

use std::{collections::HashMap, iter};

use character::{Bone, Joint, MAX_JOINTS, Transform};
use glam::Mat4;

use crate::{builder::Builder, limits, report::shown};

/// A file's nodes, which form no cycle.
pub trait Tree {
    fn count(&self) -> usize;
    fn parent(&self, node: usize) -> Option<usize>;
    fn name(&self, node: usize) -> &str;
    fn rest(&self, node: usize) -> Transform;
}

pub struct Skeleton<'a> {
    tree: &'a dyn Tree,
    /// The bone that each node became, if any.
    pub bones: Vec<Option<u32>>,
    /// Meshes often each have a copy of one skin, so equal joints are shared.
    joints: HashMap<(u32, [u32; 16]), u16>,
}

impl<'a> Skeleton<'a> {
    pub fn new(tree: &'a dyn Tree) -> Self {
        Self { tree, bones: vec![None; tree.count()], joints: HashMap::new() }
    }

    /// The palette entry that moves vertices with the node.
    pub fn joint(&mut self, node: usize, inverse_bind: Mat4, builder: &mut Builder) -> Result<u16, String> {
        let bone = self.bone(node, &mut builder.model.bones)?;
        let joints = &mut builder.model.joints;
        let joint = *self.joints.entry((bone, inverse_bind.to_cols_array().map(f32::to_bits))).or_insert_with(|| {
            joints.push(Joint { bone, inverse_bind: inverse_bind.to_cols_array_2d() });
            (joints.len() - 1) as u16
        });
        // Joint 0 is not the file's: the builder adds it for vertices that never move.
        limits::check_count(joints.len() - 1, MAX_JOINTS, text::things_joints_and_moving_parts())?;
        Ok(joint)
    }

    /// Makes bones of the node and those above it.
    pub fn bone(&mut self, node: usize, bones: &mut Vec<Bone>) -> Result<u32, String> {
        let upward = iter::successors(Some(node), |&node| self.tree.parent(node));
        let missing: Vec<_> = upward.take_while(|&node| self.bones[node].is_none()).collect();
        // Bone 0 is not the file's: the builder adds it to carry joint 0.
        limits::check_count(bones.len() - 1 + missing.len(), limits::BONES, text::things_bones())?;
        for node in missing.into_iter().rev() {
            let parent = self.tree.parent(node).and_then(|parent| self.bones[parent]);
            self.bones[node] = Some(bones.len() as u32);
            bones.push(Bone { name: shown(self.tree.name(node)), parent, rest: self.tree.rest(node) });
        }
        Ok(self.bones[node].unwrap_or_default())
    }
}

/// With the builder's joint 0, a file at the limit has one joint too many. This removes a joint that moves no vertex.
pub fn fit_palette(builder: &mut Builder) -> Result<(), String> {
    let joints = &mut builder.model.joints;
    if joints.len() <= MAX_JOINTS {
        return Ok(());
    }
    let mut used = vec![false; joints.len()];
    for (joint, weight) in builder.vertices.iter().flat_map(|vertex| vertex.joints.into_iter().zip(vertex.weights)) {
        used[usize::from(joint)] |= weight > 0;
    }
    if let Some(unused) = used.iter().position(|&used| !used) {
        joints.remove(unused);
        for joint in builder.vertices.iter_mut().flat_map(|vertex| &mut vertex.joints) {
            *joint -= u16::from(usize::from(*joint) > unused);
        }
    }
    limits::check_count(joints.len(), MAX_JOINTS, text::things_joints_and_moving_parts_with())
}
