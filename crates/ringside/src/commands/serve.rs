//! `ringside serve`.

use std::{
    fs,
    io::ErrorKind,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    thread,
};

use anyhow::{Context, Result, anyhow};
use tokio::net::TcpListener;

use crate::{routes, site::Site};

#[derive(clap::Args)]
pub struct Options {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8420")]
    addr: String,
    /// A folder with any of player.zip, enemy.zip, trump.glb and biden.glb
    #[arg(long, value_name = "DIR")]
    characters: Option<PathBuf>,
}

#[derive(PartialEq)]
pub enum Browser {
    Open,
    LeaveClosed,
}

#[tokio::main]
pub async fn run(options: Options, browser: Browser) -> Result<()> {
    if let Some(folder) = &options.characters {
        fs::read_dir(folder).with_context(|| format!("cannot read the characters folder {}", folder.display()))?;
    }
    let listener = listen(&options.addr).await?;
    let router = routes::all(Site::embedded()?, options.characters);

    let url = url_of(listener.local_addr()?);
    println!("{url}");
    if browser == Browser::Open {
        open_in_browser(url);
    }
    axum::serve(listener, router).await.context("the server stopped")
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

/// On its own thread, as some openers return only when the browser closes.
fn open_in_browser(url: String) {
    thread::spawn(move || {
        if open::that(&url).is_err() {
            eprintln!("Could not open a browser. Visit {url} to play.");
        }
    });
}
