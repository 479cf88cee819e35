//! The connection to SQLite or PostgreSQL, and its migrations.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{env, io};

use parking_lot::{Mutex, MutexGuard};
use sqlx::any::{AnyPoolOptions, install_default_drivers};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, ConnectOptions, Connection, Executor, SqlSafeStr};
use sqlx::{query, query_scalar};
use tokio::sync::OnceCell;
use tokio::time::timeout;
use url::Url;

use crate::error::{Error, Result};
use crate::health::{Fault, Health};

/// Never change one that has been released. Add the next.
const MIGRATIONS: [(&str, &str); 4] = [
    ("first", include_str!("../migrations/1-first.sql")),
    ("bans, waits and names", include_str!("../migrations/2-bans-waits-and-names.sql")),
    ("gallery", include_str!("../migrations/3-gallery.sql")),
    ("ghosts and ranks", include_str!("../migrations/4-ghosts-and-ranks.sql")),
];
/// A result that a player has been told must outlast a power cut, which takes `FULL`.
const SQLITE_SET_UP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA busy_timeout = 5000";
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const LONGEST_TO_CONNECT: Duration = Duration::from_secs(3);
/// SQLite's code for a malformed file, and PostgreSQL's for damaged data and a damaged index.
const DAMAGE_CODES: [&str; 3] = ["11", "XX001", "XX002"];

pub type Transaction = sqlx::Transaction<'static, Any>;

#[derive(Clone)]
pub struct Database(Arc<Shared>);

struct Shared {
    pool: AnyPool,
    is_sqlite: bool,
    migrated: OnceCell<()>,
    health: Mutex<Health>,
}

impl Database {
    /// It connects on first use, so a server can start before its database does.
    ///
    /// # Errors
    /// If `url` is not a database's address.
    pub fn at(url: &str) -> Result<Self> {
        install_default_drivers();
        let is_sqlite = url.starts_with("sqlite:");
        let url = if is_sqlite { url.into() } else { verified_unless_local(url)? };
        let pool = AnyPoolOptions::new()
            .acquire_timeout(LONGEST_WAIT / 2)
            .after_connect(move |connection, _| {
                Box::pin(
                    async move { if is_sqlite { connection.execute(SQLITE_SET_UP).await.map(drop) } else { Ok(()) } },
                )
            })
            .connect_lazy(&url)?;
        Ok(Self(Arc::new(Shared { pool, is_sqlite, migrated: OnceCell::new(), health: Mutex::default() })))
    }

    /// An SQLite file, which is made if it is missing.
    pub fn in_file(path: &Path) -> Result<Self> {
        let url = std::path::absolute(path).ok().and_then(|path| Url::from_file_path(path).ok());
        Self::at(&format!("sqlite://{}?mode=rwc", url.ok_or(Error::Invalid("That is not a file's path."))?.path()))
    }

    /// Brings the tables up to date the first time.
    pub async fn pool(&self) -> Result<&AnyPool> {
        if let Some(cause) = self.health().why_unreachable() {
            return Err(Error::Unreachable(cause));
        }
        self.0.migrated.get_or_try_init(|| async { self.migrate(self.connect().await?).await }).await?;
        Ok(&self.0.pool)
    }

    /// A transaction that will write. SQLite takes its lock at once, since it could not wait for it later.
    pub async fn begin(&self) -> Result<Transaction> {
        Ok(self.pool().await?.begin_with(if self.0.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?)
    }

    /// The same, once no other server has a transaction of this `name` open.
    pub(crate) async fn begin_alone(&self, name: &str) -> Result<Transaction> {
        let mut transaction = self.begin().await?;
        query("INSERT INTO settings VALUES ($1, 0) ON CONFLICT (name) DO UPDATE SET value = settings.value + 1")
            .bind(name)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction)
    }

    /// Writes a copy of an SQLite database to a new file. It is safe while a server uses it.
    pub async fn copy_to(&self, path: &str) -> Result {
        query("VACUUM INTO $1").bind(path).execute(&mut self.connect().await?).await?;
        Ok(())
    }

    /// Reads all of an SQLite file, and fails unless it is a Ringside database with nothing missing.
    pub async fn check_whole(&self) -> Result {
        let mut connection = self.connect().await?;
        let findings: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
        if findings != "ok" {
            return Err(sqlx::Error::Protocol(findings.replace('\n', " ")).into());
        }
        let ours =
            "SELECT COUNT(*) FROM sqlite_schema WHERE name IN ('_sqlx_migrations', 'players', 'results', 'tallies')";
        if query_scalar::<_, i64>(ours).fetch_one(&mut connection).await? < 4 {
            return Err(Error::Invalid("it lacks Ringside's tables"));
        }
        Ok(connection.close().await?)
    }

