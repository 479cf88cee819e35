//! Why online play is over, or never began.

use net::wire::{End, Finish};
use sim::{Game, Input};

use super::looking_on;
use super::screen::{self, Dialog};
use crate::app::App;
use crate::modes::Mode;

pub enum Ending {
    NoServer,
    GameForOne,
    Unreachable,
    SeatChanged,
    /// The server's answer to a newcomer.
    Refused(End),
    Closed(End),
    /// With the name of the one who did.
    Left(String),
}

struct Ended {
    ending: Ending,
    dialog: Dialog,
}

impl Ending {
    pub fn mode(self) -> Box<dyn Mode> {
        Box::new(Ended { ending: self, dialog: Dialog::default() })
    }

    pub fn begin(self, app: &mut App) {
        screen::clear(app);
        app.enter(looking_on(self.mode(), app.state));
    }

    /// A title and a text.
    fn words(&self) -> [&'static str; 2] {
        match self {
            Self::NoServer => ["No room server", "This copy of Ringside has no room server, so it cannot play online."],
            Self::GameForOne => ["A game for one", "Alien Fighter and Model Duel can be played online. This cannot."],
            Self::Unreachable => ["No connection", "The room server could not be reached. Check your connection."],
            Self::SeatChanged => ["Seats changed", "The seats changed while you were cut off. Join the room again."],
            Self::Refused(End::Finished(_)) => ["Match over", "The match in this room has ended. Ask for a new link."],
            Self::Left(_) | Self::Closed(End::Finished(Finish::Left(_))) => ["Match over", " left the match."],
            Self::Closed(End::Finished(Finish::Lost)) => {
                ["Connection lost", "The players could not reach each other for 15 seconds, so the match has ended."]
            }
            Self::Closed(End::Finished(Finish::Desync)) => {
                ["Out of sync", "The two games no longer agree on what happened, so the match has ended."]
            }
            Self::Refused(end) | Self::Closed(end) => match end {
                End::DifferentVersion => {
                    ["Different version", "This page and the room run different versions. Both players should reload."]
                }
                End::Expired => ["Room expired", "Nobody played in this room for a while, so it has closed."],
                End::Full => ["Room full", "Both seats and every place to watch are taken."],
                End::Busy => ["Server busy", "The server has all the players that it can take. Try again soon."],
                End::ShuttingDown => ["Server stopping", "The server is shutting down. Try a new room in a moment."],
                End::Replaced => ["Open elsewhere", "You have taken this seat in another tab."],
                End::BadMessage | End::TooFast | End::TooSlow => {
                    ["Disconnected", "The server did not accept what this page sent."]
                }
                End::Unknown | End::Finished(_) => {
                    ["Room not found", "There is no such room. Check that the link is whole, or ask for a new one."]
                }
            },
        }
    }

    /// The way on that `online.html` offers.
    fn remedy(&self) -> &'static str {
        match self {
            Self::NoServer => "none",
            Self::Unreachable | Self::SeatChanged | Self::Refused(End::DifferentVersion | End::Full | End::Busy) => {
                "reload"
            }
            _ => "new-room",
        }
    }
}

impl Mode for Ended {
    fn tick(&mut self, _: &mut App, _: [Input; 2]) {}

    fn show(&mut self, app: &mut App) {
        let [title, text] = self.ending.words();
        let subject = if let Ending::Left(name) = &self.ending { name.as_str() } else { "" };
        screen::show_ending(app, title, &[subject, text].concat(), self.ending.remedy());
        self.dialog.insist(app, "room-ended");
    }

    fn act(&mut self, app: &mut App, verb: &str, _: &str) {
        match verb {
            "reload" => drop(crate::dom::window().location().reload()),
            "new-room" if app.game() == Some(Game::ModelDuel) => app.go("&online"),
            "new-room" => app.go("game=alien-fighter&online"),
            _ => {}
        }
    }

    fn next_round(&self) -> Option<&'static str> {
        Some("")
    }

    fn leave(&mut self, app: &mut App) {
        screen::clear(app);
    }
}
