//! `ringside admin`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use ladder::{moderation, players};

use super::backup::{back_up, restore};
use super::stop_signal::stop_signal;
use super::storage::Storage;
use super::table::markdown;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    storage: Storage,
}

/// A player is named by the id on their page or in the list of reports.
#[derive(clap::Subcommand)]
enum Task {
    /// List the players who have been reported, the most reported first
    Reports,
    /// Give a player another name
    Rename { player: i64, name: String },
    /// Take a player off every board, and keep them from quick match and the daily run
    Ban { player: i64 },
    /// Lift a ban, and put the player back on the boards
    Unban { player: i64 },
    /// Take a player off one board: main-event, or a date such as 2027-01-31
    RemoveScore { player: i64, board: String },
    /// List the gallery's fighters that wait for approval or have been reported
    Fighters,
    /// Show a fighter in the gallery, and dismiss its reports
    ApproveFighter { fighter: i64 },
    /// Delete a fighter from the gallery
    RemoveFighter { fighter: i64 },
    /// Copy the SQLite database to a new file; safe while a server runs
    Backup { file: PathBuf },
    /// Make the SQLite database from a backup, in a folder that has none
    Restore { file: PathBuf },
}

#[tokio::main]
pub async fn run(Options { task, storage }: Options) -> Result<()> {
    // Dropping the work undoes whatever it has half done.
    tokio::select! {
        biased;
        () = stop_signal()? => bail!("interrupted"),
        outcome = carry_out(task, &storage) => outcome,
    }
}

async fn carry_out(task: Task, storage: &Storage) -> Result<()> {
    let database = match &task {
        Task::Backup { file } => return back_up(storage, file).await,
        Task::Restore { file } => return restore(storage, file).await,
        _ => storage.existing_database()?,
    };
    match task {
        Task::Reports => {
            // Quoting shows where a name ends, and keeps a spreadsheet from running it.
            let rows = moderation::reports(&database)
                .await?
                .into_iter()
                .map(|(id, name, reason, count)| [id.to_string(), format!("{name:?}"), reason, count.to_string()]);
            writeln!(io::stdout(), "{}", markdown(["Player", "Name", "Reason", "Reports"], rows))?;
        }
        Task::Rename { player, name } => drop(players::rename(&database, player, &name).await?),
        Task::Ban { player } => moderation::set_banned(&database, player, true).await?,
        Task::Unban { player } => moderation::set_banned(&database, player, false).await?,
        Task::RemoveScore { player, board } => moderation::remove_score(&database, player, &board).await?,
        Task::Fighters => {
            let rows =
                moderation::fighters(&database).await?.into_iter().map(|(id, name, owner, approved, reports)| {
                    let state = if approved == 1 { "approved" } else { "waiting" };
                    [
                        id.to_string(),
                        format!("{name:?}"),
                        owner.to_string(),
                        state.into(),
                        reports.to_string(),
                        format!("/f/{id}"),
                    ]
                });
            writeln!(
                io::stdout(),
                "{}",
                markdown(["Fighter", "Name", "Player", "State", "Reports", "See it at"], rows)
            )?;
        }
        Task::ApproveFighter { fighter } => moderation::approve_fighter(&database, fighter).await?,
        Task::RemoveFighter { fighter } => moderation::remove_fighter(&database, fighter).await?,
        Task::Backup { .. } | Task::Restore { .. } => {}
    }
    database.close().await;
    Ok(())
}
