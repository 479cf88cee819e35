//! Matches against one opponent who is set: a ghost from a link, or a fight of the ladder, the daily fight or survival.

use bots::Level;
use ghosts::bout::{Bout, Seated};
use replay::Player;
use sim::main_event::{FighterId, MainEvent};
use sim::{Buttons, Event, Game, Input, Opponent, Phase, Side, State};
use stage::hud::{EVERY, Hud};
use stage::{Caption, NextRound};

use super::SCREEN;
use crate::lineup::{Lineup, merged};
use crate::{Context, Kind, Mode, Opening, Request, Step};

/// Match after match, from player select. The others are one match each.
pub const FREE: Kind = Kind::local("ghost");
pub const LADDER: Kind = Kind::local("ghost-ladder");
pub const DAILY: Kind = Kind::local("daily-fight");
pub const SURVIVAL: Kind = Kind::local("survival");

/// The ticks for which the end of a single match stays on show.
const SCREEN_AFTER: u8 = 50;
const P2_ROSTER: &str = "#fighters .roster + .roster";

pub struct Challenge {
    kind: Kind,
    bout: Bout,
    /// What the opponent is called, and the line under the HUD.
    name: String,
    line: String,
    /// P1 is the computer's when a ghost is watched.
    lineup: Lineup,
    seated: Option<Seated>,
    over_for: u8,
}

impl Challenge {
    pub fn new(kind: Kind, bout: Bout, name: String, line: String) -> Self {
        Self { kind, bout, name, line, lineup: Lineup::default(), seated: None, over_for: 0 }
    }

    /// With a level, the computer plays P1.
    pub fn at_select(mut self, level: Option<Level>) -> Opening {
        let mut state = State::against(Opponent::Player, Game::MainEvent, self.bout.seed);
        self.lineup.seat(Side::P1, level, &state);
        self.lock_in(&mut state);
        Opening::new(self, state)
    }

    pub fn begun_with(self, own: FighterId) -> Opening {
        let state = self.bout.start(own);
        Opening::new(self, state)
    }

    fn lock_in(&self, state: &mut State) {
        if let Some(rules) = MainEvent::of_mut(&mut state.rules) {
            rules.choices[Side::P2].is_locked = true;
        }
        state.hand_fighter(Side::P2, self.bout.opponent.fighter());
    }
}

impl Mode for Challenge {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn players(&self, state: &State) -> [Player; 2] {
        [self.lineup.players(state)[Side::P1], self.bout.opponent.player()]
    }

    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_> {
        let (mut state, mut inputs) = (*context.state, [merged(inputs), Input::default()]);
        self.seated.take_if(|_| state.arena.phase != Phase::Playing);
        match state.arena.phase {
            Phase::Select | Phase::Ready => self.lock_in(&mut state),
            Phase::Playing => {
                inputs[Side::P1] = self.lineup.inputs(&state, inputs)[Side::P1];
                inputs[Side::P2] = self.seated.get_or_insert_with(|| self.bout.opponent.seat(&state)).input(&state);
            }
            Phase::Over(_) if self.kind != FREE => inputs[Side::P1] = Buttons::NONE.into(),
            Phase::Over(_) => {}
        }
        Step::Play(state, inputs)
    }

    fn after_play(&mut self, context: &Context, _: &[Event]) -> Vec<Request> {
        self.over_for = if context.state.arena.phase.outcome().is_some() { self.over_for.saturating_add(1) } else { 0 };
        Vec::new()
    }

    fn required_menu(&self) -> Option<&'static str> {
        (self.kind != FREE && self.over_for >= SCREEN_AFTER).then_some(SCREEN)
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        hud.text("#mode-line", 0, &self.line);
        hud.flag(P2_ROSTER, EVERY, "inert", true);
    }

    fn leave(&mut self, hud: &mut Hud) {
        hud.flag(P2_ROSTER, EVERY, "inert", false);
    }

    fn caption(&self) -> Caption<'_> {
        let next_round = if self.kind == FREE { NextRound::Rematch } else { NextRound::Nothing };
        Caption { names: ["", &self.name], next_round, ..Caption::default() }
    }
}
