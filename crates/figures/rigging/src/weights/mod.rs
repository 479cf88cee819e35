//! Works out which bones move each vertex: first through the solid, then with what the mesh itself shows.

mod blending;
mod contacts;
mod influences;
mod pieces;
mod regions;
mod skirts;
mod strays;
mod surface;
mod tearing;

use glam::Vec3;
use motion::HumanBone;

pub use self::tearing::tear;
use self::{blending::Field, influences::Influences, regions::Regions, surface::Surface};
use crate::{skeleton::Skeleton, volume::Volume};

/// `vertices` are places in the volume, as the skeleton's joints are.
pub fn compute(
    volume: &Volume,
    skeleton: &Skeleton,
    vertices: &[Vec3],
    triangles: &[[u32; 3]],
    progress: &mut dyn FnMut(f32),
) -> Vec<Influences> {
    let field = Field::blend(volume, skeleton, &Regions::grow(volume, skeleton));
    progress(0.3);
    let surface = Surface::weld(vertices, triangles);
    progress(0.5);

    let (mut influences, mut doubtful, mut in_air) = (Vec::new(), Vec::new(), Vec::new());
    for &place in &surface.points {
        let found = field.at(place);
        influences.push(found.map_or_else(|| Influences::only(nearest_bone(skeleton, place)), |found| found.0));
        doubtful.push(found.is_some_and(|found| found.1));
        in_air.push(found.is_none());
    }
    progress(0.8);
    contacts::settle(&surface, &mut influences, &doubtful);
    if let Some(strays) = strays::find(&surface, &influences) {
        contacts::settle(&surface, &mut influences, &strays);
    }
    pieces::keep_whole(&surface, skeleton, &mut influences, &in_air);
    skirts::share_between_legs(&surface, skeleton, &mut influences);
    surface.point_of_vertex.iter().map(|&point| influences[point as usize]).collect()
}

fn nearest_bone(skeleton: &Skeleton, place: Vec3) -> HumanBone {
    let distance = |bone: &HumanBone| skeleton.along(*bone, 0.5).distance_squared(place);
    HumanBone::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(HumanBone::Hips)
}
