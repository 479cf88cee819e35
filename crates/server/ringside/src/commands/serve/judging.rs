//! Judges a fighter in a process of its own. That takes one core at the lowest priority, and its memory ends with it.

use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use ladder::{Judging, Verdict};
use serde_json::Value;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::time::timeout;

/// Many times what a judgement takes, since it gets only the time that matches leave.
const LONGEST: Duration = Duration::from_secs(300);

pub fn in_another_process() -> Judging {
    Arc::new(|text| {
        Box::pin(async move {
            judge(text).await.inspect_err(|error| tracing::warn!("cannot judge a fighter: {error:#}")).ok()
        })
    })
}

async fn judge(text: String) -> Result<Verdict> {
    let mut child = Command::new(std::env::current_exe()?)
        .args(["fighter", "check", "-", "--json"])
        .env("RAYON_NUM_THREADS", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    // It starts its threads once it has the file, and they take on this priority.
    #[cfg(unix)]
    if let Some(id) = child.id().and_then(|id| rustix::process::Pid::from_raw(id.try_into().ok()?)) {
        rustix::process::setpriority_process(Some(id), 19)?;
    }
    child.stdin.take().context("it has no input")?.write_all(text.as_bytes()).await?;
    let report: Value = serde_json::from_slice(&timeout(LONGEST, child.wait_with_output()).await??.stdout)?;
    let (is_fair, win_rate) = report["fair"].as_bool().zip(report["winRate"].as_f64()).context("it gave no verdict")?;
    Ok(Verdict { is_fair, win_rate })
}
