//! `ringside balance`.

use std::io::{self, Write};

use anyhow::Result;
use bots::{
    Level,
    main_event::{simple::SimplePlan, statistics::Statistics},
    pairing::{Pairing, Player, Stage, Tally},
    targets::{self, Target},
};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};
use sim::Side;
use sim::main_event::{FighterId, ROSTER};

use super::exploit;
use super::table::markdown;

#[derive(clap::Args)]
pub struct Options {
    /// Which game's fighters and levels to measure
    #[arg(long, default_value = "alien-fighter")]
    game: Measured,
    /// Also measure the reference players, and with Alien Fighter also Model Duel
    #[arg(long)]
    all: bool,
    /// Search for a lazy plan that beats Main Event's computer, and print the best for each fighter
    #[arg(long, conflicts_with = "all")]
    exploit: bool,
    #[command(flatten)]
    search: exploit::Search,
    /// Rounds for each pairing, or in Main Event matches [default: 1000 rounds, 500 matches, or 10000 for each search]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// The seed of each pairing's first round; the rest count up from it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Measured {
    AlienFighter,
    MainEvent,
}

pub fn run(options: Options) -> Result<()> {
    if options.exploit {
        return exploit::run(options.search, options.rounds.unwrap_or(10_000), options.seed, options.json);
    }
    let (mut targets, more, usual_rounds): (Vec<Target>, Vec<Target>, u32) = match options.game {
        Measured::AlienFighter => (
            targets::fighters().chain(targets::levels()).collect(),
            targets::references().chain(targets::model_duel()).chain(targets::rushers()).collect(),
            1000,
        ),
        Measured::MainEvent => (
            targets::main_event_fighters().chain(targets::main_event_levels()).collect(),
            targets::simple_plans().collect(),
            500,
        ),
    };
    targets.extend(more.into_iter().filter(|_| options.all));
    let rounds = options.rounds.unwrap_or(usual_rounds);
    let progress = ProgressBar::new(targets.len() as u64 * u64::from(rounds))
        .with_style(ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len}, {eta} left")?);
    let measure = |target: &Target| {
        let (mut tally, mut statistics) = (Tally::default(), Statistics::default());
        for seed in (0..rounds).map(|round| options.seed.wrapping_add(round.into())) {
            tally.count(target.pairing.play_watched(seed, |state, events| statistics.note(state, events)));
            progress.inc(1);
        }
        (tally, statistics)
    };
    let results: Vec<_> = targets.par_iter().with_max_len(1).map(measure).collect();
    progress.finish_and_clear();

    let rows = targets.iter().zip(results.iter().map(|&(tally, _)| tally));
    let report = if options.json {
        rows.map(|(target, tally)| as_json(target, tally)).collect::<Value>().to_string()
    } else {
        let mut at_top = Statistics::default();
        let is_at_top = |target: &Target| target.pairing.players == [Player::Computer(Level::TOP); 2];
        targets.iter().zip(&results).filter(|(target, _)| is_at_top(target)).for_each(|(_, (_, it))| at_top.add(it));
        let headings = ["Game", "P1", "P2", "Wins", "Draws", "P1 share", "Target", "Met"];
        markdown(headings, rows.map(|(target, tally)| as_cells(target, tally))) + &summary(&at_top)
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Of Main Event's matches at level 5. It is empty if there were none.
fn summary(statistics: &Statistics) -> String {
    if statistics.rounds() == 0 {
        return String::new();
    }
    let row = |id: FighterId| {
        let ((top, share), (rarest, uses)) = (statistics.top_move(id), statistics.rarest_special(id));
        [id.name().into(), format!("{}, {share:.0}%", top.input), format!("{}, {uses} times", rarest.input)]
    };
    format!(
        "\n\nAt level 5 the median round lasts {} s, and {:.1}% of rounds go to time.\n\
        Meter goes on EX moves, supers, bursts, push-blocks and cancels in the shares {}.\n\
        Fighters rise quickly, late and by a roll in the shares {}, and break {} of {} throws.\n\n{}",
        statistics.median_seconds(),
        statistics.percent_to_time(),
        shares(&statistics.meter),
        shares(&statistics.risings()),
        statistics.throws[1],
        statistics.throws[0],
        markdown(["Fighter", "Most damage", "Rarest special"], ROSTER.into_iter().map(row)),
    )
}

fn shares(counts: &[u32]) -> String {
    let total = f64::from(counts.iter().sum::<u32>().max(1));
    counts.iter().map(|&count| format!("{:.0}%", 100.0 * f64::from(count) / total)).collect::<Vec<_>>().join(", ")
}

/// `None` where the fighters take turns, or the game has none.
fn fighter(pairing: Pairing, side: Side) -> Option<&'static str> {
    match pairing.stage {
        Stage::Aliens(aliens) => Some(aliens[side].name()),
        Stage::Fighters(ids) => ids[side].map(FighterId::name),
        Stage::AnyAliens | Stage::Duel => None,
    }
}

fn level(player: Player) -> Option<Level> {
    if let Player::Computer(level) = player { Some(level) } else { None }
}

/// A whole level has no fraction.
pub fn level_as_json(level: Level) -> Value {
    level.to_string().parse().expect("a level is written as a number")
}

fn kind(player: Player) -> String {
    let kind = match player {
        Player::Computer(_) => "computer",
        Player::Masher | Player::Simple(SimplePlan::Mash) => "masher",
        Player::Script => "script",
        Player::HeavyScript => "heavy script",
        Player::Rusher => "rusher",
        Player::Simple(SimplePlan::Repeat(input)) => return format!("only {input}"),
        Player::Simple(SimplePlan::Block) => "only blocking",
        Player::Simple(SimplePlan::JumpIn) => "jumping in",
        Player::Simple(SimplePlan::Run) => "running",
        Player::Simple(SimplePlan::BlockAndPoke) => "block and poke",
        Player::Simple(SimplePlan::Reversal) => "block and reversal",
    };
    kind.into()
}

fn as_json(target: &Target, tally: Tally) -> Value {
    let (pairing, [p1, p2]) = (target.pairing, target.pairing.players);
    json!({
        "game": pairing.stage.game().id(),
        "p1": fighter(pairing, Side::P1), "p1Player": kind(p1), "p1Level": level(p1).map(level_as_json), "p1Wins": tally.wins[0],
        "p2": fighter(pairing, Side::P2), "p2Player": kind(p2), "p2Level": level(p2).map(level_as_json), "p2Wins": tally.wins[1],
        "rounds": tally.rounds,
        "met": target.is_met_by(tally),
    })
}

fn as_cells(target: &Target, tally: Tally) -> [String; 8] {
    let [p1, p2] = Side::BOTH.map(|side| {
        let player = target.pairing.players[side];
        let who = level(player).map_or(kind(player), |level| format!("level {level}"));
        fighter(target.pairing, side).map_or(who.clone(), |fighter| format!("{fighter} {who}"))
    });
    [
        target.pairing.stage.game().id().into(),
        p1,
        p2,
        format!("{}-{}", tally.wins[0], tally.wins[1]),
        tally.draws().to_string(),
        tally.p1_percent().map_or("none".into(), |percent| format!("{percent:.1}%")),
        format!("{}-{}%", target.percent.start(), target.percent.end()),
        if target.is_met_by(tally) { "yes" } else { "NO" }.into(),
    ]
}
