//! Why online play is over, or never began.

use feedback::Seat;
use modes::{Context, Kind, Mode, Opening, Request, Step};
use net::wire::{End, Finish};
use sim::{ExtraMode, Game, Input, State};
use stage::hud::Hud;
use stage::{Caption, NextRound};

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
            Self::NoServer => [text::room_no_room_server(), text::room_copy_ringside_no()],
            Self::GameForOne => [text::room_game_one(), text::room_three_duels_can()],
            Self::Unreachable => [text::no_connection(), text::room_room_server_could()],
            Self::Left(_) => [text::match_over(), ""],
            Self::Broken(Finish::Lost | Finish::Left(_)) => [text::connection_lost(), text::room_players_could_not()],
            Self::Broken(Finish::Desync) => [text::room_out_of_sync(), text::room_two_games_no()],
            Self::Refused(end) | Self::Closed(end) => match end {
                End::DifferentVersion => [text::different_version(), text::room_page_room_run()],
                End::Expired => [text::room_expired(), text::room_nobody_played_room()],
                End::Full => [text::room_full(), text::room_room_all_people()],
                End::Busy => [text::room_server_busy(), text::room_server_all_players()],
                End::ShuttingDown => [text::room_server_stopping(), text::room_server_shutting_down()],
                End::Replaced => [text::open_elsewhere(), text::room_come_into_room()],
                End::BadMessage | End::TooFast | End::TooSlow => [text::disconnected(), text::room_server_did_not()],
                End::Removed => [text::removed(), text::room_host_taken_someone()],
                End::Unstored => [text::room_result_not_stored(), text::room_server_cannot_store()],
                End::Unknown | End::Left | End::Decided | End::CalledOff => {
                    [text::room_room_not_found(), text::room_there_no_such()]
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
        let text = if let Self::Left(name) = self { text::room_player_left(name).to_string() } else { text.into() };
        screen::show_ending(title, &text, self.remedy(), hud);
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
        Caption { next_round: NextRound::Nothing, ..Caption::default() }
    }

    fn leave(&mut self, hud: &mut Hud) {
        screen::clear(hud);
    }
}
