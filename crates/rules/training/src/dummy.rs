//! What the dummy does, and the sequence that it can be taught.

use alloc::vec::Vec;

use bots::Level;
use sim::{Buttons, Fx, Input, Side, State, Ticks, secs};

pub const LONGEST_RECORDING: Ticks = secs(30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dummy {
    Stand,
    Crouch,
    Jump,
    /// Shields whenever it can. Model Duel has no shield, so there it stands.
    Shield,
    Fight(Level),
    /// The person's input moves the dummy and is recorded, in place of any other in that slot. Change to `Repeat` to
    /// stop, as happens by itself after [`LONGEST_RECORDING`].
    Record,
    /// Plays the recordings again and again. A pass is mirrored if the dummy begins it on the other side of the person.
    Repeat,
}

/// Inputs as they would be with the person to the dummy's left.
#[derive(Default)]
pub(crate) struct Tape {
    inputs: Vec<Input>,
    next: usize,
    mirrored: bool,
}

impl Tape {
    pub fn length(&self) -> Ticks {
        Ticks(self.inputs.len() as u16)
    }

    pub fn erase(&mut self) {
        self.inputs.clear();
    }

    pub fn is_rewound(&self) -> bool {
        self.next == 0
    }

    pub fn rewind(&mut self) {
        self.next = 0;
    }

    pub fn record(&mut self, state: &State, input: Input) {
        if self.inputs.is_empty() {
            self.face_person(state);
        }
        self.inputs.push(self.oriented(input));
    }

    pub fn play(&mut self, state: &State) -> Input {
        let Some(&(mut input)) = self.inputs.get(self.next) else { return Input::default() };
        if self.next == 0 {
            self.face_person(state);
            // A button that is down at both ends of the recording is pressed anew on each pass.
            input.repressed = input.held;
        }
        self.next = (self.next + 1) % self.inputs.len();
        self.oriented(input)
    }

    fn face_person(&mut self, state: &State) {
        self.mirrored = state.arena.toward_opponent(Side::P2).x > Fx::ZERO;
    }

    fn oriented(&self, input: Input) -> Input {
        let (left, right) = (Buttons::LEFT, Buttons::RIGHT);
        let held =
            input.held.without(left | right) | left.when(input.held.has(right)) | right.when(input.held.has(left));
        if self.mirrored { Input { held, ..input } } else { input }
    }
}
