//! At most three flashes in any second, counted as the eye would: by what each frame shows.

use feedback::Flash;
use feedback::Seat::{Computer, Local};
use sim::Side::{P1, P2};
use sim::{Attack, EventKind, Fx, Game, Hit, Outcome, Random, State, Threat, Vector, fx, secs};

use crate::scene::{FRAME, RED, Scene, mash};

const HEAL: EventKind = EventKind::HealthChanged { side: P1, by: fx(1.0) };
const WARNING: EventKind = EventKind::WindUp(P2, Threat::Circle { range: fx(4.0), lasts: secs(0.5) });
const DAMAGE: EventKind = hit_by(P2);

const fn hit_by(attacker: sim::Side) -> EventKind {
    let (amount, at) = (Fx::ONE, Vector::ZERO);
    EventKind::Hit(Hit { attacker, attack: Attack::Throw, amount, at, shielded: false, critical: false })
}

#[derive(Default)]
struct Eye {
    now: f64,
    last: Option<Flash>,
    onsets: Vec<f64>,
}

impl Eye {
    /// A flash only fades, so a frame that is no dimmer than the last, or of another colour, starts a new one.
    fn look(&mut self, scene: &Scene, seconds_since_last: f32) {
        self.now += f64::from(seconds_since_last);
        let flash = scene.feedback.flash();
        if flash
            .is_some_and(|flash| self.last.is_none_or(|last| last.color != flash.color || flash.alpha >= last.alpha))
        {
            self.onsets.push(self.now);
        }
        self.last = flash;
    }

    fn most_in_a_second(&self) -> usize {
        let from = |first: usize| self.onsets[first..].iter().take_while(|&&at| at - self.onsets[first] <= 1.0).count();
        (0..self.onsets.len()).map(from).max().unwrap_or(0)
    }
}

#[test]
fn mashing_players_with_one_hit_rounds_never_get_more_than_three() {
    for game in Game::ALL {
        let (mut scene, mut random) = (Scene::new(State::new(game, 5), [Local, Computer]), Random::new(5));
        let mut eye = Eye::default();
        for _ in 0..7200 {
            let State { arena, rules } = &mut scene.state;
            // Main Event's rounds are far apart, so its flashes come from endless supers.
            if let Some(rules) = sim::main_event::MainEvent::of_mut(rules) {
                rules.fight.fighters.iter_mut().for_each(|fighter| fighter.meter = 2000);
                arena.bodies.iter_mut().for_each(|body| body.health = fx(900.0));
            } else {
                arena.bodies.iter_mut().for_each(|body| body.health = body.health.min(Fx::ONE));
            }
            let inputs = mash(&mut random, &scene.state);
            eye.look(scene.step(inputs), FRAME);
        }
        assert!(eye.onsets.len() > 30, "{game:?} flashed only {} times", eye.onsets.len());
        assert!(eye.most_in_a_second() <= 3, "{game:?}");
    }
}

#[test]
fn a_storm_of_patches_and_restarts_gets_three_and_no_more_at_any_frame_rate() {
    let over = EventKind::Over(Outcome::Winner(P2));
    let storm = [HEAL, WARNING, DAMAGE, hit_by(P1), EventKind::Entrance, EventKind::Reset, over];
    let mut most = Vec::new();
    for (seed, longest_frame) in (0..24).zip([0.004, 0.017, 0.034, 0.2].into_iter().cycle()) {
        let (mut scene, mut random, mut eye) = (Scene::run(), Random::new(seed), Eye::default());
        while eye.now < 6.0 {
            for kind in storm.into_iter().filter(|_| random.chance(fx(0.4))) {
                scene.raise(kind);
            }
            // The patch comes first, so a flash reaches the screen up to a frame late.
            let seconds = longest_frame * (0.55 + random.within(fx(0.45)).to_f32());
            scene.feedback.advance(seconds);
            eye.look(&scene, seconds);
        }
        most.push(eye.most_in_a_second());
    }
    assert_eq!(most.iter().max(), Some(&3), "by seed: {most:?}");
}

#[test]
fn lesser_flashes_leave_room_for_a_damage_flash() {
    for lesser in [HEAL, WARNING] {
        let (mut scene, mut eye) = (Scene::duel(), Eye::default());
        for _ in 0..9 {
            eye.look(scene.after(100).raise(lesser), 0.1);
        }
        assert_eq!(eye.onsets.len(), 2);
        assert_eq!(scene.after(10).raise(DAMAGE).flash(), Some((RED, 0.3)));
    }
}
