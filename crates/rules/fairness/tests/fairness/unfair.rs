//! Each kind of unfairness is planted, and must be blamed on its move.

use fairness::{Effort, Fault, Problem, block_strings, combos, judge, problems_of_single_moves};

use crate::edited_cyan;

fn faults_of_single_moves(id: sim::main_event::FighterId) -> Vec<(&'static str, Fault)> {
    problems_of_single_moves(id).map(|it| (it.move_, it.fault)).collect()
}

fn blames(problems: &[Problem], input: &str, is_it: impl Fn(&Fault) -> bool) -> bool {
    problems.iter().any(|problem| problem.move_ == input && is_it(&problem.fault))
}

#[test]
fn a_quick_overhead_and_a_safe_reversal() {
    let found = |edit| faults_of_single_moves(edited_cyan(&[edit]));
    let quick = ("6H", Fault::QuickOverhead { ticks: 17, least: 18 });
    assert_eq!(found(("ticks: (22, 3, 16)", "ticks: (17, 3, 16)")), [quick]);
    assert_eq!(found(("ticks: (22, 3, 16)", "ticks: (18, 3, 16)")), []);
    for edit in [("on_block: -36", "on_block: -2"), ("(Invulnerable, 1, 5)", "(Invulnerable, 1, 59)")] {
        assert_eq!(found(edit), [("2S", Fault::SafeAndUnbeatable)]);
    }
}

#[test]
fn a_throw_that_leaves_the_next_one_in_reach() {
    let id = edited_cyan(&[("damage: 100, knocks_down: (7, 8)", "damage: 100, knocks_down: (0, 8)")]);
    assert_eq!(faults_of_single_moves(id), [("5T", Fault::ThrowLoop)]);
}

#[test]
fn a_string_with_no_gap() {
    let id = edited_cyan(&[("on_hit: 2, on_block: -2", "on_hit: 2, on_block: 12, push: 0")]);
    let problems = block_strings(id, Effort::FULL).problems;
    assert!(problems.iter().any(|it| matches!(it.fault, Fault::StringWithoutGap { .. })), "{problems:?}");
}

#[test]
fn a_search_that_runs_out_of_its_budget_says_so() {
    assert!(matches!(
        combos(edited_cyan(&[]), Effort { budget: 1000, ..Effort::FULL }).problems[..],
        [Problem { fault: Fault::OutOfBudget, .. }]
    ));
}

#[test]
fn slow_run_a_jab_that_takes_half_of_a_fighter_s_health_from_afar() {
    let verdict = judge(edited_cyan(&[("112, 190), guard: Mid, damage: 40", "600, 190), guard: Mid, damage: 500")]));
    assert!(blames(&verdict.problems, "5L", |it| matches!(it, Fault::DamagingCombo { most: 40, .. })), "{verdict:?}");
    assert!(blames(&verdict.problems, "5L", |it| matches!(it, Fault::WinsTooOften { .. })), "{verdict:?}");
    assert!(verdict.win_rate > 0.65 && !verdict.is_fair());
}
