//! Tries the ways that a model might stand, and keeps the one in which it is most like a human.

use character::{Choices, UpAxis, Vertex, orientation};
use glam::{Mat3, Vec3};
use motion::HumanBone;

use super::{body::Body, face, joints::Figure, sections::Sections, small_feet};
use crate::{
    skeleton::Skeleton,
    volume::{Layout, Mirror, Volume},
};

/// A figure with clear arms and legs has at least this merit.
const CONVINCING: f32 = 0.5;
/// No reading has twice this merit.
const UNBEATABLE: f32 = 0.75;
/// Feet that reach further one way than the other, by this share of the height, show which way a figure faces.
const CLEAR_LEAD: f32 = 0.02;
/// Between these overlaps with its image, a figure may be easier to read without what is on one side only.
const LOPSIDED: std::ops::Range<f32> = 0.7..0.98;

pub struct Stance {
    pub up: UpAxis,
    pub quarter_turns: u8,
    /// 0 if it is not a human shape.
    pub merit: f32,
    /// With its loose pieces joined.
    pub volume: Volume,
    /// In the volume's own axes.
    pub skeleton: Skeleton,
}

/// What one way of standing makes of a shape.
struct Reading {
    merit: f32,
    skeleton: Skeleton,
    /// How far the feet point forward.
    lead: f32,
    is_complete: bool,
}

pub fn upright(up: UpAxis, quarter_turns: u8) -> Mat3 {
    orientation(&Choices { up, quarter_turns, ..Choices::default() })
}

/// Reads the shape as standing in this way, whether or not it is human.
pub fn given(volume: &Volume, up: UpAxis, quarter_turns: u8) -> Stance {
    let (shape, layout) = (Shape::cut(volume.clone(), up), volume.layout());
    let (reading, way) = (shape.read_best(&layout, quarter_turns), Way::of(&layout, up, quarter_turns, Odds::Usual));
    let merit = if way.is_possible() && way.believes(&reading) { reading.merit } else { 0.0 };
    Stance { up, quarter_turns, merit, volume: shape.volume, skeleton: reading.skeleton }
}

/// `None` if it is not human whichever way it stands. Where its feet and its face do not say, it faces −z if `faces_back`, else +z.
pub fn best(volume: &Volume, corners: &[&Vertex], faces_back: bool) -> Option<Stance> {
    let (layout, mut best) = (volume.layout(), None::<Stance>);
    for up in UpAxis::ALL {
        let mut shape = None;
        for quarter_turns in [0, 1] {
            let way = Way::of(&layout, up, quarter_turns, Odds::of(up, quarter_turns));
            if !way.is_possible() {
                continue;
            }
            let shape = shape.get_or_insert_with(|| Shape::cut(volume.clone(), up));
            let reading = shape.read_best(&layout, quarter_turns);
            // A stout figure with horns is somewhat human on its head too, so a later way must be much better.
            let is_better = best.as_ref().is_none_or(|best| reading.merit > 2.0 * best.merit);
            if !is_better || !way.believes(&reading) {
                continue;
            }
            let Reading { merit, skeleton, lead, .. } = reading;
            let mut stance = Stance { up, quarter_turns, merit, volume: shape.volume.clone(), skeleton };
            let by_cells = (lead.abs() > CLEAR_LEAD).then_some(lead < 0.0);
            let turned = upright(up, quarter_turns);
            let placed = corners.iter().map(|corner| (turned * Vec3::from(corner.position), corner.color));
            let by_corners = || small_feet::point_back(placed.clone().map(|it| it.0));
            let neck = turned * volume.in_scene(stance.skeleton[HumanBone::Neck]);
            if by_cells.or_else(|| face::looks_back(placed.clone(), neck)).or_else(by_corners).unwrap_or(faces_back) {
                stance.quarter_turns += 2;
                stance.skeleton = shape.read_best(&layout, stance.quarter_turns).skeleton;
            }
            if merit > UNBEATABLE {
                return Some(stance);
            }
            best = Some(stance);
        }
    }
    best
}

