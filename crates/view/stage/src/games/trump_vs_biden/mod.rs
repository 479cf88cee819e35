//! Trump vs Biden on screen.

pub mod caricatures;

use std::f32::consts::PI;

use crate::hud::Hud;
use glam::{Vec3, vec3};
use motion::Motion;
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, rgb};
use sim::{Buttons, Fx, Phase, Rules, Side, Ticks};

use super::view::{Caption, GameView, Poster};
use crate::figure::acting::Layer;
use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::scene::{Moment, Platform, framing, latest_blow};

const ATMOSPHERE: Atmosphere = Atmosphere {
    sky: rgb(0x12_12_24),
    haze: rgb(0x28_26_50),
    stars: 0.35,
    fog: 0.015,
    ambient: rgb(0xa0_9c_bc),
    sun: rgb(0xf0_e8_dc),
    toward_sun: vec3(0.4, 1.0, 0.6),
    shadow_reach: 13.0,
};

const PLATFORM: Platform = Platform {
    size: vec3(20.0, 1.8, 12.0),
    material: Material { gloss: 0.2, tiles: 2.0, ..Material::matt(rgb(0x44_44_66)) },
    rim: rgb(0x88_88_ff),
};

/// Radians of lean for each unit per second of sliding.
const LEAN: f32 = 0.022;

pub struct View;

impl GameView for View {
    fn actor(&self, moment: &Moment, side: Side) -> Actor {
        let Rules::TrumpVsBiden(rules) = &moment.state.rules else { return Actor::default() };
        let (arena, seen, is_player) = (&moment.state.arena, moment.interpolation, side == Side::P1);
        let yaw = if is_player && arena.phase == Phase::Playing { PI } else { 0.0 };
        let mut acting = moment.moving(side, Motion::Stand, yaw, moment.distance_along_x(side), Fx::ONE);

        let since = |tick: Option<u32>| Some(moment.age(Ticks(arena.tick.checked_sub(tick?)?.try_into().ok()?)));
        let thrown =
            arena.projectiles.iter().rfind(|ball| ball.owner == side).map(|ball| moment.age(ball.age.minus(Ticks(1))));
        let scored = moment.age_by_timer(rules.combo_left, rules.tuning.combo.lasts).filter(|_| rules.combo > 0);
        let hit = if is_player { since(seen.hurt_at) } else { scored };
        let blow = latest_blow(&[(Motion::Point, thrown), (Motion::Hit, hit)]);
        let gesture = match arena.phase {
            Phase::Playing if is_player => {
                let is_on_a_combo = rules.combo >= rules.tuning.combo.bonus_from;
                let (gloat, lasts) = if is_on_a_combo { (Motion::Dance, 1.5) } else { (Motion::Clap, 0.8) };
                let twist = since(seen.dodged_at).map_or(Layer::default(), |age| Layer::once(Motion::Twist, age));
                twist.or(scored.map_or(Layer::default(), |age| Layer::for_a_while(gloat, age, lasts)))
            }
            Phase::Playing if rules.opponent.aim.is_some() => Layer::held(Motion::WindUp, moment.clock()),
            Phase::Over(_) => Layer::for_a_while(Motion::Win, seen.over_for, f32::MAX),
            _ if is_player => Layer::held(Motion::Talk, moment.clock()),
            _ => Layer::default(),
        };
        acting.action = blow.or(gesture);
        if is_player && arena.phase.outcome().is_some() {
            moment.knock_out(&mut acting);
        }
        Actor { acting, yaw, roll: -LEAN * arena.bodies[side].velocity.x.to_f32(), turns_at_once: false }
    }

    fn fit(&self) -> Fit {
        caricatures::FIT
    }

    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame) {
        let Rules::TrumpVsBiden(rules) = &moment.state.rules else { return };
        // An upright screen has height to spare, so it looks down more steeply.
        let eye = if moment.aspect < 1.0 { vec3(0.0, 32.0, 24.0) } else { vec3(0.0, 14.0, 27.0) };
        let corners = [vec3(10.3, -1.0, 6.0), vec3(11.3, 3.4, 5.0), vec3(8.0, 5.0, -5.0)];
        frame.camera = framing(eye, vec3(0.0, 1.6, 0.0), &corners, moment.aspect);
        frame.camera.eye.z -= moment.feedback.zoom();
        frame.atmosphere = ATMOSPHERE;
        PLATFORM.draw(moment.feedback.edge_opacity(), frame);
        frame.glow(Glow::new(GlowStyle::Mark, Vec3::ZERO, 2.6, PLATFORM.rim, 0.3).filled(0.05).laid_flat());
        for (at, brightness) in moment.feedback.dust() {
            frame.glow(Glow::new(GlowStyle::Spark, at, 0.11, rgb(0xaa_aa_ff), 0.55 * brightness));
        }
        for side in Side::BOTH {
            caricatures::draw(moment, side, &actors[side], frame);
        }
        moment.draw_projectiles(rules.tuning.ball.radius.to_f32(), frame);
    }

    fn poster(&self) -> Option<Poster> {
        const SCRIPT: &[(u8, [Buttons; 2])] =
            &[(1, [Buttons::START, Buttons::NONE]), (250, [Buttons::NONE; 2]), (12, [Buttons::ATTACK, Buttons::NONE])];
        Some(Poster { script: SCRIPT, eye: vec3(9.5, 5.0, 13.0), target: vec3(0.0, 1.6, 0.8) })
    }

    fn show_hud(&self, moment: &Moment, caption: &Caption, hud: &mut Hud) {
        let Rules::TrumpVsBiden(rules) = &moment.state.rules else { return };
        let arena = &moment.state.arena;
        let (hearts, score) = (arena.bodies[Side::P1].health.to_f32().ceil() as usize, arena.score[Side::P1]);
        hud.attribute("#hearts", 0, "aria-label", text::dodge_of_5_hearts(hearts));
        for heart in 0..5 {
            hud.attribute("#hearts svg", heart, "data-full", heart < hearts);
        }
        let (scale, rattle) = moment.feedback.hearts();
        let (percent, [x, y]) = ((scale * 100.0) as i32, (rattle * 6.0).to_array().map(|pixels| pixels as i32));
        hud.style("#hearts", 0, format_args!("transform:translate({x}px,{y}px) scale({percent}%)"));
        for place in 0..2 {
            hud.text(".score", place, score);
            hud.text(".best-score", place, caption.best_score);
        }
        hud.text("#best-combo", 0, rules.best_combo);
        if arena.phase.outcome().is_some() {
            hud.announce(text::dodge_game_over_score(score, rules.best_combo));
        }
    }
}

#[cfg(test)]
mod tests {
    use feedback::{Feedback, Seat, Toggles};
    use sim::{Game, Outcome, State};

    use super::*;
    use crate::scene::Interpolation;

    /// An imported character follows the same actor as the built-in one.
    #[test]
    fn trump_falls_at_game_over() {
        let mut state = State::new(Game::TrumpVsBiden, 1);
        state.arena.phase = Phase::Over(Outcome::Winner(Side::P2));
        let interpolation = Interpolation { over_for: 2.0, hurt_at: Some(0), ..Interpolation::at(&state) };
        let feedback = Feedback::new(Toggles::initial(true), [Seat::Local; 2]);
        let fallen =
            Side::BOTH.map(|side| View.actor(&Moment::new(&interpolation, &feedback, 1.0), side).fallen().round());
        assert_eq!(fallen, [1.0, 0.0]);
    }
}
