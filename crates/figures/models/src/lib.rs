//! Reads model files, loose or zipped, into the buffers that the `character` crate describes.
//!
//! [`import`] sees only the bytes that it is given: it opens no file and fetches no address.
#![forbid(unsafe_code)]

pub mod baked;
pub mod limits;
pub mod spelling;

mod archive;
mod builder;
mod contents;
mod display_name;
mod draco;
mod fbx;
mod files;
mod fitting;
mod format;
mod gltf;
mod guess;
mod imported;
mod importing;
mod lookup;
mod normals;
mod obj;
mod picture;
mod polygons;
mod readers;
mod report;
mod skeleton;
mod stl;
mod surface;
mod textures;

pub use files::File;
pub use imported::Import;
pub use importing::{READING_SHARE, import, import_using, import_with};
pub use readers::{DRACO_READER, FBX_READER, Optional, Reader, Readers, STL_READER};
pub use report::Error;
pub use rigging::{FitHints, PlacedJoint};
pub use textures::Image;
