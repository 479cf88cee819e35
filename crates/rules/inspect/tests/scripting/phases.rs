use serde_json::{Value as Json, json};
use sim::EventKind::{KnockedOut, Over, Reset, Started};
use sim::Game::{AlienFighter, ModelDuel, TrumpVsBiden};
use sim::Side::{P1, P2};
use sim::{GameRules, Outcome, Rules, fx};

use crate::tab::Tab;

fn ending(state: Json) -> Json {
    json!([state["phase"], state["gameOver"], state["winner"]])
}

#[test]
fn phase_game_over_and_winner_follow_each_other() {
    for (change, winner) in [
        (json!({ "phase": "over" }), json!("draw")),
        (json!({ "gameOver": true, "players": [{}, { "health": 40 }] }), json!(0)),
        (json!({ "phase": "over", "gameOver": true, "winner": null, "players": [{ "health": 0 }] }), json!(1)),
        (json!({ "winner": 1 }), json!(1)),
        (json!({ "winner": "draw", "players": [{ "health": 1 }] }), json!("draw")),
    ] {
        assert_eq!(ending(Tab::playing(ModelDuel).set(change)), json!(["over", true, winner]));
    }
}

#[test]
fn ending_a_round_reports_a_knock_out_and_leaves_the_score() {
    let mut tab = Tab::playing(AlienFighter);
    assert_eq!(tab.set(json!({ "winner": 0 }))["score"], json!([0, 0]));
    assert_eq!(tab.events(), [KnockedOut(P2), Over(Outcome::Winner(P1))]);
}

#[test]
fn a_finished_round_can_be_resumed() {
    for change in [json!({ "gameOver": false }), json!({ "phase": "playing", "gameOver": false, "winner": 0 })] {
        let mut tab = Tab::playing(AlienFighter);
        tab.set(json!({ "winner": 0 }));
        assert_eq!(ending(tab.set(change)), json!(["playing", false, null]));
        assert_eq!(tab.events(), [Started { again: true }]);
    }
}

#[test]
fn game_over_false_leaves_a_first_screen_alone() {
    assert_eq!(Tab::open(AlienFighter).set(json!({ "gameOver": false }))["phase"], "select");
}

#[test]
fn playing_from_select_locks_both_and_going_back_is_a_reset() {
    let mut tab = Tab::open(AlienFighter);
    let players = &tab.set(json!({ "phase": "playing" }))["players"];
    assert_eq!(json!([players[0]["locked"], players[1]["locked"]]), json!([true, true]));
    assert_eq!(tab.events(), [Started { again: false }]);
    tab.set(json!({ "phase": "select" }));
    assert_eq!(tab.events(), [Reset]);
}

#[test]
fn ending_a_run_is_the_players_loss_in_slow_motion() {
    let speed = |tab: &mut Tab| match tab.state().rules {
        Rules::TrumpVsBiden(rules) => rules.speed(),
        _ => panic!("not Trump vs Biden"),
    };
    let mut tab = Tab::playing(TrumpVsBiden);
    assert_eq!(ending(tab.set(json!({ "gameOver": true }))), json!(["over", true, 1]));
    assert_eq!((tab.events(), speed(&mut tab)), (vec![KnockedOut(P1), Over(Outcome::Winner(P2))], fx(0.2)));
    tab.set(json!({ "phase": "ready" }));
    assert_eq!(speed(&mut tab), fx(1.0));
}
