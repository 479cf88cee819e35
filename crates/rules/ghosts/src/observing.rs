//! Goes through a replay, and notes what one side chose on each tick.

use replay::{Playback, Replay};
use sim::main_event::tables::Trigger;
use sim::main_event::{Activity, Fighter, FighterId, Happening, MainEvent, Part};
use sim::{EventKind, Events, Side};

use crate::Error;
use crate::choice::{Choice, Stance};
use crate::sight::Sight;
use crate::situation::{Own, Phase, numbers_of};

/// Only the first ten minutes of a match are learnt from, so that no replay takes long.
const MOST_TICKS: u32 = 36_000;

/// One side of one match.
pub struct Observation {
    /// Today's version of a built-in fighter, whatever revision the match had.
    pub fighter: FighterId,
    /// The player's in an online match, and otherwise empty.
    pub name: String,
    /// One for each position in the replay.
    pub(crate) sights: Vec<Sight>,
    pub(crate) decisions: Vec<Decision>,
}

pub(crate) struct Decision {
    pub position: u32,
    pub own: Own,
    pub choice: Choice,
}

/// The list by which a ghost of this fighter numbers its moves.
pub(crate) fn inputs_of(fighter: FighterId) -> Vec<String> {
    fighter.table().moves.iter().map(|move_| move_.input.into()).collect()
}

impl Observation {
    pub fn of(replay: Replay, side: Side) -> Result<Self, Error> {
        let played = MainEvent::of(replay.start()).ok_or(Error::OtherGame)?.choices[side].id;
        let fighter = FighterId::named(played.name()).filter(|_| played.is_built_in()).unwrap_or(played);
        let name = replay.online.as_ref().map(|online| online.names[side].clone()).unwrap_or_default();
        let (mut playback, mut events) = (Playback::open(replay).map_err(Error::Replay)?, Events::default());
        let (numbers, mut own, mut sight) =
            (numbers_of(played.table(), &inputs_of(fighter)), Own::default(), Sight::default());
        let (mut sights, mut decisions) = (Vec::new(), Vec::<Decision>::new());
        while let Some(&MainEvent { part, fight, .. }) = MainEvent::of(playback.state()) {
            let (position, before, other) = (playback.position(), &fight.fighters[side], &fight.fighters[side.other()]);
            if position == MOST_TICKS || !playback.step(&mut events) {
                break;
            }
            sight = sight.next(&fight, side);
            sights.push(sight);
            let Some(after) = MainEvent::of(playback.state()).map(|rules| &rules.fight.fighters[side]) else { break };
            if part != Part::Fighting {
                own = Own::default();
            } else if fight.stop == 0 {
                own.follow(before, other, &numbers);
                if events.kinds().any(|kind| kind == EventKind::Jumped(side))
                    && let Some(Decision { choice: Choice::Jump(way), own, .. }) = decisions.last_mut()
                {
                    // The direction may come a little after the jump.
                    *way = (after.vx.signum() * own.ahead) as i8;
                }
                if own.phase.is_some() {
                    let choice = action(&own, after, side, &events, &numbers).unwrap_or_else(|| holding(&own, after));
                    decisions.push(Decision { position, own, choice });
                    own.note(choice);
                }
            }
        }
        sights.shrink_to_fit();
        decisions.shrink_to_fit();
        Ok(Self { fighter, name, sights, decisions })
    }

    /// What showed of the opponent `reaction` ticks before a decision.
    pub(crate) fn seen_at(&self, decision: &Decision, reaction: u8) -> &Sight {
        &self.sights[decision.position.saturating_sub(reaction.into()) as usize]
    }
}

fn action(own: &Own, after: &Fighter, side: Side, events: &Events, numbers: &[Option<u8>]) -> Option<Choice> {
    let has_jumped = own.phase == Some(Phase::Ready) && after.activity == Activity::JumpSquat;
    let is_pressed = |index| !matches!(after.table().get(index).trigger, Trigger::Riposte(_));
    let told = events.kinds().find_map(|kind| match kind {
        EventKind::Dashed(by) if by == side => Some(Choice::Dash(if after.vx * own.ahead < 0 { -1 } else { 1 })),
        EventKind::MainEvent(happening) => match happening {
            Happening::Began { side: by, index } if by == side && is_pressed(index) => {
                numbers[usize::from(index)].map(Choice::Move)
            }
            Happening::PushBlocked(by) | Happening::Cancelled(by) if by == side => Some(Choice::Cancel),
            Happening::BrokeThrow(by) if by == side && own.phase == Some(Phase::Thrown) => Some(Choice::BreakThrow),
            _ => None,
        },
        _ => None,
    });
    told.or(has_jumped.then_some(Choice::Jump(0)))
}

fn holding(own: &Own, after: &Fighter) -> Choice {
    let stance = Stance::of(after, own.ahead);
    if own.has_stance() && own.stance != Some(stance) { Choice::Hold(stance) } else { Choice::Same }
}
