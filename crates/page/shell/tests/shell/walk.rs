//! Walks the page at random, in two tabs. After each step, all that was made is still there, or the player agreed to
//! lose it. `tests/browser/walk.long.mjs` does the same for what JavaScript stores, and for exports.
//!
//! A feature that stores something adds a kind of `Made`, a step that makes it, and a way to find it.

use serde_json::json;
use shell::Store;
use sim::Random;

use crate::page::{A_WHOLE_ROUND, Page, Storage};

const STEPS: usize = 70;

#[derive(Clone, Debug, PartialEq)]
enum Made {
    /// With the hash of its end.
    Replay {
        hash: u64,
        is_starred: bool,
    },
    /// With the stages that are cleared, and the points.
    Run(u64, u64),
    /// With the row's index, and the key.
    Binding(usize, &'static str),
    /// With its link.
    Fighter(String),
    Volume(u32),
    Best(u64),
}

struct Tab {
    page: Page,
    /// What this tab has made and storage has not taken yet.
    unsaved: Vec<Made>,
    run: Option<Made>,
}

struct Walk {
    random: Random,
    storage: Storage,
    tabs: [Tab; 2],
    saved: Vec<Made>,
    story: Vec<&'static str>,
}

/// Opens with a fresh seed each time, as a player's address does.
fn open(storage: &Storage) -> Tab {
    Tab { page: Page::open_exactly(storage, "clock=manual"), unsaved: Vec::new(), run: None }
}

fn is_there(made: &Made, storage: &Storage) -> bool {
    let any = |prefix, is_it: &dyn Fn(serde_json::Value) -> bool| {
        storage.list(prefix).iter().any(|name| is_it(storage.record(name)))
    };
    match *made {
        Made::Replay { hash, is_starred } => any("round.", &|record| {
            let replay = record["round"]["replay"].as_str().and_then(|text| replay::Replay::from_text(text).ok());
            replay.is_some_and(|it| it.hash() == hash) && (!is_starred || record["starred"] == true)
        }),
        Made::Run(cleared, points) => {
            any("run.", &|it| it["run"]["cleared"] == cleared && it["run"]["points"] == points)
        }
        Made::Binding(row, key) => storage.record("settings")["bindings"][["p1.left.0", "p1.right.0"][row]] == key,
        Made::Fighter(ref link) => any("fighter.", &|it| it["link"] == **link),
        Made::Volume(percent) => storage.record("settings")["music"] == percent,
        Made::Best(points) => storage.record("scores")["model-duel-arcade"].as_u64() >= Some(points),
    }
}

impl Walk {
    fn new(seed: u64) -> Self {
        let storage = Storage::default();
        Self {
            random: Random::new(seed),
            tabs: [open(&storage), open(&storage)],
            storage,
            saved: Vec::new(),
            story: Vec::new(),
        }
    }

    fn forget(&mut self, is_gone: impl Fn(&Made) -> bool) {
        self.saved.retain(|made| !is_gone(made));
        self.tabs.iter_mut().for_each(|tab| tab.unsaved.retain(|made| !is_gone(made)));
    }

    fn make(&mut self, made: Made) {
        self.tabs[0].unsaved.push(made);
    }

    /// The first tab's run has moved on or has been given up.
    fn set_run(&mut self, run: Option<Made>) {
        let old = std::mem::replace(&mut self.tabs[0].run, run.clone());
        self.forget(|made| Some(made) == old.as_ref());
        run.into_iter().for_each(|run| self.make(run));
    }

    /// Answers any question at random, and tells whether the way was then clear.
    fn answer(&mut self) -> bool {
        if self.tabs[0].page.shell.menu_in_use() != Some("question") {
            return true;
        }
        // After a reload, the run that the question is about may be one that the other tab has taken further.
        self.tabs[0].run = Some(run_on(&mut self.tabs[0].page));
        let agrees = self.random.below(2) == 0;
        self.tabs[0].page.act(if agrees { "yes" } else { "close" });
        if agrees {
            self.set_run(None);
        }
        agrees
    }

