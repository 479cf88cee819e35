//! Which joints move each of a mesh's points.

use character::Vertex;
use glam::Mat4;

use super::document::{Document, Element, children, indices, inside, matrix, numbers, words};
use crate::{builder::Builder, skeleton::Skeleton};

pub struct Skin {
    /// Takes the mesh to where it was when it was bound.
    pub shape: Mat4,
    /// For each point, its joints and their weights.
    pub influences: Vec<([u16; 4], [u8; 4])>,
}

pub fn read<'a>(
    skin: Element<'a>,
    document: &Document<'a>,
    skeleton: &mut Skeleton,
    builder: &mut Builder,
) -> Result<Skin, String> {
    let (list, table) =
        inside(skin, "joints").zip(inside(skin, "vertex_weights")).ok_or(text::model_damaged_download_save())?;
    let floats = |source: Option<Element<'a>>| numbers(source.and_then(|it| inside(it, "float_array")));
    let names =
        document.input(list, "JOINT").and_then(|it| inside(it, "Name_array").or_else(|| inside(it, "IDREF_array")));
    let binds = floats(document.input(list, "INV_BIND_MATRIX"));
    let mut joints = Vec::new();
    for (name, bind) in words(names).zip(binds.chunks_exact(16)) {
        let with =
            |attribute: &str| document.nodes.iter().position(|node| node.element.attribute(attribute) == Some(name));
        let node = ["sid", "id", "name"].into_iter().find_map(with).ok_or(text::model_damaged_some_joints())?;
        joints.push(skeleton.joint(node, matrix(bind), builder)?);
    }

    let is_joint_first = children(table, "input")
        .any(|it| it.attribute("semantic") == Some("JOINT") && it.attribute("offset") == Some("0"));
    let (weights, pairs) = (floats(document.input(table, "WEIGHT")), indices(inside(table, "v")));
    let mut pairs = pairs.as_chunks().0.iter().map(|&[a, b]| if is_joint_first { [a, b] } else { [b, a] });
    let influence = |count: usize| {
        let known = |[joint, weight]: [usize; 2]| Some((*joints.get(joint)?, *weights.get(weight)?));
        let mut all: Vec<_> = pairs.by_ref().take(count).filter_map(known).collect();
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        let strongest: [_; 4] = std::array::from_fn(|slot| all.get(slot).copied().unwrap_or_default());
        (strongest.map(|it| it.0), Vertex::weight_bytes(strongest.map(|it| it.1)))
    };
    let influences = indices(inside(table, "vcount")).into_iter().map(influence).collect();
    Ok(Skin { shape: matrix(&numbers(inside(skin, "bind_shape_matrix"))), influences })
}
