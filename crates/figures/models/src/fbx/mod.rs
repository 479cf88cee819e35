//! FBX 7, binary and text.
//!
//! `draco-io` parses the records. Its own scene reader does not fit: it ignores rotation orders and texture
//! placement, and allocates from counts in the file.

mod clips;
mod curve;
mod document;
mod layers;
mod materials;
mod mesh;
mod placing;
mod records;
mod scene;
mod skin;

use self::{document::Document, materials::Materials, mesh::Meshes, scene::Scene};
use crate::{
    builder::Builder,
    files::{FileId, Files},
    polygons::Triangulator,
    skeleton::{self, Skeleton},
};

pub fn read(
    bytes: Vec<u8>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let records = records::parse(&bytes)?;
    drop(bytes);
    progress(0.4);
    let document = Document::new(&records)?;
    let scene = Scene::of(&document)?;
    let mut skeleton = Skeleton::new(&scene);
    // Bones that move no vertex, such as the tips of fingers, still tell what the others are.
    for node in (0..scene.nodes.len()).filter(|&node| scene.nodes[node].is_limb) {
        skeleton.bone(node, &mut builder.model.bones)?;
    }

    let materials = Materials::new(&document, file, files);
    let mut meshes = Meshes { document: &document, scene: &scene, materials, triangulator: Triangulator::default() };
    for node in 0..scene.nodes.len() {
        meshes.add(node, &mut skeleton, builder)?;
        progress(0.4 + 0.4 * (node + 1) as f32 / scene.nodes.len() as f32);
    }
    if builder.indices.is_empty() && scene.nodes.iter().any(|node| node.is_limb) {
        return Err(text::model_skeleton_but_no().into());
    }
    skeleton::fit_palette(builder)?;
    builder.model.clips = clips::read(&document, &scene, &skeleton.bones, &mut builder.warnings)?;
    Ok(())
}
