//! What one player sends the other. Each stands alone, so any may be lost, repeated or late.

use serde::{Deserialize, Serialize};

use super::envelope::Envelope;
use crate::Millis;
use crate::wire::Finish;

#[derive(Serialize, Deserialize)]
pub struct Packet {
    pub header: Header,
    pub envelopes: Vec<Envelope>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Header {
    pub session: u32,
    /// On the sender's clock.
    pub sent_at: Millis,
    /// The `sent_at` last received, plus the time that it has been held since.
    pub echo: Option<Millis>,
    /// How far the sender runs ahead of the inputs that it has, in sixteenths of a tick.
    pub lead: i16,
    /// The sender's tab is hidden.
    pub away: bool,
    /// Packets are reaching the sender directly.
    pub hears_directly: bool,
    pub finish: Option<Finish>,
}
