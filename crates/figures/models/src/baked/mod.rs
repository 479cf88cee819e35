//! A character as it travels to the others in a room: reduced, and ready to draw.
//!
//! The bytes carry no version, so they must not be stored. Pages in one room are of one release.

mod check;
mod reduce;

use character::{Choices, Model, Vertex};
use serde::{Deserialize, Serialize};

use crate::imported::Import;
use crate::{limits, textures};

pub const MAX_UNPACKED_BYTES: usize = 12_000_000;
pub const MAX_TRIANGLES: usize = 60_000;
pub const MAX_IMAGE_SIDE: usize = 512;

/// How its owner has set a character up.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Look {
    pub choices: Choices,
    pub is_tinted: bool,
}

#[derive(Serialize, Deserialize)]
struct Baked {
    model: Model,
    look: Look,
    vertices: Vec<u8>,
    indices: Vec<u32>,
    images: Vec<Vec<u8>>,
}

/// Brings the visible parts down to about `triangles`. `images` take the place of the textures, one for each.
/// Hidden parts, unused clips and every name stay behind.
pub fn bake(import: &Import, look: &Look, images: Vec<Vec<u8>>, triangles: usize) -> Result<Vec<u8>, String> {
    if import.forbids_redistribution {
        return Err(text::model_vrm_licence_does().into());
    }
    let mut model = import.model.clone();
    let (vertices, indices) = reduce::visible_parts(&mut model, &import.vertices, &import.indices, look, triangles);
    limits::check_count(indices.len() / 3, MAX_TRIANGLES, text::things_triangles())?;
    let plays_clips = !(look.choices.ignores_clips && model.humanoid.is_some());
    for (index, clip) in (0..).zip(&mut model.clips) {
        clip.name.clear();
        clip.tracks.retain(|_| plays_clips && look.choices.clips.contains(&Some(index)));
    }
    model.parts.iter_mut().for_each(|part| part.name.clear());
    model.bones.iter_mut().for_each(|bone| bone.name.clear());
    let baked = Baked { model, look: look.clone(), vertices: bytemuck::cast_slice(&vertices).into(), indices, images };
    postcard::to_allocvec(&baked).map_err(|error| error.to_string())
}

/// Takes bytes from anyone. What it gives back can be posed and drawn.
pub fn read(bytes: &[u8]) -> Result<(Import, Look), String> {
    limits::check_count(bytes.len(), MAX_UNPACKED_BYTES, text::things_bytes())?;
    let Baked { model, look, vertices, indices, images } =
        postcard::from_bytes(bytes).map_err(|_| text::model_it_is_damaged())?;
    let vertices: Vec<_> = vertices.chunks_exact(size_of::<Vertex>()).map(bytemuck::pod_read_unaligned).collect();
    limits::check_count(indices.len() / 3, MAX_TRIANGLES, text::things_triangles())?;
    limits::check_count(images.len(), limits::TEXTURES, text::things_textures())?;
    let images = images.into_iter().map(|bytes| textures::describe("", bytes)).collect::<Result<Vec<_>, _>>()?;
    let longest_side = images.iter().map(|image| image.width.max(image.height)).max().unwrap_or(0);
    limits::check_count(longest_side as usize, MAX_IMAGE_SIDE, text::things_pixels_a_side())?;
    if !check::is_whole(&model, &vertices, &indices, images.len()) {
        return Err(text::model_it_is_damaged().into());
    }
    if !check::fits_its_bounds(&model, &look.choices, &vertices, &indices) {
        return Err(text::model_would_cover_screen().into());
    }
    let (triangles, (warnings, candidates, picked, name, forbids_redistribution)) =
        (indices.len() / 3, Default::default());
    let import = Import {
        model,
        vertices,
        indices,
        triangles,
        images,
        warnings,
        candidates,
        picked,
        name,
        forbids_redistribution,
        original: None,
    };
    Ok((import, look))
}
