//! Playing alone: the computer, the arcade, training and replays. The first frame needs none of them, so their code
//! is downloaded after it, and the rest of the shell reaches that code only through [`Solo`].

use bots::Bot;
use modes::main_event::{self, Wanted};
use modes::{KeptRun, Kind, Opening, PlayComputer, arcade, daily, training_mode, viewer, waiting};
use replay::{Playback, Player, Replay};
use sim::{ExtraMode, Game, Phase, State};

use super::Shell;
use super::navigation::Behind;
use super::questions::Destructive;
use crate::address::REPLAY_FRAGMENT;
use crate::effect::Effect;
use crate::screens;
use crate::session::Session;
use crate::stored::{Replays, StoredRun, progress};

/// How many more rounds the list of replays shows at a time.
const ROUNDS_AT_ONCE: usize = 40;

/// Well under what browsers take in an address.
const LONGEST_LINK: usize = 500_000;
const NO_CONNECTION: &str = "No connection: the computer, training and replays could not be downloaded. \
    Check your connection, then reload the page.";

#[derive(Clone, Copy)]
pub struct Solo {
    run: fn(&mut Shell, Task),
    pub(super) play_computer: PlayComputer,
}

impl Solo {
    pub const CODE: Self = Self { run: Shell::run_now, play_computer: Bot::input };
}

/// Something that needs [`Solo`], and waits for it if it has not arrived.
pub enum Task {
    /// Goes on with a round that the computer plays in.
    PlayOn,
    /// Opens the present address, which names one of these modes or holds a replay.
    OpenAddress,
    ListReplays,
    /// A verb of the list of replays, and its object.
    WorkList(String, String),
    KeepRun(Option<Box<KeptRun>>),
    /// The player has agreed to give this run up.
    EndRun(Box<StoredRun>, Game),
    Watch(Box<Result<Replay, replay::Error>>),
    WatchFile(Vec<u8>),
    /// Opens the viewer or a drill, and keeps a local session behind it.
    Visit(Box<Opening>),
    Save(Box<Replay>),
    Share,
    Coach(usize),
    Drill(usize),
}

impl Shell {
    /// Takes the answer to [`Effect::LoadSolo`]. It is `None` if the download failed.
    pub fn take_solo(&mut self, solo: Option<Solo>) {
        self.host.solo = solo.or(self.host.solo);
        match (self.host.solo, self.waiting_task.take()) {
            (Some(_), Some(task)) => self.run(task),
            (None, Some(_)) => self.notify(NO_CONNECTION),
            _ => {}
        }
    }

    /// Shows a replay, or says why it cannot.
    pub fn watch(&mut self, replay: Result<Replay, replay::Error>) {
        self.run(Task::Watch(Box::new(replay)));
    }

    /// The same for the bytes of a `.replay` file.
    pub fn watch_file(&mut self, bytes: Vec<u8>) {
        self.run(Task::WatchFile(bytes));
    }

    pub(super) fn run(&mut self, task: Task) {
        if let Some(solo) = self.host.solo {
            return (solo.run)(self, task);
        }
        self.waiting_task = Some(task);
        self.effects.push(Effect::LoadSolo);
    }

    /// A round stands still until the computer that plays in it has arrived.
    pub(super) fn waits_for_computer(&mut self) -> bool {
        let is_computer = |player| matches!(player, Player::Computer(_));
        let waits = self.host.solo.is_none()
            && self.phase() == Phase::Playing
            && self.session.mode.players(&self.session.state).into_iter().any(is_computer);
        // The fight behind the home page is not worth a message.
        if waits && self.game().is_some() && self.waiting_task.is_none() {
            self.run(Task::PlayOn);
        }
        waits
    }

    fn run_now(&mut self, task: Task) {
        match task {
            Task::PlayOn => {}
            Task::OpenAddress => self.open_solo_address(),
            Task::ListReplays => {
                (self.listed, self.rounds_shown) = (Replays::list(&*self.host.store), ROUNDS_AT_ONCE);
                self.show_list();
            }
            Task::WorkList(verb, object) => self.work_list(&verb, &object),
            Task::KeepRun(run) => self.keep_run(run),
            Task::EndRun(run, game) if run.is_own(game, &*self.host.store) => run.remove(&*self.host.store),
            Task::EndRun(..) => {}
            Task::Watch(replay) => self.open_replay(*replay),
            Task::WatchFile(bytes) => self.open_replay(Replay::from_bytes(&bytes)),
            Task::Visit(opening) => self.visit_now(*opening),
            Task::Save(replay) => {
                let name = format!("{}-{}.replay", replay.game().id(), replay.hash() as u16);
                self.effects.push(Effect::Download { name, bytes: replay.to_bytes() });
            }
            Task::Share => self.share_replay(),
            Task::Coach(number) => self.open_coach(number),
            Task::Drill(index) => self.start_drill(index),
        }
    }

