//! A player's end of a rated match, with the computer at the controls. It plays as fast as the network lets it.

use bots::{Bot, Level};
use futures_util::{FutureExt, SinkExt, StreamExt};
use net::rated::RatedMatch;
use net::wire::{self, End, Hello, Purpose, ToPage, ToServer, Token};
use serde_json::{Value, json};
use sim::{Buttons, Input, Phase, Side, State};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async};
use tungstenite::Message;

use crate::server::{Server, TEST_TIMEOUT, User, until};

/// The ticks that go into one message, which keeps a fast match within the limit of rate.
const BATCH: usize = 8;

#[derive(Clone, Copy)]
pub struct Ticket {
    pub id: i64,
    pub token: Token,
}

pub struct Page {
    pub side: Side,
    pub game: RatedMatch,
    /// All that the server has sent, but for inputs.
    pub heard: Vec<ToPage>,
    socket: WebSocketStream<TcpStream>,
}

pub async fn tickets(users: [&User; 2]) -> [Ticket; 2] {
    users.iter().for_each(|user| drop(user.ok("PUT", "api/queue", json!({}))));
    let ticket = |user: &User| {
        let found = user.ok("GET", "api/queue", Value::Null)["match"].clone();
        Some(Ticket { id: found["id"].as_i64()?, token: hex::decode(found["token"].as_str()?).ok()?.try_into().ok()? })
    };
    until(|| Some([ticket(users[0])?, ticket(users[1])?])).await
}

/// Two new players in a match in which the first has struck a blow.
pub async fn meet(server: &Server) -> ([User; 2], [Ticket; 2], [Page; 2]) {
    let users = [server.new_user(), server.new_user()];
    let is_hurt =
        |state: &State| Side::BOTH.iter().any(|&side| state.arena.bodies[side].health < state.full_health(side));
    let (tickets, pages) = begin(server, users.each_ref(), Level::new(4), is_hurt).await;
    (users, tickets, pages)
}

/// Pairs two players, and plays with the first at `level` until the state `is_done`.
pub async fn begin(
    server: &Server,
    users: [&User; 2],
    level: Option<Level>,
    is_done: fn(&State) -> bool,
) -> ([Ticket; 2], [Page; 2]) {
    let tickets = tickets(users).await;
    let (mut one, mut other) =
        (Page::open(server, tickets[0]).await.unwrap(), Page::open(server, tickets[1]).await.unwrap());
    let (first, second) = tokio::join!(one.play_until(level, is_done), other.play_until(None, is_done));
    assert_eq!([first, second], [Ok(()); 2]);
    (tickets, [one, other])
}

impl Page {
    pub async fn open(server: &Server, Ticket { id, token }: Ticket) -> Result<Self, Option<End>> {
        let stream = TcpStream::connect(server.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut socket = client_async(format!("ws://{}/rooms/rated-{id}", server.address), stream).await.unwrap().0;
        let (name, purpose) = (String::new(), Purpose::Join);
        let hello =
            Hello { protocol: net::PROTOCOL, rules: net::rules_version(), token, browser: token, name, purpose };
        socket.send(Message::binary(wire::encode(&hello))).await.unwrap();
        let welcome = decode(socket.next().await)?;
        let ToPage::Welcome { set_up, seat: Some(side), .. } = welcome else { panic!("{welcome:?}") };
        let mut page = Self { side, game: RatedMatch::new(set_up.seed, side), heard: vec![welcome], socket };
        while !matches!(page.heard.last(), Some(ToPage::Presence(_))) {
            page.listen().await?;
        }
        Ok(page)
    }

    pub async fn send(&mut self, message: &ToServer) {
        self.socket.send(Message::binary(wire::encode(message))).await.ok();
    }

    /// Plays until the confirmed state `is_done`, or the server ends it. Without a `level` it only locks in.
    pub async fn play_until(
        &mut self,
        level: Option<Level>,
        is_done: impl Fn(&State) -> bool,
    ) -> Result<(), Option<End>> {
        let mut bot = level.map(|level| Box::new(Bot::new(self.side, level, 1)));
        loop {
            for _ in 0..BATCH {
                let state = *self.game.timeline().newest();
                let input = match &mut bot {
                    _ if state.arena.phase == Phase::Select => Buttons::ATTACK.into(),
                    Some(bot) if !self.game.is_stalled() => bot.input(&state),
                    _ => Input::default(),
                };
                self.game.advance(input, 0);
            }
            while let Some(inputs) = self.game.poll() {
                self.send(&ToServer::Inputs(inputs)).await;
            }
            if is_done(self.game.timeline().confirmed()) {
                return Ok(());
            }
            tokio::time::sleep(std::time::Duration::from_millis(6)).await;
            while let Some(message) = self.socket.next().now_or_never() {
                self.take(decode(message)?).await;
            }
        }
    }

    pub async fn play_out(&mut self, level: Option<Level>) -> Option<End> {
        let end = timeout(TEST_TIMEOUT, self.play_until(level, |_| false)).await.unwrap().unwrap_err();
        self.game.finish();
        end
    }

    /// Sends no more inputs, but stays connected.
    pub async fn wait_for_end(&mut self) -> Option<End> {
        loop {
            if let Err(end) = self.listen().await {
                return end;
            }
        }
    }

    async fn listen(&mut self) -> Result<(), Option<End>> {
        let message = decode(timeout(TEST_TIMEOUT, self.socket.next()).await.unwrap())?;
        self.take(message).await;
        Ok(())
    }

    async fn take(&mut self, message: ToPage) {
        match message {
            ToPage::Inputs(side, inputs) => self.game.receive(side, inputs),
            ToPage::Beat => self.send(&ToServer::Beat { active: true }).await,
            ToPage::Pace(_) => {}
            other => self.heard.push(other),
        }
    }
}

fn decode(message: Option<tungstenite::Result<Message>>) -> Result<ToPage, Option<End>> {
    match message {
        Some(Ok(Message::Binary(bytes))) => Ok(wire::decode(&bytes).unwrap()),
        Some(Ok(Message::Close(Some(frame)))) => Err(End::from_code(frame.code.into())),
        _ => Err(None),
    }
}
