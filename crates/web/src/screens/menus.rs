//! The stack of open menus, each a `<dialog>`. A game is paused while there is one.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlDialogElement;

use super::rebinding;
use crate::app::App;
use crate::{characters, dom};

#[derive(Default)]
pub struct Menus {
    open: Vec<(String, HtmlDialogElement)>,
    /// The binding that waits for a key or a button.
    pub rebinding: Option<usize>,
    pub(super) posters_drawn: usize,
}

impl Menus {
    pub fn any_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// The id of the one in front.
    pub fn top(&self) -> Option<&str> {
        self.open.last().map(|(id, _)| id.as_str())
    }

    pub fn close_top(&mut self) {
        self.rebinding = None;
        if let Some((_, dialog)) = self.open.pop() {
            dialog.close();
        }
    }

    pub fn close_all(&mut self) {
        while self.any_open() {
            self.close_top();
        }
    }
}

impl App {
    /// The id of what the arrows and the pad move about in, unless they play the game.
    pub fn menu_in_use(&self) -> Option<&str> {
        self.menus.top().or(self.terms.is_home().then_some("home")).or(self.is_viewing_replay().then_some("viewer"))
    }

    /// Closes the menu in front, or else opens the pause menu.
    pub fn escape(&mut self) {
        if self.menus.any_open() { self.menus.close_top() } else { self.set_paused(true) }
    }

    /// Tells the player what went wrong.
    pub fn notify(&mut self, message: &str) {
        self.hud.text("#notice p", 0, message);
        self.open_menu("notice");
    }

    pub fn open_menu(&mut self, id: &str) {
        self.let_go();
        self.presenter.feedback.end_flash();
        match id {
            "characters" => characters::open_screen(),
            "controls" => rebinding::prepare(self),
            "replays" => self.list_replays(),
            _ => {}
        }
        let dialog: HtmlDialogElement = dom::element(&["#", id].concat()).unchecked_into();
        if !dialog.open() {
            dialog.show_modal().unwrap_throw();
            self.menus.open.push((id.into(), dialog));
        }
    }
}

pub fn listen() {
    // The browser closes one itself on a phone's back gesture.
    for dialog in dom::all("dialog") {
        dom::listen(&dialog, "close", |app, _| {
            app.menus.open.retain(|(_, dialog)| dialog.open());
            app.menus.rebinding.take_if(|_| app.menus.open.is_empty());
        });
    }
}
