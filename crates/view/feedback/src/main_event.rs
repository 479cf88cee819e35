//! Main Event's sounds, sparks and call-outs. It is downloaded with that game.

use glam::{Vec3, vec3};
use sim::main_event::tables::{Class, Guard, Move, Posture};
use sim::main_event::{Contact, ContactKind, Happening, MainEvent};
use sim::{Side, State, Threat, fx, secs};

use crate::table::{self, Burst, FlashStyle, HIT_TINT, ShakeStyle, TintStyle, WHITE};
use crate::timer::Timer;
use crate::{Feedback, Label, ParticleKind, Seat, Sign, Sound, Telegraph, Voice, feet};

const CALL_OUT_LASTS: f32 = 1.1;
const CHEST: Vec3 = vec3(0.0, 1.3, 0.0);
const BLOCK_BLUE: u32 = 0x70_b8_ff;
const COUNTER_RED: u32 = 0xff_38_30;
const GOLD: u32 = 0xff_cc_33;
const DUST: u32 = 0xff_f4_ec;
const THROW_PURPLE: u32 = 0xc0_58_ff;

const LIGHT_SPARKS: Burst = Burst { count: 6, speed: 8.0, size: 0.07, lasts: 0.25, gravity: 8.0 };
const HEAVY_SPARKS: Burst = Burst { count: 12, speed: 11.0, size: 0.09, lasts: 0.42, gravity: 12.0 };
const GUARD_SPARKS: Burst = Burst { count: 8, speed: 6.0, size: 0.07, lasts: 0.2, gravity: 0.0 };
const POWER_SPARKS: Burst = Burst { count: 20, speed: 9.0, size: 0.13, lasts: 0.5, gravity: -4.0 };
const HURT_FLASH: FlashStyle = FlashStyle { alpha: 0.12, ..table::DAMAGE_FLASH };
/// The computer's slow overheads are marked, so that a newcomer learns to see them.
const OVERHEAD_THREAT: Threat = Threat::Circle { range: fx(0.8), lasts: secs(0.4) };
const SUPER_SHAKE: ShakeStyle = ShakeStyle { lasts: 0.25, ..table::MEDIUM_SHAKE };
/// A combo's hits come faster than a whole body should blink, so only its first one tints.
const STRUCK_TINT: TintStyle = TintStyle { lasts: 0.05, ..HIT_TINT };

pub(crate) trait Reactions: Sync {
    fn react(&self, feedback: &mut Feedback, happening: Happening, state: &State);
}

struct Downloaded;

impl Reactions for Downloaded {
    fn react(&self, feedback: &mut Feedback, happening: Happening, state: &State) {
        feedback.react_in_main_event(happening, state);
    }
}

parts::slot! {
    pub(crate) static REACTIONS: dyn Reactions = Downloaded, in MainEvent;
    pub fn register();
}

/// A word beside a side's health bar, such as COUNTER.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallOut {
    pub text: &'static str,
    pub(crate) timer: Timer,
}

/// A fighter in the middle of one of its moves.
struct Mover {
    side: Side,
    move_: &'static Move,
    feet: Vec3,
    ahead: Vec3,
    color: u32,
    pitch: f32,
}

impl Mover {
    fn new(rules: &MainEvent, side: Side, index: u8, state: &State) -> Self {
        let fighter = &rules.fight.fighters[side];
        let (feet, ahead) = (feet(state, side), Vec3::X * fighter.ahead() as f32);
        let (color, pitch) = (rules.colors(side).glow, f32::from(fighter.table().voice) / 100.0);
        Self { side, move_: fighter.table().get(index), feet, ahead, color, pitch }
    }

    /// The middle of its blow, or else of its chest.
    fn blow(&self) -> Vec3 {
        let middle = self.move_.blow.as_ref().map(|blow| blow.area.middle());
        self.feet + middle.map_or(CHEST, |(x, y)| (self.ahead * x as f32 + Vec3::Y * y as f32) / 1000.0)
    }
}

fn point((x, y): (i32, i32)) -> Vec3 {
    vec3(x as f32, y as f32, 300.0) / 1000.0
}

impl Feedback {
    pub fn call_out(&self, side: Side) -> Option<CallOut> {
        self.round.call_outs[side]
    }

