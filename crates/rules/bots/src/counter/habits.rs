//! Learns how the opponent plays from what it is seen to do, and tells whether that is simple enough to predict.

use sim::{Buttons, Fx, Input, Side, State, Ticks, fx, secs};

use super::moves;
use crate::controller::{along, length, steer};
use crate::game::Playable;

const MOVES: [Buttons; 5] = [Buttons::ATTACK, Buttons::SPECIAL, Buttons::BLAST, Buttons::SHIELD, Buttons::JUMP];
/// A move that stays ready and unused for longer than this is not being mashed.
const SLOWEST_MASH: Ticks = secs(0.15);
/// Added to a distance at which something was seen, so that the habit covers that distance.
const SLACK: Fx = fx(0.05);
/// Farther than any two fighters can be.
const ANY_DISTANCE: Fx = fx(99.0);

// What each thing that the opponent is seen to do adds to the evidence that it is predictable.
const PER_TICK_WALKING_IN: i32 = 2;
const PER_TICK_OF_FOOTWORK: i32 = -16;
const PER_TICK_HOLDING_AN_ATTACK_BACK: i32 = -2;
/// The evidence stops this far above what is needed, so that a change of plan is noticed within a few steps.
const SPARE_EVIDENCE: i32 = 60;
/// Standing still for less than this is only a slow start or a pause.
const SHORTEST_WAIT: Ticks = secs(0.35);

/// How readily the computer decides that an opponent is predictable, where that differs between the games.
struct Threshold {
    /// The evidence at which it begins to counter.
    needed: i32,
    /// The evidence from a basic attack that is used as soon as it can be.
    per_mashed_attack: i32,
    /// The evidence from each tick of standing still.
    per_tick_waiting: i32,
    /// After this many ties in a row it stops countering for the round: the opponent's timing is just as good.
    gives_up_after_ties: u8,
}

impl Threshold {
    fn of(game: Playable) -> Self {
        match game {
            // Everyone walks in at first, so it takes more than that. The usual tactics beat an opponent who waits.
            Playable::AlienFighter(_) => {
                Self { needed: 200, per_mashed_attack: 30, per_tick_waiting: 0, gives_up_after_ties: u8::MAX }
            }
            // The first hit tends to decide a duel, so it has to be sure before the two meet.
            Playable::ModelDuel(_) => {
                Self { needed: 30, per_mashed_attack: 15, per_tick_waiting: 10, gives_up_after_ties: 3 }
            }
        }
    }
}

/// The opponent as a simple script: it walks straight in as far as one distance, and mashes each move within another.
#[derive(Clone, Default)]
pub(super) struct Habits {
    /// Rises while the opponent plays like such a script, and falls when it does anything else.
    evidence: i32,
    predictable: bool,
    /// How many of its attacks in a row began on the same tick as the computer's.
    ties_in_a_row: u8,
    standing_for: Ticks,
    /// The distance at which it stops walking in.
    stops_at: Fx,
    moves: [MoveHabit; MOVES.len()],
}

#[derive(Clone, Copy, Default)]
struct MoveHabit {
    /// The distance within which the move is used as soon as it is ready, once anything has been seen of that.
    used_within: Option<Fx>,
    /// How long the move has been ready and unused within that distance.
    unused_for: Ticks,
}

impl Habits {
    /// Learns from what `opponent` did between two frames in a row.
    pub fn observe(&mut self, before: &State, after: &State, opponent: Side) {
        let Some(game) = Playable::of(after) else { return };
        let threshold = Threshold::of(game);
        let attacked =
            |side| moves::is_ready(before, side, Buttons::ATTACK) && moves::was_used(after, side, Buttons::ATTACK);
        if self.ties_in_a_row < threshold.gives_up_after_ties && attacked(opponent) {
            self.ties_in_a_row = if attacked(opponent.other()) { self.ties_in_a_row + 1 } else { 0 };
        }
        let change =
            self.observe_moves(before, after, opponent, game) + self.observe_walk(before, after, opponent, game);
        self.evidence = (self.evidence + change).clamp(0, threshold.needed + SPARE_EVIDENCE);
        self.predictable = self.evidence >= threshold.needed && self.ties_in_a_row < threshold.gives_up_after_ties;
    }

