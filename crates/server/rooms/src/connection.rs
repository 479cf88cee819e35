//! One page's connection, from its hello to its close code.

use std::convert::Infallible;
use std::pin::pin;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use net::roster::{Command, ToScreen};
use net::wire::{self, End, Hello, ToPage, ToServer, Token};
use sim::Side;
use tokio::sync::oneshot;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tungstenite::Message;

use crate::address::ClientAddress;
use crate::bringing::Bringing;
use crate::directory::{SharedRoom, short_id};
use crate::ice::REFRESH_CREDENTIALS_AFTER;
use crate::limits::{CLIENT_TIMEOUT, HANDSHAKE_TIMEOUT};
use crate::member::Inbox;
use crate::metrics::reason;
use crate::slots::Slot;
use crate::socket::{Socket, Stop};
use crate::{Server, characters, seldom};

const BEAT: Duration = Duration::from_millis(wire::BEAT as u64);

#[derive(Clone, Copy, PartialEq)]
pub enum Carries {
    Play,
    Characters,
}

/// Serves a page until its connection ends.
pub async fn run(
    mut socket: Socket,
    room_id: &str,
    carries: Carries,
    address: ClientAddress,
    slot: Slot,
    server: &Server,
) {
    server.metrics.connections.inc();
    let Err(stop) = join(&mut socket, room_id, carries, address, &slot, server).await;
    record_close(room_id, stop, server);
    // An evicted connection no longer has a slot, so it counts among the refusals while it closes.
    let refusal = slot.evicted.is_cancelled().then(|| server.refusals.try_acquire());
    if !matches!(refusal, Some(Err(_))) {
        socket.close(stop).await;
    }
    server.metrics.connections.dec();
}

/// Tells a page that the server has no slot for it.
pub async fn refuse(socket: Socket, room_id: &str, server: &Server) {
    record_close(room_id, Some(End::Busy), server);
    socket.close(Some(End::Busy)).await;
}

fn record_close(room_id: &str, stop: Stop, server: &Server) {
    tracing::info!(room = short_id(room_id), reason = reason(stop), "connection closed");
    server.metrics.count_closed(stop);
}

async fn join(
    socket: &mut Socket,
    room_id: &str,
    carries: Carries,
    address: ClientAddress,
    slot: &Slot,
    server: &Server,
) -> Result<Infallible, Stop> {
    let first = slot.evicted.run_until_cancelled(read_first(socket, server)).await.ok_or(End::Busy)??;
    if carries == Carries::Characters {
        let carrying = characters::carry(socket, &first, room_id, &server.directory);
        return until_stopped(carrying, slot, server).await?;
    }
    let hello = decode_hello(&first)?;
    if let Some((number, ladder)) = wire::rated_match_of(room_id).zip(server.ladder.as_ref()) {
        return Err(until_stopped(ladder.play(number, hello, socket), slot, server).await.unwrap_or_else(Some));
    }
    if !wire::is_room_id(room_id) {
        return Err(Some(End::Unknown));
    }
    let (room, mut inbox) = server.directory.join(room_id, &hello, address, Instant::now())?;
    let seat = inbox.view.borrow().seat.map_or("watcher", |side| ["p1", "p2"][side]);
    tracing::info!(room = short_id(room_id), seat, "joined");

    let end = std::mem::replace(&mut inbox.end, oneshot::channel().1);
    let (token, (last_welcome, unanswered_beats, ready_check, bringing)) = (hello.token, Default::default());
    let mut connection =
        Connection { socket, server, slot, room, inbox, token, last_welcome, unanswered_beats, ready_check, bringing };
    let stopped = until_stopped(connection.exchange_messages(end), slot, server).await;
    connection.room.lock().disconnect(connection.inbox.id, Instant::now());
    stopped?
}

/// Runs `work` until it is done, the connection's slot is taken away, or the server stops.
async fn until_stopped<T>(work: impl Future<Output = T>, slot: &Slot, server: &Server) -> Result<T, End> {
    let stopped = server.stopping.run_until_cancelled(slot.evicted.cancelled());
    tokio::select! {
        biased;
        evicted = seldom(stopped) => Err(evicted.map_or(End::ShuttingDown, |()| End::Busy)),
        done = work => Ok(done),
    }
}

async fn read_first(socket: &mut Socket, server: &Server) -> Result<Bytes, Stop> {
    let first = server.stopping.run_until_cancelled(timeout(HANDSHAKE_TIMEOUT, socket.read())).await;
    first.ok_or(End::ShuttingDown)?.map_err(|_| End::TooSlow)?
}

fn decode_hello(bytes: &[u8]) -> Result<Hello, End> {
    // The rest of another version's hello may have any shape.
    if wire::decode::<u64>(bytes).ok_or(End::BadMessage)? != net::PROTOCOL {
        return Err(End::DifferentVersion);
    }
    wire::decode(bytes).ok_or(End::BadMessage)
}

/// A page that is in a room.
struct Connection<'a> {
    socket: &'a mut Socket,
    server: &'a Server,
    slot: &'a Slot,
    room: SharedRoom,
    inbox: Inbox,
    token: Token,
    last_welcome: Option<SentWelcome>,
    unanswered_beats: u32,
    ready_check: Option<SentReadyCheck>,
    bringing: Bringing,
}

struct SentWelcome {
    seat: Option<Side>,
    match_number: u32,
    at: Instant,
}

