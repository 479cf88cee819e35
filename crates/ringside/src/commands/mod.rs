//! One module for each subcommand.

pub mod model;
pub mod serve;
