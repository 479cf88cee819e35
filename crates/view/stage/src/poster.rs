//! The pictures on the home page's cards, which the games draw themselves.

use feedback::Toggles;
use glam::{Vec2, vec2};
use render::{Camera, Frame};
use sim::{Events, Game, Input, State, TICKS_PER_SECOND};

use crate::games::view_of;
use crate::stage::Stage;
use crate::viewport::Viewport;

const SEED: u64 = 3;
const LENS: f32 = 0.24;

pub fn games_with_posters() -> impl Iterator<Item = Game> {
    Game::ALL.into_iter().filter(|&game| view_of(game).poster().is_some())
}

/// Plays the game's poster scene, and fills `frame` with its last moment.
pub fn compose_poster(game: Game, aspect: f32, frame: &mut Frame) {
    let Some(poster) = view_of(game).poster() else { return };
    let (mut state, mut events) = (State::new(game, SEED), Events::default());
    let mut stage = Stage::new(&state, Toggles::initial(true));
    for &(ticks, buttons) in poster.script {
        for _ in 0..ticks {
            state.step(buttons.map(Input::from), &mut events);
            stage.observe(&state, events.as_slice());
            let tick = 1.0 / TICKS_PER_SECOND as f32;
            stage.advance(tick, tick, 1.0);
        }
    }
    stage.compose(Viewport::whole(vec2(aspect, 1.0)), frame);
    frame.camera =
        Camera { eye: poster.eye, target: poster.target, spread: vec2(aspect, 1.0) * LENS, shift: Vec2::ZERO };
}
