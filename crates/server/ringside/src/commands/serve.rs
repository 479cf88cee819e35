//! `ringside serve`.

mod certificate;
mod daily_backups;
mod judging;
mod listening;
mod log;
mod options;
#[cfg(all(test, unix))]
mod tests;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use axum::Extension;
use ladder::{Ladder, ServesHttps};
use rooms::{Entrance, Settings};
use tokio::time::timeout;

use self::listening::{listen, redirect_to, url_of};
use self::log::Log;
pub use self::options::Options;
use super::stop_signal::stop_signal;
use crate::{routes, site::Site};

/// A database that does not answer must not keep a stopping server waiting.
const LONGEST_TO_CLOSE: Duration = Duration::from_secs(2);

#[derive(PartialEq)]
pub enum Browser {
    Open,
    LeaveClosed,
}

pub fn run(options: Options, browser: Browser) -> Result<()> {
    serve(options, Site::embedded(), browser)
}

/// A mistake in the options is reported before a missing `site` is.
#[tokio::main]
async fn serve(options: Options, site: Result<Site>, browser: Browser) -> Result<()> {
    if let Some(folder) = &options.characters {
        fs::read_dir(folder).with_context(|| format!("cannot read the characters folder {}", folder.display()))?;
    }
    let (settings, listener, site) = (options.room_settings()?, listen(options.address(), 443, "--addr").await?, site?);
    let (database, stop) = (options.storage.database()?, stop_signal()?);
    let url = url_of(listener.local_addr()?, options.domain.as_deref());
    let (mut certificate, mut plain) = (None, None);
    if let Some(domain) = &options.domain {
        let listener = listen(options.redirect_addr.as_deref(), 80, "--redirect-addr").await?;
        plain = Some(Entrance { listener, router: redirect_to(&url), tls: None });
        certificate =
            Some(certificate::keep(domain, &options.authority, &options.storage.folder().join("certificates"))?);
    }

    let log = Log::start(options.log);
    let ladder = Ladder::open(
        database,
        options.storage.journal(),
        Duration::from_secs(options.forfeit_after),
        judging::in_another_process(),
    )
    .await;
    let settings = Settings { ladder: Some(Arc::new(ladder.clone())), ..settings };
    let router = routes::all(site, options.characters.clone()).merge(ladder.routes(options.rates()));
    let router = if certificate.is_some() { router.layer(Extension(ServesHttps)) } else { router };
    tracing::info!(%url, "listening");
    let (tls, renewing) = certificate.unzip();
    renewing.map(tokio::spawn);
    let backing_up = tokio::spawn(daily_backups::run(options.storage.clone(), options.backups()));
    // Each of these can block for any length of time, so each has a thread that the server never waits for.
    print_in_background(url.clone());
    if let Some(folder) = options.characters {
        check_characters_in_background(folder);
    }
    if browser == Browser::Open {
        open_browser_in_background(url);
    }
    let pairing = tokio::spawn(ladder.clone().run());
    rooms::serve_at(Entrance { listener, router, tls }, plain, settings, stop).await;
    backing_up.abort();
    pairing.abort();
    timeout(LONGEST_TO_CLOSE, ladder.close()).await.ok();
    log.flush();
    Ok(())
}

fn print_in_background(line: String) {
    thread::spawn(move || writeln!(io::stdout(), "{line}").ok());
}

fn check_characters_in_background(folder: PathBuf) {
    thread::spawn(move || {
        for problem in routes::character_problems(&folder) {
            tracing::warn!("in the characters folder {}: {problem}", folder.display());
        }
    });
}

fn open_browser_in_background(url: String) {
    thread::spawn(move || {
        if open::that(&url).is_err() {
            writeln!(io::stderr(), "Could not open a browser. Visit {url} to play.").ok();
        }
    });
}
