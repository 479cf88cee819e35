//! Draws a fighter, with the smear of its striking limb and the marks of its condition.

use std::f32::consts::PI;

use feedback::ease::{swing, unit};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use render::cartoon::{Cartoon, Flats, INK, Plane, Style};
use render::{Frame, rgb};
use sim::main_event::look::Element;
use sim::main_event::tables::{Class, Defence};
use sim::main_event::{Activity, Fighter, MainEvent};
use sim::{Phase, Side};

use super::acting::{self, MIDDLE, pivoted};
use super::face::Expression;
use super::figure::{Figure, body_of};
use super::scenery::Place;
use super::{FIT, motifs, point, scatter};
use crate::figure::actor::Actor;
use crate::scene::Moment;

/// An attacker stands this much nearer the camera, so that its limbs pass in front.
const IN_FRONT: f32 = 0.14;
const INK_WIDTH: f32 = 0.017;
/// A smear joins this many places of the limb, a third of a tick apart.
const SMEAR_PLACES: usize = 9;
const POISON: Vec3 = rgb(0x90_e0_20);
const GUARD: Vec3 = rgb(0x40_98_ff);
const ARMOUR: Vec3 = rgb(0xff_c0_28);

/// How far a fighter's ribbons and tails lag behind it. It is a spring, so they swing on after a stop.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    lag: Vec3,
    speed: Vec3,
}

impl Trail {
    pub fn follow(&mut self, fighter: &Fighter, seconds: f32) {
        let wanted = (point(fighter.vx + fighter.push, fighter.vy) * -2.2).clamp_length_max(0.3);
        // A long step would make the spring blow up.
        let seconds = seconds.min(0.04);
        self.speed += ((wanted - self.lag) * 260.0 - self.speed * 11.0) * seconds;
        self.lag += self.speed * seconds;
    }
}

/// A fighter's light and ink, before its face and its stage add to them. `facing` is 1 for one who faces right.
pub fn plain_style(glow: Vec3, facing: f32) -> Style {
    let light = vec3(0.32 * facing, 0.72, 0.62).normalize().extend(INK_WIDTH);
    Style { light: light.into(), glow: glow.extend(0.0).into(), ..Style::default() }
}

pub struct Drawn<'a> {
    pub side: Side,
    pub fighter: &'a Fighter,
    pub actor: &'a Actor,
    pub feet: Vec3,
    pub trail: Trail,
    /// It stands still for a player who asks for less motion.
    pub time: f32,
}

