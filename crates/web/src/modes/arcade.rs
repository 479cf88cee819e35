//! A ladder through the computer's five levels. One defeat ends the run; a change of fighter does not.

use bots::Level;
use sim::alien_fighter::Alien;
use sim::{Buttons, EventKind, Game, Input, Outcome, Phase, Rules, Side};

use super::lineup::{Lineup, merged, open_for_two};
use super::{Mode, Opening, Terms};
use crate::app::App;

/// To which the health that is left is added.
const POINTS_A_STAGE: u32 = 1000;

#[derive(Default)]
struct Arcade {
    lineup: Lineup,
    run: Run,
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

pub fn opening(game: Game, seed: u64) -> Opening {
    let (mut arcade, state) = (Arcade::default(), open_for_two(game, seed));
    arcade.lineup.seat(Side::P2, Level::new(1), &state);
    Opening { seats: arcade.lineup.seats(&state), mode: Box::new(arcade), terms: Terms::local("arcade"), state }
}

impl Mode for Arcade {
    fn tick(&mut self, app: &mut App, mut inputs: [Input; 2]) {
        let (phase, stage) = (app.phase(), self.run.next_stage());
        inputs = [merged(inputs), Input::default()];
        if phase == Phase::Select || (phase != Phase::Playing && inputs[0].held.has(Buttons::REMATCH)) {
            self.lineup.seat(Side::P2, Some(Level::ALL[stage]), &app.state);
            if let Rules::AlienFighter(rules) = &mut app.state.rules {
                rules.fighters[1].alien = Alien::ALL[(rules.fighters[0].alien as usize + stage + 1) % Alien::ALL.len()];
            }
        }
        let run = &mut self.run;
        run.patched |= app.patched;
        self.lineup.play(app, inputs);
        for kind in app.events.kinds() {
            match kind {
                EventKind::Reset | EventKind::Started { .. } if run.is_over() => *run = Run::default(),
                EventKind::Over(Outcome::Winner(Side::P2)) => run.lost = true,
                EventKind::Over(Outcome::Winner(Side::P1)) if !run.is_over() => {
                    run.cleared += 1;
                    run.points += POINTS_A_STAGE + app.state.arena.bodies[0].health.whole() as u32;
                    if !run.patched {
                        app.scores.best_run(app.state.game()).offer(run.points);
                    }
                }
                _ => {}
            }
        }
    }

    fn show(&mut self, app: &mut App) {
        let (Run { cleared, points, .. }, best) = (self.run, app.scores.best_run(app.state.game()).value);
        let (news, stage) = match app.phase() {
            Phase::Over(_) if self.run.lost => ("Run ended at stage", cleared + 1),
            Phase::Over(_) if self.run.is_over() => ("Champion! Cleared stage", cleared),
            Phase::Over(Outcome::Winner(_)) => ("Cleared stage", cleared),
            _ => ("Arcade stage", cleared + 1),
        };
        app.hud.text("#mode-line", 0, format_args!("{news} {stage} of 5 · {points} points · Best {best}"));
    }

    fn next_round(&self) -> Option<&'static str> {
        Some(if self.run.is_over() { "new run" } else { "next fight" })
    }
}
