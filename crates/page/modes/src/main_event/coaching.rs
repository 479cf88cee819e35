//! The coach's screen, and the drill of one of its tips.

use feedback::Seat;
use replay::{Playback, Player, Replay};
use sim::main_event::MainEvent;
use sim::{Input, Side, State};
use stage::hud::Hud;
use teaching::coach::{self, Review, Tip};
use teaching::habit::{self, Choice, Habit, Moment};
use teaching::{Escape, Step as Answer};

use super::OpenDrill;
use super::practice::Practice;
use super::wording::{self, Words};
use crate::lineup::merged;
use crate::{Context, Kind, Mode, Opening, Request, Step};

/// Once may be luck.
const SUCCESSES_NEEDED: u8 = 3;

struct Coaching {
    practice: Practice,
    /// Before the present attempt.
    successes: u8,
    advice: String,
}

pub fn show_habit(replay: &Replay, set: &[Replay], side: Side, hud: &mut Hud) {
    let fighter = |replay: &Replay| replay.start().rules.choice_of(side);
    let earlier = set.iter().filter(|&other| other.hash() != replay.hash() && fighter(other) == fighter(replay));
    let mut set: Vec<_> = earlier.chain([replay]).filter_map(|it| Playback::open(it.clone()).ok()).collect();
    let habit = habit::strongest(&mut set, side);
    hud.flag("#habit", 0, "hidden", habit.is_none());
    let Some(Habit { moment, choice, times, out_of }) = habit else { return };
    let moment = match moment {
        Moment::Lying => text::habit_lying(),
        Moment::Risen => text::habit_risen(),
        Moment::AfterBlocking => text::habit_after_blocking(),
        Moment::AfterBeingBlocked => text::habit_after_being_blocked(),
    };
    let choice = match choice {
        Choice::RisesQuickly => text::habit_rises_quickly().into(),
        Choice::RisesLate => text::habit_rises_late().into(),
        Choice::Rolls => text::habit_rolls().into(),
        Choice::Move(name) => text::habit_move(text::words(name)).to_string(),
        Choice::Jumps => text::habit_jumps().into(),
        Choice::Dashes => text::habit_dashes().into(),
        Choice::Waits => text::habit_waits().into(),
    };
    hud.text("#habit b", 0, text::habit_title(times, out_of));
    hud.text("#habit span", 0, text::habit_advice(moment, choice));
}

pub fn show(playback: Playback, side: Side, hud: &mut Hud) -> OpenDrill {
    let state = *playback.state();
    let Review { dealt, taken, best_combo, hit_most_by, tips } = coach::review(playback, side);
    hud.text("#coach h2", 0, text::coach_title(side as u8 + 1, state.rules.name_of(side)));
    hud.attribute("#other-side", 0, "data-action", format_args!("coach {}", side.other() as u8 + 1));
    let figures = [
        text::coach_dealt_taken(dealt, taken).to_string(),
        match best_combo.hits {
            0 | 1 => text::none().into(),
            hits => text::coach_hits_for(hits, best_combo.damage).to_string(),
        },
        hit_most_by.map_or(text::nothing().into(), |(move_, hits, damage)| {
            text::coach_hit_most_by(text::words(move_.name), hits, damage).to_string()
        }),
    ];
    figures.iter().enumerate().for_each(|(index, text)| hud.text("#coach dd", index, text));
    hud.list("#tips", tips.len());
    for (index, tip) in tips.iter().enumerate() {
        hud.text("#tips small", index, text::coach_round_clock(tip.round, tip.seconds_left));
        let words = Words { ahead: tip.drill.start.fighters[side].ahead(), is_touch: hud.hints.is_touch() };
        hud.hint("#tips span", index, &words.fill(&advice(tip)));
        hud.attribute("#tips button", index, "data-action", format_args!("drill {index}"));
    }
    Box::new(move |index| {
        let (tip, mut state) = (tips.get(index)?, state);
        (state.arena.round, MainEvent::of_mut(&mut state.rules)?.ticks_left) = (tip.round, 60 * tip.seconds_left);
        let practice = Practice::new(tip.drill.clone(), state, false);
        let state = practice.state;
        Some(Opening::new(Coaching { practice, successes: 0, advice: advice(tip) }, state))
    })
}

fn advice(tip: &Tip) -> String {
    let (table, Tip { against, damage, .. }) = (tip.drill.start.fighters[tip.drill.side].table(), tip);
    let theirs = text::words(against.name);
    let answer = |index| (text::words(table.get(index).name), wording::presses(table.get(index)));
    match tip.drill.steps[0] {
        Answer::Punish(index) => text::tip_punish(theirs, answer(index).0, answer(index).1, damage).to_string(),
        Answer::Escape(Escape::AntiAir(index)) => {
            text::tip_anti_air(theirs, damage, answer(index).0, answer(index).1).to_string()
        }
        Answer::Escape(Escape::BlockLow) => text::tip_block_low(theirs, damage).to_string(),
        Answer::Escape(Escape::BlockHigh) => text::tip_block_high(theirs, damage).to_string(),
        Answer::Escape(Escape::BreakThrow) => text::tip_break_throw(theirs, damage).to_string(),
        Answer::Escape(Escape::BackDash) => text::tip_back_dash(theirs, damage).to_string(),
        _ => text::tip_jump(theirs, damage).to_string(),
    }
}

impl Mode for Coaching {
    fn kind(&self) -> Kind {
        Kind::local("drill")
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        Side::BOTH.map(|side| if side == self.practice.drill.side { Seat::Local } else { Seat::Computer })
    }

    fn tick(&mut self, _: &Context, inputs: [Input; 2]) -> Step<'_> {
        self.practice.tick(merged(inputs))
    }

    fn after_show(&mut self) -> Vec<Request> {
        if self.practice.is_done() && self.practice.is_over() {
            self.successes += 1;
            self.practice.restart(false);
        }
        if self.successes >= SUCCESSES_NEEDED { back_to_coach() } else { Vec::new() }
    }

    fn act(&mut self, _: &Context, verb: &str, _: &str) -> Vec<Request> {
        match verb {
            "show-me" => self.practice.restart(true),
            "skip" => return back_to_coach(),
            _ => {}
        }
        Vec::new()
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        let done = self.successes + u8::from(self.practice.is_done());
        self.practice.show(text::drill_title(done, SUCCESSES_NEEDED), &self.advice, hud);
        hud.attribute("#teacher", 0, "data-kind", "tip");
    }
}

fn back_to_coach() -> Vec<Request> {
    vec![Request::CloseViewer, Request::OpenMenu("coach")]
}
