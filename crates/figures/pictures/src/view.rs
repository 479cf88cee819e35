//! A part of a picture, at the size that some work needs.

use glam::{Vec2, Vec3, Vec4, vec2};
use image::{Rgba, RgbaImage};

use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub low: Vec2,
    pub high: Vec2,
}

impl Area {
    pub(crate) fn of(picture: &RgbaImage) -> Self {
        Self { low: Vec2::ZERO, high: vec2(picture.width() as f32, picture.height() as f32) }
    }

    pub(crate) fn around(places: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        let points = places.into_iter().map(|place| Self { low: place, high: place });
        points.reduce(|a, b| Self { low: a.low.min(b.low), high: a.high.max(b.high) })
    }

    /// From the left, the top, the right and the bottom, as shares of the picture. `None` if it holds next to nothing.
    pub(crate) fn from_shares([left, top, right, bottom]: [f32; 4], picture: &RgbaImage) -> Option<Self> {
        let whole = Self::of(picture);
        let area = Self { low: vec2(left, top) * whole.high, high: vec2(right, bottom) * whole.high }.within(whole);
        area.size().cmpge(Vec2::splat(2.0)).all().then_some(area)
    }

    pub fn shares_of(self, picture: &RgbaImage) -> [f32; 4] {
        let [low, high] = [self.low, self.high].map(|corner| corner / Self::of(picture).high);
        [low.x, low.y, high.x, high.y]
    }

    pub(crate) fn size(self) -> Vec2 {
        self.high - self.low
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.low.midpoint(self.high)
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    /// On whole pixels.
    pub(crate) fn within(self, other: Self) -> Self {
        Self { low: self.low.round().max(other.low), high: self.high.round().min(other.high) }
    }

    pub(crate) fn contains(self, place: Vec2) -> bool {
        place.cmpge(self.low).all() && place.cmplt(self.high).all()
    }
}

#[derive(Clone, Copy)]
pub struct View {
    pub area: Area,
    /// Cells in one of the picture's pixels.
    pub scale: f32,
}

impl View {
    /// No larger than `side`, nor than the picture has it.
    pub fn fitting(area: Area, side: f32) -> Self {
        Self { area, scale: (side / area.size().max_element()).min(1.0) }
    }

    pub fn to_picture(self, place: Vec2) -> Vec2 {
        self.area.low + place / self.scale
    }

    pub fn to_view(self, place: Vec2) -> Vec2 {
        (place - self.area.low) * self.scale
    }

    /// `pixel` gives a value for each of the picture's own. A view that is larger than they are is smooth unless `is_crisp`.
    pub fn read(self, is_crisp: bool, pixel: impl Fn(Vec2) -> Vec4) -> Grid<Vec4> {
        let size = self.area.size() * self.scale;
        if is_crisp || self.scale == 1.0 {
            return Grid::from_places(size, |place| pixel(self.to_picture(place)));
        }
        let own = Grid::from_places(self.area.size(), |place| pixel(self.area.low + place));
        let taps = (1.0 / self.scale).ceil();
        let offsets = Grid::from_places(Vec2::splat(taps), |place| place / taps - 0.5).cells;
        Grid::from_places(size, |place| {
            offsets.iter().map(|offset| own.sample((place + *offset) / self.scale)).sum::<Vec4>() / (taps * taps)
        })
    }
}

/// From 0 to 1, and clear outside the picture.
pub fn pixel(picture: &RgbaImage, place: Vec2) -> Vec4 {
    let found = picture.get_pixel_checked(place.x as u32, place.y as u32).filter(|_| place.min_element() >= 0.0);
    found.map_or(Vec4::ZERO, |pixel| Vec4::from(pixel.0.map(f32::from)) / 255.0)
}

pub fn on_white(pixel: Vec4) -> Vec3 {
    Vec3::ONE.lerp(pixel.truncate(), pixel.w)
}

pub fn to_pixel(color: Vec4) -> Rgba<u8> {
    Rgba(color.to_array().map(|channel| (channel * 255.0 + 0.5) as u8))
}

pub fn lightness(color: Vec3) -> f32 {
    color.element_sum() / 3.0
}
