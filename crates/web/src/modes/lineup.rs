//! Who plays each side: a person at this screen, or the computer.

use bots::{Bot, Level};
use feedback::Seat;
use replay::Player;
use sim::model_duel::{self, ModelDuel};
use sim::{Buttons, Game, Input, Phase, Rules, Side, State};

use crate::app::App;

/// What the people at the screen decide, whoever plays.
const BETWEEN_ROUNDS: Buttons = Buttons::START.with(Buttons::REMATCH).with(Buttons::BACK);

#[derive(Default)]
pub struct Lineup {
    bots: [Option<Bot>; 2],
    /// Locks both sides in and starts, at the next tick.
    pub launching: bool,
}

/// A game's first screen, under rules in which both sides take input.
pub fn open_for_two(game: Game, seed: u64) -> State {
    match game {
        Game::ModelDuel => ModelDuel::open(model_duel::TUNING, model_duel::Mode::Versus, seed),
        _ => State::new(game, seed),
    }
}

/// One person's input, from either set of keys or any pad.
pub fn merged([one, other]: [Input; 2]) -> Input {
    Input { held: one.held | other.held, repressed: one.repressed | other.repressed }
}

/// At player select, makes the side that nobody plays lock in together with `person`.
pub fn lock_along(state: &State, person: Side, inputs: &mut [Input; 2]) {
    if let (Rules::AlienFighter(rules), Phase::Select) = (&state.rules, state.arena.phase) {
        let follows = rules.fighters[person].locked != rules.fighters[person.other()].locked;
        set_lock_press(&mut inputs[person.other()], follows);
    }
}

fn set_lock_press(input: &mut Input, pressed: bool) {
    input.held = input.held.without(Buttons::ATTACK) | Buttons::ATTACK.when(pressed);
    input.repressed |= Buttons::ATTACK.when(pressed);
}

impl Lineup {
    pub fn level(&self, side: Side) -> Option<Level> {
        self.bots[side].as_ref().map(Bot::level)
    }

    pub fn levels(&self) -> [Option<Level>; 2] {
        Side::BOTH.map(|side| self.level(side))
    }

    /// `None` seats a person.
    pub fn seat(&mut self, side: Side, level: Option<Level>, state: &State) {
        let seed = state.arena.seed ^ u64::from(state.arena.tick);
        self.bots[side] = level.map(|level| Bot::new(side, level, seed));
    }

    pub fn players(&self, state: &State) -> [Player; 2] {
        let has_standard_opponent = match &state.rules {
            Rules::AlienFighter(_) => false,
            Rules::ModelDuel(rules) => rules.mode == model_duel::Mode::Standard,
            Rules::TrumpVsBiden(_) => true,
        };
        Side::BOTH.map(|side| match self.level(side) {
            _ if side == Side::P2 && has_standard_opponent => Player::Standard,
            Some(level) => Player::Computer(level.number()),
            None => Player::Person,
        })
    }

    pub fn seats(&self, state: &State) -> [Seat; 2] {
        self.players(state).map(seat_of)
    }

    /// Runs one tick, with the computer's input in place of the people's on its sides.
    pub fn play(&mut self, app: &mut App, people: [Input; 2]) {
        let (state, mut inputs) = (&app.state, people);
        let lone_person =
            Side::BOTH.into_iter().find(|&side| self.bots[side].is_none() && self.bots[side.other()].is_some());
        let launching = std::mem::take(&mut self.launching);
        for side in Side::BOTH {
            match (&state.rules, state.arena.phase, &mut self.bots[side]) {
                (Rules::AlienFighter(rules), Phase::Select, _) if launching => {
                    inputs[side] = Input { held: Buttons::START, repressed: Buttons::START };
                    set_lock_press(&mut inputs[side], !rules.fighters[side].locked);
                }
                (_, Phase::Select, _) if lone_person == Some(side) => lock_along(state, side, &mut inputs),
                (_, Phase::Select, _) => {}
                (_, Phase::Playing, Some(bot)) => inputs[side] = bot.input(state),
                (_, _, Some(_)) => inputs[side].held = people[side].held & BETWEEN_ROUNDS,
                (_, _, None) if lone_person.is_some() => inputs[side] = merged(people),
                (_, _, None) => {}
            }
        }
        app.replays.recorder.players = self.players(state);
        app.presenter.feedback.seats = self.seats(state);
        app.play(inputs);
    }
}

pub fn seat_of(player: Player) -> Seat {
    if player == Player::Person { Seat::Local } else { Seat::Computer }
}
