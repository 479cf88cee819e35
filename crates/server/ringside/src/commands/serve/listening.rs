//! The ports that the server listens on, and the addresses that lead to them.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

use anyhow::{Result, anyhow};
use axum::{
    Router,
    http::{Uri, uri::PathAndQuery},
    response::Redirect,
};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

/// Without an `address`, it listens at `port` of every address. `option` is the one that would give another.
pub async fn listen(address: Option<&str>, port: u16, option: &str) -> Result<TcpListener> {
    let listening = match address {
        Some(address) => TcpListener::bind(address).await,
        None => everywhere(port).await,
    };
    listening.map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => format!("the port is already in use; choose another with {option} HOST:PORT"),
            ErrorKind::InvalidInput => "expected HOST:PORT, such as 127.0.0.1:8420".into(),
            ErrorKind::PermissionDenied => "a port under 1024 needs root, or CAP_NET_BIND_SERVICE".into(),
            _ => error.to_string(),
        };
        anyhow!("cannot listen on {}: {cause}", address.map_or(format!("port {port}"), String::from))
    })
}

/// One socket takes IPv6 and IPv4, unless the system has no IPv6.
async fn everywhere(port: u16) -> io::Result<TcpListener> {
    let Ok(socket) = Socket::new(Domain::IPV6, Type::STREAM, None) else {
        return TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).await;
    };
    socket.set_only_v6(false)?;
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
    socket.listen(1024)?;
    TcpListener::from_std(socket.into())
}

pub fn url_of(mut address: SocketAddr, domain: Option<&str>) -> String {
    // Browsers refuse to visit "every interface".
    if address.ip().is_unspecified() {
        address = match address {
            SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
            SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
        };
    }
    match (domain, address.port()) {
        (None, _) => format!("http://{address}/"),
        (Some(domain), 443) => format!("https://{domain}/"),
        (Some(domain), port) => format!("https://{domain}:{port}/"),
    }
}

/// It leads to the same path under `url`, whatever host a request names.
pub fn redirect_to(url: &str) -> Router {
    let url = url.to_owned();
    Router::new().fallback(async move |uri: Uri| {
        let path = uri.path_and_query().map_or("", PathAndQuery::as_str);
        Redirect::permanent(&[&url, path.trim_start_matches('/')].concat())
    })
}
