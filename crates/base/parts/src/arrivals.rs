//! Which parts have arrived, as one bit for each.

pub use bits::*;

use crate::Part;

impl Part {
    pub fn has_arrived(self) -> bool {
        get() >> self as u32 & 1 == 1
    }

    /// Call it once the part has registered all of its objects.
    pub fn mark_arrived(self) {
        set(get() | 1 << self as u32);
    }
}

#[cfg(target_family = "wasm")]
mod bits {
    use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

    static ARRIVED: AtomicU32 = AtomicU32::new(0);

    pub fn is_a_page() -> bool {
        true
    }

    pub fn get() -> u32 {
        ARRIVED.load(Relaxed)
    }

    pub fn set(bits: u32) {
        ARRIVED.store(bits, Relaxed);
    }
}

#[cfg(not(target_family = "wasm"))]
mod bits {
    use std::cell::Cell;

    const BUILT_IN: u32 = u32::MAX;

    thread_local! {
        static ARRIVED: Cell<u32> = const { Cell::new(BUILT_IN) };
    }

    /// For tests. From now on this thread has only the parts that register and arrive, as a page has.
    pub fn start_as_a_page() {
        set(0);
    }

    pub fn is_a_page() -> bool {
        get() != BUILT_IN
    }

    pub fn get() -> u32 {
        ARRIVED.get()
    }

    pub fn set(bits: u32) {
        ARRIVED.set(bits);
    }
}
