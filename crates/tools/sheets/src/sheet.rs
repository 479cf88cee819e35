//! Lays the pictures of one figure out in rows.

use clap::ValueEnum;
use font8x8::legacy::BASIC_LEGACY;
use glam::{Vec2, Vec3, vec2, vec3};
use image::{Rgb, RgbImage, imageops};
use motion::Motion;
use sim::Side;
use sim::main_event::FighterId;
use stage::Actor;
use stage::main_event::look::acting;

use crate::canvas::Canvas;
use crate::figure::Figure;

/// A row holds as many whole strips as fit in this many pixels.
const WIDEST: u32 = 2000;
/// A picture's side, in heights of the figure.
const EXTENT: f32 = 1.4;
/// The same for a move of Main Event, in world units.
const MOVES_EXTENT: f32 = 3.6;
/// A picture is drawn this many times as large and then shrunk, which smooths its edges.
const OVERSAMPLING: u32 = 2;

#[derive(Clone, Copy, ValueEnum)]
pub enum View {
    /// From the side and a little in front, as in a duel
    Game,
    Side,
    Front,
    Back,
}

impl View {
    fn yaw(self) -> f32 {
        [65f32, 90.0, 0.0, 180.0][self as usize].to_radians()
    }
}

pub struct Layout {
    pub motions: Vec<Motion>,
    pub frames: u32,
    pub views: Vec<View>,
    pub size: u32,
}

impl Layout {
    pub fn draw(&self, figure: &mut Figure) -> RgbImage {
        let mut cells = Vec::new();
        for &motion in &self.motions {
            for &view in &self.views {
                cells.extend(self.shares_of(motion).into_iter().map(|share| self.cell(figure, motion, view, share)));
            }
        }
        cells.extend(
            self.views
                .iter()
                .map(|view| self.picture(figure, &Actor { yaw: view.yaw(), ..Actor::default() }, "As it was made")),
        );
        self.arrange(&cells)
    }

    /// Each move of a fighter of Main Event, tick by tick, with its hit box while that is out.
    pub fn draw_moves(&self, figure: &mut Figure, id: FighterId) -> RgbImage {
        let mut cells = Vec::new();
        for (index, move_) in id.table().numbered() {
            // Half of the pictures lead up to the first active tick.
            let (startup, before) = (u32::from(move_.startup), self.frames.div_ceil(2));
            let tick_of = |frame: u32| match frame.checked_sub(before) {
                Some(after @ 1..) => {
                    startup + (u32::from(move_.length()) - startup) * after / (self.frames - before + 1)
                }
                _ => (startup * frame).div_ceil(before),
            };
            for tick in (1..=self.frames).map(tick_of) {
                let (fighter, actor) = acting::in_move(id, Side::P1, index, tick as u16);
                let mut canvas = Canvas::new(self.size * OVERSAMPLING, MOVES_EXTENT);
                let feet = vec3(-0.6, fighter.y as f32 / 1000.0, 0.0);
                figure.draw(&actor, acting::pivoted(&actor, feet), &mut canvas);
                if let Some(area) = fighter.hit_box() {
                    canvas.outline(
                        [(area.left, area.bottom), (area.right, area.top)]
                            .map(|(x, y)| vec2(x as f32, y as f32) / 1000.0 + Vec2::X * feet.x),
                    );
                }
                cells.push(self.shrunk(&canvas, &format!("{} {tick}", move_.input)));
            }
        }
        self.arrange(&cells)
    }

    fn arrange(&self, cells: &[RgbImage]) -> RgbImage {
        let columns = ((WIDEST / self.size / self.frames).max(1) * self.frames).min(cells.len() as u32);
        let mut sheet = RgbImage::new(columns * self.size, (cells.len() as u32).div_ceil(columns) * self.size);
        for (index, cell) in (0..).zip(cells) {
            let [x, y] = [index % columns, index / columns].map(|place| i64::from(place * self.size));
            imageops::replace(&mut sheet, cell, x, y);
        }
        sheet
    }

    /// Evenly through the motion, with the nearest one moved onto its peak.
    fn shares_of(&self, motion: Motion) -> Vec<f32> {
        let step = 1.0 / self.frames as f32;
        let mut shares: Vec<f32> = (1..=self.frames).map(|frame| frame as f32 * step).collect();
        if motion.peak() > 0.0 {
            shares[((motion.peak() / step).round() as usize).max(1) - 1] = motion.peak();
        }
        shares
    }

    fn cell(&self, figure: &mut Figure, motion: Motion, view: View, share: f32) -> RgbImage {
        let actor = Actor::showing(motion, share * motion.seconds(), view.yaw());
        self.picture(figure, &actor, &format!("{} {:.0}", motion.title(), share * 100.0))
    }

    fn picture(&self, figure: &mut Figure, actor: &Actor, caption: &str) -> RgbImage {
        let mut canvas = Canvas::new(self.size * OVERSAMPLING, figure.height * EXTENT);
        figure.draw(actor, Vec3::ZERO, &mut canvas);
        self.shrunk(&canvas, caption)
    }

    fn shrunk(&self, canvas: &Canvas, caption: &str) -> RgbImage {
        let mut cell = imageops::thumbnail(&canvas.picture, self.size, self.size);
        write(caption, &mut cell);
        cell
    }
}

fn write(text: &str, picture: &mut RgbImage) {
    for (place, letter) in (0..).zip(text.bytes().filter(u8::is_ascii)) {
        for (y, row) in (0..).zip(BASIC_LEGACY[usize::from(letter)]) {
            for x in (0..8).filter(|x| row >> x & 1 == 1) {
                if let Some(pixel) = picture.get_pixel_mut_checked(2 + place * 8 + x, 2 + y) {
                    *pixel = Rgb([0; 3]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_shows_a_standing_figure_tall_and_a_fallen_one_low() {
        let layout =
            Layout { motions: vec![Motion::Stand, Motion::KnockDown], frames: 1, views: vec![View::Side], size: 100 };
        let sheet = layout.draw(&mut Figure::open("cyan", false, false).unwrap());
        assert_eq!(sheet.dimensions(), (300, 100));
        let top = |left| (12..100).find(|&y| (left..left + 100).any(|x| sheet[(x, y)] != sheet[(0, y)])).unwrap();
        assert!(top(0) < 30 && top(100) > 65, "{} and {}", top(0), top(100));
    }
}
