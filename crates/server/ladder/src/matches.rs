//! The rated matches that this server is refereeing, and their players' connections.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use net::rated;
use net::wire::{self, End, Hello, Presence, SetUp, ToPage, ToServer};
use parking_lot::Mutex;
use rooms::{CLIENT_TIMEOUT, Socket, Stop, seldom};
use sim::{Outcome, Side};
use tokio::sync::{Notify, OnceCell};
use tokio::time::{Instant, sleep};

use crate::database::{Database, now, random_id};
use crate::journal::{Entry, Journal, Place};
use crate::metrics::Metrics;
use crate::queue::{self, Pairing};
use crate::referee::{Decision, Referee};

/// A server that has been frozen counts only this much of that time against anyone.
const CHECK_EVERY: Duration = Duration::from_millis(250);
const BEAT: Duration = Duration::from_millis(wire::BEAT as u64);
/// How many checks the players get to see the last blow play out.
const CHECKS_TO_SEE_THE_END: u32 = 20;

static RULES: LazyLock<u64> = LazyLock::new(net::rules_version);

/// It is empty while its pairing is being read from the database.
type Opening = Arc<OnceCell<Arc<Match>>>;

pub struct Matches {
    database: Database,
    journal: Arc<Journal>,
    metrics: Arc<Metrics>,
    patience: Duration,
    open: Arc<Mutex<HashMap<i64, Opening>>>,
}

struct Match {
    pairing: Pairing,
    seed: u64,
    play: Mutex<Play>,
    /// Wakes that side's connection.
    news: [Notify; 2],
}

struct Play {
    referee: Referee,
    /// How many connections each side has had. Only the last counts.
    connections: [u64; 2],
    is_connected: [bool; 2],
    /// Set once the result has been kept, with the side that has forfeited if one has.
    ending: Option<(End, Option<Side>)>,
}

/// A player's place in a match. Dropping it marks them as gone.
struct Seat {
    match_: Arc<Match>,
    side: Side,
    connection: u64,
}

impl Matches {
    pub fn new(database: Database, journal: Arc<Journal>, metrics: Arc<Metrics>, patience: Duration) -> Self {
        Self { database, journal, metrics, patience, open: Arc::default() }
    }

    pub async fn play(&self, id: i64, hello: Hello, socket: &mut Socket) -> Stop {
        match self.seat(id, &hello).await {
            Ok(seat) => seat.exchange_messages(socket).await.unwrap_err(),
            Err(end) => Some(end),
        }
    }

    async fn seat(&self, id: i64, hello: &Hello) -> Result<Seat, End> {
        if hello.rules != *RULES {
            return Err(End::DifferentVersion);
        }
        let cell = self.open.lock().entry(id).or_default().clone();
        let opened = cell.get_or_try_init(|| self.open_match(id, hello)).await.cloned();
        // The map's own reference and this one are the last two, unless someone else is still trying.
        if opened.is_err() && Arc::strong_count(&cell) == 2 {
            self.open.lock().remove(&id);
        }
        let match_ = opened?;
        let side =
            Side::BOTH.into_iter().find(|&side| match_.pairing.tokens[side] == hello.token).ok_or(End::Unknown)?;
        let mut play = match_.play.lock();
        (play.connections[side], play.is_connected[side]) = (play.connections[side] + 1, true);
        let connection = play.connections[side];
        drop(play);
        match_.news[side].notify_waiters();
        Ok(Seat { match_, side, connection })
    }

    async fn open_match(&self, id: i64, hello: &Hello) -> Result<Arc<Match>, End> {
        let Some(pairing) = queue::claim(&self.database, id, hello.token).await.map_err(|_| End::Unknown)? else {
            queue::forget_seat(&self.database, id, hello.token).await.ok();
            return Err(End::Unknown);
        };
        let seed = random_id() as u64;
        let referee = Referee::new(seed, self.patience);
        let play = Mutex::new(Play { referee, connections: [0; 2], is_connected: [false; 2], ending: None });
        let match_ = Arc::new(Match { pairing, seed, play, news: Default::default() });
        let (watched, database, journal, metrics, open) =
            (match_.clone(), self.database.clone(), self.journal.clone(), self.metrics.clone(), self.open.clone());
        tokio::spawn(async move {
            metrics.matches.inc();
            let (how, ending) = watched.see_through(id, &database, &journal).await;
            metrics.count_match(how);
            // A player who is told may search again at once, and must not be led back here.
            queue::forget_pairing(&database, id).await.ok();
            watched.play.lock().ending = Some(ending);
            watched.wake_both();
            open.lock().remove(&id);
            metrics.matches.dec();
        });
        Ok(match_)
    }
}

