//! What the build compiles from `content/`. A fighter goes by its place in `TABLES`, where revision 1's come first.
//!
//! `SUMMARIES` has each one's name, health and digest, which the page needs before it has downloaded `TABLES`.

use fighters::FighterTable;

use super::tuning::Tuning;

include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
