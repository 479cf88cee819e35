//! The canvas, and the part of it that the page leaves free for the fighters.

use glam::{Vec2, vec2};
use render::Camera;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In CSS pixels, and never empty.
    pub size: Vec2,
    /// The free part's top left corner, in shares of `size`.
    corner: Vec2,
    /// The free part's width and height, in shares of `size`.
    extent: Vec2,
}

impl Viewport {
    /// A window too small for its HUD still shows a picture.
    const LEAST_EXTENT: Vec2 = Vec2::splat(0.05);

    /// A canvas that nothing covers.
    pub fn whole(size: Vec2) -> Self {
        Self { size, corner: Vec2::ZERO, extent: Vec2::ONE }
    }

    /// `corner` and `extent` are the free part's, in CSS pixels.
    pub fn new(size: Vec2, corner: Vec2, extent: Vec2) -> Self {
        Self { size, corner: corner / size, extent: (extent / size).max(Self::LEAST_EXTENT) }
    }

    /// The free part's width over its height.
    pub(crate) fn aspect(&self) -> f32 {
        let pixels = self.size * self.extent;
        pixels.x / pixels.y
    }

    /// The same canvas, with a free part that is `share` of the way back to `earlier`'s.
    pub(crate) fn back_toward(self, earlier: Self, share: f32) -> Self {
        Self {
            corner: self.corner.lerp(earlier.corner, share),
            extent: self.extent.lerp(earlier.extent, share),
            ..self
        }
    }

    /// Takes a camera that was set up for the free part alone, and extends its picture over the whole canvas.
    pub(crate) fn extend(&self, camera: &mut Camera) {
        camera.spread /= self.extent;
        camera.shift = camera.shift * self.extent + (self.corner + self.extent * 0.5 - 0.5) * vec2(1.0, -1.0);
    }
}
