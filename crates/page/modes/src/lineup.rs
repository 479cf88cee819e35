//! Who plays each side: a person at this screen, or the computer.

use bots::{Bot, Level};
use replay::Player;
use sim::{Buttons, Input, Phase, Side, State};

trait Computer: Sync {
    fn input(&self, bot: &mut Bot, state: &State) -> Input;
}

struct Downloaded;

impl Computer for Downloaded {
    fn input(&self, bot: &mut Bot, state: &State) -> Input {
        bot.input(state)
    }
}

parts::slot! {
    static COMPUTER: dyn Computer = Downloaded, in Solo;
    pub fn register();
}

/// The people at the screen keep these buttons, even on a side that the computer plays.
const BETWEEN_ROUNDS: Buttons = Buttons::START.with(Buttons::REMATCH).with(Buttons::BACK);

#[derive(Default)]
pub struct Lineup {
    /// Boxed, since what a computer learns is large, and a lineup is moved about on the stack.
    bots: [Option<Box<Bot>>; 2],
    /// Locks both sides in and starts, at the next tick.
    pub launching: bool,
}

/// One person's input, from either set of keys or any pad.
pub fn merged([one, other]: [Input; 2]) -> Input {
    Input { held: one.held | other.held, repressed: one.repressed | other.repressed }
}

/// At player select, makes the side that nobody plays lock in together with `person`.
pub fn lock_along(state: &State, person: Side, inputs: &mut [Input; 2]) {
    if state.arena.phase == Phase::Select {
        let follows = state.rules.is_locked_in(person) != state.rules.is_locked_in(person.other());
        set_lock_press(&mut inputs[person.other()], follows);
    }
}

fn set_lock_press(input: &mut Input, pressed: bool) {
    input.held = input.held.without(Buttons::ATTACK) | Buttons::ATTACK.when(pressed);
    input.repressed |= Buttons::ATTACK.when(pressed);
}

impl Lineup {
    pub fn level(&self, side: Side) -> Option<Level> {
        self.bots[side].as_deref().map(Bot::level)
    }

    pub fn levels(&self) -> [Option<Level>; 2] {
        Side::BOTH.map(|side| self.level(side))
    }

    /// `None` seats a person.
    pub fn seat(&mut self, side: Side, level: Option<Level>, state: &State) {
        let seed = state.arena.seed ^ u64::from(state.arena.tick);
        self.bots[side] = level.map(|level| Box::new(Bot::new(side, level.in_game(state.game()), seed)));
    }

    /// The same computer goes on, with all that it has learnt.
    pub fn change_level(&mut self, side: Side, level: Level) {
        self.bots[side].iter_mut().for_each(|bot| bot.set_level(level));
    }

    pub fn players(&self, state: &State) -> [Player; 2] {
        Side::BOTH.map(|side| match self.level(side) {
            _ if side == Side::P2 && state.rules.has_standard_opponent() => Player::Standard,
            Some(level) => Player::Computer(level.code()),
            None => Player::Person,
        })
    }

    /// The inputs for the next tick, with the computer's in place of the people's on its sides.
    pub fn inputs(&mut self, state: &State, people: [Input; 2]) -> [Input; 2] {
        let mut inputs = people;
        let lone_person =
            Side::BOTH.into_iter().find(|&side| self.bots[side].is_none() && self.bots[side.other()].is_some());
        let launching = std::mem::take(&mut self.launching);
        for side in Side::BOTH {
            match (state.arena.phase, &mut self.bots[side]) {
                (Phase::Select, _) if launching => {
                    inputs[side] = Input { held: Buttons::START, repressed: Buttons::START };
                    set_lock_press(&mut inputs[side], !state.rules.is_locked_in(side));
                }
                (Phase::Select, _) if lone_person == Some(side) => lock_along(state, side, &mut inputs),
                (Phase::Select, _) => {}
                (Phase::Playing, Some(bot)) => inputs[side] = COMPUTER.required().input(bot, state),
                (_, Some(_)) => inputs[side].held = people[side].held & BETWEEN_ROUNDS,
                (_, None) if lone_person.is_some() => inputs[side] = merged(people),
                (_, None) => {}
            }
        }
        inputs
    }
}
