//! Finds the inputs that complete a drill, so that a demonstration follows any change to the fighters.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::{CANCEL, DASH, THROW, toward};
use sim::{Buttons, Events, Input};

use crate::attempt::Attempt;
use crate::drill::{Drill, Dummy, Escape, Step};

/// A scene stands this long before its first step, so that it can be taken in.
const OPENING: usize = 40;
/// The most ticks before a step's press, and from that press to the step's end.
const LONGEST_WAIT: usize = 150;
const LONGEST_STEP: usize = 240;
/// A search that has played this many ticks gives up.
const MOST_TICKS: u32 = 1_500_000;

/// What is held during a step. `way` is 1 for toward the opponent, −1 for away, or 0.
#[derive(Clone, Copy)]
struct Stance {
    way: i32,
    is_low: bool,
}

const STILL: Stance = Stance { way: 0, is_low: false };
const FORWARD: Stance = Stance { way: 1, is_low: false };
const BACK: Stance = Stance { way: -1, is_low: false };
const DOWN_BACK: Stance = Stance { way: -1, is_low: true };

struct Search<'a> {
    drill: &'a Drill,
    inputs: Vec<Input>,
    events: Events,
    ticks_played: u32,
}

/// The player's input for each tick, from the first. It is `None` if none was found.
pub fn demonstrate(drill: &Drill) -> Option<Vec<Input>> {
    let (mut search, mut attempt) =
        (Search { drill, inputs: Vec::new(), events: Events::default(), ticks_played: 0 }, Attempt::new(drill));
    let opening = if matches!(drill.dummy, Dummy::Scripted { .. }) { OPENING } else { drill.lead_in() };
    (0..opening).for_each(|_| search.play(&mut attempt, Buttons::NONE));
    search.finish(&attempt).then_some(search.inputs)
}

impl Search<'_> {
    /// Adds the inputs for all the steps that are left, or else leaves the inputs as they were.
    fn finish(&mut self, attempt: &Attempt) -> bool {
        let Some(&step) = self.drill.steps.get(attempt.steps_done) else { return true };
        let stances: &[Stance] = match step {
            Step::Walk => &[FORWARD],
            Step::WalkBack | Step::Escape(Escape::BlockHigh) => &[BACK],
            Step::Escape(Escape::BlockLow | Escape::BreakThrow) => &[DOWN_BACK],
            Step::Block => &[BACK, DOWN_BACK],
            Step::Hit(..) => &[STILL, FORWARD],
            Step::Roll => &[BACK],
            Step::RiseLate | Step::PushBlock => &[DOWN_BACK],
            Step::Dash
            | Step::Jump
            | Step::Dodge
            | Step::Cancel
            | Step::BreakThrow
            | Step::Punish(_)
            | Step::Escape(_) => &[STILL],
        };
        for &stance in stances {
            let mut waiting = attempt.clone();
            for _ in 0..LONGEST_WAIT {
                let press = self.press(step, &waiting);
                if self.follow_through(waiting.clone(), stance, press) {
                    return true;
                }
                self.inputs.truncate(waiting.ticks);
                let held = self.held(stance, &waiting);
                self.play(&mut waiting, held);
                if press.is_none() || waiting.verdict.is_some() || self.ticks_played > MOST_TICKS {
                    break;
                }
            }
            self.inputs.truncate(attempt.ticks);
        }
        false
    }

    fn follow_through(&mut self, mut attempt: Attempt, stance: Stance, mut press: Option<Buttons>) -> bool {
        let steps_done = attempt.steps_done;
        let awaits_hit = matches!(self.drill.steps[steps_done], Step::Hit(..) | Step::Punish(_) | Step::Cancel);
        for _ in 0..LONGEST_STEP {
            let held = press.take().unwrap_or_else(|| self.held(stance, &attempt));
            self.play(&mut attempt, held);
            if attempt.steps_done > steps_done {
                return self.finish(&attempt);
            }
            let own = &attempt.fight.fighters[self.drill.side];
            let has_come_to_nothing = awaits_hit && own.hands.press.is_none() && own.is_free() && own.shot.is_none();
            if attempt.verdict.is_some() || has_come_to_nothing {
                break;
            }
        }
        false
    }

    fn press(&self, step: Step, attempt: &Attempt) -> Option<Buttons> {
        let (table, ahead) = (attempt.fight.fighters[self.drill.side].table(), self.ahead(attempt));
        match step {
            Step::Hit(index, _) | Step::Punish(index) | Step::Escape(Escape::AntiAir(index)) => {
                Some(table.buttons_for(index, ahead))
            }
            Step::Dash => Some(DASH),
            Step::Dodge | Step::Escape(Escape::BackDash) => Some(DASH | toward(-ahead)),
            Step::PushBlock | Step::Cancel => Some(CANCEL),
            Step::RiseLate | Step::Roll => None,
            Step::Jump => Some(Buttons::UP | toward(ahead)),
            Step::Escape(Escape::Jump) => Some(Buttons::UP | toward(-ahead)),
            Step::BreakThrow | Step::Escape(Escape::BreakThrow) => Some(THROW),
            Step::Walk | Step::WalkBack | Step::Block | Step::Escape(Escape::BlockLow | Escape::BlockHigh) => None,
        }
    }

    fn held(&self, stance: Stance, attempt: &Attempt) -> Buttons {
        // Held any sooner, the way to get up would block the blow that knocks down.
        let waits_to_fall = matches!(self.drill.steps[attempt.steps_done], Step::RiseLate | Step::Roll)
            && attempt.fight.fighters[self.drill.side].is_free();
        (toward(stance.way * self.ahead(attempt)) | Buttons::DOWN.when(stance.is_low)).when(!waits_to_fall)
    }

    fn ahead(&self, attempt: &Attempt) -> i32 {
        let fighters = &attempt.fight.fighters;
        (fighters[self.drill.side.other()].x - fighters[self.drill.side].x).signum()
    }

    fn play(&mut self, attempt: &mut Attempt, held: Buttons) {
        let input = Input { held, repressed: held.without(Buttons::DIRECTIONS) };
        self.inputs.push(input);
        self.ticks_played += 1;
        attempt.step(self.drill, input, &mut self.events);
    }
}
