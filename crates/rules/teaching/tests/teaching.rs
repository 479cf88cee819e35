//! Every lesson, trial and tip is played.

use bots::Level;
use bots::pairing::Player;
use replay::{Playback, Recorder};
use sim::main_event::commands::{HEAVY, LIGHT, SPECIAL, THROW};
use sim::main_event::{ContactKind, Happening, MainEvent, ROSTER};
use sim::{Buttons, EventKind, Events, Input, Side, State};
use teaching::courses::{Course, LESSONS, TRIALS};
use teaching::{Attempt, Drill, Fault, Step, Verdict, coach, demonstrate, explain};

fn drills() -> impl Iterator<Item = (String, Drill)> {
    let tasks = |course: &'static Course| {
        (0..course.tasks.len())
            .map(move |task| (format!("{}, task {}", course.key(), task + 1), course.drill(task).unwrap()))
    };
    LESSONS.iter().chain(TRIALS).flat_map(tasks)
}

fn lesson(name: &str, task: usize) -> Drill {
    LESSONS.iter().find(|it| it.name == name).unwrap().drill(task).unwrap()
}

/// With nothing held for ten seconds after them.
fn padded(inputs: &[Input]) -> Vec<Input> {
    [inputs, &[Input::default(); 600]].concat()
}

fn verdict(drill: &Drill, inputs: &[Input]) -> Option<Verdict> {
    let (mut attempt, mut events) = (Attempt::new(drill), Events::default());
    padded(inputs).into_iter().for_each(|input| attempt.step(drill, input, &mut events));
    attempt.verdict
}

fn last_press(inputs: &[Input]) -> Option<usize> {
    inputs.iter().rposition(|input| input.held.has(LIGHT | HEAVY | SPECIAL | THROW | sim::main_event::commands::SUPER))
}

