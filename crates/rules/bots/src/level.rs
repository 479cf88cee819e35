//! What sets the five levels apart. They share their tactics, and differ in speed, accuracy, attention and foresight.

use core::fmt;

use sim::{Fx, Game, Ticks, fx, secs};

/// From 1, which a newcomer can beat, to 5. It counts halves, though only Main Event has levels between the whole ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

pub(crate) struct Skill {
    /// How late it sees the fight.
    pub reaction: Ticks,
    /// Whether it stands still and shows a warning before each attack.
    pub warns: bool,
    /// The longest that it waits before using an attack that is ready.
    pub hesitation: Ticks,
    /// The most by which it misjudges a distance.
    pub misjudges: Fx,
    /// The share of the time that it pays attention to cooldowns, shields and blasts.
    pub attention: Fx,
    /// How well it counters an opponent who keeps repeating one plan. `None` never does.
    pub counters: Option<CounterSkill>,
}

pub(crate) struct CounterSkill {
    /// The most by which it overestimates the distance, which makes it attack late.
    pub misjudges: Fx,
    /// The share of the time that it steps back as it hits in Model Duel, which delays the reply.
    pub steps_back: Fx,
    /// How far ahead it plays out its options in Alien Fighter. With zero it goes by rules of thumb alone.
    pub looks_ahead: Ticks,
}

const SKILLS: [Skill; 5] = [
    Skill {
        reaction: secs(0.45),
        warns: true,
        hesitation: secs(2.4),
        misjudges: fx(0.8),
        attention: fx(0.1),
        counters: None,
    },
    Skill {
        reaction: secs(0.38),
        warns: true,
        hesitation: secs(0.3),
        misjudges: fx(0.5),
        attention: fx(0.35),
        counters: None,
    },
    Skill {
        reaction: secs(0.32),
        warns: false,
        hesitation: secs(0.9),
        misjudges: fx(0.6),
        attention: fx(0.45),
        counters: Some(CounterSkill { misjudges: fx(0.33), steps_back: Fx::ZERO, looks_ahead: Ticks::ZERO }),
    },
    Skill {
        reaction: secs(0.26),
        warns: false,
        hesitation: secs(0.3),
        misjudges: fx(0.4),
        attention: fx(0.7),
        counters: Some(CounterSkill { misjudges: fx(0.2), steps_back: fx(0.5), looks_ahead: Ticks::ZERO }),
    },
    Skill {
        reaction: secs(0.2),
        warns: false,
        hesitation: secs(0.05),
        misjudges: fx(0.15),
        attention: fx(1.0),
        counters: Some(CounterSkill { misjudges: fx(0.15), steps_back: Fx::ONE, looks_ahead: secs(0.5) }),
    },
];

impl Level {
    /// The whole ones.
    pub const ALL: [Self; 5] = [Self(2), Self(4), Self(6), Self(8), Self(10)];
    pub const TOP: Self = Self(10);

    /// The whole level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::from_halves(number.saturating_mul(2))
    }

    pub fn from_halves(halves: u8) -> Option<Self> {
        (2..=Self::TOP.0).contains(&halves).then_some(Self(halves))
    }

    pub fn halves(self) -> u8 {
        self.0
    }

    /// In a replay: a whole level's number, or ten times that of a level between two.
    pub fn code(self) -> u8 {
        if self.0.is_multiple_of(2) { self.0 / 2 } else { 5 * self.0 }
    }

    pub fn from_code(code: u8) -> Option<Self> {
        Self::new(code).or(Self::from_halves(code / 5))
    }

    /// The hardest level of a game that is no harder than this.
    pub fn in_game(self, game: Game) -> Self {
        Self(self.0 - self.0 % halves_a_step(game))
    }

    /// The next harder level of a game, if there is one.
    pub fn next_in(self, game: Game) -> Option<Self> {
        Self::from_halves(self.0 + halves_a_step(game))
    }

    /// How late this level sees the fight.
    pub fn reaction(self) -> Ticks {
        Ticks((self.skill().reaction.0 + Self(self.0 + 1).skill().reaction.0) / 2)
    }

    /// From 0.
    pub(crate) fn half_step(self) -> usize {
        usize::from(self.0) - 2
    }

    pub(crate) fn skill(self) -> &'static Skill {
        &SKILLS[self.half_step() / 2]
    }
}

fn halves_a_step(game: Game) -> u8 {
    if game == Game::MainEvent { 1 } else { 2 }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.0 / 2, if self.0.is_multiple_of(2) { "" } else { ".5" })
    }
}
