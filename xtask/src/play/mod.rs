//! `cargo xtask play`.

mod early_server;

use std::{env, net::TcpListener, process::Command, time::SystemTime};

use anyhow::{Result, ensure};

use self::early_server::EarlyServer;
use crate::{
    paths,
    process::{Run, announce, cargo, command},
    setup::{Npm, WasmToolchain},
    site::{self, HashedNames, Profile, Site},
};

/// Where `ringside` listens when it is given no options.
const ADDRESS: &str = "127.0.0.1:8420";
const SERVING: &str = "Serving the games; Ctrl+C stops";

pub fn run(quick: bool, server_options: &[String]) -> Result<()> {
    if quick {
        site::run(Profile::Quick, &paths::built_site())?;
    } else if server_options.is_empty() && !site::is_fresh() && TcpListener::bind(ADDRESS).is_ok() {
        return play_while_building();
    } else {
        site::refresh()?;
    }
    let mut server = built_server()?;
    announce(SERVING);
    server.args(server_options).run()
}

/// The games are the smaller part of the build, so the page opens as soon as they are done.
fn play_while_building() -> Result<()> {
    let (toolchain, npm, stamp) = (WasmToolchain::set_up()?, Npm::set_up()?, format!("{:?}", SystemTime::now()));
    let build = |profile| Site::build_with_names(&toolchain, &npm, profile, HashedNames::stamped(&stamp));
    let early_site = build(Profile::Early)?;
    let (early, url) = (EarlyServer::start(TcpListener::bind(ADDRESS)?, early_site)?, format!("http://{ADDRESS}/"));
    announce(&format!("Play at {url} now. Imports, the Maker and online play wait for the rest of the build"));
    open::that_detached(&url).ok();

    build(Profile::Release)?.write_to(&paths::built_site())?;
    let mut server = built_server()?;
    announce(SERVING);
    let status = early.hand_over(server.arg("serve"))?.wait()?;
    ensure!(status.success(), "the server failed ({status})");
    Ok(())
}

fn built_server() -> Result<Command> {
    announce("Building the server");
    cargo().args(["build", "--package", "ringside"]).run()?;
    let mut server = command(paths::server_binary("debug"));
    server.current_dir(env::current_dir()?);
    Ok(server)
}
