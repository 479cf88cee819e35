//! Being in a room: waiting for the other player, playing, or watching, from one match to the next.

use feedback::Seat;
use modes::lineup::merged;
use modes::{Context, Kind, Mode, OnlineSeat, Opening, Request, RoomStage, Step, Tempo};
use net::wire::{End, Finish, IceServer, Presence, ToPage, ToServer};
use net::{Arriving, Guests, MAX_DELAY, Millis, Resume, Route, Status};
use replay::{Online, Recorder, Replay};
use sim::main_event::MainEvent;
use sim::{Buttons, Game, Input, Side, State};
use stage::hud::Hud;
use stage::{Caption, NextRound};

use crate::ending::Ending;
use crate::invitation::Invitation;
use crate::player::Player;
use crate::screen;
use crate::server_link::{News, ServerLink};
use crate::watcher::Watcher;

/// The next match usually starts within this time, and the room's screen would only flash up.
const GAP_BETWEEN_MATCHES: Millis = 800;
const REPORT_EVERY: Millis = 1000;

enum Activity {
    Waiting(Side),
    Playing(Box<Player>),
    Watching(Box<Watcher>),
}

struct InRoom {
    link: ServerLink,
    activity: Activity,
    /// It is 0 while there is none to play or watch.
    match_number: u32,
    start: State,
    /// The screen still shows the match before.
    is_shown_stale: bool,
    /// The number of the last match that this page played, and who played it, for its replay.
    played: Option<(u32, Online)>,
    /// After a reload: the match as it comes from the other player, and then its round so far.
    arriving: Arriving,
    round_so_far: Option<Recorder>,
    /// The standing that the server has been told over this connection.
    told: Option<ToServer>,
    /// The visit has ended by no choice of the player's.
    has_ended: bool,
    screen_due_at: Millis,
    report_at: Millis,
    invitation: Invitation,
    presence: Presence,
    /// The made fighters of the match.
    guests: Guests,
    /// `presence` names some that cannot be read yet.
    waits_for_guests: bool,
    ice_servers: Vec<IceServer>,
    /// `None` suits it to the round trip.
    delay: Option<u8>,
}

pub fn opening(
    link: ServerLink,
    match_number: u32,
    start: State,
    seat: Option<Side>,
    ice_servers: Vec<IceServer>,
) -> Opening {
    let room = InRoom {
        activity: Activity::before_match(seat),
        match_number,
        start,
        is_shown_stale: false,
        played: None,
        arriving: Arriving::default(),
        round_so_far: None,
        told: None,
        has_ended: false,
        screen_due_at: 0,
        report_at: 0,
        invitation: Invitation::to(link.publish(start.game())),
        presence: Presence::default(),
        guests: &[],
        waits_for_guests: false,
        ice_servers,
        delay: link.browser.preferences().delay.map(|ticks| ticks.min(MAX_DELAY)),
        link,
    };
    Opening::new(room, start)
}

impl Activity {
    fn before_match(seat: Option<Side>) -> Self {
        seat.map_or_else(|| Self::Watching(Box::default()), Self::Waiting)
    }
}

impl InRoom {
    fn take_place(&mut self, match_number: u32, start: State, seat: Option<Side>, now: Millis) {
        if self.required_menu().is_none() {
            self.screen_due_at = now + GAP_BETWEEN_MATCHES;
        }
        // A watcher's picture follows the feed by itself, so whatever menu they have open can stay.
        self.is_shown_stale |= start.game() != self.start.game() || seat.or(self.seat()).is_some();
        (self.match_number, self.start, self.activity) = (match_number, start, Activity::before_match(seat));
        self.invitation = Invitation::to(self.link.publish(start.game()));
    }

    fn seat(&self) -> Option<Side> {
        match &self.activity {
            Activity::Waiting(side) => Some(*side),
            Activity::Playing(player) => Some(player.side),
            Activity::Watching(_) => None,
        }
    }

    /// Takes in all that has arrived, and tells whether that has ended the match.
    fn read_network(&mut self, recorder: &Recorder, now: Millis) -> Option<Ending> {
        if self.waits_for_guests {
            self.follow_presence(recorder, now);
        }
        // What follows a change to a game or a fighter that needs a download waits in the link.
        while self.start.rules.is_downloaded()
            && !self.waits_for_guests
            && let Some(news) = self.link.next()
        {
            let is_direct =
                matches!(&self.activity, Activity::Playing(it) if it.game.readout(now).route == Route::Direct);
            match news {
                News::Message(ToPage::Welcome { match_number, set_up, seat, ice_servers }) => {
                    (self.ice_servers, self.told) = (ice_servers, None);
                    let Some(start) = net::opening_state(set_up.game, set_up.seed) else {
                        return Some(Ending::Closed(End::DifferentVersion));
                    };
                    if (match_number, seat, set_up.game) != (self.match_number, self.seat(), self.start.game()) {
                        self.take_place(match_number, start, seat, now);
                    }
                }
                News::Message(message) => self.hear(message, recorder, now),
                // A match keeps its own count of the silence, and a direct one has no need of the server.
                News::Unreachable if matches!(self.activity, Activity::Playing(_)) => {}
                News::Ended(End::ShuttingDown | End::Unknown) if is_direct => {}
                News::Unreachable => return Some(Ending::Unreachable),
                News::Ended(end) => return Some(Ending::Closed(end)),
            }
        }
        self.report_standing(now)
    }

