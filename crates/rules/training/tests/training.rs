//! Scenes from the training room.

use bots::Level;
use bots::pairing::Stage;
use sim::Side::{P1, P2};
use sim::alien_fighter::Alien::{Cyan, Magma};
use sim::{Buttons, EventKind, Events, Input, Phase, Side, State, Ticks, fx, secs};
use training::{Dummy, HISTORY_LENGTH, Held, Training};

const ALIENS: Stage = Stage::Aliens([Cyan, Magma]);

struct Room {
    state: State,
    training: Training,
    log: Vec<EventKind>,
}

impl Room {
    fn with(stage: Stage, dummy: Dummy) -> Self {
        let mut room = Self { state: stage.start(7), training: Training::new(7), log: Vec::new() };
        room.training.set_dummy(dummy);
        room
    }

    fn at(&mut self, p1: f64, p2: f64) -> &mut Self {
        self.state.arena.bodies[P1].position.x = fx(p1);
        self.state.arena.bodies[P2].position.x = fx(p2);
        self
    }

    fn hold(&mut self, buttons: Buttons, seconds: f64) -> &mut Self {
        let mut events = Events::default();
        for _ in 0..secs(seconds).0 {
            self.training.step(&mut self.state, buttons.into(), &mut events);
            self.log.extend(events.kinds());
        }
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.hold(Buttons::NONE, seconds)
    }

    fn strike(&mut self) -> &mut Self {
        self.at(-1.0, 1.0).hold(Buttons::ATTACK, 0.1).wait(0.4)
    }

    fn count(&self, wanted: EventKind) -> usize {
        self.log.iter().filter(|&&kind| kind == wanted).count()
    }

    fn health(&self, side: Side) -> f64 {
        self.state.arena.bodies[side].health.to_f64()
    }

    fn x(&self, side: Side) -> f64 {
        self.state.arena.bodies[side].position.x.to_f64()
    }
}

#[test]
fn the_dummy_stands_jumps_or_shields_as_told() {
    assert_eq!(Room::with(ALIENS, Dummy::Stand).wait(3.0).log, []);
    assert_eq!(Room::with(ALIENS, Dummy::Jump).wait(3.0).count(EventKind::Jumped(P2)), 4);
    assert_eq!(Room::with(Stage::Duel, Dummy::Jump).wait(2.5).count(EventKind::Jumped(P2)), 3);
    assert_eq!(Room::with(ALIENS, Dummy::Shield).wait(12.0).count(EventKind::Shielded(P2)), 3);
}

#[test]
fn a_fighting_dummy_ends_the_round_only_without_refill() {
    for stage in [ALIENS, Stage::Duel] {
        let mut room = Room::with(stage, Dummy::Fight(Level::TOP));
        assert_eq!((room.wait(60.0).count(EventKind::KnockedOut(P1)), room.state.arena.phase), (0, Phase::Playing));
        assert!(room.log.iter().filter(|kind| matches!(kind, EventKind::Hit(_))).count() > 20);
        room.training.refills = false;
        assert_eq!(room.wait(60.0).count(EventKind::KnockedOut(P1)), 1);
        assert_eq!(room.hold(Buttons::REMATCH, 0.1).health(P1), 100.0);
    }
}

#[test]
fn health_returns_1_5_after_the_last_hit() {
    let mut room = Room::with(ALIENS, Dummy::Stand);
    assert_eq!(room.strike().strike().wait(1.0).health(P2), 72.0);
    assert_eq!(room.wait(0.02).health(P2), 100.0);
    assert_eq!(room.count(EventKind::HealthChanged { side: P2, by: fx(28.0) }), 1);
}

