//! What a ghost does in a fight.

use ghosts::habits::Moment;
use ghosts::{Choice, Error, Ghost, Observation, built_in, learn};
use replay::{Playback, Replay};
use sim::main_event::commands::{self, ButtonsFor, toward};
use sim::main_event::{Activity, FighterId, Happening, MainEvent, ROSTER, Setting};
use sim::{Buttons, EventKind, Events, Input, Side, State};

use crate::scripted::{Controller, Script, against_computer, play_from, scripts, seated};

fn script(name: &str) -> Script {
    scripts().into_iter().find(|script| script.name == name).unwrap()
}

fn count(replay: &Replay, is_it: impl Fn(EventKind, &MainEvent) -> bool) -> usize {
    let (mut playback, mut events, mut count) = (Playback::open(replay.clone()).unwrap(), Events::default(), 0);
    while playback.step(&mut events) {
        count += events.kinds().filter(|&kind| is_it(kind, MainEvent::of(playback.state()).unwrap())).count();
    }
    count
}

/// VOLT blocks low. With `reads`, it leaps to meet the jump that it expects after each sweep that it blocks.
fn blocker(reads: bool) -> Controller {
    let mut due_in = None;
    Box::new(move |state| {
        let fight = &MainEvent::of(state).unwrap().fight;
        let [other, own] = &fight.fighters;
        if let Some((_, sweep)) =
            other.attack().filter(|(it, move_)| move_.input == "2H" && it.contacts > 0 && !it.has_hit)
        {
            due_in = Some(sweep.length() - other.tick + 9);
        }
        due_in = due_in.and_then(|ticks: u16| ticks.checked_sub(u16::from(fight.stop == 0)));
        let held = match due_in {
            Some(0) if reads => own.table().buttons_for(own.table().find("4H").unwrap(), own.ahead()),
            _ => toward(own.x - other.x) | Buttons::DOWN,
        };
        Input { held, repressed: held & commands::HEAVY }
    })
}

fn against_blocker(own: Controller, reads: bool, seed: u64) -> Replay {
    play_from(
        MainEvent::match_of(["CYAN", "VOLT"].map(|name| FighterId::named(name).unwrap()), seed),
        [own, blocker(reads)],
    )
}

#[test]
fn a_planted_habit_is_named_is_in_the_ghost_and_can_be_exploited() {
    let ghost_of = |action: &str| {
        let source = Script { answers: vec![("blocked 2H".into(), action.into(), 100)], ..script("The Broom") };
        let observe =
            |seed| Observation::of(against_blocker(source.controller(Side::P1, seed), false, seed), Side::P1).unwrap();
        learn(&[1, 2, 3].map(observe)).unwrap()
    };
    let (planted, without) = (ghost_of("jump in"), ghost_of("back dash"));
    let habit = planted.ghost.style.habits[0];
    assert!(matches!(habit.moment, Moment::Blocked(_)) && habit.choice == Choice::Jump(0));
    assert_eq!(
        habit.in_words(&planted.ghost).unwrap(),
        ["After a blocked Sweep".into(), format!("A jump, {0} times in {0}", habit.times)]
    );
    assert_eq!(planted.moments[0].len(), usize::from(habit.times));

    let [met, met_without] = [&planted.ghost, &without.ghost].map(|ghost| {
        let replay = against_blocker(seated(ghost, Side::P1, 9), true, 9);
        let contacts = |attacker, input, is_clean| {
            count(&replay, |kind, rules| {
                matches!(kind, EventKind::MainEvent(Happening::Contact(it)) if it.attacker == attacker
                    && it.kind.is_clean() == is_clean && rules.choices[attacker].id.table().get(it.index).input == input)
            })
        };
        contacts(Side::P2, "4H", true) as f64 / contacts(Side::P1, "2H", false) as f64
    });
    assert!(
        met > 0.6 && met_without < 0.2,
        "the read lands after {met} of blocked sweeps, and {met_without} without the habit"
    );
}