    /// Tells the server when the match is over, and it answers with the next. With no server, the visit is over too.
    fn report_standing(&mut self, now: Millis) -> Option<Ending> {
        let Activity::Playing(player) = &mut self.activity else { return None };
        player.read_channel(&self.link, &self.ice_servers, now);
        let (match_number, lost, is_fighting) =
            (self.match_number, player.wins[player.side.other()], player.is_fighting());
        let standing = (!player.has_one_result).then_some(ToServer::Standing { match_number, lost, is_fighting });
        if standing != self.told {
            standing.iter().for_each(|standing| self.link.send(standing));
            self.told = standing;
        }
        let report = match player.game.status(now) {
            Status::Finished(Finish::Left(side)) if !self.link.is_up() => {
                self.note_forfeit(match_number, side);
                return Some(Ending::Left(self.name(side).into()));
            }
            Status::Finished(why) if !self.link.is_up() => return Some(Ending::Broken(why)),
            Status::Finished(why) => ToServer::Finish(self.match_number, why),
            _ if player.result == Some(player.side.other()) => ToServer::Concede(self.match_number),
            _ => return None,
        };
        if now >= self.report_at {
            self.link.send(&report);
            self.report_at = now + REPORT_EVERY;
        }
        None
    }

    fn note_forfeit(&mut self, match_number: u32, side: Side) {
        if let Some((_, online)) = self.played.as_mut().filter(|(played, _)| *played == match_number) {
            online.forfeiter = Some(side);
        }
    }

    fn hear(&mut self, message: ToPage, recorder: &Recorder, now: Millis) {
        match (message, &mut self.activity) {
            (ToPage::Presence(presence), _) => {
                self.presence = presence;
                self.follow_presence(recorder, now);
            }
            (ToPage::Resume(bytes), &mut Activity::Waiting(side)) => {
                let whole = self.arriving.add(&bytes, self.presence.session, self.guests);
                if let Some(resume) = whole.filter(|it| it.state.game() == self.start.game()) {
                    let unpack = |packed: &[u8]| {
                        let known = self.guests.iter().find(|id| id.as_guest().is_some_and(|it| it.packed == packed));
                        known.copied().ok_or(replay::Error::UnreadableFighter)
                    };
                    self.round_so_far = Replay::from_bytes_with(&resume.round, &unpack).ok().map(Recorder::continuing);
                    self.activity = Activity::Playing(Box::new(Player::new(resume, side, now)));
                    self.follow_presence(recorder, now);
                }
            }
            (ToPage::Forfeit { match_number, side }, _) => self.note_forfeit(match_number, side),
            (ToPage::Relay(packet), Activity::Playing(player)) => player.game.receive(&packet, Route::Relay, now),
            (ToPage::Signal(signal), Activity::Playing(player)) => player.hear(&signal, &self.link, &self.ice_servers),
            (ToPage::Feed(feed), Activity::Watching(watcher)) => watcher.receive(&feed, self.guests, now),
            _ => {}
        }
    }

    /// Gives the match a card for each fighter that its players have brought, and each player their own to start with.
    fn deal_guests(&mut self) -> Result<(), parts::Absent> {
        let Some(rules) = MainEvent::of_mut(&mut self.start.rules) else { return Ok(()) };
        let mut guests = Vec::new();
        for side in Side::BOTH.into_iter().filter(|&side| !self.presence.fighters[side].is_empty()) {
            let Some(id) = self.link.browser.fighter_in(&self.presence.fighters[side])? else { continue };
            rules.seat(side, id);
            if !guests.contains(&id) {
                guests.push(id);
            }
        }
        if guests != self.guests {
            self.guests = guests.leak();
        }
        rules.guests = self.guests;
        self.start.arena.bodies = self.start.rules.starting_bodies();
        Ok(())
    }

