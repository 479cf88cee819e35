//! Decides which branches of a flat shape are its legs and arms. Lengths are judged as shares of its height.

use glam::{Vec2, vec2};
use motion::SIDES;

use super::branches::Branches;
use super::joints::{Joints, Limb};
use crate::grid::{best_by, distance_to, quantiles};
use crate::mask::Mask;

/// The shape is read at this fraction of its size.
const COARSENESS: f32 = 2.0;

/// `None` for an animal on four legs, or a shape with neither legs nor arms, unless `is_human`.
pub fn find(shape: &Mask, is_human: bool) -> Option<Joints> {
    let soft = shape.map(f32::from);
    let branches =
        Branches::of(Mask::from_places(shape.size() / COARSENESS, |place| soft.sample(place * COARSENESS) > 0.2))?;
    let feet = feet(&branches);
    if !is_human && feet.is_some_and(|feet| is_animal(&branches, feet)) {
        return None;
    }
    let base = feet.and_then(|feet| pelvis(&branches, feet)).or_else(|| branches.thick_end(1.0))?;
    let spine: Vec<_> = branches.path(base).collect();
    let trunk =
        Trunk { cells: branches.shape.mask_of(branches.discs(spine.iter().copied(), 0.0)), spine, branches: &branches };
    let (neck, height, top) = (trunk.neck().or_else(|| trunk.chin()), branches.height(), branches.area.low.y);
    let is_slender = height > 2.8 * trunk.span(top + 0.45 * height).width;
    let is_like_person =
        is_human || neck.is_some_and(|_| feet.is_some() || is_slender) || (is_slender && feet.is_some());

    let seen_legs = feet.map(|feet| feet.map(|foot| trunk.leg(foot, neck)));
    let is_narrow_below =
        height > 4.5 * trunk.span(top + 0.8 * height).width && neck.is_some_and(|it| it.y < top + 0.3 * height);
    let legs = seen_legs.unwrap_or_else(|| SIDES.map(|side| trunk.hidden_leg(side, neck)));
    let hips = legs[0][0].midpoint(legs[1][0]);
    let hands = SIDES.map(|side| trunk.hand(side, neck, feet));
    if feet.is_none() && hands.contains(&None) && !is_like_person {
        return None;
    }

    let face = branches.shape.place(*trunk.spine.last()?);
    let usual_neck = vec2(face.x, top + if is_slender { 0.18 * height } else { 0.35 * (hips.y - top) });
    let collar = neck.unwrap_or(usual_neck);
    let arms = [0, 1].map(|side| {
        let at_side = trunk.arm_at_side(SIDES[side], collar, hips);
        hands[side].map_or(at_side, |hand| trunk.arm(hand, neck.and(Some(at_side[0])), hips))
    });
    let collar =
        neck.unwrap_or(collar.with_y(arms[0][0].y.min(arms[1][0].y).min(hips.y - 0.15 * height) - 0.04 * height));
    let limbs = [arms[0], arms[1], legs[0], legs[1]].map(|limb| limb.map(|joint| joint * COARSENESS));
    let mut joints = Joints::new(face * COARSENESS, collar * COARSENESS, limbs);
    let (has_legs, is_broad) =
        (feet.is_some() || is_narrow_below, trunk.span(collar.y.midpoint(hips.y)).width > 0.1 * height);
    let [left, right] = hands.map(|hand| hand.is_some() || (is_like_person && is_broad));
    (joints.has_head, joints.has_limb) = (neck.is_some(), [left, right, has_legs, has_legs]);
    joints.is_plain_to_see = feet.is_some() && !hands.contains(&None);
    Some(joints)
}

/// From the top down, the middle of the ground in each row in which it parts the branches of two tips.
fn parting(branches: &Branches, tips: [usize; 2]) -> Vec<usize> {
    let shape = &branches.shape;
    let paths = tips.map(|tip| Vec::from_iter(branches.path(tip)));
    let gap = |row: usize| {
        let [one, other] = paths.each_ref().map(|path| path.iter().copied().rfind(|at| at / shape.width == row));
        let mut ground = (one?.min(other?)..one?.max(other?)).filter(|&at| !shape[at]);
        ground.next().map(|first| first.midpoint(ground.next_back().unwrap_or(first)))
    };
    (0..shape.height).filter_map(gap).collect()
}

fn notch(branches: &Branches, tips: [usize; 2]) -> f32 {
    parting(branches, tips).len() as f32 / branches.height()
}

