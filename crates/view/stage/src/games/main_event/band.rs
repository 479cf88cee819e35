//! The HUD of a match: health, meter, the timer, rounds, combos, call-outs and the result.

use std::fmt::Display;

use crate::hud::Hud;
use feedback::Call;
use sim::main_event::{Fighter, MainEvent};
use sim::{Outcome, Phase, Side};

use super::roster::Own;
use super::stages;
use crate::games::view::Caption;
use crate::scene::Moment;

/// The ticks for which a combo's count stays after its end.
const COMBO_LINGERS: u8 = 70;

pub fn show(moment: &Moment, rules: &MainEvent, caption: &Caption, hud: &mut Hud) {
    let tuning = rules.tuning();
    let arena = &moment.state.arena;
    let seconds = rules.seconds_left();
    hud.text("#clock", 0, if rules.has_clock() { &seconds as &dyn Display } else { &"∞" });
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
            if fighter.meter >= tuning.full_meter {
                text::meter_super_and_burst()
            } else if fighter.meter >= tuning.bar {
                text::main_super_caps()
            } else if tuning.has_pairs && fighter.meter >= tuning.ex_cost {
                text::button_ex()
            } else {
                ""
            },
        );
        hud.attribute("#gauges .rounds", index, "data-won", arena.score[side].min(rules.rounds_to_win()));
        hud.attribute("#gauges .rounds", index, "data-of", rules.rounds_to_win());
        hud.attribute("#gauges .rounds", index, "aria-label", text::main_rounds_won(arena.score[side]));
        let (meter, costs) = (
            rules.fight.fighters[touching(moment, side)].meter,
            [tuning.bar, tuning.push_block_cost, tuning.ex_cost, tuning.full_meter],
        );
        for (button, cost) in costs.into_iter().enumerate() {
            hud.attribute("#main-event [data-ready]", costs.len() * index + button, "data-ready", meter >= cost);
        }
        hud.text("#calls .own", index, own_resource(fighter));
        hud.style("#calls .own", index, Own(rules.colors(side).glow));

        let combo = fighter.combo;
        let shows = combo.hits > 1 && combo.ended_for < COMBO_LINGERS;
        hud.flag("#calls .combo", index, "hidden", !shows);
        hud.text("#calls .combo b", index, combo.hits);
        hud.text("#calls .combo span", index, text::main_hits(combo.damage));
        hud.text("#calls .call-out", index, moment.feedback.call_out(side).map_or("", |it| it.text));
    }
    hud.text("#versus small", 0, text::words(stages::ALL[stages::of(rules)].0));
    show_announcement(moment, rules, hud);
    if let Phase::Over(outcome) = arena.phase {
        show_result(outcome, rules, arena.score, caption, hud);
    }
}

/// Its stance and its charges, if it has them.
fn own_resource(fighter: &Fighter) -> impl Display {
    let (table, charges) = (fighter.table(), fighter.charges);
    let stance = text::words(table.stances[usize::from(fighter.is_in_second_stance)]);
    std::fmt::from_fn(move |out| {
        write!(
            out,
            "{stance}{}{}",
            if stance.is_empty() || table.most_charges == 0 { "" } else { " · " },
            text::words(table.charge_name)
        )?;
        (0..table.most_charges).try_for_each(|charge| out.write_str(if charge < charges { " ●" } else { " ○" }))
    })
}

/// Whose fighter a set of touch controls works. A person who has the screen alone uses the first set.
fn touching(moment: &Moment, set: Side) -> Side {
    if moment.feedback.seats[Side::P1] == feedback::Seat::Local { set } else { Side::P2 }
}

fn show_announcement(moment: &Moment, rules: &MainEvent, hud: &mut Hud) {
    let mut say = |kind: &str, text: &dyn Display| {
        hud.attribute("#announcement", 0, "data-kind", kind);
        hud.text("#announcement", 0, text);
    };
    match Call::of(rules, &moment.state.arena) {
        None => say("", &""),
        Some(Call::Versus) => say("versus", &""),
        Some(Call::Round(number)) => say("news", &text::call_round(number)),
        Some(Call::FinalRound) => say("news", &text::call_final_round()),
        Some(Call::Fight) => say("call", &text::call_fight()),
        Some(Call::Time) => say("call", &text::call_time()),
        Some(Call::KnockOut) => say("knock-out", &text::call_knock_out()),
        Some(Call::DoubleKnockOut) => say("knock-out", &text::call_double_knock_out()),
        Some(Call::Draw) => say("result", &text::result_draw()),
        Some(Call::Perfect) => say("result", &text::call_perfect()),
        Some(Call::Wins(side)) => say("result", &text::result_wins(rules.choices[side].id.name())),
    }
}

fn show_result(outcome: Outcome, rules: &MainEvent, [one, other]: [u32; 2], caption: &Caption, hud: &mut Hud) {
    let result = std::fmt::from_fn(|out| match outcome {
        Outcome::Winner(side) if let Some(win) = caption.win_of(side) => win.fmt(out),
        Outcome::Winner(side) => {
            text::result_side_wins(side as u8 + 1, rules.fight.fighters[side].table().name).fmt(out)
        }
        Outcome::Draw => out.write_str(text::result_draw()),
    });
    hud.text("#main-event .verdict h2", 0, &result);
    let winner = if let Outcome::Winner(side) = outcome { Some(rules.choices[side].id.table()) } else { None };
    hud.text("#victory", 0, winner.map_or("", |table| text::words(table.look.victory)));
    hud.attribute("#main-event .verdict", 0, "data-p1-won", outcome == Outcome::Winner(Side::P1));
    hud.text("#main-event .verdict .primary span", 0, caption.next_round.label());
    hud.announce(text::result_spoken(result, one, other));
}