#[test]
fn each_is_completed_by_its_demonstration_and_failed_by_a_wrong_button() {
    let mut faults = Vec::new();
    for (name, drill) in drills() {
        let Some(mut inputs) = demonstrate(&drill) else {
            faults.push(format!("{name} cannot be done"));
            continue;
        };
        assert_eq!(verdict(&drill, &inputs), Some(Verdict::Done), "{name}");
        let wrong = last_press(&inputs).unwrap_or(10);
        inputs[wrong] =
            if inputs[wrong].held.has(LIGHT) { Buttons::DOWN | HEAVY } else { Buttons::DOWN | LIGHT }.into();
        assert!(matches!(verdict(&drill, &inputs), Some(Verdict::Failed(_))), "{name} takes a wrong button");
        assert_ne!(verdict(&drill, &[]), Some(Verdict::Done), "{name} does itself");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_fighter_has_six_rising_trials_and_one_for_each_kind_of_route_and_every_course_a_name_of_its_own() {
    assert_eq!((LESSONS.len(), TRIALS.len()), (18, 80));
    for id in ROSTER {
        let trials: Vec<_> = TRIALS.iter().filter(|it| it.fighter == id.name()).collect();
        let lengths: Vec<_> = trials[..6].iter().map(|it| it.drill(0).unwrap().steps.len()).collect();
        assert!(lengths.is_sorted() && lengths[5] >= 5, "{id:?}: {lengths:?}");
        let names: Vec<_> = trials[6..].iter().map(|it| it.name).collect();
        assert_eq!(names, ["From a counter", "With an EX move", "With a cancel", "In the corner"]);
    }
    let keys: std::collections::BTreeSet<_> = LESSONS.iter().chain(TRIALS).map(Course::key).collect();
    assert_eq!(keys.len(), 98);
}

#[test]
fn a_late_or_early_press_is_off_by_exactly_the_ticks_that_it_says() {
    for drill in [lesson("Punishing", 0), lesson("Cancels", 0), lesson("Breaking throws", 0), lesson("Anti-airs", 0)] {
        let shown = demonstrate(&drill).unwrap();
        let press = last_press(&shown).unwrap();
        let pressed_at = |tick: usize| padded(&[&padded(&shown[..press])[..tick], &[shown[press]]].concat());
        let too_late = (press..).find(|&tick| verdict(&drill, &pressed_at(tick)) != Some(Verdict::Done)).unwrap();
        assert!(too_late - press >= 6, "nobody can hit a window of {} ticks", too_late - press);
        assert_eq!(explain(&drill, &pressed_at(too_late + 2)), Some(Fault::TooLate(3)), "{:?}", drill.steps);
        assert_eq!(explain(&drill, &pressed_at(too_late - 1)), None);
    }
    let drill = lesson("Punishing", 0);
    let mut inputs = demonstrate(&drill).unwrap();
    let press = last_press(&inputs).unwrap();
    inputs.swap(press, press - 2);
    assert_eq!(explain(&drill, &padded(&inputs)), Some(Fault::TooEarly(2)));
}

#[test]
fn a_block_at_the_wrong_height_names_the_move_that_hit() {
    let sweep = ROSTER[0].table().find("2H").unwrap();
    assert_eq!(explain(&lesson("Lows and overheads", 0), &[Buttons::LEFT.into(); 300]), Some(Fault::Struck(sweep)));
}

fn recorded_match(seed: u64) -> Playback {
    let (mut state, mut events) =
        (MainEvent::match_of([seed % 8, seed / 8 % 8].map(|card| ROSTER[card as usize]), seed), Events::default());
    let mut players = Side::BOTH.map(|side| Player::Computer(Level::ALL[1 + seed as usize % 2]).seated(side, seed));
    // A replay begins at the tick that leaves player select.
    state.arena.phase = sim::Phase::Select;
    let mut recorder = Recorder::new([replay::Player::Person; 2]);
    loop {
        let before = state;
        let inputs =
            if state.is_recorded() { players.each_mut().map(|play| play(&before)) } else { [Buttons::START.into(); 2] };
        state.step(inputs, &mut events);
        if let Some(replay) = recorder.record(&before, inputs, &state) {
            return Playback::open(replay.unwrap()).unwrap();
        }
    }
}

#[test]
fn every_tip_of_200_matches_works_in_the_match_itself() {
    let (mut punishes, mut escapes) = (0, 0);
    for seed in 0..200 {
        let (mut playback, side) = (recorded_match(seed), Side::BOTH[seed as usize / 2 % 2]);
        let review = coach::review(Playback::open(playback.replay().clone()).unwrap(), side);
        assert!(review.tips.len() <= 3 && review.dealt + review.taken >= 1500, "seed {seed}");
        for tip in review.tips {
            playback.seek(tip.position);
            let (mut state, mut events, mut contacts): (State, _, Vec<_>) =
                (*playback.state(), Events::default(), Vec::new());
            for (tick, own) in demonstrate(&tip.drill).unwrap().into_iter().enumerate() {
                playback.step(&mut events);
                let (mut inputs, is_mine) = (playback.inputs(), tick >= tip.drill.lead_in());
                inputs[side] = if is_mine { own } else { inputs[side] };
                state.step(inputs, &mut events);
                contacts.extend(events.kinds().filter(|_| is_mine).filter_map(|kind| match kind {
                    EventKind::MainEvent(Happening::Contact(it)) => Some(it),
                    _ => None,
                }));
            }
            assert!(contacts.iter().all(|it| it.attacker == side || !it.kind.is_clean()), "seed {seed}: {contacts:?}");
            if let Step::Punish(index) = tip.drill.steps[0] {
                let last = contacts.last().unwrap();
                assert_eq!((last.attacker, last.index, last.kind), (side, index, ContactKind::Punish), "seed {seed}");
                punishes += 1;
            } else {
                escapes += 1;
            }
        }
    }
    assert!(punishes >= 50 && escapes >= 200, "{punishes} punishes and {escapes} escapes");
}
