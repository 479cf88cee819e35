//! Watching a replay.

use std::fmt::{self, Display};

use bots::Level;
use feedback::Seat;
use replay::{Online, Playback, Player, Replay};
use sim::{Events, Input, Phase, Side, State, TICKS_PER_SECOND};
use stage::hud::{EVERY, Hud};
use stage::{Caption, NextRound};

use crate::lineup::Lineup;
use crate::{Context, Kind, Mode, Opening, Request, Shown, Step, Tempo, versus};

const SPEEDS: [f32; 5] = [1.0, 0.5, 0.25, 2.0, 4.0];
/// The timeline has room for this many marks a side.
const PLACES: u64 = 400;

struct Viewer {
    playback: Playback,
    tempo: Tempo,
    /// A finger or the mouse is on the timeline.
    is_held: bool,
    /// Each side's hits, as an SVG path.
    marks: [String; 2],
    /// The state after the last tick, and that tick's events.
    state: State,
    events: Events,
}

pub fn opening(playback: Playback) -> Opening {
    let (state, marks) = (*playback.state(), Side::BOTH.map(|side| marks_of(&playback, side)));
    Opening::new(
        Viewer { playback, tempo: Tempo::NORMAL, is_held: false, marks, state, events: Events::default() },
        state,
    )
}

/// What to call a player of an online round. It is empty for an opponent who gave no name.
pub fn name_online(online: &Online, side: Side) -> &str {
    if online.names[side].is_empty() && side == online.own_side { text::you() } else { &online.names[side] }
}

fn marks_of(playback: &Playback, side: Side) -> String {
    let (mut path, mut last) = (String::new(), None);
    for mark in playback.marks().iter().filter(|mark| mark.attacker == side) {
        let place = u64::from(mark.position) * PLACES / u64::from(playback.replay().ticks());
        if last.replace(place) != Some(place) {
            path += &format!("M{place} {}v1", side as u8);
        }
    }
    path
}

impl Viewer {
    fn seek(&mut self, position: u32) -> Vec<Request> {
        self.playback.seek(position);
        vec![Request::CutTo(Box::new(*self.playback.state()))]
    }

    /// The other side goes to the computer, at the level that played it if one did.
    fn take_over(&self, context: &Context, side: Side) -> Opening {
        let level = match self.playback.replay().players()[side.other()] {
            Player::Standard => None,
            Player::Computer(level) => Level::from_code(level).or(Some(Level::TOP)),
            Player::Person | Player::Ghost => Some(context.level),
        };
        let mut lineup = Lineup::default();
        lineup.seat(side.other(), level, context.state);
        let (state, recorder) = self.playback.take_over(lineup.players(context.state));
        // A person needs a moment to get from the button to the controls, and a script does not.
        Opening {
            recorder: Some(recorder),
            ..versus::from(state, lineup, (!context.has_manual_clock).then_some(text::replay_move_attack_take()))
        }
    }
}

impl Mode for Viewer {
    fn kind(&self) -> Kind {
        Kind::VIEWER
    }

    fn players(&self, _: &State) -> [Player; 2] {
        self.playback.replay().players()
    }

    fn seats(&self, state: &State) -> [Seat; 2] {
        let (players, online) = (self.players(state), &self.playback.replay().online);
        Side::BOTH.map(|side| match (players[side], online) {
            (Player::Person, Some(online)) if online.own_side != side => Seat::Remote,
            (Player::Person, _) => Seat::Local,
            (Player::Standard | Player::Computer(_) | Player::Ghost, _) => Seat::Computer,
        })
    }

    fn tick(&mut self, context: &Context, _: [Input; 2]) -> Step<'_> {
        self.state = *context.state;
        if self.playback.step(&mut self.events) {
            self.state = *self.playback.state();
        } else if self.state.arena.phase != Phase::Playing {
            // Lets the last blow play out.
            self.state.step(Default::default(), &mut self.events);
        }
        Step::Show(Shown::unrecorded(&self.state, self.events.as_slice()))
    }

    fn replay(&self) -> Option<&Replay> {
        Some(self.playback.replay())
    }

    fn tempo(&self) -> Tempo {
        Tempo { is_frozen: self.tempo.is_frozen || self.is_held, ..self.tempo }
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        let (position, replay) = (self.playback.position(), self.playback.replay());
        hud.attribute("#timeline", 0, "max", replay.ticks());
        hud.value("#timeline", 0, position);
        for side in Side::BOTH {
            hud.attribute("#marks path", side as usize, "d", &self.marks[side]);
        }
        hud.text("#position", 0, format_args!("{} / {}", Minutes(position), Minutes(replay.ticks())));
        hud.attribute("#viewer", 0, "data-sides", if replay.players()[Side::P2] == Player::Standard { 1 } else { 2 });
        hud.attribute(".take-over", EVERY, "aria-disabled", context.state.arena.phase != Phase::Playing);
        let is_older = replay.start().rules_version() < replay.game().description().rules_version;
        hud.text("#mode-line", 0, if is_older { text::replay_older_revision() } else { "" });
        self.tempo.show(self.playback.is_at_end(), hud);
    }

    fn caption(&self) -> Caption<'_> {
        let online = self.playback.replay().online.as_ref();
        let ghosts = self.playback.replay().players().map(|it| if it == Player::Ghost { text::ghost() } else { "" });
        let names = online.map_or(ghosts, |online| Side::BOTH.map(|side| name_online(online, side)));
        Caption { next_round: NextRound::Nothing, names, wins: online.map(|_| [0; 2]), ..Caption::default() }
    }

    fn act(&mut self, context: &Context, verb: &str, object: &str) -> Vec<Request> {
        match verb {
            "freeze" if self.playback.is_at_end() => {
                self.tempo.is_frozen = false;
                return self.seek(0);
            }
            "freeze" => self.tempo.is_frozen ^= true,
            "grab" | "let-go" => self.is_held = verb == "grab",
            "speed" => self.tempo.change_speed(&SPEEDS),
            "seek" => return self.seek(object.parse().unwrap_or(0)),
            "step" => {
                self.tempo.is_frozen = true;
                return vec![Request::Tick];
            }
            "step-back" => {
                self.tempo.is_frozen = true;
                return self.seek(self.playback.position().saturating_sub(1));
            }
            "take-over" if context.state.arena.phase == Phase::Playing => {
                return self.take_over(context, if object == "p2" { Side::P2 } else { Side::P1 }).into();
            }
            "save-replay" => return vec![Request::SaveReplay(Box::new(self.playback.replay().clone()))],
            "close-viewer" => return vec![Request::CloseViewer],
            _ => {}
        }
        Vec::new()
    }
}

/// Ticks, as minutes and seconds.
pub struct Minutes(pub u32);

impl Display for Minutes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(out, "{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
    }
}
