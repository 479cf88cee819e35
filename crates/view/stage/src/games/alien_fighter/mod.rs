//! Alien Fighter on screen.

pub mod aliens;
mod band;
mod ranges;
mod stage;

use crate::hud::Hud;
use glam::vec3;
use motion::Motion;
use render::Frame;
use sim::{Buttons, Phase, Rules, Side};

use super::view::{Caption, GameView, Poster};
use crate::figure::acting::Layer;
use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::scene::{Moment, latest_blow};

/// Radians from facing the camera: short of a true profile, so that the face and both arms read.
const PROFILE: f32 = 1.15;

#[derive(Default)]
pub struct View {
    camera: stage::TrackingCamera,
}

impl GameView for View {
    fn actor(&self, moment: &Moment, side: Side) -> Actor {
        let Rules::AlienFighter(rules) = &moment.state.rules else { return Actor::default() };
        let (fighter, tuning, arena) = (&rules.fighters[side], &rules.tuning, &moment.state.arena);
        let facing = fighter.facing.sign().to_f32();
        let (yaw, distance) = (facing * PROFILE, moment.distance_along_x(side));
        let mut acting = moment.moving(side, Motion::Stance, yaw, distance, tuning.jump_speed);
        // Facing left is the mirror image of facing right, so the striking arm is always the near one.
        acting.is_mirrored = facing < 0.0;

        let hit = moment.age_of_hit(side, tuning.knockback.back, tuning.knockback.damping);
        acting.action = latest_blow(&[
            (Motion::Cross, moment.age_by_timer(fighter.strike.cooldown, rules.stats(side).strike_cooldown)),
            (Motion::Blast, moment.age_by_timer(fighter.blast.cooldown, tuning.blast.cooldown)),
            (if fighter.shielded.is_running() { Motion::Block } else { Motion::Hit }, hit),
        ]);
        if let Some(age) = moment.age_by_timer(fighter.dashing, tuning.dash.lasts) {
            acting.gait = Layer::from_peak(Motion::Dash, age);
        }
        match arena.phase {
            Phase::Select if fighter.locked => acting.action = Layer::held(Motion::Win, moment.clock()),
            Phase::Playing if arena.is_winding_up(side) => {
                acting.action = acting.action.or(Layer::held(Motion::WindUp, moment.clock()));
            }
            _ => moment.end_duel(side, &mut acting),
        }
        let turned = match arena.phase {
            _ if acting.is(Motion::Win) => 0.35,
            Phase::Select => 0.7,
            _ if acting.is(Motion::KnockOut) || fighter.dashing.is_running() => 1.4,
            _ => PROFILE,
        };
        Actor { acting, yaw: facing * turned, ..Actor::default() }
    }

    fn fit(&self) -> Fit {
        aliens::FIT
    }

    fn advance(&mut self, moment: &Moment, seconds: f32) {
        self.camera.follow(moment, seconds);
    }

    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame) {
        let Rules::AlienFighter(rules) = &moment.state.rules else { return };
        frame.camera = self.camera.view(moment);
        stage::draw(frame);
        for side in Side::BOTH {
            aliens::draw(moment, rules, side, &actors[side], frame);
        }
        if moment.state.arena.phase == Phase::Playing {
            moment.draw_projectiles(rules.tuning.blast.radius.to_f32(), frame);
        }
    }

    fn draw_ranges(&self, moment: &Moment, frame: &mut Frame) {
        if let Rules::AlienFighter(rules) = &moment.state.rules {
            ranges::draw(moment, rules, frame);
        }
    }

    fn poster(&self) -> Option<Poster> {
        const SCRIPT: &[(u8, [Buttons; 2])] = &[
            (1, [Buttons::ATTACK.with(Buttons::START); 2]),
            (37, [Buttons::RIGHT, Buttons::LEFT]),
            (8, [Buttons::ATTACK, Buttons::NONE]),
        ];
        Some(Poster { script: SCRIPT, eye: vec3(0.0, 2.6, 7.4), target: vec3(0.3, 1.35, 0.0) })
    }

    fn show_hud(&self, moment: &Moment, caption: &Caption, hud: &mut Hud) {
        if let Rules::AlienFighter(rules) = &moment.state.rules {
            band::show(moment, rules, caption, hud);
        }
    }
}
