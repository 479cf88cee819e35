//! Tells a picture's figure from its ground.

mod choosing;
mod ground;
mod ink;
mod mends;
mod paper;
mod photo;
mod pixel_art;
mod ruling;

use glam::{Vec2, Vec3, Vec4};
use image::RgbaImage;

pub use self::mends::{Mends, Stroke};
use self::paper::Paper;
use crate::Doubt;
use crate::grid::Grid;
use crate::mask::Mask;
use crate::polygon::Polygon;
use crate::view::{Area, View, on_white, pixel};

/// A picture is searched at no more than this many pixels a side.
const SEARCHED_SIDE: f32 = 600.0;
/// On a clear ground, a piece belongs to the figure if it is within this share of the figure's size.
const CLEAR_REACH: f32 = 0.07;

const OUTLINE: [u8; 4] = [0x30, 0xe0, 0xff, 255];
const DIMMED: u8 = 110;

pub struct Cut {
    /// The figure, in the picture's pixels.
    pub(crate) mask: Mask,
    pub area: Area,
    pub doubt: Option<Doubt>,
    /// The picture had no transparency to go by.
    pub is_guessed: bool,
    pub(crate) is_pixel_art: bool,
    /// What a drawing is drawn on.
    pub(crate) paper: Option<Paper>,
}

/// A figure in a view of the picture.
struct Found {
    view: View,
    mask: Mask,
    doubt: Option<Doubt>,
    paper: Option<Paper>,
}

/// `None` if the picture is transparent all over.
pub fn cut(picture: &RgbaImage, mends: &Mends) -> Option<Cut> {
    let whole = Area::of(picture);
    let solid = Mask {
        width: picture.width() as usize,
        height: picture.height() as usize,
        cells: picture.pixels().map(|it| it[3] >= 128).collect(),
    };
    solid.area()?;
    let crop = mends.crop.and_then(|crop| Area::from_shares(crop, picture)).unwrap_or(whole);
    let (is_clear, is_pixel_art) = (100 * solid.count() <= 99 * solid.cells.len(), pixel_art::is_it(picture));
    let keyed = match is_pixel_art {
        true => pixel_art::figure(picture, is_clear.then_some(&solid)),
        false => is_clear.then(|| solid.clone()),
    };

    let found = match &keyed {
        Some(keyed) => on_clear_ground(picture, keyed, crop, is_pixel_art),
        None => photo::find(picture, crop, None),
    };
    let (mut mask, doubt, paper) = match found {
        Some(Found { view, mask, doubt, paper }) => {
            let (soft, keyed) = (mask.map(f32::from), keyed.as_ref().unwrap_or(&solid));
            let near = mask.area().map_or(view.area, |it| Area {
                low: view.to_picture(it.low - 1.0),
                high: view.to_picture(it.high + 1.0),
            });
            let near = near.within(view.area);
            let is_figure = |place| near.contains(place) && soft.sample(view.to_view(place)) >= 0.5;
            (Mask::from_places(whole.high, is_figure).and(keyed), doubt, paper)
        }
        None => (Mask::from_places(whole.high, |place| crop.contains(place)).and(&solid), Some(Doubt::NoFigure), None),
    };
    mask = mends.brushed(mask).and(&solid);
    let doubt = doubt.filter(|_| mends.strokes.is_empty());
    let (mask, doubt) = if mask.count() < 2 { (solid, Some(Doubt::NoFigure)) } else { (mask, doubt) };
    let is_pixel_art = is_pixel_art && keyed.is_some();
    Some(Cut { area: mask.area()?, mask, doubt, is_guessed: keyed.is_none(), is_pixel_art, paper })
}

fn on_clear_ground(picture: &RgbaImage, keyed: &Mask, crop: Area, is_pixel_art: bool) -> Option<Found> {
    let view = View::fitting(crop, SEARCHED_SIDE);
    let marks = view.read(false, |place| Vec4::splat(keyed.at(place).into())).map(|cell| cell.w > 0.0);
    let (mask, has_rival) = choosing::figure_among(&marks, CLEAR_REACH)?;
    let on_page = photo::page_around(&mask, &colors(picture, view)).filter(|_| !is_pixel_art);
    let found = on_page.and_then(|page| photo::find_on_page(picture, view, &page));
    // The picture's own alpha gives the edge, so this need only say which pieces count.
    let mask = if is_pixel_art { mask } else { mask.grown(1.5) };
    found.or(Some(Found { view, mask, doubt: has_rival.then_some(Doubt::SeveralFigures), paper: None }))
}

fn colors(picture: &RgbaImage, view: View) -> Grid<Vec3> {
    view.read(false, |place| on_white(pixel(picture, place)).extend(1.0)).map(Vec4::truncate)
}

impl Cut {
    pub fn covers(&self, x: u32, y: u32) -> bool {
        self.mask[y as usize * self.mask.width + x as usize]
    }

    /// The picture with a line around the figure, and dimmed beyond that.
    pub fn shown_on(&self, picture: &RgbaImage) -> RgbaImage {
        let (mut shown, line) = (picture.clone(), self.mask.grown(0.004 * self.mask.size().max_element()));
        for (at, pixel) in shown.pixels_mut().enumerate().filter(|&(at, _)| !self.mask[at]) {
            pixel.0 = if line[at] { OUTLINE } else { [pixel[0], pixel[1], pixel[2], pixel[3].min(DIMMED)] };
        }
        shown
    }
}

fn moved(polygon: &Polygon, to: impl Fn(Vec2) -> Vec2) -> Polygon {
    Polygon(polygon.0.iter().copied().map(to).collect())
}
