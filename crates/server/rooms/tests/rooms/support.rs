use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use futures_util::{SinkExt, StreamExt};
use net::roster::{Command, Own, Roster, ToScreen};
use net::wire::{self, End, Hello, IceServer, Presence, Purpose, SetUp, ToPage, ToServer};
use rooms::{Ice, Limits, Settings};
use sim::{Game, Side};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async};
use tokio_util::sync::CancellationToken;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;

pub const SET_UP: SetUp = SetUp { game: Game::ModelDuel, seed: 7 };
pub const MAKE: Purpose = Purpose::Make(SET_UP);
/// Only keeps a broken test from hanging.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Server {
    pub address: SocketAddr,
    pub stop: CancellationToken,
    pub running: JoinHandle<()>,
}

pub struct Client(pub WebSocketStream<TcpStream>);

pub fn room_id(room: u32) -> String {
    format!("{room:024x}")
}

/// `who` stands for the token.
pub fn hello(who: u8, purpose: Purpose) -> Hello {
    Hello { protocol: net::PROTOCOL, rules: 1, token: [who; 16], browser: [who; 16], name: String::new(), purpose }
}

impl Server {
    pub async fn start() -> Self {
        Self::with(Limits::DEFAULT, Ice::default()).await
    }

    pub async fn with(limits: Limits, ice: Ice) -> Self {
        Self::with_settings(Settings { limits, ice, ..Settings::default() }).await
    }

    pub async fn with_settings(settings: Settings) -> Self {
        let (listener, stop) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), CancellationToken::new());
        let address = listener.local_addr().unwrap();
        let running = tokio::spawn(rooms::serve(listener, Router::new(), settings, stop.clone().cancelled_owned()));
        Self { address, stop, running }
    }

    pub async fn connect(&self, id: &str) -> Client {
        self.connect_for(id, None).await
    }

    /// Connects as a proxy would for a client at the address `forwarded_for`.
    pub async fn connect_for(&self, id: &str, forwarded_for: Option<&str>) -> Client {
        let mut request = format!("ws://{}/rooms/{id}", self.address).into_client_request().unwrap();
        if let Some(address) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Client(client_async(request, stream).await.unwrap().0)
    }

    pub async fn send_hello(&self, room: u32, hello: &Hello) -> Client {
        let mut client = self.connect(&room_id(room)).await;
        client.send_bytes(wire::encode(hello)).await;
        client
    }

    pub async fn enter(&self, room: u32, who: u8, purpose: Purpose, seat: Option<Side>) -> Client {
        let mut client = self.send_hello(room, &hello(who, purpose)).await;
        assert_eq!(client.welcome().await.0, seat);
        client
    }

    pub async fn refusal(&self, room: u32, who: u8, purpose: Purpose) -> Option<End> {
        self.send_hello(room, &hello(who, purpose)).await.next().await.unwrap_err()
    }

    /// P1 and P2, with the tokens 1 and 2, in a match that has started.
    pub async fn pair(&self, room: u32) -> [Client; 2] {
        let p1 = self.enter(room, 1, MAKE, Some(Side::P1)).await;
        start_match([p1, self.enter(room, 2, Purpose::Join, Some(Side::P2)).await]).await
    }

    pub async fn watcher(&self, room: u32, who: u8) -> Client {
        self.enter(room, who, Purpose::Join, None).await
    }

    /// The whole response.
    pub async fn get(&self, path: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(self.address).await.unwrap(), String::new());
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
        stream.read_to_string(&mut response).await.unwrap();
        response
    }
}

impl Client {
    /// A send after the server has hung up is no fault: what counts is the close code.
    pub async fn send_bytes(&mut self, bytes: Vec<u8>) {
        self.0.send(Message::binary(bytes)).await.ok();
    }

    pub async fn send(&mut self, message: ToServer) {
        self.send_bytes(wire::encode(&message)).await;
    }

