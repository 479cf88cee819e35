//! Online play.
