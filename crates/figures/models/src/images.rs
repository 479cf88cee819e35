//! Turns an image's bytes into pixels, and back.

use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::{contents, limits};

/// A larger picture is scaled down to this many pixels a side.
pub const LONGEST_SIDE: u32 = 1280;

pub struct Decoded {
    /// The right way up.
    pub pixels: RgbaImage,
    /// The width and height that it had before it was scaled.
    pub full_size: [f32; 2],
}

/// Of an animation, the first frame.
pub fn decode(bytes: &[u8]) -> Result<Decoded, String> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    match image::guess_format(bytes) {
        Ok(format @ (Png | Jpeg | WebP | Gif | Bmp)) => decode_as(bytes, format),
        _ => Err(contents::mismatch(bytes, text::kind_readable_picture())
            .unwrap_or_else(|| text::model_it_is_not(text::kind_readable_picture()).to_string())),
    }
}

pub fn decode_as(bytes: &[u8], format: ImageFormat) -> Result<Decoded, String> {
    let damaged = || text::model_picture_damaged_truncated().to_owned();
    if format == ImageFormat::Png && has_broken_palette(bytes) {
        return Err(damaged());
    }
    let size = imagesize::blob_size(bytes).map_or((0, 0), |size| (size.width, size.height));
    limits::check_pixels(size.0, size.1)?;

    let decoded = || -> Result<_, ImageError> {
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        Ok((decoder.dimensions(), decoder.orientation()?, decoder))
    };
    let ((width, height), orientation, decoder) = decoded().map_err(|_| damaged())?;
    // The decoder may believe another part of a damaged header.
    limits::check_pixels(width as usize, height as usize)?;
    let whole = DynamicImage::from_decoder(decoder).ok().filter(|_| width.min(height) > 0).ok_or_else(damaged)?;
    let longest = width.max(height).max(LONGEST_SIDE);
    let [across, down] =
        [width, height].map(|side| (u64::from(side) * u64::from(LONGEST_SIDE)).div_ceil(longest.into()) as u32);
    let mut picture = if longest == LONGEST_SIDE { whole } else { pictures::scaled_down(whole, across, down) };
    picture.apply_orientation(orientation);
    let full_size = if picture.width() == across { [width, height] } else { [height, width] };
    Ok(Decoded { pixels: picture.into_rgba8(), full_size: full_size.map(|side| side as f32) })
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

/// A PNG that holds nothing but the pixels.
pub fn encode(picture: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Sub);
    picture.write_with_encoder(encoder).map_err(|error| error.to_string())?;
    Ok(png)
}
