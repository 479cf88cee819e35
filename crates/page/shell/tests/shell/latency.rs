//! From a key press to the first picture that differs from that of a twin page, in which the key is not pressed.

use crate::network::{Network, ROOM};
use crate::page::{Page, player};

fn seconds(frame: u32, hertz: u32) -> f64 {
    f64::from(frame) / f64::from(hertz)
}

/// The frames that it takes, counting the one that shows it.
fn frames_to_show(game: &str, hertz: u32, pressed_at: u32) -> u32 {
    let mut twins = [(); 2].map(|()| Page::open(&format!("game={game}&real-clock")));
    for page in &mut twins {
        for frame in 0..pressed_at {
            if frame == hertz / 2 && game != "model-duel" {
                page.type_key("KeyF").type_key("KeyK");
            } else if frame == hertz {
                page.type_key("Enter");
            }
            page.skip_to(seconds(frame, hertz));
        }
    }
    twins[0].key_down("KeyD");
    let differs = |frames: &u32| {
        let [pressed, idle] = twins.each_mut().map(|page| page.frame_at(seconds(pressed_at + frames - 1, hertz)));
        pressed != idle
    };
    (1..20).find(differs).expect("the press never showed")
}

#[test]
fn slow_run_a_press_shows_in_the_frame_that_runs_the_next_tick() {
    for game in ["main-event", "alien-fighter", "model-duel", "trump-vs-biden"] {
        let most = |hertz| (0..hertz / 12).map(|late| frames_to_show(game, hertz, 5 * hertz + late)).max().unwrap();
        // At 144 Hz a tick lasts 2.4 frames.
        assert_eq!([60, 144].map(most), [1, 3], "{game}");
    }
}

/// No two online runs keep exactly the same pace, so this counts the ticks until the fighter on screen has moved.
#[test]
fn online_it_shows_later_by_the_input_delay_alone() {
    for (hertz, delay) in [(60, 0), (60, 2), (144, 0), (144, 2)] {
        let network = Network::default();
        let queries = ["game=model-duel&online".into(), format!("room={ROOM}")];
        let mut pages = queries.map(|query| network.open(&(query + "&real-clock"), ""));
        let mut frames = 0..;
        let mut run_frame = |pages: &mut [Page; 2]| {
            let now = seconds(frames.next().unwrap(), hertz);
            network.set_time(now);
            pages.iter_mut().for_each(|page| page.skip_to(now));
        };
        (0..hertz).for_each(|_| run_frame(&mut pages));
        ["delay less"; 8].iter().chain(&["delay more"; 2][..delay]).for_each(|action| pages[0].shell.act(action));
        (0..3 * hertz).for_each(|_| run_frame(&mut pages));

        let before = pages[0].key_down("KeyD").step(0);
        let mut last_still = before.clone();
        for _ in 0..20 {
            run_frame(&mut pages);
            last_still =
                Some(pages[0].step(0)).filter(|it| player(it, 0, "x") == player(&before, 0, "x")).unwrap_or(last_still);
        }
        let [from, to] = [before, last_still].map(|state| state["tick"].as_f64().unwrap() as usize);
        assert_eq!(to - from, delay, "at {hertz} Hz");
    }
}
