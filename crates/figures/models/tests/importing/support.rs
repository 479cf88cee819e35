use std::io::{Cursor, Write};

use character::{Animator, Source};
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

#[track_caller]
pub fn assert_near(points: &[Vec3], expected: &[Vec3]) {
    assert!(
        points.len() == expected.len() && points.iter().zip(expected).all(|(a, b)| a.distance(*b) < 0.01),
        "{points:?}"
    );
}

pub fn zip(files: &[Named]) -> Vec<u8> {
    zip_with_raw_names(&files.iter().map(|&(name, bytes)| (name.as_bytes(), bytes)).collect::<Vec<_>>())
}

pub fn zip_with_raw_names(files: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let method = if bytes.is_empty() { zip::CompressionMethod::Stored } else { zip::CompressionMethod::Deflated };
        zip.start_file_with_options(SimpleFileOptions::default().compression_method(method).name(name)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A PNG that can be told from others by its width.
pub fn png_of_width(width: u32) -> Vec<u8> {
    [&PNG[..16], &width.to_be_bytes(), &PNG[20..]].concat()
}

/// The width of each triangle's texture, or 0 where it has none.
pub fn texture_widths(import: &Import) -> Vec<u32> {
    let layers = import.indices.iter().step_by(3).map(|&index| import.vertices[index as usize].texture.checked_sub(1));
    layers.map(|layer| layer.map_or(0, |layer| import.images[usize::from(layer)].width)).collect()
}

/// Every triangle's corners, some seconds into a clip.
pub fn posed(import: &Import, clip: Option<u16>, seconds: f32) -> Vec<Vec3> {
    let mut animator = Animator::new(&import.model, clip);
    animator.show(&import.model, &[(Source::Clip(clip, seconds), 1.0)]);
    import.indices.iter().map(|&index| import.vertices[index as usize].skinned(animator.palette())).collect()
}
