//! Importing files that these tests make, and the real ones of `../shared/models` where that folder exists.

mod archives;
mod document;
mod gltf;
mod guesses;
mod limits;
mod mutations;
mod obj;
mod packed;
mod real_files;
mod support;
