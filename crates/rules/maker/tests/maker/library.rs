use std::collections::HashSet;

use fairness::scenes::{self, Dummy};
use fighters::file::written::{Fighter, Move};
use maker::Kind::*;
use maker::body::PARTS;
use maker::compiled;
use maker::library::{self, Entry, LIBRARY, ROSTER_FILES};
use sim::main_event::Fight;
use sim::{Events, Side};

use crate::roster;

fn with(mut fighter: Fighter, entry: &Entry) -> (Fighter, &str) {
    let input = entry.head().plain_input();
    library::pick(&mut fighter, input, entry);
    (fighter, input)
}

#[test]
fn it_has_120_moves_that_differ_and_60_parts() {
    let rules = |it: &Entry| {
        let bare = Move { name: String::new(), about: String::new(), input: String::new(), ..it.head().clone() };
        format!("{bare:?}")
    };
    assert!(LIBRARY.iter().map(rules).collect::<HashSet<_>>().len() >= 120);
    assert!(PARTS.len() >= 60);
    for kind in [Rush, Grab, Counter, Trap, Beam, Boomerang, Summon, Stance, Charge] {
        assert!(LIBRARY.iter().filter(|it| it.kind() == kind).count() >= 3, "{kind:?}");
    }
}

#[test]
fn any_fighter_takes_any_move() {
    for (number, entry) in LIBRARY.iter().enumerate() {
        let (fighter, input) = with(ROSTER_FILES[number % ROSTER_FILES.len()].clone(), entry);
        let id = compiled(&fighter).unwrap_or_else(|mistake| panic!("{}: {mistake}", entry.head().name));
        assert_eq!(fighter.find(input).unwrap().name, entry.head().name);
        assert_eq!(fairness::problems_of_single_moves(id).collect::<Vec<_>>(), [], "{}", entry.head().name);
    }
}

#[test]
fn the_picture_of_every_move_that_hurts_shows_it_landing() {
    let misses = |entry: &&Entry| {
        let (fighter, input) = with(roster("CYAN"), entry);
        let id = compiled(&fighter).unwrap();
        let scene = scenes::of_move(id, id.table().find(input).unwrap(), Dummy::Stands);
        let mut fight: Fight = scene.start;
        scene.ticks.iter().for_each(|&intents| fight.step(intents, &mut Events::default()));
        fight.fighters[Side::P2].health == scene.start.fighters[Side::P2].health
    };
    let missing: Vec<_> = LIBRARY.iter().filter(|it| it.head().damage > 0).filter(misses).collect();
    assert_eq!(missing.iter().map(|it| &it.head().name).collect::<Vec<_>>(), [""; 0]);
}
