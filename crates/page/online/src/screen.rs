//! Writes to `site/screens/online.html`, and adapts the games' own screens to one seat.

use std::fmt;

use net::{Readout, Route};
use sim::Side;
use stage::hud::{EVERY, Hud, ROSTERS};

/// A roster that is not this player's takes no clicks and no focus.
pub fn show_seat(seat: Option<Side>, hud: &mut Hud) {
    for side in Side::BOTH {
        hud.flag(ROSTERS[side], EVERY, "inert", seat != Some(side));
    }
    hud.attribute("body", 0, "data-seat", seat.map_or("watcher", |side| ["p1", "p2"][side]));
}

/// Offers the replay of the last match where no result screen does, as after a forfeit.
pub fn offer_replay(has_replay: bool, hud: &mut Hud) {
    hud.attribute("body", 0, "data-has-replay", has_replay);
}

pub fn show_room(stage: &str, status: &str, hud: &mut Hud) {
    show_stage(stage, hud);
    hud.text("#room-status", 0, status);
}

pub fn show_ending(title: &str, text: &str, remedy: &str, hud: &mut Hud) {
    show_stage("ended", hud);
    hud.text("#room-ended h2", 0, title);
    hud.text("#room-ended p", 0, text);
    hud.attribute("#room-ended", 0, "data-remedy", remedy);
}

fn show_stage(stage: &str, hud: &mut Hud) {
    hud.attribute("body", 0, "data-room", stage);
    // An online match does not pause, so its menu must not say so.
    hud.text("#pause-title", 0, if stage.is_empty() { text::paused() } else { text::menu() });
}

pub fn show_match(watchers: u16, readout: Option<Readout>, notice: &str, hud: &mut Hud) {
    let line = fmt::from_fn(|out| {
        let Some(Readout { round_trip, delay, route, recent_rollback, .. }) = readout else {
            return match watchers {
                0 | 1 => write!(out, "{}", text::room_you_watch()),
                all => write!(out, "{}", text::room_you_watch_with(all - 1)),
            };
        };
        match route {
            Route::Direct => writeln!(out, "{}", text::room_ping_direct(round_trip)),
            _ => writeln!(out, "{}", text::room_ping_relay(round_trip)),
        }?;
        write!(out, "{}", text::room_delay_and_rollback(delay, recent_rollback))?;
        if watchers > 0 { write!(out, "\n{}", text::room_watchers(watchers)) } else { Ok(()) }
    });
    hud.text("#room-readout", 0, line);
    hud.attribute("#room-readout", 0, "data-rollbacks", readout.map_or(0, |readout| readout.rollbacks));
    hud.text("#room-notice", 0, notice);
}

pub fn show_delay(chosen: Option<u8>, readout: Option<Readout>, hud: &mut Hud) {
    let ticks = chosen.or(readout.map(|readout| readout.delay)).unwrap_or(net::delay_for(0));
    hud.text("#room-delay b", 0, text::room_delay_ticks(ticks));
    hud.attribute("#room-delay .switch", 0, "aria-pressed", chosen.is_none());
}

/// Leaves the screens as a local game expects them.
pub fn clear(hud: &mut Hud) {
    show_match(0, None, "", hud);
    show_stage("", hud);
    Side::BOTH.into_iter().for_each(|side| hud.flag(ROSTERS[side], EVERY, "inert", false));
    hud.attribute("body", 0, "data-seat", "");
    hud.attribute("body", 0, "data-one-result", false);
}
