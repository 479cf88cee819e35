//! The players. Each sends one message a tick, and times those of its opponent.
//!
//! They share the server's cores, so one plain loop works them all, and reads a socket only when a message is due on it.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use ladder::{now, players, queue};
use net::wire::{self, Hello, Inputs, Pace, Purpose, SetUp, ToPage, ToServer, Token};
use sim::{Buttons, Game};
use tungstenite::client::client_with_config;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

use crate::Outcome;
use crate::server::Process;

const RATE: u32 = 60;
const GAP: Duration = Duration::from_nanos(1_000_000_000 / RATE as u64);
/// A little more than a room's usual packet.
const PACKET_BYTES: usize = 64;
const LONGEST_LATE: Duration = Duration::from_secs(20);

const LATENCY_STEP: Duration = Duration::from_micros(100);
const PAUSE: Duration = Duration::from_micros(100);
/// So many players send before the loop turns to reading.
const SENDERS_AT_ONCE: usize = 256;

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
    socket: WebSocket<TcpStream>,
    pace: Pace,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub seconds: u32,
    /// The first so many seconds are not counted.
    pub settling: u32,
    /// As a page does. Otherwise each tick is sent when it is due.
    pub keeps_the_pace: bool,
}

impl Plan {
    pub const fn at_full_rate(seconds: u32) -> Self {
        Self { seconds, settling: 0, keeps_the_pace: false }
    }
}

#[derive(Default)]
pub struct Played {
    /// How many ticks took each number of [`LATENCY_STEP`]s to arrive.
    latencies: Vec<usize>,
    ticks: usize,
    pub messages: usize,
    /// The ticks that a page would have waited at, for want of its opponent's inputs.
    pub stalls: usize,
}

impl Played {
    pub fn latency_at(&self, percentile: usize) -> Duration {
        let sums = self.latencies.iter().scan(0, |sum, count| {
            *sum += count;
            Some(*sum)
        });
        LATENCY_STEP * sums.take_while(|&sum| sum <= self.ticks * percentile / 100).count() as u32
    }

    pub fn ticks_a_message(&self) -> f64 {
        self.ticks as f64 / self.messages as f64
    }

    fn count_tick(&mut self, latency: Duration) {
        let step = latency.div_duration_f32(LATENCY_STEP).round() as usize;
        self.latencies.resize(self.latencies.len().max(step + 1), 0);
        self.latencies[step] += 1;
        self.ticks += 1;
    }
}

/// The two players of each match are next to each other.
pub async fn gather(kind: Kind, matches: u32, server: &Process) -> Outcome<Vec<Player>> {
    let (mut all, rules) = (Vec::new(), net::rules_version());
    let rated = if kind == Kind::Rated { pair_up(matches, server).await? } else { Vec::new() };
    for index in 0..matches as usize {
        let (room, make) = (ROOMS.fetch_add(1, Relaxed), Purpose::Make(SetUp { game: Game::MainEvent, seed: 0 }));
        let mut pair = Vec::new();
        for side in 0..2 {
            let stream = TcpStream::connect(if kind == Kind::Bare { &server.bare_address } else { &server.address })?;
            stream.set_nodelay(true)?;
            stream.set_read_timeout(Some(LONGEST_LATE))?;
            let config = Some(WebSocketConfig::default().read_buffer_size(1024).accept_unmasked_frames(true));
            if kind == Kind::Bare {
                pair.push(Player::new(kind, WebSocket::from_raw_socket(stream, Role::Server, config)));
                continue;
            }
            let friendly = (format!("{room:024x}"), [side as u8; 16]);
            let (id, token) = rated.get(2 * index + side).cloned().unwrap_or(friendly);
            let url = format!("ws://{}/rooms/{id}", server.address);
            let mut player = Player::new(kind, client_with_config(url, stream, config)?.0);
            player.send(&wire::encode(&Hello {
                protocol: net::PROTOCOL,
                rules,
                token,
                browser: token,
                name: String::new(),
                purpose: make,
            }))?;
            pair.push(player);
        }
        pair.iter().try_for_each(|player| player.socket.get_ref().set_nonblocking(true))?;
        if kind != Kind::Bare {
            await_start(&mut pair)?;
        }
        all.extend(pair);
    }
    Ok(all)
}

