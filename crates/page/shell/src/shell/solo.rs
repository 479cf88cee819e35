//! Playing alone: the computer, the arcade, training and replays. The first frame needs none of them, so their code
//! is downloaded after it, and the rest of the shell reaches that code only through [`Solo`].

use modes::main_event::{self, Wanted};
use modes::{KeptRun, Kind, Opening, arcade, daily, training_mode, viewer};
use parts::{Absent, Part};
use replay::{Playback, Replay};
use sim::{ExtraMode, Game, State};

use super::Shell;
use super::navigation::Behind;
use super::questions::Destructive;
use crate::address::REPLAY_FRAGMENT;
use crate::effect::Effect;
use crate::fighter_files::{replay_from_bytes, replay_from_text};
use crate::screens;
use crate::session::Session;
use crate::stored::{Replays, StoredRun, progress};

/// How many more rounds the list of replays shows at a time.
const ROUNDS_AT_ONCE: usize = 40;

/// Well under what browsers take in an address.
const LONGEST_LINK: usize = 500_000;

pub trait Solo: Sync {
    fn run(&self, shell: &mut Shell, task: Task);
    /// Opens the mode that the address names, or else its ghost.
    fn open_mode(&self, shell: &mut Shell) -> Result<(), Absent>;
}

struct Downloaded;

impl Solo for Downloaded {
    fn run(&self, shell: &mut Shell, task: Task) {
        shell.run_now(task);
    }

    fn open_mode(&self, shell: &mut Shell) -> Result<(), Absent> {
        shell.open_mode()
    }
}

parts::slot! {
    pub static SOLO: dyn Solo = Downloaded, in Solo;
    pub fn register();
}

/// Something that needs [`Solo`], and waits for it if it has not arrived.
pub enum Task {
    ListReplays,
    /// A verb of the list of replays, and its object.
    WorkList(String, String),
    KeepRun(Option<Box<KeptRun>>),
    /// The player has agreed to give this run up.
    EndRun(Box<StoredRun>, Game),
    Watch(Box<Replay>),
    WatchText(String),
    WatchFile(Vec<u8>),
    /// Opens the viewer or a drill, and keeps a local session behind it.
    Visit(Box<Opening>),
    Save(Box<Replay>),
    Share,
    Coach(usize),
    Drill(usize),
}

impl Shell {
    pub fn watch(&mut self, replay: Replay) {
        self.run_solo(Task::Watch(Box::new(replay)));
    }

    /// Shows a `.replay` file, or says why it cannot.
    pub fn watch_file(&mut self, bytes: Vec<u8>) {
        self.run_solo(Task::WatchFile(bytes));
    }

    fn run_now(&mut self, task: Task) {
        match task {
            Task::ListReplays => {
                (self.listed, self.rounds_shown) = (Replays::list(&*self.host.store), ROUNDS_AT_ONCE);
                self.show_list();
            }
            Task::WorkList(verb, object) => self.work_list(&verb, &object),
            Task::KeepRun(run) => self.keep_run(run),
            Task::EndRun(run, game) if run.is_own(game, &*self.host.store) => run.remove(&*self.host.store),
            Task::EndRun(..) => {}
            Task::Watch(replay) => self.open_replay(Ok((*replay).clone()), Task::Watch(replay)),
            Task::WatchText(text) => self.open_replay(replay_from_text(&text), Task::WatchText(text)),
            Task::WatchFile(bytes) => self.open_replay(replay_from_bytes(&bytes), Task::WatchFile(bytes)),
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
        let mut shown = self.listed.iter().take(self.rounds_shown);
        if !Part::FighterFiles.has_arrived() && shown.any(|round| round.replay() == Err(replay::Error::NeedsFighters)) {
            let redraw = Task::WorkList(String::new(), String::new());
            self.wait_for(Absent(Part::FighterFiles), super::parts::Task::Solo(redraw));
        }
        screens::replays::show(&self.listed, self.rounds_shown, self.host.format_date, &mut self.hud);
    }

    fn work_list(&mut self, verb: &str, object: &str) {
        let (store, (index, is_on)) = (&*self.host.store, object.split_once(' ').unwrap_or((object, "")));
        match (verb, index.parse().ok().and_then(|index: usize| self.listed.get_mut(index))) {
            ("watch", Some(round)) => {
                let text = round.text().into();
                return self.run_now(Task::WatchText(text));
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

    fn open_mode(&mut self) -> Result<(), Absent> {
        let (game, mode) = self.address.local_mode().unwrap_or((Game::MainEvent, ExtraMode::Ghosts));
        if game == Game::MainEvent && matches!(mode, ExtraMode::Ghosts | ExtraMode::Daily | ExtraMode::Survival) {
            return super::ghosts::GHOSTS.get()?.open(self);
        }
        if mode == ExtraMode::Maker {
            main_event::downloaded()?;
            super::maker::MAKER.get()?.open(self);
            return Ok(());
        }
        let (stored, seed) = (self.run_to_go_on_with(), self.seed());
        // A link to a fighter starts a run with that fighter, unless it names a run.
        let stored = stored.filter(|_| self.address.fighter.is_none() || self.address.get("run").is_some());
        let run = stored.as_ref().map(|stored| &stored.run);
        let has_achieved = &|name: &str| progress::has_achieved(name, &*self.host.store);
        let (number, guests) = (self.address.number("number"), self.guests.all);
        let own =
            main_event::opening_for(&State::new(game, 0), Wanted { mode, number, seed, run, guests, has_achieved })?;
        let opening = own.unwrap_or_else(|| match mode {
            ExtraMode::Arcade => arcade::opening(game, seed, run),
            ExtraMode::Daily => daily::opening(game, seed),
            // No game leaves any other mode than training to the shared ones.
            _ => training_mode::opening(game, seed),
        });
        self.chosen.take_if(|_| run.is_some());
        self.enter(opening);
        if let Some(stored) = stored {
            let run = Box::new(stored.run.clone());
            self.session.run = Some(stored);
            self.keep_run(Some(run));
        }
        Ok(())
    }

    /// `task` is run again if the replay needs a part that is absent.
    fn open_replay(&mut self, replay: Result<Replay, replay::Error>, task: Task) {
        let absent = match &replay {
            Err(replay::Error::NeedsFighters) => Some(Part::FighterFiles),
            Ok(replay) if !replay.start().rules.is_downloaded() => Some(Part::MainEvent),
            _ => None,
        };
        if let Some(part) = absent {
            return self.wait_for(Absent(part), super::parts::Task::Solo(task));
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
            return self.notify(text::page_replay_too_long());
        }
        self.open_menu("share");
        self.effects.push(Effect::CopyLink([REPLAY_FRAGMENT, &text].concat()));
    }
}
