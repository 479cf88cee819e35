//! The `ringside` command.

mod commands;
mod routes;
mod site;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{
    admin, balance, fighter, ghost, model, moves, replay,
    serve::{self, Browser},
};

/// Four 3D arena games. With no command, serves them and opens a browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games and print their address
    Serve(Box<serve::Options>),
    /// Show what the importer sees in a model file
    Model(model::Options),
    /// Run a saved replay again and print how it ends
    Replay(replay::Options),
    /// Learn a ghost from replays, and print the text that follows #ghost= in a link
    Ghost(ghost::Options),
    /// Play the computer against itself and print who wins how often
    Balance(balance::Options),
    /// Print the frame data of Main Event's fighters
    Moves(moves::Options),
    /// Export, check or share a fighter's file
    #[command(subcommand)]
    Fighter(fighter::Command),
    /// Moderate the players, and back up or restore the database
    Admin(admin::Options),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        None => serve::run(arguments.serve, Browser::Open),
        Some(Command::Serve(options)) => serve::run(*options, Browser::LeaveClosed),
        Some(Command::Model(options)) => model::run(options),
        Some(Command::Replay(options)) => replay::run(options),
        Some(Command::Ghost(options)) => ghost::run(options),
        Some(Command::Balance(options)) => balance::run(options),
        Some(Command::Moves(options)) => moves::run(options),
        Some(Command::Fighter(command)) => fighter::run(command),
        Some(Command::Admin(options)) => admin::run(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("ringside: {error:#}");
            ExitCode::FAILURE
        }
    }
}
