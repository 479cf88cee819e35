//! glTF 2.0. Each reference in a file is checked when it is followed.

mod accessors;
mod buffers;
mod clips;
mod document;
mod draco;
mod index;
mod list_sizes;
mod materials;
mod meshopt;
mod primitive;
mod rig;
mod scene;
mod schema;
mod unity_materials;
mod vrm;

use self::{
    accessors::Accessors,
    buffers::Buffers,
    index::get,
    materials::Materials,
    primitive::Binding,
    rig::{Nodes, Rig},
    scene::Scene,
    schema::Root,
};
use crate::{
    builder::Builder,
    files::{FileId, Files},
    limits,
    readers::Readers,
    report::shown,
    skeleton,
};

pub fn read(
    bytes: &[u8],
    file: FileId,
    files: &mut Files,
    readers: &Readers,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let (mut root, binary) = document::read(bytes)?;
    unity_materials::apply(&mut root);
    check_extensions(&root, builder)?;
    let table = vrm::table(&root, &mut builder.warnings);
    builder.forbids_redistribution = vrm::forbids_redistribution(&root);
    let scene = Scene::of(&root, table.iter().flatten().flatten().copied())?;
    check_triangles(&root, &scene)?;

    let mut accessors = Accessors::new(&root, Buffers::new(&root, binary, file, files), readers);
    let mut materials = Materials::default();
    let nodes = Nodes { root: &root, scene: &scene };
    let mut rig = Rig::new(&nodes);
    for (done, &index) in scene.meshes.iter().enumerate() {
        let node = &root.nodes[index];
        let Some(mesh) = node.mesh else { continue };
        let mesh = get(&root.meshes, mesh, text::item_mesh())?;
        // gltfpack moves a mesh to a nameless child of its node.
        let named = if node.name.is_none() { scene.parents[index].unwrap_or(index) } else { index };
        let name = |node: usize| root.nodes[node].name.as_deref();
        let parent = scene.parents[named].filter(|_| node.skin.is_none()).map(|it| (it, name(it).unwrap_or_default()));
        builder.begin_part(name(index).or(mesh.name.as_deref()).or(name(named)).unwrap_or_default(), parent);

        for source in &mesh.primitives {
            let binding = match node.skin.filter(|_| primitive::has_weights(source)) {
                Some(skin) => Binding::Skin(rig.skin(skin, &mut accessors, builder)?),
                None if scene.moves[index] => Binding::Rigid(rig.rigid_joint(index, builder)?, scene.world[index]),
                None => Binding::Fixed(scene.world[index]),
            };
            let material = materials.get(&root, source.material, &mut accessors.buffers, builder)?;
            primitive::add(source, &binding, &material, &mut accessors, builder)?;
        }
        progress(0.8 * (done + 1) as f32 / scene.meshes.len() as f32);
    }
    builder.table = table.map(|table| rig.map_of(table, builder)).transpose()?;
    skeleton::fit_palette(builder)?;
    builder.model.clips = clips::read(&root, &rig, &mut accessors, &mut builder.warnings)?;
    Ok(())
}

fn check_extensions(root: &Root, builder: &mut Builder) -> Result<(), String> {
    for extension in &root.extensions_required {
        match extension.as_str() {
            "KHR_draco_mesh_compression"
            | "KHR_mesh_quantization"
            | "KHR_texture_transform"
            | "EXT_texture_webp"
            | "KHR_texture_basisu" => {}
            // A VRM's toon shading, springs and constraints only refine what its plain glTF shows.
            name if name == "VRM" || name.starts_with("VRMC_") => {}
            name if meshopt::EXTENSIONS.contains(&name) || name.starts_with("KHR_materials_") => {}
            name => builder.warnings.add(text::model_extension_not_supported(shown(name)).to_string()),
        }
    }
    Ok(())
}

/// Counts the triangles that the file declares, before any of their data is read.
fn check_triangles(root: &Root, scene: &Scene) -> Result<(), String> {
    let mut total = 0usize;
    for mesh in scene.meshes.iter().filter_map(|&node| root.nodes[node].mesh) {
        for source in &get(&root.meshes, mesh, text::item_mesh())?.primitives {
            // An empty primitive counts as one, because millions of them also take time.
            total = total.saturating_add(primitive::triangle_count(root, source)?.max(1));
            limits::check_triangles(total)?;
        }
    }
    Ok(())
}