    /// Afterwards SQLite's own file holds everything, so it can be copied without its `-wal`.
    pub async fn close(&self) {
        if self.0.is_sqlite && self.0.migrated.initialized() {
            self.0.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)").await.ok();
        }
        self.0.pool.close().await;
    }

    /// Finds out whether it can be reached, and brings the tables up to date if it can.
    pub async fn probe(&self) {
        let reaching = async {
            let connection = self.connect().await?;
            self.0.migrated.get_or_try_init(|| self.migrate(connection)).await
        };
        match reaching.await {
            Ok(_) => self.health().note_connection(),
            Err(cause) => self.health().note_failure(Fault::Unreachable, cause.to_string()),
        }
    }

    /// Finds damage to an SQLite file in pages that no request has read yet.
    pub(crate) async fn look_for_damage(&self) -> Result {
        if self.0.is_sqlite {
            let findings: String = query_scalar("PRAGMA quick_check(1)").fetch_one(self.pool().await?).await?;
            if findings != "ok" {
                self.health().note_failure(Fault::Damaged, format!("the database file is damaged: {findings}"));
            }
        }
        Ok(())
    }

    /// Runs work that writes, and notes whether the database let it.
    pub(crate) async fn watched<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let outcome = timeout(LONGEST_WAIT, work).await.unwrap_or_else(|_| Err(no_answer()));
        match &outcome {
            Ok(_) => self.health().note_write(),
            Err(error) => self.note(error).await,
        }
        outcome
    }

    /// Takes any error, and notes it if it is the database's.
    pub(crate) async fn note(&self, error: &Error) {
        let Error::Database(cause) = error else { return };
        let code = cause.as_database_error().and_then(|it| it.code());
        if code.is_some_and(|code| DAMAGE_CODES.contains(&&*code)) {
            return self.health().note_failure(Fault::Damaged, cause.to_string());
        }
        self.probe().await;
        self.health().note_failure(Fault::Refusing, cause.to_string());
    }

    pub(crate) fn health(&self) -> MutexGuard<'_, Health> {
        self.0.health.lock()
    }

    /// The pool would try again and again, and then report only that it had timed out.
    async fn connect(&self) -> Result<AnyConnection> {
        let options = self.0.pool.connect_options();
        Ok(timeout(LONGEST_TO_CONNECT, options.connect()).await.map_err(|_| no_answer())??)
    }

    async fn migrate(&self, mut connection: AnyConnection) -> Result {
        if self.0.is_sqlite {
            connection.execute(SQLITE_SET_UP).await?;
        }
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            // A checkout with other line endings must give the same checksum.
            let sql = sql.replace('\r', "").replace("BYTEA", if self.0.is_sqlite { "BLOB" } else { "BYTEA" });
            Migration::new(version, name.into(), MigrationType::Simple, AssertSqlSafe(sql).into_sql_str(), false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        migrator.run_direct(None, &mut connection, false).await.map_err(sqlx::Error::from)?;
        Ok(connection.close().await?)
    }
}

fn no_answer() -> Error {
    Error::Database(io::Error::new(io::ErrorKind::TimedOut, "it does not answer").into())
}

/// PostgreSQL's own default would take any certificate, or go without TLS, from whoever answers on the network.
fn verified_unless_local(url: &str) -> Result<String> {
    let options: PgConnectOptions = url.parse()?;
    let mut url = Url::parse(url).map_err(|cause| sqlx::Error::Configuration(cause.into()))?;
    let (host, names_mode) = (options.get_host(), |name: &str| matches!(name, "sslmode" | "ssl-mode"));
    let is_local = options.get_socket().is_some()
        || host.starts_with('/')
        || ["localhost", "127.0.0.1", "::1", "[::1]"].contains(&host);
    if !is_local && env::var_os("PGSSLMODE").is_none() && !url.query_pairs().any(|(name, _)| names_mode(&name)) {
        url.query_pairs_mut().append_pair("sslmode", "verify-full");
    }
    Ok(url.into())
}

/// In milliseconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

pub fn random_bytes() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

/// Above 0, and small enough for JavaScript to hold exactly.
pub fn random_id() -> i64 {
    ((u128::from_le_bytes(random_bytes()) >> 75) as i64).max(1)
}
