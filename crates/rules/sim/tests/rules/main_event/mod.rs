//! Main Event.

mod combos;
mod fighter_files;
mod fighting;
mod frame_data;
mod matches;
mod sparring;
