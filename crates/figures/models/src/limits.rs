//! How much the importer takes. Each refusal names its limit.

use crate::report::Error;

const MEGABYTE: u64 = 1_000_000;

pub const FILE_BYTES: u64 = 100 * MEGABYTE;
pub const UNPACKED_BYTES: u64 = 400 * MEGABYTE;
pub const TRIANGLES: usize = 2_000_000;
pub const ENTRIES: usize = 10_000;
/// How many times a large entry of an archive may inflate. Real models inflate about ten times.
pub const INFLATION: u64 = 200;
pub const BONES: usize = 10_000;
pub const CLIPS: usize = 1000;
/// In any one list of a glTF, such as its nodes.
pub const LIST_ITEMS: usize = 500_000;
/// In all the lists of a glTF together.
pub const ALL_LIST_ITEMS: usize = 4_000_000;
/// In an FBX, at any depth.
pub const RECORDS: usize = 2_000_000;
/// How deep the records of an FBX may nest. Real files reach 8.
pub const RECORD_DEPTH: usize = 32;
/// How many models are tried in search of one that is not broken.
pub const MODELS_TRIED: usize = 10;
/// Further parts join the last one.
pub const PARTS: usize = 256;
/// Further textures are left out, with a warning.
pub const TEXTURES: usize = 255;
/// A larger image is left out, with a warning.
pub const IMAGE_SIDE: usize = 16_384;
/// In a picture that is to be a figure, which is decoded whole.
pub const PICTURE_PIXELS: usize = 64_000_000;

/// Of those that are dropped together and kept, the largest first.
pub const PICTURES: usize = 50;
pub const VOXELS: usize = 20_000_000;
/// In a `.vox` or `.dae`, counted each time that they are used.
pub const SCENE_NODES: usize = 100_000;
/// How deep the elements of an SVG or a `.dae` may nest.
pub const XML_DEPTH: usize = 200;

/// Below this size, any inflation is harmless.
const SMALL_ENTRY_BYTES: u64 = 20 * MEGABYTE;

/// Judges files by their names and sizes, so that they need not be read to be refused.
pub fn check_sizes<'a>(files: impl IntoIterator<Item = (&'a str, u64)>) -> Result<(), Error> {
    let mut total = 0;
    for (index, (name, size)) in files.into_iter().enumerate() {
        if size > FILE_BYTES {
            return Err(Error::new(name, text::model_over_limit_mb(FILE_BYTES / MEGABYTE).to_string()));
        }
        total += size;
        check_unpacked(total).and(check_entries(index + 1)).map_err(|cause| Error::new(name, cause))?;
    }
    Ok(())
}

pub(crate) fn check_unpacked(bytes: u64) -> Result<(), String> {
    check(bytes, UNPACKED_BYTES, || text::model_mb_unpacked(UNPACKED_BYTES / MEGABYTE).to_string())
}

pub(crate) fn check_entries(count: usize) -> Result<(), String> {
    check_count(count, ENTRIES, text::things_entries())
}

pub(crate) fn check_pixels(width: usize, height: usize) -> Result<(), String> {
    check_count(width.saturating_mul(height), PICTURE_PIXELS, text::things_pixels())
}

pub(crate) fn check_triangles(count: usize) -> Result<(), String> {
    check(count, TRIANGLES, || text::model_million_triangles(TRIANGLES / 1_000_000).to_string())
}

/// For a library that says only that one of these two limits was passed.
pub(crate) fn over_triangles_or_size() -> String {
    let (millions, megabytes) = (TRIANGLES / 1_000_000, UNPACKED_BYTES / MEGABYTE);
    text::model_over_limit_million(millions, megabytes).to_string()
}

pub(crate) fn check_inflation(packed: u64, unpacked: u64) -> Result<(), String> {
    check(unpacked, packed.saturating_mul(INFLATION).max(SMALL_ENTRY_BYTES), || {
        text::model_times_packed_size(INFLATION).to_string()
    })
}

pub(crate) fn check_count(count: usize, limit: usize, things: &str) -> Result<(), String> {
    check(count, limit, || text::model_count_of(with_commas(limit), things).to_string())
}

fn with_commas(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}

fn check<T: PartialOrd>(amount: T, limit: T, name: impl FnOnce() -> String) -> Result<(), String> {
    if amount > limit { Err(text::model_over_limit(name()).to_string()) } else { Ok(()) }
}

/// A running total of bytes, held to the limit on unpacked size. A small file can ask for the same data many times.
#[derive(Default)]
pub(crate) struct Budget(u64);

impl Budget {
    pub fn spend(&mut self, bytes: u64) -> Result<(), String> {
        self.0 = self.0.saturating_add(bytes);
        check_unpacked(self.0)
    }
}
