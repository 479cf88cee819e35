//! Training: the tools and readouts round a [`Training`] session.

use std::fmt::{self, Display};

use bots::Level;
use feedback::Seat;
use replay::Player;
use sim::{Buttons, Event, Events, Fx, Game, Input, Opponent, Phase, Side, State};
use stage::hud::{EVERY, Hud};
use training::{Dummy, Training};

use crate::game_tools::GameTools;
use crate::lineup::{lock_along, merged};
use crate::main_event::tools_for;
use crate::{Context, Kind, Mode, Opening, Request, Shown, Step, Tempo};

const DIRECTIONS: [(Buttons, text::Message); 4] =
    [(Buttons::LEFT, || "←"), (Buttons::RIGHT, || "→"), (Buttons::UP, || "↑"), (Buttons::DOWN, || "↓")];
const SPEEDS: [f32; 3] = [1.0, 0.5, 0.25];

struct TrainingMode {
    training: Training,
    tempo: Tempo,
    shows_ranges: bool,
    has_saved: bool,
    /// The game's own, from its first tick on.
    tools: Option<Box<dyn GameTools>>,
    /// The state after the last tick, and that tick's events.
    state: State,
    events: Events,
}

pub fn opening(game: Game, seed: u64) -> Opening {
    let (state, training) = (State::against(Opponent::Player, game, seed), Training::new(seed));
    let (tempo, events) = (Tempo::NORMAL, Events::default());
    Opening::new(
        TrainingMode { training, tempo, shows_ranges: true, has_saved: false, tools: None, state, events },
        state,
    )
}

impl TrainingMode {
    fn cut_to(&mut self, state: State) -> Vec<Request> {
        self.training.forget_damage();
        self.tools.iter_mut().for_each(|tools| tools.forget_readouts());
        self.state = state;
        vec![Request::CutTo(Box::new(state))]
    }

    fn next_dummy(&self, game: Game) -> Dummy {
        match self.training.dummy() {
            Dummy::Stand if self.tools.is_some() => Dummy::Crouch,
            Dummy::Stand | Dummy::Crouch => Dummy::Jump,
            // A game with tools of its own has its own way to block.
            Dummy::Jump if self.tools.is_none() && game.description().has_action(Buttons::SHIELD) => Dummy::Shield,
            Dummy::Jump | Dummy::Shield => Dummy::Fight(Level::ALL[0]),
            Dummy::Fight(level) => match level.next_in(game) {
                Some(level) => Dummy::Fight(level),
                None if self.training.filled_slots() > 0 => Dummy::Repeat,
                None => Dummy::Stand,
            },
            Dummy::Record | Dummy::Repeat => Dummy::Stand,
        }
    }
}

impl Mode for TrainingMode {
    fn kind(&self) -> Kind {
        Kind::local("training")
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        [Seat::Local, Seat::Computer]
    }

