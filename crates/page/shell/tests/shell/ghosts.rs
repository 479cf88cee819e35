//! A ghost in the address, and the drill of a habit.

use ghosts::bout::Bout;
use ghosts::{Observation, built_in, habits};
use parts::Part;
use replay::Playback;
use shell::Effect;
use sim::main_event::ROSTER;
use sim::{Input, Side};
use stage::hud;

use crate::page::{Page, Storage, healths};

fn wasp() -> built_in::BuiltIn {
    built_in::all().into_iter().find(|it| it.name == "The Wasp").unwrap()
}

#[test]
fn a_ghost_in_the_address_is_locked_in_as_p2_is_labelled_and_outlasts_a_reload() {
    let mut page = Page::open(&format!("game=main-event#ghost={}", wasp().text));
    page.reload();
    page.act("pick p2 3");
    let state = page.press("ArrowRight KeyF Enter");
    assert_eq!([&state["phase"], &state["players"][1]["fighter"]], ["playing", "TOXIC"]);
    assert_eq!(page.shown("#gauges .name", 1, hud::Part::Attribute("data-player")), "The Wasp (built-in ghost)");
    assert_eq!(healths(&page.step(9000))[0], 0.0);
    assert!(page.listed_rounds()[0][0].ends_with("TOXIC (ghost)"));
}

#[test]
fn a_ghost_that_only_has_a_built_in_name_is_not_called_built_in() {
    let ghost = ghosts::Ghost { name: "The Turtle".into(), ..wasp().ghost() };
    let mut page = Page::open(&format!("#ghost={}", ghost.to_text()));
    assert_eq!(page.shown("#fighters h3", 1, hud::Part::Attribute("data-player")), "Ghost of The Turtle");
}

#[test]
fn a_damaged_ghost_gets_a_message_and_the_game_opens_without_it() {
    let mut page = Page::open(&format!("game=main-event#ghost={}", &wasp().text[..300]));
    assert!(page.text("#notice p").contains("cut short") && page.shell.status().mode == "versus");
}

#[test]
fn the_ghosts_modes_wait_for_their_parts() {
    for (mode, kind) in [("daily", "daily-fight"), ("survival", "survival"), ("ghosts", "ghosts")] {
        let mut page = Page::open_early(&Storage::default(), &format!("game=main-event&mode={mode}"));
        for part in [Part::Solo, Part::Ghosts, Part::MainEvent, Part::MainEventSolo] {
            page.receive(part).step(1);
        }
        assert!(
            page.shell.status().mode == kind && page.effects.contains(&Effect::OpenDialog("ghosts".into())),
            "{mode}"
        );
    }
}

#[test]
fn the_drill_of_a_habit_ends_after_two_other_answers() {
    let mut page = Page::open("game=main-event&mode=ghosts");
    let replay = Bout::against(wasp().ghost(), 1).play(ROSTER[0], |_| Input::default());
    let observation = Observation::of(replay.clone(), Side::P1).unwrap();
    let lying = habits::moments_in(&observation, 0).find(|seen| seen.moment == habits::Moment::Lying).unwrap();
    page.shell.visit_moment(Playback::open(replay).unwrap(), Side::P1, lying.position, Some("Advice".into()));
    for (key, verdict) in [
        ("KeyW", "That is the habit"),
        ("KeyS", "That's it"),
        ("KeyS", "You have used that one"),
        ("KeyA", "That's it"),
    ] {
        page.hold(key, 150);
        let shown = page.shown("#teacher [role=status]", 0, hud::Part::Text);
        assert!(shown.contains(verdict), "{key}: {shown}");
        page.step(65);
    }
    assert_eq!(page.shell.status().mode, "ghosts");
}
