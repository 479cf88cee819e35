//! The limit on one client's rate of messages.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits::{BYTES_PER_MESSAGE, MESSAGE_BURST, MESSAGES_PER_SECOND};

const COST: Duration = Duration::from_micros(1_000_000 / MESSAGES_PER_SECOND as u64);

pub struct Allowance {
    /// When all that was sent so far would have been sent, at the steady rate.
    paid_off_at: Instant,
}

impl Allowance {
    pub fn new(now: Instant) -> Self {
        Self { paid_off_at: now }
    }

    /// Counts a message, and tells whether it is within the limit.
    pub fn spend(&mut self, bytes: usize, now: Instant) -> bool {
        let messages = bytes.div_ceil(BYTES_PER_MESSAGE).max(1) as u32;
        self.paid_off_at = self.paid_off_at.max(now) + COST * messages;
        self.paid_off_at <= now + COST * MESSAGE_BURST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepted(bytes: usize, gap: Duration) -> u32 {
        let start = Instant::now();
        // A long silence earns no more than the burst.
        let (mut allowance, start) = (Allowance::new(start), start + Duration::from_secs(3600));
        (0..100_000).take_while(|&sent| allowance.spend(bytes, start + gap * sent)).count() as u32
    }

    #[test]
    fn two_hundred_a_second_go_on_for_ever_and_a_burst_stops_at_six_hundred() {
        assert_eq!(accepted(40, Duration::from_millis(5)), 100_000);
        assert!(accepted(40, Duration::from_millis(4)) < 3000);
        assert_eq!(accepted(0, Duration::ZERO), 600);
        assert_eq!(accepted(4096, Duration::ZERO), 75);
    }
}
