//! Sounds and music. They are synthesised from tables, natively testable, and played through Web Audio.

pub mod patches;
pub mod pieces;
pub mod score;
pub mod stage_pieces;
pub mod synth;

mod mixer;
mod player;

use feedback::{Cue, Music};
pub use mixer::Mixer;
pub use player::Player;

/// Plays from a quarter of a second in, when the limiter has settled. It gives `None` at a name that it does not know.
///
/// `names` holds one name, or several with spaces between, which then play at once: those of
/// [`patches::SOUNDS`], or `music:menu`, `music:gameplay` and `music:game-over` for a piece's first 20 seconds.
pub fn render_sound(names: &str, mixer: Mixer) -> Option<()> {
    const START: f64 = 0.25;
    let mut player = Player::new(mixer);
    for name in names.as_bytes().split(|&byte| byte == b' ') {
        let music = match name {
            b"music:menu" => Music::Menu,
            b"music:gameplay" => Music::Gameplay,
            b"music:game-over" => Music::GameOver,
            _ => {
                let &(sound, ..) = patches::SOUNDS.iter().find(|(_, known, _)| known.as_bytes() == name)?;
                player.play(Cue { sound, pan: 0.0, pitch: 1.0 }, START);
                continue;
            }
        };
        player.play_piece(music, START, START + 20.0);
    }
    Some(())
}

/// Plays a video clip's music and its sounds, each at its time in seconds.
pub fn render_clip(music: Music, sounds: &[(f32, Cue)], seconds: f64, mixer: Mixer) {
    let mut player = Player::new(mixer);
    player.play_piece(music, 0.0, seconds);
    sounds.iter().for_each(|&(at, cue)| player.play(cue, at.into()));
}
