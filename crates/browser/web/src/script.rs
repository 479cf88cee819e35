//! The functions on `window` that scripts, portals and tests use.

use audio::Mixer;
use wasm_bindgen::prelude::*;

use crate::app::{self, App};
use crate::frames;
use crate::shell_for_site::Shell;
use crate::values::{from_js, to_js};

/// Four hours.
const MAX_STEP: f64 = 864_000.0;

#[wasm_bindgen]
impl Shell {
    #[wasm_bindgen(js_name = getGameState)]
    pub fn get_game_state() -> JsValue {
        app::turn().map_or(JsValue::UNDEFINED, |app| state_of(&app))
    }

    /// # Errors
    /// The patch is not valid, and nothing has changed.
    #[wasm_bindgen(js_name = setGameState)]
    pub fn set_game_state(patch: &JsValue) -> Result<JsValue, JsError> {
        let patch = from_js(patch);
        let Some(mut app) = app::turn_to_change() else { return Ok(JsValue::UNDEFINED) };
        app.shell.patch(&patch).map_err(|cause| JsError::new(&cause))?;
        Ok(state_of(&app))
    }

    /// # Errors
    /// `ticks` is out of range.
    #[wasm_bindgen(js_name = stepGame)]
    pub fn step_game(ticks: &JsValue) -> Result<JsValue, JsError> {
        let ticks = if ticks.is_undefined() { Some(1.0) } else { ticks.as_f64() };
        let ticks = ticks.filter(|ticks| (0.0..=MAX_STEP).contains(ticks));
        let ticks = ticks.ok_or_else(|| JsError::new("ticks: expected a number from 0 to 864000"))?;
        frames::poll_pads();
        let Some(mut app) = app::turn() else { return Ok(JsValue::UNDEFINED) };
        app.shell.step(ticks as u32);
        app.show();
        // A script cannot wait for the browser to report what the HUD has just done to the layout.
        if app.picture.measure() {
            app.show();
        }
        app.picture.draw();
        Ok(state_of(&app))
    }

    #[wasm_bindgen(js_name = getReplay)]
    pub fn get_replay() -> JsValue {
        app::turn().and_then(|app| app.shell.replay_text()).map_or(JsValue::NULL, JsValue::from)
    }

    /// # Errors
    /// One of the names is unknown.
    #[wasm_bindgen(js_name = renderSound)]
    pub fn render_sound(
        names: &str,
        #[wasm_bindgen(unchecked_param_type = "Mixer")] mixer: Mixer,
    ) -> Result<(), JsError> {
        audio::render_sound(names, mixer).ok_or_else(|| JsError::new(&["unknown sound in: ", names].concat()))
    }
}

fn state_of(app: &App) -> JsValue {
    to_js(&app.shell.describe())
}
