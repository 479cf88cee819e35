//! A fingerprint that is the same on every platform.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

/// 64-bit FNV-1a over the postcard encoding, which unlike `core::hash::Hash` is a stable format.
pub fn fingerprint(value: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(value, Fnv(0xcbf2_9ce4_8422_2325)).unwrap_or_default()
}

struct Fnv(u64);

impl Flavor for Fnv {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0)
    }
}
