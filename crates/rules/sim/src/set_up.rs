//! The start of a round as a flat list of whole numbers, which is how a replay carries it.

use crate::{Arena, Fx, Ticks, fx};

/// No tuning value is larger, so a file cannot put the stage beyond what can be drawn.
const LARGEST_VALUE: Fx = fx(1000.0);

/// Shows each number to a function, and puts what that returns in its place.
/// The same calls both write and read the list, so the two cannot disagree.
pub struct SetUp<'a> {
    /// The version of the game's rules under which the list is, or was, written.
    pub rules_version: u8,
    exchange: &'a mut dyn FnMut(u32) -> u32,
}

impl<'a> SetUp<'a> {
    pub(crate) fn new(rules_version: u8, exchange: &'a mut dyn FnMut(u32) -> u32) -> Self {
        Self { rules_version, exchange }
    }

    pub fn number(&mut self, number: u32) -> u32 {
        (self.exchange)(number)
    }

    #[inline(never)]
    pub fn values(&mut self, values: &mut [&mut Fx]) {
        for value in values {
            value.0 = self.number(value.0 as u32).min(LARGEST_VALUE.0 as u32) as i32;
        }
    }

    #[inline(never)]
    pub fn times(&mut self, times: &mut [&mut Ticks]) {
        for time in times {
            time.0 = self.number(time.0.into()) as u16;
        }
    }

    #[inline(never)]
    pub fn counts(&mut self, counts: &mut [&mut u32]) {
        for count in counts {
            **count = self.number(**count);
        }
    }

    /// The part of the list that every game begins with.
    pub(crate) fn arena(&mut self, arena: &mut Arena) {
        let ([p1, p2], (stream, increment)) = (&mut arena.score, &mut arena.random.0);
        self.counts(&mut [&mut arena.tick, &mut arena.round, p1, p2]);
        for wide in [&mut arena.seed, stream, increment] {
            *wide = u64::from(self.number(*wide as u32)) | u64::from(self.number((*wide >> 32) as u32)) << 32;
        }
        for held in &mut arena.held {
            held.0 = self.number(held.0.into()) as u16;
        }
    }
}
