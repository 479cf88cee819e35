//! Watching a replay.

use bots::Level;
use replay::{Playback, Player, Replay};
use sim::{Input, Phase, Side};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::lineup::{Lineup, seat_of};
use super::{Mode, Opening, Terms, versus};
use crate::address::Address;
use crate::app::{App, Suspended};
use crate::dom;
use crate::replays::{self, Minutes};

pub const ID: &str = "replay";
const TIMELINE: &str = "#timeline";
/// The timeline has room for this many marks a side.
const PLACES: u64 = 400;

struct Viewer {
    playback: Playback,
    timeline: HtmlInputElement,
    /// Where the timeline was when it was last written or read.
    thumb: u32,
    /// What closing the viewer goes back to.
    behind: Option<Suspended>,
    is_from_list: bool,
}

impl App {
    pub fn is_viewing_replay(&self) -> bool {
        self.terms.id == ID
    }

    /// Shows a replay, or says why it cannot.
    pub fn watch(&mut self, replay: Result<Replay, replay::Error>) {
        let playback = match replay.and_then(Playback::open) {
            Ok(playback) => playback,
            Err(error) => return self.notify(error.message()),
        };
        let is_from_list = self.menus.top() == Some("replays");
        if self.is_viewing_replay() {
            // So that what lay behind the last replay now lies behind this one.
            self.tell_viewer("close-viewer");
        }
        draw_marks(&playback);
        let timeline: HtmlInputElement = dom::element(TIMELINE).unchecked_into();
        self.hud.attribute(TIMELINE, 0, "max", playback.replay().ticks());
        timeline.set_value_as_number(0.0);
        let (state, seats) = (*playback.state(), playback.replay().players().map(seat_of));
        let mode = Box::new(Viewer { playback, timeline, thumb: 0, behind: self.suspend(), is_from_list });
        self.enter(Opening { mode, terms: Terms::local(ID), state, seats });
        // Someone else's run is not the player's best.
        self.patched = true;
        dom::element("#viewer .freeze").focus().ok();
    }

    /// The keys of a video player, wherever the focus is. Tells whether this was one.
    pub fn use_viewer_key(&mut self, code: &str) -> bool {
        match code {
            "Comma" => self.tell_viewer("step-back"),
            "Period" => self.step_frame(),
            "Space" if dom::find("#viewer :focus:not(input)").is_none() => {
                self.terms.frozen ^= true;
                self.tell_viewer("freeze");
            }
            _ => return false,
        }
        true
    }

    fn tell_viewer(&mut self, verb: &str) {
        self.with_mode(&mut |mode, app| mode.act(app, verb, ""));
    }
}

fn draw_marks(playback: &Playback) {
    for (side, path) in Side::BOTH.into_iter().zip(dom::all("#marks path")) {
        let (mut lines, mut last) = (String::new(), None);
        for mark in playback.marks().iter().filter(|mark| mark.attacker == side) {
            let place = u64::from(mark.position) * PLACES / u64::from(playback.replay().ticks());
            if last.replace(place) != Some(place) {
                lines += &format!("M{place} {}v1", side as u8);
            }
        }
        dom::set_attribute(&path, "d", &lines);
    }
}

/// Takes a shared replay out of the address, so that a reload does not open it again.
fn leave_link() {
    let address = Address::current();
    if address.replay().is_some() {
        address.push();
    }
}

impl Viewer {
    fn seek(&mut self, app: &mut App, position: u32) {
        self.playback.seek(position);
        app.state = *self.playback.state();
        app.presenter.cut_to(&app.state);
    }

    /// The other side goes to the computer, at the level that played it if one did.
    fn take_over(&self, app: &mut App, side: Side) {
        let level = match self.playback.replay().players()[side.other()] {
            Player::Standard => None,
            Player::Computer(level) => Level::new(level).or(Some(Level::TOP)),
            Player::Person => Some(app.settings.level),
        };
        let mut lineup = Lineup::default();
        lineup.seat(side.other(), level, &app.state);
        let (state, recorder) = self.playback.take_over(lineup.players(&app.state));
        // A person needs a moment to get from the button to the controls, and a script does not.
        app.enter(versus::from(state, lineup, !app.clock.manual));
        (app.replays.recorder, app.patched) = (recorder, true);
        leave_link();
    }

    fn close(&mut self, app: &mut App) {
        match self.behind.take() {
            Some(behind) => app.resume(behind),
            None => app.go(""),
        }
        leave_link();
        if self.is_from_list {
            app.open_menu("replays");
        }
    }
}

impl Mode for Viewer {
    fn tick(&mut self, app: &mut App, _: [Input; 2]) {
        if self.playback.step(&mut app.events) {
            app.state = *self.playback.state();
        } else if app.phase() != Phase::Playing {
            // Lets the last blow play out.
            app.state.step(Default::default(), &mut app.events);
        }
        app.presenter.observe(&app.state, app.events.as_slice());
    }

    fn show(&mut self, app: &mut App) {
        let (position, replay) = (self.playback.position(), self.playback.replay());
        // A pad moves the timeline early in a frame, and its event comes only after that frame.
        if self.thumb != position && self.timeline.value_as_number() as u32 == self.thumb {
            self.thumb = position;
            self.timeline.set_value_as_number(position.into());
        }
        app.hud.text("#position", 0, format_args!("{} / {}", Minutes(position), Minutes(replay.ticks())));
        app.hud.attribute("#viewer", 0, "data-sides", if replay.players()[1] == Player::Standard { 1 } else { 2 });
        for side in Side::BOTH {
            app.hud.attribute(".take-over", side as usize, "aria-disabled", app.phase() != Phase::Playing);
        }
        app.show_tempo(self.playback.is_at_end());
    }

    fn next_round(&self) -> Option<&'static str> {
        Some("")
    }

    fn act(&mut self, app: &mut App, verb: &str, object: &str) {
        match verb {
            "freeze" if self.playback.is_at_end() => {
                self.seek(app, 0);
                app.terms.frozen = false;
            }
            "seek" => {
                self.thumb = self.timeline.value_as_number() as u32;
                self.seek(app, self.thumb);
            }
            "step-back" => {
                self.seek(app, self.playback.position().saturating_sub(1));
                app.terms.frozen = true;
            }
            "take-over" if app.phase() == Phase::Playing => {
                self.take_over(app, if object == "p2" { Side::P2 } else { Side::P1 });
            }
            "save-replay" => replays::save(self.playback.replay()),
            "share-replay" => app.share(self.playback.replay()),
            "close-viewer" => self.close(app),
            _ => {}
        }
    }
}
