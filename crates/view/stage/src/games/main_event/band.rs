//! The HUD of a match: health, meter, the timer, rounds, combos, call-outs and the result.

use crate::hud::Hud;
use sim::main_event::tuning::{ANNOUNCEMENT, BAR, FIGHT_CALL, FULL_METER, ROUNDS_TO_WIN};
use sim::main_event::{MainEvent, Part};
use sim::{Outcome, Phase, Side};

use super::roster::Own;
use crate::games::view::Caption;
use crate::scene::Moment;

/// The ticks for which a combo's count stays after its end.
const COMBO_LINGERS: u8 = 70;
/// The ticks for which the end of a round is called, before its winner is.
const END_CALL: u16 = 80;

pub fn show(moment: &Moment, rules: &MainEvent, caption: &Caption, hud: &mut Hud) {
    let arena = &moment.state.arena;
    hud.text("#clock", 0, rules.seconds_left());
    hud.attribute("#clock", 0, "data-low", rules.seconds_left() <= 10);
    for side in Side::BOTH {
        let (index, fighter) = (side as usize, &rules.fight.fighters[side]);
        hud.style("#gauges > div", index, Own(rules.colors(side).glow));
        hud.text("#gauges .name", index, fighter.table().name);
        hud.text("#versus b", index, fighter.table().name);
        hud.style("#versus b", index, Own(rules.colors(side).glow));
        hud.attribute("#gauges .name", index, "data-player", caption.names[side]);
        moment.show_health("#gauges .health", side, hud);
        hud.attribute("#gauges .health", index, "aria-valuemax", fighter.table().health);
        hud.attribute("#gauges .health", index, "data-poisoned", fighter.poison > 0);
        hud.style("#gauges .meter", index, format_args!("--meter:{}", fighter.meter / 10));
        hud.attribute("#gauges .meter", index, "aria-valuenow", fighter.meter / 10);
        hud.text(
            "#gauges .meter + b",
            index,
            if fighter.meter >= FULL_METER {
                "SUPER · BURST"
            } else if fighter.meter >= BAR {
                "SUPER"
            } else {
                ""
            },
        );
        hud.attribute("#gauges .rounds", index, "data-won", arena.score[side].min(ROUNDS_TO_WIN));
        hud.attribute("#gauges .rounds", index, "aria-label", format_args!("Rounds won: {}", arena.score[side]));
        hud.attribute(
            "#main-event [data-ready]",
            index,
            "data-ready",
            rules.fight.fighters[touching(moment, side)].has_bar(),
        );

        let combo = fighter.combo;
        let shows = combo.hits > 1 && combo.ended_for < COMBO_LINGERS;
        hud.flag("#calls .combo", index, "hidden", !shows);
        hud.text("#calls .combo b", index, combo.hits);
        hud.text("#calls .combo span", index, format_args!("hits · {}", combo.damage));
        hud.text("#calls .call-out", index, moment.feedback.call_out(side).map_or("", |it| it.text));
    }
    hud.text("#versus small", 0, super::places::of(rules).name);
    show_announcement(moment, rules, hud);
    if let Phase::Over(outcome) = arena.phase {
        show_result(outcome, rules, arena.score, caption, hud);
    }
}

/// Whose fighter a set of touch controls works. A person who has the screen alone uses the first set.
fn touching(moment: &Moment, set: Side) -> Side {
    if moment.feedback.seats[Side::P1] == feedback::Seat::Local { set } else { Side::P2 }
}

fn show_announcement(moment: &Moment, rules: &MainEvent, hud: &mut Hud) {
    let (arena, fighters) = (&moment.state.arena, &rules.fight.fighters);
    let left = rules.announcement_left(arena.round);
    let is_final = arena.score == [ROUNDS_TO_WIN - 1; 2];
    let down = fighters.iter().filter(|fighter| fighter.health == 0).count();
    let mut say = |kind: &str, text: std::fmt::Arguments| {
        hud.attribute("#announcement", 0, "data-kind", kind);
        hud.text("#announcement", 0, text);
    };
    match rules.part {
        _ if arena.phase != Phase::Playing => say("", format_args!("")),
        Part::Announcement if left > ANNOUNCEMENT => say("versus", format_args!("")),
        Part::Announcement if left <= FIGHT_CALL => say("call", format_args!("FIGHT!")),
        Part::Announcement if is_final => say("news", format_args!("FINAL ROUND")),
        Part::Announcement => say("news", format_args!("ROUND {}", arena.round)),
        Part::Fighting => say("", format_args!("")),
        Part::Decided(_) if rules.part_ticks < END_CALL => {
            say("call", format_args!("{}", ["TIME", "K.O.", "DOUBLE K.O."][down]))
        }
        Part::Decided(Outcome::Draw) => say("result", format_args!("DRAW")),
        Part::Decided(Outcome::Winner(side)) if fighters[side].health == fighters[side].table().health => {
            say("result", format_args!("PERFECT"))
        }
        Part::Decided(Outcome::Winner(side)) => say("result", format_args!("{} WINS", fighters[side].table().name)),
    }
}

fn show_result(outcome: Outcome, rules: &MainEvent, [one, other]: [u32; 2], caption: &Caption, hud: &mut Hud) {
    let result = std::fmt::from_fn(|out| match outcome {
        Outcome::Winner(side) if let Some([name, wins]) = caption.win_of(side) => write!(out, "{name}{wins}"),
        Outcome::Winner(side) => write!(out, "P{} {} WINS", side as u8 + 1, rules.fight.fighters[side].table().name),
        Outcome::Draw => out.write_str("DRAW"),
    });
    hud.text("#main-event .verdict h2", 0, &result);
    hud.attribute("#main-event .verdict", 0, "data-p1-won", outcome == Outcome::Winner(Side::P1));
    hud.text("#main-event .verdict .primary span", 0, caption.next_round.unwrap_or("rematch"));
    hud.announce(format_args!("{result}. P1 {one}, P2 {other}."));
}
