mod damage;
mod fixtures;
mod playback;
mod recording;
mod session;
mod size;
