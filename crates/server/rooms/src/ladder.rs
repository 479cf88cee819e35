//! What the room server asks of the ladder, which has the database and referees the rated matches.

use futures_util::future::BoxFuture;
use net::wire::Hello;

use crate::socket::{Socket, Stop};

pub trait Ladder: Send + Sync {
    /// Serves a player of the rated match with this number, until the connection is to end.
    fn play<'a>(&'a self, number: u64, hello: Hello, socket: &'a mut Socket) -> BoxFuture<'a, Stop>;

    fn can_store(&self) -> bool;

    /// In the OpenMetrics text format, without the line that ends it.
    fn metrics(&self) -> String;
}
