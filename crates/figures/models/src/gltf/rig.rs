//! Turns skins into ranges of one palette.

use std::{collections::HashMap, ops::Range};

use character::{BoneMap, MapSource, Transform};
use glam::Mat4;

use super::{
    accessors::Accessors,
    index::{Whole, get},
    scene::Scene,
    schema::Root,
    vrm::Table,
};
use crate::{
    builder::Builder,
    skeleton::{Skeleton, Tree},
};

pub struct Nodes<'a> {
    pub root: &'a Root,
    pub scene: &'a Scene,
}

impl Tree for Nodes<'_> {
    fn count(&self) -> usize {
        self.root.nodes.len()
    }

    fn parent(&self, node: usize) -> Option<usize> {
        self.scene.parents[node]
    }

    fn name(&self, node: usize) -> &str {
        self.root.nodes[node].name.as_deref().unwrap_or_default()
    }

    fn rest(&self, node: usize) -> Transform {
        self.scene.rest[node]
    }
}

pub struct Rig<'a> {
    root: &'a Root,
    pub skeleton: Skeleton<'a>,
    skins: HashMap<usize, Range<usize>>,
    skin_joints: Vec<u16>,
}

impl<'a> Rig<'a> {
    pub fn new(nodes: &'a Nodes) -> Self {
        Self { root: nodes.root, skeleton: Skeleton::new(nodes), skins: HashMap::new(), skin_joints: Vec::new() }
    }

    pub fn rigid_joint(&mut self, node: usize, builder: &mut Builder) -> Result<u16, String> {
        self.skeleton.joint(node, Mat4::IDENTITY, builder)
    }

    pub fn map_of(&mut self, table: Table, builder: &mut Builder) -> Result<BoneMap, String> {
        let mut map = BoneMap { from: MapSource::Table, bones: Default::default() };
        for (bone, node) in map.bones.iter_mut().zip(table) {
            *bone = node.map(|node| self.skeleton.bone(node, &mut builder.model.bones)).transpose()?;
        }
        Ok(map)
    }

    /// The palette entry of each of the skin's joints.
    pub fn skin(&mut self, index: Whole, data: &mut Accessors, builder: &mut Builder) -> Result<&[u16], String> {
        if !self.skins.contains_key(&index.usize()) {
            let skin = get(&self.root.skins, index, text::item_skin())?;
            let matrices = skin.inverse_bind_matrices.map(|it| data.floats(it, 16..=16)).transpose()?;
            let start = self.skin_joints.len();
            for (number, &node) in skin.joints.iter().enumerate() {
                get(&self.root.nodes, node, text::item_node())?;
                let matrix = match &matrices {
                    Some(matrices) if number >= matrices.len() => {
                        return Err(text::model_damaged_some_joints().into());
                    }
                    Some(matrices) => Mat4::from_cols_array(&matrices.item(number)),
                    None => Mat4::IDENTITY,
                };
                let joint = self.skeleton.joint(node.usize(), matrix, builder)?;
                self.skin_joints.push(joint);
            }
            self.skins.insert(index.usize(), start..self.skin_joints.len());
            builder.skinned = true;
        }
        Ok(&self.skin_joints[self.skins[&index.usize()].clone()])
    }
}
