//! A list of faces' colour and texture.

use character::Vertex;
use glam::Vec3;
use percent_encoding::percent_decode_str;

use super::document::{Document, Element, inside, numbers};
use crate::{
    builder::{Builder, fixed_vertex},
    files::{FileId, Files},
    textures,
};

/// `instance` places the mesh in the scene, and says which material each of its lists has.
pub fn vertex<'a>(
    list: Element,
    instance: Element<'a>,
    document: &Document<'a>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
) -> Vertex {
    let mut vertex = fixed_vertex();
    let Some(effect) = list.attribute("material").and_then(|symbol| effect(symbol, instance, document)) else {
        return vertex;
    };
    let Some(paint) = inside(effect, "diffuse").or_else(|| inside(effect, "emission")) else { return vertex };
    if let Some(path) = inside(paint, "texture").and_then(|it| image_path(it.attribute("texture")?, effect, document)) {
        let path = percent_decode_str(path.trim().trim_start_matches("file://")).decode_utf8_lossy();
        vertex.texture = builder.textures.add_named(&path, file, files, &mut builder.warnings);
        vertex.alpha_cutoff = textures::cutoff(false);
    } else if let Some(&color) = numbers(inside(paint, "color")).first_chunk() {
        vertex.color = builder.color(Vec3::from(color));
    }
    vertex
}

fn effect<'a>(symbol: &str, instance: Element<'a>, document: &Document<'a>) -> Option<Element<'a>> {
    let bound = instance.descendants().find(|it| it.attribute("symbol") == Some(symbol));
    let material = bound.map_or_else(|| document.with_id(symbol), |it| document.target(it, "target"))?;
    document.target(inside(material, "instance_effect")?, "url")
}

/// A texture names a sampler, which names a surface, which names an image. Some programs leave the steps between out.
fn image_path<'a>(name: &'a str, effect: Element<'a>, document: &Document<'a>) -> Option<&'a str> {
    let next = |name: &&'a str| {
        let parameter = effect.descendants().find(|it| it.attribute("sid") == Some(name.trim()))?;
        let by_text = inside(parameter, "source").or_else(|| inside(parameter, "init_from")).and_then(|it| it.text());
        by_text.or_else(|| inside(parameter, "instance_image")?.attribute("url"))
    };
    let image = document.with_id(std::iter::successors(Some(name), next).take(3).last()?)?;
    inside(image, "ref").or_else(|| inside(image, "init_from"))?.text()
}