/// The mirror between the left and the right of a figure that stands in this way.
fn mirror(layout: &Layout, up: UpAxis, quarter_turns: u8) -> &Mirror {
    &layout.mirrors[upright(up, quarter_turns).row(0).abs().max_position()]
}

/// How often files stand in a way. Almost anything looks a little like a figure from some side, so the rarer a way is,
/// the more the shape must show.
#[derive(Clone, Copy, PartialEq)]
enum Odds {
    Usual,
    Common,
    Rare,
}

impl Odds {
    fn of(up: UpAxis, quarter_turns: u8) -> Self {
        match (up, quarter_turns) {
            (UpAxis::Y, 0) => Self::Usual,
            (UpAxis::Y | UpAxis::Z, _) => Self::Common,
            _ => Self::Rare,
        }
    }
}

/// A shape's layout when it stands in one way.
struct Way {
    odds: Odds,
    /// Across, up and in depth.
    spread: Vec3,
    /// Of its left and its right.
    overlap: f32,
}

impl Way {
    fn of(layout: &Layout, up: UpAxis, quarter_turns: u8, odds: Odds) -> Self {
        let spread = (upright(up, quarter_turns) * layout.spread).abs();
        Self { odds, spread, overlap: mirror(layout, up, quarter_turns).overlap }
    }

    /// Rules out, cheaply, what is too deep or too lopsided.
    fn is_possible(&self) -> bool {
        let Self { odds, spread, overlap } = *self;
        let is_tall = spread.y > 1.1 * spread.z && spread.y > 0.6 * spread.x;
        is_tall && if odds == Odds::Usual { overlap > 0.3 } else { overlap > 0.7 && spread.x > 0.8 * spread.z }
    }

    fn believes(&self, reading: &Reading) -> bool {
        let Self { odds, spread, overlap } = *self;
        let Reading { merit, is_complete, .. } = *reading;
        // A sheet has no feet to point with.
        let has_front = reading.lead.abs() > CLEAR_LEAD || spread.z < 1.0;
        match odds {
            Odds::Usual => merit > if overlap > 0.6 && spread.x > 1.2 * spread.z { 0.0 } else { 0.3 },
            Odds::Common => merit > 0.15 && (has_front || (overlap > 0.9 && (is_complete || merit > 1.0))),
            Odds::Rare => merit > 0.25 && is_complete && (has_front || (overlap > 0.95 && merit > 1.0)),
        }
    }
}

struct Shape {
    volume: Volume,
    up: UpAxis,
    sections: Sections,
}

impl Shape {
    fn cut(mut volume: Volume, up: UpAxis) -> Self {
        Self { sections: Sections::cut(&mut volume, upright(up, 0)), volume, up }
    }

    /// Reads the whole shape, or its symmetric part where that is clearer.
    fn read_best(&self, layout: &Layout, quarter_turns: u8) -> Reading {
        let (whole, mirror) = (self.read(quarter_turns), mirror(layout, self.up, quarter_turns));
        if whole.merit > CONVINCING || !LOPSIDED.contains(&mirror.overlap) {
            return whole;
        }
        let part = Self::cut(self.volume.symmetric_part(mirror), self.up).read(quarter_turns);
        if part.merit > CONVINCING { part } else { whole }
    }

    fn read(&self, quarter_turns: u8) -> Reading {
        let (up, turned) = (self.up, upright(self.up, quarter_turns));
        let sections = self.sections.turned(turned * upright(up, 0).transpose());
        let body = Body::find(&sections);
        let figure = Figure { volume: &self.volume, upright: turned, sections: &sections, body: &body };
        let skeleton = figure.skeleton();
        let lead = figure.lead_of_feet(&skeleton);
        Reading {
            merit: body.merit,
            skeleton: skeleton.map(|place| turned.transpose() * place),
            lead,
            is_complete: body.is_complete(&sections),
        }
    }
}