impl Match {
    /// Waits for the decision and keeps it. Gives the word for how it ended, and what to tell the players.
    async fn see_through(
        &self,
        id: i64,
        database: &Database,
        journal: &Journal,
    ) -> (&'static str, (End, Option<Side>)) {
        let page = journal.reserve(id).await;
        let decision = loop {
            sleep(CHECK_EVERY).await;
            let Play { referee, is_connected, .. } = &mut *self.play.lock();
            if let Some(decision) = referee.check(CHECK_EVERY, *is_connected) {
                break decision;
            }
        };
        let Decision::Rated(verdict) = decision else {
            page.into_iter().for_each(|page| page.remove());
            let Decision::CalledOff(leaver) = decision else { return ("unrated", (End::Decided, None)) };
            if let Some(side) = leaver {
                queue::note_walk_out(database, self.pairing.players[side], now()).await.ok();
            }
            return ("unrated", (End::CalledOff, None));
        };
        let forfeiter = match verdict.outcome {
            Outcome::Winner(winner) if verdict.is_forfeit => Some(winner.other()),
            _ => None,
        };
        let let_play_on = || {
            self.play.lock().referee.note_result_safe();
            self.wake_both();
        };
        let entry = Entry { id, players: self.pairing.players, verdict, at: now() };
        if journal.keep(entry, page, database, let_play_on).await == Place::Memory {
            return ("not_stored", (End::Unstored, None));
        }
        if forfeiter.is_some() {
            return ("forfeited", (End::Decided, forfeiter));
        }
        self.let_the_end_be_seen().await;
        ("played", (End::Decided, None))
    }

    async fn let_the_end_be_seen(&self) {
        let is_awaited = |play: &Play| play.is_connected == [true; 2] && !play.referee.have_both_seen_the_end();
        for _ in 0..CHECKS_TO_SEE_THE_END {
            if !is_awaited(&self.play.lock()) {
                return;
            }
            sleep(CHECK_EVERY).await;
        }
    }

    fn wake_both(&self) {
        self.news.iter().for_each(Notify::notify_waiters);
    }
}

impl Seat {
    async fn exchange_messages(&self, socket: &mut Socket) -> Result<Infallible, Stop> {
        let (Match { pairing, seed, play, news }, side) = (&*self.match_, self.side);
        let set_up = SetUp { game: rated::GAME, seed: *seed };
        socket.send(&ToPage::Welcome { match_number: 0, set_up, seat: Some(side), ice_servers: Vec::new() }).await?;
        self.send_inputs(socket, side, &mut 0).await?;
        // This tells the page that it now has all of its own inputs back.
        let presence =
            Presence { started: true, connected: [true; 2], names: pairing.names.clone(), ..Presence::default() };
        socket.send(&ToPage::Presence(presence)).await?;

        let (mut sent, mut heard_at, mut beat) = (0, Instant::now(), pin!(seldom(sleep(BEAT))));
        loop {
            // Made before anything is read, so that no news falls in between.
            let more = news[side].notified();
            let (is_replaced, ending) = {
                let play = play.lock();
                (play.connections[side] != self.connection, play.ending)
            };
            self.send_inputs(socket, side.other(), &mut sent).await?;
            if let Some((_, Some(side))) = ending {
                socket.send(&ToPage::Forfeit { match_number: 0, side }).await?;
            }
            if let Some(end) = ending.map(|(end, _)| end).or(is_replaced.then_some(End::Replaced)) {
                return Err(Some(end));
            }
            tokio::select! {
                bytes = socket.read() => {
                    heard_at = Instant::now();
                    self.receive(wire::decode(&bytes?).ok_or(End::BadMessage)?)?;
                }
                () = more => {}
                () = &mut beat => {
                    beat.set(seldom(sleep(BEAT)));
                    if heard_at.elapsed() > CLIENT_TIMEOUT {
                        return Err(Some(End::TooSlow));
                    }
                    socket.send_beat().await?;
                }
            }
        }
    }

    async fn send_inputs(&self, socket: &mut Socket, of: Side, sent: &mut usize) -> Result<(), Stop> {
        loop {
            let Some(inputs) = self.match_.play.lock().referee.inputs_of(of, *sent) else { return Ok(()) };
            *sent += inputs.inputs.len();
            socket.send(&ToPage::Inputs(of, inputs)).await?;
        }
    }

    /// Nothing is passed on to the other player but the inputs that the referee has taken.
    fn receive(&self, message: ToServer) -> Result<(), End> {
        let mut play = self.match_.play.lock();
        match message {
            _ if play.connections[self.side] != self.connection => return Err(End::Replaced),
            ToServer::Inputs(inputs) => play.referee.take(self.side, inputs).map_err(|_| End::BadMessage)?,
            // Whatever reason it gives, a player can only end a match against themselves.
            ToServer::Finish(..) | ToServer::Concede(_) | ToServer::Leave => play.referee.resign(self.side),
            ToServer::Beat { .. } => return Ok(()),
            _ => return Err(End::BadMessage),
        }
        self.match_.news[self.side.other()].notify_waiters();
        Ok(())
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut play = self.match_.play.lock();
        if play.connections[self.side] == self.connection {
            play.is_connected[self.side] = false;
        }
    }
}
