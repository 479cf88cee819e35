//! What sets the five levels apart. They share their tactics, and differ in speed, accuracy, attention and foresight.

use sim::{Fx, Ticks, fx, secs};

/// From 1, which a newcomer can beat, to 5.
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
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const TOP: Self = Self(5);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The next harder level, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// How late this level sees the fight.
    pub fn reaction(self) -> Ticks {
        self.skill().reaction
    }

    pub(crate) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0) - 1]
    }
}
