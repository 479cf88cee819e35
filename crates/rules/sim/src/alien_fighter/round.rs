//! One tick of a round. Each stage treats both fighters before the next begins, so neither side is favoured.

use super::AlienFighter;
use crate::arena::announce_wind_up;
use crate::input::Intent;
use crate::{Arena, Attack, Buttons, EventKind, Events, Facing, Fx, Hit, Projectile, Side, Vector, fx};

/// How far past the fighters' bounds a blast flies before it has left the arena.
const ARENA_MARGIN: Fx = fx(1.0);

impl AlienFighter {
    /// Whether a strike by `side` would reach its opponent now.
    pub fn strike_reaches(&self, arena: &Arena, side: Side) -> bool {
        let gap = arena.toward_opponent(side);
        let ahead = gap.x * self.fighters[side].facing.sign();
        (Fx::ZERO..=self.tuning.strike.reach).contains(&ahead) && gap.y.abs() <= self.tuning.strike.height
    }

    /// The blast that `owner` would fire now.
    pub fn blast_from(&self, arena: &Arena, owner: Side) -> Projectile {
        let tuning = &self.tuning;
        let toward = Facing::of(arena.toward_opponent(owner).x).unwrap_or(self.fighters[owner].facing).sign();
        let muzzle = Vector::new(toward * tuning.body_width * fx(0.5), tuning.blast.height, Fx::ZERO);
        let velocity = Vector::level(toward * tuning.blast.speed, Fx::ZERO);
        Projectile { owner, position: arena.bodies[owner].position + muzzle, velocity, ..Projectile::default() }
    }

    pub(super) fn fight(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        let strikes = Side::BOTH.map(|side| self.act(arena, side, intents[side], events));
        for side in Side::BOTH.into_iter().filter(|&side| strikes[side]) {
            self.strike(arena, side, events);
        }
        let x_before = arena.bodies.map(|body| body.position.x);
        for side in Side::BOTH {
            if arena.bodies[side].advance(self.tuning.gravity, self.tuning.knockback.damping, self.tuning.bounds) {
                events.push(EventKind::Landed(side));
            }
        }
        arena.update_projectiles(|arena, blast| self.fly(arena, blast, x_before, events));
        self.grind(arena, events);
    }

    /// Carries out all that touches only the fighter itself, and tells whether it strikes.
    fn act(&mut self, arena: &mut Arena, side: Side, intent: Intent, events: &mut Events) -> bool {
        let stats = *self.stats(side);
        let (tuning, fighter) = (&self.tuning, &mut self.fighters[side]);
        let (pressed, grace) = (intent.pressed, tuning.press_grace);
        for timer in [&mut fighter.dashing, &mut fighter.invulnerable, &mut fighter.shielded] {
            timer.count_down();
        }
        announce_wind_up(side, intent, tuning.strike.reach, events);

        let heading = intent.held.direction().x;
        if !fighter.dashing.is_running() {
            fighter.facing = Facing::of(heading).unwrap_or(fighter.facing);
        }
        if fighter.dash.fires(pressed.has(Buttons::SPECIAL), grace, tuning.dash.cooldown) {
            fighter.dashing = tuning.dash.lasts;
            fighter.invulnerable = tuning.dash.invulnerable;
            events.push(EventKind::Dashed(side));
        }
        let dash_speed = fighter.facing.sign() * tuning.dash.speed;
        let speed = if fighter.dashing.is_running() { dash_speed } else { heading * stats.walk_speed };
        arena.bodies[side].walk(Vector::level(speed, Fx::ZERO));
        if fighter.jump.fires_when(arena.bodies[side].is_on_floor(), pressed.has(Buttons::JUMP), grace) {
            arena.jump(side, tuning.jump_speed, events);
        }

        if fighter.shield.fires(pressed.has(Buttons::SHIELD), grace, tuning.shield.cooldown) {
            fighter.shielded = stats.shield_lasts;
            events.push(EventKind::Shielded(side));
        }
        let strikes = fighter.strike.fires(pressed.has(Buttons::ATTACK), grace, stats.strike_cooldown);
        if fighter.blast.fires(pressed.has(Buttons::BLAST), grace, tuning.blast.cooldown) {
            arena.launch(self.blast_from(arena, side));
            events.push(EventKind::Attacked(side, Attack::Blast));
        }
        strikes
    }