    fn show_list(&mut self) {
        screens::replays::show(&self.listed, self.rounds_shown, self.host.format_date, &mut self.hud);
    }

    fn work_list(&mut self, verb: &str, object: &str) {
        let (store, (index, is_on)) = (&*self.host.store, object.split_once(' ').unwrap_or((object, "")));
        match (verb, index.parse().ok().and_then(|index: usize| self.listed.get_mut(index))) {
            ("watch", Some(round)) => {
                let replay = round.replay();
                return self.open_replay(replay);
            }
            ("star", Some(round)) => round.set_starred(is_on == "true", store),
            ("more-replays", _) => self.rounds_shown += ROUNDS_AT_ONCE,
            ("clear-replays", _) => {
                self.listed.iter().for_each(|round| round.delete_unless_starred(store));
                self.listed = Replays::list(store);
            }
            _ => {}
        }
        self.show_list();
    }

    /// The run that the address names. An address with neither a run nor a seed takes up any that was left open.
    fn run_to_go_on_with(&self) -> Option<StoredRun> {
        let (game, _) = self.address.local_mode().filter(|&(_, mode)| mode == ExtraMode::Arcade)?;
        let sessions = [&self.session].into_iter().chain(self.behind.iter().map(|it| &it.session));
        let (store, ending) = (&*self.host.store, sessions.filter_map(|it| Some(it.run.as_ref()?.id.as_str())).next());
        match self.address.get("run") {
            Some(id) => StoredRun::read(id, game, store).filter(|_| Some(id) != ending),
            None => StoredRun::furthest(game, ending, store).filter(|_| self.address.seed().is_none()),
        }
    }

    fn open_solo_address(&mut self) {
        let stored = self.run_to_go_on_with();
        let run = stored.as_ref().map(|stored| &stored.run);
        self.chosen.take_if(|_| run.is_some());
        let opening = match self.address.local_mode() {
            Some((game, mode)) => {
                let (state, seed) = (State::new(game, 0), self.seed());
                if !state.rules.is_downloaded() {
                    self.enter(waiting::opening(state));
                    self.waiting_task = Some(Task::OpenAddress);
                    return;
                }
                let has_achieved = &|name: &str| progress::has_achieved(name, &*self.host.store);
                let wanted = Wanted { mode, number: self.address.number("number"), seed, run, has_achieved };
                main_event::opening_for(&state, wanted).unwrap_or_else(|| match mode {
                    ExtraMode::Arcade => arcade::opening(game, seed, run),
                    ExtraMode::Daily => daily::opening(game, seed),
                    ExtraMode::Training => training_mode::opening(game, seed),
                    // No game leaves these to the shared modes.
                    ExtraMode::Online | ExtraMode::Lesson | ExtraMode::Trial => training_mode::opening(game, seed),
                })
            }
            None => self.opening(),
        };
        self.enter(opening);
        if let Some(stored) = stored {
            let run = Box::new(stored.run.clone());
            self.session.run = Some(stored);
            self.keep_run(Some(run));
        }
        if let Some(text) = &self.address.replay {
            self.open_replay(Replay::from_text(text));
        }
    }

    fn open_replay(&mut self, replay: Result<Replay, replay::Error>) {
        if replay.as_ref().is_ok_and(|replay| !replay.start().rules.is_downloaded()) {
            self.waiting_task = Some(Task::Watch(Box::new(replay)));
            return self.ask_for_game();
        }
        match replay.and_then(Playback::open) {
            Ok(playback) => self.visit(viewer::opening(playback)),
            Err(error) => self.notify(error.message()),
        }
    }

    /// A local game waits behind the viewer or a drill, and an online match cannot.
    pub(super) fn visit(&mut self, opening: Opening) {
        if self.session.kind().is_live {
            self.ask_before(Destructive::Visit(Box::new(opening)));
        } else {
            self.visit_now(opening);
        }
    }

    fn visit_now(&mut self, opening: Opening) {
        let has_list_open = self.menus.top() == Some("replays");
        let left = self.switch_to(Session::new(opening));
        if left.kind().is_live {
            self.end(left);
        } else if left.kind() != Kind::VIEWER || self.session.kind() != Kind::VIEWER {
            self.behind.push(Behind { session: left, has_list_open });
        }
        self.effects.extend((self.session.kind() == Kind::VIEWER).then_some(Effect::Focus("#viewer .freeze")));
    }

    fn share_replay(&mut self) {
        self.shared = self.replay_on_show();
        let Some(text) = self.shared.as_ref().map(Replay::to_text) else { return };
        if text.len() > LONGEST_LINK {
            return self.notify("This replay is too long for a link. Save it as a file instead.");
        }
        self.open_menu("share");
        self.effects.push(Effect::CopyLink([REPLAY_FRAGMENT, &text].concat()));
    }
}
