//! Two ends of a match, joined by a seeded network that loses, delays, reorders and repeats packets.

use net::{Match, Millis, Route, Status, opening_state};
use oorandom::Rand32;
use sim::{Event, EventKind, Game, Input, Side, State};

#[derive(Clone, Copy, Debug, Default)]
pub struct Network {
    pub round_trip: Millis,
    /// Added at random to each packet, which is what reorders them.
    pub jitter: Millis,
    pub loss_percent: u32,
    pub repeat_percent: u32,
}

impl Network {
    pub fn with_round_trip(round_trip: Millis) -> Self {
        Self { round_trip, ..Self::default() }
    }
}

pub struct End {
    pub game: Match,
    /// Every event handed over for showing.
    pub shown: Vec<EventKind>,
    pub confirmed: Vec<[Input; 2]>,
    /// Whether it gets animation frames.
    pub ticking: bool,
    /// Whether what it sends arrives, by each route.
    pub relay_works: bool,
    pub direct_works: bool,
    /// How fast its clock runs.
    pub pace: f32,
    pub last_sent: Vec<u8>,
    owed: f32,
}

pub struct Table {
    pub ends: [End; 2],
    pub network: Network,
    pub now: Millis,
    in_flight: Vec<(Millis, Side, Route, Vec<u8>)>,
    random: Rand32,
}

const STEP: Millis = 4;

impl Table {
    pub fn new(game: Game, network: Network, seed: u64) -> Self {
        Self::starting_from([opening_state(game, seed).unwrap(); 2], network, seed)
    }

    pub fn starting_from(states: [State; 2], network: Network, seed: u64) -> Self {
        let ends = Side::BOTH.map(|side| End {
            game: Match::new(states[side], side, 0),
            shown: Vec::new(),
            confirmed: Vec::new(),
            ticking: true,
            relay_works: true,
            direct_works: false,
            pace: 1.0,
            last_sent: Vec::new(),
            owed: 0.0,
        });
        Self { ends, network, now: 0, in_flight: Vec::new(), random: Rand32::new(seed) }
    }

    pub fn status(&self, side: Side) -> Status {
        self.ends[side].game.status(self.now)
    }

    pub fn confirmed(&self, side: Side) -> &State {
        self.ends[side].game.timeline().confirmed()
    }

    pub fn run(&mut self, time: Millis, players: &mut impl FnMut(Side, &State) -> Input) {
        for _ in 0..time / STEP {
            self.step(players);
        }
    }

    pub fn step(&mut self, players: &mut impl FnMut(Side, &State) -> Input) {
        self.now += STEP;
        let now = self.now;
        for (_, to, route, bytes) in self.in_flight.extract_if(.., |(due, ..)| *due <= now) {
            self.ends[to].game.receive(&bytes, route, now);
        }
        for side in Side::BOTH {
            let end = &mut self.ends[side];
            end.owed += if end.ticking { STEP as f32 * 0.06 * end.pace * end.game.speed() } else { 0.0 };
            if end.owed >= 1.0 {
                end.owed -= 1.0;
                let progress = end.game.advance(players(side, end.game.timeline().shown()), now);
                end.shown.extend(progress.events.iter().map(|event: &Event| event.kind));
                end.confirmed.extend(progress.confirmed.iter().map(|tick| tick.inputs));
            }
            let Some(packet) = end.game.poll(now) else { continue };
            let routes =
                [(Route::Relay, end.relay_works && packet.route == Route::Relay), (Route::Direct, end.direct_works)];
            for (route, _) in routes.into_iter().filter(|&(_, used)| used) {
                self.post(side.other(), route, &packet.bytes);
            }
            self.ends[side].last_sent = packet.bytes;
        }
    }

    fn post(&mut self, to: Side, route: Route, bytes: &[u8]) {
        let Network { round_trip, jitter, loss_percent, repeat_percent } = self.network;
        for _ in 0..1 + u32::from(self.random.rand_range(0..100) < repeat_percent) {
            if self.random.rand_range(0..100) >= loss_percent {
                let due = self.now + round_trip / 2 + self.random.rand_range(0..jitter + 1);
                self.in_flight.push((due, to, route, bytes.to_vec()));
            }
        }
    }

    /// Both have confirmed the same inputs, as far as both have got, and that is at least `ticks`.
    #[track_caller]
    pub fn assert_agreed_for(&self, ticks: usize) {
        let [one, other] = self.ends.each_ref().map(|end| &end.confirmed);
        let common = one.len().min(other.len());
        assert!(common >= ticks, "only {common} ticks were confirmed");
        assert!(one[..common] == other[..common], "the two ends confirmed different inputs");
    }
}

/// The state after `inputs` with no network, and all the events on the way.
pub fn play_offline(mut state: State, inputs: &[[Input; 2]]) -> (State, Vec<EventKind>) {
    let (mut events, mut all) = (sim::Events::default(), Vec::new());
    for &pair in inputs {
        state.step(pair, &mut events);
        all.extend(events.kinds());
    }
    (state, all)
}
