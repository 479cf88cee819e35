//! Why online play is over, or never began.

use feedback::Seat;
use stage::hud::Hud;
use modes::{Context, Kind, Mode, Opening, Request, Step};
use net::wire::{End, Finish};
use sim::{ExtraMode, Game, Input, State};
use stage::Caption;

use crate::screen;

pub enum Ending {
    NoServer,
    GameForOne,
    Unreachable,
    /// The server's answer to a newcomer.
    Refused(End),
    Closed(End),
    /// The match has ended, and the server is out of reach.
    Broken(Finish),
    /// The same, because the player of this name has left.
    Left(String),
}

impl Ending {
    /// Shows the message in front of `backdrop`.
    pub fn opening(self, backdrop: State) -> Opening {
        Opening::new(self, backdrop)
    }

    /// A title and a text.
    fn words(&self) -> [&'static str; 2] {
        match self {
            Self::NoServer => ["No room server", "This copy of Ringside has no room server, so it cannot play online."],
            Self::GameForOne => ["A game for one", "The three duels can be played online. This cannot."],
            Self::Unreachable => ["No connection", "The room server could not be reached. Check your connection."],
            Self::Left(_) => ["Match over", " left the match."],
            Self::Broken(Finish::Lost | Finish::Left(_)) => {
                ["Connection lost", "The players could not reach each other for 15 seconds, so the match has ended."]
            }
            Self::Broken(Finish::Desync) => {
                ["Out of sync", "The two games no longer agree on what happened, so the match has ended."]
            }
            Self::Refused(end) | Self::Closed(end) => match end {
                End::DifferentVersion => {
                    ["Different version", "This page and the room run different versions. Both players should reload."]
                }
                End::Expired => ["Room expired", "Nobody played in this room for a while, so it has closed."],
                End::Full => ["Room full", "This room has all the people that it can hold."],
                End::Busy => ["Server busy", "The server has all the players that it can take. Try again soon."],
                End::ShuttingDown => ["Server stopping", "The server is shutting down. Try a new room in a moment."],
                End::Replaced => ["Open elsewhere", "You have come into this room in another tab."],
                End::BadMessage | End::TooFast | End::TooSlow => {
                    ["Disconnected", "The server did not accept what this page sent."]
                }
                End::Removed => ["Removed", "The host has taken you, or someone on your network, out of this room."],
                End::Unstored => {
                    ["Result not stored yet", "The server cannot store this result just now, and will keep trying."]
                }
                End::Unknown | End::Left | End::Decided | End::CalledOff => {
                    ["Room not found", "There is no such room. Check that the link is whole, or ask for a new one."]
                }
            },
        }
    }

    /// Which of the buttons in `online.html` to offer.
    fn remedy(&self) -> &'static str {
        match self {
            Self::NoServer | Self::Closed(End::Unstored) => "none",
            Self::Unreachable | Self::Broken(_) | Self::Refused(End::DifferentVersion | End::Full | End::Busy) => {
                "reload"
            }
            _ => "new-room",
        }
    }
}

impl Mode for Ending {
    fn kind(&self) -> Kind {
        Kind::ONLINE
    }

    fn players(&self, _: &State) -> [replay::Player; 2] {
        [replay::Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        [Seat::Remote; 2]
    }

    fn tick(&mut self, _: &Context, _: [Input; 2]) -> Step<'_> {
        Step::Wait
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        let [title, text] = self.words();
        let subject = if let Self::Left(name) = self { name.as_str() } else { "" };
        screen::show_ending(title, &[subject, text].concat(), self.remedy(), hud);
    }

    fn required_menu(&self) -> Option<&'static str> {
        Some("room-ended")
    }

    fn act(&mut self, context: &Context, verb: &str, _: &str) -> Vec<Request> {
        let mut games = [context.state.game()].into_iter().chain(Game::ALL);
        let game = games.find(|game| game.description().has_mode(ExtraMode::Online)).filter(|_| verb == "new-room");
        game.map(|game| Request::Go(format!("game={}&online", game.id()))).into_iter().collect()
    }

    fn caption(&self) -> Caption<'_> {
        Caption { next_round: Some(""), ..Caption::default() }
    }

    fn leave(&mut self, hud: &mut Hud) {
        screen::clear(hud);
    }
}
