//! What a game can add to training.

use sim::{Input, State};
use stage::hud::Hud;

pub trait GameTools {
    fn before_tick(&mut self, state: &mut State, refills: bool);

    /// For a dummy that would otherwise stand, crouch or jump.
    fn dummy_input(&mut self, state: &State, otherwise: Input) -> Input;

    fn after_tick(&mut self, state: &State);

    /// Takes a verb that training itself has not dealt with, and tells whether it has changed `state`.
    fn act(&mut self, state: &mut State, verb: &str) -> bool;

    /// The fighters have been put somewhere else, so what was measured no longer holds.
    fn forget_readouts(&mut self);

    fn show(&self, state: &State, hud: &mut Hud);
}
