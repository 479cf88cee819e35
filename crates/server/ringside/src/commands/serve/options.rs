//! The options of `ringside serve`.

use std::{fs, num::NonZeroU32, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use ladder::Rates;
use rooms::{Ice, Limits, Network, Settings};
use rustls_acme::{acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY, rustls::pki_types::DnsName};

use super::log;
use crate::commands::storage::Storage;

#[derive(clap::Args)]
pub struct Options {
    /// Where to listen; port 0 picks a free one [default: 127.0.0.1:8420, or with --domain port 443 of every address]
    #[arg(long, value_name = "HOST:PORT")]
    addr: Option<String>,
    /// Serve HTTPS under this name, such as play.example.com. This accepts the terms of the certificate's authority
    #[arg(long, value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,
    /// Where plain HTTP is sent on to HTTPS [default: port 80 of every address]
    #[arg(long, value_name = "HOST:PORT", requires = "domain")]
    pub redirect_addr: Option<String>,
    /// The ACME directory of the authority that gives the certificate
    #[arg(long, value_name = "URL", requires = "domain", default_value = LETS_ENCRYPT_PRODUCTION_DIRECTORY)]
    pub authority: String,
    /// The daily backups of SQLite to keep [default: 7 with --domain, or else 0]
    #[arg(long, value_name = "N")]
    backups: Option<usize>,
    /// A folder with any of player.zip, enemy.zip, trump.glb and biden.glb
    #[arg(long, value_name = "DIR")]
    pub characters: Option<PathBuf>,
    /// A STUN or TURN server for direct connections, such as stun:HOST:3478; may be repeated
    #[arg(long, value_name = "URL")]
    ice: Vec<String>,
    /// A file holding the TURN server's static-auth-secret
    #[arg(long, value_name = "FILE")]
    turn_secret_file: Option<PathBuf>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms as u32)]
    max_rooms: u32,
    /// The most players and watchers at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections as u32)]
    max_connections: u32,
    /// The rooms that one address keeps when the server is full
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms_per_address as u32)]
    rooms_per_address: u32,
    /// The players and watchers that one address keeps when the server is full
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections_per_address as u32)]
    connections_per_address: u32,
    /// Believe X-Forwarded-For from this proxy, such as 127.0.0.1 or 10.0.0.0/8; may be repeated
    #[arg(long, value_name = "ADDRESS")]
    trust_proxy: Vec<Network>,
    /// Answer /metrics to this address or network, beside this machine; may be repeated
    #[arg(long, value_name = "ADDRESS")]
    metrics_for: Vec<Network>,
    /// The API's reads that one address may make in a second
    #[arg(long, value_name = "N", default_value_t = Rates::DEFAULT.reads_a_second)]
    reads_per_second: NonZeroU32,
    /// The changes that one address may make in a minute
    #[arg(long, value_name = "N", default_value_t = Rates::DEFAULT.changes_a_minute)]
    changes_per_minute: NonZeroU32,
    /// The new players that one address may make in an hour
    #[arg(long, value_name = "N", default_value_t = Rates::DEFAULT.new_players_an_hour)]
    new_players_per_hour: NonZeroU32,
    /// The most watchers in a room
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.watchers as u16)]
    max_watchers: u16,
    /// Close a room in which no player has pressed anything for this long
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::DEFAULT.idle.as_secs())]
    room_idle: u64,
    #[command(flatten)]
    pub storage: Storage,
    /// A player who leaves or stalls a rated match for this long loses it
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    pub forfeit_after: u64,
    /// The form of the log on standard error
    #[arg(long, value_name = "FORM", default_value = "text")]
    pub log: log::Format,
}

fn domain(name: &str) -> Result<String, &'static str> {
    let name = name.trim_end_matches('.').to_ascii_lowercase();
    DnsName::try_from(name.as_str()).map_err(|_| "expected a name alone, in ASCII, such as play.example.com")?;
    Ok(name)
}

impl Options {
    /// `None` is every address.
    pub fn address(&self) -> Option<&str> {
        self.addr.as_deref().or(self.domain.is_none().then_some("127.0.0.1:8420"))
    }

    pub fn backups(&self) -> usize {
        self.backups.unwrap_or(if self.domain.is_some() { 7 } else { 0 })
    }

    pub fn room_settings(&self) -> Result<Settings> {
        Ok(Settings {
            limits: self.limits(),
            ice: self.ice()?,
            trusted_proxies: self.trust_proxy.clone(),
            metrics_readers: self.metrics_for.clone(),
            ladder: None,
        })
    }

    pub fn rates(&self) -> Rates {
        Rates {
            reads_a_second: self.reads_per_second,
            changes_a_minute: self.changes_per_minute,
            new_players_an_hour: self.new_players_per_hour,
        }
    }

    fn limits(&self) -> Limits {
        Limits {
            rooms: self.max_rooms as usize,
            connections: self.max_connections as usize,
            rooms_per_address: self.rooms_per_address as usize,
            connections_per_address: self.connections_per_address as usize,
            watchers: self.max_watchers.into(),
            idle: Duration::from_secs(self.room_idle),
            ..Limits::DEFAULT
        }
    }

    fn ice(&self) -> Result<Ice> {
        let read = |file: &PathBuf| {
            fs::read_to_string(file).with_context(|| format!("cannot read the TURN secret in {}", file.display()))
        };
        let secret = self.turn_secret_file.as_ref().map(read).transpose()?;
        Ice::new(self.ice.clone(), secret.as_deref()).map_err(anyhow::Error::msg)
    }
}
