//! Round after round, between people or against the computer.

use std::fmt;

use bots::Level;
use stage::hud::{EVERY, Hud};
use replay::Player;
use sim::{Buttons, Event, EventKind, Game, Input, Opponent, Phase, Seats, Side, State};

use crate::lineup::{Lineup, merged};
use crate::{Context, Kind, Mode, Opening, Request, Step};

const SEAT_LABELS: [&str; 2] = ["[data-action='seat p1'] b", "[data-action='seat p2'] b"];

struct Versus {
    lineup: Lineup,
    /// The round stands still, and shows this line, until a person presses something.
    prompt: Option<&'static str>,
}

/// A side without a level is a person's, or the standard opponent's. With `may_wait`, a game that opens in
/// mid-fight stands still until the first press.
pub fn opening(game: Game, seed: u64, levels: [Option<Level>; 2], may_wait: bool) -> Opening {
    let opponent = if levels[Side::P2].is_some() { Opponent::Player } else { Opponent::Standard };
    let (state, mut lineup) = (State::against(opponent, game, seed), Lineup::default());
    for side in Side::BOTH.into_iter().filter(|_| game.description().is_duel()) {
        lineup.seat(side, levels[side], &state);
    }
    from(state, lineup, (may_wait && state.arena.phase == Phase::Playing).then_some("Move or attack to begin"))
}

pub(crate) fn from(state: State, lineup: Lineup, prompt: Option<&'static str>) -> Opening {
    Opening::new(Versus { lineup, prompt }, state)
}

impl Mode for Versus {
    fn kind(&self) -> Kind {
        Kind::local("versus")
    }

    fn players(&self, state: &State) -> [Player; 2] {
        self.lineup.players(state)
    }

    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_> {
        self.prompt.take_if(|_| merged(inputs).held != Buttons::NONE);
        if self.prompt.is_some() {
            Step::Wait
        } else {
            Step::Play(*context.state, self.lineup.inputs(context.state, context.play_computer, inputs))
        }
    }

    fn after_play(&mut self, context: &Context, events: &[Event]) -> Vec<Request> {
        let was_fought = events.iter().any(|it| matches!(it.kind, EventKind::Started { .. } | EventKind::Over(_)));
        match self.lineup.levels() {
            [Some(level), None] | [None, Some(level)] if was_fought && level != context.level => {
                vec![Request::RememberLevel(level)]
            }
            _ => Vec::new(),
        }
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        let nobody = if context.state.game().description().seats == Seats::Two { "Person" } else { "Standard" };
        for side in Side::BOTH {
            match self.lineup.level(side) {
                Some(level) => hud.text(SEAT_LABELS[side], EVERY, format_args!("Computer {}", level.number())),
                None => hud.text(SEAT_LABELS[side], EVERY, nobody),
            }
        }
        let line = fmt::from_fn(|out| match self.lineup.levels().map(|level| level.map(Level::number)) {
            _ if let Some(prompt) = self.prompt => out.write_str(prompt),
            _ if context.state.arena.phase == Phase::Select => Ok(()),
            [None, None] => Ok(()),
            [None, Some(level)] => write!(out, "Computer level {level}"),
            [Some(level), None] => write!(out, "P1 is computer level {level}"),
            [Some(one), Some(other)] => write!(out, "Computer level {one} against level {other}"),
        });
        hud.text("#mode-line", 0, line);
        let opponent = if let [None, Some(level)] = self.lineup.levels() { level.number() } else { 0 };
        hud.attribute("body", 0, "data-opponent", opponent);
    }

    fn act(&mut self, context: &Context, verb: &str, object: &str) -> Vec<Request> {
        let (lineup, state) = (&mut self.lineup, context.state);
        match verb {
            "seat" => {
                let side = if object == "p1" { Side::P1 } else { Side::P2 };
                let level = lineup.level(side).map_or(Level::new(1), Level::next);
                lineup.seat(side, level, state);
                let [p1, p2] = lineup.levels().map(|level| level.map_or(0, Level::number));
                let p1 = if p1 == 0 { String::new() } else { format!("&p1={p1}") };
                let mut requests = vec![Request::ReplaceAddress(format!("{p1}&p2={p2}"))];
                if state.game().description().seats != Seats::Two {
                    // The standard enemy and the levels play under different rules, so the duel starts afresh.
                    requests.extend([Request::Restart, Request::OpenMenu("modes")]);
                }
                return requests;
            }
            "computer" if state.arena.phase == Phase::Select => {
                lineup.launching = true;
                if lineup.levels() == [None; 2] {
                    lineup.seat(Side::P2, Some(context.level), state);
                    return vec![Request::ReplaceAddress(format!("&p2={}", context.level.number()))];
                }
            }
            _ => {}
        }
        Vec::new()
    }
}
