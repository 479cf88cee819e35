//! The feed from P1 to the watchers.

use net::wire::MAX_MESSAGE_BYTES;
use net::{Broadcast, Watch, opening_state};
use sim::{Events, Game, Side, State};

use crate::players::brawlers;

/// P1 playing on, with the hash of every tick.
struct Host {
    state: State,
    broadcast: Broadcast,
    hashes: Vec<u64>,
}

impl Host {
    fn new() -> Self {
        let state = opening_state(Game::AlienFighter, 5).unwrap();
        Self { state, broadcast: Broadcast::default(), hashes: vec![state.hash()] }
    }

    fn play(&mut self, ticks: u32, mut deliver: impl FnMut(&[u8])) {
        let mut players = brawlers(self.state.arena.tick.into());
        for _ in 0..ticks {
            let inputs = Side::BOTH.map(|side| players(side, &self.state));
            self.state.step(inputs, &mut Events::default());
            self.hashes.push(self.state.hash());
            self.broadcast.push(inputs);
            if let Some(feed) = self.broadcast.poll(&self.state, self.state.arena.tick * 50 / 3) {
                assert!(feed.len() < MAX_MESSAGE_BYTES);
                deliver(&feed);
            }
        }
    }

    /// Plays what has arrived, checking each tick, and returns how many there were.
    fn check(&self, watch: &mut Watch) -> usize {
        let mut ticks = 0;
        while watch.advance(&mut Events::default()).is_some() {
            let state = watch.state().unwrap();
            assert_eq!(state.hash(), self.hashes[state.arena.tick as usize]);
            ticks += 1;
        }
        assert!(self.state.arena.tick - watch.state().unwrap().arena.tick <= 6);
        ticks
    }
}

#[test]
fn a_watcher_who_comes_in_mid_match_sees_the_same_ticks() {
    let (mut host, mut watch) = (Host::new(), Watch::default());
    host.play(300, |feed| watch.receive(feed));
    assert!(watch.state().is_none());
    host.broadcast.include_state();
    host.play(54, |feed| watch.receive(feed));
    assert_eq!(host.check(&mut watch), 48);
}

#[test]
fn a_state_sent_for_a_newcomer_does_not_make_the_others_skip() {
    let (mut host, mut watch) = (Host::new(), Watch::default());
    for _ in 0..2 {
        host.broadcast.include_state();
        host.play(30, |feed| watch.receive(feed));
    }
    assert_eq!(host.check(&mut watch), 54);
}

#[test]
fn a_watcher_who_missed_feeds_waits_for_the_state_and_one_who_fell_behind_skips() {
    let (mut host, mut watch) = (Host::new(), Watch::default());
    host.broadcast.include_state();
    host.play(30, |feed| watch.receive(feed));
    host.play(30, |_| {});
    host.play(30, |feed| watch.receive(feed));
    host.broadcast.include_state();
    host.play(3000, |feed| watch.receive(feed));
    watch.receive(b"not a feed");
    assert!(host.check(&mut watch) <= 60);
}

#[test]
fn no_mutation_of_a_feed_panics_a_watcher() {
    let (mut host, mut feeds, mut random) = (Host::new(), Vec::new(), oorandom::Rand32::new(1));
    for _ in 0..40 {
        host.broadcast.include_state();
        host.play(12, |feed| feeds.push(feed.to_vec()));
    }
    let mut played = 0;
    for pair in feeds.chunks(2).cycle().take(20_000) {
        let (mut watch, mut with_state) = (Watch::default(), pair[0].clone());
        let at = random.rand_range(0..with_state.len() as u32) as usize;
        with_state[at] = random.rand_u32() as u8;
        watch.receive(&with_state);
        watch.receive(&pair[1]);
        while watch.advance(&mut Events::default()).is_some() {
            played += 1;
        }
    }
    assert!(played > 20_000, "hardly a mutation was let in: {played} ticks");
}
