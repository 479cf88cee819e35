//! What sets the five levels apart. Chances are in percent.

use sim::Random;

use crate::Level;

#[derive(Clone, Copy)]
pub struct Skill {
    /// The ticks by which it sees the fight late, as in the other duels.
    pub reaction: u8,
    /// How many plans it compares, and against how many guesses at the opponent it plays each out.
    pub options: u8,
    pub guesses: u8,
    pub notices_habits: bool,
    /// It stands still in place of following a plan.
    pub hesitates: u8,
    blocks: u8,
    anti_airs: u8,
    punishes: u8,
    combos: u8,
}

impl Skill {
    pub fn of(level: Level) -> &'static Self {
        const fn skill(
            reaction: u8,
            [options, guesses]: [u8; 2],
            hesitates: u8,
            [blocks, anti_airs, punishes, combos]: [u8; 4],
        ) -> Skill {
            Skill {
                reaction,
                options,
                guesses,
                notices_habits: guesses > 1,
                hesitates,
                blocks,
                anti_airs,
                punishes,
                combos,
            }
        }
        static SKILLS: [Skill; 5] = [
            skill(27, [1, 0], 60, [20, 0, 0, 0]),
            skill(23, [2, 1], 30, [55, 20, 25, 30]),
            skill(19, [4, 2], 8, [85, 55, 55, 60]),
            skill(16, [5, 2], 2, [95, 75, 80, 80]),
            skill(12, [8, 3], 0, [100, 90, 100, 100]),
        ];
        &SKILLS[usize::from(level.number()) - 1]
    }

    /// Against one move again and again, it thinks harder and has no lapses. It sees no sooner.
    pub fn alert(&self) -> Self {
        Self { options: self.options + 4, hesitates: 0, blocks: 100, anti_airs: 100, punishes: 100, ..*self }
    }
}

pub fn chance(percent: u8, random: &mut Random) -> bool {
    random.below(100) < percent.into()
}

/// What it is paying attention to. It is drawn afresh about once a second, so that a lapse lasts long enough to use.
#[derive(Clone, Copy, Default)]
pub struct Mood {
    ticks_left: u8,
    pub blocks: bool,
    pub anti_airs: bool,
    pub punishes: bool,
    pub combos: bool,
}

impl Mood {
    pub fn pass_tick(&mut self, skill: &Skill, random: &mut Random) {
        if self.ticks_left == 0 {
            let [blocks, anti_airs, punishes, combos] =
                [skill.blocks, skill.anti_airs, skill.punishes, skill.combos].map(|it| chance(it, random));
            *self = Self { ticks_left: 40 + random.below(50) as u8, blocks, anti_airs, punishes, combos };
        }
        self.ticks_left -= 1;
    }
}
