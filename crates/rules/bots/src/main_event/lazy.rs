//! A player with a lazy plan: a few rules, and some cancels. The search for exploits evolves such plans.

use sim::main_event::commands::{self, ButtonsFor};
use sim::main_event::tables::{Class, Posture};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Input, Side};

use super::plan::{self, Plan};
pub use super::plan::{Action, Stance};
use super::rule::LateView;
pub use super::rule::{Cue, REACTION, Rule};

pub const MOST_RULES: usize = 5;

/// Once a move of the class `from` has touched and has reached its tick `at`, the move with the index `into` follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancel {
    /// `None` is any normal move.
    pub from: Option<Class>,
    pub into: u8,
    pub at: u8,
    pub only_on_hit: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LazyPlan {
    /// The first that holds is followed.
    pub rules: [Option<Rule>; MOST_RULES],
    pub otherwise: Stance,
    pub cancels: [Option<Cancel>; 3],
    /// What it holds while it lies on the floor.
    pub when_down: Stance,
    pub bursts: bool,
}

pub struct LazyPlayer {
    side: Side,
    lazy: LazyPlan,
    view: LateView,
    answer: Plan,
}

impl LazyPlayer {
    pub fn new(side: Side, lazy: LazyPlan) -> Self {
        Self { side, lazy, view: LateView::default(), answer: Plan::default() }
    }

    pub fn input(&mut self, fight: &Fight) -> Input {
        let (own, is_stopped) = (&fight.fighters[self.side], fight.stop > 0);
        let glance = self.view.glance(own, &fight.fighters[self.side.other()]);
        plan::input_of(match self.cancel(own) {
            _ if own.activity == Activity::KnockedDown => glance.holding(self.lazy.when_down),
            Some(index) if !is_stopped => own.table().buttons_for(index, own.ahead()),
            _ => {
                glance.follow(&self.lazy.rules, self.lazy.otherwise, &mut self.answer, is_stopped)
                    | commands::BURST.when(own.is_reeling() && self.bursts(own))
            }
        })
    }

    fn bursts(&self, own: &Fighter) -> bool {
        self.lazy.bursts && own.activity != Activity::Thrown && own.meter >= own.tuning().full_meter
    }

    fn cancel(&self, own: &Fighter) -> Option<u8> {
        let (attacking, present) = own.attack()?;
        let is_due = |cancel: &Cancel| {
            let into = own.table().get(cancel.into);
            cancel.from.map_or(present.class <= Class::Heavy, |class| class == present.class)
                && attacking.contacts > 0
                && own.tick + 1 >= cancel.at.into()
                && (attacking.has_hit || !cancel.only_on_hit)
                && (into.posture == Posture::Airborne) == own.is_airborne()
                && own.may_start(into)
        };
        self.lazy.cancels.into_iter().flatten().find(is_due).map(|cancel| cancel.into)
    }
}
