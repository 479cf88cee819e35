//! Being in a room: waiting for the other player, playing, or watching.

use feedback::Seat;
use gloo_events::EventListener;
use net::wire::{End, Finish, IceServer, Presence, ToPage, ToServer};
use net::{MAX_DELAY, Millis, Route, Status};
use sim::{Buttons, Input, Side, State};

use super::ending::Ending;
use super::link::{Link, News};
use super::player::{Player, QUIT};
use super::screen::{self, Dialog};
use super::watcher::Watcher;
use super::{TERMS, WAKE, invitation, now, preferences, tell_mode};
use crate::app::App;
use crate::modes::lineup::merged;
use crate::modes::{Mode, Opening};
use crate::{devices, dom};

enum Role {
    Waiting(Side),
    Playing(Box<Player>),
    Watching(Box<Watcher>),
}

struct Visit {
    link: Link,
    role: Role,
    start: State,
    presence: Presence,
    ice_servers: Vec<IceServer>,
    /// `None` suits it to the round trip.
    delay: Option<u8>,
    dialog: Dialog,
    _renaming: EventListener,
}

pub fn begin(app: &mut App, link: Link, start: State, seat: Option<Side>, ice_servers: Vec<IceServer>) {
    let name_field = dom::element(screen::NAME_FIELD);
    dom::set(&name_field, "value", &preferences::name().into());
    let visit = Visit {
        link,
        role: seat.map_or_else(|| Role::Watching(Box::default()), Role::Waiting),
        start,
        presence: Presence::default(),
        ice_servers,
        delay: preferences::delay(),
        dialog: Dialog::default(),
        _renaming: EventListener::new(&name_field, "input", |_| tell_mode("rename")),
    };
    let seats = Side::BOTH.map(|side| if seat == Some(side) { Seat::Local } else { Seat::Remote });
    app.enter(Opening { mode: Box::new(visit), terms: TERMS, state: start, seats });
    screen::take_seat(seat);
}

impl Visit {
    fn seat(&self) -> Option<Side> {
        match &self.role {
            Role::Waiting(side) => Some(*side),
            Role::Playing(player) => Some(player.side),
            Role::Watching(_) => None,
        }
    }

    /// Reads and writes the network, and tells whether that has ended the visit.
    fn exchange(&mut self, app: &mut App, now: Millis) -> Option<Ending> {
        while let Some(news) = self.link.next(now) {
            let is_direct = matches!(&self.role, Role::Playing(it) if it.game.readout(now).route == Route::Direct);
            match news {
                News::Message(ToPage::Welcome { seat, ice_servers, .. }) if seat == self.seat() => {
                    self.ice_servers = ice_servers;
                }
                // Someone else took the seat while a guest was cut off.
                News::Message(ToPage::Welcome { .. }) => return Some(Ending::SeatChanged),
                News::Message(message) => self.hear(app, message, now),
                // A match keeps its own count of the silence, and a direct one has no need of the server.
                News::Unreachable if matches!(self.role, Role::Playing(_)) => {}
                News::Ended(End::ShuttingDown | End::Unknown | End::Finished(Finish::Lost)) if is_direct => {}
                News::Unreachable => return Some(Ending::Unreachable),
                News::Ended(end) => return Some(self.ending(end)),
            }
        }
        let Role::Playing(player) = &mut self.role else { return None };
        player.tend_direct(&self.link, &self.ice_servers, now);
        player.send(&self.link, now);
        let Status::Finished(why) = player.game.status(now) else { return None };
        self.link.send(&ToServer::Finish(why));
        Some(self.ending(End::Finished(why)))
    }

    fn hear(&mut self, app: &mut App, message: ToPage, now: Millis) {
        match (message, &mut self.role) {
            (ToPage::Presence(presence), role) => {
                if let Role::Waiting(side) = *role
                    && presence.started
                {
                    *role = Role::Playing(Box::new(Player::new(self.start, side, now)));
                    app.menus.close_all();
                }
                if let Role::Playing(player) = role {
                    player.note_watchers(presence.watchers);
                }
                self.presence = presence;
            }
            (ToPage::Relay(packet), Role::Playing(player)) => player.game.receive(&packet, Route::Relay, now),
            (ToPage::Signal(signal), Role::Playing(player)) => player.hear(&signal, &self.ice_servers),
            (ToPage::Feed(feed), Role::Watching(watcher)) => watcher.receive(&feed, now),
            _ => {}
        }
    }

    fn ending(&self, end: End) -> Ending {
        match end {
            End::Finished(Finish::Left(side)) if Some(side) == self.seat() => Ending::Left("You".into()),
            End::Finished(Finish::Left(side)) => Ending::Left(self.name(side).into()),
            _ => Ending::Closed(end),
        }
    }

    fn name(&self, side: Side) -> &str {
        let name = self.presence.names[side].as_str();
        if name.is_empty() { ["P1", "P2"][side] } else { name }
    }

