//! Sumo: push the other off the edge. It exists only to try the manual's recipes.

use serde::{Deserialize, Serialize};

use crate::game_rules::NewGame;
use crate::{
    Arena, Best, Body, Bounds, Buttons, Control, Description, Events, ExtraMode, FieldTouch, Fx, GameRules, Hasher,
    Intent, Opponent, Phase, Seats, SetUp, Side, Ticks, fx,
};

const EDGE: Fx = fx(8.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sumo {
    pub push: Fx,
    pub resting: [Ticks; 2],
}

impl NewGame for Sumo {
    const DESCRIPTION: Description = Description {
        id: "sumo",
        title: || "Sumo",
        rules_version: 1,
        first_phase: Phase::Playing,
        seats: Seats::Two,
        modes: &[ExtraMode::Online],
        best: Best::Score("sumo"),
        controls: &[
            Control::new("sumo.p1", || "P1 push", Buttons::ATTACK, "KeyA button:0").of(Side::P1),
            Control::new("sumo.p2", || "P2 push", Buttons::ATTACK, "KeyL button:0").of(Side::P2),
        ],
        actions: &[(Buttons::ATTACK, || "Push")],
        field_touch: FieldTouch::Nothing,
        download: None,
    };

    fn first_screen(seed: u64, _: Opponent) -> (Arena, Self) {
        let rules = Self { push: fx(2.0), resting: [Ticks::ZERO; 2] };
        (Arena::new(seed, Phase::Playing, rules.starting_bodies()), rules)
    }
}

impl GameRules for Sumo {
    fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        if arena.phase != Phase::Playing {
            return;
        }
        for side in Side::BOTH {
            self.resting[side].count_down();
            if intents[side].pressed.has(Buttons::ATTACK) && !self.resting[side].is_running() {
                self.resting[side] = Ticks(5);
                arena.bodies[side.other()].position.x += side.inward().sign() * self.push;
            }
            if arena.bodies[side.other()].position.x.abs() > EDGE {
                arena.hurt(side.other(), Fx::ONE, events);
            }
        }
        arena.end_duel_if_decided(events);
    }

    fn set_up(&mut self, set_up: &mut SetUp) {
        set_up.values(&mut [&mut self.push]);
        self.resting = [Ticks::ZERO; 2];
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.add(self);
    }

    fn starting_bodies(&self) -> [Body; 2] {
        [-Fx::ONE, Fx::ONE].map(|x| Body::standing(x, Fx::ZERO, Fx::ONE))
    }

    fn full_health(&self, _: Side) -> Fx {
        Fx::ONE
    }

    fn bounds(&self) -> Bounds {
        Bounds { x: EDGE + EDGE, z: Fx::ZERO }
    }

    fn name_of(&self, side: Side) -> &'static str {
        ["East", "West"][side]
    }

    fn next_attack_in(&self, side: Side) -> Ticks {
        self.resting[side]
    }
}
