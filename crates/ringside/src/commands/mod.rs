//! One module for each subcommand.

pub mod balance;
pub mod model;
pub mod replay;
pub mod serve;
