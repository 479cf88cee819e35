//! A fingerprint that is the same on every platform.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

/// 64-bit FNV-1a over the postcard encoding, which unlike `core::hash::Hash` is a stable format.
///
/// Adding a struct gives the same hash as adding each of its fields in turn.
pub struct Hasher(u64);

impl Default for Hasher {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher {
    pub fn add(&mut self, value: &impl Serialize) {
        // Only a sequence of unknown length can fail, and no state has one.
        postcard::serialize_with_flavor(value, self).ok();
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}

impl Flavor for &mut Hasher {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
