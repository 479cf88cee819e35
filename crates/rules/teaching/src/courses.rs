//! The lessons and the trials, from `content/`. `docs/play/learning.md` explains their fields.

use sim::Side;
use sim::main_event::Revision;
use sim::main_event::tables::FighterTable;
use sim::main_event::{Fight, FighterId, ROSTER};

use crate::drill::{Drill, Dummy, Need, Order, Step};

include!(concat!(env!("OUT_DIR"), "/courses.rs"));

/// In hundredths, for a task that gives none.
const USUAL_DISTANCE: u16 = 95;

/// A lesson or a trial.
pub struct Course {
    /// Stored progress goes by it, so it never changes.
    pub name: &'static str,
    pub title: text::Message,
    pub fighter: &'static str,
    pub tasks: &'static [Task],
}

pub struct Task {
    pub say: text::Message,
    /// It is played in slow motion.
    pub slow: bool,
    steps: &'static str,
    dummy: &'static str,
    dummy_blocks: bool,
    distance: u16,
    cornered: bool,
    dummy_cornered: bool,
    meter: u8,
    charges: u8,
}

impl Course {
    /// Its name in the player's stored progress.
    pub fn key(&self) -> String {
        [self.fighter, ": ", self.name].concat()
    }

    /// The dummy is always the first fighter. An error is the word that means nothing.
    pub fn drill(&self, task: usize) -> Result<Drill, &'static str> {
        let tuning = Revision::CURRENT.tuning();
        let Task { steps, dummy, dummy_blocks, distance, cornered, dummy_cornered, meter, charges, .. } =
            self.tasks[task];
        let id = FighterId::named(self.fighter).ok_or(self.fighter)?;
        let distance = 10 * i32::from(if distance == 0 { USUAL_DISTANCE } else { distance });
        let left = match (cornered, dummy_cornered) {
            (true, _) => -tuning.wall,
            (_, true) => tuning.wall - distance,
            _ => -distance / 2,
        };
        let mut start = Fight::new([id, ROSTER[0]]);
        (start.fighters[0].x, start.fighters[1].x, start.fighters[0].meter) =
            (left, left + distance, 10 * u16::from(meter));
        start.fighters[0].charges = charges;
        let steps = steps.split_ascii_whitespace().map(|word| step(word, id.table()).ok_or(word));
        let dummy = Dummy::Scripted { orders: orders(dummy)?, blocks: dummy_blocks };
        Ok(Drill { start, side: Side::P1, steps: steps.collect::<Result<_, _>>()?, dummy })
    }
}

fn step(word: &str, table: &FighterTable) -> Option<Step> {
    let hit = |prefix, need| Some(Step::Hit(table.find(word.strip_prefix(prefix)?)?, need));
    match word {
        "walk" => Some(Step::Walk),
        "back" => Some(Step::WalkBack),
        "dash" => Some(Step::Dash),
        "jump" => Some(Step::Jump),
        "block" => Some(Step::Block),
        "break" => Some(Step::BreakThrow),
        "rise-late" => Some(Step::RiseLate),
        "roll" => Some(Step::Roll),
        "dodge" => Some(Step::Dodge),
        "push-block" => Some(Step::PushBlock),
        "cancel" => Some(Step::Cancel),
        _ => [
            ("punish:", Need::InRecovery),
            ("anti-air:", Need::InAir),
            ("counter:", Need::Counter),
            ("", Need::Nothing),
        ]
        .into_iter()
        .find_map(|(prefix, need)| hit(prefix, need)),
    }
}

fn orders(script: &'static str) -> Result<Vec<(u16, Order)>, &'static str> {
    let (mut orders, mut wait) = (Vec::new(), 0);
    for word in script.split_ascii_whitespace() {
        let order = ROSTER[0].table().find(word).map(Order::Move).or((word == "jump").then_some(Order::Jump));
        match order {
            Some(order) => orders.push((std::mem::take(&mut wait), order)),
            None => wait = word.parse().map_err(|_| word)?,
        }
    }
    Ok(orders)
}
