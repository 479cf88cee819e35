//! Keys, pads and touches, played into the real rules.

mod bindings;
mod gestures;
mod keys;
mod layouts;
mod pads;
mod table;
mod touches;
