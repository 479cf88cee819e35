//! The options that say where the server's database is.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;
use ladder::Database;

use super::backup::partial_of;

#[derive(Clone, clap::Args)]
pub struct Storage {
    /// The folder for the SQLite database [default: RINGSIDE_DATA, or the user's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// A PostgreSQL database in its place, which several servers can share: postgres://USER:PASSWORD@HOST/NAME
    /// [default: RINGSIDE_DATABASE, unless --data is given]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
}

impl Storage {
    /// SQLite's file. It is `None` with PostgreSQL.
    pub fn file(&self) -> Option<PathBuf> {
        self.url().is_none().then(|| self.folder().join("ringside.sqlite"))
    }

    /// Where results wait while the database is away.
    pub fn journal(&self) -> PathBuf {
        self.folder().join("results")
    }

    /// It fails only for a wrong option or a restore that was cut short. A database that is out of reach fails when it is used.
    pub fn database(&self) -> Result<Database> {
        if let Some(file) = self.file() {
            let partial = partial_of(&file);
            ensure!(
                file.exists() || !partial.exists(),
                "a restore was cut short; run it again, or delete {} to start with no players",
                partial.display()
            );
            file.parent().map(fs::create_dir_all);
            return Ok(Database::in_file(&file)?);
        }
        let url = self.url().filter(|url| url.starts_with("postgres"));
        url.and_then(|url| Database::at(&url).ok())
            .context("--database must look like postgres://USER:PASSWORD@HOST/NAME")
    }

    /// For a command that would be misled by a new, empty database.
    pub fn existing_database(&self) -> Result<Database> {
        if let Some(file) = self.file() {
            ensure!(file.is_file(), "there is no database at {}; name its folder with --data", file.display());
        }
        self.database()
    }

    /// Either flag comes before either variable.
    fn url(&self) -> Option<String> {
        let from_variable = || env::var("RINGSIDE_DATABASE").ok().filter(|url| !url.is_empty() && self.data.is_none());
        self.database.clone().or_else(from_variable)
    }

    pub fn folder(&self) -> PathBuf {
        let from_variable = || env::var_os("RINGSIDE_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "ringside").map(|it| it.data_dir().to_owned());
        self.data.clone().or_else(from_variable).or_else(usual).unwrap_or_default()
    }
}
