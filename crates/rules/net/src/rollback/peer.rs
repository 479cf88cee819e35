//! What the packets' headers tell of the other player: the round trip, who runs ahead, and which way to send.

use super::packet::Header;
use crate::Millis;

/// The direct route counts as failed after this long without a packet.
const DIRECT_SILENCE: Millis = 500;
/// A longer round trip measures a stall, not the connection.
const LONGEST_ROUND_TRIP: Millis = 1000;
const LEAD_UNITS: f32 = 16.0;
/// Time sync leaves a lead of less than this many ticks alone, and never changes the pace by more than a twentieth.
const TOLERATED_LEAD: f32 = 0.5;
const MOST_CORRECTION: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Relay,
    Direct,
}

#[derive(Default)]
pub struct Peer {
    pub heard_at: Millis,
    heard_directly_at: Option<Millis>,
    /// The newest header, and when it came.
    newest: Option<(Header, Millis)>,
    round_trip: Option<f32>,
    own_lead: f32,
}

impl Peer {
    pub fn expected_from(now: Millis) -> Self {
        Self { heard_at: now, ..Self::default() }
    }

    pub fn hear(&mut self, header: Header, route: Route, now: Millis) {
        self.heard_at = now;
        if route == Route::Direct {
            self.heard_directly_at = Some(now);
        }
        if self.newest.is_some_and(|(newest, _)| header.sent_at <= newest.sent_at) {
            return;
        }
        self.newest = Some((header, now));
        let sample = header.echo.map(|echo| now.saturating_sub(echo)).filter(|&sample| sample <= LONGEST_ROUND_TRIP);
        if let Some(sample) = sample.map(|sample| sample as f32) {
            self.round_trip = Some(self.round_trip.map_or(sample, |mean| mean + (sample - mean) / 8.0));
        }
    }

    pub fn note_own_lead(&mut self, ticks: i32) {
        self.own_lead += (ticks as f32 - self.own_lead) / 16.0;
    }

    pub fn header(&self, now: Millis) -> Header {
        Header {
            sent_at: now,
            echo: self.newest.map(|(header, at)| header.sent_at.saturating_add(now - at)),
            lead: (self.own_lead * LEAD_UNITS) as i16,
            hears_directly: self.hears_directly(now),
            ..Header::default()
        }
    }

    pub fn round_trip(&self) -> Millis {
        self.round_trip.map_or(0, |mean| (mean + 0.5) as Millis)
    }

    pub fn is_away(&self) -> bool {
        self.newest.is_some_and(|(header, _)| header.away)
    }

    /// Direct only while that is known to work both ways.
    pub fn route(&self, now: Millis) -> Route {
        let both_ways = self.hears_directly(now) && self.newest.is_some_and(|(header, _)| header.hears_directly);
        if both_ways { Route::Direct } else { Route::Relay }
    }

    /// The side that is ahead slows and the other hurries, until they share the rolling back.
    pub fn speed(&self) -> f32 {
        let their_lead = self.newest.map_or(0.0, |(header, _)| f32::from(header.lead) / LEAD_UNITS);
        speed_when_ahead_by((self.own_lead - their_lead) / 2.0)
    }

    fn hears_directly(&self, now: Millis) -> bool {
        self.heard_directly_at.is_some_and(|at| now < at + DIRECT_SILENCE)
    }
}

pub fn speed_when_ahead_by(ticks: f32) -> f32 {
    1.0 - ((ticks.abs() - TOLERATED_LEAD).max(0.0) * 0.02).min(MOST_CORRECTION).copysign(ticks)
}
