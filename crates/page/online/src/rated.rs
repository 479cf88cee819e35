//! Playing a rated match, from the ticket to the referee's decision. `site/community/` shows the result.

use feedback::Seat;
use modes::lineup::merged;
use modes::{Context, Kind, Mode, OnlineSeat, Opening, RatedEnding, Request, Shown, Status, Step, Tempo};
use net::rated::{self, RatedMatch, SELECT_TICKS};
use net::wire::{End, ToPage, ToServer};
use net::{MAX_DELAY, Millis, Progress};
use replay::Online;
use sim::{Input, Phase, Side, State, TICKS_PER_SECOND};
use stage::hud::Hud;
use stage::{Caption, NextRound};

use crate::ending::Ending;
use crate::screen;
use crate::server_link::{News, ServerLink};

/// Every packet goes by way of the server, so it is one more than between friends.
const USUAL_DELAY: u8 = 3;
const NOTICE_AFTER: Millis = 500;
const FORFEIT_NOTICE_AFTER: Millis = 3000;

struct Rated {
    link: ServerLink,
    /// From the server's first welcome.
    playing: Option<(Side, Box<RatedMatch>)>,
    names: [String; 2],
    /// Over the present connection, the referee has said which of this player's inputs it has.
    is_in_step: bool,
    is_decided: bool,
    ending: Option<RatedEnding>,
    forfeiter: Option<Side>,
    /// The replay of a forfeit has been asked for.
    has_saved: bool,
    advanced_at: Millis,
    sent_at: Millis,
    delay: u8,
    /// What the last tick brought.
    progress: Progress,
}

pub fn opening(link: ServerLink) -> Opening {
    let delay = link.browser.preferences().delay.map_or(USUAL_DELAY, |ticks| ticks.min(MAX_DELAY));
    let (playing, names, is_in_step, is_decided, progress) = Default::default();
    let (advanced_at, (ending, forfeiter, has_saved)) = (link.browser.now(), Default::default());
    let mode = Rated {
        advanced_at,
        sent_at: 0,
        link,
        playing,
        names,
        is_in_step,
        is_decided,
        ending,
        forfeiter,
        has_saved,
        delay,
        progress,
    };
    Opening::new(mode, rated::opening_state(0))
}

impl Rated {
    fn side(&self) -> Option<Side> {
        self.playing.as_ref().map(|&(side, _)| side)
    }

    fn send_inputs(&mut self) {
        while let Some(inputs) = self.playing.as_mut().filter(|_| self.is_in_step).and_then(|(_, game)| game.poll()) {
            self.link.send(&ToServer::Inputs(inputs));
            self.sent_at = self.link.browser.now();
        }
    }

    fn notice(&self, state: &State) -> String {
        let waited = self.link.browser.now().saturating_sub(self.advanced_at);
        match self.side() {
            _ if self.is_decided => String::new(),
            Some(_) if !self.link.is_up() => text::reconnecting().into(),
            Some(side) if waited >= FORFEIT_NOTICE_AFTER => {
                text::rated_no_word(&self.names[side.other()], waited / 1000).to_string()
            }
            Some(side) if waited >= NOTICE_AFTER => text::online_waiting_for(&self.names[side.other()]).to_string(),
            Some(_) if state.arena.phase == Phase::Select => {
                text::rated_time_to_choose(SELECT_TICKS.saturating_sub(state.arena.tick).div_ceil(TICKS_PER_SECOND))
                    .to_string()
            }
            Some(_) => String::new(),
            None => text::connecting().into(),
        }
    }
}

impl Mode for Rated {
    fn kind(&self) -> Kind {
        Kind::ONLINE
    }

