//! Breaks a habit: the player is put back into a moment of their own match, and must answer it in other ways.

use bots::{Bot, Level};
use feedback::Seat;
use ghosts::habits::moments_in;
use ghosts::{Choice, Observation};
use replay::{Playback, Player, Recorder};
use sim::{Events, Input, Side, State};
use stage::hud::Hud;

use crate::lineup::merged;
use crate::{Context, Kind, Mode, Opening, Request, Shown, Step};

/// In ticks: the match plays by itself from this long before the moment, and the player has the controls from this long before it.
pub const LEAD_IN: u32 = 100;
const WARNING: u32 = 12;
/// The try is judged this long after the moment, and the verdict then stays on show.
const JUDGED_AFTER: u32 = 45;
const SHOWN_FOR: u32 = 70;
/// There are only two other ways to rise.
const WAYS_NEEDED: usize = 2;

struct Drill {
    playback: Playback,
    side: Side,
    moment: u32,
    /// The habit, and then each other answer that the player has given.
    answers: Vec<Choice>,
    advice: String,
    position: u32,
    state: State,
    events: Events,
    /// Once the player has the controls.
    live: Option<(Recorder, Bot)>,
    /// As the teacher's panel styles it, with its words.
    verdict: Option<(&'static str, &'static str)>,
}

/// `None` if the replay has no moment at that position.
pub fn opening(mut playback: Playback, side: Side, moment: u32, advice: String) -> Option<Opening> {
    let answers = vec![answer_from(Observation::of(playback.replay().clone(), side).ok()?, moment)?];
    playback.seek(moment.saturating_sub(LEAD_IN));
    let (state, position, events) = (*playback.state(), playback.position(), Events::default());
    Some(Opening::new(
        Drill { playback, side, moment, answers, advice, position, state, events, live: None, verdict: None },
        state,
    ))
}

fn answer_from(observation: Observation, position: u32) -> Option<Choice> {
    moments_in(&observation, 0).find(|seen| seen.position >= position).map(|seen| seen.choice)
}

impl Drill {
    fn judge(&mut self) {
        let replay = self.live.as_ref().and_then(|(recorder, _)| recorder.so_far(&self.state).ok());
        let observation = replay.and_then(|replay| Observation::of(replay, self.side).ok());
        self.verdict = Some(match observation.and_then(|it| answer_from(it, self.moment)) {
            None => ("fault", text::ghost_drill_no_time()),
            Some(answer) if answer == self.answers[0] => ("fault", text::ghost_drill_same()),
            Some(answer) if self.answers.contains(&answer) => ("fault", text::ghost_drill_repeated()),
            Some(answer) => {
                self.answers.push(answer);
                ("done", text::that_it())
            }
        });
    }
}

impl Mode for Drill {
    fn kind(&self) -> Kind {
        Kind::local("drill")
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        Side::BOTH.map(|side| if side == self.side { Seat::Local } else { Seat::Computer })
    }

    fn tick(&mut self, _: &Context, inputs: [Input; 2]) -> Step<'_> {
        let is_cut = self.position == self.moment + JUDGED_AFTER + SHOWN_FOR;
        if is_cut {
            self.playback.seek(self.moment.saturating_sub(LEAD_IN));
            (self.position, self.live, self.verdict) = (self.playback.position(), None, None);
        }
        if self.position + WARNING < self.moment {
            self.playback.step(&mut self.events);
            self.state = *self.playback.state();
        } else {
            let computer = || Bot::new(self.side.other(), Level::ALL[2], self.answers.len() as u64);
            let (recorder, computer) =
                self.live.get_or_insert_with(|| (self.playback.take_over([Player::Person; 2]).1, computer()));
            let (before, mut inputs) = (self.state, [merged(inputs); 2]);
            inputs[self.side.other()] = computer.input(&before);
            self.state.step(inputs, &mut self.events);
            recorder.record(&before, inputs, &self.state);
        }
        self.position += 1;
        if self.position == self.moment + JUDGED_AFTER {
            self.judge();
        }
        Step::Show(Shown { is_cut, ..Shown::unrecorded(&self.state, self.events.as_slice()) })
    }

    fn after_show(&mut self) -> Vec<Request> {
        let is_done = self.answers.len() > WAYS_NEEDED && self.position == self.moment + JUDGED_AFTER + SHOWN_FOR;
        if is_done { vec![Request::CloseViewer] } else { Vec::new() }
    }

    fn act(&mut self, _: &Context, verb: &str, _: &str) -> Vec<Request> {
        if verb == "skip" { vec![Request::CloseViewer] } else { Vec::new() }
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        let waiting = if self.live.is_some() { ("try", text::now()) } else { ("watch", text::get_ready()) };
        let (turn, news) = self.verdict.unwrap_or(waiting);
        hud.text("#teacher h2", 0, text::drill_title(self.answers.len() - 1, WAYS_NEEDED));
        hud.hint("#teacher .say", 0, &self.advice);
        hud.list("#steps", 0);
        hud.attribute("#teacher", 0, "data-kind", "habit");
        hud.attribute("#teacher", 0, "data-turn", turn);
        hud.hint("#teacher [role=status]", 0, news);
    }
}
