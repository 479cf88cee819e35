//! Posing and placing, on models built by hand.

mod animating;
mod placing;
