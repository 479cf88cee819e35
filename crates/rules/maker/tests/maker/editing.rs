use fighters::file::{self, written::Fighter};
use fighters::look::Size;
use maker::body::{self, PARTS};
use maker::library::{self, ROSTER_FILES};
use maker::sliders::{Slider, slide};
use maker::trials::trials;
use maker::{compiled, retime};
use sim::Random;

use crate::roster;

#[test]
fn a_file_that_is_written_out_reads_as_the_same_fighter() {
    for fighter in ROSTER_FILES.iter() {
        assert_eq!(file::check(&file::write(fighter, "")).as_ref(), Ok(fighter));
    }
}

#[test]
fn what_one_slider_gains_the_others_pay_for() {
    let mut fighter = roster("CYAN");
    let kick = fighter.find_mut("5H").unwrap();
    let before = kick.clone();
    slide(kick, Slider::Power, 3);
    assert_eq!(kick.sliders, [-1, -1, 3, -1]);
    assert!(kick.damage > before.damage && kick.hit.unwrap().2 < before.hit.unwrap().2);
    assert_eq!(kick.ticks, (before.ticks.0 + 1, before.ticks.1, before.ticks.2 + 1));
}

#[test]
fn an_ex_move_follows_its_special_to_another_kind() {
    let (mut fighter, boomerang) = (roster("CYAN"), library::choices("5S").find(|it| it.1.head().name == "Boomerang"));
    library::pick_with_ex(&mut fighter, "5S", boomerang.unwrap().1);
    assert_eq!(fighter.find("5EX").unwrap().name, "Buzz Saw");
}

#[test]
fn browsing_past_a_stance_and_a_charge_leaves_nothing_behind() {
    let mut fighter = roster("CYAN");
    for name in ["Change of Heart", "Power Up", "Boomerang"] {
        let entry = library::choices("4S").find(|it| it.1.head().name == name).unwrap().1;
        library::pick_with_ex(&mut fighter, "4S", entry);
    }
    assert_eq!((fighter.moves.len(), &fighter.stances, &fighter.charges), (roster("CYAN").moves.len(), &None, &None));
    assert_eq!(fighter.find("4EX").unwrap().name, "Buzz Saw");
}

fn edit_at_random(fighter: &mut Fighter, random: &mut Random) {
    let mut below = |count: usize| random.below(count as u32) as usize;
    let at = below(fighter.moves.len());
    match below(6) {
        0 => {
            let input = ["5S", "6S", "4S", "2S", "jS", "5EX", "HS", "5L", "s6S", "c5S"][below(10)];
            let choices: Vec<_> = library::choices(input).collect();
            library::pick_with_ex(fighter, input, choices[below(choices.len())].1);
        }
        1 => {
            let slider = [Slider::Speed, Slider::Reach, Slider::Power, Slider::Effect][below(4)];
            slide(&mut fighter.moves[at], slider, below(9) as i8 - 4);
            assert_eq!(fighter.moves[at].sliders.iter().sum::<i8>(), 0);
        }
        2 => retime(&mut fighter.moves[at], (1 + below(40) as i32, 1 + below(30) as i32, below(60) as i32)),
        3 => {
            let part = &PARTS[below(PARTS.len())];
            body::wear(&mut fighter.body, part.slot, (below(4) > 0).then_some(part.name));
        }
        4 => {
            let size = Size { head: 12 + below(29) as i16, trunk: 35 + below(66) as i16, ..fighter.body.size };
            body::resize(&mut fighter.body, size);
        }
        _ => {
            let input = fighter.moves[at].input.clone();
            library::remove(fighter, if input.contains("EX") { &input } else { "5L" });
        }
    }
}

#[test]
fn any_run_of_edits_leaves_a_valid_file() {
    for seed in 0..16 {
        let (mut fighter, mut random) = (ROSTER_FILES[seed % ROSTER_FILES.len()].clone(), Random::new(seed as u64));
        for step in 0..40 {
            edit_at_random(&mut fighter, &mut random);
            file::check(&file::write(&fighter, "")).unwrap_or_else(|mistake| panic!("{seed}, {step}: {mistake}"));
        }
    }
}

#[test]
fn a_made_fighter_gets_combo_trials() {
    let combos = trials(compiled(&maker::surprise::draft(1)).unwrap());
    assert!(combos.len() >= 2 && combos.iter().all(|moves| moves.len() >= 2), "{combos:?}");
}
