//! Combat feedback for all the games: events and real time in, plain data out.
//!
//! Call [`Feedback::observe`] after each tick and [`Feedback::advance`] as real time passes, then read what to show
//! and take what to play. Nothing here can reach back into the rules. Times are in seconds.
#![forbid(unsafe_code)]

pub mod ease;
pub mod main_event;
pub mod table;

mod banner;
mod body;
mod decoration;
mod flash;
mod health;
mod numbers;
mod particles;
mod shake;
mod sound;
mod telegraph;
mod timer;
mod triggers;
mod voices;

pub use banner::{Banner, BannerText};
pub use body::BodyEffects;
pub use flash::Flash;
use glam::{Vec2, Vec3};
pub use numbers::{Label, NUMBER_POOL, Number};
pub use particles::{Light, Particle, ParticleKind, Sign};
pub use shake::CameraShake;
use sim::{Event, EventKind, Game, Side, State};
pub use sound::{Cue, Music, Rumble, Sound};
pub use telegraph::Telegraph;
use timer::Timer;
pub use voices::{Call, Voice};

/// The five switches of the settings panel. Each silences every effect of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toggles {
    pub flash: bool,
    pub shake: bool,
    pub numbers: bool,
    pub sound: bool,
    pub warnings: bool,
}

impl Toggles {
    /// How the switches start, given whether the system asks for reduced motion.
    pub fn initial(reduced_motion: bool) -> Self {
        Self { flash: !reduced_motion, shake: !reduced_motion, numbers: true, sound: true, warnings: true }
    }
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this screen.
    Local,
    /// A person at another screen.
    Remote,
    Computer,
}

pub struct Feedback {
    pub toggles: Toggles,
    /// Text fades in place of zooming, and the camera stays put.
    pub reduced_motion: bool,
    pub seats: [Seat; 2],
    /// Real time since the page opened.
    clock: f64,
    /// It outlives each round, so that restarting cannot get round its limiter.
    flashes: flash::Flashes,
    particles: particles::Particles,
    numbers: numbers::Numbers,
    cues: Vec<Cue>,
    rumbles: Vec<Rumble>,
    voices: voices::Voices,
    round: RoundEffects,
}

/// What a restart makes as new.
#[derive(Default)]
struct RoundEffects {
    shake: shake::Shake,
    bodies: [BodyEffects; 2],
    telegraphs: [Option<Telegraph>; 2],
    health_trails: [health::HealthTrail; 2],
    combo: Option<Banner>,
    headline: Option<Banner>,
    entrance: Timer,
    hearts: Timer,
    zoom: Option<Timer>,
    held_pose: Timer,
    since_trail: f32,
    call_outs: [Option<main_event::CallOut>; 2],
}

impl Feedback {
    pub fn new(toggles: Toggles, seats: [Seat; 2]) -> Self {
        Self {
            toggles,
            reduced_motion: false,
            seats,
            clock: 0.0,
            flashes: Default::default(),
            particles: particles::Particles::new(),
            numbers: numbers::Numbers::new(),
            cues: Vec::new(),
            rumbles: Vec::new(),
            voices: Default::default(),
            round: RoundEffects::default(),
        }
    }

    /// Takes in one tick: its events, and the state that it ended in.
    pub fn observe(&mut self, events: &[Event], state: &State) {
        self.react(events, state);
        self.numbers.flush_contact(state);
        for side in Side::BOTH {
            if self.telegraph(side).is_some() {
                self.numbers.make_room_for_mark(side);
            }
        }
        self.leave_trails(state);
    }

    /// Takes in events that came with no tick, as those of a patch do.
    pub fn react(&mut self, events: &[Event], state: &State) {
        for event in events {
            match event.kind {
                EventKind::MainEvent(happening) => {
                    main_event::REACTIONS.required().react(self, happening, state);
                }
                EventKind::Hit(_) if table::of(state.game()).shows_own_hits => {}
                kind => {
                    // Decoration comes first, because a start clears the stage and the triggers then add to it.
                    self.decorate(kind, state);
                    self.trigger(kind, state);
                }
            }
        }
        for side in Side::BOTH {
            self.round.health_trails[side].follow((state.arena.bodies[side].health / state.full_health(side)).to_f32());
        }
    }

