//! Main Event's computer: honest, and stronger with each level. `ringside balance --game main-event` measures it in full.

use bots::main_event::simple::SimplePlan;
use bots::main_event::statistics::Statistics;
use bots::pairing::{Pairing, Player, Stage};
use bots::{Bot, Level};
use sim::Side::{P1, P2};
use sim::main_event::commands::HEAVY;
use sim::main_event::{ContactKind, FighterId, Happening, MainEvent, Part, ROSTER};
use sim::{Buttons, EventKind, Events, Input, Phase};

const ANYONE: Stage = Stage::Fighters([None; 2]);

fn level(number: u8) -> Player {
    Player::Computer(Level::new(number).unwrap())
}

fn percent(players: [Player; 2], matches: u64) -> f64 {
    Pairing { stage: ANYONE, players }.tally(0..matches).p1_percent().unwrap()
}

#[test]
fn it_answers_nothing_sooner_than_its_reaction_time() {
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..6).map(move |seed| (level, seed))) {
        let (mut state, mut events) =
            (MainEvent::match_of([seed, 5 - seed].map(|card| ROSTER[card as usize]), seed), Events::default());
        let (mut bot, mut person, mut answered) = (Bot::new(P2, level, seed), level_3(seed), 0);
        while state.arena.tick < 1000 {
            if state.arena.tick % 50 == 0 {
                // Two futures, in which the person does different things.
                let futures = [Buttons::UP, HEAVY].map(|held| {
                    let (mut state, mut bot) = (state, bot.clone());
                    std::array::from_fn::<_, 60, _>(|_| {
                        let input = bot.input(&state);
                        state.step([held.into(), input], &mut events);
                        input
                    })
                });
                let differs_at = (0..60).find(|&tick| futures[0][tick] != futures[1][tick]);
                // The end of a round is no blow to react to.
                let is_calm = state.arena.bodies.iter().all(|body| body.health > sim::fx(300.0));
                assert!(
                    !is_calm || differs_at.is_none_or(|tick| tick > level.reaction().0.into()),
                    "{level:?}: {differs_at:?}"
                );
                answered += usize::from(differs_at.is_some());
            }
            state.step([person(&state), bot.input(&state)], &mut events);
        }
        assert!(answered > 0, "{level:?} never answers");
    }
}

fn level_3(seed: u64) -> impl FnMut(&sim::State) -> Input {
    level(3).seated(P1, seed)
}

#[test]
fn it_never_sees_buttons_that_do_nothing_on_screen() {
    let (mut state, mut events) = (MainEvent::match_of([ROSTER[0], ROSTER[2]], 4), Events::default());
    let (mut bots, mut person) = ([0, 1].map(|_| Bot::new(P2, Level::TOP, 4)), level_3(4));
    while state.arena.phase == Phase::Playing {
        let mut blind = state;
        MainEvent::of_mut(&mut blind.rules).unwrap().fight.fighters[P1].hands = Default::default();
        let input = bots[0].input(&state);
        assert_eq!(input, bots[1].input(&blind));
        state.step([person(&state), input], &mut events);
    }
}

#[test]
fn each_whole_level_beats_the_one_below() {
    for number in 2..=5 {
        let share = percent([level(number), level(number - 1)], 36);
        assert!(share >= 65.0, "level {number} wins {share:.0}%");
    }
}

#[test]
fn simple_plans_lose_to_levels_3_and_5_and_mashing_beats_level_1() {
    use SimplePlan::*;
    for plan in [Mash, Repeat("2L"), Repeat("5T"), Repeat("6S"), Block, JumpIn, Run] {
        let shares = [3, 5].map(|number| percent([level(number), Player::Simple(plan)], 18));
        assert!(shares[0] >= 70.0 && shares[1] >= 90.0, "{plan:?}: {shares:?}");
    }
    assert!(percent([Player::Simple(Mash), level(1)], 36) >= 75.0);
}

