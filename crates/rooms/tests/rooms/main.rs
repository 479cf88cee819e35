//! A real server on loopback, and clients that speak its protocol.

mod guards;
mod operations;
mod seating;
mod support;
