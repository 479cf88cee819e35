//! A picture of a figure, as a sheet with the ground cut away.

mod cutting;
mod ground;

use std::io::Cursor;

use character::{Vertex, Wrap};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage, codecs::png::PngEncoder, imageops,
};

pub use self::cutting::{CutOut, cut_out};
use crate::{
    builder::{Builder, fixed_vertex},
    contents, limits,
};

/// A larger picture is scaled down to this many pixels a side.
const LONGEST_SIDE: u32 = 1024;
/// Pixels with less alpha are holes.
const CUTOFF: u8 = 128;

pub fn read(bytes: &[u8], name: &str, builder: &mut Builder) -> Result<(), String> {
    let mut picture = decode(bytes)?;
    if !ground::is_clear(&picture) && !ground::remove(&mut picture) {
        builder.warnings.add(text::model_no_figure_stands());
    }
    let picture = cropped(&picture).ok_or(text::model_there_no_figure())?;
    let texture = builder.textures.add(name, encode(&picture), &mut builder.warnings);

    let width = picture.width() as f32 / picture.height() as f32;
    let corner = |[u, v]: [f32; 2]| Vertex {
        position: [(u - 0.5) * width, 1.0 - v, 0.0],
        normal: [0.0, 0.0, 1.0],
        uv: [u, v],
        texture,
        alpha_cutoff: CUTOFF,
        wrap: [Wrap::Clamp as u8; 2],
        ..fixed_vertex()
    };
    builder.begin_part(text::picture(), None);
    builder.add_surface([[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]].map(corner).into(), vec![0, 1, 2, 0, 2, 3])
}

/// The picture the right way up, and no larger than [`LONGEST_SIDE`].
fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let is_read = |format: &ImageFormat| matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP);
    let Some(format) = image::guess_format(bytes).ok().filter(is_read) else {
        return Err(contents::mismatch(bytes, text::kind_readable_picture())
            .unwrap_or_else(|| text::model_it_is_not(text::kind_readable_picture()).to_string()));
    };
    if format == ImageFormat::Png && has_broken_palette(bytes) {
        return Err(text::model_picture_damaged_truncated().into());
    }
    let damaged = |_: ImageError| text::model_picture_damaged_truncated().to_owned();
    let size = imagesize::blob_size(bytes).map_or(0, |size| size.width.saturating_mul(size.height));
    limits::check_count(size, limits::PICTURE_PIXELS, text::things_pixels())?;

    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    // The decoder may believe another part of a damaged header.
    let (width, height) = decoder.dimensions();
    limits::check_count(
        (width as usize).saturating_mul(height as usize),
        limits::PICTURE_PIXELS,
        text::things_pixels(),
    )?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
    let longest = width.max(height);
    if longest > LONGEST_SIDE {
        let [width, height] =
            [width, height].map(|side| (u64::from(side) * u64::from(LONGEST_SIDE)).div_ceil(longest.into()));
        picture = imageops::thumbnail(&picture, width as u32, height as u32);
    }
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// The PNG decoder panics on a palette that is not up to 256 whole colours.
fn has_broken_palette(png: &[u8]) -> bool {
    let mut rest = png.get(8..).unwrap_or_default();
    while let Some((&[a, b, c, d, ref name @ ..], after)) = rest.split_first_chunk::<8>() {
        let length = u32::from_be_bytes([a, b, c, d]) as usize;
        if name == b"PLTE" && (!length.is_multiple_of(3) || length > 3 * 256) {
            return true;
        }
        rest = after.get(length.saturating_add(4)..).unwrap_or_default();
    }
    false
}

fn encode(picture: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut png = Vec::new();
    picture.write_with_encoder(PngEncoder::new(&mut png)).map_err(|error| error.to_string())?;
    Ok(png)
}

/// Without its empty margins, so that the figure stands on the floor.
fn cropped(picture: &RgbaImage) -> Option<RgbaImage> {
    let solid = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= CUTOFF);
    let around = |a: [u32; 4], b: [u32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    let [left, top, right, bottom] = solid.map(|(x, y, _)| [x, y, x, y]).reduce(around)?;
    Some(imageops::crop_imm(picture, left, top, right - left + 1, bottom - top + 1).to_image())
}
