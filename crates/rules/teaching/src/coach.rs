//! Goes through a match for one side: its figures, and the moments that could have gone better.

use replay::Playback;
use sim::main_event::tables::{Class, MOST_MOVES, Move, Posture};
use sim::main_event::{Activity, Combo, Fight, Happening, MainEvent, Part};
use sim::{EventKind, Events, Input, Side};

use crate::attempt::{Attempt, Verdict};
use crate::demonstration::demonstrate;
use crate::drill::{Drill, Dummy, Escape, Step};

const MOST_TIPS: usize = 3;
/// The most moments of a match that are played out. The costliest come first.
const MOST_TRIED: usize = 24;
/// A drill shows this many ticks of the match before the player takes over.
const LEAD_IN: usize = 60;
/// A drill of an escape gives the player this many ticks before the blow, and lasts this many after it.
const WARNING: usize = 30;
const AFTER_BLOW: usize = 14;
/// Nobody can be asked to punish a miss that recovers sooner.
const SEEN_IN: usize = 16;

#[derive(Default)]
pub struct Review {
    pub dealt: i32,
    pub taken: i32,
    pub best_combo: Combo,
    /// The opponent's move that did most, with its hits and its damage.
    pub hit_most_by: Option<(&'static Move, u32, i32)>,
    /// In the order of the match.
    pub tips: Vec<Tip>,
}

pub struct Tip {
    pub round: u32,
    /// On the round's clock.
    pub seconds_left: u16,
    /// The position in the replay at which the drill begins.
    pub position: u32,
    /// The opponent's move that went unpunished, or that hit.
    pub against: &'static Move,
    /// The damage that was missed, or that followed.
    pub damage: i32,
    /// Its one step says what would have worked.
    pub drill: Drill,
}

/// One tick of fighting.
struct Tick {
    position: u32,
    round: u32,
    seconds_left: u16,
    before: Fight,
    /// The health that each side lost in it, and each side's combo after it.
    lost: [i32; 2],
    combos: [Combo; 2],
    inputs: [Input; 2],
    happenings: Vec<Happening>,
}

/// A stretch of one round in which something else might have worked.
struct Chance {
    takes_over: usize,
    ends: usize,
    against: &'static Move,
    damage: i32,
    answers: Vec<Step>,
}

pub fn review(mut playback: Playback, side: Side) -> Review {
    let ticks = fighting_ticks(&mut playback);
    let mut review = figures(&ticks, side);
    let mut chances: Vec<_> = Vec::new();
    for round in ticks.chunk_by(|one, next| one.round == next.round) {
        let found = (1..round.len()).flat_map(|at| [missed_punish(round, at, side), escape(round, at, side)]);
        chances.extend(found.flatten().map(|chance| (round, chance)));
    }
    for _ in 0..MOST_TRIED {
        let Some(costliest) = (0..chances.len()).max_by_key(|&index| chances[index].1.damage) else { break };
        let (round, chance) = chances.swap_remove(costliest);
        if let Some(tip) = (review.tips.len() < MOST_TIPS).then(|| tip(round, &chance, side)).flatten() {
            chances.retain(|(_, other)| !std::ptr::eq(other.against, tip.against));
            review.tips.insert(review.tips.partition_point(|it| it.position < tip.position), tip);
        }
    }
    review
}

fn fighting_ticks(playback: &mut Playback) -> Vec<Tick> {
    let (mut ticks, mut events) = (Vec::new(), Events::default());
    playback.seek(0);
    loop {
        let (state, position) = (*playback.state(), playback.position());
        if !playback.step(&mut events) {
            return ticks;
        }
        let Some(rules) = MainEvent::of(&state).filter(|rules| rules.part == Part::Fighting) else { continue };
        let happenings =
            events.kinds().filter_map(|it| if let EventKind::MainEvent(it) = it { Some(it) } else { None });
        let (round, seconds_left, inputs) = (state.arena.round, rules.seconds_left(), playback.inputs());
        let after = MainEvent::of(playback.state()).map_or(rules.fight.fighters, |it| it.fight.fighters);
        ticks.push(Tick {
            lost: Side::BOTH.map(|side| rules.fight.fighters[side].health - after[side].health),
            combos: after.map(|fighter| fighter.combo),
            position,
            round,
            seconds_left,
            before: rules.fight,
            inputs,
            happenings: happenings.collect(),
        });
    }
}

/// Damage is the health that was lost, so it counts poison, and nothing past a knock-out.
fn figures(ticks: &[Tick], side: Side) -> Review {
    let (mut review, mut by_move, mut poisoned_by) = (Review::default(), [(0, 0); MOST_MOVES], 0);
    for tick in ticks {
        let contact_by = |attacker| {
            tick.happenings.iter().find_map(|it| match it {
                Happening::Contact(contact) if contact.attacker == attacker => Some(*contact),
                _ => None,
            })
        };
        let (dealt, taken) = (tick.lost[side.other()], tick.lost[side]);
        (review.dealt, review.taken) = (review.dealt + dealt, review.taken + taken);
        if let Some(contact) = contact_by(side).filter(|it| it.kind.is_clean()) {
            let (combo, past_knock_out) = (tick.combos[side], (contact.damage - dealt).max(0) as u16);
            let damage = combo.damage.saturating_sub(past_knock_out);
            if damage > review.best_combo.damage {
                review.best_combo = Combo { damage, ..combo };
            }
        }
        let mut struck = 0;
        if let Some(contact) = contact_by(side.other()) {
            let (index, blow) =
                (usize::from(contact.index), &tick.before.fighters[side.other()].table().get(contact.index).blow);
            struck = contact.damage.min(taken);
            by_move[index] = (by_move[index].0 + u32::from(contact.kind.is_clean()), by_move[index].1 + struck);
            if contact.kind.is_clean() && blow.as_ref().is_some_and(|blow| blow.poison > 0) {
                poisoned_by = index;
            }
        }
        by_move[poisoned_by].1 += taken - struck;
    }
    let worst = (0..).zip(by_move).filter(|(_, (hits, _))| *hits > 0).max_by_key(|(_, (_, damage))| *damage);
    review.hit_most_by = worst
        .zip(ticks.first())
        .map(|((index, (hits, damage)), first)| (first.before.fighters[side.other()].table().get(index), hits, damage));
    review
}

/// If the opponent's move has just been blocked or has just missed, and goes on to recover in peace.
fn missed_punish(round: &[Tick], at: usize, side: Side) -> Option<Chance> {
    let (fight, earlier) = (&round[at].before, &round[at - 1].before);
    let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
    let (attacking, against) = other.attack().filter(|_| fight.clock != earlier.clock)?;
    let was_blocked = matches!(own.activity, Activity::BlockStun(_)) && own.tick == 0;
    let has_missed = attacking.contacts == 0 && other.tick == against.startup.into();
    let is_busy =
        |tick: &Tick| tick.before.fighters[side.other()].attack().is_some_and(|(it, _)| it.index == attacking.index);
    let ends = at + round[at..].iter().position(|tick| !is_busy(tick))?;
    let is_clean = |it: &Happening| {
        matches!(it, Happening::Contact(it) if it.kind.is_clean()) || matches!(it, Happening::Caught(_))
    };
    if !(was_blocked || has_missed) || round[at..ends].iter().any(|tick| tick.happenings.iter().any(is_clean)) {
        return None;
    }
    let time = if was_blocked { usize::MAX } else { (ends - at).checked_sub(SEEN_IN)? };
    let mut moves: Vec<_> = own
        .table()
        .numbered()
        .filter(|(_, it)| is_plain(it) && own.has(it) && usize::from(it.startup) <= time)
        .collect();
    let damage = |move_: &Move| move_.blow.as_ref().map_or(0, |blow| blow.damage);
    let mut answers = Vec::new();
    while let Some(best) = (0..moves.len()).max_by_key(|&index| damage(moves[index].1)) {
        answers.push(Step::Punish(moves.swap_remove(best).0));
    }
    // A move that was blocked and left alone is a habit worth more than one unlucky hit.
    Some(Chance { takes_over: at, ends, against, damage: if was_blocked { 190 } else { 130 }, answers })
}

/// One press on the floor, for no meter.
fn is_plain(move_: &Move) -> bool {
    move_.trigger.command().is_some()
        && move_.class < Class::Super
        && !move_.is_ex()
        && move_.posture != Posture::Airborne
        && move_.own_blow().is_some()
        && !move_.is_throw()
}

/// If a combo on the player begins on this tick.
fn escape(round: &[Tick], at: usize, side: Side) -> Option<Chance> {
    let (before, after) = (&round[at - 1].before, &round[at].before);
    let (own, other) = (&after.fighters[side], &after.fighters[side.other()]);
    if before.fighters[side].is_reeling() || !own.is_reeling() {
        return None;
    }
    let struck = |it: &Happening| match it {
        Happening::Contact(it) if it.attacker != side => Some(it.index),
        _ => None,
    };
    let index = if let Activity::Throwing(index) = other.activity {
        index
    } else {
        round[at - 1].happenings.iter().find_map(struck)?
    };
    let against = other.table().get(index);
    // What it cost runs on for as long as its poison does, unless another combo begins.
    let reeling = round[at..].iter().take_while(|tick| tick.before.fighters[side].is_reeling()).count();
    let is_only_poisoned =
        |tick: &&Tick| tick.before.fighters[side].poison > 0 && !tick.before.fighters[side].is_reeling();
    let poisoned =
        round[at + reeling..].iter().take_while(is_only_poisoned).filter(|_| before.fighters[side].poison == 0);
    let poison: i32 = poisoned.map(|tick| tick.lost[side].min(1)).sum();
    let damage = round[at - 1..at + reeling].iter().map(|tick| tick.lost[side]).sum::<i32>() + poison;
    let anti_air = own.table().find("4H").filter(|_| against.posture == Posture::Airborne).map(Escape::AntiAir);
    let others =
        if against.is_throw() { [Escape::BreakThrow, Escape::Jump] } else { [Escape::BlockLow, Escape::BlockHigh] };
    let answers = anti_air.into_iter().chain(others).chain([Escape::BackDash]).map(Step::Escape).collect();
    Some(Chance {
        takes_over: at.checked_sub(WARNING).filter(|&it| it > 0)?,
        ends: at + AFTER_BLOW,
        against,
        damage,
        answers,
    })
}

/// The first of a chance's answers that works when it is played.
fn tip(round: &[Tick], chance: &Chance, side: Side) -> Option<Tip> {
    let first = chance.takes_over.saturating_sub(LEAD_IN).max(1);
    let inputs = round.get(first..chance.ends)?.iter().map(|tick| tick.inputs).collect();
    let dummy =
        Dummy::Recorded { held: round[first - 1].inputs.map(|it| it.held), inputs, lead_in: chance.takes_over - first };
    let mut drill = Drill { start: round[first].before, side, steps: Vec::new(), dummy };
    let gain = chance.answers.iter().find_map(|&answer| {
        drill.steps = vec![answer];
        let (mut attempt, mut events) = (Attempt::new(&drill), Events::default());
        let mut has_met = false;
        for input in demonstrate(&drill)? {
            attempt.step(&drill, input, &mut events);
            has_met |=
                attempt.ticks > drill.lead_in() && events.kinds().any(|kind| answers_as_told(answer, kind, side));
        }
        let [then, now] = [&round[chance.takes_over].before, &attempt.fight].map(|it| it.fighters[side.other()].health);
        (has_met && attempt.verdict == Some(Verdict::Done)).then_some(then - now)
    })?;
    let damage = if matches!(drill.steps[0], Step::Punish(_)) { gain } else { chance.damage };
    let Tick { round: number, seconds_left, .. } = round[chance.takes_over];
    Some(Tip { round: number, seconds_left, position: round[first].position, against: chance.against, damage, drill })
}

/// A tip to block must end in a block, and not in a miss because the player backed away. The same goes for the others.
fn answers_as_told(answer: Step, event: EventKind, side: Side) -> bool {
    match (answer, event) {
        (Step::Escape(Escape::BlockLow | Escape::BlockHigh), EventKind::MainEvent(Happening::Contact(it))) => {
            it.attacker != side
        }
        (Step::Escape(Escape::BreakThrow), EventKind::MainEvent(Happening::BrokeThrow(_))) => true,
        (Step::Escape(Escape::Jump), EventKind::Jumped(mover))
        | (Step::Escape(Escape::BackDash), EventKind::Dashed(mover)) => mover == side,
        (Step::Punish(index) | Step::Escape(Escape::AntiAir(index)), EventKind::MainEvent(Happening::Contact(it))) => {
            it.attacker == side && it.index == index && it.kind.is_clean()
        }
        _ => false,
    }
}
