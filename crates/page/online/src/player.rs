//! A player's side of a match that has started.

use modes::Shown;
use net::wire::{IceServer, Signal, ToServer};
use net::{Broadcast, Match, Millis, Progress, Resume, Route, Status};
use replay::Recorder;
use sim::{Input, Outcome, Phase, Side, State, TICKS_PER_SECOND};

use crate::browser::{Channel, ChannelEvent};
use crate::server_link::ServerLink;

/// How long P1 plays over the relay before it offers a direct connection afresh.
const OFFER_AGAIN_AFTER: Millis = 20_000;
/// A game with no screen before its first round ignores the controls for this many ticks.
const COUNTDOWN: u32 = 3 * TICKS_PER_SECOND;
/// One piece of the match so far goes out this often, which stays within the server's limit of rate.
const PIECE_EVERY: Millis = 150;

pub struct Player {
    pub game: Match,
    pub side: Side,
    pub wins: [u32; 2],
    /// The first result settles the match.
    pub has_one_result: bool,
    /// The winner of such a match, once it is certain.
    pub result: Option<Side>,
    /// Both players have agreed to a direct connection.
    pub may_go_direct: bool,
    /// For an opponent who has reloaded, with when the first is next due. They go round until it answers.
    resume: Option<(Vec<Vec<u8>>, Millis)>,
    has_ticked: bool,
    /// What the last tick brought.
    progress: Progress,
    /// Only P1 has one, and only while someone watches.
    broadcast: Option<Broadcast>,
    channel: Option<Box<dyn Channel>>,
    offer_at: Millis,
}

impl Player {
    pub fn new(Resume { session, state, wins, .. }: Resume, side: Side, now: Millis) -> Self {
        let mut game = Match::new(state, side, now);
        game.session_number = session;
        let (has_one_result, result, resume, has_ticked, progress, broadcast, channel) = Default::default();
        Self {
            game,
            side,
            wins,
            has_one_result,
            result,
            may_go_direct: false,
            resume,
            has_ticked,
            progress,
            broadcast,
            channel,
            offer_at: now,
        }
    }

    /// Goes on from the confirmed state in a new session, and sends that state and the round so far to the other player.
    pub fn resumed(&self, session: u32, recorder: &Recorder, now: Millis) -> Self {
        let state = *self.game.timeline().confirmed();
        let round = recorder.so_far(&state).map(|round| round.to_bytes()).unwrap_or_default();
        let from = Resume { session, state, wins: self.wins, round, guest_cards: [None; 2] };
        Self { resume: Some((from.pieces(), now)), result: self.result, ..Self::new(from, self.side, now) }
    }

    /// A round is under way, as far as both players' inputs have confirmed.
    pub fn is_fighting(&self) -> bool {
        self.game.timeline().confirmed().arena.phase == Phase::Playing
    }

    /// Whole seconds until the controls work, if they do not yet.
    pub fn countdown(&self) -> Option<u32> {
        let state = self.game.timeline().newest();
        let left = COUNTDOWN.saturating_sub(state.arena.tick);
        let opens_in_play = state.game().description().first_phase == Phase::Playing;
        (opens_in_play && left > 0).then(|| left.div_ceil(TICKS_PER_SECOND))
    }

    pub fn tick(&mut self, input: Input, now: Millis) -> Shown<'_> {
        let is_settled = self.result.is_some() || winner_of(self.game.timeline().newest()).is_some();
        let is_ignored = self.countdown().is_some() || (self.has_one_result && is_settled);
        self.progress = self.game.advance(if is_ignored { Input::default() } else { input }, now);
        let Progress { events, confirmed } = &self.progress;
        let winner = confirmed.iter().find_map(|tick| winner_of(&tick.after));
        self.result = self.result.or(winner).filter(|_| self.has_one_result);
        for tick in confirmed {
            if let [None, Some(side)] = [&tick.before, &tick.after].map(winner_of) {
                self.wins[side] = self.wins[side].saturating_add(1);
            }
            if let Some(broadcast) = &mut self.broadcast {
                broadcast.push(tick.inputs);
            }
        }
        let is_cut = !std::mem::replace(&mut self.has_ticked, true);
        Shown { state: self.game.timeline().shown(), events, confirmed, is_cut }
    }

    /// Any watcher may have just come in, so the next feed holds the whole state.
    pub fn note_watchers(&mut self, count: u16) {
        if self.side == Side::P1 && count > 0 {
            self.broadcast.get_or_insert_default().include_state();
        } else {
            self.broadcast = None;
        }
    }

    pub fn hear(&mut self, signal: &Signal, link: &ServerLink, ice_servers: &[IceServer]) {
        match (signal, &self.channel) {
            (Signal::Offer(offer), _) if self.side == Side::P2 && self.may_go_direct => {
                self.channel = link.browser.open_channel(ice_servers, Some(offer));
            }
            (_, Some(channel)) => channel.hear(signal),
            (_, None) => {}
        }
    }

    /// Takes in what the direct channel has brought, and keeps trying for one. Opening a channel tells the other
    /// player this one's network address, so there is none until both have agreed.
    pub fn read_channel(&mut self, link: &ServerLink, ice_servers: &[IceServer], now: Millis) {
        if !self.may_go_direct {
            (self.channel, self.offer_at) = (None, now);
            return;
        }
        while let Some(event) = self.channel.as_ref().and_then(|channel| channel.take()) {
            match event {
                ChannelEvent::Signal(signal) => link.send(&ToServer::Signal(signal)),
                ChannelEvent::Received(packet) => self.game.receive(&packet, Route::Direct, now),
            }
        }
        if self.game.readout(now).route == Route::Direct {
            self.offer_at = now + OFFER_AGAIN_AFTER;
        } else if self.side == Side::P1 && link.is_up() && now >= self.offer_at {
            (self.channel, self.offer_at) = (link.browser.open_channel(ice_servers, None), now + OFFER_AGAIN_AFTER);
        }
    }

    /// Sends whatever is due.
    pub fn send(&mut self, link: &ServerLink) {
        let now = link.browser.now();
        (self.game.away, self.game.pace) = (link.browser.is_hidden(), link.pace());
        self.resume.take_if(|_| matches!(self.game.status(now), Status::Running | Status::Away));
        if let Some((pieces, due)) = self.resume.as_mut().filter(|(pieces, due)| now >= *due && !pieces.is_empty()) {
            link.send(&ToServer::Resume(pieces[0].clone()));
            pieces.rotate_left(1);
            *due = now + PIECE_EVERY;
        }
        if let Some(packet) = self.game.poll(now) {
            if let Some(channel) = &self.channel {
                channel.send(&packet.bytes);
            }
            if packet.route == Route::Relay {
                link.send(&ToServer::Relay(packet.bytes));
            }
        }
        self.broadcast.iter_mut().for_each(|broadcast| broadcast.wins = self.wins);
        if let Some(feed) = self.broadcast.as_mut().and_then(|it| it.poll(self.game.timeline().confirmed(), now)) {
            link.send(&ToServer::Feed(feed));
        }
    }
}

fn winner_of(state: &State) -> Option<Side> {
    if let Some(Outcome::Winner(side)) = state.arena.phase.outcome() { Some(side) } else { None }
}