impl Drawn<'_> {
    pub fn draw(mut self, moment: &Moment, rules: &MainEvent, place: &Place, frame: &mut Frame) {
        let Self { side, fighter, actor, .. } = self;
        let (colors, effects, facing) = (rules.colors(side), moment.feedback.body(side), fighter.ahead() as f32);
        let (glow, other) = (rgb(colors.glow), &rules.fight.fighters[side.other()]);
        self.feet.z += IN_FRONT * f32::from(fighter.attack().is_some());
        if has_vanished(fighter) {
            let plane = Plane::upright(self.feet + MIDDLE).sized(vec2(0.5, 1.5));
            return motifs::draw(
                fighter.table().look.element,
                &plane,
                glow,
                self.time,
                &mut Cartoon::of(frame).foreground,
            );
        }

        let mut style = Style {
            tint: effects.tint().map_or([0.0; 4], |tint| rgb(tint).extend(0.25).into()),
            rim: if fighter.has_bar() { glow.extend(0.9) } else { place.rim.extend(0.55) }.into(),
            shadow: place.shadow.extend(0.34).into(),
            trail: self.trail.lag.extend(0.045 * f32::from(!moment.feedback.reduced_motion)).into(),
            ..plain_style(glow, facing)
        };
        // A round shadow sets the figure on the floor. The true one draws it all once more, so a slow device goes without.
        let round = Plane::level(self.feet.with_y(0.0)).sized(vec2(0.85, 0.6) / (1.0 + 0.2 * self.feet.y));
        Cartoon::of(frame).backdrop.disc(&round, place.shadow.extend(0.3));
        style.shadow[3] *= f32::from(frame.strain == 0.0);
        let stretch = effects.stretch() * springiness(fighter);
        if let Some(imported) = moment.imported[side] {
            let material = imported.material(glow.lerp(Vec3::ONE, 0.3), Vec3::ZERO);
            imported.draw(actor, pivoted(actor, self.feet), stretch, FIT, &material, frame);
            style.glow[3] = f32::from(imported.is_cut_out());
        } else {
            let figure = Figure::new(fighter, actor, self.feet, stretch);
            let is_celebrating = actor.acting.is(acting::named(fighter.table().win)) && fighter.attack().is_none();
            let is_fighting = moment.state.arena.phase == Phase::Playing
                && !is_celebrating
                && moment.framing.is_none_or(|it| it.turn.is_none_or(|turn| turn == 0.0));
            let to_other = point(other.x - fighter.x, other.y - fighter.y - 500 * i32::from(other.is_crouching));
            let gaze = if is_fighting { to_other.xy().normalize_or_zero() } else { Vec2::NEG_X * actor.yaw.sin() };
            let expression = Expression::of(fighter, other, is_celebrating, moment.clock() + 1.3 * side as u8 as f32);
            expression.put_on(&fighter.table().look, gaze.into(), &mut style);
            let body = body_of(fighter.id, colors);
            Cartoon::of(frame).figures[side].show(&body, &figure.root, &figure.palette());
        }
        let cartoon = Cartoon::of(frame);
        cartoon.figures[side].style = style;
        self.draw_aura(glow, &mut cartoon.backdrop);
        self.draw_smear(glow, &mut cartoon.backdrop);
        self.draw_condition(glow, &mut cartoon.foreground);
    }

    /// A blade of colour through the places where the limb has been in the last few ticks.
    fn draw_smear(&self, glow: Vec3, flats: &mut Flats) {
        let fighter = self.fighter;
        let Some((move_, limb)) = fighter.attack().and_then(|(_, move_)| Some((move_, move_.limb? as usize))) else {
            return;
        };
        if fighter.tick + 1 < move_.startup.into() || fighter.tick > move_.last_active() + 2 {
            return;
        }
        let places: [Vec2; SMEAR_PLACES] = std::array::from_fn(|step| {
            let ago = (step as f32 / 3.0).min(f32::from(fighter.tick));
            let actor = acting::between_ticks(fighter, ago, 0, 0.0, 0.0);
            let feet = self.feet - point(fighter.vx, fighter.vy) * ago;
            Figure::new(fighter, &actor, feet, 1.0).end_of(limb ^ usize::from(actor.acting.is_mirrored)).xy()
        });
        // A limb that has only just left its wind-up would draw a streak across the whole body.
        let places = places.map(|place| places[0] + (place - places[0]).clamp_length_max(1.3));
        let (width, last) = ([0.17, 0.26, 0.34][(move_.class as usize).min(Class::Special as usize)], SMEAR_PLACES - 1);
        for (share, color) in [(1.0, glow), (0.55, Vec3::ONE)] {
            flats.strip(&Plane::upright(Vec3::Z * self.feet.z), last as u16, &|along| {
                let step = (along * last as f32 + 0.5) as usize;
                let way = (places[step.saturating_sub(2)] - places[(step + 2).min(last)]).normalize_or_zero();
                let across = way.perp() * share * width * (1.0 - along * along);
                ([places[step] - across, places[step] + across], color.extend(0.9))
            });
        }
    }

    /// Flames behind an EX move, armour and a parry, and lines behind a dash.
    fn draw_aura(&self, glow: Vec3, flats: &mut Flats) {
        let fighter = self.fighter;
        let is_ex = fighter.attack().is_some_and(|(_, move_)| move_.is_ex() && fighter.tick <= move_.last_active());
        let color = match fighter.defence() {
            Some(Defence::Parry) => Some(glow),
            defence => (is_ex || defence == Some(Defence::Armour)).then_some(ARMOUR),
        };
        for (size, color) in color.into_iter().flat_map(|it| [(1.0, it), (0.8, it.lerp(Vec3::ONE, 0.7))]) {
            let plane = Plane::upright(self.feet + MIDDLE).sized(vec2(0.85, 1.2) * size);
            flats.fan(&plane, 26, [color.extend(0.85); 2], &|corner| {
                let upward = f32::from(corner.abs_diff(13)) / 13.0;
                1.0 + f32::from(corner % 2 == 0) * (0.1 + 0.45 * upward * swing(self.time + scatter(corner, 0), 0.3))
            });
        }
        let speed = point(fighter.vx, 0).x;
        for line in (0..6).filter(|_| speed.abs() > 0.1 && !fighter.is_reeling()) {
            let plane = Plane::upright(self.feet + vec3(-0.3 * speed.signum(), 0.3 + 1.6 * scatter(line, 1), 0.0));
            let plane = plane.sized(vec2(-speed * (4.0 + 7.0 * scatter(line, 0)), 0.03));
            flats.strip(&plane, 1, &|along| {
                ([vec2(along, along - 1.0), vec2(along, 1.0 - along)], Vec3::ONE.extend(0.85))
            });
        }
    }

    /// Poison, charges and a block, which the opponent must be able to see.
    fn draw_condition(&self, glow: Vec3, flats: &mut Flats) {
        let (fighter, feet, time) = (self.fighter, self.feet, self.time);
        for bubble in (0..6).filter(|_| fighter.poison > 0) {
            let rise = (time * 0.9 + scatter(bubble, 1)).fract();
            let plane = Plane::upright(feet + vec3(scatter(bubble, 0) - 0.5, 1.0 + 1.5 * rise, 0.4));
            motifs::draw(Element::Venom, &plane.scaled(0.11 * swing(rise, 1.0).sqrt()), POISON, time, flats);
        }
        for charge in (0..fighter.charges).map(f32::from) {
            let at = feet + vec3((charge - 1.0) * 0.3, 2.65 + 0.04 * (5.0 * time + charge).sin(), 0.0);
            motifs::draw(fighter.table().look.element, &Plane::upright(at).scaled(0.13), glow, time, flats);
        }
        if matches!(fighter.activity, Activity::BlockStun(_)) {
            self.draw_guard(flats);
        }
    }

    /// A curved shield in front of the half that is guarded. It thins as the stun runs out.
    fn draw_guard(&self, flats: &mut Flats) {
        let (fighter, ahead) = (self.fighter, self.fighter.ahead() as f32);
        let strength = unit(f32::from(fighter.busy_for().unwrap_or(0)) / 8.0);
        let middle = self.feet + vec3(0.15 * ahead, if fighter.is_crouching { 0.7 } else { 1.5 }, 0.5);
        let plane = Plane::upright(middle).sized(vec2(0.62 * ahead, 0.8));
        for (outer, inner, color) in
            [(1.04, 0.4, INK.extend(0.9)), (1.0, 0.32, GUARD.extend(1.0)), (0.96, 0.1, Vec3::ONE.extend(1.0))]
        {
            flats.strip(&plane, 14, &|along| {
                let way = Vec2::from_angle((along - 0.5) * 0.85 * PI);
                ([way * outer, way * (outer - inner * strength * (along * PI).sin())], color)
            });
        }
    }
}

fn has_vanished(fighter: &Fighter) -> bool {
    fighter.defence() == Some(Defence::Invulnerable)
        && fighter.attack().is_some_and(|(_, move_)| move_.teleport.is_some())
}

/// A factor on its height: it squats to jump, stretches as it leaves the floor, and squashes as it lands.
fn springiness(fighter: &Fighter) -> f32 {
    match fighter.activity {
        Activity::JumpSquat => 0.93,
        Activity::Jump => 1.0 + 0.1 * unit(1.0 - f32::from(fighter.tick) / 12.0),
        Activity::Landing(_) => 1.0 - 0.1 * unit(1.0 - f32::from(fighter.tick) / 5.0),
        _ => 1.0,
    }
}
