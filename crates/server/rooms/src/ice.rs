//! The STUN and TURN servers that players are told of. There are none unless the host names some.

use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, Mac};
use net::wire::{IceServer, Token};
use sha1::{Digest, Sha1};

const CREDENTIAL_LIFETIME: Duration = Duration::from_secs(60 * 60);
/// Half of the lifetime, so that the credentials that a page holds are never close to expiring.
pub const REFRESH_CREDENTIALS_AFTER: Duration = Duration::from_secs(CREDENTIAL_LIFETIME.as_secs() / 2);

#[derive(Clone, Default)]
pub struct Ice {
    urls: Vec<String>,
    turn_secret: Vec<u8>,
}

impl Ice {
    /// `turn_secret` is coturn's `static-auth-secret`.
    ///
    /// # Errors
    /// A sentence that names the address at fault.
    pub fn new(urls: Vec<String>, turn_secret: Option<&str>) -> Result<Self, String> {
        let turn_secret = turn_secret.unwrap_or_default().trim();
        for url in &urls {
            let is_host = |host: &str| !host.is_empty() && !host.contains(['/', '@', ' ']);
            if !matches!(url.split_once(':'), Some(("stun" | "stuns" | "turn" | "turns", host)) if is_host(host)) {
                return Err(format!("{url} is not an ICE server; expected stun:HOST:PORT or turn:HOST:PORT"));
            }
            if is_turn(url) && turn_secret.is_empty() {
                return Err(format!("{url} needs the secret that it shares with this server; give --turn-secret-file"));
            }
        }
        Ok(Self { urls, turn_secret: turn_secret.into() })
    }

    pub(crate) fn has_turn(&self) -> bool {
        self.urls.iter().any(|url| is_turn(url))
    }

    /// TURN servers come with credentials in the form of coturn's `use-auth-secret`.
    /// Each `token` is a user of its own, because coturn counts its quota by user.
    pub(crate) fn servers(&self, token: Token, now: SystemTime) -> Vec<IceServer> {
        let expiry = (now + CREDENTIAL_LIFETIME).duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let describe = |url: &String| {
            if !is_turn(url) {
                return IceServer { url: url.clone(), ..IceServer::default() };
            }
            let username = format!("{}:{}", expiry.as_secs(), hex::encode(&Sha1::digest(token)[..8]));
            let signer = Hmac::<Sha1>::new_from_slice(&self.turn_secret).expect("HMAC takes a key of any length");
            let credential = BASE64_STANDARD.encode(signer.chain_update(&username).finalize().into_bytes());
            IceServer { url: url.clone(), username, credential }
        };
        self.urls.iter().map(describe).collect()
    }
}

fn is_turn(url: &str) -> bool {
    url.starts_with("turn")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_turn_gets_credentials_and_they_last_an_hour() {
        let ice = Ice::new(vec!["stun:127.0.0.1:3478".into(), "turn:127.0.0.1:3478".into()], Some("north\n")).unwrap();
        let [stun, turn] = &ice.servers([b'a'; 16], SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000))[..] else {
            panic!()
        };
        assert_eq!((&*stun.username, &*stun.credential), ("", ""));
        // printf aaaaaaaaaaaaaaaa | sha1sum; printf 1003600:3499c60eea227453 | openssl dgst -binary -sha1 -hmac north | base64
        assert_eq!((&*turn.username, &*turn.credential), ("1003600:3499c60eea227453", "fmXWyMjqIFELFCb8SLNqzCPZVBg="));
    }

    #[test]
    fn an_address_that_a_browser_would_refuse_is_named() {
        for url in ["127.0.0.1:3478", "stun:", "stun://127.0.0.1", "http://127.0.0.1", "turn:127.0.0.1"] {
            let message = Ice::new(vec![url.into()], None).err().unwrap();
            assert!(message.starts_with(url), "{message}");
        }
    }
}
