//! The bodies of Main Event's fighters. A fighter's file names its parts and gives its size, and this crate meshes them
//! into the same skinned vertices as an imported character has.
#![forbid(unsafe_code)]

mod kinds;
mod mesh;
mod parts;
mod rig;
mod surface;

pub use mesh::mesh;
pub use parts::{Features, features_of, part_names};
pub use rig::{Flourish, JOINTS, Rig};
pub use surface::Detail;
