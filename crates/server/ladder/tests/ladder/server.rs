//! A server, and requests to it.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use ladder::{Database, Ladder, Rates, Verdict};
use rooms::Settings;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::block_in_place;
use tokio::time::{sleep, timeout};

use crate::storage::Storage;

pub const PATIENCE: Duration = Duration::from_secs(2);
/// Only keeps a broken test from hanging.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Server {
    pub address: SocketAddr,
    pub database: Database,
}

#[derive(Clone)]
pub struct User {
    pub server: Server,
    pub id: i64,
    pub secret: String,
}

/// The real judge takes seconds, and `ringside`'s tests run it. This one minds only a mountain of health.
fn judge(text: String) -> BoxFuture<'static, Option<Verdict>> {
    let is_fair = !text.contains("health: 3000");
    Box::pin(async move { Some(Verdict { is_fair, win_rate: if is_fair { 0.5 } else { 1.0 } }) })
}

impl Server {
    pub async fn on(storage: &Storage) -> Self {
        Self::with(storage.database(), storage.journal(), Rates::DEFAULT).await
    }

    pub async fn with(database: Database, journal: PathBuf, rates: Rates) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, ladder) =
            (listener.local_addr().unwrap(), Ladder::open(database.clone(), journal, PATIENCE, Arc::new(judge)).await);
        let settings = Settings { ladder: Some(Arc::new(ladder.clone())), ..Settings::default() };
        tokio::spawn(rooms::serve(listener, ladder.routes(rates), settings, std::future::pending()));
        tokio::spawn(ladder.run());
        Self { address, database }
    }

    pub fn request(&self, method: &str, path: &str, secret: &str, body: &Value) -> (u16, Vec<u8>) {
        let request = ureq::http::Request::builder().method(method).uri(format!("http://{}/{path}", self.address));
        let request =
            request.header("authorization", format!("Bearer {secret}")).header("content-type", "application/json");
        let agent = ureq::Agent::from(ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build());
        block_in_place(|| {
            let sent = if body.is_null() {
                agent.run(request.body(()).unwrap())
            } else {
                agent.run(request.body(body.to_string()).unwrap())
            };
            let mut response = sent.unwrap();
            (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
        })
    }

    pub fn text(&self, path: &str) -> (u16, String) {
        let (status, body) = self.request("GET", path, "", &Value::Null);
        (status, String::from_utf8(body).unwrap())
    }

    pub fn get(&self, path: &str) -> Value {
        self.stranger().ok("GET", path, Value::Null)
    }

    pub fn stranger(&self) -> User {
        User { server: self.clone(), id: 0, secret: String::new() }
    }

    pub fn new_user(&self) -> User {
        let made = self.stranger().ok("POST", "api/players", json!({}));
        User { server: self.clone(), id: made["id"].as_i64().unwrap(), secret: made["secret"].as_str().unwrap().into() }
    }
}

impl User {
    /// The status and the text of a refusal are the error.
    pub fn call(&self, method: &str, path: &str, body: Value) -> Result<Value, (u16, String)> {
        match self.server.request(method, path, &self.secret, &body) {
            (200, body) => Ok(serde_json::from_slice(&body).unwrap_or_default()),
            (status, body) => Err((status, String::from_utf8(body).unwrap())),
        }
    }

    #[track_caller]
    pub fn ok(&self, method: &str, path: &str, body: Value) -> Value {
        self.call(method, path, body).unwrap()
    }

    pub fn me(&self) -> Value {
        self.ok("GET", "api/me", Value::Null)
    }

    /// The rating, the wins and the losses.
    pub fn record(&self) -> [i64; 3] {
        let me = self.me();
        ["rating", "wins", "losses"].map(|field| me[field].as_i64().unwrap())
    }
}

pub async fn until<T>(mut find: impl FnMut() -> Option<T>) -> T {
    let looking = async {
        loop {
            match find() {
                Some(found) => return found,
                None => sleep(Duration::from_millis(100)).await,
            }
        }
    };
    timeout(TEST_TIMEOUT, looking).await.unwrap()
}
