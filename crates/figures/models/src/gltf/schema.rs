//! The fields of a glTF's JSON that the importer uses. All others are skipped, so they cost no memory and cannot fail.
//!
//! The `gltf` crate's types do not fit: they refuse valid files, such as those with a scene that has no `nodes`,
//! a channel that has no `node`, `extras` that are not an object, or a whole number written as `3.0`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::index::Whole;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Root {
    pub asset: Option<Asset>,
    pub extensions_required: Vec<String>,
    /// Left as text, so that a fault in it cannot refuse the model.
    pub extensions: Option<Box<RawValue>>,
    pub scene: Option<Whole>,
    pub scenes: Vec<Scene>,
    pub nodes: Vec<Node>,
    pub meshes: Vec<Mesh>,
    pub skins: Vec<Skin>,
    pub animations: Vec<Animation>,
    pub materials: Vec<Material>,
    pub textures: Vec<Texture>,
    pub samplers: Vec<TextureSampler>,
    pub images: Vec<Image>,
    pub accessors: Vec<Accessor>,
    pub buffer_views: Vec<View>,
    pub buffers: Vec<Buffer>,
}

#[derive(Deserialize)]
pub struct Asset {}

#[derive(Deserialize)]
pub struct Scene {
    #[serde(default)]
    pub nodes: Vec<Whole>,
}

#[derive(Deserialize)]
pub struct Node {
    pub name: Option<String>,
    pub children: Option<Vec<Whole>>,
    pub mesh: Option<Whole>,
    pub skin: Option<Whole>,
    pub matrix: Option<Box<[f32; 16]>>,
    pub translation: Option<[f32; 3]>,
    pub rotation: Option<[f32; 4]>,
    pub scale: Option<[f32; 3]>,
}

#[derive(Deserialize)]
pub struct Mesh {
    pub name: Option<String>,
    #[serde(default)]
    pub primitives: Vec<Primitive>,
}

#[derive(Deserialize)]
pub struct Primitive {
    pub attributes: Attributes,
    pub indices: Option<Whole>,
    pub material: Option<Whole>,
    pub mode: Option<Whole>,
    pub extensions: Option<PrimitiveExtensions>,
}

#[derive(Deserialize)]
pub struct PrimitiveExtensions {
    #[serde(rename = "KHR_draco_mesh_compression")]
    pub draco: Option<Box<DracoPrimitive>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DracoPrimitive {
    pub buffer_view: Whole,
    /// The id of each within the compressed data.
    pub attributes: Attributes,
}

#[derive(Deserialize)]
#[serde(from = "BTreeMap<String, Whole>")]
pub struct Attributes {
    pub positions: Option<Whole>,
    pub normals: Option<Whole>,
    pub colors: Option<Whole>,
    pub joints: Option<Whole>,
    pub weights: Option<Whole>,
    /// Each with its number.
    pub uv_sets: Vec<(u64, Whole)>,
}

impl From<BTreeMap<String, Whole>> for Attributes {
    fn from(all: BTreeMap<String, Whole>) -> Self {
        let named = |name: &str| all.get(name).copied();
        Self {
            positions: named("POSITION"),
            normals: named("NORMAL"),
            colors: named("COLOR_0"),
            joints: named("JOINTS_0"),
            weights: named("WEIGHTS_0"),
            uv_sets: all
                .iter()
                .filter_map(|(name, &it)| Some((name.strip_prefix("TEXCOORD_")?.parse().ok()?, it)))
                .collect(),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Skin {
    pub joints: Vec<Whole>,
    pub inverse_bind_matrices: Option<Whole>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Animation {
    pub name: Option<String>,
    pub channels: Vec<Channel>,
    pub samplers: Vec<KeySampler>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub sampler: Whole,
    pub target: Target,
}

#[derive(Deserialize)]
pub struct Target {
    /// Absent where an extension animates something other than a node.
    pub node: Option<Whole>,
    pub path: String,
}

#[derive(Deserialize)]
pub struct KeySampler {
    pub input: Whole,
    pub output: Whole,
    pub interpolation: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Material {
    pub pbr_metallic_roughness: Option<Box<BaseColor>>,
    pub emissive_factor: Option<[f32; 3]>,
    pub emissive_texture: Option<Box<TextureUse>>,
    pub alpha_mode: Option<String>,
    pub alpha_cutoff: Option<f32>,
    pub extensions: Option<MaterialExtensions>,
}

#[derive(Deserialize)]
pub struct MaterialExtensions {
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    pub specular_glossiness: Option<Box<BaseColor>>,
    #[serde(rename = "VRMC_materials_mtoon")]
    pub toon: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
pub struct BaseColor {
    #[serde(rename = "baseColorFactor", alias = "diffuseFactor")]
    pub factor: Option<[f32; 4]>,
    #[serde(rename = "baseColorTexture", alias = "diffuseTexture")]
    pub texture: Option<TextureUse>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextureUse {
    pub index: Whole,
    pub tex_coord: Option<Whole>,
    pub extensions: Option<TextureUseExtensions>,
}

#[derive(Deserialize)]
pub struct TextureUseExtensions {
    #[serde(rename = "KHR_texture_transform")]
    pub transform: Option<TextureTransform>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextureTransform {
    pub offset: Option<[f32; 2]>,
    pub rotation: Option<f32>,
    pub scale: Option<[f32; 2]>,
    pub tex_coord: Option<Whole>,
}

#[derive(Deserialize)]
pub struct Texture {
    pub source: Option<Whole>,
    pub sampler: Option<Whole>,
    pub extensions: Option<TextureExtensions>,
}

#[derive(Deserialize)]
pub struct TextureExtensions {
    #[serde(rename = "EXT_texture_webp")]
    pub webp: Option<OtherImage>,
    #[serde(rename = "KHR_texture_basisu")]
    pub ktx2: Option<OtherImage>,
}

#[derive(Deserialize)]
pub struct OtherImage {
    pub source: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextureSampler {
    pub wrap_s: Option<Whole>,
    pub wrap_t: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Image {
    pub name: Option<String>,
    pub uri: Option<String>,
    pub buffer_view: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Accessor {
    pub buffer_view: Option<Whole>,
    pub byte_offset: Option<Whole>,
    pub count: Whole,
    pub component_type: Whole,
    #[serde(rename = "type")]
    pub kind: String,
    pub normalized: Option<bool>,
    pub sparse: Option<Box<Sparse>>,
}

#[derive(Deserialize)]
pub struct Sparse {
    pub count: Whole,
    pub indices: SparseData,
    pub values: SparseData,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SparseData {
    pub buffer_view: Whole,
    #[serde(default)]
    pub byte_offset: Whole,
    /// Only the indices have one.
    pub component_type: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub buffer: Whole,
    pub byte_offset: Option<Whole>,
    pub byte_length: Whole,
    pub byte_stride: Option<Whole>,
    pub extensions: Option<ViewExtensions>,
}

#[derive(Deserialize)]
pub struct ViewExtensions {
    #[serde(rename = "EXT_meshopt_compression")]
    pub meshopt_ext: Option<Box<Compressed>>,
    #[serde(rename = "KHR_meshopt_compression")]
    pub meshopt_khr: Option<Box<Compressed>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Compressed {
    pub buffer: Whole,
    pub byte_offset: Option<Whole>,
    pub byte_length: Whole,
    pub byte_stride: Whole,
    pub count: Whole,
    pub mode: String,
    pub filter: Option<String>,
}

#[derive(Deserialize)]
pub struct Buffer {
    pub uri: Option<String>,
}
