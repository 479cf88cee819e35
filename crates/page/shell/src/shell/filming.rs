//! What a video clip needs from the page: the replay that is being shared, and the characters that are on stage.

use glam::Vec2;
use render::Frame;
use replay::Playback;

use super::Shell;
use crate::film::Film;

impl Shell {
    /// The replay of the Share screen.
    pub fn shared_replay(&self) -> Option<Playback> {
        Playback::open(self.shared.clone()?).ok()
    }

    pub fn start_film(&self, from: u32) -> Option<Film> {
        let can_be_seen = |it: &Playback| it.replay().game() != sim::Game::MainEvent || parts::Part::Look.has_arrived();
        Some(Film::new(self.shared_replay().filter(can_be_seen)?, from, &self.stage.feedback))
    }

    pub fn compose_film(&mut self, film: &mut Film, size: Vec2, frame: &mut Frame) {
        std::mem::swap(&mut self.stage.imported, &mut film.stage.imported);
        film.compose(size, frame);
        std::mem::swap(&mut self.stage.imported, &mut film.stage.imported);
    }
}
