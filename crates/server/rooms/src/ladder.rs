//! What the room server asks of the ladder, which has the database, referees the rated matches and judges fighters.

use futures_util::future::BoxFuture;
use net::wire::Hello;

use crate::socket::{Socket, Stop};

pub trait Ladder: Send + Sync {
    /// Serves a player of the rated match with this number, until the connection is to end.
    fn play<'a>(&'a self, number: u64, hello: Hello, socket: &'a mut Socket) -> BoxFuture<'a, Stop>;

    /// The name of the fighter in a link, if it holds one.
    fn name_in<'a>(&'a self, link: &'a str) -> BoxFuture<'a, Option<String>>;

    /// It may take minutes. `None` is no verdict.
    fn is_fair<'a>(&'a self, link: &'a str) -> BoxFuture<'a, Option<bool>>;

    fn can_store(&self) -> bool;

    /// In the OpenMetrics text format, without the line that ends it.
    fn metrics(&self) -> String;
}
