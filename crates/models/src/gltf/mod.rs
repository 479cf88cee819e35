//! glTF 2.0.
//!
//! This reads the `gltf` crate's plain JSON types and checks each reference as it follows it: the crate's
//! wrappers and accessor readers panic on some bad files, and know neither quantised nor compressed data.

mod accessors;
mod buffers;
mod clips;
mod materials;
mod meshopt;
mod primitive;
mod rig;
mod scene;

use std::borrow::Cow;

use gltf::{
    Glb,
    json::{Index, Root},
};

use self::{accessors::Accessors, buffers::Buffers, materials::Materials, primitive::Binding, rig::Rig, scene::Scene};
use crate::{
    builder::Builder,
    files::{FileId, Files},
    limits,
    report::shown,
};

pub fn read(
    bytes: &[u8],
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let (json, binary) = split(bytes)?;
    let root = Root::from_slice(json.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&json))
        .map_err(|error| format!("it is not glTF 2.0, or is truncated or damaged ({})", shown(&error.to_string())))?;
    check_extensions(&root, builder)?;
    let scene = Scene::of(&root)?;
    check_triangles(&root, &scene)?;

    let mut accessors = Accessors::new(&root, Buffers::new(&root, binary.as_deref(), file, files));
    let mut materials = Materials::default();
    let mut rig = Rig::new(&root, &scene);
    for (done, &index) in scene.meshes.iter().enumerate() {
        let node = &root.nodes[index];
        let Some(mesh) = node.mesh else { continue };
        let mesh = get(&root.meshes, mesh, "mesh")?;
        // gltfpack moves a mesh to a nameless child of its node.
        let named = if node.name.is_none() { scene.parents[index].unwrap_or(index) } else { index };
        let name = |node: usize| root.nodes[node].name.as_deref();
        let holder = scene.parents[named].filter(|_| node.skin.is_none()).map(|it| (it, name(it).unwrap_or_default()));
        builder.begin_part(name(index).or(mesh.name.as_deref()).or(name(named)).unwrap_or_default(), holder);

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
    builder.model.clips = clips::read(&root, &rig, &mut accessors, &mut builder.warnings)?;
    Ok(())
}

fn get<'a, T>(items: &'a [T], index: Index<T>, kind: &str) -> Result<&'a T, String> {
    items.get(index.value()).ok_or_else(|| out_of_range(kind, index.value(), items.len()))
}

fn out_of_range(kind: &str, index: usize, count: usize) -> String {
    format!("{kind} index {index} is out of range; there are {count}")
}

type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

fn split(bytes: &[u8]) -> Result<Chunks<'_>, String> {
    const HEADER_BYTES: usize = 12;
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&it| u32::from_le_bytes(it) as usize);
    let whole = length.filter(|&length| length >= HEADER_BYTES).and_then(|length| bytes.get(..length));
    match Glb::from_slice(whole.ok_or("the file is truncated")?) {
        Ok(glb) => Ok((glb.json, glb.bin)),
        Err(error) => Err(format!("it is not glTF 2.0, or is damaged ({error})")),
    }
}

fn check_extensions(root: &Root, builder: &mut Builder) -> Result<(), String> {
    for extension in &root.extensions_required {
        match extension.as_str() {
            "KHR_draco_mesh_compression" => {
                return Err("Draco compression is not supported; export it uncompressed, or with meshopt".into());
            }
            "KHR_mesh_quantization" | "KHR_texture_transform" | "EXT_texture_webp" => {}
            name if meshopt::EXTENSIONS.contains(&name) || name.starts_with("KHR_materials_") => {}
            name => builder.warnings.add(format!("the extension {} is not supported, and is ignored", shown(name))),
        }
    }
    Ok(())
}

/// From the counts alone, before any data is read.
fn check_triangles(root: &Root, scene: &Scene) -> Result<(), String> {
    let mut total = 0usize;
    for mesh in scene.meshes.iter().filter_map(|&node| root.nodes[node].mesh) {
        for source in &get(&root.meshes, mesh, "mesh")?.primitives {
            // An empty primitive is work too.
            total = total.saturating_add(primitive::triangle_count(root, source)?.max(1));
            limits::check_triangles(total)?;
        }
    }
    Ok(())
}
