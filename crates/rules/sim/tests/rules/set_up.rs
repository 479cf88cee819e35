//! The start of a round as a list of numbers.

use sim::Side::P1;
use sim::alien_fighter::Alien::{Magma, Toxic};
use sim::alien_fighter::{AlienFighter, TUNING};
use sim::{Game, Phase, Rules, State};

use crate::bout::*;

fn rebuilt(state: &State) -> State {
    let mut numbers = Vec::new();
    state.write_set_up(&mut |number| numbers.push(number));
    let mut numbers = numbers.into_iter();
    State::from_set_up(state.game(), 1, &mut || numbers.next().unwrap())
}

#[test]
fn the_start_of_a_first_or_later_round_is_rebuilt_exactly() {
    let mut run = Bout::open(Game::TrumpVsBiden);
    run.press(P1, START);
    for mut bout in [Bout::between(Toxic, Magma), Bout::open(Game::ModelDuel), Bout::versus(), run] {
        assert_eq!(rebuilt(&bout.state), bout.state);
        bout.hold(P1, LEFT).wait(5.0);
        let mut bout = bout.with_health(0.0, 1.0);
        bout.wait(2.0).press(P1, REMATCH);
        assert_eq!((bout.phase(), rebuilt(&bout.state)), (Phase::Playing, bout.state));
    }
}

#[test]
fn every_tuning_value_is_in_the_list() {
    for game in Game::ALL {
        let tuning = match State::from_set_up(game, 1, &mut || 777).rules {
            Rules::AlienFighter(rules) => format!("{:?}", rules.tuning),
            Rules::ModelDuel(rules) => format!("{:?}", rules.tuning),
            Rules::TrumpVsBiden(rules) => format!("{:?}", rules.tuning),
            // Its values are in its tables, and a replay names their revision.
            Rules::MainEvent(_) => continue,
        };
        assert!(!tuning.replace("777", "").contains(|letter: char| letter.is_ascii_digit()), "{tuning}");
    }
}

#[test]
fn a_round_can_begin_without_player_select() {
    let (direct, selected) = (AlienFighter::round(TUNING, [Toxic, Magma], 7), Bout::between(Toxic, Magma).state);
    assert_eq!((direct.rules, direct.arena.bodies), (selected.rules, selected.arena.bodies));
    assert_eq!(direct.arena.phase, Phase::Playing);
}
