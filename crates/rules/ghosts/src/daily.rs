//! The daily fight: one fighter, one twist and three opponents, all from a seed.

use bots::Level;
use sim::main_event::{Condition, FighterId, MainEvent, Options, ROSTER, Setting};
use sim::{Outcome, Random, Side, State};

use crate::bout::{Bout, Opponent, percent_health};
use crate::built_in;

pub struct Daily {
    pub fighter: FighterId,
    pub twist: &'static Twist,
    pub bouts: [Bout; 3],
}

pub struct Twist {
    pub name: text::Message,
    pub about: text::Message,
    /// For each side, its health in percent and its half bars of meter.
    starts: [(u8, u8); 2],
    is_short: bool,
}

const TWISTS: [Twist; 6] = [
    Twist { name: text::twist_glass, about: text::twist_glass_about, starts: [(30, 0), (30, 0)], is_short: false },
    Twist {
        name: text::twist_charged,
        about: text::twist_charged_about,
        starts: [(100, 4), (100, 4)],
        is_short: false,
    },
    Twist { name: text::twist_sprint, about: text::twist_sprint_about, starts: [(100, 0), (100, 0)], is_short: true },
    Twist {
        name: text::twist_underdog,
        about: text::twist_underdog_about,
        starts: [(60, 4), (100, 0)],
        is_short: false,
    },
    Twist {
        name: text::twist_cornered,
        about: text::twist_cornered_about,
        starts: [(100, 0), (70, 4)],
        is_short: false,
    },
    Twist { name: text::twist_comeback, about: text::twist_comeback_about, starts: [(50, 2), (70, 0)], is_short: true },
];

impl Daily {
    /// An easy ghost, a harder one, and then the computer.
    pub fn of(seed: u64) -> Self {
        let (mut random, ghosts) = (Random::new(seed), built_in::all());
        let mut among = |count: usize| random.below(count as u32) as usize;
        let (fighter, twist, half) = (ROSTER[among(ROSTER.len())], &TWISTS[among(TWISTS.len())], ghosts.len() / 2);
        let mut options = Options::default();
        options.0[Setting::Rounds as usize] = Setting::ONE_ROUND;
        options.0[Setting::Time as usize] = if twist.is_short { Setting::THIRTY_SECONDS } else { 0 };
        for (side, (percent_health, half_bars)) in Side::BOTH.into_iter().zip(twist.starts) {
            options.set_condition(side, Condition { percent_health, half_bars });
        }
        let opponents = [
            Opponent::Ghost(ghosts[among(half)].ghost()),
            Opponent::Ghost(ghosts[half + among(half)].ghost()),
            Opponent::Computer(ROSTER[among(ROSTER.len())], Level::ALL[2]),
        ];
        Self { fighter, twist, bouts: opponents.map(|opponent| Bout { opponent, options, seed }) }
    }
}

/// For one match: up to 500 for the damage dealt. A win adds 1,000, up to 500 for the health kept, and 5 a second left.
pub fn points(end: &State) -> u32 {
    let Some(rules) = MainEvent::of(end) else { return 0 };
    let [kept, left] = Side::BOTH
        .map(|side| (500 * u32::from(percent_health(end, side)) / rules.options.percent_health(side) as u32).min(500));
    let has_won = end.arena.phase.outcome() == Some(Outcome::Winner(Side::P1));
    500 - left + if has_won { 1000 + kept + 5 * u32::from(rules.seconds_left()) } else { 0 }
}
