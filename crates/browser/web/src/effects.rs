//! Carries out what the shell asks of the browser.

use feedback::Rumble;
use js_sys::{Array, Object, Uint8Array};
use shell::Effect;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlDialogElement, HtmlElement, Url};

use crate::app::App;
use crate::look::LOOK;
use crate::{dom, host, page, parts, site};

pub fn carry_out(app: &mut App, effect: Effect) {
    match effect {
        Effect::OpenDialog(id) => open_dialog(app, &id),
        Effect::CloseDialog(id) => close_dialog(app, &id),
        Effect::Focus(selector) => drop(dom::element(selector).focus()),
        Effect::MoveFocus(direction) => {
            app.shell.menu_in_use().into_iter().for_each(|it| page::move_focus(it, direction))
        }
        Effect::PressFocused => app.shell.menu_in_use().into_iter().for_each(page::press_focused),
        Effect::PushAddress(query) => write_address("pushState", &query),
        Effect::ReplaceAddress(query) => write_address("replaceState", &query),
        Effect::AddressRestored => app.shell.address_restored(),
        Effect::Back => drop(dom::window().history().and_then(|history| history.back())),
        Effect::ConfirmedClick => page::question::let_through(),
        Effect::Download { name, bytes } => download(&name, &bytes),
        Effect::CopyLink(fragment) => copy_link(&fragment),
        Effect::RefreshHints => page::fill_hints(app.shell.hints()),
        Effect::ReleaseTouchControls => dom::all("[data-hold],[data-stick]").for_each(|it| it.style().set_css_text("")),
        Effect::Load(part) => parts::load(part),
        Effect::DrawPortraits => LOOK.required().draw_portraits(app),
        Effect::LoadCharacters(game) => {
            (0..shell::PREVIEW_SLOT).for_each(|slot| app.picture.clear_mesh(slot));
            site::get().loadCharacters(game.map(sim::Game::id));
        }
        Effect::UnlockAudio => app.audio.unlock(),
        Effect::Sound(cue) => app.audio.play(cue),
        Effect::Speak(voice, volume) => LOOK.get().into_iter().for_each(|look| look.speak(&voice, volume)),
        Effect::Volumes { music, effects } => app.audio.set_volumes(music, effects),
        Effect::Rumble { pad, rumble } => shake_pad(pad, rumble),
    }
}

fn dialog(id: &str) -> HtmlDialogElement {
    dom::element(&["#", id].concat()).unchecked_into()
}

fn open_dialog(app: &mut App, id: &str) {
    match id {
        "controls" => page::build_binding_tables(app.shell.bindings()),
        "question" => page::question::delay_answer(),
        _ => {}
    }
    dialog(id).show_modal().unwrap_throw();
    site::get().dialogOpened(id);
    // A browser keeps a dialog where it was last scrolled to.
    dom::set(&dialog(id), "scrollTop", &0.into());
    app.needs_drawing = true;
}

fn close_dialog(app: &App, id: &str) {
    dialog(id).close();
    // The focus returns to the button that opened it, which would then take Space and Enter from the game.
    if app.shell.menu_in_use().is_none() {
        dom::call(&dom::document().active_element().into(), "blur", &[]);
    }
}

fn write_address(method: &str, query: &str) {
    let path = dom::window().location().pathname().unwrap_throw();
    let url = [path.as_str(), if query.is_empty() || query.starts_with('#') { "" } else { "?" }, query].concat();
    // A sandboxed frame may refuse, and the game opens all the same.
    dom::call(&dom::get(&dom::window(), "history"), method, &[&JsValue::NULL, &"".into(), &url.into()]);
}

fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).unwrap_throw();
    let url = Url::create_object_url_with_blob(&blob).unwrap_throw();
    let link: HtmlElement = dom::document().create_element("a").unwrap_throw().unchecked_into();
    dom::set_attribute(&link, "href", &url);
    dom::set_attribute(&link, "download", name);
    link.click();
    Url::revoke_object_url(&url).ok();
}

fn copy_link(fragment: &str) {
    let field = dom::element("#share input");
    dom::set(&field, "value", &(dom::site_address() + fragment).into());
    let status = if dom::copy(&field) { text::page_link_copied() } else { text::page_copy_this_link() };
    dom::element("#share p").set_text_content(Some(status));
}

fn shake_pad(pad: u32, Rumble { strength, lasts, .. }: Rumble) {
    let (actuator, effect) = (dom::get(&host::pads().get(pad), "vibrationActuator"), Object::new().into());
    for (name, value) in [("duration", lasts * 1000.0), ("strongMagnitude", strength), ("weakMagnitude", strength)] {
        dom::set(&effect, name, &value.into());
    }
    dom::ignore_failure(dom::call(&actuator, "playEffect", &[&"dual-rumble".into(), &effect]));
}
