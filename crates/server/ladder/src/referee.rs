//! Plays a rated match from the two players' inputs, and decides it. It believes nothing else that they say.

use sim::main_event::Revision;
use std::time::Duration;

use net::rated::{self, MOST_INPUTS_IN_A_MESSAGE};
use net::wire::{Inputs, Pace};
use replay::{Player, Recorder};
use serde::{Deserialize, Serialize};
use sim::{EventKind, Events, Input, Outcome, Side, State, TICKS_PER_SECOND};

/// An honest page is never this many inputs ahead of the other's: it stalls first.
const MOST_AHEAD: usize = 64;
/// A match that runs at under this share of its speed is being held up.
const SLOWEST: f32 = 0.5;
/// All of a player's stalls together may last this many times as long as one.
const STALLS: u32 = 3;

/// A player who has not connected in this time is not coming, and the other goes back to the queue.
const LONGEST_ARRIVAL: Duration = Duration::from_secs(6);
/// Inputs are passed on for this many ticks after the last blow, and then only once the result is safe.
/// So no page reaches the end of a match that the server could still lose.
const PASSED_ON_TRUST: usize = MOST_AHEAD;
const _: () = assert!(PASSED_ON_TRUST < Revision::CURRENT.tuning().aftermath as usize);

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The loser left or stalled.
    pub is_forfeit: bool,
    pub fighters: [String; 2],
    pub replay: Option<Vec<u8>>,
}

pub enum Decision {
    Rated(Verdict),
    /// No blow was struck. It names the player who came and then left, if one did.
    CalledOff(Option<Side>),
    /// Both players stopped, as they do when the server's own network fails.
    Unrated,
}

/// The player has sent what no honest page does.
#[derive(Debug)]
pub struct Foul;

pub struct Referee {
    state: State,
    /// Where the replay begins.
    start: Option<State>,
    events: Events,
    logs: [Vec<Input>; 2],
    leads: [i8; 2],
    patience: Duration,
    /// The ticks that had been played at the last check.
    checked: u32,
    /// The ticks beyond the slowest speed that earlier checks saw. Inputs may come in batches, which miss a check.
    spare: f32,
    /// For how long each side has held the match up: without a break, and in all.
    stalls: [[Duration; 2]; 2],
    resigned: Option<Side>,
    has_arrived: [bool; 2],
    has_had_blow: bool,
    /// The tick of the blow, or the time-up, that decided the match.
    decided_at: Option<usize>,
    is_result_safe: bool,
}

impl Referee {
    pub fn new(seed: u64, patience: Duration) -> Self {
        let (start, events, logs, leads, checked, stalls, resigned) = Default::default();
        let (has_arrived, has_had_blow, decided_at, is_result_safe) = Default::default();
        Self {
            state: rated::opening_state(seed),
            start,
            events,
            logs,
            leads,
            patience,
            checked,
            spare: 0.0,
            stalls,
            resigned,
            has_arrived,
            has_had_blow,
            decided_at,
            is_result_safe,
        }
    }

    /// Takes inputs from `side`'s own connection. Those for ticks that it has already are ignored.
    pub fn take(&mut self, side: Side, Inputs { first, inputs, lead }: Inputs) -> Result<(), Foul> {
        // Pages play on until they are told.
        if self.have_both_seen_the_end() {
            return Ok(());
        }
        let known = self.logs[side].len().checked_sub(first as usize).ok_or(Foul)?;
        if first as usize + inputs.len() > self.logs[side.other()].len() + MOST_AHEAD {
            return Err(Foul);
        }
        self.logs[side].extend(inputs.iter().skip(known));
        self.leads[side] = lead;
        while let [Some(&one), Some(&other)] = self.logs.each_ref().map(|log| log.get(self.state.arena.tick as usize))
            && !self.is_over()
        {
            self.step([one, other]);
            if rated::is_won(&self.state) {
                self.decided_at = Some(self.state.arena.tick as usize);
                while !self.is_over() {
                    self.step([Input::default(); 2]);
                }
            }
        }
        Ok(())
    }

    /// A side's inputs from `first` on, as many as fit in a message.
    pub fn inputs_of(&self, side: Side, first: usize) -> Option<Inputs> {
        let held_from = self.decided_at.filter(|_| !self.is_result_safe).map_or(usize::MAX, |at| at + PASSED_ON_TRUST);
        let rest = self.logs[side].get(first..self.logs[side].len().min(held_from)).filter(|rest| !rest.is_empty())?;
        let inputs = rest[..rest.len().min(MOST_INPUTS_IN_A_MESSAGE)].to_vec();
        Some(Inputs { first: first as u32, inputs, lead: self.leads[side] })
    }

