//! Reads model files, loose or zipped, into the buffers that the `character` crate describes.
//!
//! [`import`] sees only the bytes that it is given: it opens no file and fetches no address.
#![forbid(unsafe_code)]

pub mod baked;
pub mod limits;
pub mod spelling;

mod archive;
mod askew;
mod builder;
mod collada;
mod contents;
mod display_name;
mod draco;
mod fbx;
mod files;
mod fitting;
mod format;
mod gltf;
mod guess;
mod images;
mod imported;
mod importing;
mod ktx2;
mod lookup;
mod normals;
mod obj;
mod picture;
mod pmx;
mod polygons;
mod readers;
mod report;
mod skeleton;
mod stl;
mod surface;
#[cfg(not(target_family = "wasm"))]
mod svg;
mod textures;
mod vox;
mod xml;

pub use files::File;
pub use imported::Import;
pub use importing::{READING_SHARE, Wishes, import, import_using, import_with, plain_pictures};
pub use picture::Original;
pub use pictures::{Mends, Stroke};
pub use readers::{Optional, Reader, Readers};
pub use report::Error;
pub use rigging::{FitHints, PlacedJoint};
pub use textures::Image;