    fn strike(&self, arena: &mut Arena, side: Side, events: &mut Events) {
        events.push(EventKind::Attacked(side, Attack::Strike));
        if self.strike_reaches(arena, side) && self.is_vulnerable(side.other()) {
            self.land(arena, side, Attack::Strike, self.fighters[side].facing, events);
        } else {
            events.push(EventKind::Missed(side, Attack::Strike));
        }
    }

    /// Moves a blast, and tells whether it is still flying.
    fn fly(&self, arena: &mut Arena, blast: &mut Projectile, x_before: [Fx; 2], events: &mut Events) -> bool {
        let (tuning, target) = (&self.tuning, blast.owner.other());
        let feet = arena.bodies[target].position;
        let gap_before = blast.position.x - x_before[target];
        blast.position = blast.position + blast.velocity.per_tick();
        blast.age.count_up();

        // The whole path relative to the target counts, so nothing passes through between ticks.
        let gap = blast.position - feet;
        let reach = tuning.body_width * fx(0.5) + tuning.blast.radius;
        let crosses = gap_before.min(gap.x) <= reach && gap_before.max(gap.x) >= -reach;
        let level = (-tuning.blast.radius..=tuning.body_height + tuning.blast.radius).contains(&gap.y);
        if crosses && level && self.is_vulnerable(target) {
            let push = Facing::of(blast.velocity.x).unwrap_or(self.fighters[blast.owner].facing);
            self.land(arena, blast.owner, Attack::Blast, push, events);
            return false;
        }
        let flying = blast.age < tuning.blast.lasts && blast.position.x.abs() <= tuning.bounds.x + ARENA_MARGIN;
        if !flying {
            events.push(EventKind::Missed(blast.owner, Attack::Blast));
        }
        flying
    }

    fn land(&self, arena: &mut Arena, attacker: Side, attack: Attack, push: Facing, events: &mut Events) {
        let (target, stats, is_blast) = (attacker.other(), self.stats(attacker), attack == Attack::Blast);
        let amount = self.after_shield(target, if is_blast { stats.blast_damage } else { stats.strike_damage });
        let shielded = self.fighters[target].shielded.is_running();
        arena.hurt(target, amount, events);
        let body = &mut arena.bodies[target];
        body.knockback = Vector::level(push.sign() * self.tuning.knockback.back, Fx::ZERO);
        body.velocity.y = self.tuning.knockback.up;
        let at = body.position.raised(self.tuning.blast.height);
        let critical = body.is_down() || (is_blast && !shielded);
        events.push(EventKind::Hit(Hit { attacker, attack, amount, at, shielded, critical }));
    }

    /// Overlapping bodies wear each other down.
    fn grind(&self, arena: &mut Arena, events: &mut Events) {
        let gap = arena.toward_opponent(Side::P1);
        if gap.x.abs() >= self.tuning.body_width || gap.y.abs() >= self.tuning.body_height {
            return;
        }
        for side in Side::BOTH.into_iter().filter(|&side| self.is_vulnerable(side)) {
            let damage = self.after_shield(side, self.tuning.contact_damage_per_second.per_tick());
            arena.hurt(side, damage, events);
            events.push(EventKind::Contact(side, damage));
        }
    }

    fn is_vulnerable(&self, side: Side) -> bool {
        !self.fighters[side].invulnerable.is_running()
    }

    fn after_shield(&self, side: Side, damage: Fx) -> Fx {
        if self.fighters[side].shielded.is_running() { damage * self.tuning.shield.lets_through } else { damage }
    }
}
