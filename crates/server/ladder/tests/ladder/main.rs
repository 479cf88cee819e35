//! The ladder behind a real server on loopback. Each case runs on SQLite and on PostgreSQL.

/// Declares a test of each of these `async fn(Storage)` for each database.
macro_rules! on_both {
    ($($case:ident),+ $(,)?) => {$(
        mod $case {
            #[tokio::test(flavor = "multi_thread")]
            async fn sqlite() {
                super::$case(crate::storage::Storage::sqlite()).await;
            }

            #[tokio::test(flavor = "multi_thread")]
            async fn postgres() {
                super::$case(crate::storage::Storage::postgres()).await;
            }
        }
    )+};
}

mod boards;
mod cheating;
mod crashes;
mod daily;
mod gallery;
mod ghosts;
mod identity;
mod outages;
mod page;
mod quick_match;
mod ranks;
mod refusals;
mod release;
mod server;
mod storage;
mod tls;
mod walk;
