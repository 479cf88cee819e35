//! The result of an import.

use character::{Model, Vertex};

use crate::{picture::Original, textures::Image};

pub struct Import {
    pub model: Model,
    pub vertices: Vec<Vertex>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
    pub(crate) triangles: usize,
    /// The layers of the texture array, still encoded.
    pub images: Vec<Image>,
    /// Sentences for the player, each naming its file.
    pub warnings: Vec<String>,
    /// The path of every model among the files, likeliest first.
    pub candidates: Vec<String>,
    /// The candidate that was imported.
    pub picked: String,
    /// A name to offer for the character. It comes from file names: show it as text, never as markup.
    pub name: String,
    /// It is a VRM whose licence does not let it be passed on.
    pub forbids_redistribution: bool,
    /// For a puppet that was cut from a picture.
    pub original: Option<Original>,
}

impl Import {
    /// As the file has them, before any are cut up to bend. Hidden parts count too.
    pub fn triangles(&self) -> usize {
        self.triangles
    }

    /// Stops an image's alpha from cutting holes, for when the holes would leave nothing.
    pub fn make_opaque(&mut self, layer: usize) {
        for vertex in self.vertices.iter_mut().filter(|vertex| usize::from(vertex.texture) == layer + 1) {
            vertex.alpha_cutoff = 0;
        }
    }
}
