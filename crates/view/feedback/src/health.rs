//! The chunk of a health bar that lingers after damage.

const LINGERS: f32 = 0.5;
const DRAINS_PER_SECOND: f32 = 0.6;
/// Smaller losses, such as contact damage, do not renew the lingering.
const SMALLEST_HIT: f32 = 0.01;

#[derive(Clone, Copy, Default)]
pub(crate) struct HealthTrail {
    health: f32,
    trail: f32,
    since_hit: f32,
}

impl HealthTrail {
    pub fn follow(&mut self, health: f32) {
        if self.health - health > SMALLEST_HIT {
            self.since_hit = 0.0;
        }
        self.health = health;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.since_hit += seconds;
        let drained = if self.since_hit > LINGERS { DRAINS_PER_SECOND * seconds } else { 0.0 };
        self.trail = (self.trail - drained).max(self.health);
    }

    pub fn share(&self) -> f32 {
        self.trail.max(self.health)
    }
}