    fn go(&mut self, query: &str) -> bool {
        self.tabs[0].page.act(&format!("go {query}"));
        self.answer()
    }

    fn note_round(&mut self, state: &serde_json::Value) {
        let hash = u64::from_str_radix(state["hash"].as_str().unwrap(), 16).unwrap();
        self.make(Made::Replay { hash, is_starred: false });
    }

    /// The browser asks before a tab closes with anything unsaved, and this player goes ahead.
    fn close_tab(&mut self) {
        let tab = &mut self.tabs[0];
        if !tab.page.storage.retry() {
            (tab.unsaved, tab.run) = (Vec::new(), None);
        }
    }

    fn play_a_round(&mut self) {
        if self.go("game=model-duel") {
            let page = &mut self.tabs[0].page;
            page.hold("KeyS", 1 + self.random.below(60));
            let ticks = if self.random.below(2) == 0 { A_WHOLE_ROUND } else { 240 };
            let state = (0..ticks)
                .map(|_| page.step(1))
                .find(|state| state["gameOver"] == true)
                .unwrap_or_else(|| page.step(0));
            page.shell.save_progress();
            if state["players"][0]["health"] != 100 {
                self.note_round(&state);
            }
        }
    }

    fn play_the_arcade(&mut self) {
        let is_in_run = self.tabs[0].page.shown("body", 0, stage::hud::Part::Attribute("data-mode")) == "arcade";
        if !is_in_run && !self.go("game=model-duel&mode=arcade") {
            return;
        }
        let page = &mut self.tabs[0].page;
        page.act("fight");
        if page.step(0)["gameOver"] == true {
            page.press("KeyR");
        }
        let before = run_on(page);
        page.patch(json!({ "players": [{ "health": 1 + self.random.below(99) }, { "health": 0 }] })).step(1);
        let after = run_on(page);
        self.forget(|made| *made == before);
        self.set_run(Some(after).filter(|run| !matches!(run, Made::Run(5, _))));
    }

    fn work_the_list(&mut self, stars: bool) {
        let page = &mut self.tabs[0].page;
        if page.listed_rounds().is_empty() {
            return drop(page.act("close"));
        }
        page.act(if stars { "star 0 true" } else { "clear-replays" });
        page.act("close");
        let storage = page.storage.clone();
        if stars {
            let all = self.saved.iter().chain(&self.tabs[0].unsaved);
            let starred = all.filter_map(|made| if let Made::Replay { hash, .. } = *made { Some(hash) } else { None });
            let starred =
                starred.map(|hash| Made::Replay { hash, is_starred: true }).filter(|it| is_there(it, &storage));
            starred.collect::<Vec<_>>().into_iter().for_each(|made| self.make(made));
        } else {
            self.forget(|made| matches!(made, Made::Replay { is_starred: false, .. }));
        }
    }

    fn rebind(&mut self) {
        let (row, key) = (self.random.below(2) as usize, ["KeyZ", "KeyX", "KeyV"][self.random.below(3) as usize]);
        let page = &mut self.tabs[0].page;
        ["open controls", ["rebind 0", "rebind 3"][row]].into_iter().for_each(|action| drop(page.act(action)));
        page.type_key(key).act("close");
        self.forget(|made| matches!(made, Made::Binding(other, _) if *other == row));
        self.make(Made::Binding(row, key));
    }

    /// Opens a link to a fighter, and keeps it or deletes it.
    fn work_a_fighter(&mut self) {
        let link = crate::own_fighters::link("NOVA", 900 + self.random.below(3));
        if self.go("game=main-event") {
            self.tabs[0].page.visit(&format!("game=main-event&clock=manual#fighter={link}"));
            let (keeps, made) = (self.random.below(4) > 0, Made::Fighter(link));
            self.tabs[0].page.act(if keeps { "keep-fighter" } else { "delete-fighter" });
            if keeps { self.make(made) } else { self.forget(|other| *other == made) }
        }
    }

