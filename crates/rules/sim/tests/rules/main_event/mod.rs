//! Main Event.

mod fighting;
mod frame_data;
mod matches;
mod revisions;
mod sparring;
