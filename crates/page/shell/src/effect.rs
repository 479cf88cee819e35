//! What the shell asks of the browser.

use feedback::{Cue, Rumble, Voice};
use glam::Vec2;
use parts::Part;
use sim::Game;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Shows the `<dialog>` with this id.
    OpenDialog(String),
    CloseDialog(String),
    /// Gives the focus to the element that this selector matches.
    Focus(&'static str),
    /// Goes to the nearest item of the menu in this direction, or moves a slider or a list along.
    MoveFocus(Vec2),
    PressFocused,
    /// Adds the address with this query to the history.
    PushAddress(String),
    /// Writes it over the present one.
    ReplaceAddress(String),
    /// The address before this has been pushed, so [`crate::Shell::address_restored`] can now be called.
    AddressRestored,
    /// Goes back one step in the history.
    Back,
    /// The player has agreed to what the button given to [`crate::Shell::ask_about_click`] does.
    ConfirmedClick,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// Puts the site's address with this fragment into the share dialog, and copies it.
    CopyLink(String),
    /// The hints have changed, so the page's `data-text` templates must be filled in again.
    RefreshHints,
    /// The on-screen sticks and buttons are no longer held.
    ReleaseTouchControls,
    /// Downloads a part, registers it, and then calls [`crate::Shell::take_part`].
    Load(Part),
    /// Draws what [`crate::Shell::compose_portrait`] gives.
    DrawPortraits,
    /// Loads the imported characters that play in this game. `None` is home.
    LoadCharacters(Option<Game>),
    /// The player has pressed something, which lets sound start.
    UnlockAudio,
    Sound(Cue),
    /// With its volume, from 0 to 1.
    Speak(Voice, f32),
    /// Each from 0 to 1.
    Volumes {
        music: f32,
        effects: f32,
    },
    /// `pad` is the browser's index.
    Rumble {
        pad: u32,
        rumble: Rumble,
    },
}
