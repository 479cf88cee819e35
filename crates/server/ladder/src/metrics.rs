//! What the ladder adds to `/metrics`.

use prometheus_client::encoding::text::encode_registry;
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};
use prometheus_client::registry::Registry;

use crate::health::Health;

#[derive(Default)]
pub struct Metrics {
    pub waiting: Gauge,
    pub matches: Gauge,
    pub refused: Counter,
    ended: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn count_match(&self, how: &'static str) {
        self.ended.get_or_create(&[("how", how)]).inc();
    }

    pub fn report(&self, database: &Health, unstored_results: usize) -> String {
        let mut registry = Registry::with_prefix("ringside");
        let (is_up, unstored, failures): (Gauge, Gauge, Counter) = Default::default();
        is_up.set(database.is_well().into());
        unstored.set(unstored_results as i64);
        failures.inc_by(database.failures);
        registry.register("results_waiting", "Results that wait for the database", unstored);
        registry.register("queue_waiting", "Players who wait for a quick match", self.waiting.clone());
        registry.register("rated_matches", "Matches that this server is refereeing", self.matches.clone());
        registry.register("rated_matches_ended", "Matches that it has decided", self.ended.clone());
        registry.register("requests_too_fast", "Requests that were over a limit of rate", self.refused.clone());
        registry.register("database_up", "Whether the database works", is_up);
        registry.register("database_failures", "Times that it has failed", failures);
        let mut text = String::new();
        encode_registry(&mut text, &registry).expect("writing to a string cannot fail");
        text
    }
}
