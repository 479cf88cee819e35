//! The two versions that must agree before a page may enter a room.

use sim::{Buttons, Events, Game, Input};

use crate::opening_state;

/// A fingerprint of the layout of what a page and a server say to each other. A test gives its value.
pub const PROTOCOL: u64 = 0x7f6e_9145_3a8f_3981;

/// The same for what pages say to each other, which the server passes on unread.
const BETWEEN_PAGES: u64 = 0x59a8_72cb_f378_eafd;

const TRIAL_TICKS: u32 = 3000;

/// Changes with the packets, any tuning value, the shape of the state, and how a trial match of each game turns out.
/// A game that may not have been downloaded gives its fingerprint in place of a trial.
pub fn rules_version() -> u64 {
    let mut version = BETWEEN_PAGES;
    let mut events = Events::default();
    for mut state in Game::ALL.into_iter().filter_map(|game| opening_state(game, 0)) {
        version = mix(version, state.game().description().rules_version.into());
        if let Some(fingerprint) = state.game().description().download {
            version = mix(version, fingerprint);
            continue;
        }
        for tick in 0..TRIAL_TICKS {
            let mashing = |side: u64| Input::from(Buttons((mix(mix(side, u64::from(tick / 6)), 0) >> 32) as u16));
            state.step([mashing(1 << 20), mashing(1 << 21)], &mut events);
            if tick % 20 == 0 {
                version = mix(version, state.hash());
            }
        }
    }
    version
}

const fn mix(hash: u64, value: u64) -> u64 {
    (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
}

#[cfg(test)]
mod tests;
