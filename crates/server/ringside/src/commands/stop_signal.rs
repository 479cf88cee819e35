//! Being asked to stop.

use anyhow::Result;
use tokio::signal;

/// Completes on Ctrl-C, or when a service manager says to stop.
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    // Both are taken over at once. `signal::ctrl_c` would wait for its first poll, and until then Ctrl-C would kill the process.
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (signal::windows::ctrl_c()?, signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
