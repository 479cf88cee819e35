//! Simple players against which the levels are measured. The page does not use them.

use sim::{Buttons, Fx, Input, Random, Side, State, Ticks, Vector, fx, secs};

use crate::controller::steer;
use crate::game::Playable;
use crate::perception::Perception;

/// Presses any of the game's buttons at random, ten times a second, and leans toward its opponent.
#[derive(Clone)]
pub struct Masher {
    side: Side,
    random: Random,
    held: Buttons,
}

impl Masher {
    const TICKS_PER_PRESS: u32 = 6;

    pub fn new(side: Side, seed: u64) -> Self {
        Self { side, random: Random::new(!seed), held: Buttons::NONE }
    }

    pub fn input(&mut self, state: &State) -> Input {
        if !state.arena.tick.is_multiple_of(Self::TICKS_PER_PRESS) {
            return self.held.into();
        }
        let actions: &[Buttons] = match Playable::of(state) {
            Some(Playable::AlienFighter(_)) => {
                &[Buttons::ATTACK, Buttons::ATTACK, Buttons::SPECIAL, Buttons::BLAST, Buttons::SHIELD, Buttons::JUMP]
            }
            Some(Playable::ModelDuel(_)) => &[Buttons::ATTACK, Buttons::ATTACK, Buttons::SPECIAL, Buttons::JUMP],
            None => return Input::default(),
        };
        let action = actions[self.random.below(actions.len() as u32) as usize];
        let anywhere = Vector::level(self.random.within(Fx::ONE), self.random.within(Fx::ONE));
        let way = if self.random.chance(fx(0.5)) { state.arena.toward_opponent(self.side) } else { anywhere };
        self.held = steer(way) | action;
        Input { held: self.held, repressed: action }
    }
}

/// Walks up to where it saw its opponent 250 ms ago, and repeats one attack as fast as the rules allow while that
/// spot is within reach.
#[derive(Clone)]
pub struct Repeater {
    side: Side,
    attack: Buttons,
    perception: Perception,
}

impl Repeater {
    pub const REACTION: Ticks = secs(0.25);

    pub fn new(side: Side, attack: Buttons) -> Self {
        Self { side, attack, perception: Perception::new(side, Self::REACTION) }
    }

    pub fn input(&mut self, state: &State) -> Input {
        let Some(view) = self.perception.watch(state) else { return Input::default() };
        let gap = view.opponent - state.arena.bodies[self.side].position;
        let Some(game) = Playable::of(state) else { return Input::default() };
        let (reach, faces_away) = (game.reach(), game.faces_away(self.side, gap));
        let walk = steer(gap).when(faces_away || gap.level_length() > reach * fx(0.7));
        let attack = self.attack.when(gap.level_length() < reach);
        Input { held: walk | attack, repressed: attack }
    }
}

/// How a [`Rusher`] plays.
#[derive(Clone, Copy, Debug)]
pub struct Rush {
    /// The buttons that it presses, all at once.
    pub buttons: Buttons,
    /// The time from one look at the screen, and one press, to the next.
    pub period: Ticks,
    /// It walks until it is this near.
    pub stops_at: Fx,
    /// It presses only when it is this near.
    pub presses_within: Fx,
    /// How late it sees its opponent, up to [`Rush::LONGEST_DELAY`].
    pub delay: Ticks,
    /// How long it stands still before it begins.
    pub waits: Ticks,
}

impl Rush {
    pub const LONGEST_DELAY: Ticks = secs(0.25);

    /// The reference player's rush: in Alien Fighter it mashes strike, shield and blast together, and in Model Duel
    /// it presses the light attack once in range. The seed picks the press rate, the distances and when it begins.
    pub fn usual(state: &State, seed: u64) -> Option<Self> {
        let (game, mut random) = (Playable::of(state)?, Random::new(!seed));
        let in_range = game.reach() * fx(0.85).lerp(Fx::ONE, random.share());
        let (buttons, stops_at, presses_within) = match game {
            Playable::AlienFighter(_) => {
                // Most begin to mash only as they arrive, which saves the shield for the fight. The rest never stop.
                let arriving = in_range * Fx::ONE.lerp(fx(2.5), random.share());
                let presses_within = if random.chance(fx(0.8)) { arriving } else { fx(99.0) };
                (Buttons::ATTACK | Buttons::SHIELD | Buttons::BLAST, in_range * random.share(), presses_within)
            }
            Playable::ModelDuel(_) => (Buttons::ATTACK, in_range, in_range),
        };
        // Every 4 to 7 ticks is 15 to 8.6 times a second.
        let (period, waits) = (Ticks(4 + random.below(4) as u16), Ticks::ZERO.lerp(secs(0.5), random.share()));
        Some(Self { buttons, period, stops_at, presses_within, delay: Ticks::ZERO, waits })
    }
}

/// Walks straight at its opponent and keeps pressing the same buttons, as a hasty person or a browser script does.
#[derive(Clone)]
pub struct Rusher {
    side: Side,
    rush: Rush,
    walk: Buttons,
    /// Where the opponent has been, newest first.
    trail: [Vector; Rush::LONGEST_DELAY.0 as usize + 1],
    ticks_played: u32,
}

impl Rusher {
    pub fn new(side: Side, rush: Rush) -> Self {
        Self { side, rush, walk: Buttons::NONE, trail: Default::default(), ticks_played: 0 }
    }

    pub fn input(&mut self, state: &State) -> Input {
        let Some(game) = Playable::of(state) else { return Input::default() };
        let (rush, bodies) = (self.rush, &state.arena.bodies);
        let delay = rush.delay.min(Rush::LONGEST_DELAY).0;
        self.trail.rotate_right(1);
        self.trail[0] = bodies[self.side.other()].position;
        self.ticks_played += 1;
        let active = self.ticks_played.checked_sub(1 + u32::from(rush.waits.0) + u32::from(delay));
        if !active.is_some_and(|ticks| ticks.is_multiple_of(rush.period.0.into())) {
            return self.walk.into();
        }
        let gap = self.trail[usize::from(delay)] - bodies[self.side].position;
        self.walk = steer(gap).when(game.faces_away(self.side, gap) || gap.level_length() > rush.stops_at);
        let pressed = rush.buttons.when(gap.level_length() < rush.presses_within);
        Input { held: self.walk | pressed, repressed: pressed }
    }
}
