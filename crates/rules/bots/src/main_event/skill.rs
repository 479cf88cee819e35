//! What sets the levels apart. Chances are in percent.

use sim::Random;
use sim::main_event::Fighter;

use crate::Level;

#[derive(Clone, Copy)]
pub struct Skill {
    /// The ticks by which it sees the fight late, as in the other duels.
    pub reaction: u8,
    /// It plays a few plans out before it picks one. Otherwise it follows the first that comes to mind.
    pub thinks: u8,
    /// How many plans it compares, and against how many guesses at the opponent it plays each out.
    pub options: u8,
    pub guesses: u8,
    /// It shuffles back and forth in place of following a plan.
    pub wanders: u8,
    /// It takes a chance to burst, to push-block or to cancel.
    pub spends: u8,
    /// It looks for tells and for a routine, and baits an opponent who has either.
    pub reads_tells: bool,
    /// It has found habits in the opponent, so it takes fewer chances and does not let them wait.
    pub has_read_opponent: bool,
    /// What a habit of the opponent's adds to its attention.
    wakes: u8,
    blocks: u8,
    anti_airs: u8,
    punishes: u8,
    combos: u8,
}

/// For each half step: `thinks`, `options`, `guesses`, `wanders`, `wakes`, `blocks`, `anti_airs`, `punishes` and `combos`.
const SKILLS: [[u8; 9]; 9] = [
    [0, 2, 1, 62, 0, 15, 0, 0, 0],
    [16, 2, 1, 50, 0, 28, 7, 7, 12],
    [30, 3, 1, 40, 10, 40, 15, 15, 22],
    [50, 3, 2, 28, 35, 54, 27, 27, 36],
    [66, 4, 2, 18, 65, 66, 40, 40, 50],
    [82, 4, 2, 10, 80, 80, 55, 55, 65],
    [92, 5, 2, 5, 90, 88, 68, 68, 76],
    [98, 6, 2, 2, 95, 95, 80, 83, 88],
    [100, 9, 3, 0, 100, 100, 92, 100, 100],
];

impl Skill {
    pub fn of(level: Level) -> Self {
        let [thinks, options, guesses, wanders, wakes, blocks, anti_airs, punishes, combos] = SKILLS[level.half_step()];
        let reaction = level.reaction().0 as u8;
        let (spends, reads_tells) = (combos, wakes >= 80);
        Self {
            reaction,
            thinks,
            options,
            guesses,
            wanders,
            spends,
            reads_tells,
            has_read_opponent: false,
            wakes,
            blocks,
            anti_airs,
            punishes,
            combos,
        }
    }

    /// Against an opponent who repeats things, it thinks harder and has fewer lapses. It sees no sooner.
    pub fn alert(self) -> Self {
        let woken = |percent: u8| percent + (u16::from(100 - percent) * u16::from(self.wakes) / 100) as u8;
        let [thinks, blocks, anti_airs, punishes] =
            [self.thinks, self.blocks, self.anti_airs, self.punishes].map(woken);
        let (options, wanders) = (self.options + self.wakes / 20, 100 - woken(100 - self.wanders));
        Self { thinks, options, wanders, blocks, anti_airs, punishes, has_read_opponent: self.reads_tells, ..self }
    }
}

pub fn chance(percent: u8, random: &mut Random) -> bool {
    random.below(100) < percent.into()
}

/// What it is paying attention to. It is drawn afresh about once a second, so that a lapse lasts long enough to use.
#[derive(Clone, Copy, Default)]
pub struct Mood {
    ticks_left: u8,
    /// Otherwise it blocks late.
    pub blocks: bool,
    pub anti_airs: bool,
    pub punishes: bool,
    /// Otherwise it drops the combo that it is in.
    pub combos: bool,
    /// It is saving meter up to this much. That is drawn afresh whenever it has spent some.
    pub saves_up_to: u16,
    meter: u16,
}

impl Mood {
    pub fn pass_tick(&mut self, skill: &Skill, own: &Fighter, random: &mut Random) {
        if own.meter < core::mem::replace(&mut self.meter, own.meter) || self.saves_up_to == 0 {
            self.saves_up_to = own.tuning().bar / 2 * [1, 1, 1, 2, 2, 2, 4, 5][random.below(8) as usize];
        }
        if self.ticks_left == 0 {
            let [blocks, anti_airs, punishes, combos] =
                [skill.blocks, skill.anti_airs, skill.punishes, skill.combos].map(|it| chance(it, random));
            *self = Self { ticks_left: 40 + random.below(50) as u8, blocks, anti_airs, punishes, combos, ..*self };
        }
        self.ticks_left -= 1;
    }
}
