//! A line through the middle of a limb.

use glam::Vec3;

/// At least one point.
pub struct Path(pub Vec<Vec3>);

impl Path {
    /// Evens out the wobble between sections, which would add to the length. The ends stay.
    pub fn smoothed(mut self) -> Self {
        for _ in 0..3 {
            let before = self.0.clone();
            for (at, three) in before.windows(3).enumerate() {
                self.0[at + 1] = (three[0] + three[1] + three[2]) / 3.0;
            }
        }
        self
    }

    pub fn length(&self) -> f32 {
        self.0.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }

    /// The point at this distance along it, or its end.
    pub fn at(&self, mut distance: f32) -> Vec3 {
        for pair in self.0.windows(2) {
            let length = pair[0].distance(pair[1]);
            if distance < length {
                return pair[0].lerp(pair[1], (distance / length).max(0.0));
            }
            distance -= length;
        }
        self.0[self.0.len() - 1]
    }

    /// The elbow or knee of a limb that ends at `length`: where it clearly bends, or else the usual share along it.
    pub fn hinge(&self, length: f32, usual: f32) -> Vec3 {
        let (start, end) = (self.0[0], self.at(length));
        let chord = (end - start).normalize_or(Vec3::Y);
        let bend = |point: &Vec3| (*point - start).reject_from_normalized(chord).length();
        let near_usual = (-4..=4).map(|step| self.at(length * (usual + 0.025 * step as f32)));
        let sharpest = near_usual.max_by(|a, b| bend(a).total_cmp(&bend(b)));
        sharpest.filter(|point| bend(point) > 0.15 * length).unwrap_or(self.at(length * usual))
    }
}