    fn tick(&mut self, context: &Context, mut inputs: [Input; 2]) -> Step<'_> {
        self.state = *context.state;
        self.tools = self.tools.take().or_else(|| tools_for(&self.state));
        if self.state.arena.phase == Phase::Select {
            lock_along(&self.state, Side::P1, &mut inputs);
            return Step::Play(self.state, inputs);
        }
        let Self { training, tools, state, events, .. } = self;
        tools.iter_mut().for_each(|tools| tools.before_tick(state, training.refills));
        let mut adjust = |state: &State, dummy| tools.as_mut().map_or(dummy, |tools| tools.dummy_input(state, dummy));
        training.step_with(state, merged(inputs), events, &mut adjust);
        tools.iter_mut().for_each(|tools| tools.after_tick(state));
        // After a knock-out the tools are hidden, so nothing else could set time going again.
        self.tempo.is_frozen &= self.state.arena.phase == Phase::Playing;
        Step::Show(Shown::unrecorded(&self.state, self.events.as_slice()))
    }

    fn after_play(&mut self, context: &Context, _: &[Event]) -> Vec<Request> {
        self.state = *context.state;
        Vec::new()
    }

    fn tempo(&self) -> Tempo {
        self.tempo
    }

    fn shows_ranges(&self) -> bool {
        self.shows_ranges && self.state.arena.phase == Phase::Playing
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        let (training, state) = (&self.training, context.state);
        self.tempo.show(false, hud);
        hud.text(
            "#mode-line",
            0,
            if state.arena.phase == Phase::Select { text::training_training_p2_dummy() } else { "" },
        );
        match training.dummy() {
            Dummy::Stand => hud.text("#dummy", 0, text::dummy_stands()),
            Dummy::Crouch => hud.text("#dummy", 0, text::dummy_crouches()),
            Dummy::Jump => hud.text("#dummy", 0, text::dummy_jumps()),
            Dummy::Shield => hud.text("#dummy", 0, text::dummy_shields()),
            Dummy::Fight(level) => hud.text("#dummy", 0, text::dummy_fights(level)),
            Dummy::Record => hud.text("#dummy", 0, text::dummy_is_yours()),
            Dummy::Repeat => hud.text("#dummy", 0, text::dummy_repeats()),
        }
        for (index, on) in
            [training.dummy() == Dummy::Record, training.refills, self.shows_ranges].into_iter().enumerate()
        {
            hud.attribute("#training .switch", index, "aria-pressed", on);
        }
        hud.attribute("[data-action=restore]", EVERY, "aria-disabled", !self.has_saved && self.tools.is_none());
        if let Some(tools) = &self.tools {
            tools.show(state, hud);
            let slots = text::training_slot(training.slot() + 1, training.filled_slots());
            hud.text("[data-action=slot] span", 0, slots);
        }

        let damage = training.damage();
        let (last, total) = (Tenths(damage.last_hit), Tenths(damage.combo_total));
        hud.text("#readouts p", 0, text::training_last_hit_combo(last, damage.combo_hits, total));
        let [own, dummy] = Side::BOTH.map(|side| state.rules.next_attack_in(side).0);
        hud.text("#readouts p", 1, text::training_frames_next_attack(own, dummy));

        let history = fmt::from_fn(|out| {
            for line in training.history() {
                write!(out, "{}\t", line.ticks.0.min(999))?;
                let named = DIRECTIONS.iter().chain(state.game().description().actions);
                named
                    .filter(|(button, _)| line.buttons.has(*button))
                    .try_for_each(|(_, name)| write!(out, "{} ", name()))?;
                out.write_str(if line.buttons == Buttons::NONE { "·\n" } else { "\n" })?;
            }
            Ok(())
        });
        hud.text("#readouts p", 2, history);
    }

    fn act(&mut self, context: &Context, verb: &str, _: &str) -> Vec<Request> {
        let (mut state, is_recording) = (*context.state, self.training.dummy() == Dummy::Record);
        match verb {
            "dummy" => self.training.set_dummy(self.next_dummy(state.game())),
            "record" if !is_recording && self.training.recorded().is_running() => {
                let question = text::training_record_again_dummy();
                return vec![Request::Ask { question, answer: text::record_again(), verb: "record-again" }];
            }
            "record" | "record-again" => {
                self.training.set_dummy(if is_recording { Dummy::Repeat } else { Dummy::Record })
            }
            "slot" => self.training.next_slot(),
            "refill" => self.training.refills ^= true,
            "ranges" => self.shows_ranges ^= true,
            "save" => {
                self.training.save(&state);
                self.has_saved = true;
            }
            "restore" if self.training.restore(&mut state) => return self.cut_to(state),
            "freeze" => self.tempo.is_frozen ^= true,
            "speed" => self.tempo.change_speed(&SPEEDS),
            "step" => {
                self.tempo.is_frozen = true;
                return vec![Request::Tick];
            }
            _ if self.tools.as_mut().is_some_and(|tools| tools.act(&mut state, verb)) => return self.cut_to(state),
            _ => {}
        }
        Vec::new()
    }
}

/// Damage, with the fraction that a shield leaves.
struct Tenths(Fx);

impl Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.0.whole(), (self.0.fraction() * sim::fx(10.0)).whole()) {
            (whole, 0) => write!(out, "{whole}"),
            (whole, tenths) => write!(out, "{whole}.{tenths}"),
        }
    }
}
