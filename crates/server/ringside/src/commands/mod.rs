//! One module for each subcommand.

pub mod admin;
mod backup;
pub mod balance;
pub mod exploit;
pub mod fighter;
pub mod ghost;
pub mod model;
pub mod moves;
pub mod replay;
pub mod serve;
mod stop_signal;

mod storage;
mod table;
