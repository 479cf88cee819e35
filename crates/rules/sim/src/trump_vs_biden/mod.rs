//! Trump vs Biden: an endless dodge-and-throw score attack.

mod description;
mod opponent;
mod tuning;

pub use opponent::Thrower;
use serde::{Deserialize, Serialize};
pub use tuning::{Ball, Combo, Opponent, SlowMotion, TUNING, Tuning};

use crate::game_rules::NewGame;
use crate::{
    Action, Arena, Attack, Body, Bounds, Buttons, Description, EventKind, Events, Facing, Fx, GameRules, Hasher, Hit,
    Intent, Outcome, Phase, Projectile, SetUp, Side, Ticks, Vector, fx,
};

const PLAYER: Side = Side::P1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrumpVsBiden {
    pub tuning: Tuning,
    /// The length of this run.
    pub elapsed: Ticks,
    pub throw: Action,
    pub opponent: Thrower,
    pub combo: u32,
    pub best_combo: u32,
    pub combo_left: Ticks,
    pub slow_motion: Ticks,
    /// Runs from each press of the throw button.
    mashing: Ticks,
}

impl NewGame for TrumpVsBiden {
    const DESCRIPTION: Description = description::DESCRIPTION;

    fn first_screen(seed: u64, _: crate::Opponent) -> (Arena, Self) {
        let rules = Self::rested(TUNING);
        (Arena::new(seed, Phase::Ready, rules.starting_bodies()), rules)
    }
}

impl GameRules for TrumpVsBiden {
    fn step(&mut self, arena: &mut Arena, [intent, _]: [Intent; 2], events: &mut Events) {
        let is_mashing = self.mashing.is_running();
        self.mashing.count_down();
        let throw_pressed = intent.pressed.has(Buttons::ATTACK);
        let fight_goes_on = arena.phase == Phase::Playing || (is_mashing && self.slow_motion.is_running());
        if throw_pressed && fight_goes_on {
            self.mashing = self.tuning.mashing_gap;
        }
        let starts = (throw_pressed && !is_mashing) || intent.pressed.has(Buttons::START);
        match arena.phase {
            Phase::Playing => self.play(arena, intent, events),
            Phase::Ready | Phase::Select if starts => self.begin_run(arena, events),
            Phase::Ready | Phase::Select => {}
            Phase::Over(_) if starts || intent.pressed.has(Buttons::REMATCH) => self.begin_run(arena, events),
            Phase::Over(_) => self.wind_down(arena),
        }
    }

    fn set_up(&mut self, set_up: &mut SetUp) {
        tuning::set_up(&mut self.tuning, set_up);
        *self = Self::rested(self.tuning);
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.add(self);
    }

    fn starting_bodies(&self) -> [Body; 2] {
        [self.tuning.bounds.z, -self.tuning.bounds.z].map(|z| Body::standing(Fx::ZERO, z, self.tuning.hearts))
    }

    fn full_health(&self, _: Side) -> Fx {
        self.tuning.hearts
    }

    fn bounds(&self) -> Bounds {
        self.tuning.bounds
    }

    fn name_of(&self, side: Side) -> &'static str {
        ["Trump", "Biden"][side]
    }

    fn next_attack_in(&self, side: Side) -> Ticks {
        [self.throw.cooldown, self.opponent.next_throw][side]
    }

    fn has_standard_opponent(&self) -> bool {
        true
    }

    /// Slow motion follows the end of a run.
    fn speed(&self) -> Fx {
        if self.slow_motion.is_running() { self.tuning.slow_motion.speed } else { Fx::ONE }
    }
}

impl TrumpVsBiden {
    pub(crate) fn rested(tuning: Tuning) -> Self {
        Self {
            tuning,
            elapsed: Ticks::ZERO,
            throw: Action::default(),
            opponent: Thrower::new(&tuning),
            combo: 0,
            best_combo: 0,
            combo_left: Ticks::ZERO,
            slow_motion: Ticks::ZERO,
            mashing: Ticks::ZERO,
        }
    }

    fn begin_run(&mut self, arena: &mut Arena, events: &mut Events) {
        *self = Self::rested(self.tuning);
        arena.score = [0; 2];
        arena.begin_round(self.starting_bodies(), events);
        events.push(EventKind::Entrance);
    }

    /// From 0 to 1.
    fn pressure(&self) -> Fx {
        let [from, to] = self.tuning.opponent.pressure;
        self.elapsed.minus(from).share_of(to.minus(from))
    }

    fn play(&mut self, arena: &mut Arena, intent: Intent, events: &mut Events) {
        self.elapsed.count_up();
        if self.combo_left.count_down() {
            self.set_combo(0, events);
        }
        self.walk(arena, intent, events);
        // Holding repeats, but only a fresh press is remembered: letting go must not throw once more.
        let repeats = intent.held.has(Buttons::ATTACK) && self.throw.cooldown <= Ticks(1);
        let wanted = repeats || intent.pressed.has(Buttons::ATTACK);
        if self.throw.fires(wanted, self.tuning.press_grace, self.tuning.throw_cooldown) {
            throw(arena, &self.tuning, PLAYER, Vector::level(Fx::ZERO, -Fx::ONE), events);
        }
        let pressure = self.pressure();
        self.opponent.sway(arena, &self.tuning, pressure, Fx::ONE);
        self.opponent.attack(arena, &self.tuning, pressure, events);
        arena.update_projectiles(|arena, ball| self.fly(arena, ball, events));
        if arena.bodies[PLAYER].is_down() {
            self.slow_motion = self.tuning.slow_motion.lasts;
            self.opponent.aim = None;
            arena.bodies[PLAYER].velocity = Vector::ZERO;
            arena.end(Outcome::Winner(PLAYER.other()), events);
        }
    }

