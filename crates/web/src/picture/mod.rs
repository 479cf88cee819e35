//! The canvas: its size, and a renderer that is rebuilt when the context comes back.

mod resolution;

use glam::{Vec2, vec2};
use render::{Frame, Renderer, context_of};
use resolution::Resolution;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::dom;

const CANVAS: &str = "#view";
const MAX_PIXEL_RATIO: f32 = 2.0;

pub struct Picture {
    pub canvas: HtmlCanvasElement,
    pub frame: Frame,
    /// In CSS pixels, and never empty.
    pub size: Vec2,
    /// `None` while the context is lost.
    pub renderer: Option<Renderer>,
    resolution: Resolution,
}

impl Picture {
    pub fn new() -> Option<Self> {
        let canvas: HtmlCanvasElement = dom::element(CANVAS).unchecked_into();
        let mut picture =
            Self { canvas, frame: Frame::default(), size: Vec2::ONE, renderer: None, resolution: Resolution::FULL };
        picture.rebuild();
        picture.renderer.is_some().then_some(picture)
    }

    pub fn aspect(&self) -> f32 {
        self.size.x / self.size.y
    }

    pub fn is_lost(&self) -> bool {
        self.renderer.is_none()
    }

    /// Draws `frame`, and tells whether it could.
    pub fn draw(&mut self) -> bool {
        self.renderer.as_mut().map(|renderer| renderer.draw(&self.frame)).is_some()
    }

    /// Takes the seconds since the last frame of a moving picture.
    pub fn keep_pace(&mut self, seconds: f32) {
        if self.resolution.observe(seconds) {
            self.fit();
        }
    }

    fn rebuild(&mut self) {
        self.renderer = context_of(&self.canvas).and_then(Renderer::new);
        self.fit();
    }

    fn fit(&mut self) {
        self.size = vec2(self.canvas.client_width() as f32, self.canvas.client_height() as f32).max(Vec2::ONE);
        let Some(renderer) = &self.renderer else { return };
        let ratio = MAX_PIXEL_RATIO.min(dom::window().device_pixel_ratio() as f32) * self.resolution.scale();
        let pixels = self.size * ratio.min(renderer.largest_side() as f32 / self.size.max_element()) + 0.5;
        self.canvas.set_width((pixels.x as u32).max(1));
        self.canvas.set_height((pixels.y as u32).max(1));
    }
}

pub fn listen() {
    dom::listen(&dom::window(), "resize", |app, _| app.picture.fit());
    let canvas = dom::element(CANVAS);
    dom::listen(&canvas, "webglcontextlost", |app, event| {
        // Only this makes the browser offer the context again.
        event.prevent_default();
        app.picture.renderer = None;
        app.interrupt();
    });
    dom::listen(&canvas, "webglcontextrestored", |app, _| {
        app.picture.rebuild();
        app.reload_characters();
    });
}
