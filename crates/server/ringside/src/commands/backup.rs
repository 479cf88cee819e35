//! Backing up and restoring SQLite. The new file is made aside and checked, and only then given its name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ladder::Database;

use super::storage::Storage;

pub async fn back_up(storage: &Storage, file: &Path) -> Result<()> {
    storage.file().context("back up PostgreSQL with its own pg_dump")?;
    ensure!(!file.exists(), "{} exists already; name a new file", file.display());
    let database = storage.existing_database()?;
    let copying = async {
        let draft = Draft::of(file)?;
        database.copy_to(draft.file().to_str().context("its name is not UTF-8")?).await?;
        Database::in_file(&draft.file())?.check_whole().await?;
        draft.finish()
    };
    copying.await.with_context(|| format!("cannot back up to {}", file.display()))
}

/// It only reads the backup, and never writes over a database, which a server may have open.
pub async fn restore(storage: &Storage, backup: &Path) -> Result<()> {
    let target = storage.file().context("restore PostgreSQL with its own pg_restore")?;
    ensure!(backup.is_file(), "there is no file {}", backup.display());
    // A log that was left behind would be played into the restored database.
    for file in [target.clone(), log_of(&target)] {
        let is_in_use = fs::metadata(&file).is_ok_and(|file| file.len() > 0);
        ensure!(!is_in_use, "{} exists; stop the server and move ringside.sqlite* away first", file.display());
    }
    let cannot = || format!("cannot restore to {}", target.display());
    target.parent().map(fs::create_dir_all).transpose().with_context(cannot)?;
    let draft = Draft::of(&target).with_context(cannot)?;
    // A plain copy of a server's folder has its latest changes in the log.
    for (from, to) in [(backup.into(), draft.file()), (log_of(backup), log_of(&draft.file()))] {
        if from.exists() {
            let mut source = File::open(&from).with_context(|| format!("cannot read {}", from.display()))?;
            File::create(to).and_then(|mut copy| io::copy(&mut source, &mut copy)).with_context(cannot)?;
        }
    }
    let database = Database::in_file(&draft.file())?;
    database
        .check_whole()
        .await
        .with_context(|| format!("{} is not a backup, or not a whole one", backup.display()))?;
    database.pool().await.with_context(|| format!("this release cannot use {}", backup.display()))?;
    database.close().await;
    give_to_folders_owner(&draft.file(), &target).with_context(cannot)?;
    draft.finish().with_context(cannot)
}

/// The folder in which `file` is made.
pub fn partial_of(file: &Path) -> PathBuf {
    file.with_added_extension("partial")
}

fn log_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// Root restores for a service that runs as another user.
#[cfg(unix)]
fn give_to_folders_owner(file: &Path, target: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};

    let (folder, is_root) = (fs::metadata(folder_of(target))?, fs::metadata(file)?.uid() == 0);
    if is_root { chown(file, Some(folder.uid()), Some(folder.gid())) } else { Ok(()) }
}

#[cfg(not(unix))]
fn give_to_folders_owner(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// A file that is being made. Dropping it leaves nothing behind.
struct Draft<'a> {
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// It takes the place of any that a killed command has left.
    fn of(target: &'a Path) -> Result<Self> {
        fs::remove_dir_all(partial_of(target)).ok();
        fs::create_dir(partial_of(target))?;
        Ok(Self { target })
    }

    fn file(&self) -> PathBuf {
        partial_of(self.target).join("unfinished")
    }

    fn finish(self) -> Result<()> {
        File::options().write(true).open(self.file())?.sync_all()?;
        fs::rename(self.file(), self.target)?;
        // The name must outlast a power cut too. Windows cannot open a folder, and needs no such step.
        File::open(folder_of(self.target)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        // SQLite's own thread may add a file to the folder while it is being emptied.
        let is_refilled = |error: io::Error| error.kind() == io::ErrorKind::DirectoryNotEmpty;
        while fs::remove_dir_all(partial_of(self.target)).is_err_and(is_refilled) {}
    }
}
