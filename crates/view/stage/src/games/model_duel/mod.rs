//! Model Duel on screen.

mod camera;
mod cube;
pub mod humanoid;

use crate::games::NextRound;
use crate::hud::Hud;
use feedback::Seat;
use glam::{Vec3, vec3};
use motion::Motion;
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};
use sim::model_duel::{Mode, Swing};
use sim::{Buttons, Outcome, Phase, Rules, Side, Ticks};

use super::view::{Caption, GameView, Poster};
use crate::figure::acting::Layer;
use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::scene::{BODY_MARK, Moment, latest_blow, reach_mark};

const ATMOSPHERE: Atmosphere = Atmosphere {
    sky: rgb(0x0f_0c_22),
    haze: rgb(0x26_1c_4c),
    stars: 0.0,
    fog: 0.018,
    ambient: rgb(0x94_8c_b4),
    sun: rgb(0xf4_ec_e0),
    toward_sun: vec3(0.3, 1.0, 0.5),
    shadow_reach: 18.0,
};
const FLOOR: Material = Material { gloss: 0.15, tiles: 2.5, ..Material::matt(rgb(0x4a_44_60)) };
const WALL: Material = Material { tiles: 2.5, ..Material::matt(rgb(0x3c_36_5c)) };
const TRIM: Vec3 = rgb(0x8a_6c_ff);
/// How far an attack rolls the attacker, in radians.
const ATTACK_ROLL: f32 = 0.3;

#[derive(Default)]
pub struct View {
    camera: camera::DuelCamera,
}

impl GameView for View {
    fn actor(&self, moment: &Moment, side: Side) -> Actor {
        let Rules::ModelDuel(rules) = &moment.state.rules else { return Actor::default() };
        let (duelist, tuning, arena) = (&rules.duelists[side], &rules.tuning, &moment.state.arena);
        let toward = moment.feet(side.other()) - moment.feet(side);
        let yaw = toward.x.atan2(toward.z);
        // A fighter here can go any way, so its place does not say how far it has run. Its time at full speed does.
        let is_enemy = (side, rules.mode) == (Side::P2, Mode::Standard);
        let full_speed = if is_enemy { tuning.enemy.walk_speed } else { tuning.walk_speed };
        let mut acting =
            moment.moving(side, Motion::Stance, yaw, moment.clock() * full_speed.to_f32(), tuning.jump_speed);
        acting.is_mirrored = side == Side::P2;

        let is_heavy = duelist.swing == Swing::Heavy;
        let lasts = rules.attack(duelist.swing).lasts;
        let delay = if is_heavy && rules.mode == Mode::Versus { tuning.versus_heavy_delay } else { Ticks::ZERO };
        let hit = moment.age_of_hit(side, tuning.heavy.knockback, tuning.damping);
        // A heavy attack that a hit cut short never landed.
        let has_landed = !duelist.landing_in.is_running() && (hit.is_none() || !delay.is_running());
        let attack = moment.age_by_timer(duelist.attacking, lasts.minus(delay)).filter(|_| has_landed);
        acting.action =
            latest_blow(&[(if is_heavy { Motion::Smash } else { Motion::Cross }, attack), (Motion::Hit, hit)]);
        if let Some(age) = moment.age_by_timer(duelist.landing_in, delay) {
            let share = Motion::Smash.peak() * age / delay.seconds() as f32;
            acting.action = Layer::held(Motion::Smash, share * Motion::Smash.seconds());
        }
        let is_playing = arena.phase == Phase::Playing;
        if is_playing && (arena.is_winding_up(side) || is_enemy && rules.enemy.winding_up.is_running()) {
            acting.action = acting.action.or(Layer::held(Motion::WindUp, moment.clock()));
        }
        moment.end_duel(side, &mut acting);

        let attack_left = duelist.attacking.share_of(lasts).to_f32();
        let rolling = is_playing && !duelist.landing_in.is_running();
        let roll = if rolling { -ATTACK_ROLL.copysign(toward.x) * attack_left.sqrt() } else { 0.0 };
        Actor { acting, yaw: if acting.is(Motion::Win) { 0.0 } else { yaw }, roll, turns_at_once: false }
    }

    fn fit(&self) -> Fit {
        humanoid::FIT
    }

