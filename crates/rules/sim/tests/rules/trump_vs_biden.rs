//! A run of Trump vs Biden.

use sim::EventKind::{Attacked, ComboChanged, Dodged, Missed, NearMiss, Streak, WindUp};
use sim::Side::{P1, P2};
use sim::{Attack, Buttons, EventKind, Game, Outcome, Phase, Projectile, Side, State, Threat, Vector, fx, secs};

use crate::bout::*;

const THROW: Buttons = Buttons::ATTACK;
const GAME_OVER: Phase = Phase::Over(Outcome::Winner(P2));

pub fn run_with_seed(seed: u64) -> Bout {
    let mut bout = Bout::from(State::new(Game::TrumpVsBiden, seed));
    bout.press(P1, START).forget();
    bout
}

fn run() -> Bout {
    run_with_seed(7)
}

/// A run in which the opponent holds its fire.
fn practice() -> Bout {
    let mut bout = run();
    bout.run().opponent.next_throw = secs(1000.0);
    bout
}

/// A run `seconds` in, with hearts to spare.
fn late_run(seconds: f64) -> Bout {
    let mut bout = run().with_health(1000.0, 5.0);
    bout.run().elapsed = secs(seconds);
    bout
}

fn wind_up(kind: EventKind) -> bool {
    matches!(kind, WindUp(P2, _))
}

fn blue_throw(kind: EventKind) -> bool {
    kind == Attacked(P2, Attack::Throw)
}

impl Bout {
    fn add_ball(&mut self, owner: Side, [x, z]: [f64; 2], [vx, vz]: [f64; 2]) -> &mut Self {
        let (position, velocity) = (Vector::new(fx(x), fx(1.3), fx(z)), Vector::level(fx(vx), fx(vz)));
        self.state.arena.projectiles.push(Projectile { owner, position, velocity, ..Projectile::default() });
        self
    }

    fn score_a_hit(&mut self) -> &mut Self {
        self.add_ball(P1, [self.x(P2), -4.0], [0.0, -15.0]).tick(1)
    }

    fn take_a_hit(&mut self) -> &mut Self {
        self.add_ball(P2, [self.x(P1), 4.0], [0.0, 15.0]).tick(1)
    }

    fn had_near_miss(&self) -> bool {
        self.kinds().any(|kind| matches!(kind, NearMiss(_)))
    }

    /// Waits for the next wind-up, and gives how far to the player's right it aims.
    fn next_aim(&mut self) -> f64 {
        self.time_to(wind_up);
        self.run().opponent.aim.unwrap().x.to_f64() - self.x(P1)
    }
}

#[test]
fn the_title_card_waits_for_a_throw_or_start() {
    for button in [THROW, START] {
        let mut bout = Bout::open(Game::TrumpVsBiden);
        assert_eq!((bout.hold(P1, LEFT).wait(3.0).phase(), bout.log.len()), (Phase::Ready, 0));
        assert_eq!(bout.press(P1, button).phase(), Phase::Playing);
        assert_eq!(bout.kinds().collect::<Vec<_>>(), [EventKind::Started { again: false }, EventKind::Entrance]);
        assert_eq!((bout.position(P1), bout.position(P2), bout.health(P1)), ([0.0, 0.0, 5.0], [0.0, 0.0, -5.0], 5.0));
    }
}

#[test]
fn the_player_moves_along_x_at_8_up_to_9_5() {
    let mut bout = practice();
    assert_eq!(bout.hold(P1, RIGHT | Buttons::UP | JUMP).wait(1.0).position(P1), [8.0, 0.0, 5.0]);
    assert_eq!(bout.wait(1.0).x(P1), 9.5);
    assert_near(bout.hold(P1, LEFT).time_until(|bout| bout.x(P1) == -9.5), 2.5, 0.15);
    assert_eq!(bout.count(EventKind::Moved(P1)), 2);
}

#[test]
fn holding_throws_every_half_second_until_let_go() {
    let mut bout = practice();
    bout.hold(P1, THROW).wait(1.48).let_go(P1).wait(1.0);
    let throws = bout.log.iter().filter(|event| event.kind == Attacked(P1, Attack::Throw));
    assert_eq!(throws.map(|event| event.tick - bout.log[0].tick).collect::<Vec<_>>(), [0, 30, 60]);
}

#[test]
fn tapping_is_no_faster_than_holding() {
    let mut bout = practice();
    for _ in 0..ticks(2.0) {
        bout.press(P1, THROW);
    }
    assert_eq!(bout.count(Attacked(P1, Attack::Throw)), 4);
}

#[test]
fn the_players_ball_flies_straight_at_15_and_is_removed_past_the_arena() {
    let mut bout = practice().at(-9.0, 0.0);
    let start = bout.press(P1, THROW | RIGHT).state.arena.projectiles[0].position;
    assert_eq!(bout.wait(0.6).state.arena.projectiles[0].position - start, Vector::level(fx(0.0), fx(-9.0)));
    assert_eq!((bout.wait(0.4).in_flight(), bout.score()), (0, [0, 0]));
    assert_eq!(bout.count(Missed(P1, Attack::Throw)), 1);
}

