//! Reads OBJ and glTF models, loose or zipped, into the buffers that the `character` crate describes.
//!
//! [`import`] sees only the bytes that it is given: it opens no file and fetches no address.
#![forbid(unsafe_code)]

pub mod limits;

mod archive;
mod builder;
mod files;
mod format;
mod gltf;
mod guess;
mod normals;
mod obj;
mod report;
mod textures;

use character::{Model, Vertex};

use crate::{builder::Builder, files::Files, format::Format};
pub use crate::{files::File, report::Error, textures::Image};

pub struct Import {
    pub model: Model,
    pub vertices: Vec<Vertex>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
    /// The layers of the texture array, still encoded.
    pub images: Vec<Image>,
    /// Sentences for the player, each naming its file.
    pub warnings: Vec<String>,
    /// The path of every model among the files, largest first.
    pub candidates: Vec<String>,
    /// The one of them that this is.
    pub picked: String,
}

impl Import {
    /// Hidden parts count too.
    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }

    /// Stops an image's alpha from cutting holes, for when the holes would leave nothing.
    pub fn make_opaque(&mut self, layer: usize) {
        for vertex in self.vertices.iter_mut().filter(|vertex| usize::from(vertex.texture) == layer + 1) {
            vertex.alpha_cutoff = 0;
        }
    }
}

/// Imports the model whose path is `pick`, or else the largest. `progress` hears shares that rise to 1.
pub fn import(files: Vec<File>, pick: Option<&str>, progress: &mut dyn FnMut(f32)) -> Result<Import, Error> {
    import_from(Files::open(files, None)?, pick, progress)
}

/// Imports one file. `beside` is asked for each relative path that it names, such as an MTL or a texture.
pub fn import_with(file: File, beside: &dyn Fn(&str) -> Option<Vec<u8>>, pick: Option<&str>) -> Result<Import, Error> {
    import_from(Files::open(vec![file], Some(beside))?, pick, &mut |_| ())
}

fn import_from(mut files: Files, pick: Option<&str>, progress: &mut dyn FnMut(f32)) -> Result<Import, Error> {
    let candidates = files.models()?;
    let picked = match pick {
        None => candidates[0],
        Some(path) => *candidates
            .iter()
            .find(|&&file| files.path(file) == path)
            .ok_or_else(|| Error::new(path, "there is no model of that name among the files"))?,
    };
    let bytes = files.read(picked).map_err(|cause| Error::new(&files.label(picked), cause))?;
    progress(0.15);

    let label = files.label(picked);
    let mut builder = Builder::new(&label);
    let mut reading = |share: f32| progress(0.15 + 0.75 * share);
    let format = Format::of(files.path(picked), &bytes);
    match &format {
        Format::Obj => obj::read(bytes, picked, &mut files, &mut builder, &mut reading),
        Format::Gltf => gltf::read(&bytes, picked, &mut files, &mut builder, &mut reading),
        other => Err(other.refusal()),
    }
    .and_then(|()| guess::choices(&mut builder, &format, files.path(picked)))
    .map_err(|cause| Error::new(&label, cause))?;
    progress(1.0);

    Ok(Import {
        model: builder.model,
        vertices: builder.vertices,
        indices: builder.indices,
        images: builder.textures.images,
        warnings: builder.warnings.into_sentences(),
        candidates: candidates.iter().map(|&file| files.path(file).to_owned()).collect(),
        picked: files.path(picked).to_owned(),
    })
}
