//! Main Event.

mod defence;
mod fighting;
mod frame_data;
mod matches;
mod revisions;
mod sparring;
mod spending;
