//! Recognises what a file really holds when it cannot be read as its name says.

use text::Message;

/// How a file begins in lower case, what that makes it, and what to do. The first row that fits is used.
const BEGINNINGS: [(&[u8], Message, Message); 23] = [
    (b"<!doctype html", text::kind_web_page, text::advice_not_the_page),
    (b"<html", text::kind_web_page, text::advice_not_the_page),
    (b"<head", text::kind_web_page, text::advice_not_the_page),
    (b"<!--", text::kind_web_page, text::advice_not_the_page),
    (b"<?xml", text::kind_xml, text::advice_check_file),
    (b"version https://git-lfs", text::kind_git_lfs, text::advice_git_lfs),
    (b"[internetshortcut]", text::kind_shortcut, text::advice_follow_shortcut),
    (b"book\0\0\0\0mark", text::kind_shortcut, text::advice_follow_shortcut),
    (b"404", text::kind_server_error, text::advice_download_again),
    (b"not found", text::kind_server_error, text::advice_download_again),
    (b"%pdf", text::kind_pdf, text::advice_check_file),
    (b"\x89png", text::kind_png, text::advice_check_file),
    (b"\xff\xd8\xff", text::kind_jpeg, text::advice_check_file),
    (b"gif8", text::kind_gif, text::advice_check_file),
    (b"8bps", text::kind_photoshop, text::advice_save_picture),
    (b"ii*\0", text::kind_tiff, text::advice_save_picture),
    (b"mm\0*", text::kind_tiff, text::advice_save_picture),
    (b"\x1f\x8b", text::kind_gzip, text::advice_unpack),
    (b"blender", text::kind_blender, text::advice_export),
    (b"ply\n", text::kind_ply, text::advice_export),
    (b"ply\r", text::kind_ply, text::advice_export),
    (b"#usda", text::kind_usd, text::advice_export),
    (&[0; BYTES_COMPARED], text::kind_blank, text::advice_unfinished),
];
const BYTES_COMPARED: usize = 32;

/// A refusal that says what `bytes` are instead of `expected`, such as "a model", where that can be told.
/// Ask only about a file that could not be read, as a good one may begin in one of these ways by chance.
pub fn mismatch(bytes: &[u8], expected: &str) -> Option<String> {
    let start = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
    if start.is_empty() {
        return Some(text::model_empty().into());
    } else if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = start {
        return Some(text::model_utf16().into());
    }
    let photo = match bytes.get(4..12) {
        Some(b"ftypavif" | b"ftypavis") => Some(text::kind_avif()),
        Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => Some(text::kind_heic()),
        _ => None,
    };
    if let Some(kind) = photo {
        return Some(text::model_wrong_kind(kind, expected, text::advice_save_picture()).to_string());
    }
    let beginning = start[..start.len().min(BYTES_COMPARED)].to_ascii_lowercase();
    let (_, kind, advice) = BEGINNINGS.iter().find(|row| beginning.starts_with(row.0))?;
    Some(text::model_wrong_kind(kind(), expected, advice()).to_string())
}
