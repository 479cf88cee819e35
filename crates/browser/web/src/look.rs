//! Main Event's portraits, which borrow the canvas, and its voices. This is downloaded with that game's look.

use feedback::Voice;

use crate::app::App;
use crate::{dom, site};

/// In pixels.
const SIDE: u32 = 256;

pub trait Look: Sync {
    fn draw_portraits(&self, app: &mut App);
    fn speak(&self, voice: &Voice, volume: f32);
}

struct Downloaded;

parts::slot! {
    pub static LOOK: dyn Look = Downloaded, in Look;
    pub fn register();
}

impl Look for Downloaded {
    fn speak(&self, voice: &Voice, volume: f32) {
        let (speaker, pitch) = voice.fighter.map_or((2, 1.0), |(side, pitch)| (side as u8, pitch));
        site::get().speak(voice.line, voice.name, speaker, pitch, volume);
    }

    /// Each may need a body to be meshed, so a page that runs by itself draws one in a frame.
    fn draw_portraits(&self, App { shell, picture, needs_drawing, .. }: &mut App) {
        if picture.is_lost() {
            return;
        }
        picture.set_size(SIDE, SIDE);
        while let Some(selector) = shell.compose_portrait(&mut picture.frame) {
            picture.draw_onto(dom::all(&selector));
            if !shell.has_manual_clock() {
                break;
            }
        }
        picture.fit();
        *needs_drawing = true;
    }
}