/// A match starts only once both have answered the server's beats.
fn await_start(pair: &mut [Player]) -> Outcome<()> {
    let (began, mut has_started) = (Instant::now(), [false; 2]);
    while has_started != [true; 2] {
        for (player, has_started) in pair.iter_mut().zip(&mut has_started) {
            match player.next()? {
                Some(ToPage::Beat) => player.send(&wire::encode(&ToServer::Beat { active: true }))?,
                Some(ToPage::Presence(presence)) => *has_started = presence.started,
                None if began.elapsed() > LONGEST_LATE => return Err("a match did not start".into()),
                None => thread::sleep(PAUSE),
                Some(_) => {}
            }
        }
    }
    Ok(())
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

/// It fails if an input is lost.
///
/// Latency runs from when an input was due to be sent, so a client that falls behind cannot flatter the server. As a page does,
/// such a client sends all the ticks that are due in one message, and stalls when it is too far ahead of its opponent.
pub fn play(players: &mut [Player], Plan { seconds, settling, keeps_the_pace }: Plan) -> Outcome<Played> {
    let (start, count, ticks) = (Instant::now(), players.len(), seconds * RATE);
    // Real players are not in step, so their turns are spread over one tick.
    let due = |turn: usize, tick: u32| start + GAP * turn as u32 / count as u32 + GAP * tick;
    let player_at = |turn: usize| turn * 2 % count + turn * 2 / count;
    let (mut sent, mut received, mut awaited) = (vec![0; count], vec![0; count], VecDeque::new());
    let (mut played, mut turns) = (Played::default(), 0);
    let first_counted = settling * RATE;
    while played.ticks < count * (ticks - first_counted) as usize {
        let (now, turns_before) = (Instant::now(), turns);
        if now > start + GAP * ticks + LONGEST_LATE {
            return Err("messages were lost".into());
        }
        while turns < turns_before + SENDERS_AT_ONCE && due(turns % count, (turns / count) as u32) <= now {
            let (turn, own) = (turns % count, player_at(turns % count));
            let reached = (now - due(turn, 0)).div_duration_f64(GAP) as u32 + 1;
            let (wanted, allowed) = (reached.min(ticks), received[own] + net::MAX_ROLLBACK as u32);
            let (until, is_counted) = (wanted.min(allowed), reached > first_counted);
            let may_hold = keeps_the_pace && until < ticks.min(allowed);
            played.stalls += usize::from(is_counted && wanted > allowed);
            if sent[own] + u32::from(if may_hold { players[own].pace.ticks_held } else { 0 }) < until {
                players[own].send_ticks(sent[own]..until)?;
                awaited.push_back((turn, until));
                (sent[own], played.messages) = (until, played.messages + usize::from(is_counted));
            }
            turns += 1;
        }
        while let Some(&(turn, until)) = awaited.front() {
            let other = player_at(turn) ^ 1;
            if received[other] >= until {
                awaited.pop_front();
                continue;
            }
            let Some(arrived) = players[other].receive_ticks()? else { break };
            let (counted, now) = (received[other].max(first_counted)..received[other] + arrived, Instant::now());
            counted.for_each(|tick| played.count_tick(now - due(turn, tick)));
            received[other] += arrived;
        }
        if turns < turns_before + SENDERS_AT_ONCE {
            thread::sleep(PAUSE);
        }
    }
    Ok(played)
}

/// In every other match one player says that they leave. All the rest just vanish.
pub fn leave_some(players: Vec<Player>) -> Outcome<()> {
    for mut player in players.into_iter().step_by(4) {
        player.socket.get_ref().set_nonblocking(false)?;
        player.send(&wire::encode(&ToServer::Leave))?;
        player.socket.close(None)?;
        while player.socket.read().is_ok() {}
    }
    Ok(())
}

impl Player {
    fn new(kind: Kind, socket: WebSocket<TcpStream>) -> Self {
        Self { kind, socket, pace: Pace::default() }
    }

    fn send(&mut self, bytes: &[u8]) -> Outcome<()> {
        Ok(self.socket.send(Message::binary(bytes.to_vec()))?)
    }

    /// `None` if nothing has arrived.
    fn next(&mut self) -> Outcome<Option<ToPage>> {
        match self.socket.read() {
            Ok(Message::Binary(bytes)) => Ok(Some(wire::decode(&bytes).ok_or("a message was damaged")?)),
            Ok(Message::Close(frame)) => Err(format!("a player was cut off: {frame:?}").into()),
            Ok(_) => self.next(),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// How many ticks the next message holds, if one has arrived.
    fn receive_ticks(&mut self) -> Outcome<Option<u32>> {
        Ok(self.next()?.map(|message| match message {
            ToPage::Relay(packet) => packet[0].into(),
            ToPage::Inputs(_, inputs) => inputs.inputs.len() as u32,
            ToPage::Pace(pace) => {
                self.pace = pace;
                0
            }
            _ => 0,
        }))
    }

    fn send_ticks(&mut self, ticks: Range<u32>) -> Outcome<()> {
        let packet = || vec![ticks.len() as u8; PACKET_BYTES];
        // One press locks a fighter in, and the rest are blows.
        let input = |tick: u32| Buttons::ATTACK.when(tick == 1 || (tick > 30 && tick.is_multiple_of(20))).into();
        self.send(&match self.kind {
            Kind::Bare => wire::encode(&ToPage::Relay(packet())),
            Kind::Room => wire::encode(&ToServer::Relay(packet())),
            Kind::Rated => wire::encode(&ToServer::Inputs(Inputs {
                first: ticks.start,
                inputs: ticks.map(input).collect(),
                lead: 0,
            })),
        })
    }
}
