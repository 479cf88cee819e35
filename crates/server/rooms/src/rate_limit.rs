//! The limit on how fast one client may send.
//!
//! It counts WebSocket frames as they come off the network. Counting whole messages would miss a message that never
//! ends, because tungstenite reads its continuation frames without reporting them.

use std::io::Cursor;
use std::time::Duration;

use net::wire::MAX_MESSAGE_BYTES;
use tokio::time::Instant;
use tungstenite::protocol::frame::FrameHeader;

use crate::limits::{BYTES_PER_MESSAGE, MESSAGE_BURST, MESSAGES_PER_SECOND};

const TIME_PER_MESSAGE: Duration = Duration::from_micros(1_000_000 / MESSAGES_PER_SECOND as u64);

pub struct RateLimit {
    /// When the frames so far would all have been sent, had they come at the steady rate.
    caught_up_at: Instant,
    /// The start of a frame's header, while the rest has not arrived.
    partial_header: Vec<u8>,
    /// Bytes that remain of the current frame's payload.
    payload_left: usize,
}

impl RateLimit {
    pub fn new(now: Instant) -> Self {
        Self { caught_up_at: now, partial_header: Vec::new(), payload_left: 0 }
    }

    /// Counts the frames that begin in the connection's next `bytes`, and tells whether they are within the limit.
    pub fn allows(&mut self, mut bytes: &[u8], now: Instant) -> bool {
        loop {
            let skipped = self.payload_left.min(bytes.len());
            self.payload_left -= skipped;
            let [byte, rest @ ..] = &bytes[skipped..] else { return true };
            bytes = rest;
            self.partial_header.push(*byte);
            let length = match FrameHeader::parse(&mut Cursor::new(&self.partial_header)) {
                Ok(None) => continue,
                Ok(Some((_, length))) => usize::try_from(length).unwrap_or(usize::MAX),
                // The WebSocket reads the same header next, and fails on it.
                Err(_) => usize::MAX,
            };
            self.partial_header.clear();
            self.payload_left = length;
            // An oversized frame is refused for its size, which tells the sender more.
            if !self.count_frame(length.min(MAX_MESSAGE_BYTES), now) {
                return false;
            }
        }
    }

    fn count_frame(&mut self, length: usize, now: Instant) -> bool {
        let messages = length.div_ceil(BYTES_PER_MESSAGE).max(1) as u32;
        self.caught_up_at = self.caught_up_at.max(now) + TIME_PER_MESSAGE * messages;
        self.caught_up_at <= now + TIME_PER_MESSAGE * MESSAGE_BURST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many frames of `length` bytes pass, when they come `gap` apart and are read `piece` bytes at a time.
    fn accepted(length: usize, gap: Duration, piece: usize) -> u32 {
        let mut frame = Vec::new();
        FrameHeader { mask: Some([1; 4]), ..FrameHeader::default() }.format(length as u64, &mut frame).unwrap();
        frame.resize(frame.len() + length, 0);
        let start = Instant::now();
        // A long silence earns no more than the burst.
        let (mut limit, start) = (RateLimit::new(start), start + Duration::from_secs(3600));
        let passes = |&sent: &u32| frame.chunks(piece).all(|bytes| limit.allows(bytes, start + gap * sent));
        (0..100_000).take_while(passes).count() as u32
    }

    #[test]
    fn two_hundred_a_second_go_on_for_ever_and_a_burst_stops_at_six_hundred() {
        assert_eq!(accepted(40, Duration::from_millis(5), 1024), 100_000);
        assert!(accepted(40, Duration::from_millis(4), 1024) < 3000);
        assert_eq!(accepted(0, Duration::ZERO, 1024), 600);
        assert_eq!(accepted(4096, Duration::ZERO, 1024), 75);
    }

    #[test]
    fn a_frame_counts_the_same_however_the_network_splits_it() {
        for piece in [1, 3, 7] {
            assert_eq!([accepted(200, Duration::ZERO, piece), accepted(4096, Duration::ZERO, piece)], [600, 75]);
        }
    }
}
