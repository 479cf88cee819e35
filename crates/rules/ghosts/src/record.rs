//! What one match adds to a player's record.

use bots::Level;
use bots::main_event::plan::is_ready;
use replay::{Playback, Player, Replay};
use sim::main_event::tables::Class;
use sim::main_event::{Activity, ContactKind, Fight, Happening, MainEvent};
use sim::{EventKind, Events, Outcome, Side};

/// A falling opponent within this distance can be met.
const ANTI_AIR_RANGE: i32 = 2000;
/// A blocked move is a chance to punish if it leaves this many ticks, within this distance.
const PUNISHABLE: i32 = -8;
const PUNISH_RANGE: i32 = 1900;
const MASTERY_FOR_A_PERSON: u8 = 4;
const MASTERY_FOR_A_GHOST: u8 = 2;

/// How often a chance was taken, and how often it came.
pub type Rate = [u16; 2];

#[derive(Debug, Default, PartialEq)]
pub struct Entry {
    pub has_won: bool,
    /// What a win is worth toward titles and colours. Level 1 is worth nothing.
    pub mastery: u8,
    pub anti_airs: Rate,
    pub punishes: Rate,
    pub breaks: Rate,
}

/// The side of the person whose page has kept this replay. A match between two people at one screen has none.
pub fn own_side(replay: &Replay) -> Option<Side> {
    let is_alone = |side: &Side| Side::BOTH.iter().all(|it| (replay.players()[*it] == Player::Person) == (it == side));
    MainEvent::of(replay.start())?;
    replay.online.as_ref().map(|online| online.own_side).or(Side::BOTH.into_iter().find(is_alone))
}

pub fn entry(mut playback: Playback, side: Side) -> Entry {
    let replay = playback.replay();
    let has_won = replay.result() == Some(Outcome::Winner(side));
    let worth = match replay.players()[side.other()] {
        Player::Computer(code) => Level::from_code(code).map_or(0, |level| level.halves() / 2 - 1),
        Player::Ghost => MASTERY_FOR_A_GHOST,
        Player::Person | Player::Standard => MASTERY_FOR_A_PERSON,
    };
    let mut entry = Entry { has_won, mastery: if has_won { worth } else { 0 }, ..Entry::default() };
    let (mut events, mut open) = (Events::default(), [false; 2]);
    while playback.step(&mut events) {
        let Some(MainEvent { fight, .. }) = MainEvent::of(playback.state()) else { break };
        entry.note(fight, side, &events, &mut open);
    }
    entry
}

impl Entry {
    /// `open` tells whether the present jump, and the present blocked move, have been counted as chances.
    fn note(&mut self, fight: &Fight, side: Side, events: &Events, [jump, blocked]: &mut [bool; 2]) {
        let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
        let count = |rate: &mut Rate, place: usize| rate[place] = rate[place].saturating_add(1);
        for kind in events.kinds() {
            let EventKind::MainEvent(happening) = kind else { continue };
            match happening {
                Happening::Contact(it) if it.attacker != side && it.kind == ContactKind::Blocked => {
                    let is_unsafe = other.table().get(it.index).advantage()[1].is_some_and(|it| it <= PUNISHABLE);
                    if is_unsafe && fight.distance() <= PUNISH_RANGE && !std::mem::replace(blocked, true) {
                        count(&mut self.punishes, 1);
                    }
                }
                Happening::Contact(it) if it.attacker == side && it.kind.is_clean() => {
                    let is_burst = own.table().get(it.index).class == Class::Burst;
                    (std::mem::take(jump) && !is_burst).then(|| count(&mut self.anti_airs, 0));
                    std::mem::take(blocked).then(|| count(&mut self.punishes, 0));
                }
                Happening::Caught(thrower) if thrower == side && *blocked => count(&mut self.punishes, 0),
                Happening::Caught(thrower) if thrower != side && own.can_break => {
                    let throw = if let Activity::Throwing(index) = other.activity { index } else { 0 };
                    let is_breakable = other.table().get(throw).blow.as_ref().is_some_and(|blow| blow.is_breakable);
                    is_breakable.then(|| count(&mut self.breaks, 1));
                }
                Happening::BrokeThrow(by) if by == side && !both_broke(events) => count(&mut self.breaks, 0),
                _ => {}
            }
        }
        let is_jumping = other.is_airborne() && !other.is_reeling();
        let is_coming = other.vx * (own.x - other.x).signum() > 0 && fight.distance() <= ANTI_AIR_RANGE;
        if is_jumping && is_coming && is_ready(own) && !std::mem::replace(jump, true) {
            count(&mut self.anti_airs, 1);
        }
        *jump &= is_jumping;
        *blocked &= other.attack().is_some() || matches!(other.activity, Activity::Landing(_));
    }
}

/// Two throws on one tick break each other, with no catch before.
fn both_broke(events: &Events) -> bool {
    events.kinds().filter(|kind| matches!(kind, EventKind::MainEvent(Happening::BrokeThrow(_)))).count() == 2
}
