//! SVG pictures. Text is left out, since there are no fonts here.

use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::{images::Decoded, xml};

const SIDE: f32 = 1024.0;

pub fn decode(bytes: &[u8]) -> Result<Decoded, String> {
    let damaged = || text::model_picture_damaged_truncated().to_owned();
    let mut resolvers = Resolvers::default();
    // The library would read any file on the disk that the picture names.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = Tree::from_str(&xml::text(bytes)?, &Options::default(), &resolvers).map_err(|_| damaged())?;

    let full_size = [tree.size().width(), tree.size().height()];
    let scale = SIDE / full_size[0].max(full_size[1]);
    let [width, height] = full_size.map(|side| ((side * scale).round() as u32).max(1));
    let mut canvas = Pixmap::new(width, height).ok_or_else(damaged)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    let pixels = RgbaImage::from_raw(width, height, canvas.take_demultiplied()).ok_or_else(damaged)?;
    Ok(Decoded { pixels, full_size })
}
