//! The loop: read the pads, run the ticks that are due, and show the result.

use std::cell::OnceCell;

use feedback::{Music, Seat};
use js_sys::Function;
use sim::Phase;
use wasm_bindgen::prelude::*;

use super::App;
use super::clock::TICK;
use crate::{devices, dom, screens};

/// More sounds than this in one frame come from catching up, and would be heard as one bang.
const MOST_CUES: usize = 8;

thread_local! {
    static ON_FRAME: OnceCell<Function> = const { OnceCell::new() };
}

pub fn run() {
    ON_FRAME.with(|on_frame| {
        let on_frame = on_frame.get_or_init(|| {
            let frame = |milliseconds: f64| {
                super::peek(&mut |app| app.frame(milliseconds / 1000.0));
                run();
            };
            Closure::<dyn FnMut(f64)>::new(frame).into_js_value().unchecked_into()
        });
        dom::window().request_animation_frame(on_frame).unwrap_throw();
    });
}

impl App {
    /// Runs whole ticks at once, whatever the time, and draws.
    pub fn step(&mut self, ticks: u32) {
        devices::poll_pads(self);
        for _ in 0..if self.is_paused() || self.terms.frozen { 0 } else { ticks } {
            self.run_tick_at_once();
        }
        self.show();
    }

    pub fn run_tick_at_once(&mut self) {
        if self.clock.manual {
            self.clock.now += f64::from(TICK);
        }
        self.tick();
        self.presenter.advance(TICK, TICK, 1.0);
    }

    fn frame(&mut self, now: f64) {
        self.stale |= devices::poll_pads(self);
        if self.picture.is_lost() {
            self.interrupt();
        }
        if !self.clock.manual {
            let real = self.clock.reach(now);
            if self.is_in_showroom() {
                self.characters.showroom.advance(real as f32);
                self.stale = true;
            }
            if self.terms.live || !(self.menus.any_open() || self.terms.frozen) {
                let game = real * self.terms.speed * if self.terms.live { 1.0 } else { self.settings.speed() };
                for _ in 0..self.clock.ticks_in(game) {
                    self.tick();
                }
                self.presenter.advance(real as f32, game as f32, self.clock.into_tick as f32);
                self.picture.keep_pace(real as f32);
                self.stale = true;
            }
        }
        if self.terms.is_home() {
            self.stale |= screens::draw_next_poster(self);
        }
        if self.stale {
            self.show();
        }
        self.audio.update(self.music());
    }

    pub(super) fn show(&mut self) {
        self.stale = false;
        if self.is_in_showroom() {
            self.characters.showroom.compose(self.picture.aspect(), &mut self.picture.frame);
        } else {
            self.presenter.compose(self.picture.aspect(), &mut self.picture.frame);
            if self.terms.is_home() {
                screens::frame_above_cards(&mut self.picture);
            }
        }
        self.picture.draw();

        let phase = match self.phase() {
            Phase::Select => "select",
            Phase::Ready => "ready",
            Phase::Playing => "playing",
            Phase::Over(_) => "over",
        };
        self.hud.attribute("body", 0, "data-phase", phase);
        let people = self.presenter.feedback.seats.iter().filter(|&&seat| seat == Seat::Local).count();
        self.hud.attribute("body", 0, "data-people", people);
        self.hud.best_score = self.scores.best_score.value;
        self.hud.next_round = self.mode.as_ref().and_then(|mode| mode.next_round());
        self.presenter.show_hud(!self.terms.is_home(), &self.picture, &mut self.hud);
        self.with_mode(&mut |mode, app| mode.show(app));
        screens::show(self);

        for (index, cue) in self.presenter.feedback.take_cues().enumerate() {
            if index < MOST_CUES && !self.terms.is_home() {
                self.audio.play(cue);
            }
        }
        for rumble in self.presenter.feedback.take_rumbles().filter(|_| self.settings.rumble) {
            devices::rumble(&self.controls.pads, rumble);
        }
    }

    fn is_in_showroom(&self) -> bool {
        self.menus.top() == Some("characters")
    }

    fn music(&self) -> Option<Music> {
        Some(if self.terms.is_home() || self.is_paused() { Music::Menu } else { Music::of(self.phase()) })
    }
}
