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
                None if self.is_touch => button_name(control).into(),
                None => [button_name(control), "\u{a0}({main.p1.", control, "})"].concat(),
            };
            text = after;
        }
        filled + text
    }
}

fn button_name(control: &str) -> &str {
    match control {
        "light" => text::button_light(),
        "heavy" => text::button_heavy(),
        "special" => text::button_special(),
        "throw" => text::button_throw(),
        "dash" => text::button_dash(),
        "super" => text::button_super(),
        "ex" => text::button_ex(),
        "cancel" => text::button_cancel(),
        "burst" => text::button_burst(),
        other => other,
    }
}

/// Names the stick with the first direction of an instruction.
pub fn naming_the_stick(say: &str) -> String {
    let first =
        ["{forward}", "{back}", "{up}", "{down}"].into_iter().filter_map(|name| Some((say.find(name)?, name))).min();
    first.map_or(say.into(), |(_, name)| say.replacen(name, &text::lesson_the_stick(name).to_string(), 1))
}

/// What to press for a move. Of one that follows another, only the last press.
pub fn presses(move_: &Move) -> String {
    let word = |letter| match letter {
        '6' => "{forward} + ",
        '4' => "{back} + ",
        '2' => "{down} + ",
        'L' => "{light}",
        'H' => "{heavy}",
        'S' => "{special}",
        'T' => "{throw}",
        'E' => "{ex}",
        _ => "",
    };
    match move_.plain_input().rsplit('>').next().unwrap_or_default() {
        "HS" => "{super}".into(),
        "burst" => "{burst}".into(),
        last if last.starts_with('j') => text::presses_in_air(last.chars().map(word).collect::<String>()).to_string(),
        last => last.chars().map(word).collect(),
    }
}

pub fn step(step: Step, table: &FighterTable) -> String {
    match step {
        Step::Walk => "{forward}",
        Step::WalkBack => "{back}",
        Step::Dash => "{dash}",
        Step::Jump => "{up} + {forward}",
        Step::Block => text::block(),
        Step::RiseLate => "{down}",
        Step::Roll => "{back}",
        Step::PushBlock | Step::Cancel => "{cancel}",
        Step::Dodge | Step::Escape(Escape::BackDash) => "{back} + {dash}",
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
        Some(Guard::Low) => text::block_low(),
        Some(Guard::Overhead) => text::block_high(),
        Some(Guard::Mid | Guard::Throw) | None => text::lesson_block_high_low(),
    }
}

/// `at` is the index of the step that failed.
pub fn fault(fault: Fault, drill: &Drill, at: usize) -> String {
    let [own, other] = [drill.side, drill.side.other()].map(|side| drill.start.fighters[side].table());
    let wanted = drill.steps[at.min(drill.steps.len() - 1)];
    match fault {
        Fault::TooLate(ticks) => text::fault_too_late(ticks).to_string(),
        Fault::FarTooEarly => text::lesson_too_early_wait().into(),
        Fault::TooEarly(ticks) => text::fault_too_early(ticks).to_string(),
        Fault::WrongMove(_) if wanted == Step::Block && at + 1 < drill.steps.len() => {
            text::lesson_too_soon_block().into()
        }
        Fault::WrongMove(index)
            if own.get(index).is_throw() && ["{throw}", "{burst}"].contains(&&*step(wanted, own)) =>
        {
            text::lesson_too_soon_wait().into()
        }
        Fault::WrongMove(index) if wanted == Step::Block => {
            text::lesson_was_only_block(text::words(own.get(index).name)).to_string()
        }
        Fault::WrongMove(index) => {
            text::lesson_that_was_use(text::words(own.get(index).name), step(wanted, own)).to_string()
        }
        Fault::Struck(_) if matches!(wanted, Step::Hit(..)) => {
            text::lesson_they_hit_first(step(wanted, own)).to_string()
        }
        Fault::Struck(_) if matches!(wanted, Step::Escape(_) | Step::Dodge) => {
            text::lesson_hit_use(step(wanted, own)).to_string()
        }
        Fault::Struck(index) => struck_by(other.get(index)).into(),
        Fault::Missed => text::lesson_missed_try_from().into(),
        Fault::Blocked => text::lesson_they_had_time().into(),
        Fault::Dropped => text::lesson_combo_ended_go(step(wanted, own)).to_string(),
        Fault::NotInRecovery => text::lesson_they_had_already().into(),
        Fault::NotACounter => text::lesson_not_a_counter().into(),
        Fault::NotInAir => text::lesson_they_had_already_landed().into(),
        Fault::Waited if wanted == Step::Block => text::lesson_never_reached_stay().into(),
        Fault::Waited => text::lesson_chance_went_use(step(wanted, own)).to_string(),
    }
}

fn struck_by(move_: &Move) -> &'static str {
    match move_.blow.as_ref().map(|blow| blow.guard) {
        Some(Guard::Low) => text::lesson_was_low_hold(),
        Some(Guard::Overhead) if move_.posture == Posture::Airborne => text::lesson_came_from_air(),
        Some(Guard::Overhead) => text::lesson_was_overhead_hold(),
        Some(Guard::Throw) if move_.blow.as_ref().is_some_and(|blow| !blow.is_breakable) => {
            text::lesson_grab_cannot_broken()
        }
        Some(Guard::Throw) => text::lesson_was_throw_press(),
        Some(Guard::Mid) | None => text::lesson_were_not_blocking(),
    }
}
