//! A player with a lazy plan: a few rules of the form "when I see this, I do that". The search for exploits evolves them.

use sim::main_event::commands::{self, ButtonsFor, toward};
use sim::main_event::tables::{Class, Posture};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Buttons, Input, Side};

use super::plan::{self, Plan};
pub use super::plan::{Action, Stance};

pub const MOST_RULES: usize = 5;
/// It sees its opponent this many ticks late. It knows at once what has happened to itself.
pub const REACTION: usize = 15;
/// "After blocking" and the like hold for this many ticks of freedom.
const JUST: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Always,
    AfterBlocking,
    AfterBeingHit,
    OnRising,
    AfterOwnMove,
    WithMeter,
    WhileLeading,
    TheyJump,
    TheyAttack,
    TheyRecover,
    TheyShoot,
    TheyAreDown,
    TheyApproach,
    TheyCrouch,
}

impl Cue {
    pub const ALL: [Self; 14] = {
        use Cue::*;
        [
            Always,
            AfterBlocking,
            AfterBeingHit,
            OnRising,
            AfterOwnMove,
            WithMeter,
            WhileLeading,
            TheyJump,
            TheyAttack,
            TheyRecover,
            TheyShoot,
            TheyAreDown,
            TheyApproach,
            TheyCrouch,
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub cue: Cue,
    /// The rule holds within this distance, or with `is_beyond` only past it.
    pub distance: i32,
    pub is_beyond: bool,
    /// It holds the stance for this many ticks before its action. With no action, it holds the stance while the rule does.
    pub wait: u8,
    pub stance: Stance,
    pub action: Option<Action>,
}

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
    following: Plan,
    seen: [Option<Fighter>; REACTION],
    ticks: usize,
    /// What last kept it from acting, and for how many ticks it has been free since.
    last: (Activity, u8),
}

impl LazyPlayer {
    pub fn new(side: Side, lazy: LazyPlan) -> Self {
        Self { side, lazy, following: Plan::default(), seen: [None; REACTION], ticks: 0, last: (Activity::Idle, 0) }
    }

    pub fn input(&mut self, fight: &Fight) -> Input {
        let (own, now) = (&fight.fighters[self.side], &fight.fighters[self.side.other()]);
        let other = &self.seen[self.ticks % REACTION].replace(*now).unwrap_or(*now);
        self.ticks += 1;
        self.last = if own.is_free() { (self.last.0, self.last.1.saturating_add(1)) } else { (own.activity, 0) };
        plan::input_of(self.buttons(own, other, fight.stop > 0))
    }

    fn buttons(&mut self, own: &Fighter, other: &Fighter, is_stopped: bool) -> Buttons {
        let mut rules = self.lazy.rules.into_iter().flatten().filter(|rule| self.holds(rule, own, other));
        let stance = rules.clone().find(|rule| rule.action.is_none()).map_or(self.lazy.otherwise, |rule| rule.stance);
        let held = |stance| match stance {
            Stance::Still => Buttons::NONE,
            Stance::Forward => toward(own.ahead()),
            Stance::Back => toward(-own.ahead()),
            Stance::Guard => toward(-own.ahead()) | Buttons::DOWN,
        };
        if own.activity == Activity::KnockedDown {
            return held(self.lazy.when_down);
        } else if own.is_reeling() {
            self.following = Plan::default();
            return held(stance) | commands::BURST.when(self.bursts(own));
        } else if let Some(index) = self.cancel(own).filter(|_| !is_stopped) {
            return own.table().buttons_for(index, own.ahead());
        } else if is_stopped || own.busy_for() != Some(0) && !self.following.is_jumping() {
            return held(stance);
        }
        if self.following.is_over(own) {
            let Some(Rule { wait, stance, action: Some(action), .. }) = rules.next() else { return held(stance) };
            self.following = Plan::holding(stance, wait).then(action);
        }
        self.following.buttons(own, other, 0)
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

    fn holds(&self, rule: &Rule, own: &Fighter, other: &Fighter) -> bool {
        use Activity::*;
        let (last, is_recent) = (self.last.0, self.last.1 <= JUST);
        let ready = Fighter { activity: Idle, ..*own };
        let is_possible = !matches!(rule.action, Some(Action::Move(index)) if !ready.may_start(own.table().get(index)));
        (super::distance(own, other) > rule.distance) == rule.is_beyond
            && match rule.cue {
                Cue::Always => true,
                Cue::AfterBlocking => is_recent && matches!(last, BlockStun(_)),
                Cue::AfterBeingHit => is_recent && matches!(last, HitStun(_)),
                Cue::OnRising => is_recent && matches!(last, Rising | Rolling),
                Cue::AfterOwnMove => is_recent && matches!(last, Attack(_) | Landing(_)),
                Cue::WithMeter => own.has_bar(),
                Cue::WhileLeading => own.health * other.table().health > other.health * own.table().health,
                Cue::TheyJump => other.is_airborne() && !other.is_reeling(),
                Cue::TheyAttack => other.attack().is_some_and(|(_, move_)| other.tick <= move_.last_active()),
                Cue::TheyRecover => other.attack().is_some_and(|(_, move_)| other.tick > move_.last_active()),
                Cue::TheyShoot => other.shot.is_some(),
                Cue::TheyAreDown => other.is_down(),
                Cue::TheyApproach => matches!(other.activity, Walk | Dash),
                Cue::TheyCrouch => other.activity == Crouch,
            }
            && is_possible
    }
}
