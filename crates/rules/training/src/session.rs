//! One training session.

use bots::{Bot, Level};
use sim::{Buttons, EventKind, Events, Fx, Input, Phase, Side, State, Ticks, secs};

use crate::dummy::Tape;
use crate::readouts::History;
use crate::{Damage, Dummy, Held, LONGEST_RECORDING};

/// Health returns once a fighter has gone unhurt for this long.
pub const REFILL_AFTER: Ticks = secs(1.5);

pub struct Training {
    /// Whether health returns, so that the round never ends. It does at first.
    pub refills: bool,
    dummy: Dummy,
    seed: u64,
    bot: Bot,
    tape: Tape,
    refill_in: [Ticks; 2],
    damage: Damage,
    history: History,
    saved: Option<State>,
}

impl Training {
    /// A session with a dummy that stands.
    pub fn new(seed: u64) -> Self {
        Self {
            refills: true,
            dummy: Dummy::Stand,
            seed,
            bot: Bot::new(Side::P2, Level::TOP, seed),
            tape: Tape::default(),
            refill_in: [Ticks::ZERO; 2],
            damage: Damage::default(),
            history: History::default(),
            saved: None,
        }
    }

    pub fn dummy(&self) -> Dummy {
        self.dummy
    }

    pub fn set_dummy(&mut self, dummy: Dummy) {
        self.dummy = dummy;
        self.tape.rewind();
        match dummy {
            Dummy::Fight(level) => self.bot = Bot::new(Side::P2, level, self.seed),
            Dummy::Record => self.tape.erase(),
            _ => {}
        }
    }

    /// The length of the dummy's recording.
    pub fn recorded(&self) -> Ticks {
        self.tape.length()
    }

    pub fn damage(&self) -> Damage {
        self.damage
    }

    /// The person's input, newest first.
    pub fn history(&self) -> &[Held] {
        self.history.lines()
    }

    pub fn save(&mut self, state: &State) {
        self.saved = Some(*state);
    }

    /// Puts `state` back to the saved position, if there is one, and starts the dummy's recording from its beginning.
    pub fn restore(&mut self, state: &mut State) -> bool {
        let Some(saved) = &self.saved else { return false };
        *state = *saved;
        self.tape.rewind();
        self.forget_damage();
        self.refill_in = [REFILL_AFTER; 2];
        true
    }

    pub fn forget_damage(&mut self) {
        self.damage = Damage::default();
    }

    /// Runs one tick with the person's input, and gives the inputs that both sides played.
    pub fn step(&mut self, state: &mut State, person: Input, events: &mut Events) -> [Input; 2] {
        self.step_with(state, person, events, &mut |_, dummy| dummy)
    }

    /// The same, where `adjust` may change the input of a dummy that stands, crouches or jumps.
    pub fn step_with(
        &mut self,
        state: &mut State,
        person: Input,
        events: &mut Events,
        adjust: &mut dyn FnMut(&State, Input) -> Input,
    ) -> [Input; 2] {
        if state.arena.phase != Phase::Playing {
            let inputs = [person, Input::default()];
            state.step(inputs, events);
            return inputs;
        }
        let (before, mut inputs) = (*state, self.inputs(state, person));
        if matches!(self.dummy, Dummy::Stand | Dummy::Crouch | Dummy::Jump) {
            inputs[Side::P2] = adjust(state, inputs[Side::P2]);
        }
        state.step(inputs, events);
        if self.refills {
            self.refill(&before, inputs, state, events);
        }
        self.history.note(person);
        self.damage.note(events);
        inputs
    }

    fn inputs(&mut self, state: &State, person: Input) -> [Input; 2] {
        let mash = |buttons| Input { held: buttons, repressed: buttons };
        let dummy = match self.dummy {
            Dummy::Stand => Input::default(),
            Dummy::Crouch => Buttons::DOWN.into(),
            Dummy::Jump => mash(Buttons::JUMP),
            Dummy::Shield => mash(Buttons::SHIELD),
            Dummy::Fight(_) => self.bot.input(state),
            Dummy::Repeat => self.tape.play(state),
            Dummy::Record => {
                self.tape.record(state, person);
                if self.recorded() == LONGEST_RECORDING {
                    self.set_dummy(Dummy::Repeat);
                }
                return [Input::default(), person];
            }
        };
        [person, dummy]
    }

    fn refill(&mut self, before: &State, inputs: [Input; 2], state: &mut State, events: &mut Events) {
        let mut from = *before;
        let mut gained = [Fx::ZERO; 2];
        for side in Side::BOTH {
            let full = state.full_health(side);
            let (health, timer) = (&mut from.arena.bodies[side].health, &mut self.refill_in[side]);
            timer.count_down();
            if state.arena.bodies[side].health < *health {
                *timer = REFILL_AFTER;
            }
            if state.arena.bodies[side].is_down() || !timer.is_running() {
                (gained[side], *health) = (full - *health, full);
            }
        }
        // The tick is played again from full health, so that a finishing blow raises no knock-out.
        if gained != [Fx::ZERO; 2] {
            *state = from;
            state.step(inputs, events);
            for side in Side::BOTH.into_iter().filter(|&side| gained[side] > Fx::ZERO) {
                events.push(EventKind::HealthChanged { side, by: gained[side] });
            }
        }
    }
}
