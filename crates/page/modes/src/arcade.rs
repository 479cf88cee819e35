//! A ladder through the computer's five levels. One defeat ends the run; a change of fighter does not.

use bots::Level;
use replay::Player;
use sim::{Buttons, Event, EventKind, Events, Game, Input, Opponent, Outcome, Phase, Side, State};
use stage::hud::{EVERY, Hud, ROSTERS};
use stage::{Caption, NextRound};

use crate::ending::Ending;
use crate::lineup::{Lineup, merged};
use crate::{Context, KeptRun, Kind, Mode, Opening, Request, Step};

/// A win scores this, plus the health that the player has left.
const POINTS_A_STAGE: u32 = 1000;

#[derive(Default)]
struct Arcade {
    lineup: Lineup,
    run: Run,
    ending: Ending,
}

#[derive(Clone, Copy, Default)]
struct Run {
    cleared: usize,
    points: u32,
    lost: bool,
    patched: bool,
}

impl Run {
    fn is_over(&self) -> bool {
        self.lost || self.cleared == Level::ALL.len()
    }

    /// The stage that the next round is, from 0.
    fn next_stage(&self) -> usize {
        if self.is_over() { 0 } else { self.cleared }
    }
}

/// It goes on with the `kept` run, if there is one.
pub fn opening(game: Game, seed: u64, kept: Option<&KeptRun>) -> Opening {
    let (mut arcade, mut state) = (Arcade::default(), State::against(Opponent::Player, game, seed));
    if let Some(kept) = kept {
        let cleared = (kept.cleared as usize).min(Level::ALL.len() - 1);
        arcade.run = Run { cleared, points: kept.points, lost: false, patched: kept.is_patched };
        state.rules.choose(Side::P1, &kept.fighter);
    }
    arcade.lineup.seat(Side::P2, Some(Level::ALL[arcade.run.cleared]), &state);
    Opening::new(arcade, state)
}

/// If this tick begins a rematch, sets the counts so that it is round 1 with no score.
fn start_counts_afresh(state: &mut State, inputs: [Input; 2]) {
    let mut after = *state;
    after.step(inputs, &mut Events::default());
    if after.arena.phase == Phase::Playing {
        // Some games count the rematch as a new round, and some do not.
        (state.arena.round, state.arena.score) = (u32::from(after.arena.round == state.arena.round), [0; 2]);
    }
}

impl Mode for Arcade {
    fn kind(&self) -> Kind {
        Kind::local("arcade")
    }

    fn players(&self, state: &State) -> [Player; 2] {
        self.lineup.players(state)
    }

    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_> {
        let (mut state, person, stage) = (*context.state, merged(inputs), self.run.next_stage());
        let phase = state.arena.phase;
        if phase == Phase::Select || (phase != Phase::Playing && person.held.has(Buttons::REMATCH)) {
            self.lineup.seat(Side::P2, Some(Level::ALL[stage]), &state);
            state.rules.choose_rival(stage);
        }
        self.run.patched |= context.is_patched;
        let inputs = self.lineup.inputs(&state, [person, Input::default()]);
        if self.run.is_over() && phase.outcome().is_some() {
            start_counts_afresh(&mut state, inputs);
        }
        Step::Play(state, inputs)
    }

    fn after_play(&mut self, context: &Context, events: &[Event]) -> Vec<Request> {
        let (run, mut requests) = (&mut self.run, Vec::new());
        for event in events {
            match event.kind {
                EventKind::Reset | EventKind::Started { .. } if run.is_over() => *run = Run::default(),
                EventKind::Over(Outcome::Winner(Side::P2)) => run.lost = true,
                EventKind::Over(Outcome::Winner(Side::P1)) if !run.is_over() => {
                    run.cleared += 1;
                    let health = context.state.arena.bodies[Side::P1].health.whole() as u32;
                    run.points = run.points.saturating_add(POINTS_A_STAGE + health);
                    requests.extend((!run.patched).then_some(Request::OfferBest(run.points)));
                }
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Started { .. } | EventKind::Over(_))) {
            let (cleared, points, is_patched) = (run.cleared as u32, run.points, run.patched);
            let kept = KeptRun { cleared, points, is_patched, ..KeptRun::begun_in(context.state) };
            requests.push(Request::KeepRun((!run.is_over()).then(|| Box::new(kept))));
        }
        requests.extend(self.ending.after_tick(run.cleared == Level::ALL.len()));
        requests
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        let (Run { cleared, points, .. }, best) = (self.run, context.best);
        let line: &dyn std::fmt::Display = match context.state.arena.phase {
            Phase::Over(_) if self.run.lost => &text::arcade_run_ended(cleared + 1, points, best),
            Phase::Over(_) if self.run.is_over() => &text::arcade_champion(cleared, points, best),
            Phase::Over(Outcome::Winner(_)) => &text::arcade_stage_cleared(cleared, points, best),
            _ => &text::arcade_stage(cleared + 1, points, best),
        };
        hud.text("#mode-line", 0, line);
        hud.flag(ROSTERS[Side::P2], EVERY, "inert", true);
        if cleared == Level::ALL.len() {
            let champion = context.state.rules.name_of(Side::P1);
            Ending::show(
                champion,
                text::arcade_five_challengers_stepped(),
                text::arcade_points_best(points, best),
                hud,
            );
        }
    }

    fn question_before_leaving(&self, state: &State) -> Option<&'static str> {
        let has_begun = self.run.cleared > 0 || state.arena.phase == Phase::Playing;
        (has_begun && !self.run.is_over()).then_some(text::arcade_leave_arcade_run())
    }

    fn leave(&mut self, hud: &mut Hud) {
        hud.flag(ROSTERS[Side::P2], EVERY, "inert", false);
    }

    fn caption(&self) -> Caption<'_> {
        Caption {
            next_round: if self.run.is_over() { NextRound::NewRun } else { NextRound::NextFight },
            ..Caption::default()
        }
    }
}
