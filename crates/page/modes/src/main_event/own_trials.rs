//! The combo trials that the search has found for a made fighter.

use feedback::Seat;
use replay::Player;
use sim::main_event::{FighterId, MainEvent};
use sim::{Input, State};
use stage::hud::Hud;
use teaching::Drill;

use super::practice::Practice;
use crate::lineup::merged;
use crate::{Context, Kind, Mode, Opening, Request, Step};

struct OwnTrials {
    id: FighterId,
    /// Each as the indices of its moves.
    combos: Vec<Vec<u8>>,
    present: usize,
    practice: Practice,
}

/// `None` without any combos.
pub fn opening(id: FighterId, combos: Vec<Vec<u8>>) -> Option<Opening> {
    let practice = practice(id, combos.first()?);
    let state = practice.state;
    Some(Opening::new(OwnTrials { id, combos, present: 0, practice }, state))
}

fn practice(id: FighterId, moves: &[u8]) -> Practice {
    let drill = Drill::of_combo(id, moves);
    let state = MainEvent::match_of(drill.start.fighters.map(|fighter| fighter.id), 0);
    Practice::new(drill, state, false)
}

impl OwnTrials {
    fn move_on(&mut self) {
        self.present = (self.present + 1) % self.combos.len();
        self.practice = practice(self.id, &self.combos[self.present]);
    }
}

impl Mode for OwnTrials {
    fn kind(&self) -> Kind {
        Kind::local("drill")
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        [Seat::Local, Seat::Computer]
    }

    fn tick(&mut self, _: &Context, inputs: [Input; 2]) -> Step<'_> {
        if self.practice.is_done() && self.practice.is_over() {
            self.move_on();
        }
        self.practice.tick(merged(inputs))
    }

    fn act(&mut self, _: &Context, verb: &str, _: &str) -> Vec<Request> {
        match verb {
            "show-me" => self.practice.restart(true),
            "skip" if self.practice.has_been_seen() => self.move_on(),
            _ => {}
        }
        Vec::new()
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        self.practice.show(text::own_trial_title(self.id.name(), self.present + 1, self.combos.len()), "", hud);
        hud.attribute("#teacher", 0, "data-kind", "trial");
    }
}