    fn advance(&mut self, moment: &Moment, seconds: f32) {
        self.camera.follow(moment, seconds);
    }

    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame) {
        frame.camera = self.camera.view(moment);
        frame.atmosphere = ATMOSPHERE;
        cube::draw(moment, frame);
        draw_arena(frame);
        for side in Side::BOTH {
            humanoid::draw(moment, side, &actors[side], frame);
        }
    }

    fn draw_ranges(&self, moment: &Moment, frame: &mut Frame) {
        let Rules::ModelDuel(rules) = &moment.state.rules else { return };
        let color = reach_mark(moment.state.arena.toward_opponent(Side::P1).level_length() < rules.tuning.reach);
        for side in Side::BOTH {
            let feet = moment.feet(side).with_y(0.0);
            frame.glow(Glow::new(GlowStyle::Mark, feet, rules.tuning.reach.to_f32(), color, 0.9).laid_flat());
            frame.glow(Glow::new(GlowStyle::Mark, feet, 0.3, BODY_MARK, 1.0).filled(1.0).laid_flat());
        }
    }

    fn poster(&self) -> Option<Poster> {
        const SCRIPT: &[(u8, [Buttons; 2])] =
            &[(24, [Buttons::RIGHT, Buttons::NONE]), (9, [Buttons::SPECIAL, Buttons::NONE])];
        Some(Poster { script: SCRIPT, eye: vec3(4.2, 4.2, 8.0), target: vec3(0.9, 1.2, 0.0) })
    }

    fn show_hud(&self, moment: &Moment, caption: &Caption, hud: &mut Hud) {
        let are_here = moment.feedback.seats.map(|seat| seat == Seat::Local);
        let own = if are_here == [false, true] { Side::P2 } else { Side::P1 };
        for side in Side::BOTH {
            moment.show_health("#model-duel .health", side, hud);
            let (index, number) = (side as usize, side as usize + 1);
            hud.attribute("#bars b", index, "data-player", caption.names[side]);
            let label = if side == own { text::player_health() } else { text::enemy_health() };
            hud.attribute("#model-duel .health", index, "aria-label", label);
            match caption.wins.map(|wins| wins[side]) {
                None => hud.text("#bars b", index, if side == own { text::duel_player() } else { text::duel_enemy() }),
                Some(0) => hud.text("#bars b", index, format_args!("P{number}")),
                Some(wins) => hud.text("#bars b", index, format_args!("P{number} ★{wins}")),
            }
        }
        if let Some(outcome) = moment.state.arena.phase.outcome() {
            let is_touch = hud.hints.is_touch();
            let restart = if is_touch { text::duel_tap_restart } else { text::duel_key_restart };
            let retry = if is_touch { text::duel_tap_retry } else { text::duel_key_retry };
            let (result, next) = match outcome {
                // A name is not a hint, whatever brackets it holds.
                Outcome::Winner(side) if let Some(win) = caption.win_of(side).filter(|_| are_here == [false; 2]) => {
                    return hud.text("#duel-result", 0, win);
                }
                Outcome::Winner(side) if are_here == [true; 2] || moment.feedback.seats == [Seat::Remote; 2] => {
                    ([text::result_p1_wins, text::result_p2_wins][side](), "")
                }
                Outcome::Winner(side) if side == own => (text::duel_won(), restart()),
                Outcome::Winner(_) => (text::duel_lost(), retry()),
                Outcome::Draw => (text::duel_drawn(), retry()),
            };
            let next = match (caption.next_round, is_touch) {
                (NextRound::Rematch, _) => next,
                (NextRound::NextFight, true) => text::duel_tap_next_fight(),
                (NextRound::NextFight, false) => text::duel_key_next_fight(),
                (NextRound::NewRun, true) => text::duel_tap_new_run(),
                (NextRound::NewRun, false) => text::duel_key_new_run(),
                (NextRound::Continue | NextRound::Nothing, _) => "",
            };
            hud.hint("#duel-result", 0, [result, next].join(" ").trim_end());
            hud.announce(result);
        }
    }
}

fn draw_arena(frame: &mut Frame) {
    frame.glow(Glow::new(GlowStyle::Mark, Vec3::ZERO, 6.25, TRIM, 0.3).filled(0.04).laid_flat());
    for sign in [-1.0, 1.0] {
        for block in [-10.0, -5.0, 0.0, 5.0, 10.0] {
            frame.block(Shape::Box, vec3(12.0 * sign, 2.5, block), vec3(1.0, 5.0, 4.8), &WALL);
            let lamp = vec3(11.48 * sign, 3.6, block);
            frame.block(
                Shape::Box,
                lamp,
                vec3(0.06, 0.14, 3.4),
                &Material { tiles: 1.0, ..Material::glowing(TRIM * 1.3) },
            );
            frame.glow(Glow::halo(lamp - Vec3::Z * 1.4, 1.1, TRIM, 0.55).stretched_to(lamp + Vec3::Z * 1.4));
        }
        let foot = vec3(11.5 * sign, 0.0, 0.0);
        frame.glow(Glow::halo(foot - Vec3::Z * 10.0, 2.5, TRIM, 0.25).stretched_to(foot + Vec3::Z * 10.0).laid_flat());
    }
    // Last, so that it is shaded only where nothing hides it.
    frame.floor(vec3(25.0, 1.0, 25.0), &FLOOR);
}
