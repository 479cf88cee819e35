//! The raised camera: fixed on the whole arena, or following the fighters.

use feedback::ease::unit;
use glam::{Vec3, vec3};
use render::Camera;
use sim::Side;

use crate::figure::actor::approach;
use crate::scene::{Moment, framing};

const TARGET: Vec3 = vec3(0.0, 0.0, 2.8);
/// The floor's near corner, and a fighter at the top of a jump in a near and in a far corner.
const ARENA: [Vec3; 3] = [vec3(12.0, 0.0, 12.5), vec3(12.2, 5.6, 11.0), vec3(12.2, 5.8, -11.5)];

/// Room round a fighter's feet that is always in frame, and the room that the camera would like.
const LEAST_ROOM: Vec3 = vec3(1.7, 3.2, 1.3);
const ROOM: Vec3 = vec3(2.4, 5.2, 1.5);
const FALLEN_ROOM: f32 = 1.2;

#[derive(Default)]
pub struct DuelCamera {
    /// The corners of the floor that the fighters stand on, a moment behind them.
    trailing: Option<[Vec3; 2]>,
}

impl DuelCamera {
    pub fn follow(&mut self, moment: &Moment, seconds: f32) {
        let wanted = span_of(moment).map(|corner| corner.with_y(0.0));
        let from = self.trailing.unwrap_or(wanted);
        self.trailing = Some([0, 1].map(|end| from[end].lerp(wanted[end], approach(4.0, seconds))));
    }

    pub fn view(&self, moment: &Moment) -> Camera {
        // An upright view has height to spare, so it looks down more steeply. It does so by degrees, as views change shape.
        let upright = (1.5 - moment.aspect).clamp(0.0, 1.0);
        let eye = vec3(0.0, 15.5, 27.0).lerp(vec3(0.0, 27.0, 38.0), upright);
        if !moment.follows {
            return framing(eye, TARGET, &ARENA, moment.aspect);
        }
        let [least, most] = span_of(moment);
        let [from, to] = self.trailing.unwrap_or([least, most]);
        let low = (from - ROOM).min(least - LEAST_ROOM).with_y(0.0);
        let high = (to + ROOM).max(most + LEAST_ROOM);
        // Beyond the fighters' midpoint the eye could end up behind a wall.
        let across = Vec3::X * (from.x + to.x) * 0.5;
        let corners = [low.with_z(high.z), low.with_y(high.y), high.with_x(low.x), high];
        framing(eye + across, TARGET + across, &corners, moment.aspect)
    }
}

/// The corners of the box that holds both fighters' feet.
fn span_of(moment: &Moment) -> [Vec3; 2] {
    let [one, other] = Side::BOTH.map(|side| moment.feet(side));
    // A fighter who has fallen may lie in any direction from its feet.
    let fallen = vec3(1.0, 0.0, 1.0) * FALLEN_ROOM * unit(2.0 * moment.interpolation.over_for);
    [one.min(other) - fallen, one.max(other) + fallen]
}
