//! A game and its feedback, running together at 60 frames a second.

use feedback::Seat::{Computer, Local};
use feedback::{Cue, Feedback, Label, Particle, ParticleKind, Seat, Sound, Toggles};
use sim::Side::{P1, P2};
use sim::trump_vs_biden::{self, TrumpVsBiden};
use sim::{Buttons, Event, EventKind, Events, Fx, Game, Input, Random, Rules, Side, State, Ticks, Vector, fx};

pub const WHITE: u32 = 0xff_ff_ff;
pub const RED: u32 = 0xff_00_00;
pub const FRAME: f32 = 1.0 / 60.0;

pub struct Scene {
    pub state: State,
    pub feedback: Feedback,
    /// The events and the cues of the latest tick.
    pub events: Events,
    pub cues: Vec<Cue>,
}

impl Scene {
    pub fn new(state: State, seats: [Seat; 2]) -> Self {
        let feedback = Feedback::new(Toggles::initial(false), seats);
        Self { state, feedback, events: Events::default(), cues: Vec::new() }
    }

    /// Model Duel against the standard enemy, within reach of each other.
    pub fn duel() -> Self {
        Self::new(State::new(Game::ModelDuel, 7), [Local, Computer]).at(-1.0, 1.0)
    }

    /// A round of Alien Fighter, CYAN against MAGMA, within reach of each other.
    pub fn aliens(seats: [Seat; 2]) -> Self {
        let mut scene = Self::new(State::new(Game::AlienFighter, 7), seats);
        scene.press_both([Buttons::ATTACK; 2]).press(P1, Buttons::START).settle();
        scene.at(-1.0, 1.0)
    }

    /// Trump vs Biden at its title card, with an opponent that stands still and aims true.
    pub fn title() -> Self {
        let mut tuning = trump_vs_biden::TUNING;
        (tuning.opponent.sway, tuning.opponent.scatter) = (Fx::ZERO, Fx::ZERO);
        Self::new(TrumpVsBiden::open(tuning, 7), [Local, Computer])
    }

    /// The same, in a run whose entrance is over.
    pub fn run() -> Self {
        let mut scene = Self::title();
        scene.press(P1, Buttons::START).settle();
        scene
    }

    /// The same, with an opponent that does not throw.
    pub fn target_practice() -> Self {
        let mut scene = Self::run();
        let Rules::TrumpVsBiden(rules) = &mut scene.state.rules else { unreachable!() };
        rules.opponent.next_throw = Ticks(10_000);
        scene
    }

    pub fn at(mut self, p1_x: f64, p2_x: f64) -> Self {
        self.put(P1, p1_x).put(P2, p2_x);
        self
    }

    pub fn with_health(mut self, side: Side, health: f64) -> Self {
        self.state.arena.bodies[side].health = fx(health);
        self
    }

    pub fn put(&mut self, side: Side, x: f64) -> &mut Self {
        self.state.arena.bodies[side].position.x = fx(x);
        self
    }

    pub fn feet(&self, side: Side) -> Vector {
        self.state.arena.bodies[side].position
    }

    /// One frame passes, and then a tick runs, so that what the tick starts is seen at its very beginning.
    pub fn step(&mut self, inputs: [Input; 2]) -> &mut Self {
        self.feedback.advance(FRAME);
        self.state.step(inputs, &mut self.events);
        self.feedback.observe(self.events.as_slice(), &self.state);
        self.cues = self.feedback.take_cues().collect();
        self
    }

    pub fn press_both(&mut self, buttons: [Buttons; 2]) -> &mut Self {
        self.step(buttons.map(|held| Input { held, repressed: held }))
    }

    pub fn press(&mut self, side: Side, buttons: Buttons) -> &mut Self {
        self.press_both(Side::BOTH.map(|presser| buttons.when(presser == side)))
    }

    pub fn tick(&mut self) -> &mut Self {
        self.step(Default::default())
    }

    /// Plays on to the next tick with a `wanted` event.
    #[track_caller]
    pub fn until(&mut self, wanted: fn(&EventKind) -> bool) -> &mut Self {
        assert!((0..600).any(|_| self.tick().saw(wanted)), "still waiting after 10 s");
        self
    }

    pub fn saw(&self, wanted: fn(&EventKind) -> bool) -> bool {
        self.events.kinds().any(|kind| wanted(&kind))
    }

    /// Raises an event from outside the rules, as a patch does.
    pub fn raise(&mut self, kind: EventKind) -> &mut Self {
        self.feedback.react(&[Event { tick: self.state.arena.tick, kind }], &self.state);
        self
    }

    /// Lets real time pass while the rules stand still.
    pub fn after(&mut self, millis: u32) -> &mut Self {
        self.feedback.advance(millis as f32 / 1000.0);
        self
    }

    /// Waits until every effect is over and the flash limiter is at rest.
    pub fn settle(&mut self) -> &mut Self {
        self.after(2000).after(2000)
    }

    pub fn sounds(&self) -> Vec<Sound> {
        self.cues.iter().map(|cue| cue.sound).collect()
    }

    pub fn labels(&self) -> Vec<Label> {
        self.feedback.numbers().iter().map(|number| number.label).collect()
    }

    pub fn flash(&self) -> Option<(u32, f32)> {
        self.feedback.flash().map(|flash| (flash.color, flash.alpha))
    }

    /// In thousandths of the view.
    pub fn shake(&self) -> f32 {
        (self.feedback.camera_shake().view.length() * 1e6).round() / 1e3
    }

    pub fn tint(&self, side: Side) -> Option<u32> {
        self.feedback.body(side).tint()
    }

    pub fn particles(&self, kind: ParticleKind) -> Vec<Particle> {
        self.feedback.particles().iter().copied().filter(|particle| particle.kind == kind).collect()
    }

    /// The sparks that the latest tick threw.
    pub fn new_sparks(&self) -> Vec<Particle> {
        self.particles(ParticleKind::Spark).into_iter().filter(|spark| spark.left() == 1.0).collect()
    }

    /// Checks that `shows` stays true for `millis` of real time, give or take one.
    #[track_caller]
    pub fn assert_lasts(&mut self, millis: u32, shows: impl Fn(&Self) -> bool) {
        assert!(shows(self), "it does not show at all");
        assert!(shows(self.after(millis - 1)), "it is over before {millis} ms");
        assert!(!shows(self.after(2)), "it still shows after {millis} ms");
    }
}

pub fn hit(kind: &EventKind) -> bool {
    matches!(kind, EventKind::Hit(_))
}

pub fn missed(kind: &EventKind) -> bool {
    matches!(kind, EventKind::Missed(..))
}

pub fn wind_up(kind: &EventKind) -> bool {
    matches!(kind, EventKind::WindUp(..))
}

/// A player who mashes every button, rematch and a computer's wind-up too, and mostly heads for the opponent.
pub fn mash(random: &mut Random, state: &State) -> [Input; 2] {
    Side::BOTH.map(|side| {
        let toward = if state.arena.toward_opponent(side).x > Fx::ZERO { Buttons::RIGHT } else { Buttons::LEFT };
        let mut held = toward.when(random.chance(fx(0.6)));
        for bit in 0..12 {
            held |= Buttons(1 << bit).when(random.chance(fx(0.1)));
        }
        held.into()
    })
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= 0.002 * expected.abs().max(1.0), "{actual} is not {expected}");
}
