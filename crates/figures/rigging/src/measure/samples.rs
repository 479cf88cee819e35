//! Points on a model's surface at rest, each with the bone that moves it most.

use character::{Model, Vertex};
use glam::{Mat4, Vec3};

/// Enough to measure a body by, however fine its mesh is.
const MOST_TRIANGLES: usize = 12_000;

#[derive(Clone, Copy)]
pub struct Sample {
    pub at: Vec3,
    /// Of the surface that it stands for.
    pub area: f32,
    pub bone: usize,
}

pub struct Samples {
    all: Vec<Sample>,
    /// For each bone that moves any, their middle.
    pub middles: Vec<Option<Vec3>>,
}

impl Samples {
    pub fn take(model: &Model, bones: &[Mat4], vertices: &[Vertex], indices: &[u32]) -> Self {
        let joints = model.joints.iter();
        let palette: Vec<_> =
            joints.map(|joint| bones[joint.bone as usize] * Mat4::from_cols_array_2d(&joint.inverse_bind)).collect();
        let runs = model.visible_runs(&model.suggested);
        let triangles = runs.iter().flat_map(|run| indices[run.start as usize..run.end as usize].as_chunks::<3>().0);

        let (mut all, mut sums) = (Vec::new(), vec![(Vec3::ZERO, 0.0); bones.len()]);
        for triangle in triangles.step_by(indices.len() / 3 / MOST_TRIANGLES + 1) {
            let corners = triangle.map(|index| &vertices[index as usize]);
            let [a, b, c] = corners.map(|vertex| vertex.skinned(&palette));
            let area = (b - a).cross(c - a).length();
            for (vertex, at) in corners.into_iter().zip([a, b, c]).filter(|_| area > 0.0) {
                let strongest = (0..4).max_by_key(|&slot| vertex.weights[slot]).unwrap_or(0);
                let bone = model.joints[usize::from(vertex.joints[strongest])].bone as usize;
                all.push(Sample { at, area, bone });
                sums[bone] = (sums[bone].0 + at * area, sums[bone].1 + area);
            }
        }
        Self { all, middles: sums.into_iter().map(|(sum, area)| (area > 0.0).then(|| sum / area)).collect() }
    }

    pub fn on(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Sample> {
        self.all.iter().copied().filter(|sample| is_wanted(sample.bone)).collect()
    }
}

/// The values of `measure` that these shares of the surface stay under, or `None` if there is no surface.
pub fn quantiles<const N: usize>(
    samples: &[Sample],
    shares: [f32; N],
    measure: impl Fn(Vec3) -> f32,
) -> Option<[f32; N]> {
    let mut values: Vec<_> = samples.iter().map(|sample| (measure(sample.at), sample.area)).collect();
    values.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut total = 0.0;
    for (_, area) in &mut values {
        total += *area;
        *area = total;
    }
    let last = values.len().checked_sub(1)?;
    Some(shares.map(|share| values[values.partition_point(|&(_, below)| below < share * total).min(last)].0))
}
