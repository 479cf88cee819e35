//! Combo trials for a made fighter, from the search that judges it.

use sim::main_event::FighterId;
use teaching::{Drill, demonstrate};

const MOST_MOVES: usize = 6;

/// The most damaging plain combo of each length that can be demonstrated, as the indices of its moves.
pub fn trials(id: FighterId) -> Vec<Vec<u8>> {
    let routes = fairness::plain_combos(id).best_by_length.into_iter().map(|(_, route)| route);
    let combos =
        routes.filter_map(|route| route.iter().map(|input| id.table().find(input)).collect::<Option<Vec<_>>>());
    let can_be_shown = |moves: &Vec<u8>| demonstrate(&Drill::of_combo(id, moves)).is_some();
    combos.filter(|moves| (2..=MOST_MOVES).contains(&moves.len())).filter(can_be_shown).collect()
}
