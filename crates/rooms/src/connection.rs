//! One WebSocket, from its hello to its close code.

use std::convert::Infallible;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::SinkExt;
use net::wire::{self, End, Hello, ToPage};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use crate::Server;
use crate::allowance::Allowance;
use crate::directory::{SharedRoom, loggable};
use crate::limits::{GREETING_TIME, PATIENCE};
use crate::metrics::reason;
use crate::room::Visit;

const BEAT: Duration = Duration::from_millis(wire::BEAT as u64);
const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Why a connection stops. `None` is the page or the network having gone.
type Stop = Option<End>;

struct Connection<'a> {
    socket: WebSocket,
    allowance: Allowance,
    server: &'a Server,
}

pub async fn run(socket: WebSocket, id: &str, is_refused: bool, server: &Server) {
    server.metrics.connections.inc();
    let mut connection = Connection { socket, allowance: Allowance::new(Instant::now()), server };
    let Err(stop) = if is_refused { Err(Some(End::Busy)) } else { connection.visit(id).await };
    tracing::info!(room = loggable(id), reason = reason(stop), "connection closed");
    server.metrics.count_closed(stop);
    timeout(GOODBYE_TIME, connection.say_goodbye(stop)).await.ok();
    server.metrics.connections.dec();
}

impl Connection<'_> {
    async fn visit(&mut self, id: &str) -> Result<Infallible, Stop> {
        let hello = self.hello().await?;
        if !wire::is_room_id(id) {
            return Err(Some(End::Unknown));
        }
        let room = self.server.directory.find(id, &hello, Instant::now())?;
        let mut visit = room.lock().admit(&hello, Instant::now())?;
        let seat = visit.badge.seat.map_or("watcher", |side| ["p1", "p2"][side]);
        tracing::info!(room = loggable(id), seat, "joined");
        let stopped = self.converse(&room, &mut visit).await;
        room.lock().leave(visit.badge, Instant::now());
        stopped
    }

    async fn hello(&mut self) -> Result<Hello, Stop> {
        let stopping = &self.server.stopping;
        let first = stopping.run_until_cancelled(timeout(GREETING_TIME, self.read())).await;
        let bytes = first.ok_or(End::ShuttingDown)?.map_err(|_| End::TooSlow)??;
        // The rest of another version's hello may have any shape.
        if wire::decode::<u64>(&bytes).ok_or(End::BadMessage)? != net::PROTOCOL {
            return Err(Some(End::DifferentVersion));
        }
        Ok(wire::decode(&bytes).ok_or(End::BadMessage)?)
    }

    async fn converse(&mut self, room: &SharedRoom, visit: &mut Visit) -> Result<Infallible, Stop> {
        let seat = visit.badge.seat;
        let ice_servers = if seat.is_some() { self.server.ice.servers(SystemTime::now()) } else { Vec::new() };
        self.say(&ToPage::Welcome { set_up: visit.set_up, seat, ice_servers }).await?;

        let mut heard_at = Instant::now();
        let mut beats = interval_at(heard_at + BEAT, BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                bytes = self.read() => {
                    let message = wire::decode(&bytes?).ok_or(End::BadMessage)?;
                    heard_at = Instant::now();
                    room.lock().hear(visit.badge, message, heard_at, &self.server.metrics)?;
                }
                Some(first) = visit.queue.recv() => {
                    let waiting = (0..visit.queue.len()).map_while(|_| visit.queue.try_recv().ok());
                    self.write([first].into_iter().chain(waiting)).await?;
                }
                Ok(()) = visit.presence.changed() => {
                    let presence = visit.presence.borrow_and_update().clone();
                    self.say(&ToPage::Presence(presence)).await?;
                }
                now = beats.tick() => {
                    if now > heard_at + PATIENCE {
                        return Err(Some(End::TooSlow));
                    }
                    self.say(&ToPage::Beat).await?;
                }
                end = &mut visit.dismissal => return Err(end.ok()),
            }
        }
    }

    /// The next binary message. Nothing is lost if the wait is cancelled.
    async fn read(&mut self) -> Result<Bytes, Stop> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(blame)?;
            let size = if let Message::Binary(bytes) = &message { bytes.len() } else { 0 };
            if !self.allowance.spend(size, Instant::now()) {
                return Err(Some(End::TooFast));
            }
            match message {
                Message::Binary(bytes) => return Ok(bytes),
                Message::Text(_) => return Err(Some(End::BadMessage)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn say(&mut self, message: &ToPage) -> Result<(), Stop> {
        self.write([wire::encode(message).into()].into_iter()).await
    }

    /// All in one system call, so that a server that has fallen behind does less work for each.
    async fn write(&mut self, messages: impl Iterator<Item = Bytes>) -> Result<(), Stop> {
        let writing = async {
            for bytes in messages {
                self.socket.feed(Message::Binary(bytes)).await?;
            }
            self.socket.flush().await
        };
        timeout(PATIENCE, writing).await.map_err(|_| End::TooSlow)?.map_err(|_| None)
    }

    /// Waits for the page's own close: dropping a socket with unread data resets it, and the code could be lost.
    async fn say_goodbye(&mut self, stop: Stop) {
        if let Some(end) = stop {
            let frame = CloseFrame { code: end.code(), reason: reason(stop).into() };
            self.socket.send(Message::Close(Some(frame))).await.ok();
        }
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

/// Tells a message that is too large from a connection that has broken.
fn blame(error: axum::Error) -> Stop {
    let error = error.into_inner();
    matches!(error.downcast_ref(), Some(tungstenite::Error::Capacity(_))).then_some(End::BadMessage)
}
