//! The page's fixed hints, which name the player's own keys or pad buttons.

use controls::Device;
use stage::hud::Hints;

use crate::dom;

/// An element gives its template in `data-text`, and may give others in `data-pad` and `data-touch`.
pub fn fill_hints(hints: &Hints) {
    let (device, own_template) = match hints.device {
        Device::Keyboard => ("keyboard", "data-text"),
        Device::Pad => ("pad", "data-pad"),
        Device::Touch => ("touch", "data-touch"),
    };
    dom::set_attribute(&dom::element("body"), "data-device", device);
    for element in dom::all("[data-text]") {
        let template = element.get_attribute(own_template).or_else(|| element.get_attribute("data-text"));
        let mut text = String::new();
        hints.expand(&template.unwrap_or_default(), &mut text);
        element.set_text_content(Some(&text));
    }
}
