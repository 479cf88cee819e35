//! The page, played without a browser.

mod arcade;
mod computer;
mod devices;
mod ghosts;
mod keeping;
mod late_download;
mod latency;
mod learning;
mod main_event;
mod network;
mod online_play;
mod own_fighters;
mod page;
mod presentation;
mod revision_2;
mod training_tools;
mod walk;
