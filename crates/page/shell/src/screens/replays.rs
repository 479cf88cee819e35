//! The list of replays.

use stage::hud::Hud;
use modes::Minutes;
use modes::viewer::name_online;
use replay::{Player, Replay};
use sim::{Best, Outcome, Side};

use crate::stored::StoredRound;

/// Shows the first `count`. `format_date` takes milliseconds since 1970.
pub fn show(rounds: &[StoredRound], count: usize, format_date: fn(f64) -> String, hud: &mut Hud) {
    hud.list("#replay-list", rounds.len().min(count));
    for (index, round) in rounds.iter().take(count).enumerate() {
        let [title, detail] =
            round.replay().map_or_else(|it| ["Unreadable".into(), it.message().into()], |it| describe(&it));
        hud.attribute("#replay-list button", index, "data-action", format_args!("watch {index}"));
        hud.text("#replay-list strong", index, title);
        hud.text("#replay-list span", index, detail);
        hud.text("#replay-list small", index, format_date(round.kept_at));
        hud.attribute("#replay-list input", index, "data-input", format_args!("star {index}"));
        hud.flag("#replay-list input", index, "checked", round.is_starred);
    }
    let plain = rounds.iter().filter(|round| !round.is_starred).count();
    let question = format_args!("Delete the replays that have no star, {plain} of {}?", rounds.len());
    hud.attribute("#clear-replays", 0, "data-ask", question);
    hud.flag("#clear-replays", 0, "hidden", plain == 0);
    hud.flag("#more-replays", 0, "hidden", rounds.len() <= count);
}

fn describe(replay: &Replay) -> [String; 2] {
    let [one, other] = Side::BOTH.map(|side| {
        let (fighter, player) = (replay.start().rules.name_of(side), replay.players()[side]);
        match (replay.online.as_ref().map(|online| name_online(online, side)), player) {
            (Some(""), _) => format!("P{}", side as u8 + 1),
            (Some(name), _) => name.into(),
            (None, Player::Computer(level)) => format!("{fighter} (computer {level})"),
            (None, Player::Person | Player::Standard) => fighter.into(),
        }
    });
    let own_side = replay.online.as_ref().map(|online| online.own_side);
    let result = match (replay.game().description().best, replay.result()) {
        (Best::Score(_), _) => format!("Score {}", replay.score()[Side::P1]),
        (_, Some(Outcome::Winner(side))) if let Some(own) = own_side => {
            if side == own { "You won" } else { "You lost" }.into()
        }
        (_, Some(Outcome::Winner(side))) => format!("P{} won", side as u8 + 1),
        (_, Some(Outcome::Draw)) => "Draw".into(),
        (_, None) => "Unfinished".into(),
    };
    let place = own_side.map_or(String::new(), |_| format!("{} online · ", replay.game().description().title));
    let how = if replay.forfeiter().is_some() { " by forfeit" } else { "" };
    [format!("{one} vs {other}"), format!("{place}{result}{how} · {}", Minutes(replay.ticks()))]
}