/// Beats carry no number, but a page answers each one in order. So the answer to a ready check is found by counting.
struct SentReadyCheck {
    number: u32,
    answers_needed: u32,
}

impl Connection<'_> {
    async fn exchange_messages(&mut self, mut end: oneshot::Receiver<End>) -> Result<Infallible, Stop> {
        self.send_view().await?;
        let (mut heard_at, mut view) = (Instant::now(), self.inbox.view.clone());
        let mut beats = interval_at(heard_at + BEAT, BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let beat_or_change = seldom(async {
                tokio::select! {
                    Ok(()) = view.changed() => Ok(None),
                    now = beats.tick() => Ok(Some(now)),
                    end = &mut end => Err(end.ok()),
                }
            });
            match self.pass_messages_until(beat_or_change, &mut heard_at).await?? {
                None => self.send_view_if_changed().await?,
                Some(now) if now > heard_at + CLIENT_TIMEOUT => return Err(Some(End::TooSlow)),
                Some(now) => {
                    if self.has_old_credentials(now) {
                        self.last_welcome = None;
                        self.send_view().await?;
                    }
                    self.send_beat().await?;
                }
            }
        }
    }

    async fn pass_messages_until<T>(
        &mut self,
        event: impl Future<Output = T>,
        heard_at: &mut Instant,
    ) -> Result<T, Stop> {
        let mut event = pin!(event);
        loop {
            tokio::select! {
                message = self.socket.read_any() => {
                    *heard_at = Instant::now();
                    match message? {
                        Message::Text(json) => self.command(&json, *heard_at)?,
                        other => self.receive(wire::decode(&other.into_data()).ok_or(End::BadMessage)?, *heard_at)?,
                    }
                }
                Some(first) = self.inbox.queue.next() => {
                    // A page drops the other player's first packets unless it already knows that the match has started.
                    self.send_view_if_changed().await?;
                    self.socket.send_encoded([first].into_iter().chain(self.inbox.queue.drain())).await?;
                }
                outcome = &mut event => return Ok(outcome),
            }
        }
    }

    async fn send_view_if_changed(&mut self) -> Result<(), Stop> {
        if self.inbox.view.has_changed().unwrap_or_default() { self.send_view().await } else { Ok(()) }
    }

    fn command(&mut self, json: &str, now: Instant) -> Result<(), End> {
        match serde_json::from_str(json).map_err(|_| End::BadMessage)? {
            Command::FighterPiece(piece) => self.bringing.add(&piece),
            Command::Bring(piece) => {
                self.bringing.add(&piece)?;
                self.bringing.finish(self.server.ladder.clone(), self.room.clone(), self.inbox.id);
                Ok(())
            }
            command => self.room.lock().command(self.inbox.id, command, now),
        }
    }

    fn receive(&mut self, message: ToServer, now: Instant) -> Result<(), End> {
        self.slot.activity.record();
        if matches!(message, ToServer::Beat { .. }) {
            self.unanswered_beats = self.unanswered_beats.saturating_sub(1);
            if let Some(check) = self.ready_check.as_mut().filter(|check| check.answers_needed > 0) {
                check.answers_needed -= 1;
                if check.answers_needed == 0 {
                    self.room.lock().mark_ready(self.inbox.id, check.number, now);
                }
            }
        }
        self.room.lock().receive(self.inbox.id, message, now, &self.server.metrics)
    }

    /// Brings the page up to date: a welcome if its seat or its match is new, who is here, and any new ready check.
    async fn send_view(&mut self) -> Result<(), Stop> {
        let view = self.inbox.view.borrow_and_update().clone();
        let (seat, match_number) = (view.seat, view.match_number);
        if self.last_welcome.as_ref().is_none_or(|last| (last.seat, last.match_number) != (seat, match_number)) {
            if let Some((match_number, side)) = view.forfeit {
                self.socket.send(&ToPage::Forfeit { match_number, side }).await?;
            }
            self.last_welcome = Some(SentWelcome { seat, match_number, at: Instant::now() });
            let ice_servers = seat.map_or_else(Vec::new, |_| self.server.ice.servers(self.token, SystemTime::now()));
            self.socket.send(&ToPage::Welcome { match_number, set_up: view.set_up, seat, ice_servers }).await?;
        }
        self.socket.send(&ToPage::Presence(view.presence)).await?;
        let roster = ToScreen::Roster { you: view.you, watching: match_number, own: view.own, room: &*view.roster };
        self.socket.send_encoded(serde_json::to_string(&roster).map(Message::text).into_iter()).await?;
        if let Some(number) = view.ready_check
            && self.ready_check.as_ref().is_none_or(|sent| sent.number != number)
        {
            self.send_beat().await?;
            self.ready_check = Some(SentReadyCheck { number, answers_needed: self.unanswered_beats });
        }
        Ok(())
    }

    async fn send_beat(&mut self) -> Result<(), Stop> {
        self.unanswered_beats = self.unanswered_beats.saturating_add(1);
        self.socket.send_beat().await
    }

    fn has_old_credentials(&self, now: Instant) -> bool {
        let is_old = |welcome: &SentWelcome| welcome.seat.is_some() && now >= welcome.at + REFRESH_CREDENTIALS_AFTER;
        self.server.ice.has_turn() && self.last_welcome.as_ref().is_some_and(is_old)
    }
}

#[cfg(test)]
mod tests;
