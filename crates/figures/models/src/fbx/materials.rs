//! A material's colour, and its texture from inside the file or beside it.

use std::collections::HashMap;

use character::{Vertex, Wrap};
use glam::{Affine2, DVec3, Vec3};

use super::{
    document::{Document, Object, Properties},
    records::{Fields, Record, Value},
};
use crate::{
    builder::{Builder, fixed_vertex},
    files::{FileId, Files},
    format,
    report::shown,
    surface::to_srgb,
    textures::{self, find_texture},
};

/// How the properties that a colour texture drives end, in lower case: FBX's own, then Maya's and 3ds Max's.
const COLOR_PROPERTIES: [&str; 5] =
    ["diffusecolor", "|basecolor", "|tex_color_map", "|base_color_map", "emissivecolor"];

pub struct Material<'a> {
    /// sRGB.
    pub color: Vec3,
    /// With the colour, texture, cutoff and wrapping set.
    pub vertex: Vertex,
    pub uv_set: &'a str,
    pub uv_transform: Affine2,
}

pub struct Materials<'a, 'f> {
    document: &'a Document<'a>,
    model: FileId,
    files: &'a mut Files<'f>,
    /// An image that several textures use is embedded with only one of them, so they are found by path.
    embedded: HashMap<&'a str, &'a Record>,
    /// The value for `Vertex::texture` of each path.
    loaded: HashMap<&'a str, u8>,
}

impl<'a, 'f> Materials<'a, 'f> {
    pub fn new(document: &'a Document<'a>, model: FileId, files: &'a mut Files<'f>) -> Self {
        let content = |video: &Object<'a>| {
            let content = video.record.child("Content").filter(|it| pieces(it).any(|piece| !piece.is_empty()))?;
            Some((path(video.record), content))
        };
        let embedded = document.all("Video").filter_map(content).collect();
        Self { document, model, files, embedded, loaded: HashMap::new() }
    }

    pub fn get(&mut self, source: Option<&Object<'a>>, builder: &mut Builder) -> Result<Material<'a>, String> {
        let mut material =
            Material { color: Vec3::ONE, vertex: fixed_vertex(), uv_set: "", uv_transform: Affine2::IDENTITY };
        let Some(source) = source else { return Ok(material) };
        let properties = self.document.properties(source.record);
        if let Some(texture) = self.color_texture(source, &properties)? {
            material.vertex.texture = self.load(texture, builder)?;
            place(&self.document.properties(texture.record), &mut material);
        }
        // A texture takes the place of the colour, which exporters leave at any grey.
        if material.vertex.texture > 0 {
            let driven = self.document.sources(source, "Texture")?;
            material.vertex.alpha_cutoff = textures::cutoff(driven.iter().any(|it| it.1.starts_with("Transparen")));
        } else {
            material.color = to_srgb(color(&properties).as_vec3());
            material.vertex.color = builder.color(material.color);
        }
        // Exporters disagree on what the transparency properties mean, but those that write this one agree.
        if let Some(opacity) = properties.number("Opacity").filter(|&it| 0.0 < it && it < 1.0) {
            material.vertex.alpha_cutoff = Vertex::BLENDED;
            material.vertex.color[3] = (opacity * 255.0).round() as u8;
        }
        Ok(material)
    }

    fn color_texture(&self, material: &Object<'a>, properties: &Properties) -> Result<Option<&'a Object<'a>>, String> {
        let mut textures = self.document.sources(material, "Texture")?;
        for (layered, property) in self.document.sources(material, "LayeredTexture")? {
            textures.extend(self.document.sources(layered, "Texture")?.first().map(|it| (it.0, property)));
        }
        // The emission's texture gives the colour only of a material that is otherwise black.
        let is_black = properties.vector("DiffuseColor") == Some(DVec3::ZERO);
        let endings = &COLOR_PROPERTIES[..COLOR_PROPERTIES.len() - usize::from(!is_black)];
        let driving = |ending| textures.iter().find(|it| it.1.to_ascii_lowercase().ends_with(ending));
        Ok(endings.iter().find_map(driving).map(|it| it.0))
    }

    fn load(&mut self, texture: &Object<'a>, builder: &mut Builder) -> Result<u8, String> {
        let videos = self.document.sources(texture, "Video")?;
        let of_video = videos.first().map(|it| path(it.0.record)).filter(|it| self.embedded.contains_key(it));
        let path = of_video.unwrap_or_else(|| path(texture.record));
        if let Some(&loaded) = self.loaded.get(path) {
            return Ok(loaded);
        }
        let name = format::file_name(path);
        let Builder { textures, warnings, .. } = builder;
        let mut loaded = self
            .embedded
            .get(path)
            .map_or(0, |content| textures.add(name, Ok(pieces(content).collect::<Vec<_>>().concat()), warnings));
        if loaded == 0 {
            // The path is often one on the author's machine, while the image has come along beside the model.
            match [path, name].iter().find_map(|it| find_texture(it.as_bytes(), self.model, self.files)) {
                Some(file) => loaded = textures.add_file(file, self.files, warnings),
                None if name.is_empty() || self.embedded.contains_key(path) => {}
                None => warnings.add(text::model_texture_missing(shown(name)).to_string()),
            }
        }
        self.loaded.insert(path, loaded);
        Ok(loaded)
    }
}

fn path(record: &Record) -> &str {
    ["RelativeFilename", "FileName", "Filename"]
        .map(|it| record.text(it))
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or("")
}

/// A text file splits an embedded image into many.
fn pieces(content: &Record) -> impl Iterator<Item = &[u8]> {
    content.properties.iter().filter_map(|value| if let Value::Raw(bytes) = value { Some(&bytes[..]) } else { None })
}

/// Linear.
fn color(properties: &Properties) -> DVec3 {
    let scaled = |color, factor| Some(properties.vector(color)? * properties.number(factor).unwrap_or(1.0));
    let diffuse =
        scaled("DiffuseColor", "DiffuseFactor").or_else(|| properties.vector("Diffuse")).unwrap_or(DVec3::ONE);
    // Unlit models are often black, with all their colour in the emission.
    scaled("EmissiveColor", "EmissiveFactor").filter(|_| diffuse == DVec3::ZERO).unwrap_or(diffuse)
}

fn place<'a>(texture: &Properties<'a>, material: &mut Material<'a>) {
    let plane = |name, usual| texture.vector(name).unwrap_or(usual).truncate().as_vec2();
    let angle = texture.vector("Rotation").unwrap_or_default().z.to_radians() as f32;
    material.uv_transform =
        Affine2::from_scale_angle_translation(plane("Scaling", DVec3::ONE), angle, plane("Translation", DVec3::ZERO));
    material.uv_set = texture.text("UVSet");
    let wrap = |name| if texture.number(name) == Some(1.0) { Wrap::Clamp } else { Wrap::Repeat } as u8;
    material.vertex.wrap = [wrap("WrapModeU"), wrap("WrapModeV")];
}
