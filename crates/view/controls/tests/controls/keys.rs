use controls::Controls;
use sim::Side::P1;
use sim::{Buttons, EventKind, Game, Phase, fx};

use crate::table::Table;

const NONE: Buttons = Buttons::NONE;

fn held_by(game: Game, code: &str) -> [Buttons; 2] {
    Table::open(game).key(code, true).tick()
}

#[test]
fn the_keys_are_those_of_the_rule_pages() {
    use Buttons as B;
    let actions = [B::LEFT, B::RIGHT, B::JUMP, B::ATTACK, B::SPECIAL, B::BLAST, B::SHIELD];
    let p1 = ["KeyA", "KeyD", "KeyW", "KeyF", "KeyG", "KeyH", "KeyT"];
    let p2 = ["ArrowLeft", "ArrowRight", "ArrowUp", "KeyK", "KeyL", "Semicolon", "KeyO"];
    assert_eq!(p1.map(|code| held_by(Game::AlienFighter, code)), actions.map(|action| [action, NONE]));
    assert_eq!(p2.map(|code| held_by(Game::AlienFighter, code)), actions.map(|action| [NONE, action]));

    let duel = ["KeyW", "KeyS", "KeyA", "KeyD", "Space", "KeyJ", "KeyK", "KeyR"];
    let actions = [B::UP, B::DOWN, B::LEFT, B::RIGHT, B::JUMP, B::ATTACK, B::SPECIAL, B::REMATCH];
    assert_eq!(duel.map(|code| held_by(Game::ModelDuel, code)), actions.map(|action| [action, NONE]));

    let dodge = ["KeyA", "ArrowLeft", "KeyD", "ArrowRight", "Space"];
    let actions = [B::LEFT, B::LEFT, B::RIGHT, B::RIGHT, B::ATTACK];
    assert_eq!(dodge.map(|code| held_by(Game::TrumpVsBiden, code)), actions.map(|action| [action, NONE]));
}

#[test]
fn enter_starts_a_match_and_after_a_round_returns_to_player_select() {
    let mut table = Table::playing(Game::AlienFighter);
    assert_eq!(table.state.arena.phase, Phase::Playing);
    table.state.arena.bodies[P1].health = fx(0.0);
    assert_eq!(table.wait(0.1).key("Enter", true).wait(0.5).state.arena.phase, Phase::Select);
}

#[test]
fn only_the_open_games_keys_are_claimed_from_the_browser() {
    let mut table = Table::open(Game::AlienFighter);
    assert_eq!(
        ["Semicolon", "ArrowUp", "Tab", "F5", ""].map(|code| table.controls.key(code, true)),
        [true, true, false, false, false]
    );
    assert!(!Table::open(Game::ModelDuel).controls.key("Semicolon", true));
    assert!(!Controls::default().key("Enter", true));
}

#[test]
fn nothing_is_held_after_the_window_loses_focus() {
    let mut table = Table::playing(Game::ModelDuel);
    assert_eq!(table.key("KeyD", true).wait(0.1).tick()[P1], Buttons::RIGHT);
    table.type_key("KeyJ").controls.release_all();
    assert_eq!(table.tick(), [NONE; 2]);
    assert_eq!(table.key("KeyW", true).tick()[P1], Buttons::UP);
}

#[test]
fn a_key_that_was_held_into_a_pause_works_on_the_first_tick_after_it() {
    let mut table = Table::open(Game::AlienFighter);
    table.key("KeyD", true).wait(0.1).controls.release_all();
    assert_eq!(table.key("KeyD", true).wait(0.1).count(EventKind::Chose(P1)), 2);
}

#[test]
fn a_tap_between_two_ticks_lasts_one_tick() {
    let mut table = Table::playing(Game::ModelDuel);
    table.type_key("Space");
    assert_eq!([table.tick()[P1], table.tick()[P1]], [Buttons::JUMP, NONE]);
    assert_eq!(table.count(EventKind::Jumped(P1)), 1);
}

#[test]
fn every_one_of_several_quick_taps_counts() {
    let mut table = Table::open(Game::AlienFighter);
    table.type_key("KeyD").type_key("KeyD").type_key("KeyD").wait(0.5);
    assert_eq!(table.count(EventKind::Chose(P1)), 3);
}

#[test]
fn letting_go_and_pressing_again_between_two_ticks_is_a_new_press() {
    let mut table = Table::open(Game::AlienFighter);
    table.key("KeyD", true).wait(0.1).key("KeyD", false).key("KeyD", true).wait(0.1);
    assert_eq!(table.count(EventKind::Chose(P1)), 2);
}

#[test]
fn the_keyboards_own_repeat_is_no_new_press() {
    let mut table = Table::open(Game::AlienFighter);
    (0..10).for_each(|_| _ = table.key("KeyD", true).tick());
    assert_eq!(table.count(EventKind::Chose(P1)), 1);
    assert_eq!(table.key("KeyD", false).tick(), [NONE; 2]);
}

#[test]
fn a_direction_stays_held_while_either_of_its_keys_is() {
    let mut table = Table::playing(Game::TrumpVsBiden);
    table.key("KeyA", true).key("ArrowLeft", true).wait(0.1).key("KeyA", false);
    assert_eq!(table.tick()[P1], Buttons::LEFT);
}
