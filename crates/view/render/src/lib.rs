//! Draws a [`Frame`] with WebGL2. It knows no game.
//!
//! Solids are instances of a few built-in shapes, lit by one shadow-casting sun and a few point lights. Glows are
//! soft, blended quads. A frame takes two or three draw calls a shape, two a character, one for the sky and one for all glows.
//! A frame may instead be a [`cartoon`].

pub mod cartoon;

mod camera;
mod color;
mod flats;
mod frame;
mod glow;
mod gpu;
mod resolution;
mod shape;

pub use camera::Camera;
pub use color::rgb;
pub use frame::{Atmosphere, Frame, Material};
pub use glow::{Glow, GlowStyle};
pub use gpu::cartoon::register as register_cartoons;
pub use gpu::{CharacterData, Renderer};
pub use resolution::{Quality, Resolution};
pub use shape::Shape;
