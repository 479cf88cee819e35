//! The bytes behind buffers and their views. A URI is looked up among the player's files, never fetched.

use std::{borrow::Cow, collections::HashMap};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use percent_encoding::percent_decode_str;

use super::{
    index::{Whole, get},
    meshopt,
    schema::Root,
};
use crate::{
    contents,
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

    pub fn view(&mut self, index: Whole) -> Result<&[u8], String> {
        let view = get(&self.root.buffer_views, index, text::item_data_block())?;
        let Some(compressed) = meshopt::compression(view) else {
            return self.slice(view.buffer, view.byte_offset, view.byte_length);
        };
        if !self.decompressed.contains_key(&index.usize()) {
            self.budget.spend(meshopt::unpacked_size(compressed))?;
            let packed = self.slice(compressed.buffer, compressed.byte_offset, compressed.byte_length)?;
            let bytes = meshopt::decode(compressed, packed)?;
            self.decompressed.insert(index.usize(), bytes);
        }
        Ok(&self.decompressed[&index.usize()])
    }

    /// The file that a URI names.
    pub fn find(&mut self, uri: &str) -> Option<FileId> {
        let decoded: Cow<[u8]> = percent_decode_str(uri).into();
        self.files.find(self.model, &decoded).or_else(|| self.files.find(self.model, uri.as_bytes()))
    }

    fn slice(&mut self, buffer: Whole, offset: Option<Whole>, length: Whole) -> Result<&[u8], String> {
        let uri = get(&self.root.buffers, buffer, text::item_data_file())?.uri.as_deref();
        if !self.loaded.contains_key(&buffer.usize()) {
            let bytes = self.load(uri)?;
            self.loaded.insert(buffer.usize(), bytes);
        }
        let bytes = &self.loaded[&buffer.usize()];
        let slice = bytes.get(offset.unwrap_or_default().usize()..).and_then(|rest| rest.get(..length.usize()));
        slice.ok_or_else(|| match uri.filter(|uri| !uri.starts_with("data:")) {
            Some(uri) => {
                let cause = contents::mismatch(bytes, text::model_a_model_data());
                let cause = cause.as_deref().unwrap_or(text::model_truncated_belongs_another());
                text::model_data_file_cannot(shown(uri), cause).to_string()
            }
            None => text::model_data_truncated_export().into(),
        })
    }

    fn load(&mut self, uri: Option<&str>) -> Result<Cow<'a, [u8]>, String> {
        let Some(uri) = uri else {
            return self.binary.map(Cow::from).ok_or_else(|| text::model_data_missing_export().into());
        };
        if let Some(bytes) = embedded(uri) {
            return bytes.map(Cow::from);
        }
        let name = shown(uri);
        let file = self.find(uri).ok_or_else(|| text::model_data_file_missing(&name).to_string())?;
        self.files
            .read(file)
            .map(Cow::from)
            .map_err(|cause| text::model_data_file_cannot_read(&name, cause).to_string())
    }
}

/// The content of a `data:` URI; `None` for any other kind.
pub fn embedded(uri: &str) -> Option<Result<Vec<u8>, String>> {
    let content = uri.strip_prefix("data:")?.split_once(";base64,").map(|(_, content)| content.trim_end_matches('='));
    let bytes = content.and_then(|content| STANDARD_NO_PAD.decode(content).ok());
    Some(bytes.ok_or_else(|| text::model_data_inside_damaged().into()))
}
