//! Round after round, between people or against the computer.

use bots::Level;
use sim::{Game, Input, Side, State};

use super::lineup::{Lineup, open_for_two};
use super::{Mode, Opening, Terms};
use crate::address::Address;
use crate::app::App;

struct Versus(Lineup);

pub fn opening(app: &App, game: Game, address: &Address) -> Opening {
    // A phone has room for one pair of thumbs.
    let by_default = app.hud.hints.is_touch() && game == Game::AlienFighter;
    let level = |name| address.number(name).map(|number| Level::new(number.min(5) as u8));
    let levels = [level("p1").flatten(), level("p2").unwrap_or(by_default.then_some(app.settings.level))];
    let state = if levels[1].is_some() { open_for_two(game, address.seed()) } else { State::new(game, address.seed()) };
    let mut lineup = Lineup::default();
    for side in Side::BOTH.into_iter().filter(|_| game != Game::TrumpVsBiden) {
        lineup.seat(side, levels[side], &state);
    }
    from(state, lineup)
}

pub fn from(state: State, lineup: Lineup) -> Opening {
    Opening { seats: lineup.seats(&state), mode: Box::new(Versus(lineup)), terms: Terms::local("versus"), state }
}

impl Mode for Versus {
    fn tick(&mut self, app: &mut App, inputs: [Input; 2]) {
        self.0.play(app, inputs);
    }

    fn show(&mut self, app: &mut App) {
        let nobody = if app.state.game() == Game::AlienFighter { "Person" } else { "Standard" };
        for (index, side) in [Side::BOTH; 2].as_flattened().iter().enumerate() {
            match self.0.level(*side) {
                Some(level) => app.hud.text(".seat b", index, format_args!("Computer {}", level.number())),
                None => app.hud.text(".seat b", index, nobody),
            }
        }
    }

    fn act(&mut self, app: &mut App, verb: &str, object: &str) {
        let lineup = &mut self.0;
        match verb {
            "seat" => {
                let side = if object == "p1" { Side::P1 } else { Side::P2 };
                let level = lineup.level(side).map_or(Level::new(1), Level::next);
                level.inspect(|&level| app.settings.choose_level(level));
                if app.state.game() == Game::ModelDuel {
                    // The standard enemy and the levels play under different rules, so the duel starts afresh.
                    app.go(&format!("&p2={}", level.map_or(0, Level::number)));
                    app.open_menu("modes");
                } else {
                    lineup.seat(side, level, &app.state);
                }
            }
            "fight-computer" => {
                if lineup.level(Side::P1).or(lineup.level(Side::P2)).is_none() {
                    lineup.seat(Side::P2, Some(app.settings.level), &app.state);
                }
                lineup.launching = true;
            }
            _ => {}
        }
    }
}