    fn react_in_main_event(&mut self, happening: Happening, state: &State) {
        let Some(rules) = MainEvent::of(state) else { return };
        let mover = |side, index| Mover::new(rules, side, index, state);
        match happening {
            Happening::Began { side, index } => {
                let mover = mover(side, index);
                self.begin_move(&mover);
                if mover.move_.is_ex() {
                    self.spend(side, text::words(mover.move_.name), GOLD, state);
                }
            }
            Happening::Swung { side, index } => {
                self.round.telegraphs[side] = None;
                self.swing(&mover(side, index));
            }
            Happening::Contact(contact) => {
                let hits = rules.fight.fighters[contact.attacker].combo.hits;
                self.contact(contact, &mover(contact.attacker, contact.index), hits, state);
                let struck = &rules.fight.fighters[contact.attacker.other()];
                if struck.health == 0 || (struck.is_reeling() && hits <= 1) {
                    let line = if struck.health == 0 { "fall" } else { "hurt" };
                    self.cry(contact.attacker.other(), line, f32::from(struck.table().voice) / 100.0);
                }
            }
            Happening::Caught(side) => {
                self.play_pitched(Sound::Blocked, feet(state, side), 0.6);
                self.round.telegraphs = [None; 2];
                self.round.bodies[side.other()].shake();
                self.sign(Sign::Throw, feet(state, side.other()) + CHEST + Vec3::Z * 0.4, 0.8, false, THROW_PURPLE);
            }
            Happening::BrokeThrow(side) => {
                self.say(side, text::throw_break());
                self.clash(feet(state, side).midpoint(feet(state, side.other())) + CHEST);
            }
            Happening::Clash(x, y) => self.clash(point((x, y))),
            Happening::Fell(side) => {
                self.play_pitched(Sound::Hit, feet(state, side), 0.5);
                self.particles.leave(ParticleKind::Ripple, feet(state, side), 1.8, 0.35, DUST);
                self.raise_dust(feet(state, side), 0.45);
                self.round.bodies[side].spring(-0.14);
                self.round.shake.start(table::DEFAULT_SHAKE);
            }
            Happening::Bounced(side) => {
                self.say(side.other(), text::call_bounce());
                self.play_pitched(Sound::Hit, feet(state, side), 0.6);
                self.particles.leave(ParticleKind::Shock, feet(state, side) + CHEST / 2.0, 1.6, 0.25, WHITE);
                self.particles.burst(HEAVY_SPARKS, feet(state, side) + CHEST / 2.0, Vec3::Y * 0.4, DUST);
                self.round.shake.start(SUPER_SHAKE);
            }
            Happening::PushBlocked(side) => self.spend(side, text::call_push_block(), BLOCK_BLUE, state),
            Happening::Cancelled(side) => self.spend(side, text::call_cancel(), rules.colors(side).glow, state),
            Happening::RoundAnnounced => {
                self.clear();
                self.play_pitched(Sound::Lock, Vec3::ZERO, 0.75);
            }
            Happening::FightCalled => self.play(Sound::Start, Vec3::ZERO),
            Happening::RoundDecided(_) if rules.ticks_left == 0 => self.play_pitched(Sound::Lock, Vec3::ZERO, 0.5),
            // Nothing may cover the knock-out.
            Happening::RoundDecided(_) => self.numbers.clear(),
        }
    }

    /// The opponent must see and hear that meter has gone.
    fn spend(&mut self, side: Side, word: &'static str, color: u32, state: &State) {
        let at = feet(state, side) + CHEST;
        self.say(side, word);
        self.play_pitched(Sound::Shield, at, 1.7);
        self.sign(Sign::Meter, at, 1.2, false, color);
        self.particles.burst(GUARD_SPARKS, at, Vec3::ZERO, color);
    }

    fn sign(&mut self, sign: Sign, at: Vec3, size: f32, is_leftward: bool, color: u32) {
        self.particles.leave(ParticleKind::Sign(sign, is_leftward), at, size, 0.14 + 0.16 * size, color);
    }

    fn raise_dust(&mut self, feet: Vec3, size: f32) {
        for (across, share) in [(-1.0, 0.7), (-0.45, 1.0), (0.5, 0.9), (1.05, 0.6)] {
            self.particles.leave(ParticleKind::Puff, feet + vec3(across, 0.1, 0.0), size * share, 0.45, DUST);
        }
    }

    fn cry(&mut self, side: Side, line: &'static str, pitch: f32) {
        self.voices.waiting[side as usize] = Some(Voice { line, name: "", fighter: Some((side, pitch)) });
    }

    fn begin_move(&mut self, mover: &Mover) {
        let &Mover { side, feet, color, pitch, .. } = mover;
        self.round.telegraphs[side] = None;
        let is_overhead = mover.move_.blow.as_ref().is_some_and(|blow| blow.guard == Guard::Overhead);
        if is_overhead && mover.move_.posture != Posture::Airborne && self.seats[side] == Seat::Computer {
            self.round.telegraphs[side] = Some(Telegraph { threat: OVERHEAD_THREAT, age: 0.0 });
        }
        match mover.move_.class {
            Class::Light => self.play_pitched(Sound::PlayerPunch, feet, 1.25 * pitch),
            Class::Heavy => {
                self.play_pitched(Sound::EnemyPunch, feet, 1.2 * pitch);
                self.cry(side, "heavy", pitch);
            }
            Class::Throw => self.play_pitched(Sound::Miss, feet, 1.4 * pitch),
            Class::Special => {
                self.play_pitched(Sound::Dash, feet, pitch);
                self.cry(side, "special", pitch);
                self.raise_dust(feet, 0.2);
            }
            Class::Super | Class::Burst => {
                self.say(side, text::words(mover.move_.name));
                self.play_pitched(Sound::Streak, feet, pitch);
                self.cry(side, "super", pitch);
                self.particles.burst(POWER_SPARKS, feet + CHEST, Vec3::ZERO, color);
                self.particles.leave(ParticleKind::Ripple, feet, 4.0, 0.5, color);
            }
        }
    }

