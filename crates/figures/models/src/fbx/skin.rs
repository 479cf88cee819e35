//! Which joints move each point of a mesh.

use glam::{DMat4, Mat4};

use super::{
    document::{Document, Object},
    records::Fields,
    scene::Scene,
};
use crate::{builder::Builder, skeleton::Skeleton};

/// The four strongest joints of a point with their weights, strongest first. Unused places have no weight.
pub type Influences = [(u16, f32); 4];

/// An item for each of the geometry's `points`, or none at all if it has no skin.
pub fn read<'a>(
    document: &Document<'a>,
    scene: &Scene,
    geometry: &Object<'a>,
    points: usize,
    skeleton: &mut Skeleton,
    builder: &mut Builder,
) -> Result<Vec<Influences>, String> {
    let mut influences = Vec::new();
    let deformers = document.sources(geometry, "Deformer")?;
    let Some((skin, _)) = deformers.iter().find(|it| it.0.class() == "Skin") else { return Ok(influences) };
    for (cluster, _) in document.sources(skin, "Deformer")? {
        let (indices, weights) = (cluster.record.integers("Indexes"), cluster.record.floats("Weights"));
        let Some(&node) = document.sources(cluster, "Model")?.first().and_then(|it| scene.node_of.get(&it.0.index))
        else {
            continue;
        };
        if indices.is_empty() {
            skeleton.bone(node, &mut builder.model.bones)?;
            continue;
        }
        let joint = skeleton.joint(node, inverse_bind(cluster)?, builder)?;
        influences.resize(points, Influences::default());
        for (&point, &weight) in indices.iter().zip(weights.iter()) {
            let strongest = influences.get_mut(point as usize).ok_or(text::model_damaged_skin_vertex())?;
            if let Some(place) = strongest.iter().position(|it| it.1 < weight as f32) {
                strongest[place..].rotate_right(1);
                strongest[place] = (joint, weight as f32);
            }
        }
        builder.skinned = true;
    }
    Ok(influences)
}

/// In a file, unlike in Autodesk's SDK, a cluster's `Transform` leads all the way from the mesh's node to the bone.
fn inverse_bind(cluster: &Object) -> Result<Mat4, String> {
    let values = cluster.record.floats("Transform");
    let values = values.first_chunk().ok_or(text::model_damaged_some_joints())?;
    Ok(DMat4::from_cols_array(values).as_mat4())
}
