//! A COLLADA file's elements, their numbers, and its tree of nodes.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use character::Transform;
use glam::{Mat4, Vec3};
use roxmltree::Node;

use crate::{limits, skeleton::Tree};

pub type Element<'a> = Node<'a, 'a>;

pub struct Document<'a> {
    by_id: HashMap<&'a str, Element<'a>>,
    /// Parents come before their children. The first is the scene, which is turned to have y up.
    pub nodes: Vec<SceneNode<'a>>,
}

pub struct SceneNode<'a> {
    pub element: Element<'a>,
    parent: Option<usize>,
    local: Mat4,
    pub world: Mat4,
    /// It is a joint, or hangs from one.
    pub is_in_skeleton: bool,
}

impl<'a> Document<'a> {
    pub fn new(root: Element<'a>) -> Result<Self, String> {
        let by_id = root.descendants().filter_map(|element| Some((element.attribute("id")?, element))).collect();
        let mut document = Self { by_id, nodes: Vec::new() };
        let named = inside(root, "instance_visual_scene").and_then(|it| document.target(it, "url"));
        let scene = named.or_else(|| inside(root, "visual_scene")).ok_or(text::model_no_triangles())?;
        let upright = match inside(root, "up_axis").and_then(|it| it.text()).map(str::trim) {
            Some("Z_UP") => Mat4::from_rotation_x(-FRAC_PI_2),
            Some("X_UP") => Mat4::from_rotation_z(FRAC_PI_2),
            _ => Mat4::IDENTITY,
        };
        let mut nodes =
            vec![SceneNode { element: scene, parent: None, local: upright, world: upright, is_in_skeleton: false }];
        let mut parent = 0;
        while let Some(&SceneNode { element, world, is_in_skeleton, .. }) = nodes.get(parent) {
            let shared = children(element, "instance_node").filter_map(|it| document.target(it, "url"));
            nodes.extend(children(element, "node").chain(shared).map(|element| {
                let (local, is_joint) = (placing(element), element.attribute("type") == Some("JOINT"));
                SceneNode {
                    element,
                    parent: Some(parent),
                    local,
                    world: world * local,
                    is_in_skeleton: is_in_skeleton || is_joint,
                }
            }));
            // This also ends a node that holds itself.
            limits::check_count(nodes.len(), limits::SCENE_NODES, text::things_scene_objects())?;
            parent += 1;
        }
        document.nodes = nodes;
        Ok(document)
    }

    pub fn with_id(&self, id: &str) -> Option<Element<'a>> {
        self.by_id.get(id.trim().trim_start_matches('#')).copied()
    }

    /// The element that an attribute points to.
    pub fn target(&self, element: Element, attribute: &str) -> Option<Element<'a>> {
        self.with_id(element.attribute(attribute)?)
    }

    /// The source of the element's input that has this meaning.
    pub fn input(&self, element: Element<'a>, semantic: &str) -> Option<Element<'a>> {
        self.target(children(element, "input").find(|it| it.attribute("semantic") == Some(semantic))?, "source")
    }
}

impl Tree for Document<'_> {
    fn count(&self) -> usize {
        self.nodes.len()
    }

    fn parent(&self, node: usize) -> Option<usize> {
        self.nodes[node].parent
    }

    fn name(&self, node: usize) -> &str {
        let element = self.nodes[node].element;
        ["name", "sid", "id"].into_iter().find_map(|it| element.attribute(it)).unwrap_or_default()
    }

    fn rest(&self, node: usize) -> Transform {
        Transform::of(&self.nodes[node].local).unwrap_or(Transform::IDENTITY)
    }
}

pub fn children<'a>(element: Element<'a>, name: &'static str) -> impl Iterator<Item = Element<'a>> {
    element.children().filter(move |child| child.tag_name().name() == name)
}

/// The first with this name, at any depth.
pub fn inside<'a>(element: Element<'a>, name: &str) -> Option<Element<'a>> {
    element.descendants().find(|it| it.tag_name().name() == name)
}

pub fn words<'a>(element: Option<Element<'a>>) -> impl Iterator<Item = &'a str> {
    element.and_then(|it| it.text()).unwrap_or_default().split_ascii_whitespace()
}

/// Some programs write a comma for the point. What is not a number becomes NaN, which the builder refuses.
pub fn numbers(element: Option<Element>) -> Vec<f32> {
    words(element).map(|word| word.parse().or_else(|_| word.replace(',', ".").parse()).unwrap_or(f32::NAN)).collect()
}

/// What is not an index becomes one that is out of range.
pub fn indices(element: Option<Element>) -> Vec<usize> {
    words(element).map(|word| word.parse().unwrap_or(usize::MAX)).collect()
}

/// The file writes one row after another.
pub fn matrix(numbers: &[f32]) -> Mat4 {
    numbers.first_chunk().map_or(Mat4::IDENTITY, |rows| Mat4::from_cols_array(rows).transpose())
}

fn placing(node: Element) -> Mat4 {
    let step = |element: Element| match (element.tag_name().name(), &numbers(Some(element))[..]) {
        ("matrix", all) => matrix(all),
        ("translate", &[x, y, z]) => Mat4::from_translation(Vec3::new(x, y, z)),
        ("scale", &[x, y, z]) => Mat4::from_scale(Vec3::new(x, y, z)),
        ("rotate", &[x, y, z, degrees]) => {
            Mat4::from_axis_angle(Vec3::new(x, y, z).normalize_or(Vec3::Y), degrees.to_radians())
        }
        _ => Mat4::IDENTITY,
    };
    node.children().filter(Node::is_element).map(step).product()
}
