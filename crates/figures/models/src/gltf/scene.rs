//! The tree of nodes.

use character::Transform;
use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    index::{get, out_of_range},
    schema::{Node, Root},
};

/// Every list except `meshes` has an item for each node.
pub struct Scene {
    pub parents: Vec<Option<usize>>,
    pub rest: Vec<Transform>,
    /// At rest.
    pub world: Vec<Mat4>,
    /// Whether the node or one above it is a bone, or is moved by a clip.
    pub moves: Vec<bool>,
    /// The default scene's nodes that have a mesh, depth first.
    pub meshes: Vec<usize>,
}

impl Scene {
    /// `bones` are nodes that are known to be bones, though no skin or clip may say so.
    pub fn of(root: &Root, bones: impl Iterator<Item = usize>) -> Result<Self, String> {
        let count = root.nodes.len();
        let parents = parents(root)?;
        let order = depth_first(root, &parents)?;
        let rest: Vec<_> = root.nodes.iter().map(rest).collect();

        let mut moves = vec![false; count];
        // A helmet must follow the head when our motions turn it, even in a file with no clips.
        let joints = root.skins.iter().flat_map(|skin| &skin.joints).map(|joint| joint.usize());
        joints.chain(bones).filter(|&node| node < count).for_each(|node| moves[node] = true);
        for target in root.animations.iter().flat_map(|clip| &clip.channels).map(|channel| &channel.target) {
            let Some(node) = target.node else { continue };
            get(&root.nodes, node, text::item_node())?;
            moves[node.usize()] |= target.path != "weights";
        }
        // Where the default scene is empty the first that is not is used, and failing that every node.
        let default_scene = root.scene.map(|it| get(&root.scenes, it, text::item_scene())).transpose()?;
        let scene = default_scene.into_iter().chain(&root.scenes).find(|scene| !scene.nodes.is_empty());
        let mut shown = vec![scene.is_none(); count];
        for &node in scene.iter().flat_map(|scene| &scene.nodes) {
            *shown.get_mut(node.usize()).ok_or_else(|| out_of_range(text::item_node(), node.usize(), count))? = true;
        }

        let mut world: Vec<_> = rest.iter().map(Transform::matrix).collect();
        for &node in &order {
            if let Some(parent) = parents[node] {
                world[node] = world[parent] * world[node];
                moves[node] |= moves[parent];
                shown[node] |= shown[parent];
            }
        }
        let meshes = order.into_iter().filter(|&node| shown[node] && root.nodes[node].mesh.is_some()).collect();
        Ok(Self { parents, rest, world, moves, meshes })
    }
}

fn children(node: &Node) -> impl DoubleEndedIterator<Item = usize> {
    node.children.iter().flatten().map(|child| child.usize())
}

fn parents(root: &Root) -> Result<Vec<Option<usize>>, String> {
    let mut parents = vec![None; root.nodes.len()];
    for (parent, node) in root.nodes.iter().enumerate() {
        for child in children(node) {
            let slot =
                parents.get_mut(child).ok_or_else(|| out_of_range(text::item_node(), child, root.nodes.len()))?;
            if slot.replace(parent).is_some() {
                return Err(text::model_damaged_node_two(child).to_string());
            }
        }
    }
    Ok(parents)
}

fn depth_first(root: &Root, parents: &[Option<usize>]) -> Result<Vec<usize>, String> {
    let mut waiting: Vec<_> = (0..parents.len()).rev().filter(|&node| parents[node].is_none()).collect();
    let mut order = Vec::new();
    while let Some(node) = waiting.pop() {
        order.push(node);
        waiting.extend(children(&root.nodes[node]).rev());
    }
    // With one parent each, only a cycle can keep a node from being reached.
    if order.len() < parents.len() { Err(text::model_damaged_nodes_form().into()) } else { Ok(order) }
}

fn rest(node: &Node) -> Transform {
    let (scale, rotation, translation) = match &node.matrix {
        Some(matrix) => Mat4::from_cols_array(matrix).to_scale_rotation_translation(),
        None => (
            node.scale.map_or(Vec3::ONE, Vec3::from),
            node.rotation.map_or(Quat::IDENTITY, Quat::from_array),
            node.translation.map_or(Vec3::ZERO, Vec3::from),
        ),
    };
    Transform([translation.extend(0.0), Vec4::from(rotation).normalize_or(Vec4::W), scale.extend(0.0)].map(Into::into))
}
