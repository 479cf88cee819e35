//! What a fighter does next: ends what is over, and starts what the player asks for.

use super::commands::{Button, Command, Direction, Press, TOGETHER};
use super::fighter::{Activity, Attacking, Fighter, sign};
use super::tables::{Class, Dash, Move, Posture, Trigger};
use crate::happening::Happening;
use crate::{EventKind, Events, Facing, Side};

impl Fighter {
    /// Ends an activity that has run its length.
    pub(super) fn finish(&mut self, side: Side, opponent_x: i32, events: &mut Events) {
        self.unthrowable = self.unthrowable.saturating_sub(1);
        if self.is_free() || self.length().is_none_or(|length| self.tick < length) {
            return;
        }
        match self.activity {
            Activity::KnockedDown if self.health <= 0 => {}
            Activity::KnockedDown => self.get_up(opponent_x),
            Activity::StayingDown => self.begin(Activity::Rising),
            Activity::JumpSquat => {
                self.begin(Activity::Jump);
                // The direction may come a little after the jump, or be let go a little before the feet leave.
                let held = i32::from(self.hands.stick.x).signum();
                self.vx = self.table().jump.x * if held == 0 { self.vx.signum() } else { held };
                self.vy = self.table().jump.y;
                events.push(EventKind::Jumped(side));
            }
            ended => {
                if matches!(ended, Activity::HitStun(_) | Activity::BlockStun(_) | Activity::Rising) {
                    self.unthrowable = self.tuning().throw_protection;
                }
                self.begin(if self.is_airborne() { Activity::Jump } else { Activity::Idle });
            }
        }
    }

    fn get_up(&mut self, opponent_x: i32) {
        let (tuning, stick) = (self.tuning(), self.hands.stick);
        let facing = Facing::from_sign(opponent_x - self.x).unwrap_or(self.facing);
        if stick.y < 0 && tuning.staying_down > 0 {
            self.begin(Activity::StayingDown);
        } else if stick.ahead(sign(facing)) < 0 && tuning.rolling > 0 {
            self.facing = facing;
            self.begin(Activity::Rolling);
        } else {
            self.begin(Activity::Rising);
        }
    }

    pub(super) fn act(&mut self, side: Side, opponent_x: i32, events: &mut Events) {
        let is_free_on_floor = self.is_free() && !self.is_airborne();
        if is_free_on_floor || matches!(self.activity, Activity::Rising | Activity::BlockStun(_)) {
            self.facing = Facing::from_sign(opponent_x - self.x).unwrap_or(self.facing);
        }
        if let Some(index) = self.hands.press.and_then(|press| self.move_for(press)) {
            self.hands.press = None;
            self.start_move(side, index, events);
        } else if self.is_free() && self.try_dash() {
            events.push(EventKind::Dashed(side));
        } else if is_free_on_floor {
            self.follow_stick();
        } else if matches!(self.activity, Activity::BlockStun(_)) {
            self.is_crouching = self.hands.stick.y < 0;
        }
    }

    /// The move that a press starts on this tick, if any.
    fn move_for(&self, press: Press) -> Option<u8> {
        let table = self.table();
        if matches!(self.activity, Activity::HitStun(_) | Activity::Launched) {
            let button = if self.tuning().has_pairs { Button::Burst } else { Button::Throw };
            let can_burst = press.button == button && self.meter >= self.tuning().full_meter && self.health > 0;
            return table.triggered_by(Trigger::Burst).filter(|_| can_burst);
        }
        let direction = if self.is_airborne() { Direction::Air } else { press.direction(self.ahead()) };
        let named = |button| {
            let found = |direction| self.move_of(Command { direction, button });
            found(direction).or_else(|| found(Direction::Neutral).filter(|_| !self.is_airborne()))
        };
        let asked = match press.button {
            Button::Ex => self
                .move_of(Command { direction, button: Button::Ex })
                .filter(|_| self.meter >= self.tuning().ex_cost)
                .or_else(|| named(Button::Special)),
            button => named(button),
        };
        let follow_up = self.attack().and_then(|(attacking, move_)| {
            let is_again = matches!(
                (move_.class, press.button),
                (Class::Light, Button::Light) | (Class::Special, Button::Special)
            );
            table.triggered_by(Trigger::FollowUp(attacking.index)).filter(|_| is_again)
        });
        follow_up.or(asked).filter(|&index| self.may_start(table.get(index)))
    }

    /// The index of the version that it has now.
    pub fn move_of(&self, command: Command) -> Option<u8> {
        let is_it = |move_: &Move| move_.trigger == Trigger::Command(command) && self.has(move_);
        self.table().moves.iter().position(is_it).map(|index| index as u8)
    }

