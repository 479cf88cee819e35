//! The one value that holds the page, and the queue through which everything reaches it.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

use audio::Player;
use shell::{Effect, Shell, Status};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::picture::Picture;
use crate::site;

type Task = Box<dyn FnOnce(&mut App)>;

thread_local! {
    static APP: Cell<Option<&'static RefCell<App>>> = const { Cell::new(None) };
    /// Events that the app's own work has raised, such as the click of a button that a pad pressed.
    static WAITING: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
}

/// It lasts as long as the page, so nothing in it is ever dropped.
pub struct App {
    pub shell: &'static mut Shell,
    pub picture: &'static mut Picture,
    pub player: Player,
    pub has_music: bool,
    /// Something has happened that a page at rest must still draw.
    pub needs_drawing: bool,
    /// As JavaScript was last told it.
    status: Status,
    carry_out: fn(&mut App, Effect),
}

impl App {
    pub fn draw(&mut self) {
        self.show();
        self.picture.draw();
    }

    /// Fills the frame and writes the HUD.
    pub fn show(&mut self) {
        self.needs_drawing = false;
        // Opening a dialog may build the elements that the HUD is about to write to.
        self.carry_out_effects();
        self.shell.show(self.picture.viewport, &mut self.picture.frame);
        // Portraits are drawn once their cards are in the page, and they take the frame.
        self.carry_out_effects();
        if std::mem::take(&mut self.needs_drawing) {
            self.shell.show(self.picture.viewport, &mut self.picture.frame);
        }
    }

    pub fn carry_out_effects(&mut self) {
        for effect in self.shell.take_effects() {
            (self.carry_out)(self, effect);
        }
        let status = self.shell.status();
        if status != self.status {
            site::get().statusChanged(status.into_ts().ok().unwrap_throw());
            self.status = status;
        }
    }
}

pub fn install(shell: &'static mut Shell, picture: &'static mut Picture, carry_out: fn(&mut App, Effect)) {
    let (status, player) = (Status::default(), Player::new(site::get().mixer()));
    let app = App { shell, picture, player, has_music: true, needs_drawing: true, status, carry_out };
    APP.set(Some(Box::leak(Box::new(RefCell::new(app)))));
    turn().into_iter().for_each(|mut app| app.draw());
}

/// The use of the app. When it ends, the effects are carried out, and then whatever has been left waiting.
pub struct Turn(RefMut<'static, App>);

/// There is none before the start, or from inside another.
pub fn turn() -> Option<Turn> {
    APP.get()?.try_borrow_mut().ok().map(Turn)
}

/// A turn after which the page is drawn again.
pub fn turn_to_change() -> Option<Turn> {
    let mut app = turn()?;
    app.needs_drawing = true;
    Some(app)
}

impl Deref for Turn {
    type Target = App;

    fn deref(&self) -> &App {
        &self.0
    }
}

impl DerefMut for Turn {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.0
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.carry_out_effects();
        while let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
            self.needs_drawing = true;
            task(self);
            self.carry_out_effects();
        }
    }
}

/// Runs `task` now, or else as soon as the turn under way is over. The page is then drawn again.
pub fn post(task: impl FnOnce(&mut App) + 'static) {
    queue(Box::new(task));
}

fn queue(task: Task) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(task));
    drop(turn());
}
