//! One player's end of a match.

mod envelope;
mod input_delay;
mod packet;
mod peer;
mod session;
mod shown_events;
mod timeline;

#[cfg(test)]
pub(crate) use envelope::Content;
use ggrs::GgrsRequest;
use input_delay::InputDelay;
pub use input_delay::{MAX_DELAY, delay_for};
use packet::Header;
pub(crate) use packet::Packet;
use peer::Peer;
pub use peer::Route;
pub(crate) use peer::speed_when_ahead_by;
use session::Session;
use sim::{Input, Phase, Side, State, TICKS_PER_SECOND};
pub use timeline::{Progress, Timeline};

use crate::Millis;
use crate::wire::{self, Finish, MAX_MESSAGE_BYTES, Pace};

/// Play stalls this many ticks past the other's last input. GGRS cannot decode a packet that repeats more than twice
/// as many inputs, so its usual 8 would stutter at a round trip of 250 ms.
pub const MAX_ROLLBACK: usize = 12;
/// A match ends after this long without a packet.
pub const GIVE_UP_AFTER: Millis = 15_000;
const NOTICE_AFTER: Millis = 500;
/// A hidden tab's timers run once a second at best.
const NOTICE_AFTER_WHEN_AWAY: Millis = 3000;
const CHECKSUM_EVERY: u32 = 30;
const SHORTEST_GAP: Millis = 8;
const LONGEST_GAP: Millis = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Running,
    /// The other player's tab is hidden.
    Away,
    /// Packets arrive, but no new inputs.
    Waiting,
    /// Nothing arrives.
    Interrupted {
        seconds_left: u32,
    },
    Finished(Finish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Readout {
    pub round_trip: Millis,
    pub delay: u8,
    pub route: Route,
    pub rollbacks: u32,
    /// The most ticks rolled back at once in the last second or so.
    pub recent_rollback: u32,
}

pub struct Outgoing {
    pub bytes: Vec<u8>,
    /// With [`Route::Relay`], send it over any direct channel as well: that is how one proves itself.
    pub route: Route,
}

pub struct Match {
    /// The player's own choice of input delay, in place of the one that suits the round trip.
    pub chosen_delay: Option<u8>,
    /// This player's tab is hidden.
    pub away: bool,
    /// Packets that carry another number are dropped.
    pub session_number: u32,
    /// It holds back only packets that go by way of the server.
    pub pace: Pace,
    session: Session,
    /// The tick that the session counts as its first.
    first_tick: u32,
    timeline: Timeline,
    input_delay: InputDelay,
    peer: Peer,
    suited_delay: u8,
    sent_at: Option<Millis>,
    stalled_since: Option<Millis>,
    finish: Option<Finish>,
    rollbacks: u32,
    /// A depth, and the tick at which it was seen.
    deepest: (u32, u32),
}

impl Match {
    /// Both players give the same `start`, which may be in the middle of a round.
    pub fn new(start: State, side: Side, now: Millis) -> Self {
        Self {
            chosen_delay: None,
            away: false,
            session_number: 0,
            pace: Pace::default(),
            session: Session::new(side),
            first_tick: start.arena.tick,
            timeline: Timeline::new(start),
            input_delay: InputDelay::default(),
            peer: Peer::expected_from(now),
            suited_delay: delay_for(0),
            sent_at: None,
            stalled_since: None,
            finish: None,
            rollbacks: 0,
            deepest: (0, 0),
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Takes any bytes. What is not a packet is dropped.
    pub fn receive(&mut self, bytes: &[u8], route: Route, now: Millis) {
        if self.finish.is_none()
            && bytes.len() <= MAX_MESSAGE_BYTES
            && let Some(Packet { header, envelopes }) = wire::decode(bytes)
            && header.session == self.session_number
        {
            self.peer.hear(header, route, now);
            self.session.receive(&envelopes);
            self.finish = header.finish;
        }
    }

    /// Rolls back if need be and runs one tick, unless the other player is too far behind.
    pub fn advance(&mut self, input: Input, now: Millis) -> Progress {
        if self.finish.is_some() || !self.session.is_running() {
            return Progress::default();
        }
        let tick = self.tick();
        // The feel of a round does not change while it is being fought.
        if tick == 0 || self.timeline.confirmed().arena.phase != Phase::Playing {
            self.suited_delay = delay_for(self.peer.round_trip());
        }
        let delay = self.chosen_delay.unwrap_or(self.suited_delay).min(MAX_DELAY);
        let input = self.input_delay.offer(input, tick, delay, &mut self.session);
        for request in self.session.advance(input) {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let compared = (frame as u32).is_multiple_of(CHECKSUM_EVERY);
                    cell.save(frame, None, compared.then(|| self.timeline.newest().hash().into()));
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    self.rollbacks += 1;
                    if tick - frame as u32 >= self.recent_rollback() {
                        self.deepest = (tick - frame as u32, tick);
                    }
                    self.timeline.roll_back_to(self.first_tick.wrapping_add(frame as u32));
                }
                GgrsRequest::AdvanceFrame { inputs } => self.timeline.step([inputs[0].0, inputs[1].0]),
            }
        }
        let stalled = self.tick() == tick;
        self.stalled_since = stalled.then_some(self.stalled_since.unwrap_or(now));
        self.peer.note_own_lead(self.session.lead());
        if self.session.found_desync() {
            self.finish(Finish::Desync);
        }
        self.timeline.settle(self.first_tick.wrapping_add(self.session.confirmed_ticks()))
    }

    /// The packet to send now, if one is due. Call it after ticks, after receiving, and on a timer.
    pub fn poll(&mut self, now: Millis) -> Option<Outgoing> {
        if now >= self.peer.heard_at + GIVE_UP_AFTER {
            self.finish(Finish::Lost);
        }
        let route = self.peer.route(now);
        let gap = if self.session.has_news() { SHORTEST_GAP } else { LONGEST_GAP };
        let gap = if route == Route::Relay { gap.max(self.pace.gap()) } else { gap };
        if self.sent_at.is_some_and(|at| now < at + gap) {
            return None;
        }
        self.sent_at = Some(now);
        let (session, away, finish) = (self.session_number, self.away, self.finish);
        let header = Header { session, away, finish, ..self.peer.header(now) };
        let bytes = wire::encode(&Packet { header, envelopes: self.session.take_outgoing() });
        Some(Outgoing { bytes, route })
    }

    /// Ends the match, and says so in every later packet. GGRS is never told: it can panic when a peer leaves.
    pub fn finish(&mut self, why: Finish) {
        if self.finish.is_none() {
            (self.finish, self.sent_at) = (Some(why), None);
        }
    }

    pub fn status(&self, now: Millis) -> Status {
        let (silence, away) = (now.saturating_sub(self.peer.heard_at), self.peer.is_away());
        match self.finish {
            Some(why) => Status::Finished(why),
            None if silence >= if away { NOTICE_AFTER_WHEN_AWAY } else { NOTICE_AFTER } => {
                Status::Interrupted { seconds_left: GIVE_UP_AFTER.saturating_sub(silence).div_ceil(1000) }
            }
            None if away => Status::Away,
            None if !self.session.is_running() => Status::Connecting,
            None if self.stalled_since.is_some_and(|since| now >= since + NOTICE_AFTER) => Status::Waiting,
            None => Status::Running,
        }
    }

    /// The pace at which to run ticks, near 1, to stay level with the other player.
    pub fn speed(&self) -> f32 {
        self.peer.speed()
    }

    pub fn readout(&self, now: Millis) -> Readout {
        Readout {
            round_trip: self.peer.round_trip(),
            delay: self.input_delay.delay,
            route: self.peer.route(now),
            rollbacks: self.rollbacks,
            recent_rollback: self.recent_rollback(),
        }
    }

    /// The ticks that this session has run.
    fn tick(&self) -> u32 {
        self.timeline.newest().arena.tick.wrapping_sub(self.first_tick)
    }

    fn recent_rollback(&self) -> u32 {
        let (depth, at) = self.deepest;
        if self.tick() < at + TICKS_PER_SECOND { depth } else { 0 }
    }
}