    pub async fn command(&mut self, command: Command) {
        self.0.send(Message::text(serde_json::to_string(&command).unwrap())).await.ok();
    }

    /// Passes over everything but rosters, and answers no beat.
    pub async fn roster(&mut self, wanted: impl Fn(&Roster) -> bool) -> Roster {
        loop {
            if let Message::Text(json) = timeout(TEST_TIMEOUT, self.0.next()).await.unwrap().unwrap().unwrap()
                && let ToScreen::Roster { room, .. } = serde_json::from_str(&json).unwrap()
                && wanted(&room)
            {
                return room;
            }
        }
    }

    /// The same, for what only this person is told.
    pub async fn own(&mut self, wanted: impl Fn(&Own) -> bool) -> Own {
        loop {
            if let Message::Text(json) = timeout(TEST_TIMEOUT, self.0.next()).await.unwrap().unwrap().unwrap()
                && let ToScreen::<Roster>::Roster { own, .. } = serde_json::from_str(&json).unwrap()
                && wanted(&own)
            {
                return own;
            }
        }
    }

    pub async fn next(&mut self) -> Result<ToPage, Option<End>> {
        loop {
            match timeout(TEST_TIMEOUT, self.0.next()).await.expect("the server said nothing") {
                Some(Ok(Message::Pong(_) | Message::Text(_))) => {}
                Some(Ok(Message::Binary(bytes))) => match wire::decode(&bytes).unwrap() {
                    // A busy machine may bring one at any time.
                    ToPage::Pace(_) => {}
                    message => return Ok(message),
                },
                Some(Ok(Message::Close(Some(frame)))) => return Err(End::from_code(frame.code.into())),
                _ => return Err(None),
            }
        }
    }

    pub async fn welcome(&mut self) -> (Option<Side>, Vec<IceServer>) {
        match self.next().await {
            Ok(ToPage::Welcome { set_up, seat, ice_servers, .. }) if set_up.game == SET_UP.game => (seat, ice_servers),
            other => panic!("expected a welcome, and got {other:?}"),
        }
    }

    /// Answers beats, as a page does, until the match starts.
    async fn answer_until_started(&mut self) {
        loop {
            match self.next().await.unwrap() {
                ToPage::Beat => self.send(ToServer::Beat { active: false }).await,
                ToPage::Presence(presence) if presence.started => return,
                _ => {}
            }
        }
    }

    /// Waits for a beat, and leaves it unanswered.
    pub async fn beat(&mut self) {
        while self.next().await.unwrap() != ToPage::Beat {}
    }

    /// The next message that is not a beat or a presence.
    pub async fn passed_on(&mut self) -> ToPage {
        loop {
            match self.next().await.unwrap() {
                ToPage::Beat | ToPage::Presence(_) => {}
                message => return message,
            }
        }
    }

    pub async fn presence(&mut self, wanted: impl Fn(&Presence) -> bool) -> Presence {
        loop {
            if let ToPage::Presence(presence) = self.next().await.unwrap()
                && wanted(&presence)
            {
                return presence;
            }
        }
    }

    pub async fn end(mut self) -> Option<End> {
        loop {
            if let Err(end) = self.next().await {
                return end;
            }
        }
    }
}

pub async fn start_match([mut p1, mut p2]: [Client; 2]) -> [Client; 2] {
    let both = async { tokio::join!(p1.answer_until_started(), p2.answer_until_started()) };
    timeout(TEST_TIMEOUT, both).await.expect("the match did not start");
    [p1, p2]
}

/// Each player sends a packet, which must be the next thing that the other is passed.
pub async fn assert_relays([p1, p2]: &mut [Client; 2]) {
    p1.send(ToServer::Relay(vec![1])).await;
    p2.send(ToServer::Relay(vec![2])).await;
    assert_eq!([p1.passed_on().await, p2.passed_on().await], [ToPage::Relay(vec![2]), ToPage::Relay(vec![1])]);
}
