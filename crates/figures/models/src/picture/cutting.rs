//! Cuts a textured sheet to the outline of the figure that is painted on it.

use character::{Bounds, Model, Vertex, Wrap};
use glam::Vec2;
use image::RgbaImage;
use pictures::{Doubt, Mends};

use super::CUTOFF;
use crate::{
    images::{decode, encode},
    textures::Image,
};

/// A sheet is no thicker than this share of its longest side.
const THICKEST: f32 = 0.06;
/// The outline is followed by edges of at most this share of the sheet's longest side.
const LONGEST_EDGE: f32 = 1.0 / 128.0;
/// A sheet with more textures is not one picture, and would take long to decode.
const MOST_TEXTURES: usize = 8;
/// A triangle is searched for paint in this many steps a side.
const PROBES: u32 = 6;
/// Fainter paint is not part of the figure's shape, even where it is drawn.
const FAINTEST: u8 = 32;

pub struct CutOut {
    pub model: Model,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// To replace its only texture, from which a plain ground has been taken.
    pub cleared: Option<Image>,
}

/// `None` unless the model is a sheet that has a clear or plain ground.
pub fn cut_out(model: &Model, vertices: &[Vertex], indices: &[u32], images: &[Image]) -> Option<CutOut> {
    let size = model.bounds(&model.suggested).size();
    if size.min_element() > THICKEST * size.max_element() || images.len() > MOST_TEXTURES {
        return None;
    }
    let mut pictures: Vec<_> = images.iter().map(|image| decode(&image.bytes).ok().map(|it| it.pixels)).collect();
    let (mut vertices, mut cleared) = (vertices.to_vec(), None);
    let has_holes = |(image, picture): (&Image, &Option<RgbaImage>)| {
        image.alpha_cutoff > 0 && picture.as_ref().is_some_and(is_clear)
    };
    if !images.iter().zip(&pictures).any(has_holes) {
        let ([image], [Some(picture)]) = (images, &mut pictures[..]) else { return None };
        // A mesh that has an outline of its own may be painted all over in the colour of the picture's edges.
        if !is_card(&vertices, indices) || !clear_ground(picture) {
            return None;
        }
        vertices.iter_mut().for_each(|vertex| vertex.alpha_cutoff = CUTOFF);
        let (name, bytes, (width, height)) = (image.name.clone(), encode(picture).ok()?, picture.dimensions());
        cleared = Some(Image { name, mime: "image/png", bytes, width, height, alpha_cutoff: CUTOFF });
    }

    let (mut model, mut indices) = (model.clone(), indices.to_vec());
    let is_painted = |corners: [&Vertex; 3]| {
        let picture = corners[0].texture.checked_sub(1).and_then(|layer| pictures[usize::from(layer)].as_ref());
        picture.is_none_or(|picture| corners[0].alpha_cutoff == 0 || has_paint(picture, corners))
    };
    rigging::refine(&mut model, &mut vertices, &mut indices, LONGEST_EDGE * size.max_element(), &is_painted);
    drop_unused(&mut vertices, &mut indices);
    Some(CutOut { model, vertices, indices, cleared })
}

/// Whether at least a hundredth of the picture is transparent already.
fn is_clear(picture: &RgbaImage) -> bool {
    100 * picture.pixels().filter(|pixel| pixel[3] < CUTOFF).count() >= picture.pixels().len()
}

/// Tells whether a figure stands out from it.
fn clear_ground(picture: &mut RgbaImage) -> bool {
    let Some(cut) = pictures::cut(picture, &Mends::default()).filter(|it| it.doubt != Some(Doubt::NoFigure)) else {
        return false;
    };
    picture.enumerate_pixels_mut().filter(|(x, y, _)| !cut.covers(*x, *y)).for_each(|(.., pixel)| pixel[3] = 0);
    true
}

/// Whether the triangles fill their bounds, as a rectangle's do.
fn is_card(vertices: &[Vertex], indices: &[u32]) -> bool {
    let place = |index: u32| glam::Vec3::from(vertices[index as usize].position);
    let size = indices.iter().map(|&index| place(index)).fold(Bounds::EMPTY, Bounds::including).size();
    let area = |&[a, b, c]: &[u32; 3]| (place(b) - place(a)).cross(place(c) - place(a)).length() / 2.0;
    let face = (size.x * size.y).max(size.y * size.z).max(size.z * size.x);
    let faces = indices.as_chunks().0.iter().map(area).sum::<f32>() / face;
    // It may have a back as well.
    (0.95..1.05).contains(&faces) || faces > 1.9
}

fn has_paint(picture: &RgbaImage, corners: [&Vertex; 3]) -> bool {
    let [a, b, c] = corners.map(|corner| Vec2::from(corner.uv));
    let texel = |at: f32, wrap: u8, side: u32| {
        let share = match wrap {
            _ if (0.0..=1.0).contains(&at) || wrap == Wrap::Clamp as u8 => at,
            _ if wrap == Wrap::Mirror as u8 => 1.0 - (at.rem_euclid(2.0) - 1.0).abs(),
            _ => at.rem_euclid(1.0),
        };
        ((share * side as f32) as u32).min(side - 1)
    };
    let Vertex { wrap, alpha_cutoff, .. } = *corners[0];
    let mut probes = (0..=PROBES).flat_map(|i| (0..=PROBES - i).map(move |j| (i as f32, j as f32)));
    probes.any(|(i, j)| {
        let uv = a + ((b - a) * i + (c - a) * j) / PROBES as f32;
        let (x, y) = (texel(uv.x, wrap[0], picture.width()), texel(uv.y, wrap[1], picture.height()));
        picture.get_pixel(x, y)[3] >= alpha_cutoff.max(FAINTEST)
    })
}

fn drop_unused(vertices: &mut Vec<Vertex>, indices: &mut [u32]) {
    let (mut numbers, mut used) = (vec![None; vertices.len()], Vec::new());
    for index in indices {
        *index = *numbers[*index as usize].get_or_insert_with(|| {
            used.push(vertices[*index as usize]);
            used.len() as u32 - 1
        });
    }
    *vertices = used;
}
