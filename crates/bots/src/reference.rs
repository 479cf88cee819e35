//! Two simple players against which the levels are measured. The page does not use them.

use sim::{Buttons, Fx, Input, Random, Rules, Side, State, Ticks, Vector, fx, secs};

use crate::hands::steer;
use crate::sight::Sight;

/// Presses any of the game's buttons at random, ten times a second, and leans toward its opponent.
#[derive(Clone)]
pub struct Masher {
    side: Side,
    random: Random,
    held: Buttons,
}

impl Masher {
    const TICKS_PER_PRESS: u32 = 6;

    pub fn new(side: Side, seed: u64) -> Self {
        Self { side, random: Random::new(!seed), held: Buttons::NONE }
    }

    pub fn input(&mut self, state: &State) -> Input {
        if !state.arena.tick.is_multiple_of(Self::TICKS_PER_PRESS) {
            return self.held.into();
        }
        let actions: &[Buttons] = match state.rules {
            Rules::AlienFighter(_) => {
                &[Buttons::ATTACK, Buttons::ATTACK, Buttons::SPECIAL, Buttons::BLAST, Buttons::SHIELD, Buttons::JUMP]
            }
            _ => &[Buttons::ATTACK, Buttons::ATTACK, Buttons::SPECIAL, Buttons::JUMP],
        };
        let action = actions[self.random.below(actions.len() as u32) as usize];
        let anywhere = Vector::level(self.random.within(Fx::ONE), self.random.within(Fx::ONE));
        let way = if self.random.chance(fx(0.5)) { state.arena.toward_opponent(self.side) } else { anywhere };
        self.held = steer(way) | action;
        Input { held: self.held, repressed: action }
    }
}

/// Walks up to where it saw its opponent 250 ms ago, and repeats one attack as fast as the rules allow while that
/// spot is within reach.
#[derive(Clone)]
pub struct Repeater {
    side: Side,
    attack: Buttons,
    sight: Sight,
}

impl Repeater {
    pub const REACTION: Ticks = secs(0.25);

    pub fn new(side: Side, attack: Buttons) -> Self {
        Self { side, attack, sight: Sight::default() }
    }

    pub fn input(&mut self, state: &State) -> Input {
        let Some(view) = self.sight.watch(state, self.side, Self::REACTION) else { return Input::default() };
        let gap = view.foe - state.arena.bodies[self.side].position;
        let (reach, faces_away) = match &state.rules {
            Rules::AlienFighter(rules) => {
                (rules.tuning.strike.reach, gap.x * rules.fighters[self.side].facing.sign() < Fx::ZERO)
            }
            Rules::ModelDuel(rules) => (rules.tuning.reach, false),
            Rules::TrumpVsBiden(_) => return Input::default(),
        };
        let walk = steer(gap).when(faces_away || gap.level_length() > reach * fx(0.7));
        let attack = self.attack.when(gap.level_length() < reach);
        Input { held: walk | attack, repressed: attack }
    }
}
