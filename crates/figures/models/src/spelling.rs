//! The bytes by which a model may name a file.
//!
//! An OBJ or MTL does not say which code page it is in, and neither does an old ZIP. No code page is guessed:
//! a file is known by every spelling of its path, and a model's bytes are compared with those.

use encoding_rs::{Encoding, GBK, IBM866, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

/// The code page that a path is stored in, and another that a model made on the same machine may be in.
const CODE_PAGES: [(&Encoding, &Encoding); 8] = [
    (UTF_8, WINDOWS_1251),
    (UTF_8, WINDOWS_1252),
    (UTF_8, SHIFT_JIS),
    (UTF_8, GBK),
    (IBM866, WINDOWS_1251),
    (IBM866, UTF_8),
    (SHIFT_JIS, UTF_8),
    (GBK, UTF_8),
];

/// Every spelling of a path, ending with its own.
pub fn all(path: &[u8]) -> Vec<Vec<u8>> {
    if path.is_ascii() {
        return vec![path.into()];
    }
    let respell = |&(stored, written): &(&'static Encoding, &'static Encoding)| {
        let text = stored.decode_without_bom_handling_and_without_replacement(path)?;
        let (bytes, _, lacks_a_letter) = written.encode(&text);
        (!lacks_a_letter).then(|| bytes.into_owned())
    };
    CODE_PAGES.iter().filter_map(respell).chain([path.into()]).collect()
}

/// A path in lower case and with forward slashes, for comparing.
pub fn comparable(path: &[u8]) -> Vec<u8> {
    path.split(is_slash).map(lower_case).collect::<Vec<_>>().join(&b'/')
}

pub(crate) fn is_slash(byte: &u8) -> bool {
    matches!(byte, b'/' | b'\\')
}

fn lower_case(name: &[u8]) -> Vec<u8> {
    if let Ok(name) = str::from_utf8(name) {
        return name.to_lowercase().into();
    }
    // In Shift-JIS and GBK, the byte after one above 127 can look like a letter but is half of a character.
    let before = [0].iter().chain(name);
    name.iter()
        .zip(before)
        .map(|(byte, before)| if before.is_ascii() { byte.to_ascii_lowercase() } else { *byte })
        .collect()
}
