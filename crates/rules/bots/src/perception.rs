//! All that a computer player learns of the fight: what was on screen one reaction time ago.

use sim::{Fx, Input, Side, State, Ticks, Vector, fx};

use crate::game::Playable;

/// How many ticks are kept, which must be more than the slowest reaction.
const HISTORY: usize = 32;
/// A body that is knocked back, or stops walking to swing, slides about as far as it would go in this many seconds.
pub(crate) const SLIDE: Fx = fx(0.095);

/// One tick of the fight.
#[derive(Clone, Copy)]
struct Frame {
    state: State,
    /// The sum of the computer's own steps so far. A player knows those without looking, but has to see a knockback.
    walked: Vector,
    /// What the computer pressed next.
    input: Input,
}

/// The timers that can be read from the HUD and from the fighters' poses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Timers {
    /// The time until the opponent can strike or swing again.
    pub recovering: Ticks,
    pub shielded: Ticks,
    /// The time until the opponent can fire again.
    pub blast_cooldown: Ticks,
    /// The time until the opponent's heavy attack lands.
    pub landing_in: Ticks,
    /// The time until the computer itself can swing again, which is longer after a miss.
    pub own_recovering: Ticks,
}

#[derive(Clone, Copy)]
pub(crate) struct Blast {
    pub x: Fx,
    pub y: Fx,
    pub speed: Fx,
}

/// An estimate of the present, made from the screen of one reaction time ago.
pub(crate) struct View {
    pub own: Vector,
    /// Where the opponent was, or where a hit was sending it.
    pub opponent: Vector,
    pub opponent_velocity: Vector,
    pub opponent_was_recovering: bool,
    /// The timers as seen, less the time that has passed since.
    pub timers: Timers,
    /// The opponent's blast, where it must be by now.
    pub blast: Option<Blast>,
}

/// Keeps the last half second of the fight, and gives out only the frames that are at least `delay` old.
#[derive(Clone)]
pub(crate) struct Perception {
    side: Side,
    delay: Ticks,
    frames: [Option<Frame>; HISTORY],
    count: usize,
    walked: Vector,
}

impl Perception {
    pub fn new(side: Side, delay: Ticks) -> Self {
        Self { side, delay, frames: [None; HISTORY], count: 0, walked: Vector::ZERO }
    }

    /// Records this tick, and gives the delayed view. `None` until it has been watching for as long as the delay.
    pub fn watch(&mut self, state: &State) -> Option<View> {
        let (side, delay) = (self.side, self.delay);
        let velocity = state.arena.bodies[side].velocity;
        self.walked = self.walked + Vector::level(velocity.x, velocity.z).per_tick();
        self.frames[self.count % HISTORY] = Some(Frame { state: *state, walked: self.walked, input: Input::default() });
        self.count += 1;

        let Frame { state: seen, walked, .. } = self.frame(delay.0)?;
        let (bodies, opponent, bounds) = (&seen.arena.bodies, side.other(), seen.bounds());
        let resting_place = |side: Side| bodies[side].position + bodies[side].knockback * SLIDE;
        let own = resting_place(side) + (self.walked - *walked);
        let timers = Timers::read(Playable::of(seen)?, side);
        let blast = seen.arena.projectiles.iter().find(|blast| blast.owner == opponent);
        Some(View {
            own: Vector::new(own.x.within(bounds.x), own.y, own.z.within(bounds.z)),
            opponent: resting_place(opponent),
            opponent_velocity: bodies[opponent].velocity,
            opponent_was_recovering: timers.recovering.is_running(),
            timers: timers.after(delay),
            blast: blast.map(|blast| Blast {
                x: blast.position.x + blast.velocity.x * delay.fixed_seconds(),
                y: blast.position.y,
                speed: blast.velocity.x,
            }),
        })
    }

    /// Records what the computer presses in the tick that it has just watched.
    pub fn record(&mut self, input: Input) {
        if let Some(frame) = &mut self.frames[self.count.wrapping_sub(1) % HISTORY] {
            frame.input = input;
        }
    }

    /// The two newest frames that it may see, the older first.
    pub fn last_seen(&self) -> Option<[&State; 2]> {
        Some([&self.frame(self.delay.0 + 1)?.state, &self.frame(self.delay.0)?.state])
    }

    /// What the computer has pressed since the newest frame that it may see, oldest first.
    pub fn own_inputs(&self) -> impl DoubleEndedIterator<Item = Input> {
        (1..=self.delay.0).rev().filter_map(|age| Some(self.frame(age)?.input))
    }

    fn frame(&self, age: u16) -> Option<&Frame> {
        self.frames[self.count.checked_sub(1 + usize::from(age))? % HISTORY].as_ref()
    }
}

impl Timers {
    fn read(game: Playable, side: Side) -> Self {
        match game {
            Playable::AlienFighter(rules) => {
                let opponent = &rules.fighters[side.other()];
                Self {
                    recovering: opponent.strike.cooldown,
                    shielded: opponent.shielded,
                    blast_cooldown: opponent.blast.cooldown,
                    ..Self::default()
                }
            }
            Playable::ModelDuel(rules) => Self {
                recovering: rules.duelists[side.other()].recovering(),
                landing_in: rules.duelists[side.other()].landing_in,
                own_recovering: rules.duelists[side].recovering(),
                ..Self::default()
            },
        }
    }

    fn after(self, time: Ticks) -> Self {
        Self {
            recovering: self.recovering.minus(time),
            shielded: self.shielded.minus(time),
            blast_cooldown: self.blast_cooldown.minus(time),
            landing_in: self.landing_in.minus(time),
            own_recovering: self.own_recovering.minus(time),
        }
    }
}
