//! Being asked to stop.

use anyhow::Result;
use tokio::signal;

/// Completes on Ctrl-C, or when a service manager says to stop.
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            Ok(()) = signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    })
}
