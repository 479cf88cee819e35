//! The Maker's stage, on which one scene plays over and over.

use replay::{Player, Scene};
use sim::main_event::MainEvent;
use sim::{Events, Input, State};

use crate::{Context, Kind, Mode, Opening, Shown, Step};

pub const KIND: Kind = Kind { menu: Some("maker"), ..Kind::local("maker") };
/// The ticks for which a scene's first moment is held, and for which it runs on after its last press.
const HOLD: usize = 16;
const REST: usize = 45;

pub struct Showcase {
    scene: Scene,
    pub state: State,
    pub events: Events,
    /// Since the scene last began.
    age: usize,
}

impl Showcase {
    /// `tick` is the clock of the stance, which should not jump from one scene to the next.
    pub fn new(scene: Scene, tick: u32) -> Self {
        let mut state = MainEvent::match_of(scene.start.fighters.map(|fighter| fighter.id), 0);
        state.arena.tick = tick;
        let mut showcase = Self { scene, state, events: Events::default(), age: 0 };
        showcase.rewind();
        showcase
    }

    pub fn opening(self) -> Opening {
        let state = self.state;
        Opening::new(self, state)
    }

    fn rewind(&mut self) {
        let Some(rules) = MainEvent::of_mut(&mut self.state.rules) else { return };
        rules.stand_ready();
        rules.start_fighting();
        (rules.fight, self.age, self.state.arena.score) = (self.scene.start, 0, [0; 2]);
        rules.write_bodies(&mut self.state.arena);
    }

    /// Skips the hold.
    pub fn begin(&mut self) {
        self.age = HOLD;
    }

    /// Tells whether the scene has started again.
    pub fn step(&mut self) -> bool {
        let State { arena, rules } = &mut self.state;
        arena.tick = arena.tick.wrapping_add(1);
        self.events.begin(arena.tick);
        self.age += usize::from(!self.scene.ticks.is_empty());
        let is_over = self.age > HOLD + self.scene.ticks.len() + REST;
        if is_over {
            self.rewind();
        } else if let Some(at) = self.age.checked_sub(HOLD + 1) {
            rules.step(arena, self.scene.ticks.get(at).copied().unwrap_or_default(), &mut self.events);
        }
        is_over
    }
}

impl Mode for Showcase {
    fn kind(&self) -> Kind {
        KIND
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Standard; 2]
    }

    fn tick(&mut self, _: &Context, _: [Input; 2]) -> Step<'_> {
        let is_cut = self.step();
        Step::Show(Shown { is_cut, ..Shown::unrecorded(&self.state, self.events.as_slice()) })
    }
}
