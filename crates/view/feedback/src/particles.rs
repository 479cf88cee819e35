//! A fixed pool of particles, and brief lights.

use glam::{Vec3, vec3};
use sim::{Fx, Random};

use crate::table::Burst;
use crate::timer::Timer;

const POOL: usize = 600;
const MOST_LIGHTS: usize = 4;
/// The share of its speed that a spark loses in a second, compounded.
const DRAG: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleKind {
    /// Flies, falls and bounces.
    Spark,
    /// Stays where it was left, and shrinks.
    Puff,
    /// A ring that spreads in the air.
    Shock,
    /// A ring that spreads on the floor.
    Ripple,
    /// Main Event's mark of what has happened, and whether that went to the left.
    Sign(Sign, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Hit,
    Counter,
    Block,
    Throw,
    /// Meter has been spent.
    Meter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    pub kind: ParticleKind,
    pub at: Vec3,
    pub velocity: Vec3,
    pub color: u32,
    pub size: f32,
    gravity: f32,
    timer: Timer,
}

impl Particle {
    /// The share of its life that is left.
    pub fn left(&self) -> f32 {
        self.timer.left()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec3,
    pub color: u32,
    peak: f32,
    timer: Timer,
}

impl Light {
    pub fn intensity(&self) -> f32 {
        self.peak * self.timer.left()
    }
}

pub(crate) struct Particles {
    alive: Vec<Particle>,
    lights: Vec<Light>,
    random: Random,
}

impl Particles {
    pub fn new() -> Self {
        Self { alive: Vec::with_capacity(POOL), lights: Vec::with_capacity(MOST_LIGHTS), random: Random::new(0) }
    }

    pub fn alive(&self) -> &[Particle] {
        &self.alive
    }

    pub fn lights(&self) -> &[Light] {
        &self.lights
    }

    /// Throws sparks every way, leaning toward `push`.
    pub fn burst(&mut self, burst: Burst, at: Vec3, push: Vec3, color: u32) {
        for _ in 0..burst.count {
            let mut spread = || self.random.within(Fx::ONE).to_f32();
            let direction = vec3(spread(), spread(), spread()).normalize_or(Vec3::Y) + push;
            let velocity = direction * burst.speed * (0.7 + 0.3 * spread());
            let (size, timer) =
                (burst.size * (1.0 + 0.35 * spread()), Timer::start(burst.lasts * (0.8 + 0.2 * spread())));
            self.add(Particle { kind: ParticleKind::Spark, at, velocity, color, size, gravity: burst.gravity, timer });
        }
    }

    /// Leaves one particle that does not move.
    pub fn leave(&mut self, kind: ParticleKind, at: Vec3, size: f32, lasts: f32, color: u32) {
        self.add(Particle { kind, at, velocity: Vec3::ZERO, color, size, gravity: 0.0, timer: Timer::start(lasts) });
    }

    pub fn shine(&mut self, at: Vec3, color: u32, peak: f32, lasts: f32) {
        if self.lights.len() < MOST_LIGHTS {
            self.lights.push(Light { at, color, peak, timer: Timer::start(lasts) });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.lights.retain_mut(|light| !light.timer.advance(seconds));
        self.alive.retain_mut(|particle| {
            particle.velocity = (particle.velocity - Vec3::Y * particle.gravity * seconds) / (1.0 + DRAG * seconds);
            particle.at += particle.velocity * seconds;
            if particle.at.y < 0.0 {
                particle.at.y = 0.0;
                particle.velocity.y *= -0.5;
            }
            !particle.timer.advance(seconds)
        });
    }

    pub fn clear(&mut self) {
        self.alive.clear();
        self.lights.clear();
    }

    fn add(&mut self, particle: Particle) {
        if self.alive.len() < POOL {
            self.alive.push(particle);
        }
    }
}
