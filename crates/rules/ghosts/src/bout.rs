//! A match that is set for a person, as P1. The page plays it, and the server can play it again to check the result.

use bots::{Bot, Level};
use replay::{Playback, Player, Recorder, Replay};
use sim::main_event::{FighterId, MainEvent, Options, Setting};
use sim::{Events, Input, Phase, Side, State};

use crate::{Error, Ghost, GhostPlayer};

/// Five rounds that each go to time take less.
const LONGEST_MATCH: u32 = 36_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    Ghost(Ghost),
    Computer(FighterId, Level),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub opponent: Opponent,
    pub options: Options,
    pub seed: u64,
}

/// The opponent at the controls, for one match.
pub enum Seated {
    Ghost(Box<GhostPlayer>),
    Computer(Box<Bot>),
}

impl Opponent {
    pub fn fighter(&self) -> FighterId {
        match self {
            Self::Ghost(ghost) => ghost.fighter,
            Self::Computer(fighter, _) => *fighter,
        }
    }

    pub fn player(&self) -> Player {
        match self {
            Self::Ghost(_) => Player::Ghost,
            Self::Computer(_, level) => Player::Computer(level.code()),
        }
    }

    /// `start` is the first state of the match.
    pub fn seat(&self, start: &State) -> Seated {
        let seed = start.arena.seed ^ u64::from(start.arena.tick);
        match self {
            Self::Ghost(ghost) => Seated::Ghost(Box::new(GhostPlayer::new(ghost, Side::P2, seed))),
            Self::Computer(_, level) => Seated::Computer(Box::new(Bot::new(Side::P2, *level, seed))),
        }
    }
}

impl Seated {
    pub fn input(&mut self, state: &State) -> Input {
        match self {
            Self::Ghost(ghost) => ghost.input(state),
            Self::Computer(bot) => bot.input(state),
        }
    }
}

impl Bout {
    /// Under the usual options.
    pub fn against(ghost: Ghost, seed: u64) -> Self {
        Self { opponent: Opponent::Ghost(ghost), options: Options::default(), seed }
    }

    pub fn start(&self, own: FighterId) -> State {
        let mut state = MainEvent::match_of([own, self.opponent.fighter()], self.seed);
        MainEvent::of_mut(&mut state.rules).into_iter().for_each(|rules| rules.options = self.options);
        state.hand_fighter(Side::P1, own);
        state
    }

    /// Plays it to its end, with a program in the person's place.
    pub fn play(&self, own: FighterId, mut input: impl FnMut(&State) -> Input) -> Replay {
        let (mut state, mut events) = (self.start(own), Events::default());
        let (mut opponent, mut recorder) =
            (self.opponent.seat(&state), Recorder::new([Player::Person, self.opponent.player()]));
        loop {
            let (before, inputs) = (state, [input(&state), opponent.input(&state)]);
            state.step(inputs, &mut events);
            if let Some(replay) = recorder.record(&before, inputs, &state) {
                return replay.expect("a bout can be recorded");
            }
        }
    }

    /// Plays P1's inputs against this opponent, and gives the end of the match. Colours and the stage are P1's to choose.
    pub fn referee(&self, replay: &Replay, fighters: &[FighterId]) -> Result<State, Error> {
        let (mut state, mut events) = (*replay.start(), Events::default());
        let rules = MainEvent::of(&state).ok_or(Error::OtherGame)?;
        let mut options = rules.options;
        options.0[Setting::Stage as usize] = self.options.0[Setting::Stage as usize];
        let is_as_set = fighters.contains(&rules.choices[Side::P1].id)
            && (rules.choices[Side::P2].id, options) == (self.opponent.fighter(), self.options)
            && (state.arena.seed, state.arena.round, state.arena.score) == (self.seed, 1, [0; 2])
            && rules.revision == sim::main_event::Revision::CURRENT;
        if !is_as_set || replay.ticks() > LONGEST_MATCH {
            return Err(Error::OtherFight);
        }
        let (mut playback, mut opponent) =
            (Playback::open(replay.clone()).map_err(Error::Replay)?, self.opponent.seat(&state));
        while playback.step(&mut events) {
            state.step([playback.inputs()[Side::P1], opponent.input(&state)], &mut events);
        }
        match state.arena.phase {
            _ if state.hash() != replay.hash() => Err(Error::OtherFight),
            Phase::Over(_) => Ok(state),
            _ => Err(Error::Unfinished),
        }
    }
}

/// What a side has left, in percent of a whole bar.
pub fn percent_health(state: &State, side: Side) -> u8 {
    let fighter = MainEvent::of(state).map(|rules| &rules.fight.fighters[side]);
    fighter.map_or(0, |it| (100 * it.health.max(0) as u32).div_ceil(it.table().health as u32) as u8)
}