    fn step(&mut self) {
        // Two tabs that change one setting or one run, while neither can store it, cannot both have their way.
        let may_change = self.tabs[1].page.storage.retry();
        let name = match self.random.below(15) {
            14 if may_change => (self.work_a_fighter(), "fighter").1,
            0 | 1 => (self.play_a_round(), "round").1,
            2..=4 if may_change => (self.play_the_arcade(), "arcade").1,
            5 => {
                let stars = self.random.below(4) > 0;
                self.work_the_list(stars);
                "list"
            }
            6 if may_change => (self.rebind(), "rebind").1,
            7 if may_change => {
                let percent = self.random.below(100);
                self.tabs[0].page.act(&format!("set music {percent}"));
                self.forget(|made| matches!(made, Made::Volume(_)));
                self.make(Made::Volume(percent));
                "volume"
            }
            8 => {
                self.close_tab();
                self.tabs[0].page.reload();
                if let Some(run) = self.tabs[0].run.clone().filter(|run| self.saved.contains(run)) {
                    assert_eq!(run_on(&mut self.tabs[0].page), run, "after {:?}", self.story);
                }
                "reload"
            }
            9 => {
                self.tabs[0].page.go_back();
                self.answer();
                "back"
            }
            10 => {
                self.close_tab();
                self.tabs[0].page.shell.save_progress();
                self.tabs[0] = open(&self.storage);
                "new tab"
            }
            11 => {
                self.storage.is_full.set(!self.storage.is_full.get());
                "fill or free"
            }
            _ => {
                self.tabs.swap(0, 1);
                self.tabs[0].page.shell.reload_stored();
                "other tab"
            }
        };
        self.story.push(name);
    }

    /// The first thing that is gone.
    fn loss(&mut self) -> Option<String> {
        for tab in &mut self.tabs {
            if tab.page.storage.retry() {
                self.saved.append(&mut tab.unsaved);
            }
        }
        let saved = self.saved.iter().map(|made| (made, &self.storage));
        let unsaved = self.tabs.iter().flat_map(|tab| tab.unsaved.iter().map(|made| (made, &tab.page.storage)));
        let (lost, _) = saved.chain(unsaved).find(|(made, storage)| !is_there(made, storage))?;
        Some(format!("{lost:?} is gone after {:?}", self.story))
    }
}

/// As the line under the HUD tells it.
fn run_on(page: &mut Page) -> Made {
    let line = page.text("#mode-line");
    let numbers: Vec<u64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
    Made::Run(numbers[0] - u64::from(line.starts_with("Arcade")), numbers[2])
}

/// `mishap` is called after each step.
fn walk(seed: u64, mishap: impl Fn(&Storage)) -> Option<String> {
    let mut walk = Walk::new(seed);
    let mut page = Page::open_with(&walk.storage, "game=model-duel&mode=arcade");
    page.fight();
    walk.make(Made::Best(page.storage.record("scores")["model-duel-arcade"].as_u64().unwrap()));
    (0..STEPS).find_map(|_| {
        walk.step();
        mishap(&walk.storage);
        walk.loss()
    })
}

#[test]
fn slow_run_nothing_that_was_made_is_lost() {
    let seeds = std::env::var("SEEDS").map_or(12, |count| count.parse().unwrap());
    for seed in 0..seeds {
        assert_eq!(walk(seed, |_| {}), None, "with seed {seed}");
    }
}

#[test]
fn it_finds_a_loss_of_each_kind() {
    for (prefix, kind) in
        [("round.", "Replay"), ("run.", "Run"), ("scores", "Best"), ("fighter.", "Fighter"), ("settings", "")]
    {
        let remove_one = |storage: &Storage| storage.list(prefix).iter().take(1).for_each(|name| storage.remove(name));
        let loss = (0..4).find_map(|seed| walk(seed, remove_one));
        assert!(loss.as_ref().is_some_and(|loss| loss.starts_with(kind)), "{prefix}: {loss:?}");
    }
}
