use std::collections::HashSet;

use fighters::file;
use maker::mending::make_fair;
use maker::{compiled, surprise};
use net::roster::LONGEST_LINK;
use rayon::prelude::*;

const SEEDS: u64 = 200;

#[test]
fn each_is_a_file_that_fits_in_a_link_and_no_two_are_alike() {
    let drafts: Vec<_> = (0..SEEDS).map(surprise::draft).collect();
    for draft in &drafts {
        let text = file::write(draft, "");
        assert_eq!(file::check(&text).as_ref(), Ok(draft));
        assert!(file::link_of(&text).unwrap().len() < LONGEST_LINK);
    }
    let rules: HashSet<_> = drafts.iter().map(file::rules_key).collect();
    let bodies: HashSet<_> = drafts.iter().map(|it| &it.body.parts).collect();
    assert_eq!([rules.len(), bodies.len()], [drafts.len(); 2]);
    assert_eq!(surprise::draft(7), drafts[7]);
}

#[test]
fn no_move_of_a_draft_is_unfair_by_itself() {
    let problems = |seed| fairness::problems_of_single_moves(compiled(&surprise::draft(seed)).unwrap());
    assert_eq!((0..30).flat_map(problems).collect::<Vec<_>>(), []);
}

#[test]
fn long_run_every_surprise_ends_up_fair() {
    let is_unfair = |&seed: &u64| {
        let mut rounds = 0;
        let mended = make_fair(&surprise::draft(seed), &mut |round, _| rounds = round);
        println!(
            "{seed}: {rounds} rounds, {:?}, {:?}",
            mended.verdict,
            mended.changes.iter().take(3).collect::<Vec<_>>()
        );
        mended.verdict.is_none()
    };
    let from = std::env::var("FROM").map_or(0, |it| it.parse().unwrap());
    assert_eq!(
        Vec::from_iter(from..SEEDS).into_par_iter().with_max_len(1).filter(is_unfair).collect::<Vec<_>>(),
        [0; 0]
    );
}
