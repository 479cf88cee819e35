//! Downloads Main Event: its code, its screens and its styles.

use std::cell::Cell;

use js_sys::{Function, Promise};
use sim::main_event::tables::FIGHTER_COUNT;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::app::{self, App};
use crate::{dom, page};

#[wasm_bindgen(raw_module = "#main-event")]
extern "C" {
    /// Resolves to a function that adds them to the page.
    #[wasm_bindgen(js_name = loadScreens)]
    fn load_screens() -> Promise;
}

thread_local! {
    static IS_INSTALLED: Cell<bool> = const { Cell::new(false) };
}

/// What has arrived, to be put in place between two frames.
pub struct Download {
    install: fn(&mut App),
    add_screens: Function,
}

pub fn load() {
    spawn_local(async { put_in_place(download().await) });
}

pub async fn download() -> Option<Download> {
    let screens = JsFuture::from(load_screens());
    let (install, add_screens) = (download_code().await.ok(), screens.await.ok());
    Some(Download { install: install?, add_screens: add_screens?.unchecked_into() })
}

pub fn put_in_place(download: Option<Download>) {
    app::post(|app| {
        if let Some(Download { install, add_screens }) = download.filter(|_| !IS_INSTALLED.replace(true)) {
            add_screens.call0(&JsValue::NULL).unwrap_throw();
            install(app);
        }
        app.shell.take_game(IS_INSTALLED.get());
    });
}

/// All the code that only this function reaches goes into `main_event.wasm`.
#[wasm_split(main_event, fallible)]
fn download_code() -> Result<fn(&mut App), SplitLoaderError> {
    Ok(|app| {
        shell::install_main_event();
        audio::stage_pieces::install();
        let mut hud = stage::hud::Hud::new(page::writer_for);
        stage::main_event::roster::fill(&mut hud);
        modes::main_event::fill_lists(&mut hud);
        let side = dom::element(".face canvas").unchecked_into::<web_sys::HtmlCanvasElement>().width();
        app.picture.set_size(side, side);
        for id in 0..FIGHTER_COUNT {
            stage::main_event::portraits::compose(id as u8, &mut app.picture.frame);
            app.picture.draw_onto(dom::all(".face canvas").skip(id).step_by(FIGHTER_COUNT));
        }
        app.picture.fit();
    })
}
