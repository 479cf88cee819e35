//! Writes to `site/screens/online.html`, and adapts the games' own screens to one seat.

use std::fmt;

use net::wire::Presence;
use net::{Readout, Route};
use sim::Side;

use crate::app::App;
use crate::dom;

pub const NAME_FIELD: &str = "#room-name";

/// A dialog with nothing to do behind it.
#[derive(Default)]
pub struct Dialog {
    was_open: bool,
}

impl Dialog {
    /// Keeps it up. Escape leads to the menu, which has the way home, and from there back again.
    pub fn insist(&mut self, app: &mut App, id: &str) {
        if !app.menus.any_open() {
            app.open_menu(if self.was_open { "pause" } else { id });
            self.was_open ^= true;
        }
    }
}

/// A roster that is not this player's takes no clicks and no focus.
pub fn take_seat(seat: Option<Side>) {
    for (side, roster) in Side::BOTH.into_iter().zip(dom::all(".roster")) {
        roster.set_inert(seat != Some(side));
    }
    dom::set_attribute(&dom::element("body"), "data-seat", seat.map_or("watcher", |side| ["p1", "p2"][side]));
}

pub fn show_room(app: &mut App, stage: &str, status: &str) {
    show_stage(app, stage);
    app.hud.text("#room-status", 0, status);
}

pub fn show_ending(app: &mut App, title: &str, text: &str, remedy: &str) {
    show_stage(app, "ended");
    app.hud.text("#room-ended h2", 0, title);
    app.hud.text("#room-ended p", 0, text);
    app.hud.attribute("#room-ended", 0, "data-remedy", remedy);
}

fn show_stage(app: &mut App, stage: &str) {
    app.hud.attribute("body", 0, "data-room", stage);
    // The match does not stop for it.
    app.hud.text("#pause-title", 0, if stage.is_empty() { "Paused" } else { "Menu" });
}

pub fn show_match(app: &mut App, presence: &Presence, seat: Option<Side>, readout: Option<Readout>, notice: &str) {
    let hud = &mut app.hud;
    for side in Side::BOTH {
        let label = if seat == Some(side) { "You" } else { &presence.names[side] };
        for selector in ["#band .name", ".roster h3", "#bars b"] {
            hud.attribute(selector, side as usize, "data-player", label);
        }
    }
    let line = fmt::from_fn(|out| {
        let Some(Readout { round_trip, delay, route, recent_rollback, .. }) = readout else {
            return match presence.watchers {
                0 | 1 => write!(out, "You are watching"),
                all => write!(out, "You are watching\nwith {} more", all - 1),
            };
        };
        let route = if route == Route::Direct { "direct" } else { "relay" };
        write!(out, "{round_trip} ms {route}\ndelay {delay} · rollback {recent_rollback}")?;
        if presence.watchers > 0 { write!(out, "\n{} watching", presence.watchers) } else { Ok(()) }
    });
    hud.text("#room-readout", 0, line);
    hud.attribute("#room-readout", 0, "data-rollbacks", readout.map_or(0, |readout| readout.rollbacks));
    hud.text("#room-notice", 0, notice);
}

/// Online, neither of Model Duel's sides is the enemy.
pub fn show_duelists(app: &mut App, wins: [u32; 2]) {
    for side in Side::BOTH {
        let name = ["P1", "P2"][side];
        match wins[side] {
            0 => app.hud.text("#bars b", side as usize, name),
            wins => app.hud.text("#bars b", side as usize, format_args!("{name} ★{wins}")),
        }
    }
}

pub fn show_delay(app: &mut App, chosen: Option<u8>, readout: Option<Readout>) {
    let ticks = chosen.or(readout.map(|readout| readout.delay)).unwrap_or(net::delay_for(0));
    app.hud.text("#room-delay b", 0, format_args!("{ticks} {}", if ticks == 1 { "tick" } else { "ticks" }));
    app.hud.attribute("#room-delay .switch", 0, "aria-pressed", chosen.is_none());
}

/// Leaves the screens as a local game expects them.
pub fn clear(app: &mut App) {
    show_match(app, &Presence::default(), None, None, "");
    show_stage(app, "");
    for (index, name) in ["PLAYER", "ENEMY"].into_iter().enumerate() {
        app.hud.text("#bars b", index, name);
    }
    dom::all(".roster").for_each(|roster| roster.set_inert(false));
    dom::element("body").remove_attribute("data-seat").ok();
}
