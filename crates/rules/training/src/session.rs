//! One training session.

use bots::{Bot, Level};
use sim::{Buttons, EventKind, Events, Fx, Input, Phase, Random, Side, State, Ticks, secs};

use crate::dummy::Tape;
use crate::readouts::History;
use crate::{Damage, Dummy, Held, LONGEST_RECORDING};

/// Health returns once a fighter has gone unhurt for this long.
pub const REFILL_AFTER: Ticks = secs(1.5);

const SLOTS: usize = 4;

pub struct Training {
    /// Whether health returns, so that the round never ends. It does at first.
    pub refills: bool,
    dummy: Dummy,
    seed: u64,
    bot: Bot,
    tapes: [Tape; SLOTS],
    /// The tape that is recorded on, and the one that is being played.
    slot: usize,
    playing: usize,
    random: Random,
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
            tapes: Default::default(),
            slot: 0,
            playing: 0,
            random: Random::new(seed),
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
        self.tapes[self.playing].rewind();
        match dummy {
            Dummy::Fight(level) => self.bot = Bot::new(Side::P2, level, self.seed),
            Dummy::Record => self.tapes[self.slot].erase(),
            _ => {}
        }
    }

    /// The length of the recording in the present slot.
    pub fn recorded(&self) -> Ticks {
        self.tapes[self.slot].length()
    }

    /// From 0.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// It ends any recording that is under way.
    pub fn next_slot(&mut self) {
        if self.dummy == Dummy::Record {
            self.set_dummy(Dummy::Repeat);
        }
        self.slot = (self.slot + 1) % SLOTS;
    }

    pub fn filled_slots(&self) -> usize {
        self.tapes.iter().filter(|tape| tape.length().is_running()).count()
    }

    /// Each pass is one of the recordings, at random.
    fn play_tape(&mut self, state: &State) -> Input {
        if self.tapes[self.playing].is_rewound() {
            let drawn = self.random.below(self.filled_slots().max(1) as u32) as usize;
            self.playing = (0..SLOTS).filter(|&slot| self.tapes[slot].length().is_running()).nth(drawn).unwrap_or(0);
        }
        self.tapes[self.playing].play(state)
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
        self.tapes[self.playing].rewind();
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
            Dummy::Repeat => self.play_tape(state),
            Dummy::Record => {
                self.tapes[self.slot].record(state, person);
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
