//! Rules of the form "when I see this, I do that", and how a player follows a list of them.

use sim::Buttons;
use sim::main_event::commands::toward;
use sim::main_event::tables::Move;
use sim::main_event::{Activity, Fighter};

use super::plan::{Action, Plan, Stance};

/// A player sees their opponent this many ticks late. They know at once what has happened to themselves.
pub const REACTION: usize = 15;
/// "After blocking" and the like hold for this many ticks of freedom.
pub const JUST: u8 = 3;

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

/// The last few ticks, which a player has not yet taken in.
#[derive(Clone, Copy, Default)]
pub struct LateView {
    seen: [Option<Fighter>; REACTION],
    oldest: usize,
    /// What last kept the player from acting, and for how many ticks they have been free since.
    cause: Option<Activity>,
    free_for: u8,
}

/// What a player goes by in one tick.
pub struct Glance<'a> {
    pub own: &'a Fighter,
    /// As it was [`REACTION`] ticks ago.
    pub other: Fighter,
    /// What has just kept `own` from acting.
    cause: Option<Activity>,
}

impl LateView {
    pub fn is_full(&self) -> bool {
        self.seen[self.oldest].is_some()
    }

    pub fn glance<'a>(&mut self, own: &'a Fighter, other: &Fighter) -> Glance<'a> {
        let other = self.seen[self.oldest].replace(*other).unwrap_or(*other);
        self.oldest = (self.oldest + 1) % REACTION;
        (self.cause, self.free_for) =
            if own.is_free() { (self.cause, self.free_for.saturating_add(1)) } else { (Some(own.activity), 0) };
        Glance { own, other, cause: self.cause.filter(|_| self.free_for <= JUST) }
    }
}

impl Glance<'_> {
    pub fn distance(&self) -> i32 {
        super::distance(self.own, &self.other)
    }

    pub fn shows(&self, cue: Cue) -> bool {
        use Activity::*;
        let (own, other) = (self.own, &self.other);
        match cue {
            Cue::Always => true,
            Cue::AfterBlocking => matches!(self.cause, Some(BlockStun(_))),
            Cue::AfterBeingHit => matches!(self.cause, Some(HitStun(_))),
            Cue::OnRising => matches!(self.cause, Some(Rising | Rolling)),
            Cue::AfterOwnMove => matches!(self.cause, Some(Attack(_) | Landing(_))),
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
    }

    /// Whether the player could start a move, were they free.
    pub fn allows(&self, move_: &Move) -> bool {
        Fighter { activity: Activity::Idle, ..*self.own }.may_start(move_)
    }

    fn meets(&self, rule: &Rule) -> bool {
        (self.distance() > rule.distance) == rule.is_beyond
            && self.shows(rule.cue)
            && !matches!(rule.action, Some(Action::Move(index)) if !self.allows(self.own.table().get(index)))
    }

    pub fn holding(&self, stance: Stance) -> Buttons {
        match stance {
            Stance::Still => Buttons::NONE,
            Stance::Forward => toward(self.own.ahead()),
            Stance::Back => toward(-self.own.ahead()),
            Stance::Guard => toward(-self.own.ahead()) | Buttons::DOWN,
        }
    }

    /// The buttons that the first rule to hold calls for. `answer` is the wait and the action that are under way.
    pub fn follow(&self, rules: &[Option<Rule>], otherwise: Stance, answer: &mut Plan, is_stopped: bool) -> Buttons {
        let (own, rules) = (self.own, rules.iter().flatten());
        let waiting = || {
            let rule = rules.clone().find(|rule| rule.action.is_none() && self.meets(rule));
            self.holding(rule.map_or(otherwise, |rule| rule.stance))
        };
        if own.is_reeling() {
            *answer = Plan::default();
            return waiting();
        } else if is_stopped || own.busy_for() != Some(0) && !answer.is_jumping() {
            return waiting();
        }
        if answer.is_over(own) {
            let rule = rules.clone().find(|rule| self.meets(rule));
            let Some(&Rule { wait, stance, action: Some(action), .. }) = rule else { return waiting() };
            *answer = Plan::holding(stance, wait).then(action);
        }
        answer.buttons(own, &self.other, 0)
    }
}
