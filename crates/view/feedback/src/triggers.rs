//! What triggers what: the feedback that all games share, and that tells a player what happened.

use glam::Vec3;
use sim::{Attack, EventKind, Fx, Hit, Phase, Side, State, Threat};

use crate::table::{self, HEAVY_SHAKE, HIT_TINT, HURT_TINT, KNOCK_OUT_TINT, LIGHT_SHAKE, MEDIUM_SHAKE};
use crate::timer::Timer;
use crate::{Feedback, Label, Rumble, Seat, Sound, Telegraph, feet};

impl Feedback {
    pub(crate) fn trigger(&mut self, event: EventKind, state: &State) {
        match event {
            EventKind::WindUp(side, threat) => self.wind_up(side, threat, state),
            EventKind::WindUpCancelled(side) => self.round.telegraphs[side] = None,
            EventKind::Attacked(side, _) => {
                self.round.telegraphs[side] = None;
                let by_computer = self.seats[side] == Seat::Computer;
                self.play(if by_computer { Sound::EnemyPunch } else { Sound::PlayerPunch }, feet(state, side));
            }
            EventKind::Hit(hit) => self.hit(hit, state),
            EventKind::Missed(side, attack) => {
                self.play(Sound::Miss, feet(state, side));
                if self.seats[side] != Seat::Computer && attack != Attack::Throw {
                    self.numbers.show_over(state, side.other(), Label::Miss, false);
                }
            }
            EventKind::Contact(side, damage) => self.numbers.add_contact(side, damage, state.arena.tick),
            EventKind::HealthChanged { by, .. } if by > Fx::ZERO && state.arena.phase == Phase::Playing => {
                self.start_flash(table::HEAL_FLASH);
            }
            EventKind::KnockedOut(side) => self.knock_out(side, state),
            EventKind::Over(_) => self.round.telegraphs = [None; 2],
            _ => {}
        }
    }

    fn wind_up(&mut self, side: Side, threat: Threat, state: &State) {
        self.round.telegraphs[side] = Some(Telegraph { threat, age: 0.0 });
        // Nobody needs warning of their own attack.
        if !self.toggles.warnings || self.has_screen_alone(side) {
            return;
        }
        self.play(Sound::Warning, feet(state, side));
        if self.seats[side] == Seat::Computer && matches!(threat, Threat::Circle { .. }) {
            self.start_flash(table::WARNING_FLASH);
        }
    }

    fn hit(&mut self, hit: Hit, state: &State) {
        let (game, target, at) = (table::of(state.game()), hit.attacker.other(), Vec3::from(hit.at.to_f32()));
        let is_person = self.seats.map(|seat| seat != Seat::Computer);
        let amount = hit.amount.whole() as u32;
        let scores = hit.attack == Attack::Throw && hit.attacker == Side::P1;
        let label = if scores { Label::Points(amount) } else { Label::Damage(amount) };
        self.numbers.show_over(state, target, label, hit.critical);

        self.play_pitched(Sound::Hit, at, if hit.critical { 0.8 } else { 1.0 });
        if is_person[target] {
            self.play(Sound::PlayerHurt, at);
        }
        if self.has_screen_alone(target) {
            self.start_flash(game.damage_flash);
        }

        let body = &mut self.round.bodies[target];
        body.shake();
        if is_person[target] && !is_person[hit.attacker] {
            body.flash(game.struck_tint, Some(HURT_TINT));
            self.round.shake.start(game.damage_shake);
        } else {
            body.flash(game.struck_tint.or(Some(HIT_TINT)), None);
            self.round.shake.start(if hit.critical && is_person[target] { MEDIUM_SHAKE } else { LIGHT_SHAKE });
        }

        if hit.critical && game.holds_critical_hits {
            self.round.held_pose = Timer::start(table::HELD_POSE_LASTS);
        }
        self.rumble(target, if hit.critical { 0.9 } else { 0.55 }, 0.16);
        self.rumble(hit.attacker, 0.25, 0.06);
    }

    fn knock_out(&mut self, side: Side, state: &State) {
        let player = if self.has_screen_alone(Side::P2) { Side::P2 } else { Side::P1 };
        self.play(if side == player { Sound::PlayerKo } else { Sound::EnemyKo }, feet(state, side));
        self.round.shake.start(HEAVY_SHAKE);
        self.round.bodies[side].flash(Some(KNOCK_OUT_TINT), None);
        self.rumble(side, 1.0, 0.45);
    }

    fn has_screen_alone(&self, side: Side) -> bool {
        self.seats[side] == Seat::Local && self.seats[side.other()] != Seat::Local
    }

    pub(crate) fn rumble(&mut self, side: Side, strength: f32, lasts: f32) {
        if self.seats[side] == Seat::Local {
            self.rumbles.push(Rumble { side, strength, lasts });
        }
    }
}
