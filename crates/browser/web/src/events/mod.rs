//! The browser's events, on their way to the shell.

mod buttons;
mod files;
mod keyboard;
mod listener;
mod pointer;
mod window;

pub fn listen() {
    buttons::listen();
    files::listen();
    keyboard::listen();
    pointer::listen();
    window::listen();
}
