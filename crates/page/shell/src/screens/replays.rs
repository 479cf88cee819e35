//! The list of replays.

use bots::Level;
use modes::Minutes;
use modes::viewer::name_online;
use replay::{Player, Replay};
use sim::{Best, Outcome, Side};
use stage::hud::Hud;

use crate::stored::StoredRound;

/// Shows the first `count`. `format_date` takes milliseconds since 1970.
pub fn show(rounds: &[StoredRound], count: usize, format_date: fn(f64) -> String, hud: &mut Hud) {
    hud.list("#replay-list", rounds.len().min(count));
    for (index, round) in rounds.iter().take(count).enumerate() {
        let [title, detail] =
            round.replay().map_or_else(|it| [text::unreadable().into(), it.message().into()], |it| describe(&it));
        hud.attribute("#replay-list button", index, "data-action", format_args!("watch {index}"));
        hud.text("#replay-list strong", index, title);
        hud.text("#replay-list span", index, detail);
        hud.text("#replay-list small", index, format_date(round.kept_at));
        hud.attribute("#replay-list input", index, "data-input", format_args!("star {index}"));
        hud.flag("#replay-list input", index, "checked", round.is_starred);
    }
    let plain = rounds.iter().filter(|round| !round.is_starred).count();
    let question = text::replays_delete_question(plain, rounds.len());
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
            (None, Player::Computer(code)) => {
                text::replay_computer_fighter(fighter, Level::from_code(code).unwrap_or(Level::TOP)).to_string()
            }
            (None, Player::Ghost) => text::replay_ghost_fighter(fighter).to_string(),
            (None, Player::Person | Player::Standard) => fighter.into(),
        }
    });
    let own_side = replay.online.as_ref().map(|online| online.own_side);
    let is_forfeit = replay.forfeiter().is_some();
    let result = match (replay.game().description().best, replay.result()) {
        (Best::Score(_), _) => text::replay_score(replay.score()[Side::P1]).to_string(),
        (_, Some(Outcome::Winner(side))) if let Some(own) = own_side => match (side == own, is_forfeit) {
            (true, false) => text::you_won(),
            (true, true) => text::you_won_by_forfeit(),
            (false, false) => text::you_lost(),
            (false, true) => text::you_lost_by_forfeit(),
        }
        .into(),
        (_, Some(Outcome::Winner(side))) => text::replay_side_won(side as u8 + 1).to_string(),
        (_, Some(Outcome::Draw)) => text::replay_draw().into(),
        (_, None) => text::replay_unfinished().into(),
    };
    let title = replay.game().description().title;
    let place = own_side.map_or(String::new(), |_| format!("{} · ", text::replay_online(title())));
    [text::one_versus_other(one, other).to_string(), format!("{place}{result} · {}", Minutes(replay.ticks()))]
}
