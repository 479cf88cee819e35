//! The tree of an FBX's nodes.

use std::collections::HashMap;

use character::Transform;
use glam::{DVec3, Mat4};

use super::{
    document::{Document, Object},
    placing::{DRIVEN, Placing},
    records::Fields,
};
use crate::skeleton::Tree;

pub struct Scene<'a> {
    /// Depth first. The first is not the file's: it turns the file's axes and units into ours.
    pub nodes: Vec<Node<'a>>,
    /// The node that each object became, by the object's index.
    pub node_of: HashMap<usize, usize>,
}

pub struct Node<'a> {
    pub object: Option<&'a Object<'a>>,
    pub parent: Option<usize>,
    pub placing: Placing,
    pub rest: Transform,
    /// At rest.
    pub world: Mat4,
    pub is_limb: bool,
    /// Whether it, or a node above it, is a limb or is driven by a clip.
    pub moves: bool,
}

impl<'a> Scene<'a> {
    pub fn of(document: &'a Document<'a>) -> Result<Self, String> {
        let settings = document.root.child("GlobalSettings").map(|it| document.properties(it));
        let placing = Placing::of_scene(settings.as_ref());
        let rest = placing.transform(placing.rest, DVec3::ONE);
        let top =
            Node { object: None, parent: None, placing, rest, world: rest.matrix(), is_limb: false, moves: false };
        let mut scene = Self { nodes: vec![top], node_of: HashMap::new() };

        let mut has_parent = vec![false; document.objects.len()];
        for model in document.all("Model") {
            children(document, model)?.for_each(|child| has_parent[child.index] = true);
        }
        let mut waiting: Vec<_> = document.all("Model").filter(|it| !has_parent[it.index]).map(|it| (it, 0)).collect();
        waiting.reverse();
        while let Some((object, parent)) = waiting.pop() {
            // A node with two parents stays with the first.
            if !scene.node_of.contains_key(&object.index) {
                let node = scene.add(document, object, parent)?;
                waiting.extend(children(document, object)?.rev().map(|child| (child, node)));
            }
        }
        if scene.node_of.len() < document.all("Model").count() {
            return Err(text::model_damaged_nodes_form().into());
        }
        Ok(scene)
    }

    fn add(&mut self, document: &'a Document<'a>, object: &'a Object<'a>, parent: usize) -> Result<usize, String> {
        let placing = Placing::of(&document.properties(object.record));
        let rest = placing.transform(placing.rest, self.own_scale(parent));
        let is_limb = matches!(object.class(), "LimbNode" | "Limb" | "Root");
        let is_driven = document.sources(object, "AnimationCurveNode")?.iter().any(|it| DRIVEN.contains(&it.1));
        let (world, moves) =
            (self.nodes[parent].world * rest.matrix(), self.nodes[parent].moves || is_limb || is_driven);
        self.node_of.insert(object.index, self.nodes.len());
        self.nodes.push(Node { object: Some(object), parent: Some(parent), placing, rest, world, is_limb, moves });
        Ok(self.nodes.len() - 1)
    }

    /// The scale at rest that a child may ignore. No node ignores the file's units.
    pub fn own_scale(&self, node: usize) -> DVec3 {
        if node == 0 { DVec3::ONE } else { self.nodes[node].placing.rest[2] }
    }
}

fn children<'a>(
    document: &'a Document<'a>,
    model: &Object<'a>,
) -> Result<impl DoubleEndedIterator<Item = &'a Object<'a>> + use<'a>, String> {
    // A node that drives a property, such as what a camera looks at, is no child.
    Ok(document.sources(model, "Model")?.into_iter().filter(|it| it.1.is_empty()).map(|it| it.0))
}

impl Tree for Scene<'_> {
    fn count(&self) -> usize {
        self.nodes.len()
    }

    fn parent(&self, node: usize) -> Option<usize> {
        self.nodes[node].parent
    }

    fn name(&self, node: usize) -> &str {
        self.nodes[node].object.map_or("", Object::name)
    }

    fn rest(&self, node: usize) -> Transform {
        self.nodes[node].rest
    }
}
