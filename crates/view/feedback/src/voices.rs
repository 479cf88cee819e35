//! What Main Event's announcer and fighters say. `site/look.js` plays the recordings.

use sim::main_event::{MainEvent, Part};
use sim::{Arena, Outcome, Phase, Side};

use crate::Feedback;

/// The ticks for which the end of a round is called, before its winner is.
const END_CALL: u16 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    /// The name of a line in `xtask/src/voices.rs`.
    pub line: &'static str,
    /// The fighter that the announcer names, if any.
    pub name: &'static str,
    /// The side that speaks, with its pitch as a factor. `None` is the announcer.
    pub fighter: Option<(Side, f32)>,
}

/// What is announced, in letters and aloud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Versus,
    Round(u32),
    FinalRound,
    Fight,
    Time,
    KnockOut,
    DoubleKnockOut,
    Draw,
    Perfect,
    Wins(Side),
}

impl Call {
    pub fn of(rules: &MainEvent, arena: &Arena) -> Option<Self> {
        let (tuning, fighters, left) = (rules.tuning(), &rules.fight.fighters, rules.announcement_left(arena.round));
        let is_unhurt = |side: Side| {
            fighters[side].health == fighters[side].table().health * rules.options.percent_health(side) / 100
        };
        Some(match rules.part {
            _ if arena.phase != Phase::Playing => return None,
            Part::Announcement if left > tuning.announcement => Self::Versus,
            Part::Announcement if left <= tuning.fight_call => Self::Fight,
            Part::Announcement if arena.score == [rules.rounds_to_win() - 1; 2] => Self::FinalRound,
            Part::Announcement => Self::Round(arena.round),
            Part::Fighting => return None,
            Part::Decided(_) if rules.part_ticks < END_CALL => {
                [Self::Time, Self::KnockOut, Self::DoubleKnockOut][fighters.iter().filter(|it| it.health == 0).count()]
            }
            Part::Decided(Outcome::Draw) => Self::Draw,
            Part::Decided(Outcome::Winner(side)) if is_unhurt(side) => Self::Perfect,
            Part::Decided(Outcome::Winner(side)) => Self::Wins(side),
        })
    }

    fn line(self) -> &'static str {
        match self {
            Self::Versus => "get-ready",
            Self::Round(number @ 1..=4) => ["round-1", "round-2", "round-3", "round-4"][number as usize - 1],
            Self::Round(_) => "next-round",
            Self::FinalRound => "final-round",
            Self::Fight => "fight",
            Self::Time => "time",
            Self::KnockOut => "knock-out",
            Self::DoubleKnockOut => "double-knock-out",
            Self::Draw => "draw",
            Self::Perfect => "perfect",
            Self::Wins(_) => "wins",
        }
    }
}

#[derive(Default)]
pub(crate) struct Voices {
    /// Each side's newest, and then the announcer's.
    pub waiting: [Option<Voice>; 3],
    call: Option<Call>,
    were_locked: [bool; 2],
}

impl Voices {
    pub fn announce(&mut self, line: &'static str, name: &'static str) {
        self.waiting[2] = Some(Voice { line, name, fighter: None });
    }
}

impl Feedback {
    /// What has been said since the last call. The announcer goes by the state, so a pause or a seek holds nothing back.
    pub fn take_voices(&mut self, rules: &MainEvent, arena: &Arena) -> impl Iterator<Item = Voice> + use<> {
        let (voices, call) = (&mut self.voices, Call::of(rules, arena));
        for (was_locked, choice) in voices.were_locked.into_iter().zip(rules.choices) {
            if arena.phase == Phase::Select && choice.is_locked && !was_locked {
                voices.announce("name", choice.id.name());
            }
        }
        if let Some(new) = call.filter(|_| call != voices.call) {
            voices.announce(new.line(), if let Call::Wins(side) = new { rules.choices[side].id.name() } else { "" });
        }
        (voices.call, voices.were_locked) = (call, rules.choices.map(|choice| choice.is_locked));
        let is_on = self.toggles.sound;
        std::mem::take(&mut voices.waiting).into_iter().flatten().filter(move |_| is_on)
    }
}
