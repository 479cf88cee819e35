//! Arcade runs that are under way. Each is a record of its own, so that two tabs can each have one.

use inspect::Value;
use modes::KeptRun;
use sim::Game;

use super::store::Store;

const PREFIX: &str = "run.";

/// A run as this tab last read or wrote it.
#[derive(Clone)]
pub struct StoredRun {
    /// The address holds it as `&run=`.
    pub id: String,
    pub run: KeptRun,
}

impl StoredRun {
    pub fn read(id: &str, game: Game, store: &dyn Store) -> Option<Self> {
        let record = store.read(&[PREFIX, id].concat());
        let fields = Some(record.get("run")).filter(|run| run.get("game").as_text() == Some(game.id()))?;
        let number = |name| fields.get(name).as_number().unwrap_or(0.0);
        let flag = |name| fields.get(name).as_bool() == Some(true);
        let run = KeptRun {
            seed: number("seed") as u64,
            fighter: fields.get("fighter").as_text().unwrap_or_default().into(),
            color: number("color") as u32,
            difficulty: number("difficulty") as u32,
            cleared: number("cleared") as u32,
            points: number("points") as u32,
            continues: number("continues") as u32,
            has_lost: flag("hasLost"),
            is_patched: flag("isPatched"),
        };
        Some(Self { id: id.into(), run })
    }

    /// The one that has got furthest in this game, apart from the one with the id `except`.
    pub fn furthest(game: Game, except: Option<&str>, store: &dyn Store) -> Option<Self> {
        let names = store.list(PREFIX);
        let ids = names.iter().filter_map(|name| name.strip_prefix(PREFIX)).filter(|&id| Some(id) != except);
        ids.filter_map(|id| Self::read(id, game, store)).max_by_key(|stored| stored.run.cleared)
    }

    /// Whether the record is still as this tab left it. If another tab has gone on with it, it is theirs.
    pub fn is_own(&self, game: Game, store: &dyn Store) -> bool {
        Self::read(&self.id, game, store).is_some_and(|stored| stored.run == self.run)
    }

    pub fn write(&self, game: Game, store: &dyn Store) {
        let KeptRun { seed, ref fighter, color, difficulty, cleared, points, continues, has_lost, is_patched } =
            self.run;
        let counts = [
            ("color", color),
            ("difficulty", difficulty),
            ("cleared", cleared),
            ("points", points),
            ("continues", continues),
        ];
        let others = [
            ("game", Value::text(game.id())),
            ("seed", Value::Number(seed as f64)),
            ("fighter", Value::text(fighter)),
            ("hasLost", Value::Bool(has_lost)),
            ("isPatched", Value::Bool(is_patched)),
        ];
        let fields = others.into_iter().chain(counts.map(|(name, count)| (name, Value::Number(count.into()))));
        store.write(
            &[PREFIX, &self.id].concat(),
            "run",
            &Value::Object(fields.map(|(name, it)| (name.into(), it)).collect()),
        );
    }

    pub fn remove(&self, store: &dyn Store) {
        store.remove(&[PREFIX, &self.id].concat());
    }
}
