//! Model Duel's HUD speaks to whoever is at this screen.

use feedback::Seat::{self, Computer, Local};
use feedback::Toggles;
use glam::Vec2;
use render::Camera;
use sim::{Game, Outcome, Phase, Side, State};
use stage::hud::{Hud, Part};
use stage::{Caption, Stage};

/// The labels of the two bars, and the result as it is announced, after P2 has won.
fn words(seats: [Seat; 2]) -> [String; 3] {
    let mut state = State::new(Game::ModelDuel, 1);
    state.arena.phase = Phase::Over(Outcome::Winner(Side::P2));
    let (mut stage, mut hud) = (Stage::new(&state, Toggles::initial(true)), Hud::default());
    stage.feedback.seats = seats;
    stage.show_hud(&Caption::default(), &Camera::default(), Vec2::ONE, &mut hud);
    [("#bars b", 0), ("#bars b", 1), ("#announcer", 0)]
        .map(|(selector, index)| hud.shown(selector, index, Part::Text).unwrap().into())
}

#[test]
fn the_one_person_is_the_player_on_either_side() {
    assert_eq!(words([Local, Computer]), ["PLAYER", "ENEMY", "DEFEATED."]);
    assert_eq!(words([Computer, Local]), ["ENEMY", "PLAYER", "YOU WIN!"]);
}

#[test]
fn between_two_people_the_result_names_a_side() {
    assert_eq!(words([Local, Local])[2], "P2 WINS");
}
