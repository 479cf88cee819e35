//! The `.replay` file's header, and the file as text. `docs/develop/replay-format.md` describes both.

use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::{Error, Replay, Unpack, body};

/// Format 2 adds who played online, format 3 who forfeited, and format 4 fighters' files.
pub const FORMAT_VERSION: u8 = 4;
/// Several times what four hours of hard play take. To refuse a larger file, one byte more than this is enough to read.
pub const MAX_BYTES: usize = 4_000_000;

const MAGIC: [u8; 6] = *b"RINGRP";
/// `MAGIC` as it begins the text.
const MAGIC_TEXT: &[u8] = b"UklOR1JQ";
const HEADER_BYTES: usize = 16;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

impl Replay {
    /// The contents of a `.replay` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (format, mut body) = body::write(self);
        while !(HEADER_BYTES + body.len()).is_multiple_of(3) {
            body.push(0);
        }
        let (length, checksum) = ((body.len() as u32).to_le_bytes(), CHECKSUM.checksum(&body).to_le_bytes());
        let mut bytes = Vec::new();
        for part in [&MAGIC[..], &[format, self.start.rules_version()], &length, &checksum, &body] {
            bytes.extend_from_slice(part);
        }
        bytes
    }

    /// Reads a file without playing it. [`crate::Playback::open`] checks that it ends as it says.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes_with(bytes, &|_| Err(Error::NeedsFighters))
    }

    /// The same for a file that may hold fighters of its own.
    pub fn from_bytes_with(bytes: &[u8], unpack: Unpack) -> Result<Self, Error> {
        begins_with(bytes, &MAGIC)?;
        let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(Error::Truncated)?;
        let [.., format, rules, l0, l1, l2, l3, c0, c1, c2, c3] = *header;
        let length = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        if format > FORMAT_VERSION {
            return Err(Error::NewerFormat);
        } else if bytes.len() > MAX_BYTES {
            return Err(Error::TooLong);
        }
        match CHECKSUM.checksum(body) == u32::from_le_bytes([c0, c1, c2, c3]) {
            true if body.len() == length && format > 0 && rules > 0 => body::read(body, format, rules, unpack),
            false if body.len() < length => Err(Error::Truncated),
            _ => Err(Error::Altered),
        }
    }

    /// The file in base64url, for a link's fragment or for storage.
    pub fn to_text(&self) -> String {
        Base64UrlUnpadded::encode_string(&self.to_bytes())
    }

    pub fn from_text(text: &str) -> Result<Self, Error> {
        Self::from_text_with(text, &|_| Err(Error::NeedsFighters))
    }

    pub fn from_text_with(text: &str, unpack: Unpack) -> Result<Self, Error> {
        begins_with(text.as_bytes(), MAGIC_TEXT)?;
        if text.len() > MAX_BYTES / 3 * 4 {
            return Err(Error::TooLong);
        }
        // A file fills whole groups of four letters, so a link that was cut anywhere reads as truncated.
        let groups = text.get(..text.len() / 4 * 4).ok_or(Error::Altered)?;
        Self::from_bytes_with(&Base64UrlUnpadded::decode_vec(groups).map_err(|_| Error::Altered)?, unpack)
    }
}

/// What stops short within the magic passes, to be reported as truncated.
fn begins_with(bytes: &[u8], magic: &[u8]) -> Result<(), Error> {
    if bytes.iter().zip(magic).all(|(byte, expected)| byte == expected) { Ok(()) } else { Err(Error::NotAReplay) }
}
