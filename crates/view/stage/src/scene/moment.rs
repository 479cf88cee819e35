//! One instant between two ticks, as a game's view reads it.

use crate::Viewport;
use crate::hud::Hud;
use feedback::Feedback;
use glam::{Vec2, Vec3};
use render::{Camera, Frame, Glow, GlowStyle, Material, Shape, rgb};
use sim::{Projectile, Side, State, TICKS_PER_SECOND};

use crate::figure::actor::{Actor, approach, tinted};
use crate::figure::imported::{Fit, ImportedFigure};

/// The rules stop with the round, so the fall after the last blow is only drawn.
const FALL_GRAVITY: f32 = 24.0;
const SLIDE_DRAG: f32 = 3.0;
const LYING_ROOM: f32 = 1.6;

/// The last two ticks, and how far the picture is from one to the other.
pub struct Interpolation {
    pub state: State,
    pub feet_before: [Vec3; 2],
    pub into_tick: f32,
    /// Seconds since the round ended.
    pub over_for: f32,
    /// Seconds since the last tick.
    pub since_tick: f32,
    /// The ticks of P1's last dodge and last hurt, for a game whose state keeps no trace of them.
    pub dodged_at: Option<u32>,
    pub hurt_at: Option<u32>,
}

impl Interpolation {
    pub fn at(state: &State) -> Self {
        Self {
            state: *state,
            feet_before: Side::BOTH.map(|side| feet_in(state, side)),
            into_tick: 1.0,
            over_for: 0.0,
            since_tick: 0.0,
            dodged_at: None,
            hurt_at: None,
        }
    }
}

pub fn feet_in(state: &State, side: Side) -> Vec3 {
    state.arena.bodies[side].position.to_f32().into()
}

/// A fixed view of Main Event's fighters on a plain backdrop, in place of the stage and its camera.
#[derive(Clone, Copy)]
pub struct Framing {
    pub middle: Vec2,
    /// Half the width and the height that must be in view.
    pub half: Vec2,
    /// If P1 is shown alone, how far it is turned from its usual profile, in radians.
    pub turn: Option<f32>,
}

pub struct Moment<'a> {
    pub state: &'a State,
    pub feedback: &'a Feedback,
    /// The width over the height of the part of the view that is free. A game sets up its camera for that part alone.
    pub aspect: f32,
    /// The player wants a camera that follows the fighters.
    pub follows: bool,
    pub viewport: Viewport,
    pub framing: Option<&'a Framing>,
    pub imported: [Option<&'a dyn ImportedFigure>; 2],
    pub interpolation: &'a Interpolation,
}

impl<'a> Moment<'a> {
    pub fn new(interpolation: &'a Interpolation, feedback: &'a Feedback, aspect: f32) -> Self {
        Self {
            state: &interpolation.state,
            feedback,
            aspect,
            follows: false,
            viewport: Viewport::whole(Vec2::ONE),
            framing: None,
            imported: [None; 2],
            interpolation,
        }
    }

    /// A game's camera as the player gets it: over the whole canvas, and shaken.
    pub fn as_shown(&self, mut camera: Camera) -> Camera {
        self.viewport.extend(&mut camera);
        let (shake, [right, up, _]) = (self.feedback.camera_shake(), camera.axes());
        let moved = right * shake.world.x + up * shake.world.y;
        Camera { eye: camera.eye + moved, target: camera.target + moved, shift: camera.shift + shake.view, ..camera }
    }

    pub fn feet(&self, side: Side) -> Vec3 {
        let (interpolation, body) = (self.interpolation, &self.state.arena.bodies[side]);
        let feet = interpolation.feet_before[side].lerp(feet_in(self.state, side), interpolation.into_tick);
        // Rules that play on after their last blow need no help to fall.
        if self.state.rules.is_round_decided() {
            return feet;
        }
        let time = interpolation.over_for;
        let slid = feet + Vec3::from(body.knockback.to_f32()) * approach(SLIDE_DRAG, time) / SLIDE_DRAG;
        let height = feet.y + (body.velocity.y.to_f32() - 0.5 * FALL_GRAVITY * time) * time;
        let bounds = self.state.bounds();
        // One who falls at the edge must still lie on the stage.
        let inset = if body.is_down() { LYING_ROOM * approach(SLIDE_DRAG, time) } else { 0.0 };
        let corner = Vec3::new(bounds.x.to_f32() - inset, 0.0, bounds.z.to_f32());
        slid.max(-corner).min(corner).with_y(height.max(0.0))
    }

    /// The feet with the body's shake, which moves only the drawn fighter.
    pub fn drawn_feet(&self, side: Side, camera: &Camera) -> Vec3 {
        let (feet, [right, up, _]) = (self.feet(side), camera.axes());
        let jitter = self.feedback.body_jitter(side) * camera.height_at(feet) / 720.0;
        feet + right * jitter.x + up * jitter.y
    }

    /// Draws a side's imported character, and tells whether it has one. `tint` is a base colour and an emission.
    pub fn draw_imported(
        &self,
        side: Side,
        actor: &Actor,
        feet: Vec3,
        fit: Fit,
        tint: [Vec3; 2],
        frame: &mut Frame,
    ) -> bool {
        let (Some(figure), effects) = (self.imported[side], self.feedback.body(side)) else { return false };
        let material = tinted(figure.material(tint[0], tint[1]), effects.tint());
        figure.draw(actor, feet, effects.stretch(), fit, &material, frame);
        true
    }

    pub fn show_health(&self, selector: &'static str, side: Side, hud: &mut Hud) {
        let health = self.state.arena.bodies[side].health;
        let shares = [(health / self.state.full_health(side)).to_f32(), self.feedback.health_trail(side)];
        let [left, trail] = shares.map(|share| (share * 1000.0).ceil() as u32);
        hud.style(selector, side as usize, format_args!("--health:{left};--trail:{trail}"));
        hud.attribute(selector, side as usize, "aria-valuenow", health.to_f32().ceil() as u32);
    }

    pub fn place_of(&self, projectile: &Projectile) -> Vec3 {
        let behind = (1.0 - self.interpolation.into_tick) * self.state.rules.speed().to_f32() / TICKS_PER_SECOND as f32;
        Vec3::from(projectile.position.to_f32()) - Vec3::from(projectile.velocity.to_f32()) * behind
    }

    pub fn draw_projectiles(&self, radius: f32, frame: &mut Frame) {
        for projectile in &self.state.arena.projectiles {
            let at = self.place_of(projectile);
            let color = rgb(feedback::table::of(self.state.game()).colors[projectile.owner]);
            frame.block(Shape::Sphere, at, Vec3::splat(radius * 2.0), &Material::glowing(color * 1.3));
            frame.glow(Glow::new(GlowStyle::Spark, at, radius * 2.4, color, 0.8));
            frame.glow(Glow::halo(at, radius * 5.0, color, 0.7));
            frame.glow(Glow::halo(at.with_y(0.0), radius * 4.0, color, 0.5).laid_flat());
            frame.light(at, color, 1.5);
        }
    }
}
