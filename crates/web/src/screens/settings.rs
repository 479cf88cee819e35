//! The settings screen.

use feedback::Sound;
use glam::Vec3;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement};

use crate::app::App;
use crate::dom;

pub fn prepare(app: &mut App) {
    for (name, switch) in app.settings.switches() {
        input(name).set_checked(*switch);
    }
    for (name, amount, _) in app.settings.amounts() {
        input(name).set_value_as_number((*amount).into());
    }
    dom::element("#full-screen").set_hidden(!dom::get(&dom::document(), "fullscreenEnabled").is_truthy());
    apply(app);
}

pub fn listen() {
    dom::all("#settings input").for_each(|input| dom::listen(&input, "input", changed));
    dom::listen(&dom::document(), "fullscreenchange", |_, _| {});
}

pub fn show(app: &mut App) {
    for (index, (_, amount, _)) in app.settings.amounts().into_iter().enumerate() {
        app.hud.text("#settings .amount", index, format_args!("{amount}%"));
    }
    app.hud.text("#full-screen", 0, if is_full_screen() { "Leave full screen" } else { "Full screen" });
}

pub fn toggle_full_screen() {
    let request = if is_full_screen() {
        dom::call(&dom::document(), "exitFullscreen", &[])
    } else {
        dom::call(&dom::element("html"), "requestFullscreen", &[])
    };
    dom::when_settled(&request.unwrap_or_default(), Box::new(|_, _| {}));
}

fn is_full_screen() -> bool {
    dom::get(&dom::document(), "fullscreenElement").is_truthy()
}

fn input(name: &str) -> HtmlInputElement {
    dom::element(&["#settings [name=", name, "]"].concat()).unchecked_into()
}

fn changed(app: &mut App, event: &Event) {
    let Some((input, name)) = dom::marked(event, "name") else { return };
    let input: HtmlInputElement = input.unchecked_into();
    let value: JsValue = if input.type_() == "range" { input.value_as_number().into() } else { input.checked().into() };
    app.settings.change(&name, &value);
    apply(app);
    if name == "effects" {
        // Lets the player hear the new volume.
        app.presenter.feedback.play(Sound::Hit, Vec3::ZERO);
        app.presenter.feedback.take_cues().for_each(|cue| app.audio.play(cue));
    }
}

fn apply(app: &mut App) {
    let (settings, feedback) = (&app.settings, &mut app.presenter.feedback);
    (feedback.toggles, feedback.reduced_motion) = (settings.toggles, settings.reduced_motion);
    app.audio.set_volumes(f32::from(settings.music) / 100.0, f32::from(settings.effects) / 100.0);
}
