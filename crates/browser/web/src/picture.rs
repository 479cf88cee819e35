//! The canvas: its size, and a renderer that is rebuilt when the context comes back.

use std::ops::Range;

use glam::{Vec2, vec2};
use render::{Frame, Quality, Renderer, Resolution};
use stage::Viewport;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

use crate::characters::{CHARACTERS, CharacterBuffers};
use crate::{dom, site};

const CANVAS: &str = "#view";
/// `site/page/picture.js` starts the canvas at the same.
const MAX_PIXEL_RATIO: f32 = 2.0;

pub struct Picture {
    canvas: HtmlCanvasElement,
    pub frame: Frame,
    pub viewport: Viewport,
    /// `None` while the context is lost.
    renderer: Option<Renderer>,
    resolution: Resolution,
    pixel_ratio: f64,
    /// What each slot holds, from which a lost context is rebuilt.
    meshes: [Option<Mesh>; 3],
    posters_drawn: usize,
}

/// An imported character, as the GPU needs it.
pub struct Mesh {
    pub buffers: CharacterBuffers,
    /// The ranges of indices that are not hidden.
    pub visible: Vec<Range<u32>>,
}

impl Picture {
    pub fn new(quality: Quality) -> Self {
        let canvas: HtmlCanvasElement = dom::element(CANVAS).unchecked_into();
        let mut picture = Self {
            canvas,
            frame: Frame::default(),
            viewport: Viewport::whole(Vec2::ONE),
            renderer: None,
            resolution: Resolution::FULL,
            pixel_ratio: 0.0,
            meshes: Default::default(),
            posters_drawn: 0,
        };
        picture.resolution.quality = quality;
        picture.rebuild();
        picture
    }

    pub fn largest_texture(&self) -> u32 {
        self.renderer.as_ref().map_or(0, Renderer::largest_side)
    }

    pub fn is_lost(&self) -> bool {
        self.renderer.is_none()
    }

    /// Draws `frame`, and tells whether it could.
    pub fn draw(&mut self) -> bool {
        self.renderer.as_mut().map(|renderer| renderer.draw(&self.frame)).is_some()
    }

    /// Takes the setting and the screen's pixel ratio, which changes with no event when the window moves to another
    /// screen. Tells whether either is new.
    pub fn follow(&mut self, quality: Quality) -> bool {
        let is_change = std::mem::replace(&mut self.resolution.quality, quality) != quality
            || self.pixel_ratio != dom::window().device_pixel_ratio();
        if is_change {
            self.fit();
        }
        is_change
    }

    /// Takes the seconds since the last frame of a moving picture.
    pub fn keep_pace(&mut self, seconds: f32) {
        if self.resolution.observe(seconds) {
            self.fit();
        }
    }

    /// Borrows the canvas for one of the home page's posters, and tells whether one was left to draw.
    pub fn draw_next_poster(&mut self) -> bool {
        let Some(game) = stage::games_with_posters().nth(self.posters_drawn) else { return false };
        let card: HtmlCanvasElement = dom::element(&format!("[href='?game={}'] .poster", game.id())).unchecked_into();
        stage::compose_poster(game, card.width() as f32 / card.height() as f32, &mut self.frame);
        self.posters_drawn += usize::from(self.draw_onto([card.into()].into_iter()));
        true
    }

    /// Draws `frame` and copies it to each of these canvases. It tells whether it could.
    pub fn draw_onto(&mut self, cards: impl Iterator<Item = HtmlElement>) -> bool {
        let is_drawn = self.draw();
        for card in cards.filter(|_| is_drawn).map(JsCast::unchecked_into::<HtmlCanvasElement>) {
            let Ok(Some(context)) = card.get_context("2d") else { continue };
            self.copy_to(context.unchecked_ref(), [0, 0, card.width(), card.height()]);
        }
        is_drawn
    }

    /// Copies what has just been drawn to this left, top, width and height.
    pub fn copy_to(&self, context: &CanvasRenderingContext2d, place: [u32; 4]) {
        let [left, top, width, height] = place.map(f64::from);
        dom::set(context, "imageSmoothingQuality", &"high".into());
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&self.canvas, left, top, width, height).ok();
    }

    /// Gives the canvas this many pixels, until the next [`Self::fit`].
    pub fn set_size(&mut self, width: u32, height: u32) {
        self.resize(width, height);
        self.frame.strain = 0.0;
    }

    fn resize(&mut self, width: u32, height: u32) {
        // Even the same size makes new buffers.
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.renderer.iter_mut().for_each(Renderer::fill_canvas);
    }

    /// Uploads a character's buffers, unless the slot already holds them.
    pub fn set_mesh(&mut self, slot: usize, mesh: Mesh) {
        let is_new = self.meshes[slot].as_ref().is_none_or(|held| held.buffers != mesh.buffers);
        match &mut self.renderer {
            Some(renderer) if is_new => CHARACTERS.required().upload(&mesh, renderer, slot),
            Some(renderer) => renderer.show_parts(slot, &mesh.visible),
            None => {}
        }
        self.meshes[slot] = Some(mesh);
    }

    pub fn clear_mesh(&mut self, slot: usize) {
        self.renderer.iter_mut().for_each(|renderer| renderer.unload_character(slot));
        self.meshes[slot] = None;
    }

    pub fn lose_context(&mut self) {
        self.renderer = None;
    }

    pub fn rebuild(&mut self) {
        self.renderer = site::get()
            .startPicture()
            .and_then(|it| Renderer::new(it.gl(), [it.shadows(), it.solids(), it.litSolids()], it.sky(), it.glows()));
        for (slot, mesh) in self.meshes.iter().enumerate() {
            if let (Some(mesh), Some(renderer)) = (mesh, &mut self.renderer) {
                CHARACTERS.required().upload(mesh, renderer, slot);
            }
        }
        self.fit();
    }

    /// Reads the page's layout, and tells whether the viewport has changed.
    pub fn measure(&mut self) -> bool {
        let sides = site::get().measureArena();
        let size = vec2(sides[0], sides[1]).max(Vec2::ONE);
        let viewport = match sides[2..] {
            [left, top, width, height] => Viewport::new(size, vec2(left, top), vec2(width, height)),
            _ => Viewport::whole(size),
        };
        std::mem::replace(&mut self.viewport, viewport) != viewport
    }

    pub fn fit(&mut self) {
        self.measure();
        (self.frame.strain, self.pixel_ratio) = (self.resolution.strain(), dom::window().device_pixel_ratio());
        let size = self.viewport.size;
        let Some(renderer) = &self.renderer else { return };
        let ratio = MAX_PIXEL_RATIO.min(self.pixel_ratio as f32) * self.resolution.scale();
        let pixels = size * ratio.min(renderer.largest_side() as f32 / size.max_element()) + 0.5;
        self.resize((pixels.x as u32).max(1), (pixels.y as u32).max(1));
    }
}
