//! The project's chores, run as `cargo xtask`. Each one sets up whatever it finds missing.

mod bench;
mod capture;
mod dist;
mod languages;
mod paths;
mod play;
mod process;
mod setup;
mod sheets;
mod site;
mod test;
mod voices;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

use crate::site::Profile;

/// Sets up, builds, tests and packages Ringside.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the games, serve them and open a browser
    Play {
        /// Build fast instead of small, for a look at an edit
        #[arg(long)]
        quick: bool,
        /// Options for the server, such as `--addr 127.0.0.1:9000`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        server_options: Vec<String>,
    },
    /// Run the format, lint, native and browser tests
    Test {
        /// Run only the native and browser tests whose crate, file or name holds this word, on a quick build
        word: Option<String>,
        /// Run only the quick tests of the rules and the page, for after each edit
        #[arg(long, conflicts_with_all = ["word", "long"])]
        quick: bool,
        /// Run only the long runs, which the usual command leaves out
        #[arg(long, conflicts_with = "word")]
        long: bool,
    },
    /// Build dist/site (the static site), dist/ringside (one binary with the site inside) and an archive of each
    Dist,
    /// Measure speed, size and memory
    Bench(bench::Options),
    /// Record the README's animation and the picture that links show
    Capture,
    /// Draw sheets of Main Event's fighters, stages, moves and supers, and measure how the fighters stand out
    Look {
        /// Which of stages, fighters, moves, supers, faces, silhouettes and lightness [default: all]
        sheets: Vec<String>,
    },
    /// Record Main Event's announcer and its fighters' voices
    Voices {
        /// Lines to speak again, such as round-1
        again: Vec<String>,
    },
    /// Draw contact sheets of figures through motions
    #[command(disable_help_flag = true)]
    Sheets {
        /// See `cargo xtask sheets --help`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Check the languages against English
    Text {
        /// Check only this one, such as pt-BR, and print what its file lacks
        language: Option<String>,
    },
    /// Build only the static site
    Site {
        /// Build fast instead of small
        #[arg(long)]
        quick: bool,
        /// Where to put the site [default: target/site]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play { quick, server_options } => play::run(quick, &server_options),
        Task::Test { word: Some(word), .. } => test::run_matching(&word),
        Task::Test { quick: true, .. } => test::run_quick(),
        Task::Test { long: true, .. } => test::run_long(),
        Task::Test { .. } => test::run_usual(),
        Task::Bench(options) => bench::run(&options),
        Task::Capture => capture::run(),
        Task::Look { sheets } => capture::draw_look(&sheets),
        Task::Voices { again } => voices::run(&again),
        Task::Sheets { options } => sheets::run(&options),
        Task::Text { language } => languages::run(language.as_deref()),
        Task::Dist => dist::run(),
        Task::Site { quick, out } => {
            let profile = if quick { Profile::Quick } else { Profile::Release };
            site::run(profile, &out.unwrap_or_else(paths::built_site))
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
