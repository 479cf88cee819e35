//! A copy of `ggrs::Message`, whose fields are private, so that one can be read before GGRS sees it.
//!
//! GGRS trusts its peer: inputs out of sequence, a cut or huge run-length code, or a disconnection make it panic.

use serde::{Deserialize, Serialize};

use super::{CHECKSUM_EVERY, MAX_DELAY, MAX_ROLLBACK};
use crate::wire;

/// The most by which an honest player's inputs run past the last that it has acknowledged.
const MOST_UNACKNOWLEDGED: i32 = MAX_ROLLBACK as i32 + MAX_DELAY as i32 + 4;
/// The most by which they run past our own tick.
const MOST_AHEAD: i32 = MOST_UNACKNOWLEDGED + MAX_DELAY as i32;
/// Each input is its length in two bytes, and then its four bytes.
const INPUT_LENGTH: [u8; 2] = [4, 0];
const INPUT_BYTES: usize = 6;
const MOST_BYTES: usize = 128 * INPUT_BYTES;

#[derive(Clone, Serialize, Deserialize)]
pub struct Envelope {
    magic: u16,
    pub body: Content,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Content {
    SyncRequest(u32),
    SyncReply(u32),
    Inputs { players: Vec<(bool, i32)>, disconnect: bool, first: i32, acknowledged: i32, packed: Vec<u8> },
    Acknowledge(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    Checksum { hash: u128, frame: i32 },
    KeepAlive,
}

impl Envelope {
    pub fn of(message: &ggrs::Message) -> Option<Self> {
        wire::decode(&wire::encode(message))
    }

    /// The message, if an honest peer could have sent it. `received` counts the peer's inputs so far.
    pub fn admit(&self, tick: i32, received: &mut i32) -> Option<ggrs::Message> {
        match self.body {
            Content::SyncRequest(_) | Content::SyncReply(_) | Content::Acknowledge(_) => {}
            Content::Inputs { ref players, disconnect, first, acknowledged, ref packed } => {
                let end = first.checked_add(count_inputs(packed)?)?;
                let connected = !disconnect && matches!(players[..], [(false, _), (false, _)]);
                let in_sequence = (0..=*received).contains(&first) && end <= tick + MOST_AHEAD;
                (connected && in_sequence && acknowledged >= end - MOST_UNACKNOWLEDGED).then_some(())?;
                *received = end.max(*received);
            }
            Content::Checksum { frame, .. } => {
                ((0..=tick + MOST_AHEAD).contains(&frame) && frame % CHECKSUM_EVERY as i32 == 0).then_some(())?;
            }
            Content::QualityReport(..) | Content::QualityReply(_) | Content::KeepAlive => return None,
        }
        wire::decode(&wire::encode(self))
    }
}

/// Unpacks the `bitfield-rle` code within bounds, which that crate does not check.
fn count_inputs(mut packed: &[u8]) -> Option<i32> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        let (code, rest) = postcard::take_from_bytes::<u16>(packed).ok()?;
        let code = usize::from(code);
        packed = if code & 1 == 1 {
            bytes.resize(bytes.len() + (code >> 2), if code & 2 == 0 { 0 } else { 0xff });
            rest
        } else {
            let (literal, rest) = rest.split_at_checked(code >> 1)?;
            bytes.extend(literal);
            rest
        };
        (bytes.len() <= MOST_BYTES).then_some(())?;
    }
    let whole = bytes.chunks(INPUT_BYTES).all(|input| input.len() == INPUT_BYTES && input[..2] == INPUT_LENGTH);
    whole.then_some((bytes.len() / INPUT_BYTES) as i32)
}
