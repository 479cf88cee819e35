//! A material's base colour and its texture. Lighting is the game's own.

use std::collections::HashMap;

use character::{Vertex, Wrap};
use glam::{Affine2, Vec2, Vec3, Vec4};

use super::{
    buffers::{self, Buffers},
    index::{Whole, get},
    schema::{self, Root, TextureUse},
};
use crate::builder::{Builder, fixed_vertex};

pub struct Material {
    /// Linear.
    pub color: Vec3,
    /// With the texture, opacity, cutoff and wrapping set.
    pub vertex: Vertex,
    /// VRM's toon shading ignores them, so avatars keep other data there.
    pub uses_vertex_colors: bool,
    pub uv_set: u64,
    pub uv_transform: Affine2,
}

/// Remembers the texture that each image became.
#[derive(Default)]
pub struct Materials(HashMap<Option<usize>, u8>);

impl Materials {
    pub fn get(
        &mut self,
        root: &Root,
        index: Option<Whole>,
        buffers: &mut Buffers,
        builder: &mut Builder,
    ) -> Result<Material, String> {
        let mut material = Material {
            color: Vec3::ONE,
            vertex: fixed_vertex(),
            uses_vertex_colors: true,
            uv_set: 0,
            uv_transform: Affine2::IDENTITY,
        };
        let Some(index) = index else { return Ok(material) };
        let source = get(&root.materials, index, text::item_material())?;
        let (color, info) = base_color(source);
        material.color = color.truncate();
        material.uses_vertex_colors = source.extensions.as_ref().is_none_or(|it| it.toon.is_none());
        match source.alpha_mode.as_deref() {
            Some("MASK") => material.vertex.alpha_cutoff = mask_cutoff(source.alpha_cutoff.unwrap_or(0.5)),
            Some("BLEND") => {
                material.vertex.alpha_cutoff = Vertex::BLENDED;
                material.vertex.color[3] = (color.w * 255.0).round() as u8;
            }
            _ => {}
        }
        let Some(info) = info else { return Ok(material) };

        let transform = info.extensions.as_ref().and_then(|it| it.transform.as_ref());
        material.uv_set = transform.and_then(|it| it.tex_coord).or(info.tex_coord).unwrap_or_default().0;
        if let Some(it) = transform {
            let (scale, offset) = (it.scale.map_or(Vec2::ONE, Vec2::from), it.offset.map_or(Vec2::ZERO, Vec2::from));
            material.uv_transform = Affine2::from_scale_angle_translation(scale, -it.rotation.unwrap_or(0.0), offset);
        }
        let texture = get(&root.textures, info.index, text::item_texture())?;
        if let Some(sampler) = texture.sampler {
            let sampler = get(&root.samplers, sampler, text::item_texture_setting())?;
            material.vertex.wrap = [wrap(sampler.wrap_s) as u8, wrap(sampler.wrap_t) as u8];
        }
        let webp = texture.extensions.as_ref().and_then(|it| it.webp.as_ref()?.source);
        let ktx2 = texture.extensions.as_ref().and_then(|it| it.ktx2.as_ref()?.source);
        let image = webp.or(texture.source).or(ktx2).map(Whole::usize);
        material.vertex.texture = *self.0.entry(image).or_insert_with(|| load(root, image, buffers, builder));
        Ok(material)
    }
}

fn mask_cutoff(share: f32) -> u8 {
    match (share.min(0.9) * 255.0).round() as u8 {
        Vertex::BLENDED => Vertex::BLENDED + 1,
        cutoff => cutoff,
    }
}

fn base_color(material: &schema::Material) -> (Vec4, Option<&TextureUse>) {
    let glossy = material.extensions.as_ref().and_then(|it| it.specular_glossiness.as_deref());
    let base = glossy.or(material.pbr_metallic_roughness.as_deref());
    let color = base.and_then(|it| it.factor).map_or(Vec4::ONE, Vec4::from);
    let glow = material.emissive_factor.map_or(Vec3::ZERO, Vec3::from);
    // Unlit models are often black, with all their colour in the emission.
    if color.truncate() == Vec3::ZERO && glow != Vec3::ZERO {
        (glow.extend(color.w), material.emissive_texture.as_deref())
    } else {
        (color, base.and_then(|it| it.texture.as_ref()))
    }
}

fn wrap(mode: Option<Whole>) -> Wrap {
    const CLAMP_TO_EDGE: u64 = 33071;
    const MIRRORED_REPEAT: u64 = 33648;
    match mode {
        Some(Whole(CLAMP_TO_EDGE)) => Wrap::Clamp,
        Some(Whole(MIRRORED_REPEAT)) => Wrap::Mirror,
        _ => Wrap::Repeat,
    }
}

fn load(root: &Root, index: Option<usize>, buffers: &mut Buffers, builder: &mut Builder) -> u8 {
    let Some((index, image)) = index.and_then(|index| Some((index, root.images.get(index)?))) else {
        builder.warnings.add(text::model_texture_no_png());
        return 0;
    };
    let mut name = image.name.clone().unwrap_or_else(|| text::model_image(index).to_string());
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
        Err(text::model_file_missing().into())
    };
    builder.textures.add(&name, bytes, &mut builder.warnings)
}
