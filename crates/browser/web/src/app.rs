//! The one value that holds the page, and the queue through which everything reaches it.

use std::cell::RefCell;
use std::collections::VecDeque;

use audio::Audio;
use js_sys::Function;
use shell::{Effect, Shell, Status};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::picture::Picture;
use crate::{dom, site};

type Task = Box<dyn FnOnce(&mut App)>;

thread_local! {
    static APP: RefCell<Option<&'static mut App>> = const { RefCell::new(None) };
    /// Events that the app's own work has raised, such as the click of a button that a pad pressed.
    static WAITING: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
}

/// It lasts as long as the page, so nothing in it is ever dropped.
pub struct App {
    pub shell: &'static mut Shell,
    pub picture: &'static mut Picture,
    pub audio: Audio,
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
    APP.set(Some(Box::leak(Box::new(App {
        shell,
        picture,
        audio: Audio::new(),
        needs_drawing: true,
        status: Status::default(),
        carry_out,
    }))));
    run(&mut App::draw);
}

/// Runs `work` now, and then whatever it has left waiting. It tells whether it could: not from inside other work.
pub fn run(work: &mut dyn FnMut(&mut App)) -> bool {
    APP.with(|app| {
        let Ok(mut app) = app.try_borrow_mut() else { return false };
        let Some(app) = app.as_deref_mut() else { return false };
        work(app);
        app.carry_out_effects();
        while let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
            app.needs_drawing = true;
            task(app);
            app.carry_out_effects();
        }
        true
    })
}

/// Runs `task` now, or else as soon as the work under way is done. The page is then drawn again.
pub fn post(task: impl FnOnce(&mut App) + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(task)));
    run(&mut |_| {});
}

/// A JavaScript function that posts `handler` with its argument.
pub fn callback(handler: fn(&mut App, &JsValue)) -> Function {
    dom::function(Box::new(move |argument| post(move |app| handler(app, &argument))))
}