    /// Whether the first button of a pair has only just started a move, which the pair's own move replaces.
    pub fn can_replace_with(&self, wanted: &Move) -> bool {
        self.tick <= TOGETHER.into()
            && self.attack().is_some_and(|(_, present)| match wanted.class {
                Class::Super => matches!(present.class, Class::Heavy | Class::Special) && !present.is_ex(),
                _ if !wanted.is_ex() || present.is_ex() => false,
                _ => matches!(present.class, Class::Special | Class::Throw) && present.trigger.command().is_some(),
            })
    }

    /// Whether the fighter could start a move now, given that it is on the floor or in the air as the move needs.
    pub fn may_start(&self, wanted: &Move) -> bool {
        let tuning = self.tuning();
        let is_second_in_air = self.has_air_special && self.is_airborne() && !self.can_replace_with(wanted);
        let is_used_up = is_second_in_air || wanted.projectile.is_some() && self.shot.is_some();
        let is_affordable =
            self.meter >= tuning.cost_of(wanted) && self.has(wanted) && !(wanted.class == Class::Special && is_used_up);
        let Some((attacking, present)) = self.attack() else {
            let is_ready = self.is_free() || self.activity == Activity::AirDash && self.tick >= 4;
            return is_affordable && is_ready && matches!(wanted.trigger, Trigger::Command(_));
        };
        let has_touched =
            attacking.contacts > 0 && self.tick <= attacking.contact_at.saturating_add(tuning.cancel_window);
        is_affordable
            && match wanted.trigger {
                // A special's next part comes out even if the last one missed.
                Trigger::FollowUp(after) if after == attacking.index => {
                    let is_due =
                        (present.startup.into()..=present.last_active() + tuning.cancel_window).contains(&self.tick);
                    has_touched || present.class == Class::Special && is_due
                }
                Trigger::Command(_) if self.can_replace_with(wanted) => true,
                Trigger::Command(_) if wanted.class == Class::Super && self.tick <= TOGETHER.into() => false,
                Trigger::Command(_) => has_touched && present.class < wanted.class && wanted.class <= Class::Super,
                _ => false,
            }
    }

    pub(super) fn start_move(&mut self, side: Side, index: u8, events: &mut Events) {
        let move_ = self.table().get(index);
        self.meter = self.meter.saturating_sub(self.tuning().cost_of(move_));
        self.is_chained = self.attack().is_some_and(|(attacking, _)| attacking.contacts > 0);
        match move_.class {
            Class::Burst => (self.vx, self.vy, self.push) = (0, 0, 0),
            Class::Special => self.has_air_special |= self.is_airborne(),
            _ => {}
        }
        if !self.is_airborne() {
            self.vx = 0;
        }
        self.is_crouching = matches!(move_.posture, Posture::Crouching | Posture::Flat);
        self.begin(Activity::Attack(Attacking { index, ..Attacking::default() }));
        events.push(EventKind::MainEvent(Happening::Began { side, index }));
    }

    fn try_dash(&mut self) -> bool {
        let Some(press) = self.hands.press.filter(|press| press.button == Button::Dash) else { return false };
        let way = if press.stick.ahead(self.ahead()) < 0 { -1 } else { 1 };
        if self.is_airborne() {
            let is_allowed = !self.has_air_dashed && self.y >= self.tuning().lowest_air_dash;
            let Some(Dash { ticks, distance }) = self.table().air_dash.filter(|_| is_allowed) else { return false };
            (self.vx, self.vy, self.has_air_dashed) = (way * self.ahead() * distance / i32::from(ticks), 0, true);
            self.begin(Activity::AirDash);
        } else {
            self.begin(if way < 0 { Activity::BackDash } else { Activity::Dash });
        }
        (self.hands.press, self.is_crouching) = (None, false);
        true
    }

    fn follow_stick(&mut self) {
        let (stick, table) = (self.hands.stick, self.table());
        let (activity, speed) = match stick.ahead(self.ahead()) {
            // The least of speeds, which only remembers the way of the jump.
            way if stick.y > 0 => (Activity::JumpSquat, way),
            _ if stick.y < 0 => (Activity::Crouch, 0),
            1 => (Activity::Walk, table.walk),
            -1 => (Activity::WalkBack, -table.walk_back),
            _ => (Activity::Idle, 0),
        };
        if activity != self.activity {
            self.begin(activity);
        }
        (self.vx, self.is_crouching) = (speed * self.ahead(), activity == Activity::Crouch);
        if activity == Activity::Walk {
            self.gain_meter(self.tuning().meter_for_a_step);
        }
    }
}
