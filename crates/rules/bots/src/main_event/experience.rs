//! How the computer's own choices have turned out, so that it stops what it loses by.

use sim::Side;
use sim::main_event::Fight;

use super::MOST_MOVES;
use super::habits::begun;
use super::plan::Action;
use super::situation::{Recent, SITUATIONS, Situation};

/// Each move, and then a jump and a dash.
const ACTIONS: usize = MOST_MOVES + 2;

#[derive(Clone)]
pub struct Experience {
    /// Its own, as far as it has seen the fight.
    recent: Recent,
    /// For each action, the health that it has lately gained on the opponent: in each situation, and last in any.
    results: [[i16; ACTIONS]; SITUATIONS + 1],
    /// The action whose result is not yet known, and its lead in health before it.
    pending: Option<(Situation, usize, i32)>,
    /// How much it has used each action lately.
    staleness: [u8; ACTIONS],
}

impl Default for Experience {
    fn default() -> Self {
        Self { recent: Recent::default(), results: [[0; _]; _], pending: None, staleness: [0; _] }
    }
}

fn place_of(action: Action) -> usize {
    match action {
        Action::Move(index) => usize::from(index) % MOST_MOVES,
        Action::Jump { .. } => MOST_MOVES,
        Action::Dash(_) => MOST_MOVES + 1,
    }
}

impl Experience {
    /// Takes two ticks in a row, as the computer on `side` has seen them.
    pub fn note(&mut self, before: &Fight, after: &Fight, side: Side) {
        let (own, other) = (&before.fighters[side], &before.fighters[side.other()]);
        if let Some(action) = begun(own, &after.fighters[side]).filter(|_| !own.combo.is_running) {
            let (situation, lead) = (self.recent.situation(own, other), own.health - other.health);
            if let Some((then, place, earlier)) = self.pending.replace((situation, place_of(action), lead)) {
                for row in [then as usize, SITUATIONS] {
                    let results = &mut self.results[row];
                    results[place] += ((lead - earlier).clamp(-250, 250) as i16 - results[place]) / 4;
                    results.iter_mut().for_each(|result| *result -= *result / 24);
                }
            }
        }
        self.pending.take_if(|_| after.clock <= 1);
        self.recent.note(&after.fighters[side]);
    }

    pub fn note_choice(&mut self, action: Action) {
        self.staleness.iter_mut().for_each(|it| *it -= it.div_ceil(12));
        self.staleness[place_of(action)] = self.staleness[place_of(action)].saturating_add(14);
    }

    /// The health that an action has lately gained on the opponent in a situation.
    pub fn result(&self, situation: Situation, action: Action) -> i32 {
        self.results[situation as usize][place_of(action)].into()
    }

    /// What experience adds to the worth of an action, in health.
    pub fn liking(&self, situation: Situation, action: Action) -> i32 {
        let anywhere = i32::from(self.results[SITUATIONS][place_of(action)]);
        self.result(situation, action) / 2 + anywhere / 4 - i32::from(self.staleness[place_of(action)]) / 3
    }
}
