//! The server lists its built-in fighters as fair without judging them.

use std::fs;

use fairness::{judge, problems_of_single_moves};
use sim::main_event::FighterId;

fn built_in() -> Vec<FighterId> {
    let paths = fs::read_dir("../../../content/gallery").unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "ron"));
    let read = |path: std::path::PathBuf| {
        assert!(path.with_extension("jpg").exists(), "{path:?} has no portrait");
        fighters::file::read(&fs::read_to_string(path).unwrap()).unwrap().into()
    };
    files.map(read).collect()
}

#[test]
fn there_are_a_dozen_with_no_unfair_move() {
    assert_eq!(built_in().len(), 12);
    assert_eq!(built_in().into_iter().flat_map(problems_of_single_moves).collect::<Vec<_>>(), []);
}

#[test]
fn long_run_all_are_fair() {
    let verdicts = built_in().into_iter().map(|id| (id, judge(id))).inspect(|it| println!("{it:?}"));
    assert_eq!(verdicts.filter(|it| !it.1.is_fair()).map(|it| it.0).collect::<Vec<_>>(), []);
}
