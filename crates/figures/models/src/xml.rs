//! What the readers of SVG and COLLADA share.

use std::borrow::Cow;

use crate::limits;

/// Past comments, a declaration and a document type, which in some programs' files take a few thousand bytes.
const ROOT_WITHIN: usize = 20_000;

/// Whether the text is XML whose first element has this name.
pub fn has_root(bytes: &[u8], name: &str) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(ROOT_WITHIN)]);
    let first = start.split('<').skip(1).find(|tag| tag.starts_with(|letter: char| letter.is_ascii_alphabetic()));
    start.trim_start().starts_with('<') && first.is_some_and(|tag| tag.starts_with(name))
}

/// The text, unless its elements nest so deep that the parser, which recurses, would run out of stack.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut depth = 0usize;
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        let is_empty = tag.split_once('>').is_some_and(|(inside, _)| inside.ends_with('/'));
        depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!is_empty) };
        limits::check_count(depth, limits::XML_DEPTH, text::things_nested_elements())?;
    }
    Ok(text)
}