#[test]
fn a_ball_hits_within_half_a_body_plus_0_3() {
    for (x, hearts) in [(1.39, 4.0), (-1.39, 4.0), (1.41, 5.0)] {
        let mut bout = practice();
        assert_eq!(bout.add_ball(P2, [x, 0.0], [0.0, 15.0]).wait(1.0).health(P1), hearts);
        assert_eq!(bout.count(Missed(P2, Attack::Throw)), usize::from(hearts == 5.0));
    }
}

#[test]
fn a_ball_that_leaves_the_arena_at_a_slant_is_a_miss_too() {
    assert_eq!(
        practice().at(9.0, 0.0).add_ball(P2, [-9.0, 4.0], [9.0, 12.0]).wait(1.0).count(Missed(P2, Attack::Throw)),
        1
    );
}

#[test]
fn the_opponent_sways_7_either_way_every_8_seconds() {
    let mut bout = practice();
    for second in 1..=16 {
        assert_near(bout.wait(1.0).x(P2), 7.0 * (f64::from(second) / 8.0 * std::f64::consts::TAU).sin(), 0.01);
    }
}

#[test]
fn the_sway_resumes_from_where_the_opponent_is_put() {
    let mut bout = practice();
    let rules = bout.wait(3.0).put(P2, -3.5).run();
    rules.opponent.resume_sway_at(fx(-3.5), &rules.tuning);
    assert_near(bout.wait(8.0 / 6.0).x(P2), -7.0, 0.01);
}

#[test]
fn shots_must_be_led() {
    assert_eq!(practice().press(P1, THROW).wait(1.0).score(), [0, 0]);
    assert_eq!(practice().at(3.0, 0.0).press(P1, THROW).wait(1.0).score(), [1, 0]);
}

#[test]
fn the_opponent_throws_every_1_5_after_a_wind_up_of_0_5() {
    let mut bout = run();
    for _ in 0..3 {
        assert_eq!([bout.time_to(wind_up), bout.time_to(blue_throw)], [1.0, 0.5]);
    }
}

#[test]
fn early_throws_aim_within_1_of_where_the_player_stands() {
    let aims: Vec<f64> = (0..100).map(|seed| run_with_seed(seed).hold(P1, LEFT).next_aim()).collect();
    assert!(aims.iter().all(|aim| aim.abs() <= 1.0));
    assert!(aims.iter().any(|&aim| aim < -0.8) && aims.iter().any(|&aim| aim > 0.8));
}

#[test]
fn a_throw_follows_the_lane_announced_when_its_wind_up_began() {
    let mut bout = run().at(-6.0, 0.0);
    bout.time_to(wind_up);
    let Some(WindUp(_, Threat::Lane { target, lasts })) = bout.kinds().last() else { panic!("no lane") };
    bout.put(P1, 6.0).time_to(blue_throw);
    assert_near(bout.state.arena.projectiles[0].velocity.level_length().to_f64(), 15.0, 0.001);
    bout.time_until(|bout| bout.state.arena.projectiles[0].position.z >= fx(5.0));
    assert_near(bout.state.arena.projectiles[0].position.x.to_f64(), target.x.to_f64(), 0.25);
    assert_eq!(lasts, secs(0.5));
}

#[test]
fn from_30_to_180_the_throws_speed_up_to_every_0_6() {
    for (elapsed, gap) in [(28.0, 1.5), (103.5, 1.05), (180.0, 0.6), (600.0, 0.6)] {
        let mut bout = late_run(elapsed);
        bout.time_to(blue_throw);
        assert_near(bout.time_to(wind_up), gap - 0.5, 0.02);
        assert_eq!(bout.time_to(blue_throw), 0.5);
    }
}

#[test]
fn the_sways_period_falls_to_5_5() {
    let mut bout = late_run(180.0);
    bout.time_until(|bout| bout.x(P2) < 0.0);
    assert_near(bout.time_until(|bout| bout.x(P2) > 0.0) + bout.time_until(|bout| bout.x(P2) < 0.0), 5.5, 0.04);
}

#[test]
fn a_growing_share_of_throws_lead_a_moving_player() {
    let leading = |elapsed| {
        let aim = |seed| {
            let mut bout = run_with_seed(seed).at(-9.5, 0.0);
            bout.run().elapsed = secs(elapsed);
            bout.hold(P1, RIGHT).next_aim()
        };
        (0..100).filter(|&seed| aim(seed) > 1.0).count()
    };
    let [early, middle, late] = [25.0, 100.0, 180.0].map(leading);
    assert!(early == 0 && 0 < middle && middle < late, "{early}, {middle}, {late}");
}

#[test]
fn a_combo_scores_1_1_3_3_and_shows_the_bonus_as_critical() {
    let mut bout = practice();
    assert_eq!([(); 4].map(|()| bout.score_a_hit().score()[0]), [1, 2, 5, 8]);
    let shown: Vec<_> = bout.hits().iter().map(|hit| (hit.amount.whole(), hit.critical)).collect();
    assert_eq!(shown, [(1, false), (1, false), (3, true), (3, true)]);
    assert!(bout.saw(ComboChanged(4)) && bout.count(EventKind::Scored { points: 3 }) == 2);
}

