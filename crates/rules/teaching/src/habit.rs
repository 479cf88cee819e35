//! Finds what a player nearly always does in one kind of moment, across the matches of a set.

use bots::main_event::begun;
use bots::main_event::lazy::Action;
use bots::main_event::situation::{Recent, Situation};
use replay::Playback;
use sim::main_event::{Activity, Fighter, MainEvent};
use sim::{Events, Side};

/// A habit is a choice that was made at least this many times, and in this share of its moments, in percent.
const LEAST_TIMES: usize = 5;
const LEAST_SHARE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Lying,
    Risen,
    AfterBlocking,
    AfterBeingBlocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    RisesQuickly,
    RisesLate,
    Rolls,
    /// By its name.
    Move(&'static str),
    Jumps,
    Dashes,
    Waits,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Habit {
    pub moment: Moment,
    pub choice: Choice,
    pub times: usize,
    pub out_of: usize,
}

pub fn strongest(set: &mut [Playback], side: Side) -> Option<Habit> {
    let made: Vec<_> = set.iter_mut().flat_map(|playback| choices(playback, side)).collect();
    let habit = |&(moment, choice): &(Moment, Choice)| Habit {
        moment,
        choice,
        times: made.iter().filter(|&&it| it == (moment, choice)).count(),
        out_of: made.iter().filter(|it| it.0 == moment).count(),
    };
    let habits =
        made.iter().map(habit).filter(|it| it.times >= LEAST_TIMES && 100 * it.times >= LEAST_SHARE * it.out_of);
    // Waiting is often right, so any other habit is named first.
    habits.max_by_key(|it| (it.choice != Choice::Waits, it.times * it.times / it.out_of))
}

fn choices(playback: &mut Playback, side: Side) -> Vec<(Moment, Choice)> {
    let (mut made, mut recent, mut events) = (Vec::new(), Recent::default(), Events::default());
    playback.seek(0);
    while let Some(before) =
        MainEvent::of(playback.state()).map(|rules| rules.fight).filter(|_| playback.step(&mut events))
    {
        let Some(after) = MainEvent::of(playback.state()).filter(|_| before.stop == 0) else { continue };
        let (own, other, later) = (&before.fighters[side], &before.fighters[side.other()], &after.fight.fighters[side]);
        let moment = moment_of(recent.situation(own, other));
        recent.note(later);
        let has_waited = later.is_free() && moment_of(recent.situation(later, other)).is_none();
        let choice = begun(own, later).map(|action| choice_of(action, own)).or(has_waited.then_some(Choice::Waits));
        made.extend(moment.zip(choice));
        // Revision 1 has one way to rise, which is no habit.
        if own.activity == Activity::KnockedDown && own.tuning().rolling > 0 {
            let ways = [
                (Activity::Rising, Choice::RisesQuickly),
                (Activity::StayingDown, Choice::RisesLate),
                (Activity::Rolling, Choice::Rolls),
            ];
            made.extend(ways.into_iter().find(|it| it.0 == later.activity).map(|it| (Moment::Lying, it.1)));
        }
    }
    made
}

fn moment_of(situation: Situation) -> Option<Moment> {
    match situation {
        Situation::Rising => Some(Moment::Risen),
        Situation::AfterBlocking => Some(Moment::AfterBlocking),
        Situation::AfterBeingBlocked => Some(Moment::AfterBeingBlocked),
        _ => None,
    }
}

fn choice_of(action: Action, own: &Fighter) -> Choice {
    match action {
        Action::Move(index) => Choice::Move(own.table().get(index).name),
        Action::Jump { .. } => Choice::Jumps,
        Action::Dash(_) => Choice::Dashes,
    }
}