    fn swing(&mut self, mover: &Mover) {
        let (Mover { move_, color, pitch, .. }, at) = (mover, mover.blow());
        if move_.class < Class::Special || move_.class == Class::Throw {
            return;
        }
        let sound = if move_.blow.is_none() {
            Sound::Shield
        } else if move_.projectile.is_some() {
            Sound::Blast
        } else {
            Sound::EnemyPunch
        };
        self.play_pitched(sound, at, *pitch);
        self.particles.burst(table::DASH_BURST, at, mover.ahead * 0.6, *color);
        if move_.class >= Class::Super {
            self.round.shake.start(SUPER_SHAKE);
        }
    }

    /// `hits` is the length of the attacker's combo.
    fn contact(&mut self, contact: Contact, mover: &Mover, hits: u8, state: &State) {
        let (at, target, is_light) = (point(contact.at), mover.side.other(), mover.move_.class == Class::Light);
        if contact.damage > 0 {
            self.numbers.show_over(
                state,
                target,
                Label::Damage(contact.damage as u32),
                contact.kind == ContactKind::Counter,
            );
        }
        self.round.bodies[target].shake();
        let (word, color) = match contact.kind {
            ContactKind::Blocked => return self.guard(at, mover, Sound::Blocked, BLOCK_BLUE),
            ContactKind::Armoured | ContactKind::Parried => {
                self.say(target, if contact.kind == ContactKind::Parried { text::parry() } else { text::armour() });
                return self.guard(at, mover, Sound::Shield, GOLD);
            }
            ContactKind::Counter => (Some(text::counter()), COUNTER_RED),
            ContactKind::Punish => (Some(text::punish()), GOLD),
            ContactKind::Hit => (None, mover.color),
        };
        self.round.telegraphs[target] = None;
        if let Some(word) = word {
            self.say(mover.side, word);
            self.play_pitched(Sound::Combo, at, 0.8);
            if !is_light {
                self.voices.announce(if contact.kind == ContactKind::Counter { "counter" } else { "punish" }, "");
            }
        }
        let climb = 1.0 + 0.04 * f32::from(hits.min(10));
        self.play_pitched(Sound::Hit, at, if is_light { 1.3 } else { 0.85 } * climb);
        // Over the smack, a light blow has a crack and a heavy one a thud.
        self.play_pitched(if is_light { Sound::Blocked } else { Sound::Hit }, at, if is_light { 2.1 } else { 0.42 });
        let (sparks, size, shake) =
            if is_light { (LIGHT_SPARKS, 0.45, table::LIGHT_SHAKE) } else { (HEAVY_SPARKS, 0.75, table::MEDIUM_SHAKE) };
        self.particles.burst(sparks, at, mover.ahead * 0.7, color);
        let (sign, size) = if word.is_some() { (Sign::Counter, 1.3 * size) } else { (Sign::Hit, size) };
        self.sign(sign, at, size, mover.ahead.x < 0.0, color);
        self.round.bodies[target].spring(if is_light { -0.05 } else { -0.11 });
        self.round.shake.start(shake);
        if hits <= 1 {
            self.round.bodies[target].flash(Some(STRUCK_TINT), None);
            if self.seats[target] == Seat::Local && !is_light {
                self.play(Sound::PlayerHurt, at);
                if self.seats[mover.side] != Seat::Local && state.arena.bodies[target].health > sim::Fx::ZERO {
                    self.start_flash(HURT_FLASH);
                }
            }
        }
        self.rumble(target, if is_light { 0.4 } else { 0.8 }, 0.14);
        self.rumble(mover.side, 0.25, 0.06);
    }

    /// A blow that was stopped: its sparks fly back the way that it came.
    fn guard(&mut self, at: Vec3, mover: &Mover, sound: Sound, color: u32) {
        self.play_pitched(sound, at, if mover.move_.class == Class::Light { 1.2 } else { 0.9 });
        self.particles.burst(GUARD_SPARKS, at, -mover.ahead * 0.8, color);
        self.sign(Sign::Block, at, 0.5, mover.ahead.x < 0.0, color);
        self.rumble(mover.side.other(), 0.2, 0.06);
    }

    fn clash(&mut self, at: Vec3) {
        self.play_pitched(Sound::Shield, at, 1.4);
        self.particles.burst(HEAVY_SPARKS, at, Vec3::ZERO, WHITE);
        self.particles.leave(ParticleKind::Shock, at, 1.1, 0.2, BLOCK_BLUE);
    }

    fn say(&mut self, side: Side, text: &'static str) {
        self.round.call_outs[side] = Some(CallOut { text, timer: Timer::start(CALL_OUT_LASTS) });
    }
}
