//! Downloads the making of video clips, and gives `site/clips.js` their pictures and sound.

use std::cell::RefCell;

use glam::vec2;
use js_sys::{Array, Function};
use shell::Film;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::HtmlCanvasElement;

use crate::app::{self, App};
use crate::dom;

#[wasm_bindgen(raw_module = "#clips")]
extern "C" {
    /// `camera` is missing if it could not be downloaded.
    #[wasm_bindgen(js_name = offerClips)]
    fn offer_clips(camera: Option<Function>);
}

thread_local! {
    static FILM: RefCell<Option<Film>> = const { RefCell::new(None) };
}

pub fn offer() {
    spawn_local(async { offer_clips(download().await.ok()) });
}

/// All the code that only this function reaches goes into `clips.wasm`.
#[wasm_split(clips, fallible)]
fn download() -> Result<Function, SplitLoaderError> {
    Ok(app::callback(|app, order| FILM.with_borrow_mut(|film| carry_out(app, film, order))))
}

/// Reads an `Order` of `site/clips/recording.js`, and writes the answers into it.
fn carry_out(app: &mut App, film: &mut Option<Film>, order: &JsValue) {
    let number = |name| dom::get(order, name).as_f64().unwrap_or(0.0);
    match (dom::get(order, "step").as_string().as_deref(), film.as_mut()) {
        (Some("measure"), _) => {
            let Some(playback) = app.shell.shared_replay() else { return };
            dom::set(order, "length", &playback.replay().ticks().into());
            dom::set(order, "lastHit", &Film::last_hit(&playback).into());
            dom::set(order, "game", &playback.replay().game().id().into());
        }
        (Some("start"), _) => *film = app.shell.start_film(number("from") as u32),
        (Some("draw"), Some(film)) => {
            let canvas: HtmlCanvasElement = dom::get(order, "canvas").unchecked_into();
            app.picture.set_size(canvas.width(), canvas.height());
            app.shell.compose_film(film, vec2(canvas.width() as f32, canvas.height() as f32), &mut app.picture.frame);
            if app.picture.draw_onto([canvas.into()].into_iter()) {
                let fighters = film.fighters().map(|(name, health)| Array::of2(&name.into(), &health.into()));
                dom::set(order, "fighters", &fighters.iter().collect::<Array>());
            }
            film.advance(number("ticks") as u32);
            // The page behind the dialog can wait.
            app.needs_drawing = false;
        }
        (Some("sound"), Some(film)) => {
            audio::render_clip(
                film.music(),
                &film.sounds,
                number("seconds"),
                dom::get(order, "context").unchecked_ref(),
            )
            .ok();
        }
        _ => {
            *film = None;
            app.picture.fit();
        }
    }
}
