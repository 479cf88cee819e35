//! The players. Each sends one message a tick, and times those of its opponent.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use ladder::{now, players, queue};
use net::wire::{self, Hello, Inputs, Purpose, SetUp, ToPage, ToServer, Token};
use sim::{Buttons, Game};
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::{Role, WebSocketConfig};

use crate::Outcome;
use crate::server::Process;

const RATE: u32 = 60;
const GAP: Duration = Duration::from_nanos(1_000_000_000 / RATE as u64);
/// A little more than a room's usual packet.
const PACKET_BYTES: usize = 64;
const LONGEST_LATE: Duration = Duration::from_secs(20);

static ROOMS: AtomicU32 = AtomicU32::new(0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A room's traffic through a relay that reads none of it.
    Bare,
    Room,
    Rated,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Bare, Self::Room, Self::Rated];
}

pub struct Player {
    kind: Kind,
    socket: WebSocketStream<TcpStream>,
}

/// The two players of each match are next to each other.
pub async fn gather(kind: Kind, matches: u32, server: &Process) -> Outcome<Vec<Player>> {
    let (mut all, rules) = (Vec::new(), net::rules_version());
    let rated = if kind == Kind::Rated { pair_up(matches, server).await? } else { Vec::new() };
    for index in 0..matches as usize {
        let (room, make) = (ROOMS.fetch_add(1, Relaxed), Purpose::Make(SetUp { game: Game::MainEvent, seed: 0 }));
        let mut pair = Vec::new();
        for side in 0..2 {
            let stream =
                TcpStream::connect(if kind == Kind::Bare { &server.bare_address } else { &server.address }).await?;
            stream.set_nodelay(true)?;
            let config = Some(WebSocketConfig::default().read_buffer_size(1024).accept_unmasked_frames(true));
            if kind == Kind::Bare {
                pair.push(Player {
                    kind,
                    socket: WebSocketStream::from_raw_socket(stream, Role::Server, config).await,
                });
                continue;
            }
            let friendly = (format!("{room:024x}"), [side as u8; 16]);
            let (id, token) = rated.get(2 * index + side).cloned().unwrap_or(friendly);
            let url = format!("ws://{}/rooms/{id}", server.address);
            let mut player = Player { kind, socket: client_async_with_config(url, stream, config).await?.0 };
            player
                .send(&wire::encode(&Hello {
                    protocol: net::PROTOCOL,
                    rules,
                    token,
                    browser: token,
                    name: String::new(),
                    purpose: make,
                }))
                .await?;
            pair.push(player);
        }
        try_join_all(pair.iter_mut().filter(|_| kind != Kind::Bare).map(Player::await_start)).await?;
        all.extend(pair);
    }
    Ok(all)
}

/// Each player's room and token, from the queue.
async fn pair_up(matches: u32, server: &Process) -> Outcome<Vec<(String, Token)>> {
    let (database, mut ids, mut tickets) = (&server.database, Vec::new(), Vec::new());
    for _ in 0..2 * matches {
        let player = players::create(database, now()).await?.0;
        queue::join(database, &player, now()).await?;
        ids.push(player.id);
    }
    queue::pair_waiting(database, now()).await?;
    for id in ids {
        let found = &queue::ask(database, id, now()).await?["match"];
        let token = hex::decode(found["token"].as_str().ok_or("a player was not paired")?)?;
        tickets.push((format!("rated-{}", found["id"]), token[..].try_into()?));
    }
    tickets.sort();
    Ok(tickets)
}

/// Gives the latency of every message. It fails if one is lost.
///
/// Latency runs from when a message was due to be sent, so a client that falls behind cannot flatter the server.
pub async fn play(players: &mut Vec<Player>, seconds: u32) -> Outcome<Vec<Duration>> {
    let (start, count) = (Instant::now(), players.len() as u32);
    // Real players are not in step, so their sends are spread over one tick.
    let first_at = |index: u32| start + GAP * (index / 2 + index % 2 * count / 2) / count;
    let playing = (0..).zip(players.drain(..)).map(|(index, mut player)| {
        let (own, other) = (first_at(index), first_at(index ^ 1));
        tokio::spawn(async move { player.play(own, other, seconds * RATE).await.map(|latencies| (player, latencies)) })
    });
    let finished = timeout(GAP * seconds * RATE + LONGEST_LATE, try_join_all(playing)).await;
    let (back, latencies): (Vec<_>, Vec<_>) =
        finished.map_err(|_| "messages were lost")??.into_iter().collect::<Outcome<_>>()?;
    *players = back;
    Ok(latencies.concat())
}

/// In every other match one player says that they leave. All the rest just vanish.
pub async fn leave_some(players: Vec<Player>) -> Outcome<()> {
    for mut player in players.into_iter().step_by(4) {
        player.send(&wire::encode(&ToServer::Leave)).await?;
        player.socket.close(None).await?;
        while let Some(Ok(_)) = player.socket.next().await {}
    }
    Ok(())
}

impl Player {
    async fn send(&mut self, bytes: &[u8]) -> Outcome<()> {
        Ok(self.socket.send(Message::binary(bytes.to_vec())).await?)
    }

    async fn next(&mut self) -> Outcome<Option<ToPage>> {
        match self.socket.next().await.ok_or("a player was cut off")?? {
            Message::Binary(bytes) => Ok(wire::decode(&bytes)),
            Message::Close(frame) => Err(format!("a player was cut off: {frame:?}").into()),
            _ => Ok(None),
        }
    }

    async fn await_start(&mut self) -> Outcome<()> {
        loop {
            match self.next().await? {
                Some(ToPage::Beat) => self.send(&wire::encode(&ToServer::Beat { active: true })).await?,
                Some(ToPage::Presence(presence)) if presence.started => return Ok(()),
                _ => {}
            }
        }
    }

    async fn play(&mut self, first_at: Instant, others_first_at: Instant, ticks: u32) -> Outcome<Vec<Duration>> {
        let (mut sends, mut sent, mut latencies) = (interval_at(first_at, GAP), 0, Vec::new());
        while sent < ticks || latencies.len() < ticks as usize {
            tokio::select! {
                // As a page does, it stalls when it is too far ahead.
                _ = sends.tick(), if sent < ticks.min((latencies.len() + net::MAX_ROLLBACK) as u32) => {
                    self.send(&self.message(sent)).await?;
                    sent += 1;
                }
                message = self.next() => {
                    let arrived = match message? {
                        Some(ToPage::Relay(_)) => 1,
                        Some(ToPage::Inputs(_, inputs)) => inputs.inputs.len(),
                        _ => 0,
                    };
                    (0..arrived).for_each(|_| latencies.push((others_first_at + GAP * latencies.len() as u32).elapsed()));
                }
            }
        }
        Ok(latencies)
    }

    fn message(&self, tick: u32) -> Vec<u8> {
        match self.kind {
            Kind::Bare => wire::encode(&ToPage::Relay(vec![0; PACKET_BYTES])),
            Kind::Room => wire::encode(&ToServer::Relay(vec![0; PACKET_BYTES])),
            Kind::Rated => {
                // One press locks a fighter in, and the rest are blows.
                let held = Buttons::ATTACK.when(tick == 1 || (tick > 30 && tick.is_multiple_of(20)));
                wire::encode(&ToServer::Inputs(Inputs { first: tick, inputs: vec![held.into()], lead: 0 }))
            }
        }
    }
}
