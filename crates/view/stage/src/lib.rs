//! What the player sees of a game: states and events in, a [`render::Frame`] and the HUD out. It needs no browser.
#![forbid(unsafe_code)]

pub mod hud;

mod figure;
mod games;
mod overlay;
mod poster;
mod preview;
mod scene;
mod stage;
mod viewport;

pub use figure::actor::Actor;
pub use figure::imported::{AnimatedModel, Fit, ImportedFigure};
pub use figure::shapes::BuiltIn;
pub use games::{Caption, GameView, NextRound, built_in_figures, main_event};
pub use poster::{compose_poster, games_with_posters};
pub use preview::{Preview, Shot};
pub use scene::Framing;
pub use stage::Stage;
pub use viewport::Viewport;
