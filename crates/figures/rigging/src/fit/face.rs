//! Which side of a head has the face, from the colours of its vertices. Eyes and a mouth make it the busier side.

use character::Bounds;
use glam::Vec3;

/// Whether the face of a figure that stands along +y is toward −z. `None` if neither side is clearly busier.
pub fn looks_back(corners: impl Iterator<Item = (Vec3, [u8; 4])> + Clone, neck: Vec3) -> Option<bool> {
    let head = corners.filter(|(at, _)| at.y > neck.y);
    let bounds = head.clone().fold(Bounds::EMPTY, |bounds, (at, _)| bounds.including(at));
    let busyness = |side: f32| {
        let is_on_side = |offset: Vec3| side * offset.z > 0.1 && offset.x.abs() < 0.3 && offset.y.abs() < 0.3;
        let on_side = head.clone().filter(|(at, _)| is_on_side((*at - bounds.centre()) / bounds.size()));
        let colors = on_side.map(|(_, [red, green, blue, _])| Vec3::from([red, green, blue].map(f32::from)));
        let count = colors.clone().count().max(1) as f32;
        let mean = colors.clone().sum::<Vec3>() / count;
        colors.map(|color| color.distance(mean)).sum::<f32>() / count
    };
    let [front, back] = [1.0, -1.0].map(busyness);
    (front.max(back) > 1.5 * front.min(back) + 4.0).then_some(back > front)
}
