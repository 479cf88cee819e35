//! Finds an OBJ's MTL files and their textures, or else an image that no MTL names.

use std::collections::{HashMap, HashSet};

use glam::Vec3;

use super::{
    lines,
    mtl::{self, Definition, Mapping},
};
use crate::{
    files::{FileId, Files},
    format, limits,
    report::{Warnings, shown},
    textures::find_texture,
};

/// Words in the names of images that are not a model's colours.
const NOT_COLORS: [&str; 12] =
    ["normal", "nrm", "bump", "rough", "metal", "spec", "occlusion", "_ao", "height", "preview", "thumb", "screenshot"];
const COLORS: [&str; 4] = ["diffuse", "albedo", "color", "texture"];

pub struct Material {
    pub color: Vec3,
    pub image: Option<FileId>,
    pub mapping: Mapping,
    pub is_transparent: bool,
}

pub struct Library {
    /// By name, each with the MTL that defines it.
    materials: HashMap<Vec<u8>, (FileId, Definition)>,
    /// The texture of every surface, when no material names an image that is among the files.
    unnamed_texture: Option<FileId>,
}

impl Library {
    pub fn load(references: &[Vec<u8>], model: FileId, files: &mut Files, warnings: &mut Warnings) -> Self {
        let mut found: Vec<_> = references.iter().flat_map(|it| find_libraries(it, model, files, warnings)).collect();
        if found.is_empty() {
            found.extend(files.find(model, &files.name_with_extension(model, "mtl")));
        }
        let (mut materials, mut seen, mut textured) = (HashMap::new(), HashSet::new(), false);
        for file in found.into_iter().filter(|&file| seen.insert(file)) {
            let room = limits::check_count(materials.len() + 1, mtl::MAX_MATERIALS, text::things_materials());
            match room.and_then(|()| files.read(file)).and_then(|bytes| mtl::read(&bytes, warnings)) {
                Ok(defined) => {
                    let mut paths = defined.iter().filter_map(|material| material.texture.as_ref());
                    textured |= paths.any(|path| find_texture(path, file, files).is_some());
                    materials.extend(defined.into_iter().map(|material| (material.name.clone(), (file, material))));
                }
                Err(cause) => warnings.add(text::model_is_left_out(shown(files.path(file)), cause).to_string()),
            }
        }
        Self { materials, unnamed_texture: if textured { None } else { likeliest_texture(model, files) } }
    }

    pub fn material(&self, name: &[u8], files: &mut Files, warnings: &mut Warnings) -> Material {
        let Some((library, definition)) = self.materials.get(name) else {
            if !name.is_empty() && !self.materials.is_empty() {
                warnings.add(text::model_material_not_mtl(shown(name)).to_string());
            }
            return Material {
                color: Vec3::ONE,
                image: self.unnamed_texture,
                mapping: Mapping::PLAIN,
                is_transparent: false,
            };
        };
        let mut image = self.unnamed_texture;
        if let Some(path) = &definition.texture {
            match find_texture(path, *library, files) {
                Some(file) => image = Some(file),
                None => warnings.add(text::model_texture_missing(shown(path)).to_string()),
            }
        }
        Material {
            color: definition.color,
            image,
            mapping: definition.mapping,
            is_transparent: definition.is_transparent,
        }
    }
}

/// In the arguments of `mtllib`, a space may separate names or be part of one, with or without a backslash before it.
fn find_libraries(reference: &[u8], model: FileId, files: &mut Files, warnings: &mut Warnings) -> Vec<FileId> {
    let (mut found, mut name) = (Vec::new(), Vec::new());
    let mut words = reference.split_inclusive(|byte| b" \t".contains(byte)).peekable();
    while let Some(word) = words.next() {
        match word.strip_suffix(b"\\ ") {
            Some(before) => name.extend([before, b" "].concat()),
            None => name.extend(word),
        }
        if words.peek().is_none() || lines::unquoted(word).to_ascii_lowercase().ends_with(b".mtl") {
            let path = lines::unquoted(&name);
            match files.find(model, path) {
                Some(file) => found.push(file),
                None => warnings.add(text::model_material_file_missing(shown(path)).to_string()),
            }
            name.clear();
        }
    }
    found
}

fn likeliest_texture(model: FileId, files: &mut Files) -> Option<FileId> {
    let same_name = files.find(model, &files.name_with_extension(model, "png"));
    let name = |file| format::stem(files.path(file)).to_lowercase();
    let model_name = name(model);
    let has = |file, words: &[&str]| words.iter().any(|word| name(file).trim_start_matches(&model_name).contains(word));
    let images = files.all(format::is_image).into_iter().filter(|&(file, _)| !has(file, &NOT_COLORS));
    let likelihood = |&(file, size): &(FileId, u64)| {
        let same_folder = format::folder(files.path(file)) == format::folder(files.path(model));
        (name(file).starts_with(&model_name), has(file, &COLORS), Some(file) == same_name, same_folder, size)
    };
    images.max_by_key(likelihood).map(|(file, _)| file)
}
