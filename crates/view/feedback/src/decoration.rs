//! Effects that only decorate: sparks, trails, lights, banners, and the sounds of moving about.

use glam::{Vec2, Vec3, vec3};
use sim::{Attack, EventKind, Hit, Side, State, TICKS_PER_SECOND};

use crate::ease::{bounce_out, cubic_out, swing};
use crate::shake::rattle;
use crate::table::score_attack::{self, GOLD};
use crate::table::{self, TRAIL_EVERY, TRAIL_LASTS, WHITE};
use crate::timer::Timer;
use crate::{Banner, BannerText, Feedback, Label, ParticleKind, Sound, feet};

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
const CHEST: Vec3 = vec3(0.0, 1.3, 0.0);

impl Feedback {
    /// How far below the floor the characters still are as they make their entrance.
    pub fn entrance_offset(&self) -> f32 {
        score_attack::ENTRANCE_FROM * (1.0 - bounce_out(self.round.entrance.progress()))
    }

    /// How far the camera has moved in after a game over.
    pub fn zoom(&self) -> f32 {
        self.round.zoom.map_or(0.0, |zoom| score_attack::ZOOM * cubic_out(zoom.progress()))
    }

    pub fn edge_opacity(&self) -> f32 {
        let [low, high] = score_attack::EDGE_OPACITY;
        low + (high - low) * swing(self.looped_time(), score_attack::EDGE_PERIOD)
    }

    /// The HUD hearts' scale, and their offset from -1 to 1.
    pub fn hearts(&self) -> (f32, Vec2) {
        if !self.toggles.shake {
            return (1.0, Vec2::ZERO);
        }
        (1.0 + 0.4 * self.round.hearts.left(), rattle(self.round.hearts))
    }

    /// The sparks that always drift up from Trump vs Biden's stage, each with its brightness.
    pub fn dust(&self) -> impl Iterator<Item = (Vec3, f32)> {
        let time = self.looped_time();
        (0..score_attack::DUST_SPARKS).map(move |index| {
            // Steps of irrational sizes scatter evenly.
            let scatter = |step: f32| (index as f32 * step).fract();
            let climb = (scatter(0.5497) + time / (6.0 + (index % 4) as f32 * 3.0)).fract();
            (vec3(scatter(0.8192) * 22.0 - 11.0, climb * 6.0, scatter(0.671) * 14.0 - 7.0), swing(climb, 1.0))
        })
    }

    /// Real time, wrapped every hour so that it stays precise.
    pub fn looped_time(&self) -> f32 {
        ((self.clock / 3600.0).fract() * 3600.0) as f32
    }

    pub(crate) fn decorate(&mut self, event: EventKind, state: &State) {
        let (game, colors) = (table::of(state.game()), table::of(state.game()).colors);
        match event {
            EventKind::Reset => self.clear(),
            EventKind::Started { .. } => {
                self.clear();
                self.play(Sound::Start, Vec3::ZERO);
                self.round.headline = game.opening_headline.and_then(|it| self.banner(BannerText::Headline(it()), 0.7));
            }
            EventKind::Entrance => {
                self.start_flash(score_attack::START_FLASH);
                self.round.entrance = Timer::start(score_attack::ENTRANCE_LASTS);
            }
            EventKind::Chose(side) => self.spring(side, 0.2, Sound::Choose, state),
            EventKind::Locked(side, locked) => {
                self.spring(side, -0.2, if locked { Sound::Lock } else { Sound::Choose }, state);
                self.particles.leave(ParticleKind::Ripple, feet(state, side), 2.0, 0.4, colors[side]);
            }
            EventKind::Jumped(side) => self.spring(side, 0.22, Sound::Jump, state),
            EventKind::Landed(side) => {
                self.round.bodies[side].spring(-0.2);
                self.particles.leave(ParticleKind::Ripple, feet(state, side), 1.3, 0.3, colors[side]);
            }
            EventKind::Dashed(side) => {
                self.spring(side, -0.15, Sound::Dash, state);
                self.particles.burst(table::DASH_BURST, feet(state, side) + CHEST, -ahead(state, side), colors[side]);
            }
            EventKind::Shielded(side) => self.spring(side, 0.1, Sound::Shield, state),
            EventKind::Attacked(side, attack @ (Attack::Blast | Attack::Throw)) => {
                let hand = feet(state, side) + CHEST + ahead(state, side) * 0.9;
                self.particles.shine(hand, colors[side], score_attack::THROW_LIGHT, score_attack::THROW_LIGHT_LASTS);
                self.particles.burst(score_attack::THROW_BURST, hand, Vec3::ZERO, colors[side]);
                if attack == Attack::Blast {
                    self.play(Sound::Blast, hand);
                }
            }
            EventKind::Missed(side, Attack::Strike) => {
                let fist = feet(state, side) + CHEST + ahead(state, side) * 1.5;
                self.particles.burst(table::SMALL_BURST, fist, Vec3::ZERO, WHITE);
            }
            EventKind::Hit(hit) => self.impact(hit, state),
            EventKind::ComboChanged(combo) if combo >= score_attack::COMBO_FROM => {
                self.round.combo = self.banner(BannerText::Combo(combo), score_attack::COMBO_LASTS);
                self.play_pitched(Sound::Combo, Vec3::ZERO, 1.0 + 0.05 * combo.min(20) as f32);
            }
            EventKind::Streak(combo) => self.streak(combo, state),
            EventKind::NearMiss(at) => {
                self.numbers.show_over(state, Side::P1, Label::NearMiss, false);
                self.particles.burst(table::SMALL_BURST, at.to_f32().into(), Vec3::ZERO, WHITE);
            }
            EventKind::KnockedOut(side) if !game.shows_own_hits => {
                self.particles.burst(
                    table::KNOCK_OUT_BURST,
                    feet(state, side) + CHEST,
                    Vec3::Y * 0.4,
                    colors[side.other()],
                );
                self.particles.leave(ParticleKind::Ripple, feet(state, side), 6.0, 0.7, colors[side.other()]);
            }
            EventKind::Over(_) if game.ends_in_slow_motion => {
                self.start_flash(score_attack::GAME_OVER_FLASH);
                self.round.zoom = (!self.reduced_motion).then(|| Timer::start(score_attack::ZOOM_LASTS));
                (self.round.combo, self.round.headline) = (None, None);
            }
            EventKind::Over(_) => self.round.headline = None,
            _ => {}
        }
    }

