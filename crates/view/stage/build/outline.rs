//! Turns a stage's outline into triangles.

use std::f32::consts::PI;

use serde::Deserialize;

#[derive(Deserialize)]
pub enum Outline {
    Box,
    Block,
    Disc,
    /// With its thickness, as a share of its radius.
    Ring(f32),
    Glow,
    Dome,
    Cloud,
    Spectator,
    Polygon(Vec<(f32, f32)>),
    /// Only its right half is given.
    Mirrored(Vec<(f32, f32)>),
    /// Its corners are rounded off.
    Curve(Vec<(f32, f32)>),
}

const BOX: [(f32, f32); 2] = [(1.0, 0.0), (1.0, 1.0)];
/// The middle and the radius of each puff.
const PUFFS: [(f32, f32); 5] = [(-0.78, 0.22), (-0.42, 0.34), (0.02, 0.46), (0.48, 0.32), (0.8, 0.2)];

impl Outline {
    /// As Rust, with the farthest that it reaches from its origin at a size of 1.
    pub fn compile(&self) -> Result<(String, f32), String> {
        let mirrored =
            |half: &[(f32, f32)]| half.iter().copied().chain(half.iter().rev().map(|&(x, y)| (-x, y))).collect();
        let points: Vec<_> = match self {
            Self::Block => return Ok(("Outline::Block".into(), 1.75)),
            Self::Disc => return Ok(("Outline::Disc".into(), 1.0)),
            Self::Ring(width) => return Ok((format!("Outline::Ring({width:?})"), (1.0 - width).abs().max(1.0))),
            Self::Glow => return Ok(("Outline::Glow".into(), 1.0)),
            Self::Spectator => return Ok(("Outline::Spectator".into(), 1.6)),
            Self::Box => mirrored(&BOX),
            Self::Dome => (0..=14).map(|step| (step as f32 / 14.0 * PI).sin_cos()).map(|(y, x)| (x, y)).collect(),
            Self::Cloud => (0..=50).map(|step| step as f32 / 25.0 - 1.0).map(|x| (x, height_of_cloud(x))).collect(),
            Self::Polygon(points) => points.clone(),
            Self::Mirrored(half) => mirrored(half),
            Self::Curve(points) => rounded(&rounded(points)),
        };
        let flat: Vec<_> = points.iter().flat_map(|&(x, y)| [x, y]).collect();
        if !(3..=255).contains(&points.len()) || flat.iter().any(|it| it.abs() > 100.0) {
            return Err("an outline has from 3 to 255 corners, each within 100 of its origin".into());
        }
        let triangles = earcutr::earcut(&flat, &[], 2).map_err(|_| "an outline crosses itself")?;
        let fixed = |number: f32| (number * 256.0).round() as i16;
        let corners: Vec<_> = points.iter().map(|&(x, y)| [fixed(x), fixed(y)]).collect();
        let (bottom, top) =
            corners.iter().fold((i16::MAX, i16::MIN), |(low, high), it| (low.min(it[1]), high.max(it[1])));
        let source = format!(
            "Outline::Polygon {{ corners: &{corners:?}, triangles: &{triangles:?}, heights: [{bottom}, {top}] }}"
        );
        Ok((source, corners.iter().map(|&[x, y]| f32::from(x).hypot(y.into()) / 256.0).fold(0.0, f32::max)))
    }
}

fn height_of_cloud(x: f32) -> f32 {
    let of_puff = |(middle, radius): (f32, f32)| (radius * radius - (x - middle).powi(2)).max(0.0).sqrt();
    PUFFS.map(of_puff).into_iter().fold(0.0, f32::max) / PUFFS[2].1
}

/// Chaikin's corner cutting.
fn rounded(points: &[(f32, f32)]) -> Vec<(f32, f32)> {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    edges
        .flat_map(|(from, to)| [0.25, 0.75].map(|it| (from.0 + (to.0 - from.0) * it, from.1 + (to.1 - from.1) * it)))
        .collect()
}
