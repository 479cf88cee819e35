//! The thin part that meets the site's JavaScript. It passes events to the `shell` crate, and hands on what that asks.

mod app;
mod characters;
mod clips;
mod dom;
mod effects;
mod frames;
mod ghosts;
mod ghosts_part;
mod host;
mod input;
mod look;
mod maker;
mod online;
mod parts;
mod picture;
mod script;
mod shell_for_site;
#[cfg(any(target_family = "wasm", test))]
mod sines;
mod site;
mod values;

/// The standard allocator is several times its size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
