//! No file that the compiler takes, and no replay that holds one, makes the rules or the computer panic or overflow.

use bots::Level;
use bots::pairing::Player;
use fighters::file;
use replay::{Error, Playback, Recorder, Replay};
use sim::main_event::{FighterId, MainEvent, ROSTER};
use sim::{Buttons, Events, Phase, Random, Side};

const EXTREMES: [&str; 22] = [
    "0", "1", "2", "16", "30", "60", "120", "127", "200", "240", "255", "300", "600", "1000", "5000", "65535", "-1",
    "-60", "-128", "-300", "-1000", "1e30",
];

fn cases() -> u64 {
    std::env::var("SEEDS").map_or(40, |count| count.parse().unwrap())
}

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// Drives number after number to an extreme, and keeps each change that the compiler takes.
fn extreme_fighter(random: &mut Random) -> FighterId {
    let mut text = pick(&FighterId::everyone().collect::<Vec<_>>(), random).file().unwrap().to_owned();
    for _ in 0..150 {
        let from = random.below(text.find("body:").unwrap() as u32) as usize;
        let is_digit = |at: usize| matches!(text.as_bytes()[at], b'0'..=b'9' | b'.' | b'-');
        let start = (from..).find(|&at| is_digit(at + 1) && b" (".contains(&text.as_bytes()[at])).unwrap() + 1;
        let end = (start..).find(|&at| !is_digit(at)).unwrap();
        let changed = [&text[..start], pick(&EXTREMES, random), &text[end..]].concat();
        if file::compile(&changed).is_ok() {
            text = changed;
        }
    }
    file::read(&text).unwrap().into()
}

fn recorded(ids: [FighterId; 2], players: [Player; 2], seed: u64) -> Replay {
    let (mut state, mut events) = (MainEvent::match_of(ids, seed), Events::default());
    let (mut recorder, mut players) =
        (Recorder::new([replay::Player::Person; 2]), Side::BOTH.map(|side| players[side].seated(side, seed)));
    state.arena.phase = Phase::Select;
    state.step([Buttons::START.into(); 2], &mut events);
    loop {
        let (before, inputs) = (state, players.each_mut().map(|play| play(&state)));
        state.step(inputs, &mut events);
        if let Some(replay) = recorder.record(&before, inputs, &state) {
            return replay.unwrap();
        }
    }
}

fn read(bytes: &[u8]) -> Result<Replay, Error> {
    Replay::from_bytes_with(bytes, &|packed| Ok(file::unpack(packed).map_err(|_| Error::UnreadableFighter)?.into()))
}

#[test]
fn slow_run_fighters_at_the_limits_play_whole_matches_whose_replays_hold_them() {
    play_at_the_limits(0..6);
}

#[test]
fn long_run_so_do_many_more() {
    play_at_the_limits(6..6 + cases());
}

fn play_at_the_limits(seeds: std::ops::Range<u64>) {
    let (top, masher) = (Player::Computer(Level::TOP), Player::Simple(bots::main_event::simple::SimplePlan::Mash));
    for seed in seeds {
        let mut random = Random::new(seed);
        let ids = [extreme_fighter(&mut random), extreme_fighter(&mut random)];
        for players in [[top; 2], [masher, top], [masher; 2]] {
            let replay = recorded(ids, players, seed);
            assert_eq!(Playback::open(read(&replay.to_bytes()).unwrap()).unwrap().replay(), &replay, "seed {seed}");
        }
        fairness::problems_of_single_moves(ids[0]).for_each(drop);
        fairness::combos(ids[0], fairness::Effort { budget: 20_000, ..fairness::Effort::FULL });
    }
}

#[test]
fn damaged_text_gets_a_mistake_within_the_file() {
    let (mut random, original, mut refused) = (Random::new(1), ROSTER[3].file().unwrap(), 0);
    for _ in 0..10 * cases() {
        let mut letters: Vec<char> = original.chars().collect();
        let at = random.below(letters.len() as u32 - 20) as usize;
        let added = [pick(&['(', ')', '"', ',', '[', '>', '-', '\n', '\0', 'é', '\\', '9'], &mut random)];
        letters.splice(at..at + random.below(20) as usize, added);
        if let Err(mistake) = file::compile(&letters.iter().collect::<String>()) {
            assert!(mistake.line.is_some_and(|line| line <= original.lines().count() + 2), "{mistake}");
            refused += 1;
        }
    }
    assert!(refused > 5 * cases());
}

#[test]
fn a_damaged_replay_with_a_fighter_in_it_is_refused_or_plays_to_its_end() {
    let guest = crate::edited_cyan(&[("damage: 40", "damage: 41")]);
    let (bytes, mut random) =
        (recorded([guest, ROSTER[1]], [Player::Computer(Level::TOP); 2], 1).to_bytes(), Random::new(2));
    assert_eq!(Replay::from_bytes(&bytes), Err(Error::NeedsFighters));
    let mut errors = Vec::new();
    for _ in 0..10 * cases() {
        let mut damaged = bytes.clone();
        damaged[16 + random.below(bytes.len() as u32 - 16) as usize] ^= 1 << random.below(8);
        let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&damaged[16..]);
        damaged[12..16].copy_from_slice(&checksum.to_le_bytes());
        errors.extend(read(&damaged).and_then(Playback::open).err());
    }
    assert!([Error::UnreadableFighter, Error::Diverged].iter().all(|kind| errors.contains(kind)), "{errors:?}");
}
