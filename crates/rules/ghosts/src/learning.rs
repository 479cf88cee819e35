//! Makes a ghost of a few matches.

use crate::choice::Choice;
use crate::habits::{self, Seen};
use crate::judgement::Judgement;
use crate::observing::{Observation, inputs_of};
use crate::prospect::{Moves, Outlook};
use crate::sight::{CUES, Sight};
use crate::situation::Phase;
use crate::tree::{FULL_WEIGHT, Sample, Tree, merit};
use crate::{Error, Ghost, Style};

/// From the latest match back.
const WEIGHTS: [u8; MOST_MATCHES] = [FULL_WEIGHT, 7, 6, 5, 4, 3, 3, 2, 2, 2];
pub const MOST_MATCHES: usize = 10;
pub const USEFUL_AFTER: usize = 3;
/// In ticks. The first is that of the top computer, and no ghost is quicker.
pub const REACTIONS: std::ops::RangeInclusive<u8> = 12..=28;
pub const PATIENCES: std::ops::RangeInclusive<u16> = 120..=420;

pub struct Learnt {
    pub ghost: Ghost,
    /// For each of its habits, where it showed. The matches are counted as they were given.
    pub moments: Vec<Vec<Seen>>,
}

/// The matches come oldest first, and only the last [`MOST_MATCHES`] count.
pub fn learn(matches: &[Observation]) -> Result<Learnt, Error> {
    let Observation { fighter, name, .. } = matches.last().ok_or(Error::NothingToLearn)?;
    if matches.iter().any(|it| it.fighter != *fighter) {
        return Err(Error::MixedFighters);
    }
    let first = matches.len().saturating_sub(MOST_MATCHES);
    let counted = &matches[first..];
    if !counted.iter().flat_map(|it| &it.decisions).any(|it| matches!(it.choice, Choice::Move(_))) {
        return Err(Error::NothingToLearn);
    }
    let reaction = reaction_in(counted);
    // The sights are guessed twice and not kept, since a page never gets back the memory that they would take.
    let ticks = || {
        counted.iter().rev().zip(WEIGHTS).flat_map(|(match_, weight)| {
            match_.decisions.iter().map(move |it| (it, Sight::guess(reaction, |ago| *match_.seen_at(it, ago)), weight))
        })
    };
    let mut samples = Vec::with_capacity(counted.iter().map(|it| it.decisions.len()).sum());
    samples.extend(ticks().map(|(it, sight, weight)| Sample {
        situation: it.own.situation(&sight),
        code: it.choice.code(),
        weight,
    }));
    let (mut tree, inputs) = (Tree::grow(samples.iter().collect()), inputs_of(*fighter));
    let moves = Moves::of(*fighter, &inputs);
    let outlooks = ticks().map(|(it, sight, _)| Outlook::new(&it.own, sight, &moves));
    let judgement = Judgement::fit(&mut tree, samples.iter().zip(outlooks));
    let mut uses = vec![0; inputs.len()];
    for sample in &samples {
        if let Choice::Move(number) = Choice::from_code(sample.code) {
            uses[usize::from(number)] += u32::from(sample.weight);
        }
    }
    let (habits, moments) = habits::strongest(matches, first).into_iter().unzip();
    let style = Style {
        matches: counted.len() as u8,
        reaction,
        distance: distance_in(counted),
        patience: patience_in(counted),
        moves: inputs,
        shares: uses.iter().map(|&count| (100 * count).div_ceil(uses.iter().sum()) as u8).collect(),
        habits,
        judgement,
        tree,
    };
    Ok(Learnt { ghost: Ghost { fighter: *fighter, name: name.clone(), style }, moments })
}

/// The delay with which what the opponent did best foretells what the player did.
fn reaction_in(matches: &[Observation]) -> u8 {
    const KINDS: usize = 9;
    let merit_of = |reaction| {
        let mut counts = [[0; KINDS]; 2 * CUES];
        for match_ in matches {
            for decision in match_.decisions.iter().filter(|it| it.own.phase == Some(Phase::Ready) && it.own.since > 0)
            {
                let sight = match_.seen_at(decision, reaction);
                let kind = match decision.choice {
                    Choice::Same | Choice::Hold(_) => decision.choice.code().into(),
                    Choice::Jump(_) => 6,
                    Choice::Move(_) => 7,
                    _ => 8,
                };
                counts[2 * sight.cue as usize + usize::from(sight.age < 3)][kind] += u32::from(FULL_WEIGHT);
            }
        }
        counts.into_iter().map(|row| merit(row.into_iter())).sum::<f64>()
    };
    let merits = REACTIONS.rev().map(|reaction| (merit_of(reaction), reaction));
    merits.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(*REACTIONS.start(), |(_, reaction)| reaction)
}

fn distance_in(matches: &[Observation]) -> u16 {
    let (mut sum, mut ticks) = (0, 0);
    for match_ in matches {
        for decision in match_.decisions.iter().filter(|it| it.own.phase == Some(Phase::Ready)) {
            (sum, ticks) = (sum + u64::from(decision.own.x.abs_diff(match_.seen_at(decision, 0).x)), ticks + 1);
        }
    }
    (sum / ticks.max(1)) as u16
}

fn patience_in(matches: &[Observation]) -> u16 {
    let ready = matches.iter().flat_map(|it| &it.decisions).filter(|it| it.own.phase == Some(Phase::Ready));
    let waits = ready.scan(0, |waited, decision| {
        *waited = if decision.choice.is_action() { 0 } else { u16::saturating_add(*waited, 1) };
        Some(*waited)
    });
    waits.max().unwrap_or(0).clamp(*PATIENCES.start(), *PATIENCES.end())
}