    fn follow_presence(&mut self, recorder: &Recorder, now: Millis) {
        self.waits_for_guests = self.deal_guests().is_err();
        if self.waits_for_guests {
            return;
        }
        let Presence { started, session, resumes_from, watchers, has_one_result, may_go_direct, .. } = self.presence;
        if let Activity::Waiting(side) = self.activity
            && started
            && resumes_from != Some(side.other())
        {
            // If the other player has reloaded already, this differs from the session, and they are sent the start.
            let session = if resumes_from.is_some() { 0 } else { session };
            let first = Resume { session, state: self.start, wins: [0; 2], round: Vec::new(), guest_cards: [None; 2] };
            self.activity = Activity::Playing(Box::new(Player::new(first, side, now)));
        }
        let Activity::Playing(player) = &mut self.activity else { return };
        if player.game.session_number != session {
            **player = player.resumed(session, self.round_so_far.as_ref().unwrap_or(recorder), now);
        }
        (player.has_one_result, player.may_go_direct) = (has_one_result, may_go_direct);
        player.note_watchers(watchers);
        let online = Online { own_side: player.side, names: self.presence.names.clone(), forfeiter: None };
        self.played = Some((self.match_number, online));
    }

    fn name(&self, side: Side) -> &str {
        let name = self.presence.names[side].as_str();
        if name.is_empty() { ["P1", "P2"][side] } else { name }
    }

    /// Why the picture stands still, or nothing.
    fn notice(&self, now: Millis) -> String {
        match &self.activity {
            Activity::Playing(player) => {
                let other = self.name(player.side.other());
                match player.game.status(now) {
                    Status::Running => {
                        player.countdown().map(|left| text::room_fight_in(left).to_string()).unwrap_or_default()
                    }
                    Status::Finished(_) => String::new(),
                    Status::Connecting => text::room_connecting_to(other).to_string(),
                    Status::Away => text::room_away_play_resumes(other).to_string(),
                    Status::Waiting => text::online_waiting_for(other).to_string(),
                    Status::Interrupted { seconds_left } if self.link.is_up() => {
                        text::room_no_word_from(other, seconds_left).to_string()
                    }
                    Status::Interrupted { seconds_left } => text::room_reconnecting_for_more(seconds_left).to_string(),
                }
            }
            Activity::Watching(_) if !self.link.is_up() => text::reconnecting().into(),
            Activity::Watching(watcher) if watcher.is_starved(now) => text::room_waiting_players().into(),
            _ => String::new(),
        }
    }

    fn choose_delay(&mut self, how: &str) {
        let in_force = match &self.activity {
            Activity::Playing(player) => player.game.readout(self.link.browser.now()).delay,
            _ => net::delay_for(0),
        };
        let current = self.delay.unwrap_or(in_force);
        self.delay = match how {
            "less" => Some(current.saturating_sub(1)),
            "more" => Some(MAX_DELAY.min(current + 1)),
            _ => self.delay.is_none().then_some(current),
        };
        self.link.browser.keep_delay(self.delay);
    }

    /// The stage of the visit, and what the room's screen says of it.
    fn stage(&self) -> (RoomStage, &'static str) {
        match &self.activity {
            Activity::Waiting(_) if !self.link.is_up() => (RoomStage::Waiting, text::reconnecting()),
            Activity::Waiting(_) if self.presence.started => (RoomStage::Waiting, text::room_returning_match()),
            Activity::Waiting(side) if !self.presence.names[side.other()].is_empty() => {
                (RoomStage::Waiting, text::room_turn_match_opens())
            }
            Activity::Waiting(Side::P1) => (RoomStage::Waiting, text::room_send_link_friend()),
            Activity::Waiting(Side::P2) => (RoomStage::Waiting, text::room_seat_match_opens()),
            Activity::Playing(_) => (RoomStage::Playing, text::room_anyone_who_opens()),
            Activity::Watching(_) if !self.presence.started => (RoomStage::Waiting, text::room_no_match_under()),
            Activity::Watching(_) => (RoomStage::Watching, text::room_watching_anyone_who()),
        }
    }
}

impl Mode for InRoom {
    fn kind(&self) -> Kind {
        Kind::ONLINE
    }

