//! The view.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};

const NEAR: f32 = 0.5;
const FAR: f32 = 400.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    /// Half the view's width and height at a distance of 1.
    pub spread: Vec2,
    /// Slides the picture, in shares of the view.
    pub shift: Vec2,
}

impl Camera {
    /// The unit vectors to the right, up and ahead.
    pub fn axes(&self) -> [Vec3; 3] {
        axes_along(self.target - self.eye)
    }

    pub fn view_projection(&self) -> Mat4 {
        let [right, up, ahead] = self.axes();
        let along = |axis: Vec3| axis.extend(-axis.dot(self.eye));
        let depth = along(ahead);
        let x = along(right) / self.spread.x + depth * self.shift.x * 2.0;
        let y = along(up) / self.spread.y + depth * self.shift.y * 2.0;
        let z = (depth * (FAR + NEAR) - Vec4::W * 2.0 * FAR * NEAR) / (FAR - NEAR);
        Mat4::from_cols(x, y, z, depth).transpose()
    }

    /// Where a point appears, from (0, 0) at the top left to (1, 1) at the bottom right.
    pub fn project(&self, point: Vec3) -> Vec2 {
        self.view_projection().project_point3(point).xy() * Vec2::new(0.5, -0.5) + 0.5
    }

    /// The world units that the view's height covers at the distance of `point`.
    pub fn height_at(&self, point: Vec3) -> f32 {
        2.0 * self.spread.y * self.axes()[2].dot(point - self.eye)
    }
}

pub(crate) fn axes_along(direction: Vec3) -> [Vec3; 3] {
    let ahead = direction.normalize();
    let right = ahead.cross(Vec3::Y).normalize();
    [right, right.cross(ahead), ahead]
}
