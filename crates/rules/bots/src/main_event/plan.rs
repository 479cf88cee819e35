//! A few ticks of play, and the buttons that carry them out. The computer uses these for itself and to imitate others.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::{self, Button, Command, Direction, toward};
use sim::main_event::tables::{Class, Guard, Move, Posture};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Buttons, Events, Input, Intent, Side};

use super::distance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Still,
    Forward,
    Back,
    Guard,
}

/// A way is 1 for forward, −1 for back, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// On the floor, by its index.
    Move(u8),
    Dash(i8),
    /// With the move to use on the way down.
    Jump {
        way: i8,
        air: u8,
        dashes: bool,
    },
}

/// Holds a stance for some ticks in which the fighter is free, and then acts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub stance: Stance,
    pub ticks: u8,
    pub action: Option<Action>,
    has_acted: bool,
}

impl Action {
    pub fn is_in_air(self, fighter: &Fighter) -> bool {
        matches!(self, Self::Move(index) if fighter.table().get(index).posture == Posture::Airborne)
    }
}

impl Plan {
    pub fn holding(stance: Stance, ticks: u8) -> Self {
        Self { stance, ticks, action: None, has_acted: false }
    }

    pub fn then(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn later(self, ticks: u8) -> Self {
        Self { ticks: self.ticks.saturating_add(ticks), ..self }
    }

    /// For a fighter who is already in the air, and will strike on the way down.
    pub fn in_jump(fighter: &Fighter) -> Self {
        Self::after(jump(fighter, 0, Button::Heavy, false))
    }

    /// For a fighter who has just begun an action.
    pub fn after(action: Action) -> Self {
        Self { has_acted: true, ..Self::default().then(action) }
    }

    pub fn is_jumping(&self) -> bool {
        self.has_acted && matches!(self.action, Some(Action::Jump { .. }))
    }

    /// Whether a throw holds the fighter, and this plan presses throw in time to break it.
    pub fn would_break(&self, own: &Fighter) -> bool {
        let is_throw = |action| matches!(action, Action::Move(index) if own.table().get(index).class == Class::Throw);
        own.activity == Activity::Thrown
            && own.can_break
            && !self.has_acted
            && self.action.is_some_and(is_throw)
            && own.tick + u16::from(self.ticks) < own.tuning().throw_break_window
    }

    pub fn is_over(&self, own: &Fighter) -> bool {
        self.ticks == 0 && (self.has_acted || self.action.is_none()) && is_ready(own)
    }

    /// For the next tick. It reads an overhead only once that has been `reaction` ticks on screen.
    pub fn buttons(&mut self, own: &Fighter, other: &Fighter, reaction: u8) -> Buttons {
        let ahead = (other.x - own.x).signum();
        match self.action {
            Some(Action::Jump { way, air, dashes }) if self.has_acted && own.is_airborne() => {
                in_air(own, other, way, air, dashes)
            }
            Some(Action::Jump { way, .. }) if self.has_acted && own.activity == Activity::JumpSquat => {
                toward(ahead * i32::from(way))
            }
            _ if !is_ready(own) => guard(own, other, reaction),
            _ if self.ticks > 0 => {
                self.ticks -= 1;
                match self.stance {
                    Stance::Still => Buttons::NONE,
                    Stance::Forward => toward(ahead),
                    Stance::Back => toward(-ahead),
                    Stance::Guard => guard(own, other, reaction),
                }
            }
            Some(action) if !self.has_acted => {
                self.has_acted = true;
                match action {
                    Action::Move(index) => own.table().buttons_for(index, ahead),
                    Action::Dash(way) => commands::DASH | toward(ahead * i32::from(way)),
                    Action::Jump { way, .. } => Buttons::UP | toward(ahead * i32::from(way)),
                }
            }
            _ => guard(own, other, reaction),
        }
    }
}

/// Whether a press on the next tick starts something on the floor. After a squat's last tick it would be in the air.
pub fn is_ready(fighter: &Fighter) -> bool {
    fighter.busy_for() == Some(0) && !fighter.is_airborne() && fighter.activity != Activity::JumpSquat
}

pub fn jump(fighter: &Fighter, way: i8, button: Button, dashes: bool) -> Action {
    let air = fighter.move_of(Command { direction: Direction::Air, button });
    Action::Jump { way, air: air.unwrap_or(0), dashes }
}

fn in_air(own: &Fighter, other: &Fighter, way: i8, air: u8, dashes: bool) -> Buttons {
    if dashes && !own.has_air_dashed {
        return (commands::DASH | toward(own.ahead() * i32::from(way)))
            .when(own.y >= own.tuning().lowest_air_dash + 300);
    }
    own.table().buttons_for(air, own.ahead()).when(own.is_free() && is_time_for(own.table().get(air), own, other))
}

/// Whether a move that is begun now, in the air, would be out as the jump reaches the opponent.
pub fn is_time_for(move_: &Move, own: &Fighter, other: &Fighter) -> bool {
    let Some(blow) = move_.own_blow().filter(|_| move_.travel.is_empty()) else {
        // It sets its own course, so it is begun near the top of the jump.
        return own.vy < 60;
    };
    let ticks = i32::from(move_.startup);
    let (x, y) = (own.x + own.vx * ticks, own.y + own.vy * ticks - own.tuning().gravity * ticks * ticks / 2);
    own.vy < 0 && other.hurt_boxes().any(|hurt| hurt.overlap(blow.area.placed(x, y + 200, own.ahead())).is_some())
}

/// Whether a fighter has been in an overhead for `reaction` ticks, and it can still hit.
pub fn shows_overhead(fighter: &Fighter, reaction: u8) -> bool {
    fighter.attack().is_some_and(|(_, move_)| {
        move_.blow.as_ref().is_some_and(|it| it.guard == Guard::Overhead)
            && (reaction.into()..=move_.last_active()).contains(&fighter.tick)
    })
}

/// Blocks low, unless the opponent is in the air or has shown an overhead for `reaction` ticks.
pub fn guard(own: &Fighter, other: &Fighter, reaction: u8) -> Buttons {
    let is_jumping = other.is_airborne() && !other.is_reeling();
    // The blow comes from where the opponent is about to be.
    let crosses = other.attack().is_some_and(|(_, it)| it.teleport.is_some() && other.tick + 1 == it.startup.into());
    let has_room = (own.x + other.ahead() * own.tuning().narrowest_gap).abs() <= own.tuning().wall;
    let away = if crosses && has_room {
        -other.ahead()
    } else {
        own.x - other.x - other.vx * i32::from(other.attack().is_some_and(|(_, it)| it.passes))
    };
    toward(if away == 0 { -own.ahead() } else { away })
        | Buttons::DOWN.when(!shows_overhead(other, reaction) && !is_jumping)
}

/// Whether a blow or a projectile of `attacker` may touch `defender` on the next tick.
pub fn is_about_to_strike(attacker: &Fighter, defender: &Fighter) -> bool {
    let is_due = |move_: &Move| {
        move_.is_active_on(attacker.tick + 1) && (move_.projectile.is_none() || distance(attacker, defender) < 5500)
    };
    let is_near = |(x, _): (i32, i32)| (x - defender.x).abs() < 1300 + attacker.tuning().half_width;
    attacker.attack().is_some_and(|(_, move_)| move_.blow.is_some() && is_due(move_))
        || attacker.shot_box().is_some_and(|area| is_near(area.middle()))
}

/// Every action button is pressed afresh.
pub fn input_of(held: Buttons) -> Input {
    Input { held, repressed: held.without(Buttons::DIRECTIONS) }
}

/// The same for a tick that is only imagined, where a change of direction is never a double tap.
pub fn intent_of(held: Buttons) -> Intent {
    Intent { held, pressed: held.without(Buttons::DIRECTIONS), released: Buttons::NONE }
}

/// `intents` are those of `side` and of its opponent, in that order.
pub fn step(fight: &mut Fight, side: Side, [own, other]: [Intent; 2], events: &mut Events) {
    events.begin(0);
    fight.step(if side == Side::P1 { [own, other] } else { [other, own] }, events);
}
