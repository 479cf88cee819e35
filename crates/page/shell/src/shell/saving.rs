//! Keeps what the player has earned when a session ends or the page goes, and takes in what other tabs have kept.

use modes::{KeptRun, Request};
use replay::Replay;

use super::solo::Task;
use super::{Host, Shell};
use crate::session::Session;
use crate::stored::{Replays, Scores, Settings, StoredRun};

impl Shell {
    /// The page is closing, or has been hidden. A phone may then close it without another word.
    pub fn save_progress(&mut self) {
        for session in [&mut self.session].into_iter().chain(self.behind.iter_mut().map(|it| &mut it.session)) {
            save(session, &mut self.scores, &mut self.replays, &self.host);
        }
    }

    /// Another tab, or an import, has changed what is stored.
    pub fn reload_stored(&mut self) {
        let store = &*self.host.store;
        self.scores = Scores::load(store);
        self.settings = Settings::load(
            self.host.prefers_reduced_motion,
            self.host.has_small_screen,
            &mut self.controls.bindings,
            store,
        );
        self.apply_settings();
        self.refresh_hints();
        self.run(super::parts::Task::SeatGuests);
    }

    /// Closes a session that will not come back.
    pub(super) fn end(&mut self, mut session: Session) {
        session.mode.leave(&mut self.hud);
        save(&mut session, &mut self.scores, &mut self.replays, &self.host);
        if let Some(run) = session.run {
            self.run_solo(Task::EndRun(Box::new(run), session.state.game()));
        }
    }

    /// Stores the arcade run, and puts it into the address so that a reload comes back to it. `None` ends it.
    pub(super) fn keep_run(&mut self, run: Option<Box<KeptRun>>) {
        let (game, store) = (self.session.state.game(), &*self.host.store);
        let own = self.session.run.take().filter(|stored| stored.is_own(game, store));
        let Some(run) = run else { return own.into_iter().for_each(|stored| stored.remove(store)) };
        let id = own.map_or_else(|| format!("{}-{}", (self.host.date)() as u64, (self.host.random_seed)()), |it| it.id);
        let stored = self.session.run.insert(StoredRun { id, run: *run });
        stored.write(game, store);
        if self.address.get("run") != Some(&stored.id) {
            let query = ["&mode=arcade&run=", &stored.id].concat();
            self.grant(vec![Request::ReplaceAddress(query)]);
        }
    }

    pub(super) fn keep_round(&mut self, stored_as: Option<String>, replay: &Replay) {
        let name = stored_as.unwrap_or_else(|| new_name(&self.host));
        self.replays.keep(&name, replay, self.session.is_patched, (self.host.date)(), &*self.host.store);
    }
}

fn save(session: &mut Session, scores: &mut Scores, replays: &mut Replays, host: &Host) {
    if let Some(score) = session.score() {
        scores.offer(session.state.game(), score, &*host.store);
    }
    if let Some(replay) = session.unfinished_round() {
        replays.keep(
            session.stored_as.get_or_insert_with(|| new_name(host)),
            &replay,
            session.is_patched,
            (host.date)(),
            &*host.store,
        );
        if replay.forfeiter().is_some() {
            session.last_round = Some(replay);
        }
    }
}

fn new_name(host: &Host) -> String {
    Replays::name((host.date)(), (host.random_seed)())
}
