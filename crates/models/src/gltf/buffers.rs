//! The bytes behind buffers and their views. A URI is looked up among the player's files, never fetched.

use std::{borrow::Cow, collections::HashMap};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use gltf::json::{Index, Root, buffer::View};
use percent_encoding::percent_decode_str;

use super::{get, meshopt::Compressed};
use crate::{
    files::{FileId, Files},
    limits::Budget,
    report::shown,
};

pub struct Buffers<'a, 'f> {
    root: &'a Root,
    binary: Option<&'a [u8]>,
    model: FileId,
    pub files: &'a mut Files<'f>,
    pub budget: Budget,
    loaded: HashMap<usize, Cow<'a, [u8]>>,
    decompressed: HashMap<usize, Vec<u8>>,
}

impl<'a, 'f> Buffers<'a, 'f> {
    pub fn new(root: &'a Root, binary: Option<&'a [u8]>, model: FileId, files: &'a mut Files<'f>) -> Self {
        let (loaded, decompressed) = Default::default();
        Self { root, binary, model, files, budget: Budget::default(), loaded, decompressed }
    }

    pub fn view(&mut self, index: Index<View>) -> Result<&[u8], String> {
        let view = get(&self.root.buffer_views, index, "buffer view")?;
        let Some(compressed) = Compressed::of(view)? else {
            return self.slice(view.buffer.value(), view.byte_offset.map_or(0, |it| it.0), view.byte_length.0);
        };
        if !self.decompressed.contains_key(&index.value()) {
            self.budget.spend(compressed.unpacked_size())?;
            let bytes = compressed.decode(self.slice(compressed.buffer, compressed.offset, compressed.length)?)?;
            self.decompressed.insert(index.value(), bytes);
        }
        Ok(&self.decompressed[&index.value()])
    }

    /// The file that a URI names.
    pub fn find(&mut self, uri: &str) -> Option<FileId> {
        let decoded = percent_decode_str(uri).decode_utf8_lossy();
        self.files.find(self.model, &decoded).or_else(|| self.files.find(self.model, uri))
    }

    fn slice(&mut self, buffer: usize, offset: u64, length: u64) -> Result<&[u8], String> {
        if !self.loaded.contains_key(&buffer) {
            let bytes = self.load(buffer)?;
            self.loaded.insert(buffer, bytes);
        }
        let bytes = &self.loaded[&buffer];
        match offset.checked_add(length).filter(|&end| end <= bytes.len() as u64) {
            Some(end) => Ok(&bytes[offset as usize..end as usize]),
            None => Err(format!("buffer {buffer} is truncated: a view reaches past its end")),
        }
    }

    fn load(&mut self, buffer: usize) -> Result<Cow<'a, [u8]>, String> {
        let Some(uri) = &get(&self.root.buffers, Index::new(buffer as u32), "buffer")?.uri else {
            return self.binary.map(Cow::from).ok_or_else(|| format!("buffer {buffer} has no data"));
        };
        if let Some(bytes) = embedded(uri) {
            return bytes.map(Cow::from);
        }
        let name = shown(uri);
        let file = self.find(uri).ok_or_else(|| format!("its data file {name} is missing; add it with the model"))?;
        self.files.read(file).map(Cow::from).map_err(|cause| format!("its data file {name} cannot be read: {cause}"))
    }
}

/// The content of a `data:` URI; `None` for any other kind.
pub fn embedded(uri: &str) -> Option<Result<Vec<u8>, String>> {
    let content = uri.strip_prefix("data:")?.split_once(";base64,").map(|(_, content)| content.trim_end_matches('='));
    let bytes = content.and_then(|content| STANDARD_NO_PAD.decode(content).ok());
    Some(bytes.ok_or_else(|| "its embedded data is not valid base64".into()))
}
