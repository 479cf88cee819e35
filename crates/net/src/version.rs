//! Versions that are worked out from the code, so that nobody has to remember to raise them.

use sim::{Buttons, Events, Game, Input, RULES_VERSION};

use crate::opening_state;

/// Changes with what a page and a server say to each other.
pub const PROTOCOL: u64 = fingerprint(include_bytes!("wire.rs"));

/// Changes with what pages say to each other, which the server passes on unread.
const BETWEEN_PAGES: [u64; 3] = [
    fingerprint(include_bytes!("rollback/packet.rs")),
    fingerprint(include_bytes!("rollback/envelope.rs")),
    fingerprint(include_bytes!("feed.rs")),
];

const TRIAL_TICKS: u32 = 3000;

/// Changes with the packets, any tuning value, the shape of the state, and how a trial match of each game turns out.
pub fn rules_version() -> u64 {
    let mut version = BETWEEN_PAGES.into_iter().fold(RULES_VERSION.into(), mix);
    let mut events = Events::default();
    for mut state in Game::ALL.into_iter().filter_map(|game| opening_state(game, 0)) {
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

/// Of source code, without its comments and white space. It runs in the compiler, so the source is not shipped.
const fn fingerprint(mut source: &[u8]) -> u64 {
    let (mut hash, mut in_comment) = (0, false);
    while let [byte, rest @ ..] = source {
        in_comment = (in_comment || matches!(source, [b'/', b'/', ..])) && *byte != b'\n';
        if !in_comment && !byte.is_ascii_whitespace() {
            hash = mix(hash, *byte as u64);
        }
        source = rest;
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::fingerprint;

    #[test]
    fn a_new_field_changes_the_version_and_a_new_comment_does_not() {
        let before = fingerprint(b"struct A { b: u8 }\n");
        assert_eq!(fingerprint(b"/// Why.\r\nstruct A {\r\n    b: u8 // How.\r\n}"), before);
        assert_ne!(fingerprint(b"struct A { b: u8, c: u8 }\n"), before);
    }
}
