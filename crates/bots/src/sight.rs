//! All that a computer player learns of the fight: what was on screen one reaction time ago.

use sim::{Fx, Rules, Side, State, Ticks, Vector, fx};

/// More ticks than the slowest reaction.
const MEMORY: usize = 32;
/// A body that is knocked back, or stops walking to swing, slides about as far as it would go in this many seconds.
pub(crate) const SLIDE: Fx = fx(0.095);

/// One frame of the screen.
#[derive(Clone, Copy, Default)]
struct Glimpse {
    own: Vector,
    /// The sum of its own steps so far. A player knows those without looking, but must see that it was knocked back.
    walked: Vector,
    foe: Vector,
    foe_velocity: Vector,
    timers: Timers,
    blast: Option<Blast>,
}

/// What the HUD and the opponent's pose tell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Timers {
    /// Until the opponent can strike or swing again.
    pub recovering: Ticks,
    pub shielded: Ticks,
    /// Until the opponent can fire again.
    pub reloading: Ticks,
    /// Until the opponent's heavy attack lands.
    pub landing_in: Ticks,
    /// Until it can swing again itself, which is later if it missed.
    pub own_recovering: Ticks,
}

#[derive(Clone, Copy)]
pub(crate) struct Blast {
    pub x: Fx,
    pub y: Fx,
    pub speed: Fx,
}

/// The present, as far as it can be told from the past.
pub(crate) struct View {
    pub own: Vector,
    /// Where the opponent was, or where a hit was sending it.
    pub foe: Vector,
    pub foe_velocity: Vector,
    pub foe_was_recovering: bool,
    /// What is left of each by now.
    pub timers: Timers,
    /// The opponent's blast, where it must be by now.
    pub blast: Option<Blast>,
}

#[derive(Clone, Default)]
pub(crate) struct Sight {
    glimpses: [Glimpse; MEMORY],
    count: usize,
    walked: Vector,
}

impl Sight {
    /// Takes in this tick, and gives the view from `delay` ago, once it has been watching for that long.
    pub fn watch(&mut self, state: &State, side: Side, delay: Ticks) -> Option<View> {
        let own = &state.arena.bodies[side];
        self.walked = self.walked + Vector::level(own.velocity.x, own.velocity.z).per_tick();
        self.glimpses[self.count % MEMORY] = Glimpse { walked: self.walked, ..glimpse(state, side) };
        self.count = self.count.wrapping_add(1);

        let moment = self.count.checked_sub(1 + usize::from(delay.0))?;
        let seen = &self.glimpses[moment % MEMORY];
        let (Timers { recovering, shielded, reloading, landing_in, own_recovering }, bounds) =
            (seen.timers, state.bounds());
        let own = seen.own + (self.walked - seen.walked);
        Some(View {
            own: Vector::new(own.x.within(bounds.x), own.y, own.z.within(bounds.z)),
            foe: seen.foe,
            foe_velocity: seen.foe_velocity,
            foe_was_recovering: recovering.is_running(),
            timers: Timers {
                recovering: recovering.minus(delay),
                shielded: shielded.minus(delay),
                reloading: reloading.minus(delay),
                landing_in: landing_in.minus(delay),
                own_recovering: own_recovering.minus(delay),
            },
            blast: seen.blast.map(|blast| Blast { x: blast.x + blast.speed * delay.fixed_seconds(), ..blast }),
        })
    }
}

fn glimpse(state: &State, side: Side) -> Glimpse {
    let (arena, foe) = (&state.arena, side.other());
    let mut timers = Timers::default();
    match &state.rules {
        Rules::AlienFighter(rules) => {
            timers.recovering = rules.fighters[foe].strike.cooldown;
            timers.shielded = rules.fighters[foe].shielded;
            timers.reloading = rules.fighters[foe].blast.cooldown;
        }
        Rules::ModelDuel(rules) => {
            timers.recovering = rules.duelists[foe].recovering();
            timers.landing_in = rules.duelists[foe].landing_in;
            timers.own_recovering = rules.duelists[side].recovering();
        }
        Rules::TrumpVsBiden(_) => {}
    }
    let resting_place = |side: Side| arena.bodies[side].position + arena.bodies[side].knockback * SLIDE;
    let blast = arena.projectiles.iter().find(|blast| blast.owner == foe);
    Glimpse {
        own: resting_place(side),
        walked: Vector::ZERO,
        foe: resting_place(foe),
        foe_velocity: arena.bodies[foe].velocity,
        timers,
        blast: blast.map(|blast| Blast { x: blast.position.x, y: blast.position.y, speed: blast.velocity.x }),
    }
}
