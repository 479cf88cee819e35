//! Main Event's fighters as data. The build, the command and the page all compile a fighter's file with this crate.
//!
//! A file runs no code, and [`file::read`] holds every number in it to a limit within which the rules are safe.
#![cfg_attr(not(feature = "reading"), no_std)]
#![forbid(unsafe_code)]

#[cfg(feature = "reading")]
pub mod file;
pub mod look;
pub mod tables;

pub use tables::FighterTable;