    fn players(&self, _: &State) -> [replay::Player; 2] {
        [replay::Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        Side::BOTH.map(|side| if self.seat() == Some(side) { Seat::Local } else { Seat::Remote })
    }

    fn receive(&mut self, context: &Context) -> Vec<Request> {
        let (was_waiting, had_screen) = (matches!(self.activity, Activity::Waiting(_)), self.required_menu().is_some());
        let ending = self.read_network(context.recorder, self.link.browser.now());
        self.has_ended = ending.is_some();
        let requests = match (ending, &self.activity) {
            (Some(ending), Activity::Playing(player)) => ending.opening(*player.game.timeline().confirmed()).into(),
            (Some(ending), _) => ending.opening(*context.state).into(),
            (None, _) if std::mem::take(&mut self.is_shown_stale) => vec![Request::ChangeGame(Box::new(self.start))],
            (None, Activity::Playing(_)) if was_waiting => vec![Request::CloseMenus],
            (None, _) if had_screen && self.required_menu().is_none() => vec![Request::CloseMenus],
            (None, _) => Vec::new(),
        };
        let recording = self.round_so_far.take().filter(|_| !self.has_ended).map(Box::new).map(Request::GoOnRecording);
        requests.into_iter().chain(recording).collect()
    }

    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_> {
        let input = merged(inputs);
        self.link.active |= input.held != Buttons::NONE;
        match &mut self.activity {
            Activity::Waiting(_) => Step::Wait,
            Activity::Playing(player) => {
                player.game.chosen_delay = self.delay;
                Step::Show(player.tick(input, self.link.browser.now()))
            }
            Activity::Watching(watcher) => watcher.tick(context.state),
        }
    }

    fn send(&mut self) {
        if let Activity::Playing(player) = &mut self.activity {
            player.send(&self.link);
        }
    }

    fn tempo(&self) -> Tempo {
        let speed = match &self.activity {
            Activity::Waiting(_) => 1.0,
            Activity::Playing(player) => player.game.speed(),
            Activity::Watching(watcher) => watcher.speed(),
        };
        Tempo { speed, ..Tempo::NORMAL }
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        let now = self.link.browser.now();
        let readout =
            if let Activity::Playing(player) = &self.activity { Some(player.game.readout(now)) } else { None };
        let (stage, status) = self.stage();
        self.invitation.show(hud);
        hud.value("#room-name", 0, self.link.name());
        hud.attribute("body", 0, "data-one-result", self.presence.has_one_result);
        screen::offer_replay(context.has_replay, hud);
        screen::show_seat(self.seat(), hud);
        screen::show_room(["arriving", "waiting", "playing", "watching"][stage as usize], status, hud);
        screen::show_match(self.presence.watchers, readout, &self.notice(now), hud);
        screen::show_delay(self.delay, readout, hud);
    }

    fn report(&self, status: &mut modes::Status) {
        (status.seat, status.room) = (Some(OnlineSeat::of(self.seat())), Some(self.stage().0));
    }

    fn caption(&self) -> Caption<'_> {
        Caption {
            next_round: if self.seat().is_none() || self.presence.has_one_result {
                NextRound::Nothing
            } else {
                NextRound::Rematch
            },
            names: Side::BOTH
                .map(|side| if self.seat() == Some(side) { text::you() } else { &self.presence.names[side] }),
            wins: Some(match &self.activity {
                Activity::Waiting(_) => [0; 2],
                Activity::Playing(player) => player.wins,
                Activity::Watching(watcher) => watcher.wins(),
            }),
            ..Caption::default()
        }
    }

    fn required_menu(&self) -> Option<&'static str> {
        (self.stage().0 == RoomStage::Waiting && self.link.browser.now() >= self.screen_due_at).then_some("room")
    }

    fn act(&mut self, _: &Context, verb: &str, object: &str) -> Vec<Request> {
        match verb {
            "delay" => self.choose_delay(object),
            "change-game" => Game::from_id(object).into_iter().for_each(|it| self.link.send(&ToServer::ChooseGame(it))),
            "rename" => {
                self.link.browser.keep_name(object);
                self.link.rename(object);
            }
            _ => {}
        }
        Vec::new()
    }

    fn online(&self) -> Option<(u64, Online)> {
        self.played.clone().map(|(number, online)| (self.link.key_of(number, online.own_side), online))
    }

    fn question_before_leaving(&self, _: &State) -> Option<&'static str> {
        match &self.activity {
            Activity::Playing(player) if player.is_fighting() || (player.has_one_result && player.result.is_none()) => {
                Some(text::room_leave_match_give())
            }
            _ => self.presence.has_one_result.then_some(text::room_leave_room_lose()),
        }
    }

    fn address_restored(&mut self) {
        self.link.publish(self.start.game());
    }

    /// A page that is closed or reloaded says nothing, so that it can come back.
    fn leave(&mut self, hud: &mut Hud) {
        self.link.send(&ToServer::Leave);
        if let Activity::Playing(player) = &mut self.activity {
            player.game.finish(Finish::Left(player.side));
            player.send(&self.link);
        }
        if let (Activity::Playing(player), false) = (&self.activity, self.has_ended) {
            self.note_forfeit(self.match_number, player.side);
        }
        screen::clear(hud);
    }
}
