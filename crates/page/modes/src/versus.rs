//! Round after round, between people or against the computer.

use std::fmt::{self, Display};

use sim::main_event::MainEvent;

use bots::Level;
use replay::Player;
use sim::{Buttons, Event, EventKind, Game, Input, Opponent, Outcome, Phase, Seats, Side, State};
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
    /// Match me: P2's level goes up after each of its losses, and down after each of its wins.
    follows_player: bool,
}

/// A side without a level is a person's, or the standard opponent's. With `may_wait`, a game that opens in
/// mid-fight stands still until the first press.
pub fn opening(game: Game, seed: u64, levels: [Option<Level>; 2], follows_player: bool, may_wait: bool) -> Opening {
    let opponent = if levels[Side::P2].is_some() { Opponent::Player } else { Opponent::Standard };
    let (state, mut lineup) = (State::against(opponent, game, seed), Lineup::default());
    for side in Side::BOTH.into_iter().filter(|_| game.description().is_duel()) {
        lineup.seat(side, levels[side], &state);
    }
    let prompt = (may_wait && state.arena.phase == Phase::Playing).then_some(text::page_move_attack_begin());
    let follows_player = follows_player && MainEvent::of(&state).is_some();
    Opening::new(Versus { lineup, prompt, is_moving_up: false, follows_player }, state)
}

pub(crate) fn from(state: State, lineup: Lineup, prompt: Option<&'static str>) -> Opening {
    Opening::new(Versus { lineup, prompt, is_moving_up: false, follows_player: false }, state)
}

impl Versus {
    /// For a person who plays the computer.
    fn next_level(&self) -> Option<Level> {
        if let [None, Some(level)] = self.lineup.levels() {
            level.next_in(Game::MainEvent).filter(|_| !self.follows_player)
        } else {
            None
        }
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
        for event in events.iter().filter(|_| self.follows_player) {
            if let (EventKind::Over(Outcome::Winner(side)), Some(level)) = (event.kind, self.lineup.level(Side::P2)) {
                let halves = if side == Side::P1 { level.halves() + 1 } else { level.halves() - 1 };
                self.lineup.change_level(Side::P2, Level::from_halves(halves).unwrap_or(level));
            }
        }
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
                Some(level) => hud.text(SEAT_LABELS[side], EVERY, text::seat_computer(level)),
                None => hud.text(SEAT_LABELS[side], EVERY, nobody),
            }
        }
        let line = fmt::from_fn(|out| match self.lineup.levels() {
            _ if let Some(prompt) = self.prompt => out.write_str(prompt),
            _ if context.state.arena.phase == Phase::Select => Ok(()),
            [None, None] => Ok(()),
            [None, Some(level)] if self.follows_player => text::versus_match_me(level).fmt(out),
            [None, Some(level)] => text::versus_level(level).fmt(out),
            [Some(level), None] => text::versus_p1_level(level).fmt(out),
            [Some(one), Some(other)] => text::versus_both_levels(one, other).fmt(out),
        });
        hud.text("#mode-line", 0, line);
        if MainEvent::of(context.state).is_some() && context.state.arena.phase.outcome().is_some() {
            hud.flag("#next-level", 0, "hidden", self.next_level().is_none());
            hud.text("#next-level", 0, text::versus_next_level(self.next_level().unwrap_or(Level::TOP)));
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
                let level = lineup.level(side).map_or(Level::new(1), |level| level.next_in(state.game()));
                self.follows_player = false;
                lineup.seat(side, level, state);
                let [p1, p2] = lineup.levels().map(|level| level.map(|it| it.to_string()));
                let (p1, p2) = (p1.map_or(String::new(), |p1| format!("&p1={p1}")), p2.unwrap_or("0".into()));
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
                    return vec![Request::ReplaceAddress(format!("&p2={}", context.level.in_game(state.game())))];
                }
            }
            _ => {}
        }
        Vec::new()
    }
}
