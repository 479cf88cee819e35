//! A material's base colour and its texture. Lighting is the game's own.

use std::collections::HashMap;

use character::{Vertex, Wrap};
use glam::{Affine2, Vec3};
use gltf::json::{
    self, Index, Root,
    material::AlphaMode,
    texture::{Info, WrappingMode},
    validation::Checked::{self, Valid},
};

use super::{
    buffers::{self, Buffers},
    get,
};
use crate::{
    builder::{Builder, fixed_vertex},
    textures::BLEND_CUTOFF,
};

pub struct Material {
    /// Linear.
    pub color: Vec3,
    /// With the texture, cutoff and wrapping set.
    pub vertex: Vertex,
    pub uv_set: u32,
    pub uv_transform: Affine2,
}

/// Remembers the texture that each image became.
#[derive(Default)]
pub struct Materials(HashMap<usize, u8>);

impl Materials {
    pub fn get(
        &mut self,
        root: &Root,
        index: Option<Index<json::Material>>,
        buffers: &mut Buffers,
        builder: &mut Builder,
    ) -> Result<Material, String> {
        let mut material =
            Material { color: Vec3::ONE, vertex: fixed_vertex(), uv_set: 0, uv_transform: Affine2::IDENTITY };
        let Some(index) = index else { return Ok(material) };
        let source = get(&root.materials, index, "material")?;
        let (color, info) = base_color(source);
        material.color = color;
        let Some(info) = info else { return Ok(material) };

        material.uv_set = info.tex_coord;
        if let Some(it) = info.extensions.as_ref().and_then(|it| it.texture_transform.as_ref()) {
            material.uv_set = it.tex_coord.unwrap_or(info.tex_coord);
            material.uv_transform =
                Affine2::from_scale_angle_translation(it.scale.0.into(), -it.rotation.0, it.offset.0.into());
        }
        let texture = get(&root.textures, info.index, "texture")?;
        if let Some(sampler) = texture.sampler {
            let sampler = get(&root.samplers, sampler, "sampler")?;
            material.vertex.wrap = [wrap(sampler.wrap_s) as u8, wrap(sampler.wrap_t) as u8];
        }
        let webp = texture.extensions.as_ref().and_then(|it| it.others.get("EXT_texture_webp")?["source"].as_u64());
        let image = webp.map_or(texture.source.value(), |image| image as usize);
        material.vertex.texture = *self.0.entry(image).or_insert_with(|| load(root, image, buffers, builder));
        material.vertex.alpha_cutoff = match source.alpha_mode {
            Valid(AlphaMode::Mask) => (source.alpha_cutoff.map_or(0.5, |it| it.0).min(0.9) * 255.0).round() as u8,
            Valid(AlphaMode::Blend) => BLEND_CUTOFF,
            _ => 0,
        };
        Ok(material)
    }
}

/// The factor's alpha is dropped, so that it cannot hide the model.
fn base_color(material: &json::Material) -> (Vec3, Option<&Info>) {
    let metallic = &material.pbr_metallic_roughness;
    let (factor, texture) = match material.extensions.as_ref().and_then(|it| it.pbr_specular_glossiness.as_ref()) {
        Some(glossy) => (glossy.diffuse_factor.0, glossy.diffuse_texture.as_ref()),
        None => (metallic.base_color_factor.0, metallic.base_color_texture.as_ref()),
    };
    let (color, glow) = (Vec3::from_slice(&factor), Vec3::from(material.emissive_factor.0));
    // Unlit models are often black, with all their colour in the emission.
    if color == Vec3::ZERO && glow != Vec3::ZERO {
        (glow, material.emissive_texture.as_ref())
    } else {
        (color, texture)
    }
}

fn wrap(mode: Checked<WrappingMode>) -> Wrap {
    match mode {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    }
}

fn load(root: &Root, index: usize, buffers: &mut Buffers, builder: &mut Builder) -> u8 {
    let Some(image) = root.images.get(index) else {
        builder.warnings.add("a texture has no PNG, JPEG or WebP image, and is left out; KTX2 is not supported");
        return 0;
    };
    let mut name = image.name.clone().unwrap_or_else(|| format!("image {index}"));
    let uri = image.uri.as_deref().unwrap_or_default();
    let bytes = if let Some(view) = image.buffer_view {
        let size = buffers.view(view).map(|bytes| bytes.len() as u64);
        size.and_then(|size| buffers.budget.spend(size)).and_then(|()| buffers.view(view).map(<[u8]>::to_vec))
    } else if let Some(bytes) = buffers::embedded(uri) {
        bytes
    } else if let Some(file) = buffers.find(uri) {
        return builder.textures.add_file(file, buffers.files, &mut builder.warnings);
    } else {
        name = uri.to_owned();
        Err("the file is missing".into())
    };
    builder.textures.add(&name, bytes, &mut builder.warnings)
}
