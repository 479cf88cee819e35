//! Results on their way to the database. Each is written to a file first, so that it outlasts an outage and a restart.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;

use crate::database::Database;
use crate::referee::Verdict;
use crate::results;

const ENDING: &str = "result";
/// Set aside as a match opens, so that a disk which fills meanwhile still takes its result. A long match needs half.
const RESERVED_BYTES: usize = 64 * 1024;

/// A file holds one as a line of JSON. A later release must still read it.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub id: i64,
    pub players: [i64; 2],
    pub verdict: Verdict,
    pub at: i64,
}

/// The file for one match. Its lock keeps other servers that share the folder away from it.
pub struct Page {
    file: File,
    path: PathBuf,
}

/// How far a result has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Database,
    File,
    Memory,
}

pub struct Journal {
    folder: PathBuf,
    /// Oldest first, which is the order in which they are rated.
    unstored: Mutex<Vec<(Entry, Option<Page>)>>,
}

impl Journal {
    /// Takes up what a server that has stopped left in `folder`.
    pub fn open(folder: PathBuf) -> Self {
        let paths = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path());
        let mut unstored: Vec<_> = paths.filter_map(|path| Page::take_up(path).ok()?).collect();
        unstored.sort_by_key(|(entry, _)| entry.at);
        Self { folder, unstored: Mutex::new(unstored) }
    }

    /// `None` where the folder takes no file. The database may still take the result.
    pub async fn reserve(&self, id: i64) -> Option<Page> {
        let folder = self.folder.clone();
        spawn_blocking(move || Page::reserve(&folder, id).ok()).await.ok()?
    }

    /// Stores a result, now or as soon as the database lets it. `when_safe` is called once a kill cannot lose it.
    pub async fn keep(&self, entry: Entry, page: Option<Page>, database: &Database, when_safe: impl Fn()) -> Place {
        let line = serde_json::to_string(&entry).expect("an entry is plain data") + "\n";
        let page = spawn_blocking(move || page?.write(&line)).await.ok().flatten();
        if page.is_some() {
            when_safe();
        }
        if store(&entry, database).await {
            when_safe();
            page.into_iter().for_each(Page::remove);
            return Place::Database;
        }
        let kept = if page.is_some() { Place::File } else { Place::Memory };
        self.unstored.lock().push((entry, page));
        kept
    }

    /// Tries again with all that waits, until the database refuses one.
    pub async fn catch_up(&self, database: &Database) {
        let mut waiting = std::mem::take(&mut *self.unstored.lock()).into_iter();
        while let Some((entry, page)) = waiting.next() {
            if !store(&entry, database).await {
                self.unstored.lock().splice(..0, [(entry, page)].into_iter().chain(waiting));
                return;
            }
            page.into_iter().for_each(Page::remove);
        }
    }

    pub fn unstored(&self) -> usize {
        self.unstored.lock().len()
    }
}

async fn store(Entry { id, players, verdict, at }: &Entry, database: &Database) -> bool {
    database.watched(results::store(database, *id, *players, verdict, *at)).await.is_ok()
}

impl Page {
    fn reserve(folder: &Path, id: i64) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{id}.{ENDING}"));
        let mut page = Self { file: File::create_new(&path)?, path };
        page.file.try_lock()?;
        // Whatever part of it the disk has room for may still be enough.
        page.file.write_all(&[b'\n'; RESERVED_BYTES]).ok();
        Ok(page)
    }

    /// A file with no whole entry is of a match that was never decided, and is removed.
    fn take_up(path: PathBuf) -> io::Result<Option<(Entry, Option<Self>)>> {
        if path.extension() != Some(ENDING.as_ref()) {
            return Ok(None);
        }
        let (mut page, mut bytes) = (Self { file: File::open(&path)?, path }, Vec::new());
        page.file.try_lock()?;
        page.file.read_to_end(&mut bytes)?;
        let Ok(entry) = serde_json::from_slice(&bytes) else {
            page.remove();
            return Ok(None);
        };
        Ok(Some((entry, Some(page))))
    }

    /// Gives the page back if the line is on the disk.
    fn write(mut self, line: &str) -> Option<Self> {
        let file = &mut self.file;
        if file.rewind().and_then(|()| file.write_all(line.as_bytes())).and_then(|()| file.sync_all()).is_err() {
            self.remove();
            return None;
        }
        // The file's name must outlast a power cut too. Windows cannot open a folder, and needs no such step.
        self.path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
        Some(self)
    }

    pub fn remove(self) {
        drop(self.file);
        fs::remove_file(self.path).ok();
    }
}
