//! VRM 0.x gives its materials as the settings of Unity shaders. The glTF materials beside them are only a fallback,
//! and older exporters left out their transparency and wrote their colours in sRGB.

use glam::Vec4;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    index::Whole,
    list_sizes,
    schema::{BaseColor, Material, MaterialExtensions, Root, TextureTransform, TextureUse, TextureUseExtensions},
};
use crate::surface::to_linear;

#[derive(Deserialize)]
struct Extensions {
    #[serde(rename = "VRM")]
    vrm: Vrm,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Vrm {
    /// In the order of the glTF's materials.
    material_properties: Vec<Settings>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    shader: String,
    float_properties: Floats,
    vector_properties: Vectors,
    texture_properties: Textures,
}

#[derive(Default, Deserialize)]
struct Floats {
    #[serde(rename = "_BlendMode")]
    blend_mode: Option<Whole>,
    #[serde(rename = "_Cutoff")]
    cutoff: Option<f32>,
}

#[derive(Default, Deserialize)]
struct Vectors {
    /// sRGB.
    #[serde(rename = "_Color")]
    color: Option<[f32; 4]>,
    /// The texture's offset, then its scale.
    #[serde(rename = "_MainTex")]
    placing: Option<[f32; 4]>,
}

#[derive(Default, Deserialize)]
struct Textures {
    #[serde(rename = "_MainTex")]
    main: Option<Whole>,
}

/// Writes the settings over the glTF's materials. Where they cannot be read, the fallback stands.
pub fn apply(root: &mut Root) {
    let text = root.extensions.as_ref().map(|it| it.get()).filter(|text| list_sizes::check(text).is_ok());
    let Some(Extensions { vrm }) = text.and_then(|text| serde_json::from_str(text).ok()) else { return };
    for (material, settings) in root.materials.iter_mut().zip(vrm.material_properties) {
        settings.write_over(material, root.textures.len());
    }
}

impl Settings {
    fn write_over(self, material: &mut Material, textures: usize) {
        let alpha_mode = match (self.shader.as_str(), self.float_properties.blend_mode) {
            ("VRM/UnlitTexture", _) | ("VRM/MToon", Some(Whole(0))) => Some("OPAQUE"),
            ("VRM/UnlitCutout", _) | ("VRM/MToon", Some(Whole(1))) => Some("MASK"),
            ("VRM/UnlitTransparent" | "VRM/UnlitTransparentZWrite", _) | ("VRM/MToon", Some(_)) => Some("BLEND"),
            ("VRM/MToon", None) => None,
            _ => return,
        };
        material.alpha_mode = alpha_mode.map(String::from).or(material.alpha_mode.take());
        material.alpha_cutoff = self.float_properties.cutoff.or(material.alpha_cutoff);
        material.extensions = Some(MaterialExtensions { specular_glossiness: None, toon: Some(IgnoredAny) });

        let base = material.pbr_metallic_roughness.get_or_insert(Box::new(BaseColor { factor: None, texture: None }));
        if let Some(color) = self.vector_properties.color.map(Vec4::from) {
            base.factor = Some(to_linear(color.truncate()).extend(color.w).into());
        }
        if let Some(index) = self.texture_properties.main.filter(|it| it.usize() < textures) {
            // Unity's v runs upward.
            let transform = self.vector_properties.placing.map(|[u, v, width, height]| TextureTransform {
                offset: Some([u, 1.0 - v - height]),
                scale: Some([width, height]),
                rotation: None,
                tex_coord: None,
            });
            base.texture =
                Some(TextureUse { index, tex_coord: None, extensions: Some(TextureUseExtensions { transform }) });
        }
    }
}
