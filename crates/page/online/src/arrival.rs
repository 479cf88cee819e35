//! From the address to the server's welcome.

use std::rc::Rc;

use feedback::Seat;
use modes::{Context, Kind, Mode, Opening, Request, Step};
use net::wire::{self, End, Hello, Purpose, ROOM_ID_BYTES, SetUp, ToPage, Token};
use sim::{Game, Input, State};
use stage::hud::Hud;

use crate::browser::Browser;
use crate::ending::Ending;
use crate::server_link::{News, ServerLink, to_send};
use crate::{rated, room, screen};

struct Arrival {
    /// `None` once the room has taken it over.
    link: Option<ServerLink>,
}

/// Joins `room`, or makes a new one for `game`.
pub fn opening(browser: Rc<dyn Browser>, game: Game, seed: u64, room: Option<&str>) -> Opening {
    let start = net::opening_state(game, seed);
    let backdrop = start.unwrap_or_else(|| State::new(game, seed));
    let Some(server) = browser.room_server() else { return Ending::NoServer.opening(backdrop) };
    let fresh_token: Token = random(&*browser);
    let is_rated = room.and_then(wire::rated_match_of).is_some();
    let (room, token, purpose) = match room {
        None if start.is_none() => return Ending::GameForOne.opening(backdrop),
        None => {
            let id = random::<ROOM_ID_BYTES>(&*browser).map(|byte| format!("{byte:02x}")).concat();
            (id, fresh_token, Purpose::Make(SetUp { game, seed }))
        }
        Some(id) if wire::is_room_id(id) || is_rated => {
            (id.into(), browser.kept_token(id).unwrap_or(fresh_token), Purpose::Join)
        }
        Some(_) => return Ending::Refused(End::Unknown).opening(backdrop),
    };
    let (name, key) = (to_send(&browser.preferences().name), browser.key());
    let hello = Hello { protocol: net::PROTOCOL, rules: net::rules_version(), token, browser: key, name, purpose };
    let link = ServerLink::open(browser, &server, room, hello);
    if is_rated { rated::opening(link) } else { Opening::new(Arrival { link: Some(link) }, backdrop) }
}

fn random<const N: usize>(browser: &dyn Browser) -> [u8; N] {
    let mut bytes = [0; N];
    browser.random(&mut bytes);
    bytes
}

impl Mode for Arrival {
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

    fn receive(&mut self, context: &Context) -> Vec<Request> {
        let ending = match self.link.as_mut().and_then(ServerLink::next) {
            Some(News::Message(ToPage::Welcome { match_number, set_up, seat, ice_servers })) => {
                match (self.link.take(), net::opening_state(set_up.game, set_up.seed)) {
                    (Some(link), Some(start)) => {
                        return room::opening(link, match_number, start, seat, ice_servers).into();
                    }
                    _ => Ending::Refused(End::DifferentVersion),
                }
            }
            Some(News::Ended(end)) => Ending::Refused(end),
            Some(News::Unreachable) => Ending::Unreachable,
            Some(News::Message(_)) | None => return Vec::new(),
        };
        ending.opening(*context.state).into()
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        screen::show_room("arriving", text::connecting(), hud);
    }

    fn report(&self, status: &mut modes::Status) {
        status.room = Some(modes::RoomStage::Arriving);
    }

    fn required_menu(&self) -> Option<&'static str> {
        Some("room")
    }

    fn leave(&mut self, hud: &mut Hud) {
        screen::clear(hud);
    }
}
