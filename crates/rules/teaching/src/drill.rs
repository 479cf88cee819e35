//! A scene, and what the player must do in it.

use sim::main_event::tables::Move;
use sim::main_event::{Fight, FighterId, ROSTER};
use sim::{Buttons, Input, Side};

#[derive(Clone)]
pub struct Drill {
    pub start: Fight,
    /// The player's.
    pub side: Side,
    pub steps: Vec<Step>,
    pub(crate) dummy: Dummy,
}

#[derive(Clone)]
pub(crate) enum Dummy {
    /// Each order follows a wait, in ticks outside hit stop. If it does not block everything, it blocks after a hit.
    Scripted { orders: Vec<(u16, Order)>, blocks: bool },
    /// Both sides' inputs from a match, after those that were `held`. The player's own are used for `lead_in` ticks.
    Recorded { held: [Buttons; 2], inputs: Vec<[Input; 2]>, lead_in: usize },
}

#[derive(Clone, Copy)]
pub(crate) enum Order {
    Jump,
    Move(u8),
}

/// Moves are given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Walk,
    WalkBack,
    Dash,
    Jump,
    Block,
    BreakThrow,
    RiseLate,
    Roll,
    /// Be in the first ticks of a back dash as the opponent's move comes out.
    Dodge,
    PushBlock,
    Cancel,
    /// If a hit came before it, it must be in the same combo.
    Hit(u8, Need),
    /// Any hit on the opponent's recovery will do. This move is known to work.
    Punish(u8),
    /// Take no damage until the recording ends. This is known to work.
    Escape(Escape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    InRecovery,
    InAir,
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    BlockLow,
    BlockHigh,
    BreakThrow,
    Jump,
    BackDash,
    /// The anti-air at this index.
    AntiAir(u8),
}

impl Drill {
    /// These moves in one combo, up close, with all the meter and the charges that the fighter can hold.
    pub fn of_combo(id: FighterId, moves: &[u8]) -> Self {
        let mut start = Fight::new([id, ROSTER[0]]);
        let (tuning, [own, other]) = (start.tuning(), &mut start.fighters);
        (own.x, other.x) = (-tuning.narrowest_gap / 2, tuning.narrowest_gap / 2);
        (own.meter, own.charges) = (tuning.full_meter, id.table().most_charges);
        let steps = moves.iter().map(|&index| Step::Hit(index, Need::Nothing)).collect();
        Self { start, side: Side::P1, steps, dummy: Dummy::Scripted { orders: Vec::new(), blocks: false } }
    }

    /// The dummy's move that the step with this index must block, if it is such a step.
    pub fn to_block_at(&self, step: usize) -> Option<&'static Move> {
        let (Dummy::Scripted { orders, .. }, Some(Step::Block)) = (&self.dummy, self.steps.get(step)) else {
            return None;
        };
        let mut moves =
            orders.iter().filter_map(|(_, order)| if let Order::Move(index) = order { Some(*index) } else { None });
        Some(self.start.fighters[self.side.other()].table().get(moves.nth(step)?))
    }

    /// The ticks that play by themselves before the player takes over.
    pub fn lead_in(&self) -> usize {
        if let Dummy::Recorded { lead_in, .. } = self.dummy { lead_in } else { 0 }
    }
}
