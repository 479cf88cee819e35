//! The roster and the boss are held to what a stranger's fighter is.

use fairness::{Effort, block_strings, combos, judge, problems_of_single_moves};
use sim::main_event::{FighterId, ROSTER};

#[test]
fn no_single_move_is_unfair() {
    assert_eq!(FighterId::everyone().flat_map(problems_of_single_moves).collect::<Vec<_>>(), []);
}

#[test]
fn slow_run_the_shortest_searches_show_that_combos_end_and_stay_within_their_share_of_health() {
    check_combos(["CYAN", "MAGMA", "ZENITH"].into_iter().filter_map(FighterId::named));
}

#[test]
fn long_run_so_do_those_of_everyone() {
    check_combos(FighterId::everyone());
}

fn check_combos(ids: impl Iterator<Item = FighterId>) {
    let faults = ids.map(|id| (id, combos(id, Effort::FULL)));
    let faults = faults.inspect(|it| println!("{it:?}")).filter(|(_, it)| !it.problems.is_empty() || it.most_hits < 5);
    assert_eq!(faults.map(|it| format!("{it:?}")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_string_of_blocked_hits_has_a_gap() {
    for id in FighterId::everyone() {
        let found = block_strings(id, Effort::FULL);
        assert!(found.problems.is_empty() && found.positions > 100, "{id:?}: {found:?}");
    }
}

#[test]
fn long_run_the_whole_roster_is_judged_fair() {
    for id in ROSTER {
        let verdict = judge(id);
        assert!(verdict.is_fair(), "{id:?}: {verdict:?}");
    }
}
