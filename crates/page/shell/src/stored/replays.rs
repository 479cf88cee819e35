//! Recorded rounds. Each is a record of its own, so that tabs which write at the same moment all keep theirs.
//! Only the player deletes one.

use inspect::Value;
use replay::Replay;

use super::store::Store;

const PREFIX: &str = "round.";

#[derive(Default)]
pub struct Replays {
    last_kept_at: f64,
}

pub struct StoredRound {
    name: String,
    /// In milliseconds since 1970.
    pub kept_at: f64,
    pub is_starred: bool,
    text: String,
}

impl Replays {
    /// A name for a round's record. No other round has both these numbers.
    pub fn name(time: f64, number: u64) -> String {
        format!("{PREFIX}{}-{number}", time as u64)
    }

    /// Those with a star come first, and otherwise the newest.
    pub fn list(store: &dyn Store) -> Vec<StoredRound> {
        let mut rounds: Vec<StoredRound> = Vec::new();
        for name in store.list(PREFIX) {
            let record = store.read(&name);
            let (entry, is_starred) = (record.get("round"), record.get("starred").as_bool() == Some(true));
            let (kept_at, text) = (time_of(entry), entry.get("replay").as_text().unwrap_or_default().into());
            let place = rounds.partition_point(|other| (other.is_starred, other.kept_at) >= (is_starred, kept_at));
            rounds.insert(place, StoredRound { name, kept_at, is_starred, text });
        }
        rounds
    }

    /// Writes a round, or a later state of one that is already there under this name.
    pub fn keep(&mut self, name: &str, replay: &Replay, is_patched: bool, now: f64, store: &dyn Store) {
        // A tab that was left behind in an online match must not cut short what another tab has finished.
        let reached = f64::from(replay.ticks() + if replay.result().is_some() { replay::MAX_TICKS } else { 0 });
        if store.read(name).get("round").get("reached").as_number() > Some(reached) {
            return;
        }
        // A script can end several rounds in one millisecond.
        self.last_kept_at = now.max(self.last_kept_at + 1.0);
        let mut entry = vec![
            ("at".into(), Value::Number(self.last_kept_at)),
            ("replay".into(), Value::Text(replay.to_text())),
            ("reached".into(), Value::Number(reached)),
        ];
        entry.extend(is_patched.then(|| ("isPatched".into(), Value::Bool(true))));
        store.write(name, "round", &Value::Object(entry));
    }
}

impl StoredRound {
    pub fn replay(&self) -> Result<Replay, replay::Error> {
        crate::fighter_files::replay_from_text(&self.text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Another tab may have deleted it meanwhile, and then a star brings it back.
    pub fn set_starred(&mut self, is_starred: bool, store: &dyn Store) {
        if matches!(store.read(&self.name).get("round"), Value::Null) {
            let entry = vec![("at".into(), Value::Number(self.kept_at)), ("replay".into(), Value::text(&self.text))];
            store.write(&self.name, "round", &Value::Object(entry));
        }
        self.is_starred = is_starred;
        store.write(&self.name, "starred", &Value::Bool(is_starred));
    }

    /// A star that another tab has given it counts too.
    pub fn delete_unless_starred(&self, store: &dyn Store) {
        if store.read(&self.name).get("starred").as_bool() != Some(true) {
            store.remove(&self.name);
        }
    }
}

fn time_of(entry: &Value) -> f64 {
    entry.get("at").as_number().unwrap_or(0.0)
}
