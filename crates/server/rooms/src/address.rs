//! Which address a client counts under, and when that address has more than its share.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::header::{CONNECTION, HOST};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Version};
use ipnet::IpNet;

const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// An IPv4 address, or an IPv6 /64, since one subscriber can send from any address in theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(IpAddr);

impl From<IpAddr> for ClientAddress {
    fn from(address: IpAddr) -> Self {
        // A listener on `[::]` sees IPv4 clients as `::ffff:a.b.c.d`, which would otherwise all share one /64.
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// Who has sent a request, as far as that can be known.
pub struct Sender {
    pub address: IpAddr,
    /// A trusted proxy has vouched for the address.
    is_forwarded: bool,
    /// The address is only that of a proxy, which has not said whom it speaks for or is not believed.
    pub is_proxy: bool,
}

impl Sender {
    /// Each proxy appends the address that it saw to `X-Forwarded-For`, and the client can forge what comes before. So
    /// the header is read from its end, and only for as long as the sender of each entry is trusted.
    pub fn of_request(peer: IpAddr, version: Version, headers: &HeaderMap, proxies: &[Network]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(parse_hop);
        let (mut address, mut is_forwarded) = (peer.to_canonical(), false);
        while proxies.iter().any(|proxy| proxy.contains(address))
            && let Some(Some(hop)) = hops.next()
        {
            (address, is_forwarded) = (hop.to_canonical(), true);
        }
        Self { address, is_forwarded, is_proxy: !is_forwarded && has_marks_of_proxy(address, version, headers) }
    }

    /// It is on this machine, or in one of these networks.
    pub fn is_local_or_in(&self, networks: &[Network]) -> bool {
        let is_local = self.address.is_loopback() && !self.is_forwarded;
        !self.is_proxy && (is_local || networks.iter().any(|network| network.contains(self.address)))
    }
}

fn has_marks_of_proxy(peer: IpAddr, version: Version, headers: &HeaderMap) -> bool {
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_this_machine = |host: &Authority| {
        let address = host.host().trim_matches(['[', ']']).parse::<IpAddr>();
        host.host() == "localhost" || address.is_ok_and(|it| it.is_loopback() || it.is_unspecified())
    };
    // Left to its defaults nginx adds no header, but it asks in HTTP/1.0 and closes.
    let is_bare_nginx = version == Version::HTTP_10 && host.is_some() && headers.contains_key(CONNECTION);
    let has_public_name = peer.is_loopback() && host.is_some_and(|host| !is_this_machine(&host));
    PROXY_HEADERS.iter().any(|name| headers.contains_key(*name)) || is_bare_nginx || has_public_name
}

/// Some proxies write a port after the address.
fn parse_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|address: SocketAddr| address.ip())).ok()
}

/// An address or a range of them, as a host names it.
#[derive(Clone, Copy, Debug)]
pub struct Network(IpNet);

impl Network {
    fn contains(&self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let network = text.parse().or_else(|_| text.parse().map(|address: IpAddr| address.to_canonical().into()));
        network.map(Self).map_err(|_| "expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
    }
}

/// How many rooms, or how many connections, each address holds.
pub struct Usage(HashMap<ClientAddress, usize>);

impl Usage {
    pub fn count(addresses: impl Iterator<Item = ClientAddress>) -> Self {
        let mut counts = HashMap::new();
        addresses.for_each(|address| *counts.entry(address).or_default() += 1);
        Self(counts)
    }

    pub fn of(&self, address: ClientAddress) -> usize {
        self.0.get(&address).copied().unwrap_or_default()
    }

    /// Whether `holder` must give one up to `newcomer` on a full server. It must be over the limit for one address, and
    /// must not end up with fewer than the newcomer, or the two would take turns to push each other out.
    pub fn must_give_way(&self, holder: ClientAddress, newcomer: ClientAddress, per_address: usize) -> bool {
        self.of(holder) > per_address.max(self.of(newcomer) + 1)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn address(text: &str) -> ClientAddress {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn ipv6_counts_by_its_first_64_bits_and_ipv4_by_all_of_them() {
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
        let proxies = ["127.0.0.1", "10.0.0.0/8"].map(|text| text.parse().unwrap());
        for (peer, lines, client) in [
            ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.1"], "192.0.2.1"),
            ("::ffff:127.0.0.1", &["[2001:db8::1]:443"], "2001:db8::"),
            ("127.0.0.1", &["192.0.2.66, 192.0.2.1, 10.1.2.3"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.66", "192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["é, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.66, unknown"], "127.0.0.1"),
        ] {
            let header = |line: &&str| ("x-forwarded-for".parse().unwrap(), line.as_bytes().try_into().unwrap());
            let headers = lines.iter().map(header).collect();
            let found = Sender::of_request(peer.parse().unwrap(), Version::HTTP_11, &headers, &proxies);
            assert_eq!(ClientAddress::from(found.address), address(client), "{lines:?} from {peer}");
        }
    }

    #[test]
    fn only_this_machine_and_named_addresses_count_as_known_and_never_a_proxy() {
        let (proxies, named) = (["127.0.0.1".parse().unwrap()], ["192.0.2.7".parse().unwrap()]);
        for (peer, header, is_known) in [
            ("127.0.0.1", ("host", "localhost:8420"), true),
            ("::1", ("host", "[::1]:8420"), true),
            ("192.0.2.7", ("host", "play.example.com"), true),
            ("127.0.0.1", ("x-forwarded-for", "192.0.2.7"), true),
            ("192.0.2.8", ("host", "localhost"), false),
            ("192.0.2.8", ("x-forwarded-for", "192.0.2.7"), false),
            ("127.0.0.1", ("x-forwarded-for", "192.0.2.8"), false),
            ("127.0.0.1", ("x-forwarded-for", "127.0.0.1"), false),
            ("127.0.0.1", ("host", "play.example.com"), false),
            ("::1", ("x-real-ip", "192.0.2.8"), false),
        ] {
            let headers = [(header.0.parse().unwrap(), header.1.parse().unwrap())].into_iter().collect();
            let sender = Sender::of_request(peer.parse().unwrap(), Version::HTTP_11, &headers, &proxies);
            assert_eq!(sender.is_local_or_in(&named), is_known, "{header:?} from {peer}");
        }
    }
}
