mod damage;
mod fixtures;
mod online;
mod playback;
mod recording;
mod session;
mod size;
