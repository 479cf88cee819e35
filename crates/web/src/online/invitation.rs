//! A room's link: in the address bar, on screen and as a QR code.

use std::fmt::Write;

use js_sys::{Object, Uint8Array};
use net::wire::{ROOM_ID_BYTES, Token};
use qrcodegen::{QrCode, QrCodeEcc};
use sim::Game;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::UrlSearchParams;

use crate::address::Address;
use crate::dom;

const FIELD: &str = "#room-link";
const COPY_BUTTON: &str = "#room-copy";
/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    dom::window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    bytes
}

pub fn new_room_id() -> String {
    random::<ROOM_ID_BYTES>().map(|byte| format!("{byte:02x}")).concat()
}

/// The token with which this page was last here. The history entry holds it: that outlasts a reload, is never part of
/// the link, and is not shared with other frames.
pub fn kept_token() -> Option<Token> {
    dom::window().history().ok()?.state().ok()?.dyn_into::<Uint8Array>().ok()?.to_vec().try_into().ok()
}

pub fn publish(game: Game, room: &str, token: Token) {
    let window = dom::window();
    let query = UrlSearchParams::new_with_str(&window.location().search().unwrap_throw()).unwrap_throw();
    query.delete("online");
    query.set("game", game.id());
    query.set("room", room);
    let (address, token) = (format!("?{}", String::from(query.to_string())), Uint8Array::from(&token[..]));
    // A sandboxed frame may refuse, and the link still shows.
    window.history().and_then(|history| history.replace_state_with_url(&token, "", Some(&address))).ok();

    let link = format!("{}?game={}&room={room}", Address::of_site(), game.id());
    dom::set(&dom::element(FIELD), "value", &link.as_str().into());
    dom::element(COPY_BUTTON).set_text_content(Some("Copy link"));
    dom::element("#room-share").set_hidden(dom::get(&window.navigator(), "share").is_undefined());
    let host = window.location().hostname().unwrap_or_default();
    dom::element("#room-local").set_hidden(!matches!(&*host, "localhost" | "127.0.0.1" | "[::1]"));
    draw_code(&link);
}

fn draw_code(link: &str) {
    let (mut squares, mut side) = (String::new(), 0);
    if let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) {
        side = code.size();
        for (x, y) in (0..side * side).map(|at| (at % side, at / side)).filter(|&(x, y)| code.get_module(x, y)) {
            write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok();
        }
    }
    dom::set_attribute(&dom::element("#room-code"), "viewBox", &format!("0 0 {0} {0}", side + 2 * QUIET_ZONE));
    dom::set_attribute(&dom::element("#room-code path"), "d", &squares);
}

/// By `execCommand`, since plain HTTP has no `navigator.clipboard`.
pub fn copy() {
    let (field, button) = (dom::element(FIELD), dom::element(COPY_BUTTON));
    field.focus().ok();
    dom::call(&field, "select", &[]);
    if dom::call(&dom::document(), "execCommand", &[&"copy".into()]).is_some_and(|done| done.is_truthy()) {
        button.set_text_content(Some("Copied"));
        button.focus().ok();
    }
}

pub fn share() {
    let data = Object::new().into();
    dom::set(&data, "url", &dom::get(&dom::element(FIELD), "value"));
    if let Some(sharing) = dom::call(&dom::window().navigator(), "share", &[&data]) {
        dom::when_settled(&sharing, Box::new(|_, _| {}));
    }
}
