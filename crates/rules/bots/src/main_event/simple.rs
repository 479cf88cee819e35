//! Players with one simple plan, for measuring balance. The page does not use this.

use sim::main_event::commands::{self, Button, toward};
use sim::main_event::tables::Posture;
use sim::main_event::{Fighter, MainEvent};
use sim::{Buttons, Input, Random, Side, State};

use super::plan::{self, Action, Plan, Stance};
use super::{distance, options};

/// The ticks by which a plan that reacts sees its opponent late, as the top computer does. The others see at once.
const REACTION: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SimplePlan {
    /// Presses buttons and directions at random, mostly toward the opponent.
    Mash,
    /// Walks into the range of the move with this input, and uses it again and again.
    Repeat(&'static str),
    /// Blocks everything, at the right height.
    Block,
    /// Jumps in with a heavy attack, and follows it with a sweep.
    JumpIn,
    /// Backs away, and throws whatever projectile it has.
    Run,
    /// Reacts: blocks, and throws or jabs whenever the opponent is close.
    BlockAndPoke,
    /// Reacts: blocks until the opponent starts a move nearby, and then uses its down special.
    Reversal,
}

pub struct SimplePlayer {
    side: Side,
    simple: SimplePlan,
    random: Random,
    plan: Plan,
    mashing: Buttons,
    seen: [Option<Fighter>; REACTION],
}

impl SimplePlayer {
    pub fn new(side: Side, simple: SimplePlan, seed: u64) -> Self {
        Self {
            side,
            simple,
            random: Random::new(!seed),
            plan: Plan::default(),
            mashing: Buttons::NONE,
            seen: [None; REACTION],
        }
    }

    pub fn input(&mut self, state: &State) -> Input {
        let Some(rules) = MainEvent::of(state) else { return Input::default() };
        let (own, other) = (&rules.fight.fighters[self.side], &rules.fight.fighters[self.side.other()]);
        if self.simple == SimplePlan::Mash {
            return self.mash(state.arena.tick, toward(other.x - own.x));
        }
        let earlier = self.seen[state.arena.tick as usize % REACTION].replace(*other);
        let reacts = matches!(self.simple, SimplePlan::BlockAndPoke | SimplePlan::Reversal);
        let other = earlier.as_ref().filter(|_| reacts).unwrap_or(other);
        if rules.fight.stop > 0 {
            return plan::guard(own, other, 0).into();
        }
        if self.plan.is_over(own) {
            self.plan = self.next_plan(own, other);
        }
        plan::input_of(self.plan.buttons(own, other, 0))
    }

    /// About ten presses a second.
    fn mash(&mut self, tick: u32, ahead: Buttons) -> Input {
        if tick.is_multiple_of(6) {
            let directions =
                [ahead, ahead, ahead, Buttons::NONE, Buttons::DOWN, Buttons::UP | ahead, Buttons::LEFT, Buttons::RIGHT];
            let buttons = [
                commands::LIGHT,
                commands::LIGHT,
                commands::HEAVY,
                commands::HEAVY,
                commands::SPECIAL,
                commands::THROW,
                commands::SUPER,
            ];
            self.mashing = directions[self.random.below(8) as usize] | buttons[self.random.below(7) as usize];
            return plan::input_of(self.mashing);
        }
        self.mashing.into()
    }

    fn next_plan(&self, own: &Fighter, other: &Fighter) -> Plan {
        let (table, gap, now) = (own.table(), distance(own, other), Plan::default());
        let (walk, guard) = (Plan::holding(Stance::Forward, 1), Plan::holding(Stance::Guard, 1));
        let move_of = |input| table.find(input).map_or(guard, |index| now.then(Action::Move(index)));
        let jump_in = |button| if gap < 3400 { now.then(plan::jump(own, 1, button, false)) } else { walk };
        match self.simple {
            SimplePlan::Repeat(input) => {
                let move_ = table.get(table.find(input).unwrap_or(0));
                match move_.trigger.command() {
                    Some(command) if move_.posture == Posture::Airborne => jump_in(command.button),
                    _ if move_.own_blow().is_some() && gap > options::reach(move_) => walk,
                    _ => move_of(input),
                }
            }
            SimplePlan::JumpIn if self.plan.is_jumping() && gap < 1800 => move_of("2H"),
            SimplePlan::JumpIn => jump_in(Button::Heavy),
            SimplePlan::Run if own.shot.is_none() && gap > 2500 => {
                let shot = table.numbered().find(|(_, it)| it.projectile.is_some() && it.posture != Posture::Airborne);
                shot.map_or(Plan::holding(Stance::Back, 1), |(index, _)| now.then(Action::Move(index)))
            }
            SimplePlan::Run => Plan::holding(Stance::Back, 1),
            SimplePlan::BlockAndPoke if !options::threatens(other, own) && gap < 1550 => {
                move_of(if gap < 1100 { "5T" } else { "2L" })
            }
            SimplePlan::Reversal if other.attack().is_some() && gap < 1900 => move_of("2S"),
            SimplePlan::Block | SimplePlan::BlockAndPoke | SimplePlan::Reversal | SimplePlan::Mash => guard,
        }
    }
}
