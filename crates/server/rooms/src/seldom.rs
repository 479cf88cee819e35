//! A connection's task wakes for every packet. What it seldom hears from should cost it nothing each time.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

/// Polls `future` only when that future itself has been woken.
pub async fn seldom<F: Future>(future: F) -> F::Output {
    FuturesUnordered::from_iter([future]).select_next_some().await
}
