//! A computer player: it watches the fight, decides, and presses buttons.

use sim::main_event::MainEvent;
use sim::{Input, Phase, Random, Side, State};

use crate::controller::Controller;
use crate::counter::Counter;
use crate::game::Playable;
use crate::memory::Memory;
use crate::perception::Perception;
use crate::{Level, alien_fighter, main_event, model_duel};

/// One side's computer player. It can be kept from round to round, and across a restored position.
#[derive(Clone)]
pub struct Bot {
    side: Side,
    level: Level,
    random: Random,
    /// The tick that follows the last one it played. Any other tick means a new round or a restored position.
    next_tick: u32,
    /// Made on its first tick, which keeps it out of the page's first download.
    mind: Option<Mind>,
    /// The same for Main Event, where it lasts from match to match.
    main_event: Option<main_event::Player>,
}

/// All that it forgets between rounds.
#[derive(Clone)]
struct Mind {
    perception: Perception,
    memory: Memory,
    counter: Counter,
    controller: Controller,
}

impl Bot {
    /// The same seed and the same fight give the same play. Both sides may share a seed.
    pub fn new(side: Side, level: Level, seed: u64) -> Self {
        let random = Random::new(seed.wrapping_mul(2).wrapping_add(side as u64));
        Self { side, level, random, next_tick: 0, mind: None, main_event: None }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// It keeps what it has learnt of its opponent.
    pub fn set_level(&mut self, level: Level) {
        (self.level, self.next_tick) = (level, u32::MAX);
    }

    /// The input for the step that follows `state`. Call it once a tick.
    ///
    /// It presses nothing outside [`Phase::Playing`], so choosing fighters and asking for a rematch are left to the
    /// caller. It also presses nothing in a game that has no computer player.
    pub fn input(&mut self, state: &State) -> Input {
        if state.arena.phase != Phase::Playing {
            return Input::default();
        }
        let is_cut = core::mem::replace(&mut self.next_tick, state.arena.tick.wrapping_add(1)) != state.arena.tick;
        if let Some(rules) = MainEvent::of(state) {
            let seat = main_event::Seat { side: self.side, level: self.level, is_cut };
            return main_event::COMPUTER.required().input(&mut self.main_event, rules, seat, &mut self.random);
        } else if is_cut {
            self.mind = None;
        }
        let mind = self.mind.get_or_insert_with(|| Mind {
            perception: Perception::new(self.side, self.level.reaction()),
            memory: Memory::default(),
            counter: Counter::new(self.side),
            controller: Controller::default(),
        });
        let Some(game) = Playable::of(state) else { return Input::default() };
        let (side, skill) = (self.side, self.level.skill());
        let Some(view) = mind.perception.watch(state) else { return Input::default() };
        mind.memory.pass_tick(skill, &mut self.random);
        let countering = mind.counter.decide(&mind.perception, &mind.memory, &mind.controller, skill);
        let decision = countering.unwrap_or_else(|| match game {
            Playable::AlienFighter(rules) => alien_fighter::decide(rules, side, &view, &mind.memory, skill),
            Playable::ModelDuel(rules) => model_duel::decide(&rules.tuning, &view, &mind.memory, skill),
        });
        let (input, attack) = mind.controller.press(decision, skill.warns);
        mind.memory.record(input, attack, skill, &mut self.random);
        mind.perception.record(input);
        input
    }
}