    /// The result can no longer be lost, so the players may play the match to its end.
    pub fn note_result_safe(&mut self) {
        self.is_result_safe = true;
    }

    pub fn have_both_seen_the_end(&self) -> bool {
        self.is_over() && self.logs.iter().all(|log| log.len() >= self.state.arena.tick as usize)
    }

    pub fn resign(&mut self, side: Side) {
        self.resigned.get_or_insert(side);
    }

    /// Call it at short, even intervals, with the time since the last call and who is connected.
    pub fn check(&mut self, elapsed: Duration, is_connected: [bool; 2]) -> Option<Decision> {
        if let Some(outcome) = self.state.arena.phase.outcome() {
            return Some(if self.has_had_blow { self.rated(outcome, false) } else { Decision::CalledOff(None) });
        }
        let played = self.state.arena.tick - std::mem::replace(&mut self.checked, self.state.arena.tick);
        let spare = self.spare + played as f32 - SLOWEST * TICKS_PER_SECOND as f32 * elapsed.as_secs_f32();
        let is_held_up = spare < 0.0;
        self.spare = spare.clamp(0.0, Pace::SLOWEST.ticks_held.into());
        for side in Side::BOTH {
            self.has_arrived[side] |= is_connected[side] || !self.logs[side].is_empty();
            let is_behind = self.logs[side].len() <= self.logs[side.other()].len();
            let [unbroken, in_all] = &mut self.stalls[side];
            if is_held_up && (is_behind || !is_connected[side]) {
                (*unbroken, *in_all) = (*unbroken + elapsed, *in_all + elapsed);
            } else {
                *unbroken = Duration::ZERO;
            }
        }
        let is_out = |side: Side| {
            let ([unbroken, in_all], patience) = (self.stalls[side], self.patience);
            let longest = if self.has_arrived[side] { patience } else { patience.min(LONGEST_ARRIVAL) };
            unbroken >= longest || in_all >= STALLS * patience
        };
        let quitter = self.resigned.or(Side::BOTH.into_iter().find(|&side| is_out(side)))?;
        let have_both_stopped = self.resigned.is_none() && !self.stalls[quitter.other()][0].is_zero();
        if !self.has_had_blow {
            let has_walked_out = self.has_arrived == [true; 2] && !have_both_stopped;
            return Some(Decision::CalledOff(has_walked_out.then_some(quitter)));
        }
        if have_both_stopped {
            return Some(Decision::Unrated);
        }
        Some(self.rated(Outcome::Winner(quitter.other()), true))
    }

    fn is_over(&self) -> bool {
        self.state.arena.phase.outcome().is_some()
    }

    fn step(&mut self, inputs: [Input; 2]) {
        self.state.step(rated::ruled(&self.state, inputs), &mut self.events);
        self.has_had_blow =
            self.has_had_blow || self.events.kinds().any(|it| matches!(it, EventKind::HealthChanged { .. }));
        if self.start.is_none() && self.state.is_recorded() {
            self.start = Some(self.state);
        }
    }

    /// It is made from the logs at the end, since recording tick by tick would cost more than playing.
    fn replay(&self) -> Option<Vec<u8>> {
        let (start, mut recorder) = (self.start.as_ref()?, Recorder::new([Player::Person; 2]));
        let inputs_at = |tick: usize| match self.decided_at {
            Some(decided_at) if tick >= decided_at => [Input::default(); 2],
            _ => self.logs.each_ref().map(|log| log[tick]),
        };
        let run: Vec<_> = (start.arena.tick as usize..self.state.arena.tick as usize).map(inputs_at).collect();
        let replay = recorder.record_run(start, &run, &self.state).unwrap_or_else(|| recorder.so_far(&self.state));
        replay.ok().map(|replay| replay.to_bytes())
    }

    fn rated(&self, outcome: Outcome, is_forfeit: bool) -> Decision {
        let fighters = Side::BOTH.map(|side| self.state.rules.name_of(side).into());
        Decision::Rated(Verdict { outcome, is_forfeit, fighters, replay: self.replay() })
    }
}