    /// Lets real time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.clock += f64::from(seconds);
        self.flashes.advance(seconds);
        self.numbers.advance(seconds);
        self.particles.advance(seconds);
        let round = &mut self.round;
        round.shake.advance(seconds);
        round.bodies.iter_mut().for_each(|body| body.advance(seconds));
        round.health_trails.iter_mut().for_each(|trail| trail.advance(seconds));
        round.telegraphs.iter_mut().flatten().for_each(|telegraph| telegraph.age += seconds);
        for banner in [&mut round.combo, &mut round.headline] {
            banner.take_if(|banner| !banner.advance(seconds));
        }
        for call_out in &mut round.call_outs {
            call_out.take_if(|call_out| call_out.timer.advance(seconds));
        }
        for timer in [&mut round.hearts, &mut round.held_pose].into_iter().chain(&mut round.zoom) {
            timer.advance(seconds);
        }
        if round.entrance.advance(seconds) {
            self.round.shake.start(table::score_attack::LANDING_SHAKE);
        }
    }

    /// Clears everything that is showing, as after a restart or a jump in time.
    pub fn clear(&mut self) {
        self.round = RoundEffects::default();
        self.voices.waiting = [None; 3];
        self.flashes.stop();
        self.numbers.clear();
        self.particles.clear();
    }

    /// For when something hides the flash: shown again, it would be one that the limiter has not counted.
    pub fn end_flash(&mut self) {
        self.flashes.stop();
    }

    pub fn flash(&self) -> Option<Flash> {
        self.flashes.showing().filter(|_| self.toggles.flash)
    }

    pub fn camera_shake(&self) -> CameraShake {
        if self.toggles.shake { self.round.shake.offset() } else { CameraShake::default() }
    }

    pub fn numbers(&self) -> &[Number] {
        if self.toggles.numbers { self.numbers.showing() } else { &[] }
    }

    pub fn telegraph(&self, side: Side) -> Option<Telegraph> {
        self.round.telegraphs[side].filter(|_| self.toggles.warnings)
    }

    pub fn body(&self, side: Side) -> &BodyEffects {
        &self.round.bodies[side]
    }

    /// How far to jitter a drawn fighter, in pixels of a window 720 high.
    pub fn body_jitter(&self, side: Side) -> Vec2 {
        if self.toggles.shake { self.round.bodies[side].jitter() } else { Vec2::ZERO }
    }

    /// Whether both fighters hold their pose after a heavy hit.
    pub fn holds_pose(&self) -> bool {
        self.round.held_pose.is_running()
    }

    /// The share of the health bar up to which recently lost health still shows.
    pub fn health_trail(&self, side: Side) -> f32 {
        self.round.health_trails[side].share()
    }

    pub fn particles(&self) -> &[Particle] {
        self.particles.alive()
    }

    pub fn lights(&self) -> &[Light] {
        self.particles.lights()
    }

    /// The combo counter, and the line across the screen.
    pub fn banners(&self) -> [Option<Banner>; 2] {
        [self.round.combo, self.round.headline]
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain(..)
    }

    pub fn take_rumbles(&mut self) -> impl Iterator<Item = Rumble> {
        self.rumbles.drain(..)
    }

    /// Plays a sound, panned to where it comes from.
    pub fn play(&mut self, sound: Sound, at: Vec3) {
        self.play_pitched(sound, at, 1.0);
    }

    fn play_pitched(&mut self, sound: Sound, at: Vec3, pitch: f32) {
        if self.toggles.sound {
            self.cues.push(Cue::new(sound, at.x, pitch));
        }
    }

    fn start_flash(&mut self, style: table::FlashStyle) {
        if self.toggles.flash {
            self.flashes.start(style, self.clock);
        }
    }
}

fn feet(state: &State, side: Side) -> Vec3 {
    state.arena.bodies[side].position.to_f32().into()
}

/// The point just above a fighter's head.
pub fn overhead(game: Game, feet: Vec3) -> Vec3 {
    feet + Vec3::Y * table::of(game).overhead
}
