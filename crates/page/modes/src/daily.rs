//! The daily run of Trump vs Biden. `site/community/daily.js` gives it its seed, and sends what it records.

use replay::{Player, Recorder};
use sim::trump_vs_biden::TrumpVsBiden;
use sim::{Buttons, Event, Game, Input, State};
use stage::hud::Hud;

use crate::lineup::merged;
use crate::{Context, DailyStage as Stage, Kind, Mode, Opening, Request, Status, Step};

const PLAYERS: [Player; 2] = [Player::Person, Player::Standard];

struct Daily {
    stage: Stage,
    recorder: Recorder,
    /// The state before the last tick, and that tick's inputs.
    last: (State, [Input; 2]),
    /// Empty for a run that a script has patched.
    replay: String,
}

pub fn opening(game: Game, seed: u64) -> Opening {
    let (state, recorder) = (State::new(game, seed), Recorder::new(PLAYERS));
    Opening::new(
        Daily { stage: Stage::Unconnected, recorder, last: (state, Default::default()), replay: String::new() },
        state,
    )
}

impl Mode for Daily {
    fn kind(&self) -> Kind {
        Kind::local("daily")
    }

    fn players(&self, _: &State) -> [Player; 2] {
        PLAYERS
    }

    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_> {
        let input = merged(inputs);
        match self.stage {
            Stage::Ready if input.held != Buttons::NONE => self.stage = Stage::Running,
            Stage::Unconnected | Stage::Preparing | Stage::Ready => return Step::Wait,
            Stage::Running | Stage::Over => {}
        }
        self.last = (*context.state, [input, Input::default()]);
        Step::Play(self.last.0, self.last.1)
    }

    fn after_play(&mut self, context: &Context, _: &[Event]) -> Vec<Request> {
        if self.stage == Stage::Over && context.state.arena.phase.outcome().is_none() {
            // The rules have begun another run, but midnight may have passed.
            self.stage = Stage::Preparing;
        } else if let Some(finished) = self.recorder.record(&self.last.0, self.last.1, context.state) {
            let sendable = finished.ok().filter(|_| !context.is_patched);
            (self.stage, self.replay) = (Stage::Over, sendable.map(|replay| replay.to_text()).unwrap_or_default());
        }
        Vec::new()
    }

    fn act(&mut self, _: &Context, verb: &str, object: &str) -> Vec<Request> {
        match (verb, self.stage, object.parse()) {
            ("daily-ready", Stage::Unconnected | Stage::Ready, _) => self.stage = Stage::Preparing,
            ("daily-seed", Stage::Preparing, Ok(seed)) => {
                self.stage = Stage::Ready;
                return vec![Request::CutTo(Box::new(TrumpVsBiden::daily(seed)))];
            }
            _ => {}
        }
        Vec::new()
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        hud.text("#mode-line", 0, if self.stage == Stage::Unconnected { text::daily_needs_server() } else { "" });
    }

    fn report(&self, status: &mut Status) {
        status.daily_run = Some(self.stage);
        if self.stage == Stage::Over {
            status.daily_replay.clone_from(&self.replay);
        }
    }
}
