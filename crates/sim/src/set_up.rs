//! The start of a round as a flat list of whole numbers, which is how a replay carries it.
//!
//! The order of the list is part of the replay format. One walk both writes and reads it, so the two cannot disagree.

use crate::alien_fighter::{self, Alien, AlienFighter};
use crate::model_duel::{self, Mode, ModelDuel};
use crate::trump_vs_biden::{self, TrumpVsBiden};
use crate::{Arena, Fx, Game, Phase, Rules, State, Ticks, fx};

/// Raised by any change that would make an earlier replay play or hash differently. See `docs/replay-format.md`.
pub const RULES_VERSION: u8 = 1;

/// No tuning value is larger, so a file cannot put the stage beyond what can be drawn.
const LARGEST_VALUE: Fx = fx(1000.0);

impl State {
    /// Hands over the numbers from which [`State::from_set_up`] makes the start of this round.
    pub fn write_set_up(&self, write: &mut dyn FnMut(u32)) {
        Walk(&mut |number| {
            write(number);
            number
        })
        .state(&mut { *self });
    }

    /// The start of a round. Any numbers give a playable state: one out of range is brought into it.
    pub fn from_set_up(game: Game, read: &mut dyn FnMut() -> u32) -> Self {
        let mut given = Self::new(game, 0);
        Walk(&mut |_| read()).state(&mut given);
        let Self { arena, rules } = match given.rules {
            Rules::AlienFighter(rules) => AlienFighter::round(rules.tuning, rules.fighters.map(|it| it.alien), 0),
            Rules::ModelDuel(rules) => ModelDuel::open(rules.tuning, rules.mode, 0),
            Rules::TrumpVsBiden(rules) => TrumpVsBiden::open(rules.tuning, 0),
        };
        Self { arena: Arena { phase: Phase::Playing, bodies: arena.bodies, ..given.arena }, rules }
    }
}

/// Shows each number to a function, and puts what that returns in its place.
struct Walk<'a>(&'a mut dyn FnMut(u32) -> u32);

impl Walk<'_> {
    fn state(&mut self, State { arena, rules }: &mut State) {
        let ([p1, p2], (stream, increment)) = (&mut arena.score, &mut arena.random.0);
        self.counts(&mut [&mut arena.tick, &mut arena.round, p1, p2]);
        for wide in [&mut arena.seed, stream, increment] {
            *wide = u64::from(self.0(*wide as u32)) | u64::from(self.0((*wide >> 32) as u32)) << 32;
        }
        for held in &mut arena.held {
            held.0 = self.0(held.0.into()) as u16;
        }
        match rules {
            Rules::AlienFighter(rules) => {
                for fighter in &mut rules.fighters {
                    fighter.alien = Alien::ALL[self.0(fighter.alien as u32) as usize % Alien::ALL.len()];
                }
                self.alien_fighter(&mut rules.tuning);
            }
            Rules::ModelDuel(rules) => {
                rules.mode = if self.0(rules.mode as u32) == 0 { Mode::Standard } else { Mode::Versus };
                self.model_duel(&mut rules.tuning);
            }
            Rules::TrumpVsBiden(rules) => self.trump_vs_biden(&mut rules.tuning),
        }
    }

    fn alien_fighter(&mut self, tuning: &mut alien_fighter::Tuning) {
        let alien_fighter::Tuning { aliens, bounds, strike, dash, blast, shield, knockback, .. } = tuning;
        for stats in aliens {
            self.values(&mut [&mut stats.strike_damage, &mut stats.blast_damage, &mut stats.walk_speed]);
            self.times(&mut [&mut stats.shield_lasts, &mut stats.strike_cooldown]);
        }
        self.values(&mut [&mut tuning.health, &mut tuning.start_x, &mut bounds.x, &mut bounds.z]);
        self.values(&mut [&mut tuning.body_width, &mut tuning.body_height, &mut tuning.jump_speed]);
        self.values(&mut [&mut tuning.gravity, &mut strike.reach, &mut strike.height, &mut dash.speed]);
        self.values(&mut [&mut blast.radius, &mut blast.height, &mut blast.speed, &mut shield.lets_through]);
        self.values(&mut [&mut tuning.contact_damage_per_second]);
        self.values(&mut [&mut knockback.back, &mut knockback.up, &mut knockback.damping]);
        self.times(&mut [&mut tuning.press_grace, &mut dash.lasts, &mut dash.invulnerable, &mut dash.cooldown]);
        self.times(&mut [&mut blast.lasts, &mut blast.cooldown, &mut shield.cooldown]);
    }

    fn model_duel(&mut self, tuning: &mut model_duel::Tuning) {
        let model_duel::Tuning { bounds, light, heavy, enemy, .. } = tuning;
        self.values(&mut [&mut tuning.health, &mut tuning.start_x, &mut bounds.x, &mut bounds.z]);
        self.values(&mut [&mut tuning.walk_speed, &mut tuning.damping, &mut tuning.jump_speed, &mut tuning.gravity]);
        self.values(&mut [&mut tuning.reach, &mut light.damage, &mut light.knockback, &mut heavy.damage]);
        self.values(&mut [&mut heavy.knockback, &mut enemy.walk_speed, &mut enemy.closes_to]);
        self.times(&mut [&mut tuning.press_grace, &mut light.lasts, &mut heavy.lasts]);
        self.times(&mut [&mut tuning.versus_heavy_delay, &mut tuning.versus_miss_recovery]);
        self.times(&mut [&mut enemy.waits, &mut enemy.wind_up]);
    }

    fn trump_vs_biden(&mut self, tuning: &mut trump_vs_biden::Tuning) {
        let trump_vs_biden::Tuning { bounds, ball, opponent, combo, slow_motion, .. } = tuning;
        let ([early_leads, late_leads], [first, second, third]) = (&mut opponent.leads, &mut combo.streaks);
        self.values(&mut [&mut tuning.hearts, &mut bounds.x, &mut bounds.z, &mut tuning.body_width]);
        self.values(&mut [&mut tuning.walk_speed, &mut ball.radius, &mut ball.speed, &mut ball.height]);
        self.values(&mut [&mut ball.limit, &mut opponent.sway, early_leads, late_leads, &mut opponent.scatter]);
        self.values(&mut [&mut tuning.near_miss, &mut slow_motion.speed]);
        for [early, late] in [&mut opponent.sway_period, &mut opponent.throws_every, &mut opponent.pressure] {
            self.times(&mut [early, late]);
        }
        self.times(&mut [&mut tuning.throw_cooldown, &mut tuning.press_grace, &mut opponent.wind_up]);
        self.times(&mut [&mut combo.lasts, &mut slow_motion.lasts, &mut tuning.mashing_gap]);
        self.counts(&mut [&mut combo.bonus_from, &mut combo.bonus, first, second, third]);
    }

    #[inline(never)]
    fn values(&mut self, values: &mut [&mut Fx]) {
        for value in values {
            value.0 = self.0(value.0 as u32).min(LARGEST_VALUE.0 as u32) as i32;
        }
    }

    #[inline(never)]
    fn times(&mut self, times: &mut [&mut Ticks]) {
        for time in times {
            time.0 = self.0(time.0.into()) as u16;
        }
    }

    #[inline(never)]
    fn counts(&mut self, counts: &mut [&mut u32]) {
        for count in counts {
            **count = self.0(**count);
        }
    }
}
