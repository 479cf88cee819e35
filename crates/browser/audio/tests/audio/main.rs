//! The synthesiser and the score. The Web Audio graph is tested in the browser.

mod music;
mod patches;
