//! The images that become layers of the texture array.

use std::collections::HashMap;

use character::Vertex;
use image::{ImageFormat, Rgba, RgbaImage};
use imagesize::ImageType;

use crate::{
    contents,
    files::{FileId, Files},
    format,
    images::{self, Decoded},
    limits, lookup,
    report::{Warnings, shown},
};

/// Blended surfaces with less alpha than this are too faint for a fighter to be made of nothing else.
pub const FAINT: u8 = 64;

/// The `alpha_cutoff` for a format that may not say what a texture's alpha means. It often holds something else, such
/// as shine, so unless the material is known to be transparent only its faint texels are holes.
pub fn cutoff(is_transparent: bool) -> u8 {
    if is_transparent { Vertex::BLENDED } else { FAINT }
}

const KTX2: &str = "image/ktx2";

pub struct Image {
    pub name: String,
    pub mime: &'static str,
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
    /// The highest cutoff that any vertex applies to it, where blending counts as [`FAINT`].
    pub alpha_cutoff: u8,
}

#[derive(Default)]
pub struct Textures {
    pub images: Vec<Image>,
    by_file: HashMap<FileId, u8>,
}

impl Textures {
    /// Returns the value for `Vertex::texture`, which is 0, with a warning, for an image that cannot be used.
    pub fn add(&mut self, name: &str, bytes: Result<Vec<u8>, String>, warnings: &mut Warnings) -> u8 {
        match self.check_room().and(bytes).and_then(|bytes| for_browser(name, bytes)) {
            Ok(image) => {
                self.images.push(image);
                self.images.len() as u8
            }
            Err(cause) => {
                warnings.add(text::model_texture_left_out(shown(name), cause).to_string());
                0
            }
        }
    }

    pub fn add_file(&mut self, file: FileId, files: &mut Files, warnings: &mut Warnings) -> u8 {
        if let Some(&texture) = self.by_file.get(&file) {
            return texture;
        }
        let bytes = self.check_room().and_then(|()| files.read(file));
        let texture = self.add(files.path(file), bytes, warnings);
        self.by_file.insert(file, texture);
        texture
    }

    /// The image that the model `from` means by `path`.
    pub fn add_named(&mut self, path: &str, from: FileId, files: &mut Files, warnings: &mut Warnings) -> u8 {
        match find_texture(path.as_bytes(), from, files) {
            Some(file) => self.add_file(file, files, warnings),
            None => self.add(path, Err(text::model_file_missing().into()), warnings),
        }
    }

    /// Whether any is in KTX2, which a browser cannot decode.
    pub fn has_packed(&self) -> bool {
        self.images.iter().any(|image| image.mime == KTX2)
    }

    /// One that is damaged becomes white.
    pub fn unpack(
        &mut self,
        decode: fn(&[u8]) -> Result<Decoded, String>,
        warnings: &mut Warnings,
    ) -> Result<(), String> {
        for image in self.images.iter_mut().filter(|image| image.mime == KTX2) {
            let pixels = decode(&image.bytes).map(|it| it.pixels).unwrap_or_else(|cause| {
                warnings.add(text::model_texture_left_out(&image.name, cause).to_string());
                RgbaImage::from_pixel(1, 1, Rgba([255; 4]))
            });
            *image = Image { alpha_cutoff: image.alpha_cutoff, ..describe(&image.name, images::encode(&pixels)?)? };
        }
        Ok(())
    }

    fn check_room(&self) -> Result<(), String> {
        limits::check_count(self.images.len() + 1, limits::TEXTURES, text::things_textures())
    }
}

/// Asset sites convert textures without changing the model, so the same name with another extension also counts.
pub fn find_texture(path: &[u8], from: FileId, files: &mut Files) -> Option<FileId> {
    let converted =
        [".png", ".jpg", ".jpeg", ".webp"].map(|it| [lookup::without_extension(path), it.as_bytes()].concat());
    let is_supported = format::is_image(&String::from_utf8_lossy(path));
    let (first, last) = if is_supported { (Some(path), None) } else { (None, Some(path)) };
    first.into_iter().chain(converted.iter().map(Vec::as_slice)).chain(last).find_map(|it| files.find(from, it))
}

/// A TGA becomes a PNG. A KTX2 waits for [`Textures::unpack`], since its reader may be absent.
fn for_browser(name: &str, bytes: Vec<u8>) -> Result<Image, String> {
    if bytes.starts_with(b"\xabKTX 20\xbb") {
        return Ok(Image { name: shown(name), mime: KTX2, bytes, width: 0, height: 0, alpha_cutoff: 0 });
    }
    let tga = (format::extension(name) == "tga").then(|| images::decode_as(&bytes, ImageFormat::Tga).ok()).flatten();
    describe(name, tga.map_or(Ok(bytes), |it| images::encode(&it.pixels))?)
}

pub fn describe(name: &str, bytes: Vec<u8>) -> Result<Image, String> {
    let mime = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Webp) => "image/webp",
        Ok(ImageType::Bmp) => "image/bmp",
        Ok(ImageType::Gif) => "image/gif",
        _ => {
            return Err(contents::mismatch(&bytes, text::kind_readable_image())
                .unwrap_or_else(|| text::model_it_is_not(text::kind_readable_image()).to_string()));
        }
    };
    let size = imagesize::blob_size(&bytes).ok().filter(|size| size.width.min(size.height) > 0);
    let size = size.ok_or(text::model_image_damaged())?;
    limits::check_count(size.width.max(size.height), limits::IMAGE_SIDE, text::things_pixels_a_side())?;
    Ok(Image { name: shown(name), mime, bytes, width: size.width as u32, height: size.height as u32, alpha_cutoff: 0 })
}
