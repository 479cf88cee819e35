//! Matches on the real command's server, alone and while strangers publish fighters as fast as it takes them.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;

use serde_json::{Value, json};
use sim::main_event::ROSTER;

use crate::Outcome;
use crate::clients::{self, Kind, Plan};
use crate::server::Process;

const MATCHES: u32 = 20;
const SECONDS: u32 = 10;
const PUBLISHERS: usize = 8;
/// Each has rules of its own, so none shares a verdict.
const FIGHTERS: usize = 200;

#[tokio::main(flavor = "current_thread")]
pub async fn compare(ringside: &str) -> Outcome<()> {
    let (server, cyan) = (Process::of_command(ringside)?, ROSTER[0].file().unwrap_or_default());
    let link = |number| fighters::file::link_of(&cyan.replace("health: 1000", &format!("health: {}", 900 + number)));
    let links = (0..FIGHTERS).map(link).collect::<Result<Vec<_>, _>>().map_err(|it| it.to_string())?;
    let mut players = clients::gather(Kind::Room, MATCHES, &server).await?;
    let (links, address) = (&*links.leak(), &*server.address.clone().leak());
    println!("| Publishers | Fighters published | Latency, median | Latency, p99 |\n|---|---|---|---|");
    for publishers in [0, PUBLISHERS] {
        static IS_OVER: AtomicBool = AtomicBool::new(false);
        static PUBLISHED: AtomicU32 = AtomicU32::new(0);
        IS_OVER.store(false, Relaxed);
        let flood = move || -> Outcome<()> {
            for share in links.chunks(20).cycle().take_while(|_| !IS_OVER.load(Relaxed)) {
                let player = post(address, "players", "", &json!({}))?;
                for link in share {
                    post(address, "fighters", player["secret"].as_str().unwrap_or_default(), &json!({ "link": link }))?;
                    PUBLISHED.fetch_add(1, Relaxed);
                }
            }
            Ok(())
        };
        let floods: Vec<_> = (0..publishers).map(|_| thread::spawn(flood)).collect();
        let played = clients::play(&mut players, Plan::at_full_rate(SECONDS))?;
        let published = PUBLISHED.load(Relaxed);
        IS_OVER.store(true, Relaxed);
        floods.into_iter().try_for_each(|it| it.join().expect("publishing does not panic"))?;
        let [median, p99] = [50, 99].map(|share| played.latency_at(share));
        println!("| {publishers} | {published} | {median:.1?} | {p99:.1?} |");
    }
    Ok(())
}

fn post(address: &str, path: &str, secret: &str, body: &Value) -> Outcome<Value> {
    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let request =
        agent.post(format!("http://{address}/api/{path}")).header("authorization", format!("Bearer {secret}"));
    let mut response = request.content_type("application/json").send(body.to_string())?;
    Ok(serde_json::from_slice(&response.body_mut().read_to_vec()?)?)
}
