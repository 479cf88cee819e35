//! Stepping, seeking and the timeline.

use replay::{Mark, Playback};
use sim::{Buttons, EventKind, Events, Input, Random, Side};

use crate::session::*;

#[test]
fn a_seek_either_way_finds_the_state_that_the_round_had_there() {
    for ticks in [1, 239, 240, 241, MINUTE] {
        let mut session = Session::endless();
        let start = session.state.hash();
        let mut playback = Playback::open(session.play(ticks).so_far()).unwrap();
        assert_eq!((playback.position(), playback.state().hash()), (0, start));
        let mut random = Random::new(7);
        for position in (0..200).map(|_| 1 + random.below(ticks)).chain([ticks]) {
            playback.seek(position);
            assert_eq!(
                (playback.position(), playback.state().hash()),
                (position, session.trail[position as usize - 1])
            );
        }
    }
}

#[test]
fn steps_give_their_events_and_inputs_and_stop_at_the_end() {
    let mut playback = Playback::open(Session::endless().press(Buttons::JUMP).so_far()).unwrap();
    let mut events = Events::default();
    assert_eq!(playback.inputs(), [Input::default(); 2]);
    assert!(playback.step(&mut events));
    assert_eq!(events.kinds().collect::<Vec<_>>(), Side::BOTH.map(EventKind::Jumped));
    assert_eq!(playback.inputs(), [Buttons::JUMP.into(); 2]);
    assert!(playback.is_at_end() && !playback.step(&mut events));
    assert_eq!((playback.position(), events.as_slice().len()), (1, 0));
}

#[test]
fn the_timeline_marks_each_hit_with_its_side() {
    let mut session = Session::endless();
    for tick in 0..160 {
        session.step([tick == 0, tick == 100].map(|fires| Buttons::BLAST.when(fires).into()));
    }
    // A blast starts 0.5 out, touches at 0.85 and flies at 16. The first knocks its target back by 1.
    let flight = |distance: f64| ((distance - 1.35) / 16.0 * 60.0).ceil() as u32;
    let marks = [(flight(10.0), Side::P1), (100 + flight(11.0), Side::P2)];
    let playback = Playback::open(session.so_far()).unwrap();
    assert_eq!(playback.marks(), marks.map(|(position, attacker)| Mark { position, attacker }));
}
