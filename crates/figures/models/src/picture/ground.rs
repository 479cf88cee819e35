//! Tells a picture's ground from its figure.

use image::RgbaImage;

use super::CUTOFF;

/// Paper and JPEG noise vary by up to this much in any channel.
const TOLERANCE: u8 = 30;
/// A pixel of the outline that is this near the ground's colour is mostly ground.
const FRINGE_TOLERANCE: u8 = 100;
/// An island under this share of the largest is dirt.
const SPECK: f32 = 0.002;

/// Whether at least a hundredth of the picture is transparent already.
pub fn is_clear(picture: &RgbaImage) -> bool {
    100 * picture.pixels().filter(|pixel| pixel[3] < CUTOFF).count() >= picture.pixels().len()
}

/// Clears the plain colour that reaches in from the edges. The same colour inside an outline, as in an eye, stays.
/// Returns false, having changed nothing, if the edges are not plain or nothing would be left.
pub fn remove(picture: &mut RgbaImage) -> bool {
    let grid = Grid { width: picture.width() as usize, height: picture.height() as usize };
    let pixels = picture.as_chunks_mut::<4>().0;
    let edge: Vec<_> = (0..pixels.len()).filter(|&at| grid.beside(at).count() < 4).collect();
    let colour = [0, 1, 2].map(|channel| {
        let mut values: Vec<u8> = edge.iter().map(|&at| pixels[at][channel]).collect();
        values.sort_unstable();
        values.get(values.len() / 2).copied().unwrap_or_default()
    });
    let difference = |pixel: &[u8; 4]| pixel.iter().zip(colour).fold(0, |most, (own, it)| own.abs_diff(it).max(most));
    let differences: Vec<u8> = pixels.iter().map(difference).collect();
    let is_plain = |at: usize| differences[at] <= TOLERANCE;
    if 3 * edge.iter().filter(|&&at| is_plain(at)).count() < 2 * edge.len() {
        return false;
    }

    let mut is_ground = vec![false; pixels.len()];
    edge.iter().for_each(|&at| drop(grid.flood(at, &mut is_ground, is_plain)));
    let is_fringe = |&at: &usize| differences[at] <= FRINGE_TOLERANCE && grid.beside(at).any(|next| is_ground[next]);
    let fringe: Vec<_> = (0..pixels.len()).filter(is_fringe).collect();
    let mut seen = is_ground.clone();
    let islands = (0..pixels.len()).map(|at| grid.flood(at, &mut seen, |_| true));
    let islands: Vec<_> = islands.filter(|island| !island.is_empty()).collect();
    let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
    let specks = islands.iter().filter(|island| (island.len() as f32) < SPECK * largest as f32);
    specks.flatten().chain(&fringe).for_each(|&at| is_ground[at] = true);
    if !is_ground.contains(&false) {
        return false;
    }

    for at in (0..pixels.len()).filter(|&at| is_ground[at]) {
        // Filtering mixes in the colour of a hole, which would give the figure a halo.
        let [red, green, blue, _] = pixels[grid.beside(at).find(|&next| !is_ground[next]).unwrap_or(at)];
        pixels[at] = [red, green, blue, 0];
    }
    true
}

#[derive(Clone, Copy)]
struct Grid {
    width: usize,
    height: usize,
}

impl Grid {
    fn beside(self, at: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (at % self.width, at / self.width);
        let (left, up) = ((x > 0).then(|| at - 1), (y > 0).then(|| at - self.width));
        let (right, down) = ((x + 1 < self.width).then_some(at + 1), (y + 1 < self.height).then_some(at + self.width));
        [left, up, right, down].into_iter().flatten()
    }

    /// Marks and returns the unseen pixels that are joined to `start` through wanted ones.
    fn flood(self, start: usize, seen: &mut [bool], is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut enter = |at: &usize| is_wanted(*at) && !std::mem::replace(&mut seen[*at], true);
        let mut found: Vec<_> = Some(start).filter(&mut enter).into_iter().collect();
        let mut done = 0;
        while let Some(&at) = found.get(done) {
            found.extend(self.beside(at).filter(&mut enter));
            done += 1;
        }
        found
    }
}
