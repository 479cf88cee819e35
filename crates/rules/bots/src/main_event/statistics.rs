//! How matches went: the length of their rounds, and what each move did. The page does not use this.

use sim::main_event::Revision;
use sim::main_event::tables::{Class, Move};
use sim::main_event::{Activity, Happening, MainEvent};
use sim::main_event::{FighterId, ROSTER};
use sim::{EventKind, Events, Side, State};

use super::MOST_MOVES;

const ROUND_SECONDS: u16 = Revision::CURRENT.tuning().round_seconds;
/// A row for each fighter on the roster, and one that all others share.
const ROWS: usize = ROSTER.len() + 1;

fn row_of(id: FighterId) -> usize {
    ROSTER.iter().position(|&other| other == id).unwrap_or(ROSTER.len())
}

#[derive(Clone)]
pub struct Statistics {
    /// The rounds that lasted each number of whole seconds. The last are those that went to time.
    lengths: [u32; ROUND_SECONDS as usize + 1],
    damage: [[u32; MOST_MOVES]; ROWS],
    uses: [[u32; MOST_MOVES]; ROWS],
    /// The meter that went on EX moves, supers, bursts, push-blocks and cancels.
    pub meter: [u32; 5],
    /// The times that a fighter rose, stayed down before that, and rolled.
    risings: [u32; 3],
    /// The throws that caught, and those that were broken.
    pub throws: [u32; 2],
}

impl Default for Statistics {
    fn default() -> Self {
        Self { lengths: [0; _], damage: [[0; _]; _], uses: [[0; _]; _], meter: [0; _], risings: [0; _], throws: [0; _] }
    }
}

impl Statistics {
    /// Takes in one tick.
    pub fn note(&mut self, state: &State, events: &Events) {
        let Some(rules) = MainEvent::of(state) else { return };
        let id = |side: Side| row_of(rules.choices[side].id);
        let tuning = rules.tuning();
        for fighter in rules.fight.fighters.iter().filter(|it| it.tick == 1 && rules.fight.stop == 0) {
            match fighter.activity {
                Activity::Rising => self.risings[0] += 1,
                Activity::StayingDown => self.risings[1] += 1,
                Activity::Rolling => self.risings[2] += 1,
                _ => {}
            }
        }
        for kind in events.kinds() {
            match kind {
                EventKind::MainEvent(Happening::Began { side, index }) => {
                    let move_ = rules.choices[side].id.table().get(index);
                    self.uses[id(side)][usize::from(index)] += 1;
                    self.meter
                        [usize::from(move_.class == Class::Super) + 2 * usize::from(move_.class == Class::Burst)] +=
                        u32::from(tuning.cost_of(move_));
                }
                EventKind::MainEvent(Happening::PushBlocked(_)) => self.meter[3] += u32::from(tuning.push_block_cost),
                EventKind::MainEvent(Happening::Cancelled(_)) => self.meter[4] += u32::from(tuning.cancel_cost),
                EventKind::MainEvent(Happening::Caught(_)) => self.throws[0] += 1,
                EventKind::MainEvent(Happening::BrokeThrow(_)) => self.throws[1] += 1,
                EventKind::MainEvent(Happening::Contact(it)) => {
                    self.damage[id(it.attacker)][usize::from(it.index)] += it.damage as u32
                }
                EventKind::MainEvent(Happening::RoundDecided(_)) => {
                    self.lengths[usize::from(ROUND_SECONDS - rules.seconds_left())] += 1
                }
                _ => {}
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        let own = self.lengths.iter_mut().chain(self.damage.as_flattened_mut()).chain(self.uses.as_flattened_mut());
        own.zip(other.lengths.iter().chain(other.damage.as_flattened()).chain(other.uses.as_flattened()))
            .for_each(|(own, other)| *own += other);
        let counts = self.meter.iter_mut().chain(&mut self.risings).chain(&mut self.throws);
        counts
            .zip(other.meter.iter().chain(&other.risings).chain(&other.throws))
            .for_each(|(own, other)| *own += other);
    }

    /// The times that a fighter rose quickly, rose late and rolled.
    pub fn risings(&self) -> [u32; 3] {
        let [rose, late, rolled] = self.risings;
        [rose.saturating_sub(late), late, rolled]
    }

    pub fn rounds(&self) -> u32 {
        self.lengths.iter().sum()
    }

    pub fn median_seconds(&self) -> usize {
        let mut left = self.rounds().div_ceil(2);
        self.lengths
            .iter()
            .take_while(|&&rounds| {
                left = left.saturating_sub(rounds);
                left > 0
            })
            .count()
    }

    pub fn percent_to_time(&self) -> f64 {
        100.0 * f64::from(self.lengths[usize::from(ROUND_SECONDS)]) / f64::from(self.rounds().max(1))
    }

    /// Each of a fighter's moves, with its share of that fighter's damage in percent, and how often it was used.
    pub fn moves(&self, id: FighterId) -> impl Iterator<Item = (&'static Move, f64, u32)> {
        let (damage, uses) = (self.damage[row_of(id)], self.uses[row_of(id)]);
        let total = f64::from(damage.iter().sum::<u32>().max(1));
        id.table()
            .moves
            .iter()
            .zip(damage)
            .zip(uses)
            .map(move |((move_, damage), uses)| (move_, 100.0 * f64::from(damage) / total, uses))
    }

    /// The move that did most of a fighter's damage, and its share in percent.
    pub fn top_move(&self, id: FighterId) -> (&'static Move, f64) {
        let top = self.moves(id).max_by(|one, other| one.1.total_cmp(&other.1)).expect("a fighter has moves");
        (top.0, top.1)
    }

    /// The special that a fighter used least, and how often.
    pub fn rarest_special(&self, id: FighterId) -> (&'static Move, u32) {
        let specials = self.moves(id).filter(|(move_, ..)| matches!(move_.class, Class::Special | Class::Super));
        specials.map(|(move_, _, uses)| (move_, uses)).min_by_key(|&(_, uses)| uses).expect("a fighter has specials")
    }
}
