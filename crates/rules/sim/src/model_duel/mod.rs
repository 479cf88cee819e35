//! Model Duel: a fight in a square arena, with a light and a heavy attack.

mod description;
mod enemy;
mod tuning;

pub use enemy::StandardEnemy;
use serde::{Deserialize, Serialize};
pub use tuning::{Enemy, Move, TUNING, Tuning};

use crate::arena::announce_wind_up;
use crate::game_rules::NewGame;
use crate::{
    Arena, Attack, Body, Bounds, Buttons, Description, EventKind, Events, Fx, GameRules, Hasher, Hit, Intent, Opponent,
    Phase, SetUp, Side, Threat, Ticks, Vector, fx,
};

const CHEST_HEIGHT: Fx = fx(1.4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// P1 against the standard enemy. Attacks land at once.
    Standard,
    /// Two equal players. A heavy attack takes time to land and can be interrupted, attackers cannot walk, and a
    /// miss ends in a stumble.
    Versus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Swing {
    #[default]
    Light,
    Heavy,
}

impl From<Swing> for Attack {
    fn from(swing: Swing) -> Self {
        match swing {
            Swing::Light => Self::Light,
            Swing::Heavy => Self::Heavy,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duelist {
    /// The attack under way, or else the last one.
    pub swing: Swing,
    pub attacking: Ticks,
    /// The time until a delayed heavy attack lands.
    pub landing_in: Ticks,
    /// What is left of the stumble that follows a missed attack. It runs once `attacking` has run out.
    pub stumbling: Ticks,
    early_press: Swing,
    remembered: Ticks,
}

impl Duelist {
    /// The time until another attack can begin.
    pub fn recovering(&self) -> Ticks {
        Ticks(self.attacking.0.saturating_add(self.stumbling.0))
    }
}

/// What a duelist sets out to do in one tick.
struct Order {
    /// `None` coasts to a stop.
    walk: Option<Vector>,
    swing: Option<Swing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelDuel {
    pub tuning: Tuning,
    pub mode: Mode,
    pub duelists: [Duelist; 2],
    pub enemy: StandardEnemy,
}

impl NewGame for ModelDuel {
    const DESCRIPTION: Description = description::DESCRIPTION;

    fn first_screen(seed: u64, opponent: Opponent) -> (Arena, Self) {
        let rules = Self::rested(TUNING, if opponent == Opponent::Standard { Mode::Standard } else { Mode::Versus });
        (Arena::new(seed, Phase::Playing, rules.starting_bodies()), rules)
    }
}

impl GameRules for ModelDuel {
    fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        if arena.phase == Phase::Playing {
            self.fight(arena, intents, events);
            arena.end_duel_if_decided(events);
        } else if Intent::either_pressed(intents, Buttons::REMATCH) {
            *self = Self::rested(self.tuning, self.mode);
            arena.begin_round(self.starting_bodies(), events);
        }
    }

    fn set_up(&mut self, set_up: &mut SetUp) {
        let mode = if set_up.number(self.mode as u32) == 0 { Mode::Standard } else { Mode::Versus };
        tuning::set_up(&mut self.tuning, set_up);
        *self = Self::rested(self.tuning, mode);
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.add(self);
    }

    fn starting_bodies(&self) -> [Body; 2] {
        Side::BOTH.map(|side| Body::standing(-side.inward().sign() * self.tuning.start_x, Fx::ZERO, self.tuning.health))
    }

    fn full_health(&self, _: Side) -> Fx {
        self.tuning.health
    }

    fn bounds(&self) -> Bounds {
        self.tuning.bounds
    }

    fn name_of(&self, side: Side) -> &'static str {
        [text::player(), text::enemy()][side]
    }

    fn next_attack_in(&self, side: Side) -> Ticks {
        self.duelists[side].recovering()
    }

    fn has_standard_opponent(&self) -> bool {
        self.mode == Mode::Standard
    }
}

impl ModelDuel {
    pub fn attack(&self, swing: Swing) -> &Move {
        match swing {
            Swing::Light => &self.tuning.light,
            Swing::Heavy => &self.tuning.heavy,
        }
    }

    pub(crate) fn rested(tuning: Tuning, mode: Mode) -> Self {
        Self { tuning, mode, duelists: Default::default(), enemy: StandardEnemy::new(&tuning) }
    }

    fn fight(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        let lands = Side::BOTH.map(|side| self.act(arena, side, intents[side], events));
        for side in Side::BOTH.into_iter().filter(|&side| lands[side]) {
            self.land(arena, side, events);
        }
        for side in Side::BOTH {
            if arena.bodies[side].advance(self.tuning.gravity, self.tuning.damping, self.tuning.bounds) {
                events.push(EventKind::Landed(side));
            }
        }
    }

    /// Carries out all that touches only the duelist itself, and tells whether its attack lands in this tick.
    fn act(&mut self, arena: &mut Arena, side: Side, intent: Intent, events: &mut Events) -> bool {
        let was_attacking = self.duelists[side].attacking.is_running();
        let Duelist { attacking, stumbling, .. } = &mut self.duelists[side];
        if was_attacking { attacking } else { stumbling }.count_down();
        let mut lands = self.duelists[side].landing_in.count_down();
        let order = if (side, self.mode) == (Side::P2, Mode::Standard) {
            self.enemy.decide(arena, &self.tuning, was_attacking, events)
        } else {
            announce_wind_up(side, intent, self.tuning.reach, events);
            if intent.pressed.has(Buttons::JUMP) && arena.bodies[side].is_on_floor() {
                arena.jump(side, self.tuning.jump_speed, events);
            }
            self.read(side, intent)
        };

        if let Some(swing) = order.swing {
            let delayed = (swing, self.mode) == (Swing::Heavy, Mode::Versus);
            let landing_in = if delayed { self.tuning.versus_heavy_delay } else { Ticks::ZERO };
            self.duelists[side] =
                Duelist { swing, attacking: self.attack(swing).lasts, landing_in, ..Duelist::default() };
            lands = !landing_in.is_running();
            if !lands {
                events.push(EventKind::WindUp(side, Threat::Circle { range: self.tuning.reach, lasts: landing_in }));
            }
        }
        let body = &mut arena.bodies[side];
        let rooted = self.mode == Mode::Versus && self.duelists[side].recovering().is_running();
        body.walk(order.walk.filter(|_| !rooted).unwrap_or(body.velocity * self.tuning.damping));
        lands
    }

    fn read(&mut self, side: Side, intent: Intent) -> Order {
        let duelist = &mut self.duelists[side];
        let pressed = intent.pressed.has(Buttons::ATTACK | Buttons::SPECIAL);
        let wanted = pressed || duelist.remembered.is_running();
        duelist.remembered.count_down();
        if pressed {
            duelist.early_press = if intent.pressed.has(Buttons::ATTACK) { Swing::Light } else { Swing::Heavy };
            duelist.remembered = self.tuning.press_grace;
        }
        Order {
            walk: intent.held.direction().level_with_length(self.tuning.walk_speed),
            swing: (wanted && !duelist.recovering().is_running()).then_some(duelist.early_press),
        }
    }

    fn land(&mut self, arena: &mut Arena, attacker: Side, events: &mut Events) {
        let (target, swing) = (attacker.other(), self.duelists[attacker].swing);
        let (attack, Move { damage: amount, knockback, .. }) = (swing.into(), *self.attack(swing));
        events.push(EventKind::Attacked(attacker, attack));
        let gap = arena.toward_opponent(attacker);
        if gap.level_length() >= self.tuning.reach {
            if self.mode == Mode::Versus {
                // Otherwise whoever punishes a miss is punished in turn, and light attacks are the whole game.
                self.duelists[attacker].stumbling = self.tuning.versus_miss_recovery;
            }
            events.push(EventKind::Missed(attacker, attack));
            return;
        }
        arena.hurt(target, amount, events);
        let body = &mut arena.bodies[target];
        let inward = Vector::level(attacker.inward().sign() * knockback, Fx::ZERO);
        body.knockback = gap.level_with_length(knockback).unwrap_or(inward);
        let (at, critical) = (body.position.raised(CHEST_HEIGHT), swing == Swing::Heavy || body.is_down());
        events.push(EventKind::Hit(Hit { attacker, attack, amount, at, shielded: false, critical }));

        let victim = &mut self.duelists[target];
        if swing == Swing::Light && victim.landing_in.is_running() {
            victim.landing_in = Ticks::ZERO;
            // The same recovery as the attacker's, so that an interruption earns one hit and not a chain.
            victim.attacking = victim.attacking.min(self.tuning.light.lasts);
            events.push(EventKind::WindUpCancelled(target));
        }
    }
}
