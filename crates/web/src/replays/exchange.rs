//! Replays as files and as links.

use js_sys::{Array, Uint8Array};
use replay::{MAX_BYTES, Replay};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Blob, HtmlElement, Url};

use crate::address::{Address, REPLAY_FRAGMENT};
use crate::app::App;
use crate::dom;

/// Well under what browsers take in an address.
const LONGEST_LINK: usize = 500_000;

pub fn save(replay: &Replay) {
    let parts = Array::of1(&Uint8Array::from(&replay.to_bytes()[..]));
    let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(&parts).unwrap_throw()).unwrap_throw();
    let link: HtmlElement = dom::document().create_element("a").unwrap_throw().unchecked_into();
    dom::set_attribute(&link, "href", &url);
    dom::set_attribute(&link, "download", &format!("{}-{}.replay", replay.game().id(), replay.hash() as u16));
    link.click();
    Url::revoke_object_url(&url).ok();
}

pub fn open_file(file: &JsValue) {
    // One byte past the limit is enough to refuse a file of any size.
    let start = dom::call(file, "slice", &[&0.into(), &(MAX_BYTES as u32 + 1).into()]).unwrap_or_default();
    let reading = dom::call(&start, "arrayBuffer", &[]).unwrap_or_default();
    let opened = |app: &mut App, buffer: JsValue| match buffer.is_undefined() {
        true => app.notify("The file could not be read."),
        false => app.watch(Replay::from_bytes(&Uint8Array::new(&buffer).to_vec())),
    };
    dom::when_settled(&reading, Box::new(opened));
}

impl App {
    /// Shows a link that holds the whole replay, and copies it where the browser allows.
    pub fn share(&mut self, replay: &Replay) {
        let text = replay.to_text();
        if text.len() > LONGEST_LINK {
            return self.notify("This replay is too long for a link. Save it as a file instead.");
        }
        let link = JsValue::from([&Address::of_site(), REPLAY_FRAGMENT, &text].concat());
        let field = dom::element("#share input");
        dom::set(&field, "value", &link);
        self.open_menu("share");
        dom::call(&field, "select", &[]);
        let copied = dom::call(&dom::document(), "execCommand", &[&"copy".into()]).is_some_and(|done| done.is_truthy());
        self.hud.text("#share p", 0, if copied { "The link is copied." } else { "Copy this link." });
    }
}
