//! Home and the menus. A button says what it does in `data-action`, as a verb and its object.

mod files;
mod focus;
mod menus;
mod posters;
mod rebinding;
mod settings;

use controls::{Device, Source};
pub use menus::Menus;
pub use posters::{draw_next_poster, frame_above_cards};
use sim::{Buttons, Side};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use crate::app::App;
use crate::dom;

pub fn prepare(app: &mut App) {
    if dom::matches_media("(pointer: coarse)") {
        app.hud.hints.device = Device::Touch;
    }
    app.hud.hints.refresh(&app.controls.bindings);
    settings::prepare(app);
}

pub fn listen() {
    let window = dom::window();
    dom::listen(&window, "click", click);
    dom::listen(&window, "popstate", |app, _| app.go_back());
    dom::listen(&dom::element("#timeline"), "input", |app, _| app.act("seek"));
    files::listen();
    menus::listen();
    settings::listen();
}

/// Brings the screens that are open up to date.
pub fn show(app: &mut App) {
    if app.game().is_none() {
        app.hud.text("#home-best", 0, app.scores.best_score.value);
    }
    if app.phase().outcome().is_some() {
        let (has_replay, index) = (app.replays.has_last_round, app.state.game() as usize);
        app.hud.text(".watch", index, if has_replay { "Watch replay" } else { "Not recordable" });
        app.hud.attribute(".watch", index, "aria-disabled", !has_replay);
    }
    match app.menus.top() {
        Some("modes") => app.hud.text("#best-run", 0, app.scores.best_run(app.state.game()).value),
        Some("settings") => settings::show(app),
        Some("controls") => rebinding::show(app),
        _ => {}
    }
}

fn click(app: &mut App, event: &Event) {
    let mouse: &MouseEvent = event.unchecked_ref();
    let Some((button, action)) = dom::marked(event, "data-action") else { return };
    // A modifier opens a link elsewhere.
    if mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key() || app.is_stray_tap(event) {
        return;
    }
    event.prevent_default();
    // A button that kept the focus would take Space and Enter from the game.
    if mouse.detail() > 0 && !app.menus.any_open() {
        button.blur().ok();
    }
    app.act(&action);
}

impl App {
    fn act(&mut self, action: &str) {
        let (verb, object) = action.split_once(' ').unwrap_or((action, ""));
        let number = object.parse().unwrap_or(0);
        match verb {
            "go" => self.go(object),
            "open" => self.open_menu(object),
            "close" => self.menus.close_top(),
            "fight" if self.terms.is_home() => self.go("game=model-duel"),
            "fight" => self.menus.close_all(),
            "press" => {
                if let Some(control) = self.control(object) {
                    self.controls.tap(control.side.unwrap_or_default(), control.buttons);
                }
            }
            "card" => self.controls.tap(Side::BOTH[number / 3 % 2], Buttons::CARDS[number % 3]),
            "rebind" => self.menus.rebinding = Some(number).filter(|_| self.menus.rebinding != Some(number)),
            "reset-bindings" => self.reset_bindings(),
            "full-screen" => settings::toggle_full_screen(),
            "browse" => focus::later(&dom::element(object), "click", None),
            "watch" => self.watch(self.replays.get(number as u32)),
            "watch-last" if self.replays.has_last_round => self.watch(self.replays.get(0)),
            "step" => self.step_frame(),
            "speed" => self.change_speed(),
            _ => {
                self.terms.frozen ^= verb == "freeze";
                self.with_mode(&mut |mode, app| mode.act(app, verb, object));
            }
        }
    }

    /// Works the button on screen that a key or pad button is the shortcut to. Tells whether there was one.
    pub fn use_shortcut(&mut self, is_pressed: &dyn Fn(&Source) -> bool) -> bool {
        let pressed = self.controls.bindings.of(self.game()).filter(|binding| is_pressed(&binding.source));
        let shortcuts = pressed.filter(|binding| binding.control.buttons == Buttons::NONE);
        let mut buttons =
            shortcuts.filter_map(|binding| dom::find(&["[data-control='", binding.control.id, "']"].concat()));
        let action =
            buttons.find(|button| button.offset_width() > 0).and_then(|button| button.get_attribute("data-action"));
        drop(buttons);
        action.map(|action| self.act(&action)).is_some()
    }
}
