//! What only whole matches against the roster show.

use bots::Level;
use bots::main_event::simple::SimplePlan;
use bots::pairing::{Pairing, Player, Stage};
use rayon::prelude::*;
use sim::main_event::tables::{MOST_MOVES, Move};
use sim::main_event::{FighterId, Happening, ROSTER};
use sim::{EventKind, Outcome, Side};

use crate::{Fault, Problem};

const TOP: Player = Player::Computer(Level::TOP);
/// Against each fighter of the roster. With eight, chance moves the win rate by about 3 points.
const MATCHES: u64 = 30;
const MATCHES_OF_A_PLAN: u64 = 2;
const LEAST_WINS: u32 = 35;
const MOST_WINS: u32 = 65;

struct Record {
    /// A draw counts as half a win.
    win_rate: f64,
    /// By each of the fighter's moves.
    damage: [i32; MOST_MOVES],
}

/// It changes sides from match to match.
fn play(id: FighterId, player: Player, matches: u64) -> Record {
    let play_one = |seed: u64| {
        let (side, mut damage) = (Side::BOTH[seed as usize % 2], [0; MOST_MOVES]);
        let (mut fighters, mut players) = ([Some(ROSTER[(seed / matches) as usize]); 2], [TOP; 2]);
        (fighters[side], players[side]) = (Some(id), player);
        let outcome = Pairing { stage: Stage::Fighters(fighters), players }.play_watched(seed, |_, events| {
            for kind in events.kinds() {
                if let EventKind::MainEvent(Happening::Contact(contact)) = kind
                    && contact.attacker == side
                {
                    damage[usize::from(contact.index)] += contact.damage;
                }
            }
        });
        let win_rate = if let Outcome::Winner(winner) = outcome { f64::from(winner == side) } else { 0.5 };
        Record { win_rate, damage }
    };
    let records: Vec<_> = (0..matches * ROSTER.len() as u64).into_par_iter().map(play_one).collect();
    Record {
        win_rate: records.iter().map(|it| it.win_rate).sum::<f64>() / records.len() as f64,
        damage: std::array::from_fn(|index| records.iter().map(|it| it.damage[index]).sum()),
    }
}

fn percent(share: f64) -> u32 {
    (100.0 * share).round() as u32
}

pub fn win_rate(id: FighterId) -> (f64, Option<Problem>) {
    let Record { win_rate, damage } = play(id, TOP, MATCHES);
    let fault = match percent(win_rate) {
        share @ ..LEAST_WINS => Some(Fault::WinsTooRarely { share, least: LEAST_WINS }),
        LEAST_WINS..=MOST_WINS => None,
        share => Some(Fault::WinsTooOften { share, most: MOST_WINS }),
    };
    let strongest = id.table().moves.iter().zip(damage).max_by_key(|&(_, damage)| damage);
    (win_rate, fault.zip(strongest).map(|(fault, (move_, _))| Problem { move_: move_.input, fault }))
}

/// The moves that beat the top computer when nothing else is done.
pub fn winning_plans(id: FighterId) -> Vec<Problem> {
    let try_alone = |move_: &Move| {
        let share = percent(play(id, Player::Simple(SimplePlan::Repeat(move_.input)), MATCHES_OF_A_PLAN).win_rate);
        (share > 50).then_some(Problem { move_: move_.input, fault: Fault::WinsAlone { share } })
    };
    id.table()
        .moves
        .iter()
        .filter(|it| it.trigger.command().is_some() && it.input == it.plain_input())
        .filter_map(try_alone)
        .collect()
}
