//! Takes a `.glb` or `.gltf` file apart into its parsed JSON and its binary data.

use serde::Deserialize;
use serde_json::error::Category;

use super::{
    list_sizes::{self, Refusal},
    schema::Root,
};

const MAGIC: &[u8] = b"glTF";
const HEADER_BYTES: usize = 12;

pub fn read(bytes: &[u8]) -> Result<(Root, Option<&[u8]>), String> {
    let is_binary = bytes.starts_with(MAGIC) || MAGIC.starts_with(bytes);
    let (json, binary) = if is_binary { split(bytes)? } else { (bytes, None) };
    let (json, ..) = encoding_rs::UTF_8.decode(json);
    // Some exporters pad the JSON with zeros instead of spaces.
    Ok((parse(json.trim_end_matches('\0'))?, binary))
}

fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), String> {
    if word(bytes, 4) == Some(1) {
        return Err(text::model_gltf_1_0().into());
    }
    let chunks = word(bytes, 8)
        .and_then(|length| bytes.get(HEADER_BYTES..length))
        .ok_or(text::model_file_truncated_download())?;
    let (json, rest) = chunk(chunks).ok_or(text::model_file_truncated_download())?;
    // Whatever else follows the JSON belongs to an extension, and is ignored.
    let has_binary = rest.get(4..8) == Some(b"BIN\0");
    Ok((json, if has_binary { Some(chunk(rest).ok_or(text::model_file_truncated_download())?.0) } else { None }))
}

/// The first chunk's data, and the bytes after it.
fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    bytes.get(8..)?.split_at_checked(word(bytes, 0)?)
}

fn word(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?) as usize)
}

fn parse(json: &str) -> Result<Root, String> {
    if !json.trim_start().starts_with('{') {
        return Err(text::model_not_gltf_model().into());
    }
    list_sizes::check(json).map_err(|refusal| match refusal {
        Refusal::OverLimit(cause) => cause,
        Refusal::Damaged(error) => explain(&error),
    })?;
    match serde_json::from_str::<Root>(json) {
        Ok(root) if root.asset.is_some() => Ok(root),
        Ok(_) => Err(text::model_not_gltf_model().into()),
        Err(_) if is_version_1(json) => Err(text::model_gltf_1_0().into()),
        Err(error) => Err(explain(&error)),
    }
}

fn is_version_1(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        asset: Asset,
    }
    #[derive(Deserialize)]
    struct Asset {
        version: String,
    }
    serde_json::from_str::<Versioned>(json).is_ok_and(|root| root.asset.version.starts_with("1."))
}

fn explain(error: &serde_json::Error) -> String {
    let fault = match error.classify() {
        Category::Eof => return text::model_file_truncated_download().into(),
        Category::Data => text::model_value_missing_wrong(),
        Category::Syntax | Category::Io => text::model_text_cannot_read(),
    };
    text::model_damaged_line_character(fault, error.line(), error.column()).to_string()
}
