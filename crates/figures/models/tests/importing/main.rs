//! Importing files that these tests make, and with `--include-ignored` the real ones in `../shared/models`.

mod archives;
mod baked;
mod centring;
mod code_pages;
mod document;
mod draco;
mod fbx;
mod fbx_document;
mod figure;
mod fitting;
mod gltf;
mod guesses;
mod humanoids;
mod limits;
mod mutations;
mod names;
mod obj;
mod packed;
mod puppets;
mod readers;
mod real_files;
mod real_shapes;
mod refusals;
mod stl;
mod support;
mod transparency;
