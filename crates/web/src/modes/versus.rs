//! Round after round, between people or against the computer.

use std::fmt;

use bots::Level;
use sim::{Buttons, EventKind, Game, Input, Phase, Side, State};

use super::lineup::{Lineup, merged, open_for_two};
use super::{Mode, Opening, Terms};
use crate::address::Address;
use crate::app::App;

struct Versus {
    lineup: Lineup,
    /// The round stands still until a person presses something.
    waiting: bool,
}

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
    from(state, lineup, false)
}

pub fn from(state: State, lineup: Lineup, waiting: bool) -> Opening {
    let seats = lineup.seats(&state);
    Opening { seats, mode: Box::new(Versus { lineup, waiting }), terms: Terms::local("versus"), state }
}

impl Mode for Versus {
    fn tick(&mut self, app: &mut App, inputs: [Input; 2]) {
        self.waiting &= merged(inputs).held == Buttons::NONE;
        if self.waiting {
            return;
        }
        self.lineup.play(app, inputs);
        if let [Some(level), None] | [None, Some(level)] = self.lineup.levels()
            && level != app.settings.level
            && app.events.kinds().any(|kind| matches!(kind, EventKind::Started { .. } | EventKind::Over(_)))
        {
            app.settings.choose_level(level);
        }
    }

    fn show(&mut self, app: &mut App) {
        let nobody = if app.state.game() == Game::AlienFighter { "Person" } else { "Standard" };
        for (index, side) in [Side::BOTH; 2].as_flattened().iter().enumerate() {
            match self.lineup.level(*side) {
                Some(level) => app.hud.text(".seat b", index, format_args!("Computer {}", level.number())),
                None => app.hud.text(".seat b", index, nobody),
            }
        }
        let is_choosing = app.phase() == Phase::Select;
        let line = fmt::from_fn(|out| match self.lineup.levels().map(|level| level.map(Level::number)) {
            _ if self.waiting => out.write_str("Move or attack to take over"),
            _ if is_choosing => Ok(()),
            [None, None] => Ok(()),
            [None, Some(level)] => write!(out, "Computer level {level}"),
            [Some(level), None] => write!(out, "P1 is computer level {level}"),
            [Some(one), Some(other)] => write!(out, "Computer level {one} against level {other}"),
        });
        app.hud.text("#mode-line", 0, line);
    }

    fn act(&mut self, app: &mut App, verb: &str, object: &str) {
        let lineup = &mut self.lineup;
        match verb {
            "seat" => {
                let side = if object == "p1" { Side::P1 } else { Side::P2 };
                let level = lineup.level(side).map_or(Level::new(1), Level::next);
                if app.state.game() == Game::ModelDuel {
                    // The standard enemy and the levels play under different rules, so the duel starts afresh.
                    app.go(&format!("&p2={}", level.map_or(0, Level::number)));
                    app.open_menu("modes");
                } else {
                    lineup.seat(side, level, &app.state);
                }
            }
            "fight-computer" => {
                if lineup.levels() == [None; 2] {
                    lineup.seat(Side::P2, Some(app.settings.level), &app.state);
                }
                lineup.launching = true;
            }
            _ => {}
        }
    }
}