    pub fn is_predictable(&self) -> bool {
        self.predictable
    }

    /// What the opponent would press in `state` if it kept to its habits.
    pub fn likely_input(&self, state: &State, opponent: Side) -> Input {
        let Some(game) = Playable::of(state) else { return Input::default() };
        let gap = state.arena.toward_opponent(opponent);
        let (distance, reach) = (length(gap), game.reach());
        let lateness = match game {
            Playable::AlienFighter(_) => Fx::ZERO,
            // Expecting a hit at the very edge of reach, and its knockback, would make the computer's own attack late.
            Playable::ModelDuel(_) => fx(0.3),
        };
        let mut pressed = Buttons::NONE;
        for (habit, button) in self.moves.iter().zip(MOVES) {
            pressed |= button
                .when(distance + lateness < habit.range(button, reach) && moves::is_ready(state, opponent, button));
        }
        let walk = if distance > self.stops_at || game.faces_away(opponent, gap) { steer(gap) } else { Buttons::NONE };
        Input { held: walk | pressed, repressed: pressed }
    }

    /// Updates the distance within which each move is used, and gives the change in the evidence.
    fn observe_moves(&mut self, before: &State, after: &State, opponent: Side, game: Playable) -> i32 {
        let (distance, reach) = (length(before.arena.toward_opponent(opponent)), game.reach());
        let mut change = 0;
        for (habit, button) in self.moves.iter_mut().zip(MOVES) {
            let (range, ready) = (habit.range(button, reach), moves::is_ready(before, opponent, button));
            let is_attack = button == Buttons::ATTACK;
            if ready && moves::was_used(after, opponent, button) {
                if is_attack && habit.unused_for <= SLOWEST_MASH {
                    change += Threshold::of(game).per_mashed_attack;
                }
                let range = if distance < range { range } else { distance + SLACK };
                *habit = MoveHabit { used_within: Some(range), unused_for: Ticks::ZERO };
            } else if ready && distance < range {
                habit.unused_for.count_up();
                if habit.unused_for > SLOWEST_MASH {
                    // To be safe, it goes on expecting the basic attack anywhere within reach.
                    habit.used_within = Some(if is_attack { distance.max(reach) } else { distance });
                    if is_attack && distance < reach {
                        change += PER_TICK_HOLDING_AN_ATTACK_BACK;
                    }
                }
            } else {
                habit.unused_for = Ticks::ZERO;
            }
        }
        change
    }

    /// Updates the distance at which the opponent stops, and gives the change in the evidence.
    fn observe_walk(&mut self, before: &State, after: &State, opponent: Side, game: Playable) -> i32 {
        let Some(walk_speed) = moves::walk_speed(game, opponent) else { return 0 };
        let gap = before.arena.toward_opponent(opponent);
        let (distance, reach) = (length(gap), game.reach());
        let [from, to] = [before, after].map(|state| &state.arena.bodies[opponent]);
        let walks_in = along(to.velocity, gap) > walk_speed * distance * fx(0.7);
        let against_wall = !walks_in && length(to.position - from.position) < walk_speed.per_tick() * fx(0.1);

        if against_wall || length(to.velocity) < walk_speed * fx(0.95) {
            self.standing_for.count_up();
            self.stops_at = if distance > reach { ANY_DISTANCE } else { self.stops_at.max(distance + SLACK) };
            return if self.standing_for > SHORTEST_WAIT { Threshold::of(game).per_tick_waiting } else { 0 };
        }
        self.standing_for = Ticks::ZERO;
        if walks_in {
            self.stops_at = if self.stops_at > reach { Fx::ZERO } else { self.stops_at.min(distance) };
            PER_TICK_WALKING_IN
        } else if distance > reach {
            PER_TICK_OF_FOOTWORK
        } else {
            // Within reach, a rush that overshoots looks just like a retreat.
            0
        }
    }
}

impl MoveHabit {
    /// Until it has seen otherwise, it expects attacks and the shield within reach, and no dash, heavy attack or jump.
    fn range(&self, button: Buttons, reach: Fx) -> Fx {
        self.used_within.unwrap_or(if button.has(Buttons::SPECIAL | Buttons::JUMP) { Fx::ZERO } else { reach })
    }
}