/// The middle of the largest disc that rests on the crotch.
fn pelvis(branches: &Branches, feet: [usize; 2]) -> Option<usize> {
    let (depths, crotch) = (&branches.depths, *parting(branches, feet).first()?);
    let above = (1..).map_while(|rows: usize| crotch.checked_sub(rows * depths.width).map(|at| (rows, at)));
    let resting = above.take_while(|&(rows, at)| depths[at] > 0.75 * rows as f32 - 1.0).last();
    Some(resting.map(|it| it.1).filter(|&at| branches.shape[at]).unwrap_or_else(|| branches.fork(feet[0], feet[1])))
}

fn off_floor(branches: &Branches, tip: usize) -> f32 {
    let lowest = branches.path(tip).map(|at| branches.shape.place(at).y + branches.depths[at]);
    (branches.area.high.y - lowest.take(20).fold(0.0, f32::max)).max(0.0) / branches.height()
}

/// The left and the right.
fn feet(branches: &Branches) -> Option<[usize; 2]> {
    let low: Vec<_> = branches.tips.iter().copied().filter(|&tip| off_floor(branches, tip) < 0.25).collect();
    let pairs = low.iter().enumerate().flat_map(|(index, &one)| low[..index].iter().map(move |&other| [one, other]));
    let judged = pairs.filter_map(|pair| {
        let (notch, [one, other]) = (notch(branches, pair), pair.map(|tip| off_floor(branches, tip)));
        let is_pair = notch > 0.02 && one.min(other) < 0.12 && (one - other).abs() < 0.05 + 0.6 * notch;
        is_pair.then_some((0.7 * notch.min(0.25) - 1.5 * (one + other), pair))
    });
    let (_, [one, other]) = best_by(judged, |it| it.0)?;
    let across = |tip: usize| branches.path(tip).take(30).map(|at| branches.shape.place(at).x).sum::<f32>();
    Some(if across(one) > across(other) { [one, other] } else { [other, one] })
}

fn is_animal(branches: &Branches, feet: [usize; 2]) -> bool {
    let mut all = Vec::from(feet);
    for &tip in branches.tips.iter().filter(|&&tip| off_floor(branches, tip) < 0.12) {
        all.extend(all.iter().all(|&other| notch(branches, [tip, other]) > 0.07).then_some(tip));
    }
    let (size, fork) = (branches.area.size(), branches.shape.place(branches.fork(feet[0], feet[1])));
    // Seen from the side, its back is level: its legs are far apart, or its head is not above where they meet.
    let at_knee = |tip: usize| {
        branches.path(tip).map(|at| branches.shape.place(at)).find(|at| at.y < fork.y.midpoint(branches.area.high.y))
    };
    let [left, right] = feet.map(|foot| at_knee(foot).unwrap_or(fork).x);
    let head = branches.path(feet[0]).last().map_or(fork, |at| branches.shape.place(at));
    let is_level = left - right > 0.55 * size.y || (head.x - fork.x).abs() > (fork.y - head.y).max(0.2 * size.y);
    let is_wide = size.x > 0.95 * size.y;
    (all.len() >= 4 && (head.x - fork.x).abs() > 0.12 * size.y) || (is_wide && (all.len() >= 3 || is_level))
}

struct Trunk<'a> {
    branches: &'a Branches,
    /// From where the legs part to the middle of the head.
    spine: Vec<usize>,
    /// With the head.
    cells: Mask,
}

/// The stretch of one row that the spine passes through.
struct Span {
    middle: f32,
    width: f32,
}

/// What there is of a branch outside the trunk.
struct Stretch {
    /// From the tip.
    places: Vec<Vec2>,
    radius: f32,
    /// How much longer than thick it is. A corner of the trunk has none to spare.
    slimness: f32,
}

