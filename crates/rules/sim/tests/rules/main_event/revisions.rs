//! What a released revision holds never changes, and pages tell a changed engine from the one that they run.

use sim::main_event::{ENGINE_DIGEST, FighterId, MainEvent, Revision};
use sim::{Buttons, Events, Phase, Random};

/// Of matches in which each of a revision's first fighters meets each, and both press at random.
fn digest_of_trials(revision: Revision, count: usize) -> u64 {
    let fighters: Vec<FighterId> = revision.fighters().take(count).collect();
    let (mut digest, mut random, mut events) = (0u64, Random::new(1), Events::default());
    for ids in fighters.iter().flat_map(|&one| fighters.iter().map(move |&other| [one, other])) {
        let (mut state, mut held) = (MainEvent::match_of(ids, 0), [Buttons::NONE; 2]);
        let rules = MainEvent::of_mut(&mut state.rules).unwrap();
        rules.revision = revision;
        rules.stand_ready();
        while state.arena.phase == Phase::Playing {
            if state.arena.tick % 5 == 0 {
                held = held.map(|_| Buttons((random.below(1 << 16) & random.below(1 << 16)) as u16));
            }
            state.step(held.map(Into::into), &mut events);
        }
        digest = digest.rotate_left(5) ^ state.hash();
    }
    digest
}

#[test]
fn each_revision_plays_as_it_was_released() {
    for (revision, count, digest) in [(1, 7, "0xef3ce43ae0f587bc"), (2, 9, "0xc0237d265cad32e")] {
        let found = format!("{:#x}", digest_of_trials(Revision(revision), count));
        assert_eq!(found, digest, "the replays of revision {revision} would no longer play");
    }
}

#[test]
fn the_engine_s_digest_follows_how_the_current_revision_plays() {
    let digest = digest_of_trials(Revision::CURRENT, usize::MAX);
    assert!(digest == ENGINE_DIGEST, "set ENGINE_DIGEST to {digest:#x}, so that open pages are asked to reload");
}

/// A replay that holds a fighter's file ends on a hash that covers that fighter's digest.
#[test]
fn a_file_keeps_its_digest() {
    let cyan = Revision::FIRST.fighters().next().unwrap();
    assert_eq!(
        format!("{:x}", cyan.digest()),
        "c686a4b6a92cce6b",
        "a new field must stay out of the digest of a file that does not use it"
    );
}
