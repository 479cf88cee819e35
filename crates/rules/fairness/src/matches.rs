//! Whole matches against the roster, with the top computer on the other side.

use bots::Level;
use bots::main_event::lazy::{LazyPlan, LazyPlayer};
use bots::pairing::Player;
use rayon::prelude::*;
use replay::Scene;
use sim::main_event::tables::{FighterTable, MOST_MOVES};
use sim::main_event::{FighterId, Happening, MainEvent, Part, ROSTER};
use sim::{Buttons, EventKind, Events, Input, Intent, Outcome, Side, State};

use crate::{Fault, Problem};

const TOP: Player = Player::Computer(Level::TOP);
/// A batch meets each of the roster from each side. With all the batches, chance moves the win rate by about 3 points.
const BATCH: u64 = 2 * ROSTER.len() as u64;
const BATCHES: std::ops::RangeInclusive<u64> = 2..=240 / BATCH;
const LEAST_WINS: u32 = 35;
const MOST_WINS: u32 = 65;
/// A file whose favourite distance is far from this is also tried from here.
const USUAL_DISTANCE: i32 = 2000;

/// Who plays the fighter that is being judged.
#[derive(Clone, Copy)]
pub enum Driver {
    Player(Player),
    Lazy(LazyPlan),
}

type Seated = Box<dyn FnMut(&State) -> Input>;

/// One match, by its number.
pub struct Bout {
    pub state: State,
    pub side: Side,
    players: [Seated; 2],
    held: [Buttons; 2],
    events: Events,
}

#[derive(Clone, Copy)]
pub struct Record {
    pub number: u64,
    /// A draw counts as half a win.
    pub wins: f64,
    /// By each of the fighter's moves.
    damage: [i32; MOST_MOVES],
}

impl Bout {
    /// The opponent and then the side change from one number to the next.
    pub fn new(id: FighterId, driver: Driver, number: u64) -> Self {
        let side = Side::BOTH[(number / ROSTER.len() as u64) as usize % 2];
        let mut ids = [ROSTER[number as usize % ROSTER.len()]; 2];
        ids[side] = id;
        let players = Side::BOTH.map(|seat| -> Seated {
            match if seat == side { driver } else { Driver::Player(TOP) } {
                Driver::Player(player) => Box::new(player.seated(seat, number)),
                Driver::Lazy(plan) => {
                    let mut lazy = LazyPlayer::new(seat, plan);
                    Box::new(move |state| {
                        let rules = MainEvent::of(state).filter(|rules| rules.part == Part::Fighting);
                        rules.map_or(Input::default(), |rules| lazy.input(&rules.fight))
                    })
                }
            }
        });
        Self {
            state: MainEvent::match_of(ids, number),
            side,
            players,
            held: Default::default(),
            events: Events::default(),
        }
    }

    pub fn rules(&self) -> &MainEvent {
        MainEvent::of(&self.state).expect("it is a match of Main Event")
    }

    pub fn step(&mut self) -> [Intent; 2] {
        let inputs = self.players.each_mut().map(|play| play(&self.state));
        let intents = Side::BOTH.map(|side| Intent::new(inputs[side], self.held[side]));
        self.held = inputs.map(|input| input.held);
        self.state.step(inputs, &mut self.events);
        intents
    }

    /// The next round, for at most this many ticks.
    pub fn film(&mut self, ticks: usize) -> Scene {
        while self.rules().part != Part::Fighting {
            self.step();
        }
        let mut scene = Scene::still(self.rules().fight);
        while self.rules().part == Part::Fighting && scene.ticks.len() < ticks {
            scene.ticks.push(self.step());
        }
        scene
    }
}

pub fn play(id: FighterId, driver: Driver, number: u64) -> Record {
    let (mut bout, mut damage) = (Bout::new(id, driver, number), [0; MOST_MOVES]);
    while bout.state.arena.phase.outcome().is_none() {
        bout.step();
        for kind in bout.events.kinds() {
            if let EventKind::MainEvent(Happening::Contact(contact)) = kind
                && contact.attacker == bout.side
            {
                damage[usize::from(contact.index)] += contact.damage;
            }
        }
    }
    let winner = bout.state.arena.phase.outcome();
    let wins = if let Some(Outcome::Winner(winner)) = winner { f64::from(winner == bout.side) } else { 0.5 };
    Record { number, wins, damage }
}

pub fn percent(records: &[Record]) -> u32 {
    (100.0 * share(records)).round() as u32
}

fn share(records: &[Record]) -> f64 {
    records.iter().map(|it| it.wins).sum::<f64>() / records.len() as f64
}

/// A round that the fighter has won, or lost, as P1 in one of these matches.
pub fn telling_round(id: FighterId, driver: Driver, records: &[Record], is_won: bool) -> Scene {
    let as_p1 = records.iter().filter(|it| it.number % BATCH < BATCH / 2);
    let record = as_p1.min_by_key(|it| it.wins != f64::from(is_won));
    let mut bout = Bout::new(id, driver, record.map_or(0, |it| it.number));
    let first = bout.film(usize::MAX);
    let winner = Outcome::Winner(if is_won { Side::P1 } else { Side::P2 });
    if bout.rules().part == Part::Decided(winner) { first } else { bout.film(usize::MAX) }
}

fn batches(id: FighterId, from: u64, to: u64) -> Vec<Record> {
    (from * BATCH..to * BATCH).into_par_iter().map(|number| play(id, Driver::Player(TOP), number)).collect()
}

/// Whether more matches are unlikely to bring the win rate across a limit.
fn is_settled(records: &[Record]) -> bool {
    let two_deviations = 100.0 / (records.len() as f64).sqrt();
    [LEAST_WINS, MOST_WINS].into_iter().all(|limit| (100.0 * share(records) - f64::from(limit)).abs() > two_deviations)
}

/// `on_progress` gets the share of the most matches that it may play.
pub fn win_rate(mut id: FighterId, on_progress: &mut dyn FnMut(f64)) -> (f64, Option<Problem>) {
    let (table, mut records) = (id.table(), batches(id, 0, *BATCHES.start()));
    // A person is not bound by the file's advice, so a fighter must not hide its strength behind bad advice.
    if (table.favourite_distance - USUAL_DISTANCE).abs() > USUAL_DISTANCE / 2 {
        let other =
            FighterId::from(&*Box::leak(Box::new(FighterTable { favourite_distance: USUAL_DISTANCE, ..*table })));
        let others = batches(other, 0, *BATCHES.start());
        if share(&others) > share(&records) + 0.1 {
            (id, records) = (other, others);
        }
    }
    for batch in *BATCHES.start()..*BATCHES.end() {
        if is_settled(&records) {
            break;
        }
        on_progress(batch as f64 / *BATCHES.end() as f64);
        records.extend(batches(id, batch, batch + 1));
    }
    let fault = match percent(&records) {
        share @ ..LEAST_WINS => Some(Fault::WinsTooRarely { share, least: LEAST_WINS }),
        LEAST_WINS..=MOST_WINS => None,
        share => Some(Fault::WinsTooOften { share, most: MOST_WINS }),
    };
    let damage_by = |index: u8| records.iter().map(|it| it.damage[usize::from(index)]).sum::<i32>();
    let strongest = table.numbered().max_by_key(|&(index, _)| damage_by(index));
    let problem = fault.zip(strongest).map(|(fault, (_, move_))| {
        let scene = telling_round(id, Driver::Player(TOP), &records, share(&records) > 0.5);
        Problem { move_: move_.input, fault, scene }
    });
    (share(&records), problem)
}
