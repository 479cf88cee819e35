//! Which way a stick figure's feet point. They are too small for the cells to show, so its own corners are measured.

use std::ops::Range;

use glam::Vec3;

/// As shares of the height.
const SOLE: Range<f32> = 0.0..0.015;
const SHIN: Range<f32> = 0.015..0.06;

/// Whether the feet of a figure that stands along +y point toward −z. `None` if they do not clearly point either way.
pub fn point_back(corners: impl Iterator<Item = Vec3> + Clone) -> Option<bool> {
    let [floor, top] = span(corners.clone().map(|corner| corner.y))?;
    let depth_of = |band: Range<f32>| {
        span(corners.clone().filter(|corner| band.contains(&((corner.y - floor) / (top - floor)))).map(|it| it.z))
    };
    let (sole, shin) = (depth_of(SOLE)?, depth_of(SHIN)?);
    let (behind, ahead) = (shin[0] - sole[0], sole[1] - shin[1]);
    let is_foot = sole[1] - sole[0] > 2.0 * (shin[1] - shin[0]);
    (is_foot && behind.max(ahead) > 2.0 * behind.min(ahead)).then_some(behind > ahead)
}

fn span(values: impl Iterator<Item = f32>) -> Option<[f32; 2]> {
    values.map(|value| [value; 2]).reduce(|[least, most], [value, _]| [least.min(value), most.max(value)])
}
