//! Bone matching and its correction, on made-up rigs. `crates/figures/models/tests` tries it on real files.

mod bodies;
mod corrections;
mod naming;
mod others;
mod rig;
mod structure;
