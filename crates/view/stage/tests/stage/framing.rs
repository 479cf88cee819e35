//! The fighters stay in the part of the window that the page leaves free.

use feedback::Toggles;
use glam::{Vec2, Vec3, vec2, vec3};
use render::Frame;
use sim::{Fx, Game, Outcome, Phase, Side, State, Vector, fx};
use stage::{Preview, Stage, Viewport};

/// A window, and its free part's corner and size.
type Layout = [Vec2; 3];

const PHONE: Layout = [vec2(320.0, 568.0), vec2(12.0, 120.0), vec2(296.0, 320.0)];
const LAYOUTS: [Layout; 5] = [
    PHONE,
    [vec2(390.0, 750.0), vec2(12.0, 60.0), vec2(366.0, 680.0)],
    [vec2(640.0, 360.0), vec2(12.0, 110.0), vec2(616.0, 130.0)],
    [vec2(640.0, 360.0), vec2(120.0, 50.0), vec2(380.0, 298.0)],
    [vec2(1920.0, 1080.0), vec2(200.0, 90.0), vec2(1708.0, 900.0)],
];

fn viewport([size, corner, extent]: Layout) -> Viewport {
    Viewport::new(size, corner, extent)
}

fn playing(game: Game, places: [Vector; 2]) -> State {
    let mut state = State::new(game, 1);
    state.arena.phase = Phase::Playing;
    Side::BOTH.into_iter().for_each(|side| state.arena.bodies[side].position = places[side]);
    state
}

fn stage_of(state: &State, follows: bool) -> Stage {
    let mut stage = Stage::new(state, Toggles::initial(true));
    stage.follows = follows;
    stage.advance(0.0, 0.0, 1.0);
    stage
}

fn at(x: f64, y: f64, z: f64) -> Vector {
    Vector { x: fx(x), y: fx(y), z: fx(z) }
}

/// Where a point appears, in CSS pixels.
fn pixel(stage: &mut Stage, layout: Layout, point: Vec3) -> Vec2 {
    let mut frame = Frame::default();
    stage.compose(viewport(layout), &mut frame);
    frame.camera.project(point) * layout[0]
}

fn is_free([_, corner, extent]: Layout, pixel: Vec2) -> bool {
    pixel.cmpge(corner).all() && pixel.cmple(corner + extent).all()
}

/// Tries every pair of `places`, both once the camera has settled and while it is still where the round began.
fn assert_framed(game: Game, follows: bool, [width, height]: [f32; 2], places: &[Vector]) {
    for pair in places.iter().flat_map(|&one| places.iter().map(move |&other| [one, other])) {
        let state = playing(game, pair);
        let mut lagging = stage_of(&playing(game, [Vector::default(); 2]), follows);
        lagging.jump_to(&state, &[]);
        for (mut stage, camera) in [(stage_of(&state, follows), "settled"), (lagging, "lagging")] {
            for (layout, feet) in LAYOUTS.into_iter().flat_map(|layout| pair.map(|feet| (layout, feet))) {
                for corner in [[-0.5, 0.0], [0.5, 0.0], [-0.5, 1.0], [0.5, 1.0]] {
                    let point = Vec3::from(feet.to_f32()) + vec3(corner[0] * width, corner[1] * height, 0.0);
                    let seen = pixel(&mut stage, layout, point);
                    assert!(is_free(layout, seen), "{camera}: {point} is at {seen} in {layout:?}");
                }
            }
        }
    }
}

#[test]
fn aliens_are_framed_at_the_ends_and_in_the_air() {
    let places = [at(-11.0, 0.0, 0.0), at(0.0, 0.0, 0.0), at(11.0, 2.2, 0.0), at(10.0, 3.5, 0.0)];
    assert_framed(Game::AlienFighter, false, [1.6, 2.5], &places);
}

#[test]
fn duellists_are_framed_in_every_corner_by_either_camera() {
    let corners = [[-11.0, -11.0], [11.0, -11.0], [11.0, 11.0], [-11.0, 11.0], [0.0, 0.0]];
    let places: Vec<_> = corners.into_iter().flat_map(|[x, z]| [0.0, 2.9].map(|y| at(x, y, z))).collect();
    for follows in [false, true] {
        assert_framed(Game::ModelDuel, follows, [2.0, 2.6], &places);
    }
}

#[test]
fn trump_and_biden_are_framed_at_the_edges() {
    assert_framed(Game::TrumpVsBiden, false, [2.2, 3.4], &[at(-9.5, 0.0, 5.0), at(9.5, 0.0, 5.0), at(7.0, 0.0, -5.0)]);
}

#[test]
fn only_the_following_camera_moves_and_it_doubles_a_duellist_on_a_phone() {
    let measure = |follows, x| {
        let mut stage = stage_of(&playing(Game::ModelDuel, [at(x, 0.0, 0.0), at(x + 3.0, 0.0, 0.0)]), follows);
        [Vec3::ZERO, Vec3::Y * 2.5].map(|point| pixel(&mut stage, PHONE, point))
    };
    assert_eq!(measure(false, 0.0), measure(false, 6.0));
    assert!(measure(true, 6.0)[0].x < measure(true, 0.0)[0].x - 100.0);
    let [fixed, following] = [false, true].map(|follows| measure(follows, 0.0)).map(|[feet, head]| feet.y - head.y);
    assert!(following > 2.0 * fixed && following > 60.0, "{following} px against {fixed} px");
}

#[test]
fn the_picture_glides_out_of_the_way_of_a_result() {
    let with_result = [PHONE[0], vec2(12.0, 260.0), vec2(296.0, 296.0)];
    let mut state = playing(Game::ModelDuel, [at(-4.0, 0.0, 0.0), at(4.0, 0.0, 0.0)]);
    let mut stage = stage_of(&state, false);
    let [after, before] = [with_result, PHONE].map(|layout| pixel(&mut stage, layout, Vec3::ZERO).y);

    state.arena.bodies[Side::P1].health = Fx::ZERO;
    state.arena.phase = Phase::Over(Outcome::Winner(Side::P2));
    stage.observe(&state, &[]);
    let [first, between, last] = [0.0, 0.25, 0.25].map(|seconds| {
        stage.advance(seconds, seconds, 1.0);
        pixel(&mut stage, with_result, Vec3::ZERO).y
    });
    assert!((first - before).abs() < 0.1 && (last - after).abs() < 0.1, "{before} {first} {last} {after}");
    assert!(first + 10.0 < between && between + 10.0 < last, "{first} {between} {last}");
}

#[test]
fn the_preview_is_framed_too() {
    for layout in LAYOUTS {
        let mut frame = Frame::default();
        Preview::default().compose(viewport(layout), &mut frame);
        for point in [vec3(-1.5, 0.0, 0.0), vec3(0.0, 0.0, 1.9), vec3(1.25, 2.5, 0.0)] {
            assert!(is_free(layout, frame.camera.project(point) * layout[0]), "{point} in {layout:?}");
        }
    }
}
