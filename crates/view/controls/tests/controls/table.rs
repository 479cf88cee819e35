//! The table at which the players sit: the controls, and a game that they drive.

use controls::{Controls, PadChanges, PadInputs, PadReading, Source};
use sim::{Buttons, EventKind, Events, Game, State};

pub struct Table {
    pub controls: Controls,
    pub state: State,
    /// In seconds.
    pub now: f64,
    log: Vec<EventKind>,
}

impl Table {
    pub fn open(game: Game) -> Self {
        let mut controls = Controls::default();
        controls.switch_to(Some(game));
        Self { controls, state: State::new(game, 7), now: 100.0, log: Vec::new() }
    }

    pub fn playing(game: Game) -> Self {
        let mut table = Self::open(game);
        if game == Game::AlienFighter {
            table.type_key("KeyF").type_key("KeyK").tick();
        }
        table.type_key("Enter").wait(0.1);
        table
    }

    /// Runs one tick, and gives what each side held in it.
    pub fn tick(&mut self) -> [Buttons; 2] {
        self.now += 1.0 / 60.0;
        let (inputs, mut events) = (self.controls.take_inputs(&self.state, self.now), Events::default());
        self.state.step(inputs, &mut events);
        self.log.extend(events.kinds());
        inputs.map(|input| input.held)
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 60.0).round() as u32).for_each(|_| _ = self.tick());
        self
    }

    pub fn count(&self, wanted: EventKind) -> usize {
        self.log.iter().filter(|&&kind| kind == wanted).count()
    }

    pub fn key(&mut self, code: &str, down: bool) -> &mut Self {
        self.controls.key(code, down);
        self
    }

    /// Presses and releases a key between two ticks.
    pub fn type_key(&mut self, code: &str) -> &mut Self {
        self.key(code, true).key(code, false)
    }

    pub fn poll(&mut self, pads: &[PadReading]) -> PadChanges {
        let changes = self.controls.pads.update(pads);
        self.controls.refresh();
        changes
    }

    /// What each side holds in the tick after these readings.
    pub fn holding(&mut self, pads: &[PadReading]) -> [Buttons; 2] {
        self.poll(pads);
        self.tick()
    }

    pub fn rebind(&mut self, id: &str, source: Source) -> bool {
        self.controls.bindings.all.iter_mut().find(|binding| binding.id() == id).unwrap().rebind(source)
    }
}

pub fn inputs(buttons: &[(usize, f64)], axes: &[f64]) -> PadInputs {
    let value = |index| buttons.iter().find(|button| button.0 == index).map_or(0.0, |button| button.1);
    PadInputs::read((0..40).map(value), axes.iter().copied())
}

pub fn pad(index: u32, model: &str, pressed: &[usize]) -> PadReading {
    let buttons: Vec<_> = pressed.iter().map(|&button| (button, 1.0)).collect();
    PadReading { index, model: model.into(), is_standard: true, inputs: inputs(&buttons, &[]) }
}
