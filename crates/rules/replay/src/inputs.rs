//! Both players' inputs over a round, kept as the ticks at which they change.

use alloc::vec::Vec;

use sim::{Buttons, Input};

use crate::Error;
use crate::bits::{Reader, Writer};

const GAP_ORDER: u32 = 1;
const COUNT_ORDER: u32 = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inputs {
    changes: Vec<Change>,
    ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Change {
    tick: u32,
    /// From the lowest 16 bits up: P1's and P2's held buttons, then P1's and P2's repressed ones.
    bits: u64,
}

impl Inputs {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn push(&mut self, [p1, p2]: [Input; 2]) {
        let wide = |buttons: Buttons| u64::from(buttons.0);
        let bits = wide(p1.held) | wide(p2.held) << 16 | wide(p1.repressed) << 32 | wide(p2.repressed) << 48;
        if bits != self.changes.last().map_or(0, |change| change.bits) {
            self.changes.push(Change { tick: self.ticks, bits });
        }
        self.ticks += 1;
    }

    pub fn at(&self, tick: u32) -> [Input; 2] {
        let bits = self.up_to(tick + 1).last().map_or(0, |change| change.bits);
        let buttons = |place: u32| Buttons((bits >> place) as u16);
        [Input { held: buttons(0), repressed: buttons(32) }, Input { held: buttons(16), repressed: buttons(48) }]
    }

    /// The first `ticks` ticks.
    pub fn prefix(&self, ticks: u32) -> Self {
        Self { changes: self.up_to(ticks).to_vec(), ticks }
    }

    fn up_to(&self, tick: u32) -> &[Change] {
        &self.changes[..self.changes.partition_point(|change| change.tick < tick)]
    }

    /// Writes each flip of a bit as the ticks since the last flip, and how recently that bit flipped before.
    pub fn write(&self, writer: &mut Writer) {
        let (mut flips, mut bits) = (0, 0);
        for change in &self.changes {
            flips += (bits ^ change.bits).count_ones();
            bits = change.bits;
        }
        writer.number(flips, COUNT_ORDER);

        let (mut recent, mut last) = (Recent::new(), Change { tick: 0, bits: 0 });
        for change in &self.changes {
            let mut rank = 0;
            while last.bits != change.bits {
                if (last.bits ^ change.bits) >> recent.0[rank] & 1 == 1 {
                    writer.number(change.tick - last.tick, GAP_ORDER);
                    writer.rank(rank as u32);
                    last = Change { tick: change.tick, bits: last.bits ^ recent.take(rank) };
                }
                rank += 1;
            }
        }
    }

    pub fn read(reader: &mut Reader, ticks: u32) -> Result<Self, Error> {
        let (mut recent, mut last) = (Recent::new(), Change { tick: 0, bits: 0 });
        let mut changes: Vec<Change> = Vec::new();
        for _ in 0..reader.number(COUNT_ORDER)? {
            let (gap, rank) = (reader.number(GAP_ORDER)?, reader.rank()?);
            if gap >= ticks - last.tick {
                return Err(Error::Altered);
            }
            if gap == 0 {
                changes.pop();
            }
            last = Change { tick: last.tick + gap, bits: last.bits ^ recent.take(rank) };
            changes.push(last);
        }
        Ok(Self { changes, ticks })
    }
}

/// The 64 places of a change's bits, the most recently flipped first.
struct Recent([u8; 64]);

impl Recent {
    fn new() -> Self {
        Self(core::array::from_fn(|place| place as u8))
    }

    /// Brings a place to the front, and gives its bit.
    fn take(&mut self, rank: usize) -> u64 {
        let place = self.0[rank];
        self.0.copy_within(..rank, 1);
        self.0[0] = place;
        1 << place
    }
}
