//! MTL colours and textures, and the texture that no MTL names.

use std::collections::{HashMap, HashSet};

use glam::Vec3;

use super::text;
use crate::{
    builder::Builder,
    files::{FileId, Files},
    format,
    report::{Warnings, shown},
};

/// Words in the names of images that are not a model's colours.
const NOT_COLORS: [&str; 12] =
    ["normal", "nrm", "bump", "rough", "metal", "spec", "occlusion", "_ao", "height", "preview", "thumb", "screenshot"];
const COLORS: [&str; 4] = ["diffuse", "albedo", "color", "texture"];

#[derive(Clone, Copy)]
pub struct Material {
    pub color: Vec3,
    pub texture: u8,
}

pub struct Library {
    /// With the MTL that holds it.
    materials: HashMap<String, (FileId, tobj::Material)>,
    /// The texture of every surface, when no material has one that is there.
    unnamed_texture: Option<FileId>,
}

impl Library {
    pub fn load(references: &[String], model: FileId, files: &mut Files, warnings: &mut Warnings) -> Self {
        let mut found: Vec<_> = references.iter().flat_map(|it| find_libraries(it, model, files, warnings)).collect();
        if found.is_empty() {
            found.extend(files.find(model, &format!("{}.mtl", format::stem(files.path(model)))));
        }
        let (mut materials, mut seen, mut textured) = (HashMap::new(), HashSet::new(), false);
        for file in found.into_iter().filter(|&file| seen.insert(file)) {
            match files.read(file).and_then(|bytes| parse(bytes, warnings)) {
                Ok(parsed) => {
                    let mut names = parsed.iter().filter_map(|material| material.diffuse_texture.as_ref());
                    textured |= names.any(|name| find_texture(name, file, files).is_some());
                    materials.extend(parsed.into_iter().map(|material| (material.name.clone(), (file, material))));
                }
                Err(cause) => warnings.add(format!("{} is left out: {cause}", shown(files.path(file)))),
            }
        }
        Self { materials, unnamed_texture: if textured { None } else { likeliest_texture(model, files) } }
    }

    pub fn material(&self, name: &str, has_uvs: bool, files: &mut Files, builder: &mut Builder) -> Material {
        let mut image = self.unnamed_texture;
        let mut color = Vec3::ONE;
        if let Some((library, material)) = self.materials.get(name) {
            color = material.diffuse.map_or(Vec3::ONE, Vec3::from);
            if let Some(name) = &material.diffuse_texture {
                match find_texture(name, *library, files) {
                    Some(file) => image = Some(file),
                    None => builder.warnings.add(format!("the texture {} is missing", shown(name))),
                }
            }
        } else if !name.is_empty() && !self.materials.is_empty() {
            builder.warnings.add(format!("the material {name} is not in the MTL"));
        }
        let image = image.filter(|_| has_uvs);
        let texture = image.map_or(0, |file| builder.textures.add_file(file, files, &mut builder.warnings));
        // Some exporters write black to mean that the texture alone gives the colour.
        Material { color: if texture > 0 && color == Vec3::ZERO { Vec3::ONE } else { color }, texture }
    }
}

/// A space may separate names or be part of one, escaped or not.
fn find_libraries(reference: &str, model: FileId, files: &mut Files, warnings: &mut Warnings) -> Vec<FileId> {
    let unescaped = reference.replace("\\ ", " ");
    let (mut found, mut name) = (Vec::new(), String::new());
    let mut words = unescaped.split_inclusive([' ', '\t']).peekable();
    while let Some(word) = words.next() {
        name += word;
        if words.peek().is_none() || format::extension(word.trim().trim_matches('"')) == "mtl" {
            let path = name.trim().trim_matches('"');
            match files.find(model, path) {
                Some(file) => found.push(file),
                None => warnings.add(format!("the material file {} is missing", shown(path))),
            }
            name.clear();
        }
    }
    found
}

/// Hands `tobj` only the statements that are used, as it gives up on a whole file for any odd one.
fn parse(bytes: Vec<u8>, warnings: &mut Warnings) -> Result<Vec<tobj::Material>, String> {
    let mut tidy = String::new();
    text::statements(&text::decode(bytes), |_, keyword, arguments| {
        match keyword.to_ascii_lowercase().as_str() {
            _ if arguments.trim().is_empty() => {}
            "newmtl" if !shown(arguments).trim().is_empty() => tidy += &format!("newmtl {}\n", shown(arguments)),
            "map_kd" => tidy += &format!("map_Kd {}\n", without_options(arguments)),
            "kd" => match text::numbers::<3>(arguments) {
                ([grey, ..], 1) => tidy += &format!("Kd {grey} {grey} {grey}\n"),
                ([red, green, blue], 3) => tidy += &format!("Kd {red} {green} {blue}\n"),
                _ => warnings.add(format!("the colour \"{}\" cannot be read; white is used", shown(arguments))),
            },
            _ => {}
        }
        Ok(())
    })?;
    Ok(tobj::load_mtl_buf(&mut tidy.as_bytes()).map_err(|error| error.to_string())?.0)
}

/// Skips options such as `-s 1 1 1` and `-clamp on`.
fn without_options(mut arguments: &str) -> &str {
    let mut in_options = false;
    loop {
        let (word, rest) = text::first_word(arguments);
        let is_value = in_options && (word.parse::<f32>().is_ok() || matches!(word, "on" | "off"));
        if rest.is_empty() || !(word.starts_with('-') || is_value) {
            return arguments;
        }
        (arguments, in_options) = (rest, true);
    }
}

/// Asset sites convert textures without telling the MTL, so another extension will do.
fn find_texture(name: &str, library: FileId, files: &mut Files) -> Option<FileId> {
    let name = name.trim_matches('"');
    let converted =
        ["png", "jpg", "jpeg", "webp"].map(|it| format!("{}{}.{it}", format::folder(name), format::stem(name)));
    let (before, after) = if format::is_image(name) { (Some(name), None) } else { (None, Some(name)) };
    before.into_iter().chain(converted.iter().map(String::as_str)).chain(after).find_map(|it| files.find(library, it))
}

fn likeliest_texture(model: FileId, files: &mut Files) -> Option<FileId> {
    let stem = format::stem(files.path(model)).to_owned();
    let namesake = files.find(model, &format!("{stem}.png"));
    let name = |file| format::stem(files.path(file)).to_lowercase();
    let has = |file, words: &[&str]| {
        words.iter().any(|word| name(file).trim_start_matches(&stem.to_lowercase()).contains(word))
    };
    let images = files.all(format::is_image).into_iter().filter(|&(file, _)| !has(file, &NOT_COLORS));
    let likelihood = |&(file, size): &(FileId, u64)| {
        let beside = format::folder(files.path(file)) == format::folder(files.path(model));
        (name(file).starts_with(&stem.to_lowercase()), has(file, &COLORS), Some(file) == namesake, beside, size)
    };
    images.max_by_key(likelihood).map(|(file, _)| file)
}
