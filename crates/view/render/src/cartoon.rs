//! Main Event's way of drawing: flat shapes behind and in front, and between them figures in two tones with an ink line.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use character::Vertex;
use glam::{Affine3A, Mat4, Vec3};

pub use crate::flats::{Flats, Plane};
use crate::frame::{Posed, Solid};
use crate::{Frame, Material};

/// The colour of outlines. The shaders have it too.
pub const INK: Vec3 = Vec3::new(0.09, 0.05, 0.15);

/// The joints of a [`Body`]. `cartoon.glsl` has the number too.
pub const BODY_JOINTS: usize = 23;

#[derive(Default)]
pub struct Cartoon {
    /// Behind the figures and their shadows. Each shape covers those before it.
    pub backdrop: Flats,
    pub foreground: Flats,
    pub figures: [Figure; 2],
}

/// It is the imported character of the same slot if that is on stage, or else `body`.
#[derive(Default)]
pub struct Figure {
    pub style: Style,
    pub(crate) body: Option<Rc<Body>>,
    pub(crate) posed: Posed,
}

/// A mesh that the game has made itself.
pub struct Body {
    pub vertices: Vec<Vertex>,
    /// Those of the full mesh, and then those of the rough one.
    pub(crate) indices: Vec<u32>,
    pub(crate) rough_from: usize,
}

impl Body {
    /// Takes the vertices and the indices of each. The rough one casts the shadow, and stands in on a slow device.
    pub fn new(full: (Vec<Vertex>, Vec<u32>), mut rough: (Vec<Vertex>, Vec<u32>)) -> Self {
        rough.1.iter_mut().for_each(|index| *index += full.0.len() as u32);
        // Bodies are kept, so each is copied to a list of just its size.
        Self { rough_from: full.1.len(), vertices: [full.0, rough.0].concat(), indices: [full.1, rough.1].concat() }
    }

    pub fn full_triangles(&self) -> &[[u32; 3]] {
        self.indices[..self.rough_from].as_chunks().0
    }
}

/// `cartoon.glsl` declares the same fields, and says what they mean.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Style {
    pub tint: [f32; 4],
    pub light: [f32; 4],
    pub rim: [f32; 4],
    pub shadow: [f32; 4],
    pub trail: [f32; 4],
    pub glow: [f32; 4],
    pub head: [f32; 4],
    pub eye_place: [f32; 4],
    pub mouth_place: [f32; 4],
    pub lids: [f32; 4],
    pub gaze: [f32; 4],
    pub mouth: [f32; 4],
}

impl Cartoon {
    /// Has this frame drawn as a cartoon, and gives its empty layers.
    pub fn begin(frame: &mut Frame) -> &mut Self {
        frame.is_cartoon = true;
        let cartoon = Self::of(frame);
        cartoon.backdrop.clear();
        cartoon.foreground.clear();
        cartoon.figures.iter_mut().for_each(Figure::hide);
        cartoon
    }

    pub fn of(frame: &mut Frame) -> &mut Self {
        frame.cartoon.get_or_insert_default()
    }
}

impl Figure {
    pub fn show(&mut self, body: &Rc<Body>, place: &Affine3A, palette: &[Mat4; BODY_JOINTS]) {
        self.body = Some(body.clone());
        self.posed.set(Solid::new(place, &Material::matt(Vec3::ONE)), palette);
    }

    pub fn hide(&mut self) {
        self.posed.solid = None;
    }
}