    /// Why the picture stands still, or nothing.
    fn notice(&self, now: Millis) -> String {
        match &self.role {
            Role::Playing(player) => {
                let other = self.name(player.side.other());
                match player.game.status(now) {
                    Status::Running => player.countdown().map(|left| format!("Fight in {left}")).unwrap_or_default(),
                    Status::Finished(_) => String::new(),
                    Status::Connecting => format!("Connecting to {other}…"),
                    Status::Away => format!("{other} is away. Play resumes when they return."),
                    Status::Waiting => format!("Waiting for {other}…"),
                    Status::Interrupted { seconds_left } if self.link.is_up() => {
                        format!("No word from {other}. Waiting {seconds_left} s more…")
                    }
                    Status::Interrupted { seconds_left } => format!("Reconnecting for {seconds_left} s more…"),
                }
            }
            Role::Watching(_) if !self.link.is_up() => "Reconnecting…".into(),
            Role::Watching(watcher) if watcher.is_starved(now) => "Waiting for the players…".into(),
            _ => String::new(),
        }
    }

    fn choose_delay(&mut self, how: &str) {
        let in_force = match &self.role {
            Role::Playing(player) => player.game.readout(now()).delay,
            _ => net::delay_for(0),
        };
        let current = self.delay.unwrap_or(in_force);
        self.delay = match how {
            "less" => Some(current.saturating_sub(1)),
            "more" => Some(MAX_DELAY.min(current + 1)),
            _ => self.delay.is_none().then_some(current),
        };
        preferences::keep_delay(self.delay);
    }

    fn quit(&mut self) {
        match &mut self.role {
            Role::Playing(player) => {
                player.game.finish(Finish::Left(player.side));
                player.send(&self.link, now());
                self.link.send(&ToServer::Finish(Finish::Left(player.side)));
            }
            Role::Waiting(Side::P1) => self.link.send(&ToServer::Finish(Finish::Left(Side::P1))),
            _ => {}
        }
    }
}

impl Mode for Visit {
    fn tick(&mut self, app: &mut App, inputs: [Input; 2]) {
        let input = merged(inputs);
        self.link.active |= input.held != Buttons::NONE;
        match &mut self.role {
            Role::Waiting(_) => {}
            Role::Playing(player) => {
                player.game.chosen_delay = self.delay;
                player.tick(app, input, now());
            }
            Role::Watching(watcher) => watcher.tick(app),
        }
    }

    fn show(&mut self, app: &mut App) {
        let (now, mut readout, mut wins) = (now(), None, [0; 2]);
        let (stage, status) = match &mut self.role {
            Role::Waiting(_) if !self.link.is_up() => ("waiting", "Reconnecting…"),
            Role::Waiting(Side::P1) => ("waiting", "Send this link to a friend. The match opens when they arrive."),
            Role::Waiting(Side::P2) => ("waiting", "You have a seat. The match opens when your friend comes back."),
            Role::Playing(player) => {
                // Once a frame, so that one packet holds all of its ticks.
                player.send(&self.link, now);
                (readout, wins) = (Some(player.game.readout(now)), player.wins);
                ("playing", "Anyone who opens this link can watch.")
            }
            Role::Watching(_) => ("watching", "You are watching. So can anyone who opens this link."),
        };
        screen::show_room(app, stage, status);
        screen::show_match(app, &self.presence, self.seat(), readout, &self.notice(now));
        screen::show_duelists(app, wins);
        screen::show_delay(app, self.delay, readout);
        if matches!(self.role, Role::Waiting(_)) {
            self.dialog.insist(app, "room");
        }
        // Whichever pad is plugged in plays this player's side.
        for rumble in app.presenter.feedback.take_rumbles().filter(|_| app.settings.rumble) {
            for side in Side::BOTH {
                devices::rumble(&app.controls.pads, feedback::Rumble { side, ..rumble });
            }
        }
    }

    fn act(&mut self, app: &mut App, verb: &str, object: &str) {
        match verb {
            WAKE => {
                let Some(ending) = self.exchange(app, now()) else { return };
                if let Role::Playing(player) = &self.role {
                    app.state = *player.game.timeline().confirmed();
                }
                ending.begin(app);
            }
            QUIT => self.quit(),
            "delay" => self.choose_delay(object),
            "copy-link" => invitation::copy(),
            "share-link" => invitation::share(),
            "rename" if self.seat().is_some() => {
                let name = dom::get(&dom::element(screen::NAME_FIELD), "value").as_string().unwrap_or_default();
                preferences::keep_name(&name);
                self.link.rename(name);
            }
            _ => {}
        }
    }

    fn next_round(&self) -> Option<&'static str> {
        self.seat().is_none().then_some("")
    }

    fn leave(&mut self, app: &mut App) {
        self.quit();
        screen::clear(app);
    }
}
