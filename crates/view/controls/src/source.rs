//! One physical thing that can be pressed.

use std::fmt::{self, Display};

pub(crate) const PAD_BUTTONS: u8 = 32;
pub(crate) const PAD_AXES: u8 = 16;

/// What is printed on the buttons of the standard pad layout, by their place. The d-pad's come next.
const BUTTON_NAMES: [&str; 12] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3"];
const KEY_NAMES: [(&str, &str); 12] = [
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Backslash", "\\"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Backquote", "`"),
    ("Escape", "Esc"),
];

/// What the player last used, which the hints on screen follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A `KeyboardEvent.code`: a key's position, whatever the layout.
    Key(String),
    Button(u8),
    /// An axis, and whether it is pushed to its positive end.
    Axis(u8, bool),
}

impl Source {
    /// Reads what `Display` writes: `KeyA`, `button:2` or `axis:0-`.
    pub fn parse(text: &str) -> Option<Self> {
        let index = |digits: &str, limit| digits.parse().ok().filter(|&index| index < limit);
        if let Some(digits) = text.strip_prefix("button:") {
            return index(digits, PAD_BUTTONS).map(Self::Button);
        }
        if let Some(rest) = text.strip_prefix("axis:") {
            let positive = rest.ends_with('+');
            return Some(Self::Axis(index(rest.strip_suffix(if positive { '+' } else { '-' })?, PAD_AXES)?, positive));
        }
        let is_code = text.len() <= 24
            && text.bytes().next().is_some_and(|first| first.is_ascii_uppercase())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_code.then(|| Self::Key(text.into()))
    }

    pub fn is_key(&self, code: &str) -> bool {
        matches!(self, Self::Key(own) if own == code)
    }

    /// Ctrl, Alt and Cmd turn the game's other keys into the browser's shortcuts.
    pub fn is_modifier(&self) -> bool {
        matches!(self, Self::Key(code) if ["Control", "Alt", "Meta"].iter().any(|name| code.starts_with(name)))
    }

    /// What to call it on screen. `layout` pairs key codes with what the player's keyboard has printed there.
    pub fn label(&self, layout: &[(String, String)]) -> String {
        let arrow = |axis: u8, positive: bool| [["←", "→"], ["↑", "↓"]][usize::from(axis % 2)][usize::from(positive)];
        match *self {
            Self::Key(ref code) => key_label(code, layout).into(),
            Self::Button(index @ ..12) => BUTTON_NAMES[usize::from(index)].into(),
            Self::Button(index @ ..16) => text::pad_d_pad(arrow(u8::from(index < 14), index % 2 == 1)).to_string(),
            Self::Axis(axis @ ..2, positive) => text::pad_stick(arrow(axis, positive)).to_string(),
            Self::Axis(axis @ ..4, positive) => text::pad_right_stick(arrow(axis, positive)).to_string(),
            Self::Button(_) | Self::Axis(..) => self.to_string(),
        }
    }
}

fn key_label<'a>(code: &'a str, layout: &'a [(String, String)]) -> &'a str {
    let printed = layout.iter().find(|(key, _)| key == code).map(|(_, printed)| printed.as_str());
    let named = || KEY_NAMES.iter().find(|(key, _)| *key == code).map(|(_, name)| *name);
    let trimmed = || match code {
        "ArrowLeft" => Some(text::arrow_key_left()),
        "ArrowRight" => Some(text::arrow_key_right()),
        "ArrowUp" => Some(text::arrow_key_up()),
        "ArrowDown" => Some(text::arrow_key_down()),
        _ => ["Key", "Digit"].iter().find_map(|prefix| code.strip_prefix(prefix)),
    };
    printed.or_else(named).or_else(trimmed).unwrap_or(code)
}

impl Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(code) => formatter.write_str(code),
            Self::Button(index) => write!(formatter, "button:{index}"),
            Self::Axis(index, positive) => write!(formatter, "axis:{index}{}", if *positive { "+" } else { "-" }),
        }
    }
}