#[test]
fn level_5_blocks_anti_airs_punishes_combos_throws_and_uses_every_special() {
    let (mut statistics, mut seen) = (Statistics::default(), [0; 5]);
    for seed in 0..128 {
        Pairing { stage: ANYONE, players: [level(5); 2] }.play_watched(seed, |state, events| {
            statistics.note(state, events);
            let fighters = &MainEvent::of(state).unwrap().fight.fighters;
            for kind in events.kinds() {
                let EventKind::MainEvent(Happening::Contact(it)) = kind else { continue };
                let (attacker, move_) = (&fighters[it.attacker], fighters[it.attacker].table().get(it.index));
                let is_anti_air = it.kind.is_clean()
                    && attacker.combo.moves == 1
                    && attacker.combo.juggles == 1
                    && !attacker.is_airborne();
                let kinds = [
                    it.kind == ContactKind::Blocked,
                    is_anti_air,
                    it.kind == ContactKind::Punish,
                    attacker.combo.moves == 3,
                    move_.is_throw(),
                ];
                seen.iter_mut().zip(kinds).for_each(|(count, is_one)| *count += u32::from(is_one));
            }
        });
    }
    assert!(seen.iter().all(|&count| count >= 128), "{seen:?}");
    assert!((20..=45).contains(&statistics.median_seconds()) && statistics.percent_to_time() < 5.0);
    for id in ROSTER {
        assert!(
            statistics.top_move(id).1 <= 35.0 && statistics.rarest_special(id).1 > 0,
            "{:?} {:?}",
            statistics.top_move(id),
            statistics.rarest_special(id)
        );
    }
}

/// It walks up and throws, and does nothing else.
#[test]
fn it_breaks_more_throws_once_it_expects_them_and_remembers_that_in_the_next_match() {
    let mut counts = [[0; 2]; 2];
    for seed in 0..600 {
        let mut bot = Bot::new(P2, Level::TOP, seed);
        for counts in &mut counts {
            let (mut state, mut events) = (MainEvent::match_of([ROSTER[0]; 2], seed), Events::default());
            let (mut thrower, mut is_first) = (Player::Simple(SimplePlan::Repeat("5T")).seated(P1, seed), true);
            while state.arena.phase == Phase::Playing {
                let rules = MainEvent::of_mut(&mut state.rules).unwrap();
                // It would never let the thrower near, so a round opens with the first throw already in reach.
                if rules.part == Part::Announcement {
                    (state.arena.bodies[P1].position.x, state.arena.bodies[P2].position.x) =
                        (sim::fx(6.6), sim::fx(7.5));
                }
                state.step([thrower(&state), bot.input(&state)], &mut events);
                let happened = |wanted| events.kinds().any(|kind| kind == EventKind::MainEvent(wanted));
                if state.arena.round == 1 && is_first {
                    counts[0] += u32::from(happened(Happening::Caught(P1)));
                    counts[1] +=
                        u32::from(events.kinds().any(|kind| matches!(kind, EventKind::Hit(hit) if hit.attacker == P1)));
                    is_first = !happened(Happening::BrokeThrow(P2))
                        && state.arena.bodies.iter().all(|it| it.health == state.full_health(P1));
                }
            }
        }
    }
    let [[_, landed_at_first], [_, landed_later]] = counts;
    assert!(landed_later * 2 < landed_at_first, "{counts:?}");
}

/// VOID likes to be far away, where its shots do little to an opponent who blocks.
#[test]
fn it_goes_after_an_opponent_who_only_blocks() {
    let stage = Stage::Fighters(["MAGMA", "VOID"].map(FighterId::named));
    let mut statistics = Statistics::default();
    for seed in 0..6 {
        Pairing { stage, players: [Player::Simple(SimplePlan::Block), level(5)] }
            .play_watched(seed, |state, events| statistics.note(state, events));
    }
    assert!(statistics.percent_to_time() < 25.0, "{}% of rounds", statistics.percent_to_time());
}

#[test]
fn long_run_at_level_5_every_use_of_meter_and_way_of_rising_has_its_share() {
    let mut statistics = Statistics::default();
    for seed in 0..640 {
        Pairing { stage: ANYONE, players: [level(5); 2] }
            .play_watched(seed, |state, events| statistics.note(state, events));
    }
    let (meter, risings) = (statistics.meter, statistics.risings());
    assert!(meter.iter().all(|&spent| spent > 0 && 2 * spent <= meter.iter().sum()), "{meter:?}");
    assert!(risings.iter().all(|&times| 100 * times >= 15 * risings.iter().sum::<u32>()), "{risings:?}");
}

#[test]
fn thinking_allocates_nothing() {
    let pairing = Pairing { stage: ANYONE, players: [level(5); 2] };
    assert_eq!(allocation_counter::measure(|| _ = pairing.play(1)).count_total, 0);
}
