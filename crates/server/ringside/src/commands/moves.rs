//! `ringside moves`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};
use sim::main_event::tables::{FighterTable, Move};
use sim::main_event::{FighterId, ROSTER, Revision};

use super::fighter::built_in_or_file;
use super::table::markdown;

#[derive(clap::Args)]
pub struct Options {
    /// Whose moves, as a name such as CYAN or as a file [default: the whole roster's]
    fighter: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Options { fighter, json }: Options) -> Result<()> {
    let ids = fighter.map_or(Ok(ROSTER.to_vec()), |name| built_in_or_file(&name).map(|id| vec![id]))?;
    let tables = ids.into_iter().map(FighterId::table);
    let report = if json {
        tables.map(as_json).collect::<Value>().to_string()
    } else {
        tables.map(as_text).collect::<Vec<_>>().join("\n\n")
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn as_json(table: &FighterTable) -> Value {
    let row = |move_: &Move| {
        let ([on_hit, on_block], blow) = (move_.advantage(), move_.blow.as_ref());
        json!({
            "input": move_.input, "name": move_.name,
            "guard": blow.map(|blow| blow.guard.name()), "damage": blow.map_or(0, |blow| blow.damage),
            "startup": move_.startup, "active": move_.active, "recovery": move_.recovery,
            "onHit": on_hit, "onBlock": on_block, "cost": Revision::CURRENT.tuning().cost_of(move_) / 10,
        })
    };
    json!({ "fighter": table.name, "health": table.health, "moves": table.moves.iter().map(row).collect::<Value>() })
}

fn as_text(table: &FighterTable) -> String {
    let row = |move_: &Move| {
        let ([on_hit, on_block], blow) =
            (move_.advantage().map(|it| it.map(|ticks| format!("{ticks:+}"))), move_.blow.as_ref());
        let knocks_down =
            blow.and_then(|blow| blow.launch.map(|_| if blow.juggles { "launches" } else { "knocks down" }));
        [
            move_.input.into(),
            move_.name.into(),
            blow.map_or("", |blow| blow.guard.name()).into(),
            blow.map_or(String::new(), |blow| blow.damage.to_string()),
            move_.startup.to_string(),
            move_.active.to_string(),
            move_.recovery.to_string(),
            on_hit.or(knocks_down.map(String::from)).unwrap_or_default(),
            on_block.unwrap_or_default(),
        ]
    };
    let headings = ["Input", "Move", "Guard", "Damage", "Startup", "Active", "Recovery", "On hit", "On block"];
    let FighterTable { name, plays_by, good_at, health, moves, .. } = table;
    let notes: String =
        moves.iter().filter(|it| !it.about.is_empty()).map(|it| format!("\n- **{}**: {}", it.name, it.about)).collect();
    format!(
        "## {name}\n\n{plays_by}, with {health} health. {good_at}\n\n{}\n{notes}",
        markdown(headings, moves.iter().map(row))
    )
}
