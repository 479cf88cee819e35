//! Gives `site/clips.js` the pictures and the sound of a video clip.

use std::cell::RefCell;

use audio::Mixer;
use glam::vec2;
use serde::Serialize;
use shell::Film;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::App;

/// Positions and lengths are in ticks.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FilmFacts {
    game: &'static str,
    length: u32,
    last_hit: u32,
}

#[derive(Serialize, Tsify)]
pub struct FilmFrame {
    /// Each side's name and share of health.
    fighters: [(&'static str, f32); 2],
}

pub trait Camera: Sync {
    fn measure(&self, app: &App) -> Option<Ts<FilmFacts>>;
    fn set_film(&self, app: &mut App, from: Option<u32>);
    fn draw(&self, app: &mut App, canvas: &HtmlCanvasElement, ticks: u32) -> Option<Ts<FilmFrame>>;
    fn sound(&self, mixer: Mixer, seconds: f64);
}

struct Downloaded;

parts::slot! {
    pub static CAMERA: dyn Camera = Downloaded, in Clips;
    pub fn register();
}

thread_local! {
    static FILM: RefCell<Option<Film>> = const { RefCell::new(None) };
}

impl Camera for Downloaded {
    fn measure(&self, app: &App) -> Option<Ts<FilmFacts>> {
        let playback = app.shell.shared_replay()?;
        let (game, length) = (playback.replay().game().id(), playback.replay().ticks());
        FilmFacts { game, length, last_hit: Film::last_hit(&playback) }.into_ts().ok()
    }

    fn set_film(&self, app: &mut App, from: Option<u32>) {
        FILM.set(from.and_then(|from| app.shell.start_film(from)));
        app.picture.fit();
    }

    fn draw(&self, app: &mut App, canvas: &HtmlCanvasElement, ticks: u32) -> Option<Ts<FilmFrame>> {
        FILM.with_borrow_mut(|film| {
            let (film, size) = (film.as_mut()?, vec2(canvas.width() as f32, canvas.height() as f32));
            app.picture.set_size(canvas.width(), canvas.height());
            app.shell.compose_film(film, size, &mut app.picture.frame);
            let frame = app
                .picture
                .draw_onto([canvas.clone().into()].into_iter())
                .then(|| FilmFrame { fighters: film.fighters() });
            film.advance(ticks);
            // The page behind the dialog can wait.
            app.needs_drawing = false;
            frame?.into_ts().ok()
        })
    }

    fn sound(&self, mixer: Mixer, seconds: f64) {
        FILM.with_borrow(|film| {
            if let Some(film) = film {
                audio::render_clip(film.music(), &film.sounds, seconds, mixer);
            }
        });
    }
}
