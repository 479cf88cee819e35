//! A real server on loopback, and clients that speak its protocol.

mod characters;
mod fairness;
mod guards;
mod operations;
mod privacy;
mod seating;
mod starting;
mod support;
mod turns;
