//! KTX2 textures in Basis Universal's encodings, as glTF has them.

use basisu::{DecodeFlags, TargetFormat, Transcoder};
use image::RgbaImage;

use crate::{images::Decoded, limits};

/// A smaller copy is used where the texture is larger than this, and holds one.
const WANTED_SIDE: u32 = 2048;

pub fn decode(bytes: &[u8]) -> Result<Decoded, String> {
    let damaged = || text::model_image_damaged().to_owned();
    let texture = Transcoder::new(bytes).map_err(|_| damaged())?;
    let (width, height) = texture.base_dimensions();
    limits::check_pixels(width as usize, height as usize)?;
    let level = (0..texture.level_count().min(8)).find(|level| width.max(height) >> level <= WANTED_SIDE).unwrap_or(0);
    let texels = texture.transcode(level, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(|_| damaged())?;
    let pixels = RgbaImage::from_raw((width >> level).max(1), (height >> level).max(1), texels).ok_or_else(damaged)?;
    Ok(Decoded { pixels, full_size: [width as f32, height as f32] })
}
