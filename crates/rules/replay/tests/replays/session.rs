//! A game with a recorder beside it, as the page has.

use bots::Level;
use bots::pairing::{self, Stage};
use replay::{Error, Playback, Player, Recorder, Replay};
use sim::alien_fighter::{self, Alien, AlienFighter};
use sim::{Buttons, Events, Fx, Game, Input, Phase, Random, Side, State};

pub const PEOPLE: [Player; 2] = [Player::Person; 2];
pub const MINUTE: u32 = 60 * 60;

pub struct Session {
    pub state: State,
    pub recorder: Recorder,
    pub finished: Vec<Result<Replay, Error>>,
    /// The hash after each tick.
    pub trail: Vec<u64>,
    random: Random,
}

impl Session {
    pub fn from(state: State) -> Self {
        Self { state, recorder: Recorder::new(PEOPLE), finished: Vec::new(), trail: Vec::new(), random: Random::new(1) }
    }

    /// A game, taken from its first screen into its first round.
    pub fn of(game: Game) -> Self {
        let mut session = Self::from(State::new(game, u64::MAX - 7));
        for buttons in [Buttons::RIGHT, Buttons::ATTACK, Buttons::START] {
            if session.state.arena.phase != Phase::Playing {
                session.press(buttons);
            }
        }
        session.trail.clear();
        session
    }

    /// Alien Fighter, tuned so that nobody is hurt.
    pub fn endless() -> Self {
        let mut tuning = alien_fighter::Tuning { contact_damage_per_second: Fx::ZERO, ..alien_fighter::TUNING };
        for stats in &mut tuning.aliens {
            (stats.strike_damage, stats.blast_damage) = (Fx::ZERO, Fx::ZERO);
        }
        Self::from(AlienFighter::round(tuning, [Alien::Cyan, Alien::Toxic], 7))
    }

    pub fn endless_duel() -> Self {
        let mut session = Self::from(Stage::Duel.start(7));
        let sim::Rules::ModelDuel(rules) = &mut session.state.rules else { unreachable!() };
        (rules.tuning.light.damage, rules.tuning.heavy.damage) = (Fx::ZERO, Fx::ZERO);
        session
    }

    pub fn step(&mut self, inputs: [Input; 2]) -> &mut Self {
        let before = self.state;
        self.state.step(inputs, &mut Events::default());
        self.finished.extend(self.recorder.record(&before, inputs, &self.state));
        self.trail.push(self.state.hash());
        self
    }

    /// Both sides hold these buttons for a tick.
    pub fn press(&mut self, buttons: Buttons) -> &mut Self {
        self.step([buttons.into(); 2])
    }

    /// Both sides play any buttons at all, until the round ends or for this long.
    pub fn play(&mut self, ticks: u32) -> &mut Self {
        let mut inputs = [Input::default(); 2];
        for _ in 0..ticks {
            if self.state.arena.phase != Phase::Playing {
                break;
            }
            if self.random.below(6) == 0 {
                let [held, repressed] = [(); 2].map(|()| Buttons(self.random.below(1 << 16) as u16));
                inputs[self.random.below(2) as usize] = Input { held, repressed };
            }
            self.step(inputs);
        }
        self
    }

    pub fn play_computers(&mut self, ticks: u32) -> &mut Self {
        let [mut p1, mut p2] = Side::BOTH.map(|side| pairing::Player::Computer(Level::TOP).seated(side, 7));
        for _ in 0..ticks {
            self.step([p1(&self.state), p2(&self.state)]);
        }
        self
    }

    pub fn finish(&mut self) -> Result<Replay, Error> {
        self.play(60 * MINUTE);
        assert_eq!(self.finished.len(), 1);
        self.finished.remove(0)
    }

    pub fn obstacle(&self) -> Option<Error> {
        self.recorder.obstacle(&self.state)
    }

    pub fn so_far(&self) -> Replay {
        self.recorder.so_far(&self.state).unwrap()
    }
}

/// The state in which a replay ends, by way of its file.
#[track_caller]
pub fn rerun(replay: &Replay) -> State {
    let mut playback = Playback::open(Replay::from_bytes(&replay.to_bytes()).unwrap()).unwrap();
    playback.seek(u32::MAX);
    *playback.state()
}
