//! Text that names the player's own keys or pad buttons.

use controls::{Bindings, Device};

#[derive(Default)]
pub struct Hints {
    pub device: Device,
    /// Key codes, each with what the player's keyboard has printed there.
    pub layout: Vec<(String, String)>,
    /// Each control's id with the label of one of its sources on `device`.
    labels: Vec<(&'static str, String)>,
}

impl Hints {
    pub fn is_touch(&self) -> bool {
        self.device == Device::Touch
    }

    /// Takes the labels from `bindings`, after they, the device or the layout have changed.
    pub fn refresh(&mut self, bindings: &Bindings) {
        let named = if self.device == Device::Pad { Device::Pad } else { Device::Keyboard };
        self.labels.clear();
        for binding in bindings.all.iter().filter(|binding| binding.device() == named) {
            self.labels.push((binding.control.id, binding.source.label(&self.layout)));
        }
    }

    /// Appends `template`, with each `{control id}` replaced by that control's label.
    ///
    /// `{id'}` is the control's second source, and `{id!}` is in capitals. `{id id}` runs letters together, as in WASD.
    pub fn expand(&self, mut template: &str, text: &mut String) {
        while let Some((before, rest)) = template.split_once('{') {
            let (ids, after) = rest.split_once('}').unwrap_or((rest, ""));
            text.push_str(before);
            let are_letters = ids.split(' ').all(|id| self.label(id).chars().nth(1).is_none());
            for (index, id) in ids.split(' ').enumerate() {
                text.push_str(if index == 0 || are_letters { "" } else { "/" });
                let in_case = |letter: char| if id.ends_with('!') { letter.to_ascii_uppercase() } else { letter };
                text.extend(self.label(id).chars().map(in_case));
            }
            template = after;
        }
        text.push_str(template);
    }

    fn label(&self, id: &str) -> &str {
        let bare = id.strip_suffix(['\'', '!']).unwrap_or(id);
        let mut labels = self.labels.iter().filter(|(control, _)| *control == bare);
        labels.nth(usize::from(id.ends_with('\''))).map_or("", |(_, label)| label)
    }
}
