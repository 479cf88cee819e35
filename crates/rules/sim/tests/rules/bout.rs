//! The stage on which every scene is played.

use sim::alien_fighter::{Alien, AlienFighter};
use sim::model_duel::{self, Mode, ModelDuel};
use sim::trump_vs_biden::TrumpVsBiden;
use sim::{Buttons, Event, EventKind, Events, Game, Hit, Input, Phase, Rules, Side, State, fx};

pub const LEFT: Buttons = Buttons::LEFT;
pub const RIGHT: Buttons = Buttons::RIGHT;
pub const JUMP: Buttons = Buttons::JUMP;
pub const START: Buttons = Buttons::START;
pub const REMATCH: Buttons = Buttons::REMATCH;

#[derive(Clone)]
pub struct Bout {
    pub state: State,
    pub log: Vec<Event>,
    held: [Buttons; 2],
}

impl Bout {
    pub fn from(state: State) -> Self {
        Self { state, log: Vec::new(), held: [Buttons::NONE; 2] }
    }

    pub fn open(game: Game) -> Self {
        Self::from(State::new(game, 7))
    }

    /// A round of Alien Fighter.
    pub fn between(p1: Alien, p2: Alien) -> Self {
        let mut bout = Self::open(Game::AlienFighter);
        let choose = |alien| Buttons::CARDS[alien as usize] | Buttons::ATTACK;
        bout.press_both(choose(p1), choose(p2)).press(Side::P1, START).forget();
        bout
    }

    pub fn versus() -> Self {
        Self::from(ModelDuel::open(model_duel::TUNING, Mode::Versus, 7))
    }

    pub fn at(mut self, p1_x: f64, p2_x: f64) -> Self {
        self.put(Side::P1, p1_x).put(Side::P2, p2_x);
        self
    }

    pub fn at_close_range(self) -> Self {
        self.at(-1.0, 1.0)
    }

    pub fn with_health(mut self, p1: f64, p2: f64) -> Self {
        self.state.arena.bodies[0].health = fx(p1);
        self.state.arena.bodies[1].health = fx(p2);
        self
    }

    pub fn put(&mut self, side: Side, x: f64) -> &mut Self {
        self.state.arena.bodies[side].position.x = fx(x);
        self
    }

    /// Holds these buttons, and no others, from the next tick on.
    pub fn hold(&mut self, side: Side, buttons: Buttons) -> &mut Self {
        self.held[side] = buttons;
        self
    }

    pub fn let_go(&mut self, side: Side) -> &mut Self {
        self.hold(side, Buttons::NONE)
    }

    /// Runs one tick with a fresh press.
    pub fn press(&mut self, side: Side, buttons: Buttons) -> &mut Self {
        self.press_both(buttons.when(side == Side::P1), buttons.when(side == Side::P2))
    }

    pub fn press_both(&mut self, p1: Buttons, p2: Buttons) -> &mut Self {
        let input = |side: Side| Input { held: self.held[side] | [p1, p2][side], repressed: [p1, p2][side] };
        let mut events = Events::default();
        self.state.step(Side::BOTH.map(input), &mut events);
        self.log.extend(events.as_slice());
        self
    }

    pub fn tick(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.press_both(Buttons::NONE, Buttons::NONE);
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.tick(ticks(seconds))
    }

    /// Plays until `done` holds, and gives the seconds that took.
    #[track_caller]
    pub fn time_until(&mut self, done: impl Fn(&Self) -> bool) -> f64 {
        for tick in 0..ticks(20.0) {
            if done(self) {
                return f64::from(tick) / 60.0;
            }
            self.tick(1);
        }
        panic!("still waiting after 20 s");
    }

    /// Plays until the next event of a `wanted` kind, and gives the seconds that took.
    #[track_caller]
    pub fn time_to(&mut self, wanted: fn(EventKind) -> bool) -> f64 {
        self.forget().time_until(|bout| bout.kinds().any(wanted))
    }

    pub fn forget(&mut self) -> &mut Self {
        self.log.clear();
        self
    }

    pub fn kinds(&self) -> impl Iterator<Item = EventKind> {
        self.log.iter().map(|event| event.kind)
    }

    pub fn count(&self, wanted: EventKind) -> usize {
        self.kinds().filter(|&kind| kind == wanted).count()
    }

    pub fn saw(&self, wanted: EventKind) -> bool {
        self.count(wanted) > 0
    }

    pub fn hits(&self) -> Vec<Hit> {
        self.kinds().filter_map(|kind| if let EventKind::Hit(hit) = kind { Some(hit) } else { None }).collect()
    }

    pub fn phase(&self) -> Phase {
        self.state.arena.phase
    }

    pub fn score(&self) -> [u32; 2] {
        self.state.arena.score
    }

    pub fn health(&self, side: Side) -> f64 {
        self.state.arena.bodies[side].health.to_f64()
    }

    pub fn healths(&self) -> [f64; 2] {
        Side::BOTH.map(|side| self.health(side))
    }

    pub fn position(&self, side: Side) -> [f64; 3] {
        let position = self.state.arena.bodies[side].position;
        [position.x.to_f64(), position.y.to_f64(), position.z.to_f64()]
    }

    pub fn x(&self, side: Side) -> f64 {
        self.position(side)[0]
    }

    pub fn y(&self, side: Side) -> f64 {
        self.position(side)[1]
    }

    pub fn distance(&self) -> f64 {
        self.state.arena.toward_opponent(Side::P1).level_length().to_f64()
    }

    pub fn in_flight(&self) -> usize {
        self.state.arena.projectiles.len()
    }

    pub fn aliens(&mut self) -> &mut AlienFighter {
        let Rules::AlienFighter(rules) = &mut self.state.rules else { panic!("not Alien Fighter") };
        rules
    }

    pub fn run(&mut self) -> &mut TrumpVsBiden {
        let Rules::TrumpVsBiden(rules) = &mut self.state.rules else { panic!("not Trump vs Biden") };
        rules
    }
}

pub fn ticks(seconds: f64) -> u32 {
    (seconds * 60.0).round() as u32
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
