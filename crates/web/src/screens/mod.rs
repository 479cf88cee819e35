//! Home and the menus. A button says what it does in `data-action`, as a verb and its object.

mod focus;
mod menus;
mod posters;
mod rebinding;
mod settings;

use controls::Device;
pub use menus::Menus;
pub use posters::draw_next_poster;
use sim::{Buttons, Side};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use crate::address::Address;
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
    dom::listen(&window, "popstate", |app, _| app.open(&Address::current()));
    menus::listen();
    settings::listen();
}

/// Brings the screens that are open up to date.
pub fn show(app: &mut App) {
    if app.game().is_none() {
        app.hud.text("#home-best", 0, app.scores.best_score.value);
    }
    match app.menus.top() {
        Some("settings") => settings::show(app),
        Some("controls") => rebinding::show(app),
        _ => {}
    }
}

fn click(app: &mut App, event: &Event) {
    let mouse: &MouseEvent = event.unchecked_ref();
    let Some((button, action)) = dom::marked(event, "data-action") else { return };
    // These open a link elsewhere.
    if mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key() {
        return;
    }
    event.prevent_default();
    // A button that kept the focus would take Space and Enter from the game.
    if mouse.detail() > 0 && !app.menus.any_open() {
        button.blur().ok();
    }
    let (verb, object) = action.split_once(' ').unwrap_or((&action, ""));
    app.act(verb, object);
}

impl App {
    fn act(&mut self, verb: &str, object: &str) {
        let number = object.parse().unwrap_or(0);
        match verb {
            "go" => self.go(object),
            "open" => self.open_menu(object),
            "close" => self.menus.close_top(),
            "press" => {
                if let Some(control) = self.control(object) {
                    self.controls.tap(control.side.unwrap_or_default(), control.buttons);
                }
            }
            "card" => self.controls.tap(Side::BOTH[number / 3 % 2], Buttons::CARDS[number % 3]),
            "rebind" => self.menus.rebinding = Some(number).filter(|_| self.menus.rebinding != Some(number)),
            "reset-bindings" => self.reset_bindings(),
            "full-screen" => settings::toggle_full_screen(),
            _ => self.with_mode(&mut |mode, app| mode.act(app, verb, object)),
        }
    }

    /// Opens the address with this query, such as `game=model-duel&mode=training`. One that starts with `&` stays in the game.
    pub fn go(&mut self, query: &str) {
        let address = Address::current().leading_to(query);
        if address.is_online() && !cfg!(feature = "online") {
            return address.load();
        }
        address.push();
        self.open(&address);
    }
}
