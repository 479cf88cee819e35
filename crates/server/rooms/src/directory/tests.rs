use std::time::Duration;

use net::wire::SetUp;
use sim::Game;

use super::*;
use crate::address::tests::address;

const GREEDY: &str = "192.0.2.1";
const ANN: &str = "192.0.2.2";
const BOB: &str = "192.0.2.3";

/// A directory and a clock, which moves on a millisecond with each room.
struct Scene {
    directory: Directory,
    now: Instant,
}

fn hello(purpose: Purpose) -> Hello {
    Hello { protocol: 0, rules: 0, token: [0; 16], browser: [0; 16], name: String::new(), purpose }
}

impl Scene {
    fn new(rooms: usize, rooms_per_address: usize) -> Self {
        Self { directory: Directory::new(Limits { rooms, rooms_per_address, ..Limits::DEFAULT }), now: Instant::now() }
    }

    fn make(&mut self, id: &str, from: &str) -> Result<(SharedRoom, Inbox), End> {
        self.now += Duration::from_millis(1);
        let make = hello(Purpose::Make(SetUp { game: Game::AlienFighter, seed: 0 }));
        self.directory.join(id, &make, address(from), self.now)
    }

    fn make_and_leave(&mut self, id: &str, from: &str) {
        let (room, inbox) = self.make(id, from).unwrap();
        room.lock().disconnect(inbox.id, self.now);
    }

    /// What a visitor to the room's link is refused with.
    fn refusal(&self, id: &str) -> Option<End> {
        self.directory.join(id, &hello(Purpose::Join), address(BOB), self.now).err()
    }
}

#[test]
fn only_the_latest_closed_rooms_are_remembered() {
    let mut scene = Scene::new(1, 1);
    for room in 0..=REMEMBERED_ROOMS {
        assert!(scene.make(&room.to_string(), ANN).is_ok());
        scene.directory.sweep(scene.now + Duration::from_secs(3600));
    }
    assert_eq!([scene.refusal("0"), scene.refusal("1")], [Some(End::Unknown), Some(End::Expired)]);
}

#[test]
fn an_address_that_makes_rooms_and_leaves_pushes_out_only_its_own() {
    let mut scene = Scene::new(1000, 32);
    scene.make_and_leave("ann's", ANN);
    (0..1100).for_each(|room| scene.make_and_leave(&room.to_string(), GREEDY));
    assert!(scene.make("bob's", BOB).is_ok());
    assert_eq!(scene.directory.count(), 1000);
    assert_eq!(["ann's", "0", "1099"].map(|id| scene.refusal(id)), [None, Some(End::Expired), None]);
}

#[test]
fn an_address_that_stays_in_every_room_gives_way_down_to_its_share() {
    let mut scene = Scene::new(4, 2);
    let mut greedy = ["0", "1", "2", "3"].map(|id| scene.make(id, GREEDY).unwrap().1);
    assert_eq!(scene.make("4", GREEDY).err(), Some(End::Busy));
    assert!(scene.make("ann's", ANN).is_ok() && scene.make("bob's", BOB).is_ok());
    assert_eq!(scene.make("late", "192.0.2.4").err(), Some(End::Busy));
    let ends = greedy.each_mut().map(|inbox| inbox.end.try_recv().ok());
    assert_eq!(ends, [Some(End::Busy), Some(End::Busy), None, None]);
}

#[test]
fn an_empty_room_gives_way_to_a_busier_address_only_after_two_minutes() {
    let mut scene = Scene::new(3, 1);
    scene.make_and_leave("ann's", ANN);
    assert!(scene.make("0", GREEDY).is_ok() && scene.make("1", GREEDY).is_ok());
    assert_eq!(scene.make("2", GREEDY).err(), Some(End::Busy));
    scene.now += Duration::from_secs(120);
    assert!(scene.make("2", GREEDY).is_ok());
    assert_eq!(scene.refusal("ann's"), Some(End::Expired));
}