#[test]
fn streaks_come_at_5_10_and_25_and_the_opponent_never_falls() {
    let mut bout = practice();
    for _ in 0..30 {
        bout.score_a_hit();
    }
    let streaks: Vec<_> = bout.kinds().filter(|kind| matches!(kind, Streak(_))).collect();
    assert_eq!((streaks, bout.phase()), (vec![Streak(5), Streak(10), Streak(25)], Phase::Playing));
}

#[test]
fn a_combo_ends_after_3_without_a_hit() {
    let mut bout = practice();
    assert_eq!(bout.score_a_hit().wait(2.9).score_a_hit().run().combo, 2);
    assert_eq!(bout.time_to(|kind| kind == ComboChanged(0)), 3.0);
    assert_eq!((bout.score_a_hit().score()[0], bout.run().best_combo), (3, 2));
}

#[test]
fn a_hit_costs_a_heart_and_the_combo() {
    let mut bout = practice();
    bout.score_a_hit().take_a_hit();
    assert_eq!((bout.health(P1), bout.run().combo, bout.in_flight()), (4.0, 0, 0));
    assert!(bout.saw(EventKind::HealthChanged { side: P1, by: fx(-1.0) }) && bout.saw(ComboChanged(0)));
}

#[test]
fn a_blue_ball_within_1_2_of_hitting_is_a_near_miss_and_a_dodge() {
    for (x, is_near) in [(1.0, false), (1.5, true), (2.59, true), (2.61, false)] {
        let mut bout = practice();
        assert_eq!(bout.add_ball(P2, [x, 0.0], [0.0, 15.0]).wait(1.0).had_near_miss(), is_near, "at {x}");
        assert_eq!(bout.count(Dodged), usize::from(is_near));
    }
}

#[test]
fn a_slanting_ball_is_judged_at_its_closest() {
    // On a 3-4-5 slant, a ball that crosses the player's line 3.2 away has passed at 2.56.
    for (crossing, is_near) in [(3.2, true), (3.3, false), (-3.2, true), (-3.3, false)] {
        let mut bout = practice();
        assert_eq!(bout.add_ball(P2, [crossing - 6.0, -3.0], [9.0, 12.0]).wait(1.0).had_near_miss(), is_near);
    }
}

#[test]
fn a_sidestep_is_a_dodge_only_with_a_blue_ball_in_the_air() {
    assert!(!practice().press(P1, THROW).press(P1, LEFT).saw(Dodged));
    assert_eq!(practice().add_ball(P2, [8.0, -4.0], [0.0, 15.0]).hold(P1, LEFT).wait(0.3).count(Dodged), 1);
}

#[test]
fn the_fifth_hit_ends_the_game() {
    let mut bout = practice();
    let phases = [(); 5].map(|()| bout.take_a_hit().phase());
    assert_eq!(phases[3..], [Phase::Playing, GAME_OVER]);
    assert!(bout.saw(EventKind::KnockedOut(P1)) && bout.hits()[4].critical);
}

#[test]
fn game_over_runs_at_a_fifth_of_the_speed_for_a_second_and_nothing_scores() {
    let mut bout = run().with_health(1.0, 5.0);
    bout.take_a_hit().forget().add_ball(P1, [9.0, 4.0], [0.0, -15.0]);
    assert_eq!(bout.wait(1.0).state.arena.projectiles[0].position.z, fx(1.0));
    assert_eq!(bout.wait(0.2).state.arena.projectiles[0].position.z, fx(-2.0));
    assert_eq!((bout.score_a_hit().wait(3.0).score(), bout.log.len()), ([0, 0], 0));
}

#[test]
fn throw_start_or_rematch_plays_again_as_new() {
    for button in [THROW, START, REMATCH] {
        let (mut bout, fresh) = (run().with_health(1.0, 5.0), run().state);
        bout.wait(1.6).score_a_hit().take_a_hit().press(P1, button);
        assert_eq!((bout.phase(), bout.score(), bout.in_flight()), (Phase::Playing, [0, 0], 0));
        assert_eq!((bout.state.rules, bout.state.arena.bodies), (fresh.rules, fresh.arena.bodies));
        assert!(bout.saw(EventKind::Started { again: true }));
    }
}

#[test]
fn a_key_still_held_from_the_fight_does_not_skip_game_over() {
    let mut bout = run().with_health(1.0, 5.0);
    assert_eq!(bout.hold(P1, THROW).tick(1).take_a_hit().wait(3.0).phase(), GAME_OVER);
    assert_eq!(bout.let_go(P1).tick(1).hold(P1, THROW).tick(1).phase(), Phase::Playing);
}

#[test]
fn nor_does_a_key_still_being_mashed() {
    let mut bout = run().with_health(1.0, 5.0);
    bout.press(P1, THROW).take_a_hit();
    for _ in 0..4 {
        assert_eq!(bout.wait(0.2).press(P1, THROW).phase(), GAME_OVER);
    }
    assert_eq!(bout.wait(1.0).press(P1, THROW).phase(), Phase::Playing);
}