#[test]
fn hits_within_a_second_of_each_other_add_up_even_past_full_health() {
    let mut room = Room::with(ALIENS, Dummy::Stand);
    let readout = |room: &Room| {
        let damage = room.training.damage();
        (damage.last_hit, damage.combo_hits, damage.combo_total)
    };
    for _ in 0..9 {
        room.strike();
    }
    assert_eq!(readout(room.wait(0.5).strike().wait(0.6)), (fx(14.0), 10, fx(140.0)));
    assert_eq!(readout(room.strike()), (fx(14.0), 1, fx(14.0)));
}

#[test]
fn the_dummy_repeats_what_was_recorded_mirrored_to_face_the_person() {
    let mut room = Room::with(ALIENS, Dummy::Record);
    room.hold(Buttons::LEFT | Buttons::ATTACK, 0.5).hold(Buttons::ATTACK, 0.5);
    assert_eq!((room.x(P1), room.x(P2), room.training.recorded()), (-5.0, 1.85, secs(1.0)));
    room.training.set_dummy(Dummy::Repeat);
    assert_eq!(room.at(-9.0, 9.0).wait(2.0).x(P2), 2.7);
    assert_eq!(room.at(9.0, -9.0).wait(1.0).x(P2), -5.85);
    assert_eq!(room.count(EventKind::Attacked(P2, sim::Attack::Strike)), 4);
}

#[test]
fn recording_stops_after_30_seconds_and_an_empty_one_stands() {
    let mut room = Room::with(ALIENS, Dummy::Repeat);
    assert_eq!(room.wait(1.0).log, []);
    room.training.set_dummy(Dummy::Record);
    assert_eq!((room.wait(40.0).training.dummy(), room.training.recorded()), (Dummy::Repeat, secs(30.0)));
}

#[test]
fn the_history_lists_each_input_with_its_length_newest_first() {
    let mut room = Room::with(ALIENS, Dummy::Stand);
    room.hold(Buttons::RIGHT, 0.5).wait(0.1).hold(Buttons::JUMP, 0.05);
    let again = Input { held: Buttons::JUMP, repressed: Buttons::JUMP };
    room.training.step(&mut room.state, again, &mut Events::default());
    let lines = [(Buttons::JUMP, 1), (Buttons::JUMP, 3), (Buttons::NONE, 6), (Buttons::RIGHT, 30)];
    assert_eq!(room.training.history(), lines.map(|(buttons, ticks)| Held { buttons, ticks: Ticks(ticks) }));
    for _ in 0..20 {
        room.strike();
    }
    assert_eq!(room.training.history().len(), HISTORY_LENGTH);
}

#[test]
fn a_saved_position_comes_back_exactly_as_often_as_asked() {
    let mut room = Room::with(ALIENS, Dummy::Fight(Level::TOP));
    assert!(!room.training.restore(&mut room.state));
    let saved = room.hold(Buttons::BLAST, 0.2).state;
    room.training.save(&saved);
    for _ in 0..2 {
        assert_ne!(room.wait(3.0).state, saved);
        assert!(room.training.restore(&mut room.state));
        assert_eq!(room.state, saved);
    }
}

#[test]
fn each_pass_plays_one_of_the_recorded_slots_at_random() {
    let (mut state, mut events) = (Stage::Aliens([Cyan, Magma]).start(1), Events::default());
    let mut training = Training::new(1);
    for buttons in [Buttons::JUMP, Buttons::ATTACK] {
        training.set_dummy(Dummy::Record);
        (0..5).for_each(|_| _ = training.step(&mut state, buttons.into(), &mut events));
        training.next_slot();
    }
    assert_eq!((training.filled_slots(), training.dummy()), (2, Dummy::Repeat));
    let played: Vec<_> = (0..200).map(|_| training.step(&mut state, Input::default(), &mut events)[P2].held).collect();
    let jumps = played.chunks(5).filter(|pass| pass == &[Buttons::JUMP; 5]).count();
    let attacks = played.chunks(5).filter(|pass| pass == &[Buttons::ATTACK; 5]).count();
    assert!(jumps + attacks == 40 && (10..=30).contains(&jumps), "{jumps} and {attacks}");
}
