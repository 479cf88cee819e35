//! Versus against the computer.

use stage::hud::Part;

use crate::page::{A_WHOLE_ROUND, Page, player};

#[test]
fn with_the_computer_as_p1_either_set_of_keys_moves_p2() {
    let mut page = Page::open("game=alien-fighter&p1=5");
    page.press("KeyC");
    assert_eq!(page.text("#mode-line"), "P1 is computer level 5");
    let [start, first, second] =
        [page.step(0), page.hold("KeyD", 5), page.hold("ArrowRight", 5)].map(|it| player(&it, 1, "x"));
    assert!(start < first && first < second);
    assert_eq!(page.step(A_WHOLE_ROUND)["winner"], 0);
    assert_eq!(page.press("KeyR")["round"], 2);
}

#[test]
fn two_computers_play_the_same_round_from_the_same_seed_whatever_keys_are_pressed() {
    let mut page = Page::open("game=alien-fighter&p1=5&p2=1");
    page.press("KeyC");
    let untouched = page.step(200);
    page.reload();
    page.press("KeyC");
    assert_eq!(page.hold("KeyD", 200)["hash"], untouched["hash"]);
    assert_eq!(page.step(A_WHOLE_ROUND)["winner"], 0);
}

#[test]
fn level_1_shows_a_warning_before_it_first_hurts_and_level_3_shows_none() {
    for (level, warns) in [(1, true), (3, false)] {
        let (mut page, mut has_warned) = (Page::open(&format!("game=alien-fighter&p2={level}")), false);
        page.press("KeyC");
        let is_hurt = (0..3000).any(|_| {
            has_warned |= (0..2).any(|side| page.shown(".warning", side, Part::Style).contains("display:block"));
            player(&page.step(1), 0, "health") <= 95.0
        });
        assert_eq!((has_warned, is_hurt), (warns, true), "level {level}");
    }
}

#[test]
fn model_duel_waits_for_a_first_press_only_when_it_is_entered_from_home() {
    let ticks_after_a_second = |page: &mut Page| {
        (0..=60).for_each(|frame| _ = page.shell.advance_to(f64::from(frame) / 60.0));
        page.step(0)["tick"].as_u64().unwrap()
    };
    assert!(ticks_after_a_second(&mut Page::open("game=model-duel&clock=real")) > 50);
    let mut page = Page::open("clock=real");
    page.act("go game=model-duel");
    assert_eq!((ticks_after_a_second(&mut page), page.text("#mode-line").as_str()), (0, "Move or attack to begin"));
    assert!(ticks_after_a_second(page.type_key("KeyW")) > 50);
}
