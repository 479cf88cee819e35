//! `ringside serve`.

mod judging;
mod log;
mod options;
#[cfg(all(test, unix))]
mod tests;

use std::{
    fs,
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use ladder::Ladder;
use rooms::Settings;
use tokio::{net::TcpListener, time::timeout};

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
    let (settings, listener, site) = (options.room_settings()?, listen(&options.addr).await?, site?);
    let (database, stop, url) = (options.storage.database()?, stop_signal()?, url_of(listener.local_addr()?));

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
    tracing::info!(%url, "listening");
    // Each of these can block for any length of time, so each has a thread that the server never waits for.
    print_in_background(url.clone());
    if let Some(folder) = options.characters {
        check_characters_in_background(folder);
    }
    if browser == Browser::Open {
        open_browser_in_background(url);
    }
    let pairing = tokio::spawn(ladder.clone().run());
    rooms::serve(listener, router, settings, stop).await;
    pairing.abort();
    timeout(LONGEST_TO_CLOSE, ladder.close()).await.ok();
    log.flush();
    Ok(())
}

async fn listen(address: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "the port is already in use; choose another with --addr HOST:PORT".into(),
            ErrorKind::InvalidInput => "expected HOST:PORT, such as 127.0.0.1:8420".into(),
            _ => error.to_string(),
        };
        anyhow!("cannot listen on {address}: {cause}")
    })
}

fn url_of(mut address: SocketAddr) -> String {
    // Browsers refuse to visit "every interface".
    if address.ip().is_unspecified() {
        address = match address {
            SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
            SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
        };
    }
    format!("http://{address}/")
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
