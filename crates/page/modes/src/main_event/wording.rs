//! What a drill says. `{light}`, `{forward}` and the like stand for the player's own controls.

use sim::main_event::tables::{FighterTable, Guard, Move, Posture};
use teaching::{Drill, Escape, Fault, Step};

pub struct Words {
    /// 1 for a player who faces right, and −1 for one who faces left.
    pub ahead: i32,
    pub is_touch: bool,
}

impl Words {
    /// Gives a template for `Hud::hint`. On a touch screen it names the buttons, and draws the stick's directions.
    pub fn fill(&self, mut text: &str) -> String {
        let mut filled = String::new();
        while let Some((before, (name, after))) =
            text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
        {
            let control = match name {
                "forward" | "back" if (name == "forward") == (self.ahead > 0) => "right",
                "forward" | "back" => "left",
                button => button,
            };
            filled += before;
            let arrow =
                [("left", "←"), ("right", "→"), ("up", "↑"), ("down", "↓")].into_iter().find(|it| it.0 == control);
            filled += &match arrow {
                Some((_, arrow)) if self.is_touch => arrow.into(),
                Some((_, arrow)) => [arrow, "\u{a0}({main.p1.", control, "})"].concat(),
                None if self.is_touch => control.to_ascii_uppercase(),
                None => [&control.to_ascii_uppercase(), "\u{a0}({main.p1.", control, "})"].concat(),
            };
            text = after;
        }
        filled + text
    }
}

/// Puts "the stick" before the first direction of an instruction.
pub fn naming_the_stick(say: &str) -> String {
    let first = ["{forward}", "{back}", "{up}", "{down}"].into_iter().filter_map(|name| say.find(name)).min();
    first
        .and_then(|at| say.split_at_checked(at))
        .map_or(say.into(), |(before, after)| [before, "the stick ", after].concat())
}

/// What to press for a move. Of one that follows another, only the last press.
pub fn presses(move_: &Move) -> String {
    let word = |letter| match letter {
        '6' => "{forward} + ",
        '4' => "{back} + ",
        '2' => "{down} + ",
        'j' => "in the air, ",
        'L' => "{light}",
        'H' => "{heavy}",
        'S' => "{special}",
        'T' => "{throw}",
        _ => "",
    };
    match move_.input.rsplit('>').next().unwrap_or_default() {
        "HS" => "{super}".into(),
        "burst" => "{throw}".into(),
        last => last.chars().map(word).collect(),
    }
}

pub fn step(step: Step, table: &FighterTable) -> String {
    match step {
        Step::Walk => "{forward}",
        Step::WalkBack => "{back}",
        Step::Dash => "{dash}",
        Step::Jump => "{up} + {forward}",
        Step::Block => "Block",
        Step::BreakThrow | Step::Escape(Escape::BreakThrow) => "{throw}",
        Step::Escape(Escape::BlockLow) => "{down} + {back}",
        Step::Escape(Escape::BlockHigh) => "{back}",
        Step::Escape(Escape::Jump) => "{up} + {back}",
        Step::Hit(index, _) | Step::Punish(index) | Step::Escape(Escape::AntiAir(index)) => {
            return presses(table.get(index));
        }
    }
    .into()
}

pub fn block_of(move_: &Move) -> &'static str {
    match move_.blow.as_ref().map(|blow| blow.guard) {
        Some(Guard::Low) => "Block low",
        Some(Guard::Overhead) => "Block high",
        Some(Guard::Mid | Guard::Throw) | None => "Block high or low",
    }
}

/// `at` is the index of the step that failed.
pub fn fault(fault: Fault, drill: &Drill, at: usize) -> String {
    let [own, other] = [drill.side, drill.side.other()].map(|side| drill.start.fighters[side].table());
    let wanted = drill.steps[at.min(drill.steps.len() - 1)];
    let frames = |ticks| if ticks == 1 { "1 frame.".into() } else { format!("{ticks} frames.") };
    match fault {
        Fault::TooLate(ticks) => format!("Too late by {}", frames(ticks)),
        Fault::FarTooEarly => "Too early. Wait until they are within reach.".into(),
        Fault::TooEarly(ticks) => format!("Too early by {}", frames(ticks)),
        Fault::WrongMove(_) if wanted == Step::Block && at + 1 < drill.steps.len() => "Too soon. Block first.".into(),
        Fault::WrongMove(index) if own.get(index).is_throw() && step(wanted, own) == "{throw}" => {
            "Too soon. Wait until they have hit or grabbed you.".into()
        }
        Fault::WrongMove(index) if wanted == Step::Block => format!("That was {}. Only block.", own.get(index).name),
        Fault::WrongMove(index) => format!("That was {}. Use {}.", own.get(index).name, step(wanted, own)),
        Fault::Struck(_) if matches!(wanted, Step::Hit(..)) => format!("They hit first. Use {}.", step(wanted, own)),
        Fault::Struck(_) if matches!(wanted, Step::Escape(_)) => format!("That hit you. Use {}.", step(wanted, own)),
        Fault::Struck(index) => struck_by(other.get(index)).into(),
        Fault::Missed => "That missed. Try from closer.".into(),
        Fault::Blocked => "They had time to block. Be quicker.".into(),
        Fault::Dropped => format!("The combo ended. Go straight on with {}.", step(wanted, own)),
        Fault::NotInRecovery => "They had already recovered.".into(),
        Fault::NotInAir => "They had already landed.".into(),
        Fault::Waited if wanted == Step::Block => "It never reached you. Stay where you are.".into(),
        Fault::Waited => format!("The chance went by. Use {}.", step(wanted, own)),
    }
}

fn struck_by(move_: &Move) -> &'static str {
    match move_.blow.as_ref().map(|blow| blow.guard) {
        Some(Guard::Low) => "That was a low. Hold {down} and {back}.",
        Some(Guard::Overhead) if move_.posture == Posture::Airborne => "That came from the air. Hold only {back}.",
        Some(Guard::Overhead) => "That was an overhead. Hold only {back}.",
        Some(Guard::Throw) if move_.blow.as_ref().is_some_and(|blow| !blow.is_breakable) => {
            "That grab cannot be broken. Jump."
        }
        Some(Guard::Throw) => "That was a throw. Press {throw} as they grab.",
        Some(Guard::Mid) | None => "You were not blocking. Hold {back}.",
    }
}