impl Trunk<'_> {
    fn spine_at(&self, y: f32) -> Vec2 {
        let places = self.spine.iter().map(|&at| self.cells.place(at));
        best_by(places, |place| -(place.y - y).abs()).unwrap_or_default().with_y(y)
    }

    fn span(&self, y: f32) -> Span {
        let (start, shape) = (self.spine_at(y), &self.branches.shape);
        let steps =
            |side: f32| (1..).take_while(|&step| shape.get(start + Vec2::X * side * step as f32) == Some(true)).count();
        let [right, left] = SIDES.map(|side| steps(side) as f32);
        Span { middle: start.x + (right - left) / 2.0, width: right + left + 1.0 }
    }

    /// Where the shape is narrower than the head, just under it.
    fn neck(&self) -> Option<Vec2> {
        let (depths, head) = (&self.branches.depths, *self.spine.last()?);
        let under_head = |at: usize| (self.cells.place(at).y - self.cells.place(head).y) / depths[head];
        let candidates = self.spine.iter().copied().filter(|&at| (0.7..2.4).contains(&under_head(at)));
        let neck = best_by(candidates, |&at| -depths[at] / depths[head] - 0.2 * under_head(at))?;
        let has_trunk = self.cells.place(self.spine[0]).y + depths[self.spine[0]]
            > self.cells.place(neck).y + 0.12 * self.branches.height();
        let is_over_shoulders =
            self.spine.iter().any(|&at| under_head(at) > under_head(neck) && depths[at] > 1.2 * depths[neck]);
        (has_trunk && depths[neck] < if is_over_shoulders { 1.02 } else { 0.8 } * depths[head])
            .then(|| self.cells.place(neck))
    }

    /// For a large head that sits right on the shoulders: the row that is narrower than those above and below it.
    fn chin(&self) -> Option<Vec2> {
        let (head, height) = (*self.spine.last()?, self.branches.height());
        let (top, radius) = (self.cells.place(head).y, self.branches.depths[head]);
        let rows = (self.cells.place(self.spine[0]).y + self.branches.depths[self.spine[0]] - top) as usize;
        let widths: Vec<_> = (0..rows).map(|row| self.span(top + row as f32).width).collect();
        let widest = |rows: &[f32]| rows.iter().copied().fold(1.0, f32::max);
        let pinch = |row: usize| widths[row] / widest(&widths[..row]).min(widest(&widths[row..]));
        let row = best_by((0.4 * radius) as usize..rows.min((1.5 * radius) as usize), |&row| -pinch(row))?;
        (pinch(row) < 0.93 && top + (row as f32) < self.branches.area.high.y - 0.25 * height)
            .then(|| self.spine_at(top + row as f32))
    }

    fn stretch(&self, tip: usize) -> Stretch {
        let cells: Vec<_> =
            [tip].into_iter().chain(self.branches.path(tip).skip(1).take_while(|&at| !self.cells[at])).collect();
        let (depths, places) = (&self.branches.depths, Vec::from_iter(cells.iter().map(|&at| self.cells.place(at))));
        let slimness = cells
            .iter()
            .zip(&places)
            .map(|(&at, place)| place.distance(places[0]) - 2.0 * depths[at])
            .fold(0.0, f32::max);
        let [radius] = quantiles(cells[cells.len() / 3..].iter().map(|&at| depths[at]), [0.5]);
        Stretch { places, radius, slimness }
    }

    fn leg(&self, foot: usize, neck: Option<Vec2>) -> Limb {
        let (Stretch { mut places, radius, .. }, height) = (self.stretch(foot), self.branches.height());
        let (top, sole) = (places[places.len() - 1], places.iter().map(|place| place.y).fold(0.0, f32::max));
        let ankle = places.iter().position(|place| place.y < sole - (0.045 * height).min(0.3 * (sole - top.y)));
        places.drain(..ankle.unwrap_or(0));
        // The hip is inside the trunk, and well inside it under a skirt.
        let [hem, waist] = [0.04, 0.14].map(|up| self.span(top.y - up * height).width);
        let hidden = 0.6 * radius.min(0.05 * height) + if hem > 1.25 * waist { 0.11 } else { 0.008 } * height;
        // A grown person's thighs touch, so the legs part well under the hips.
        let is_grown =
            |neck: &Vec2| neck.y < self.branches.area.low.y + 0.27 * height && self.span(top.y).width < 0.33 * height;
        let hidden = neck.filter(is_grown).map_or(hidden, |neck| hidden.max(top.y - neck.y - 0.5 * (sole - neck.y)));
        let inward = (top - places[0]).normalize_or(Vec2::NEG_Y);
        let way = inward.lerp(Vec2::NEG_Y, 0.6).normalize_or(Vec2::NEG_Y);
        let steps = (1..=(hidden as usize).max(3)).map(|step| top + way * step as f32);
        places.extend(steps.take_while(|&place| self.branches.shape.get(place) == Some(true)));
        jointed(&places)
    }

    /// For legs that are together, or under a robe.
    fn hidden_leg(&self, side: f32, neck: Option<Vec2>) -> Limb {
        let (area, height) = (self.branches.area, self.branches.height());
        let hips = neck.map_or(area.low.y + 0.6 * height, |neck| neck.y + 0.45 * (area.high.y - neck.y));
        let ankle = area.high.y - 0.04 * height;
        let width = self.span(hips.midpoint(ankle)).width;
        [hips, hips.midpoint(ankle), ankle]
            .map(|y| vec2(self.span(hips.midpoint(ankle)).middle + side * 0.24 * width, y))
    }

    /// The tip of the likeliest arm on one side.
    fn hand(&self, side: f32, neck: Option<Vec2>, feet: Option<[usize; 2]>) -> Option<usize> {
        let (branches, height) = (self.branches, self.branches.height());
        let is_on_leg =
            |tip: usize| feet.into_iter().flatten().any(|foot| !self.cells[branches.fork(tip, foot)] || tip == foot);
        let judged = branches.tips.iter().filter(|&&tip| !is_on_leg(tip)).filter_map(|&tip| {
            let Stretch { places, slimness, .. } = self.stretch(tip);
            let (root, middle) = (places[places.len() - 1], places[places.len() / 2]);
            let is_beside = side * (middle.x - self.spine_at(root.y).x) > 0.04 * height;
            let level = (root.y - branches.area.low.y) / height;
            // Ears and pigtails are above the neck, but a child may draw arms from the head of a figure that has no trunk.
            let has_trunk =
                |neck: Vec2| self.span(neck.y + 0.1 * height).width > 0.06 * height || slimness < 0.15 * height;
            let is_on_head = neck.map_or(level < 0.16, |neck| root.y < neck.y - 0.03 * height && has_trunk(neck));
            let merit = (slimness + 0.3 * places.len() as f32) * (1.0 - 1.5 * (level - 0.4).abs());
            (is_beside && !is_on_head && level < 0.8 && slimness > 0.02 * height).then_some((merit, tip))
        });
        best_by(judged, |it| it.0).map(|it| it.1)
    }

    /// `shoulder` is where a person's would be.
    fn arm(&self, hand: usize, shoulder: Option<Vec2>, hips: Vec2) -> Limb {
        let Stretch { mut places, radius, .. } = self.stretch(hand);
        let (tip, root) = (places[0], places[places.len() - 1]);
        let inward = (root - places[places.len() / 2]).normalize_or_zero();
        // An arm that hangs may lie against the trunk above the elbow.
        let hangs =
            (tip - root).normalize_or_zero().y > 0.6 && radius > 0.2 * self.branches.depths.at(self.spine_at(root.y));
        let start = shoulder.filter(|shoulder| hangs && root.y > shoulder.y + 0.25 * (hips.y - shoulder.y));
        let start = start.unwrap_or(root + inward * 0.5 * radius);
        let steps = root.distance(start).ceil() as usize;
        places.extend((1..=steps).map(|step| root.lerp(start, step as f32 / steps as f32)));
        let wrist = (0.13 * places.len() as f32).max(radius.min(0.25 * places.len() as f32));
        jointed(&places[wrist as usize..])
    }

    /// Along the edge of the trunk.
    fn arm_at_side(&self, side: f32, neck: Vec2, hips: Vec2) -> Limb {
        let length = (hips.y - neck.y).max(0.15 * self.branches.height());
        // A limb that sticks out on the other side must not widen this one.
        let edge = |share: f32| {
            let (y, Span { middle, width }) = (neck.y + share * length, self.span(neck.y + share * length));
            let spine = self.spine_at(y).x;
            vec2(spine + 0.7 * (middle + side * width / 2.0 - spine), y)
        };
        let [shoulder, elbow, wrist] = [0.3, 0.6, 0.92].map(edge);
        [shoulder.with_y(neck.y + 0.2 * length), elbow, wrist]
    }
}

/// The joints on a limb's centre line, which is given from its far end. The middle one is where it bends, if it does.
fn jointed(places: &[Vec2]) -> Limb {
    let (count, ends) = (places.len(), [places[places.len() - 1], places[0]]);
    let bend = best_by(places[count * 35 / 100..=count * 65 / 100].iter().copied(), |&at| distance_to(at, ends));
    let bend = bend.filter(|&at| distance_to(at, ends) > 0.12 * ends[0].distance(ends[1]));
    [ends[0], bend.unwrap_or(places[count / 2]), ends[1]]
}
