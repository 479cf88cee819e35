//! From the address to the server's welcome.

use net::wire::{self, End, Hello, Purpose, SetUp, ToPage, Token};
use sim::Input;

use super::ending::Ending;
use super::link::{Link, News};
use super::screen::{self, Dialog};
use super::{WAKE, invitation, now, preferences, visit};
use crate::app::App;
use crate::modes::Mode;

struct Arrival {
    /// Until the visit takes it over.
    link: Option<Link>,
    room: String,
    token: Token,
    dialog: Dialog,
}

pub fn making(server: &str, set_up: SetUp) -> Box<dyn Mode> {
    at(server, invitation::new_room_id(), invitation::random(), Purpose::Make(set_up))
}

pub fn joining(server: &str, room: String) -> Box<dyn Mode> {
    if !wire::is_room_id(&room) {
        return Ending::Refused(End::Unknown).mode();
    }
    at(server, room, invitation::kept_token().unwrap_or_else(invitation::random), Purpose::Join)
}

fn at(server: &str, room: String, token: Token, purpose: Purpose) -> Box<dyn Mode> {
    let hello =
        Hello { protocol: net::PROTOCOL, rules: net::rules_version(), token, name: preferences::name(), purpose };
    let link = Link::open([server, "rooms/", &room].concat(), hello);
    Box::new(Arrival { link: Some(link), room, token, dialog: Dialog::default() })
}

impl Mode for Arrival {
    fn tick(&mut self, _: &mut App, _: [Input; 2]) {}

    fn show(&mut self, app: &mut App) {
        screen::show_room(app, "arriving", "Connecting…");
        self.dialog.insist(app, "room");
    }

    fn act(&mut self, app: &mut App, verb: &str, _: &str) {
        match self.link.as_mut().filter(|_| verb == WAKE).and_then(|link| link.next(now())) {
            Some(News::Message(ToPage::Welcome { set_up, seat, ice_servers })) => {
                let (Some(link), Some(start)) = (self.link.take(), net::opening_state(set_up.game, set_up.seed)) else {
                    return Ending::Refused(End::DifferentVersion).begin(app);
                };
                invitation::publish(set_up.game, &self.room, self.token);
                visit::begin(app, link, start, seat, ice_servers);
            }
            Some(News::Ended(end)) => Ending::Refused(end).begin(app),
            Some(News::Unreachable) => Ending::Unreachable.begin(app),
            Some(News::Message(_)) | None => {}
        }
    }

    fn leave(&mut self, app: &mut App) {
        screen::clear(app);
    }
}
