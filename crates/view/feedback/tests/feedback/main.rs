//! The feedback system, driven by the real rules.

mod alien_fighter;
mod limiter;
mod parts;
mod scene;
mod score_attack;
mod settings;
mod triggers;