#[test]
fn later_matches_count_for_more() {
    let observe = |input: &str, seed| {
        let source =
            Script { now_and_then: vec![(input.into(), 0, 8000, 150)], answers: Vec::new(), ..script("The Broom") };
        Observation::of(against_blocker(source.controller(Side::P1, seed), false, seed), Side::P1).unwrap()
    };
    for (earlier, later, favourite) in [("5H", "4H", "Uppercut"), ("4H", "5H", "Side kick")] {
        let matches = [observe(earlier, 1), observe(earlier, 2), observe(later, 1), observe(later, 2)];
        assert_eq!(learn(&matches).unwrap().ghost.favourites()[0].0, favourite);
    }
}

#[test]
fn a_ghost_ends_a_match_with_no_clock_against_any_ghost_and_against_someone_who_stands_far_off() {
    let ghosts: Vec<_> = built_in::all().iter().map(built_in::BuiltIn::ghost).collect();
    for (seed, (ghost, other)) in (0..).zip(ghosts.iter().zip(ghosts.iter().cycle().skip(7))) {
        for opponent in [seated(other, Side::P2, seed), Box::new(|_: &State| Input::default())] {
            let mut state = MainEvent::match_of([ghost.fighter, other.fighter], seed);
            let rules = MainEvent::of_mut(&mut state.rules).unwrap();
            rules.options.0[Setting::Time as usize] = Setting::NO_CLOCK;
            let replay = play_from(state, [seated(ghost, Side::P1, seed), opponent]);
            assert!(replay.ticks() < 40_000, "{} took {} ticks", ghost.name, replay.ticks());
        }
    }
}

#[test]
fn a_ghost_is_deterministic_and_answers_nothing_sooner_than_a_person_could() {
    let ghost = script("The Lighthouse").ghost(3);
    let play = |jumps_at: u32| {
        let (mut state, mut own) = (MainEvent::match_of([ghost.fighter, ROSTER[1]], 5), seated(&ghost, Side::P1, 5));
        let step = |tick| {
            let input = own(&state);
            state.step([input, Buttons::UP.when(tick == jumps_at).into()], &mut Events::default());
            (input, MainEvent::of(&state).unwrap().fight.fighters[1].activity == Activity::JumpSquat)
        };
        (0..900).map(step).collect::<Vec<_>>()
    };
    let still = play(u32::MAX);
    assert!(still == play(u32::MAX));
    let delay = |at: usize| {
        let jumped = Some(play(at as u32)).filter(|jumped| jumped[at].1)?;
        Some(still.iter().zip(&jumped).position(|(one, other)| one.0 != other.0)? - at)
    };
    let delays: Vec<_> = (200..800).step_by(20).filter_map(delay).collect();
    assert!(delays.len() > 3 && delays.iter().all(|&ticks| ticks >= 12), "{delays:?}");
}

#[test]
fn a_ghost_is_of_one_fighter_who_has_attacked() {
    let idle = |id| Observation::of(against_computer(id, Box::new(|_| Input::default()), 6, 1), Side::P1).unwrap();
    assert_eq!(learn(&[idle(ROSTER[0])]).err(), Some(Error::NothingToLearn));
    assert_eq!(learn(&[idle(ROSTER[0]), idle(ROSTER[1])]).err(), Some(Error::MixedFighters));
}

#[test]
fn a_made_fighter_and_a_replay_of_revision_1_each_give_a_ghost_that_fights() {
    let unpack = |packed: &[u8]| Ok(fighters::file::unpack(packed).unwrap().into());
    let files: [&[u8]; 2] = [
        include_bytes!("../../../replay/tests/fixtures/2-main-event-made.replay"),
        include_bytes!("../../../replay/tests/fixtures/1-main-event.replay"),
    ];
    let mut made = 0;
    for (file, side) in files.into_iter().flat_map(|file| Side::BOTH.map(|side| (file, side))) {
        let learnt =
            learn(&[Observation::of(Replay::from_bytes_with(file, &unpack).unwrap(), side).unwrap()]).unwrap().ghost;
        let ghost = Ghost::from_text_with(&learnt.to_text(), &unpack).unwrap();
        made += usize::from(Ghost::from_text(&learnt.to_text()) == Err(Error::NeedsFighters));
        let replay = against_computer(ghost.fighter, seated(&ghost, Side::P1, 1), 2, 1);
        assert!(
            ghost == learnt
                && count(&replay, |kind, _| matches!(kind, EventKind::Hit(hit) if hit.attacker == Side::P1)) > 5
        );
    }
    assert!(made > 0);
}
