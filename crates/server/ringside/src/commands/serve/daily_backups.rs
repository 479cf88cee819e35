//! Backs SQLite up once a day, and deletes the oldest backups.

use std::{fs, time::Duration};

use anyhow::Result;
use tokio::time::sleep;

use crate::commands::{backup::back_up, storage::Storage};

const LOOK_EVERY: Duration = Duration::from_secs(3600);

pub async fn run(storage: Storage, most: usize) {
    while most > 0 && storage.file().is_some() {
        if let Err(error) = rotate(&storage, &ladder::daily::date_at(ladder::now()).to_string(), most).await {
            tracing::warn!("{error:#}");
        }
        sleep(LOOK_EVERY).await;
    }
}

/// An old backup goes only once the day's is whole. Files with other names are the host's.
async fn rotate(storage: &Storage, date: &str, most: usize) -> Result<()> {
    let folder = storage.folder().join("backups");
    fs::create_dir_all(&folder)?;
    let file = folder.join(format!("daily-{date}.sqlite"));
    if !file.exists() {
        back_up(storage, &file).await?;
        tracing::info!(file = %file.display(), "backed up");
    }
    let names = fs::read_dir(&folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let is_daily = |name: &String| {
        let day = name.strip_prefix("daily-").and_then(|rest| rest.strip_suffix(".sqlite"));
        day.is_some_and(|day| day.len() == date.len() && day <= date)
    };
    let mut names: Vec<_> = names.filter(is_daily).collect();
    names.sort_unstable();
    Ok(names.iter().rev().skip(most).try_for_each(|name| fs::remove_file(folder.join(name)))?)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        storage: Storage,
    }

    #[tokio::test]
    async fn the_newest_backups_stay_and_a_failed_one_deletes_nothing() {
        let data = tempfile::tempdir().unwrap();
        let Arguments { storage } = Arguments::parse_from(["", "--data", data.path().to_str().unwrap()]);
        let database = storage.database().unwrap();
        database.pool().await.unwrap();
        let backups = data.path().join("backups");
        fs::create_dir(&backups).unwrap();
        fs::write(backups.join("daily-of-mine.sqlite"), "").unwrap();
        for date in ["2027-01-30", "2027-01-31", "2027-01-31", "2027-02-01"] {
            rotate(&storage, date, 2).await.unwrap();
        }
        database.close().await;
        fs::write(storage.file().unwrap(), "no database").unwrap();
        assert!(rotate(&storage, "2027-02-02", 1).await.is_err());

        let mut names: Vec<_> = fs::read_dir(backups).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names, ["daily-2027-01-31.sqlite", "daily-2027-02-01.sqlite", "daily-of-mine.sqlite"]);
    }
}
