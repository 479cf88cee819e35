//! Recognises what a file really holds when it cannot be read as its name says.

const GET_AGAIN: &str = "download the file itself, and not the page about it";
const EXPORT: &str = "export the model as glTF binary (.glb), FBX or OBJ";
const UNPACK: &str = "unpack it, and use the files inside";
const RESAVE: &str = "save it as UTF-8";
const CHECK: &str = "check that it is the right file";

/// How a file begins in lower case, what that makes it, and what to do. The first row that fits is used.
const BEGINNINGS: [(&[u8], &str, &str); 22] = [
    (b"<!doctype html", "a web page", GET_AGAIN),
    (b"<html", "a web page", GET_AGAIN),
    (b"<head", "a web page", GET_AGAIN),
    (b"<!--", "a web page", GET_AGAIN),
    (b"<?xml", "an XML document", CHECK),
    (b"version https://git-lfs", "a Git LFS pointer", "download the real file, or run \"git lfs pull\""),
    (b"[internetshortcut]", "a shortcut", "use the file that it leads to"),
    (b"book\0\0\0\0mark", "a shortcut", "use the file that it leads to"),
    (b"404", "a web server's error message", "download it again"),
    (b"not found", "a web server's error message", "download it again"),
    (b"%pdf", "a PDF document", CHECK),
    (b"\x89png", "a PNG image", CHECK),
    (b"\xff\xd8\xff", "a JPEG image", CHECK),
    (b"gif8", "a GIF image", CHECK),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"blender", "a Blender file", EXPORT),
    (b"ply\n", "a PLY file", EXPORT),
    (b"ply\r", "a PLY file", EXPORT),
    (b"#usda", "a USD file", EXPORT),
    (b"\xff\xfe", "UTF-16 text", RESAVE),
    (b"\xfe\xff", "UTF-16 text", RESAVE),
    (&[0; BYTES_COMPARED], "blank data", "the download or copy did not finish, so get it again"),
];
const BYTES_COMPARED: usize = 32;

/// A refusal that says what `bytes` are instead of `expected`, such as "a model", where that can be told.
/// Ask only about a file that could not be read, as a good one may begin in one of these ways by chance.
pub fn mismatch(bytes: &[u8], expected: &str) -> Option<String> {
    let text = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
    if text.is_empty() {
        return Some("it is empty; it may have been truncated by a failed download or export".into());
    }
    let beginning = text[..text.len().min(BYTES_COMPARED)].to_ascii_lowercase();
    let &(_, kind, advice) = BEGINNINGS.iter().find(|row| beginning.starts_with(row.0))?;
    Some(if advice == RESAVE {
        format!("it is {kind}, which is not supported; {advice}")
    } else {
        format!("it is {kind}, not {expected}; {advice}")
    })
}
