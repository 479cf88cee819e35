use std::io::{Cursor, Write};

use character::{Animator, Playback};
use glam::Vec3;
use models::{Error, File, Import};
use zip::{ZipWriter, write::SimpleFileOptions};

pub type Named<'a> = (&'a str, &'a [u8]);

pub const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";
/// The importer reads no further than an image's size.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x04\0\0\0\x02\x08\x06\0\0\0";
pub const WEBP: &[u8] = b"RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x03\0\0\x01\0\0";

pub fn try_import(files: &[Named], pick: Option<&str>) -> Result<Import, Error> {
    let files = files.iter().map(|&(name, bytes)| File { name: name.into(), bytes: bytes.into() });
    models::import(files.collect(), pick, &mut |_| ())
}

#[track_caller]
pub fn import(files: &[Named]) -> Import {
    try_import(files, None).unwrap()
}

#[track_caller]
pub fn obj(text: &str) -> Import {
    import(&[("hero.obj", text.as_bytes())])
}

#[track_caller]
pub fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, cause: &str) {
    let error = try_import(&[(name, bytes.as_ref())], None).err().expect("it should be refused");
    assert!(error.file.contains(name) && error.cause.contains(cause), "{error}");
}

#[track_caller]
pub fn assert_warned(import: &Import, cause: &str) {
    assert!(import.warnings.iter().any(|warning| warning.contains(cause)), "{:?}", import.warnings);
}

pub fn zip(files: &[Named]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let method = if bytes.is_empty() { zip::CompressionMethod::Stored } else { zip::CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Every triangle's corners, some seconds into a clip.
pub fn posed(import: &Import, clip: Option<u16>, seconds: f32) -> Vec<Vec3> {
    let mut animator = Animator::new(&import.model, clip);
    animator.play(clip, Playback::Once);
    animator.advance(&import.model, seconds);
    import.indices.iter().map(|&index| import.vertices[index as usize].skinned(animator.palette())).collect()
}
