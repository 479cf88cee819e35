//! Round after round, between people or against the computer.

use std::fmt::{self, Display};

use sim::main_event::MainEvent;

use bots::Level;
use replay::Player;
use sim::{Buttons, Event, EventKind, Game, Input, Opponent, Phase, Seats, Side, State};
use stage::hud::{EVERY, Hud};

use crate::lineup::{Lineup, merged};
use crate::{Context, Kind, Mode, Opening, Request, Step};

const SEAT_LABELS: [&str; 2] = ["[data-action='seat p1'] b", "[data-action='seat p2'] b"];

struct Versus {
    lineup: Lineup,
    /// The round stands still, and shows this line, until a person presses something.
    prompt: Option<&'static str>,
    /// Presses Rematch at the next tick.
    is_moving_up: bool,
}

/// A side without a level is a person's, or the standard opponent's. With `may_wait`, a game that opens in
/// mid-fight stands still until the first press.
pub fn opening(game: Game, seed: u64, levels: [Option<Level>; 2], may_wait: bool) -> Opening {
    let opponent = if levels[Side::P2].is_some() { Opponent::Player } else { Opponent::Standard };
    let (state, mut lineup) = (State::against(opponent, game, seed), Lineup::default());
    for side in Side::BOTH.into_iter().filter(|_| game.description().is_duel()) {
        lineup.seat(side, levels[side], &state);
    }
    from(state, lineup, (may_wait && state.arena.phase == Phase::Playing).then_some(text::page_move_attack_begin()))
}

pub(crate) fn from(state: State, lineup: Lineup, prompt: Option<&'static str>) -> Opening {
    Opening::new(Versus { lineup, prompt, is_moving_up: false }, state)
}

impl Versus {
    /// For a person who plays the computer.
    fn next_level(&self) -> Option<Level> {
        if let [None, Some(level)] = self.lineup.levels() { level.next() } else { None }
    }
}

impl Mode for Versus {
    fn kind(&self) -> Kind {
        Kind::local("versus")
    }

    fn players(&self, state: &State) -> [Player; 2] {
        self.lineup.players(state)
    }

    fn tick(&mut self, context: &Context, mut inputs: [Input; 2]) -> Step<'_> {
        if std::mem::take(&mut self.is_moving_up) {
            inputs[Side::P1] = Input { held: Buttons::REMATCH, repressed: Buttons::REMATCH };
        }
        self.prompt.take_if(|_| merged(inputs).held != Buttons::NONE);
        if self.prompt.is_some() {
            Step::Wait
        } else {
            Step::Play(*context.state, self.lineup.inputs(context.state, inputs))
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
        let nobody =
            if context.state.game().description().seats == Seats::Two { text::person() } else { text::standard() };
        for side in Side::BOTH {
            match self.lineup.level(side) {
                Some(level) => hud.text(SEAT_LABELS[side], EVERY, text::seat_computer(level.number())),
                None => hud.text(SEAT_LABELS[side], EVERY, nobody),
            }
        }
        let line = fmt::from_fn(|out| match self.lineup.levels().map(|level| level.map(Level::number)) {
            _ if let Some(prompt) = self.prompt => out.write_str(prompt),
            _ if context.state.arena.phase == Phase::Select => Ok(()),
            [None, None] => Ok(()),
            [None, Some(level)] => text::versus_level(level).fmt(out),
            [Some(level), None] => text::versus_p1_level(level).fmt(out),
            [Some(one), Some(other)] => text::versus_both_levels(one, other).fmt(out),
        });
        hud.text("#mode-line", 0, line);
        if MainEvent::of(context.state).is_some() && context.state.arena.phase.outcome().is_some() {
            hud.flag("#next-level", 0, "hidden", self.next_level().is_none());
            hud.text("#next-level", 0, text::versus_next_level(self.next_level().map_or(0, Level::number)));
        }
    }

    fn act(&mut self, context: &Context, verb: &str, object: &str) -> Vec<Request> {
        let is_over = context.state.arena.phase.outcome().is_some();
        if verb == "next-level"
            && is_over
            && self.next_level().is_some()
            && !std::mem::replace(&mut self.is_moving_up, true)
        {
            return self.act(context, "seat", "p2");
        }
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