    pub(crate) fn leave_trails(&mut self, state: &State) {
        let (&table::GameTable { colors, ends_in_slow_motion, shows_own_hits, .. }, speed) =
            (table::of(state.game()), state.rules.speed().to_f32());
        if state.arena.phase.outcome().is_some() && !ends_in_slow_motion {
            return;
        }
        self.round.since_trail += TICK;
        if self.round.since_trail >= TRAIL_EVERY && !shows_own_hits {
            self.round.since_trail -= TRAIL_EVERY;
            for projectile in state.arena.projectiles {
                // The picture is up to a tick behind the rules, and a trail must not get ahead of it.
                let behind = Vec3::from(projectile.velocity.to_f32()) * speed * (TICK + self.round.since_trail);
                let at = Vec3::from(projectile.position.to_f32()) - behind;
                self.particles.leave(ParticleKind::Puff, at, 0.6, TRAIL_LASTS, colors[projectile.owner]);
            }
        }
        for side in Side::BOTH.into_iter().filter(|&side| state.rules.is_dashing(side)) {
            for height in [0.5, 1.2, 1.9] {
                let at = feet(state, side) + Vec3::Y * height - ahead(state, side) * 0.4;
                self.particles.leave(ParticleKind::Puff, at, 0.55, TRAIL_LASTS, colors[side]);
            }
        }
    }

    fn impact(&mut self, hit: Hit, state: &State) {
        let (target, color) = (hit.attacker.other(), table::of(state.game()).colors[hit.attacker]);
        let (at, push) = (Vec3::from(hit.at.to_f32()), ahead(state, hit.attacker));
        self.particles.burst(table::HIT_BURST, at, push * 0.5 + Vec3::Y * 0.3, color);
        self.particles.leave(ParticleKind::Shock, at, if hit.critical { 2.4 } else { 1.5 }, 0.22, color);
        self.particles.shine(at, color, 3.0, 0.18);
        self.round.bodies[target].spring(if hit.critical { -0.25 } else { -0.15 });
        if hit.shielded {
            self.play(Sound::Blocked, at);
        }
        match (hit.attack, target) {
            (Attack::Throw, Side::P1) => self.round.hearts = Timer::start(score_attack::HEARTS_LAST),
            (Attack::Throw, Side::P2) => self.start_flash(score_attack::SCORE_FLASH),
            _ => {}
        }
    }

    fn streak(&mut self, combo: u32, state: &State) {
        let text = match combo {
            ..10 => text::on_fire(),
            10..25 => text::unstoppable(),
            25.. => text::domination(),
        };
        self.round.headline = self.banner(BannerText::Headline(text), score_attack::STREAK_LASTS);
        self.particles.burst(score_attack::STREAK_BURST, feet(state, Side::P1) + CHEST, Vec3::Y * 0.7, GOLD);
        self.round.shake.start(score_attack::STREAK_SHAKE);
        self.play(Sound::Streak, Vec3::ZERO);
    }

    fn spring(&mut self, side: Side, stretch: f32, sound: Sound, state: &State) {
        self.round.bodies[side].spring(stretch);
        self.play(sound, feet(state, side));
    }

    fn banner(&self, text: BannerText, lasts: f32) -> Option<Banner> {
        Some(Banner::new(text, lasts, !self.reduced_motion))
    }
}

/// The unit vector that a fighter acts along.
fn ahead(state: &State, side: Side) -> Vec3 {
    match state.rules.facing(side) {
        Some(facing) => Vec3::X * facing.sign().to_f32(),
        None => (feet(state, side.other()) - feet(state, side)).with_y(0.0).normalize_or(Vec3::X),
    }
}