    fn wind_down(&mut self, arena: &mut Arena) {
        let (speed, pressure) = (self.speed(), self.pressure());
        self.slow_motion.count_down();
        self.opponent.sway(arena, &self.tuning, pressure, speed);
        arena.update_projectiles(|_, ball| self.moves_on(ball, speed));
    }

    fn walk(&self, arena: &mut Arena, intent: Intent, events: &mut Events) {
        let body = &mut arena.bodies[PLAYER];
        let speed = intent.held.direction().x * self.tuning.walk_speed;
        if Facing::of(speed).is_some_and(|way| Some(way) != Facing::of(body.velocity.x)) {
            events.push(EventKind::Moved(PLAYER));
            if arena.projectiles.iter().any(|ball| ball.owner != PLAYER && !ball.passed) {
                events.push(EventKind::Dodged);
            }
        }
        body.velocity.x = speed;
        body.position.x = (body.position.x + speed.per_tick()).within(self.tuning.bounds.x);
    }

    /// Moves and judges a ball, and tells whether it is still flying.
    fn fly(&mut self, arena: &mut Arena, ball: &mut Projectile, events: &mut Events) -> bool {
        let could_hit = !ball.passed;
        let in_arena = self.moves_on(ball, Fx::ONE);
        if in_arena && could_hit && self.meets(arena, ball, events) {
            return false;
        }
        if could_hit && (ball.passed || !in_arena) {
            events.push(EventKind::Missed(ball.owner, Attack::Throw));
        }
        in_arena
    }

    /// Moves a ball, and tells whether it is still in the arena.
    fn moves_on(&self, ball: &mut Projectile, speed: Fx) -> bool {
        ball.position = ball.position + ball.velocity.per_tick() * speed;
        ball.age.count_up();
        let limit = self.tuning.ball.limit;
        ball.position.z.abs() <= limit && ball.position.x.abs() <= self.tuning.bounds.x + limit
    }

    /// Judges a ball against its target, and tells whether it hit.
    fn meets(&mut self, arena: &mut Arena, ball: &mut Projectile, events: &mut Events) -> bool {
        let gap = arena.bodies[ball.owner.other()].position - ball.position;
        if gap.level_length() <= self.tuning.hit_distance() {
            match ball.owner {
                PLAYER => self.score(arena, ball.position, events),
                _ => self.take_hit(arena, ball.position, events),
            }
            return true;
        }
        // Past the target's line and flying away from it.
        let closing = gap.z * ball.velocity.z;
        ball.passed = closing < Fx::ZERO && closing + gap.x * ball.velocity.x < Fx::ZERO;
        // A slanting ball is closest before it crosses that line, so the distance that counts is to its path.
        let off_path = ((gap.x * ball.velocity.z - gap.z * ball.velocity.x) / ball.velocity.level_length()).abs();
        if ball.passed && ball.owner != PLAYER && off_path - self.tuning.hit_distance() <= self.tuning.near_miss {
            events.push(EventKind::NearMiss(ball.position));
            events.push(EventKind::Dodged);
        }
        false
    }

    fn score(&mut self, arena: &mut Arena, at: Vector, events: &mut Events) {
        let rules = self.tuning.combo;
        self.set_combo(self.combo.saturating_add(1), events);
        self.combo_left = rules.lasts;
        let critical = self.combo >= rules.bonus_from;
        let points = if critical { rules.bonus.saturating_add(1) } else { 1 };
        arena.score[PLAYER] = arena.score[PLAYER].saturating_add(points);
        let amount = Fx::ratio(points as i32, 1);
        events.push(EventKind::Hit(Hit {
            attacker: PLAYER,
            attack: Attack::Throw,
            amount,
            at,
            shielded: false,
            critical,
        }));
        events.push(EventKind::Scored { points });
        if rules.streaks.contains(&self.combo) {
            events.push(EventKind::Streak(self.combo));
        }
    }

    fn take_hit(&mut self, arena: &mut Arena, at: Vector, events: &mut Events) {
        arena.hurt(PLAYER, Fx::ONE, events);
        let (attacker, critical) = (PLAYER.other(), arena.bodies[PLAYER].is_down());
        events.push(EventKind::Hit(Hit {
            attacker,
            attack: Attack::Throw,
            amount: Fx::ONE,
            at,
            shielded: false,
            critical,
        }));
        self.set_combo(0, events);
    }

    fn set_combo(&mut self, combo: u32, events: &mut Events) {
        if combo != self.combo {
            self.combo = combo;
            self.best_combo = self.best_combo.max(combo);
            events.push(EventKind::ComboChanged(combo));
        }
    }
}

/// A ball as it leaves `owner`'s hand along `heading`.
pub fn ball_from(arena: &Arena, tuning: &Tuning, owner: Side, heading: Vector) -> Projectile {
    let velocity = heading.level_with_length(tuning.ball.speed).unwrap_or(Vector::level(Fx::ZERO, tuning.ball.speed));
    let ahead = velocity.level_with_length(tuning.body_width * fx(0.4)).unwrap_or_default();
    let position = (arena.bodies[owner].position + ahead).raised(tuning.ball.height);
    Projectile { owner, position, velocity, ..Projectile::default() }
}

fn throw(arena: &mut Arena, tuning: &Tuning, side: Side, heading: Vector, events: &mut Events) {
    arena.launch(ball_from(arena, tuning, side, heading));
    events.push(EventKind::Attacked(side, Attack::Throw));
}
