//! A part of a picture, at the size that some work needs.

use glam::{Vec2, Vec3, Vec4, vec2};
use image::{DynamicImage, Rgba, RgbaImage, imageops};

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
        if self.scale > 0.6 {
            let own = Grid::from_places(self.area.size(), |place| pixel(self.area.low + place));
            return Grid::from_places(size, |place| own.sample(place / self.scale));
        }
        // Each pixel counts toward the one cell that holds its middle.
        let (mut sums, mut counts) = (Grid::from_places(size, |_| Vec4::ZERO), Grid::from_places(size, |_| 0f32));
        let across = Grid::from_places(self.area.size().with_y(1.0), |place| {
            (place.x, sums.index_at(Vec2::X * place.x * self.scale))
        });
        for y in (0..self.area.size().y as usize).map(|y| y as f32 + 0.5) {
            let row = sums.index_at(Vec2::Y * y * self.scale);
            for &(x, column) in &across.cells {
                sums[row + column] += pixel(self.area.low + vec2(x, y));
                counts[row + column] += 1.0;
            }
        }
        sums.like(|at| sums[at] / counts[at].max(1.0))
    }
}

/// It is here because this crate is compiled for speed.
pub fn scaled_down(picture: DynamicImage, width: u32, height: u32) -> DynamicImage {
    match picture {
        // A photo, which is too large to copy into another form first.
        DynamicImage::ImageRgb8(photo) => imageops::thumbnail(&photo, width, height).into(),
        other => imageops::thumbnail(&other.into_rgba8(), width, height).into(),
    }
}

/// From 0 to 1, and clear outside the picture.
pub fn pixel(picture: &RgbaImage, place: Vec2) -> Vec4 {
    let found = picture.get_pixel_checked(place.x as u32, place.y as u32).filter(|_| place.min_element() >= 0.0);
    found.map_or(Vec4::ZERO, |pixel| Vec4::from(pixel.0.map(f32::from)) * (1.0 / 255.0))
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
