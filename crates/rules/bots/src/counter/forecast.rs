//! Works out the present from a late frame, by playing the rules forward with a guess at the opponent's buttons.

use sim::alien_fighter::{AlienFighter, Fighter};
use sim::model_duel::{Duelist, ModelDuel};
use sim::{Action, Events, Input, Phase, Rules, Side, State};

use super::habits::Habits;
use crate::game::Playable;

/// An imagined fight, in which the opponent keeps to its habits.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub state: State,
    /// The computer's side.
    pub side: Side,
}

impl Forecast {
    /// Starts from what the screen shows of `seen`.
    pub fn new(seen: &State, side: Side) -> Option<Self> {
        Some(Self { state: on_screen(seen)?, side })
    }

    /// Advances one tick, in which the computer presses `own`.
    pub fn step(&mut self, own: Input, habits: &Habits, events: &mut Events) {
        let mut inputs = [own; 2];
        inputs[self.side.other()] = habits.likely_input(&self.state, self.side.other());
        self.state.step(inputs, events);
    }

    /// Advances through ticks that have already happened. The round is still on, so nobody can have fallen in them.
    pub fn catch_up(&mut self, own_inputs: impl Iterator<Item = Input>, habits: &Habits) {
        let mut events = Events::default();
        for own in own_inputs {
            let before = self.state.arena.bodies;
            self.step(own, habits, &mut events);
            self.state.arena.phase = Phase::Playing;
            for (body, before) in self.state.arena.bodies.iter_mut().zip(before).filter(|(body, _)| body.is_down()) {
                body.health = before.health;
            }
        }
    }
}

/// A copy of `state` that holds only what the screen shows. It is built up from a fresh round, so that held buttons,
/// early presses and the random generator are left behind.
fn on_screen(state: &State) -> Option<State> {
    let mut seen = match Playable::of(state)? {
        Playable::AlienFighter(rules) => {
            let shown = |action: Action| {
                let mut shown = Action::default();
                shown.cooldown = action.cooldown;
                shown
            };
            let fighters = rules.fighters.map(|fighter| Fighter {
                jump: Action::default(),
                strike: shown(fighter.strike),
                dash: shown(fighter.dash),
                blast: shown(fighter.blast),
                shield: shown(fighter.shield),
                ..fighter
            });
            let fresh = AlienFighter::round(rules.tuning, fighters.map(|fighter| fighter.alien), 0);
            State { rules: Rules::AlienFighter(AlienFighter { fighters, ..*rules }), ..fresh }
        }
        Playable::ModelDuel(rules) => {
            let duelists = rules.duelists.map(|duelist| {
                let mut shown = Duelist::default();
                (shown.swing, shown.attacking) = (duelist.swing, duelist.attacking);
                (shown.landing_in, shown.stumbling) = (duelist.landing_in, duelist.stumbling);
                shown
            });
            let fresh = ModelDuel::open(rules.tuning, rules.mode, 0);
            State { rules: Rules::ModelDuel(ModelDuel { duelists, ..*rules }), ..fresh }
        }
    };
    (seen.arena.bodies, seen.arena.projectiles) = (state.arena.bodies, state.arena.projectiles);
    Some(seen)
}

#[cfg(test)]
mod tests {
    use sim::Buttons;

    use super::*;
    use crate::pairing::Stage;

    #[test]
    fn a_forecast_knows_nothing_of_held_buttons_or_early_presses() {
        for stage in [Stage::AnyAliens, Stage::Duel] {
            let (mut idle, mut events) = (stage.start(1), Events::default());
            idle.step([Buttons::ATTACK.into(); 2], &mut events);
            idle.step([Input::default(); 2], &mut events);
            let mut pressing = idle;
            idle.step([Input::default(); 2], &mut events);
            pressing.step([Buttons::ATTACK.into(); 2], &mut events);
            assert_ne!(idle.rules, pressing.rules);
            assert_eq!(on_screen(&idle).unwrap(), on_screen(&pressing).unwrap());
        }
    }
}