    fn players(&self, _: &State) -> [replay::Player; 2] {
        [replay::Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        Side::BOTH.map(|side| if self.side() == Some(side) { Seat::Local } else { Seat::Remote })
    }

    fn receive(&mut self, context: &Context) -> Vec<Request> {
        while let Some(news) =
            (context.state.rules.is_downloaded() && !self.is_decided).then(|| self.link.next()).flatten()
        {
            match (news, &mut self.playing) {
                (News::Message(ToPage::Welcome { set_up, seat: Some(side), .. }), playing) => {
                    playing.get_or_insert_with(|| (side, Box::new(RatedMatch::new(set_up.seed, side)))).1.reconnect();
                    self.is_in_step = false;
                }
                (News::Message(ToPage::Inputs(side, inputs)), Some((_, game))) => game.receive(side, inputs),
                (News::Message(ToPage::Presence(presence)), _) => {
                    (self.names, self.is_in_step) = (presence.names, true)
                }
                (News::Message(ToPage::Forfeit { side, .. }), _) => self.forfeiter = Some(side),
                (News::Message(_), _) => {}
                (News::Ended(end @ (End::Replaced | End::DifferentVersion | End::Busy | End::Unstored)), _) => {
                    self.is_decided = true;
                    return Ending::Closed(end).opening(*context.state).into();
                }
                (News::Ended(End::CalledOff), _) => {
                    (self.is_decided, self.ending) = (true, Some(RatedEnding::CalledOff))
                }
                (News::Ended(_) | News::Unreachable, None) => {
                    (self.is_decided, self.ending) = (true, Some(RatedEnding::Missed))
                }
                (News::Ended(_) | News::Unreachable, Some(_)) => {
                    (self.is_decided, self.ending) = (true, Some(RatedEnding::Played))
                }
            }
        }
        Vec::new()
    }

    fn tick(&mut self, _: &Context, inputs: [Input; 2]) -> Step<'_> {
        let Some((_, game)) = self.playing.as_mut().filter(|_| self.is_in_step) else { return Step::Wait };
        let is_cut = game.is_behind();
        if !game.is_stalled() {
            self.advanced_at = self.link.browser.now();
        }
        self.progress = if self.is_decided { game.finish() } else { game.advance(merged(inputs), self.delay) };
        let Progress { events, confirmed } = &self.progress;
        Step::Show(Shown {
            state: game.timeline().shown(),
            events: if is_cut { &[] } else { events },
            confirmed,
            is_cut,
        })
    }

    fn after_show(&mut self) -> Vec<Request> {
        let is_due = self.is_decided && self.forfeiter.is_some() && !std::mem::replace(&mut self.has_saved, true);
        is_due.then_some(Request::SaveProgress).into_iter().collect()
    }

    fn send(&mut self) {
        // The other page may be waiting for just the ticks that this one holds back.
        let is_stalled = self.playing.as_ref().is_some_and(|(_, game)| game.is_stalled());
        if is_stalled || self.link.browser.now() >= self.sent_at + self.link.pace().gap() {
            self.send_inputs();
        }
    }

    fn tempo(&self) -> Tempo {
        Tempo { speed: self.playing.as_ref().map_or(1.0, |(_, game)| game.speed()), ..Tempo::NORMAL }
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        screen::show_seat(self.side(), hud);
        screen::offer_replay(context.has_replay, hud);
        screen::show_room(if self.is_decided { "decided" } else { "rated" }, "", hud);
        hud.text("#room-notice", 0, self.notice(context.state));
    }

    fn report(&self, status: &mut Status) {
        (status.seat, status.rated_ending) = (Some(OnlineSeat::of(self.side())), self.ending);
    }

    fn caption(&self) -> Caption<'_> {
        let names = Side::BOTH.map(|side| if self.side() == Some(side) { text::you() } else { &self.names[side] });
        Caption { next_round: NextRound::Nothing, names, ..Caption::default() }
    }

    fn online(&self) -> Option<(u64, Online)> {
        let own_side = self.side()?;
        Some((self.link.key_of(0, own_side), Online { own_side, names: self.names.clone(), forfeiter: self.forfeiter }))
    }

    fn question_before_leaving(&self, state: &State) -> Option<&'static str> {
        (!self.is_decided && !rated::is_won(state)).then_some(if has_had_blow(state) {
            text::room_leave_match_lose()
        } else {
            text::room_leave_match_must()
        })
    }

    fn address_restored(&mut self) {
        self.link.publish(rated::GAME);
    }

    /// A page that is closed or reloaded says nothing, so that it can come back.
    fn leave(&mut self, hud: &mut Hud) {
        // The winning blow may be among those that the pace holds back.
        self.send_inputs();
        self.link.send(&ToServer::Leave);
        let is_open = |(_, game): &&(Side, Box<RatedMatch>)| {
            let state = game.timeline().confirmed();
            !self.is_decided && !rated::is_won(state) && has_had_blow(state)
        };
        self.forfeiter = self.playing.as_ref().filter(is_open).map(|&(side, _)| side).or(self.forfeiter);
        screen::clear(hud);
    }
}

/// Until then, leaving rates nobody.
fn has_had_blow(state: &State) -> bool {
    state.arena.round > 1
        || Side::BOTH.into_iter().any(|side| state.arena.bodies[side].health < state.full_health(side))
}
