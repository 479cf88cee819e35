//! An imported character, as the page needs it. The parsers are in the `models` crate.
//!
//! Whatever the file held, a character is one buffer of [`Vertex`], one of `u32` indices, one texture array and a
//! [`Model`] that describes them, so it draws in one call with one shader.
//!
//! 1. [`Model::decode`] the description that the worker sent (`site/importer.js` has the protocol).
//! 2. Start from [`Model::suggested`], the importer's guess at the player's [`Choices`].
//! 3. Upload the vertices as they are (see [`Vertex::ATTRIBUTES`]). Copy the [`Model::visible_runs`] of the indices
//!    back to back into the element buffer, and again when the visible parts change.
//! 4. Each frame, [`Animator::show`] a clip or a pose, and upload [`Animator::palette`].
//! 5. Draw both faces, with [`Model::placement`] as the innermost model matrix.
#![forbid(unsafe_code)]

mod animator;
mod bounds;
mod choices;
mod clip;
mod humanoid;
mod model;
mod placement;
mod retarget;
mod spread;
mod transform;
mod vertex;

pub use animator::{Animator, Source};
pub use bounds::Bounds;
pub use choices::{Choices, Role, UpAxis};
pub use clip::{Clip, Interpolation, Property, Track};
pub use humanoid::{BoneMap, Humanoid, Link, MapSource};
pub use model::{Bone, Joint, MAX_JOINTS, Model, Part};
pub use placement::{Placement, orientation};
pub use spread::Spread;
pub use transform::Transform;
pub use vertex::{Attribute, Vertex, Wrap};
