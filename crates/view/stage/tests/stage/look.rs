//! Main Event's stages, faces and held poses.

use bodies::Rig;
use feedback::Toggles;
use glam::{Vec3, vec2};
use motion::{HumanBone, Skeleton};
use render::Frame;
use render::cartoon::Cartoon;
use sim::main_event::{Activity, Fighter, FighterId, MainEvent, ROSTER, Setting};
use sim::{Game, Phase, Side, State};
use stage::main_event::look::{acting, face::Expression};
use stage::main_event::stages;
use stage::{Actor, Stage, Viewport};

#[test]
fn every_stage_moves_and_leaves_room_for_effects_with_its_crowd_on_its_feet() {
    for number in 1..=stages::ALL.len() {
        let mut state = State::new(Game::MainEvent, 1);
        state.arena.phase = Phase::Playing;
        let rules = MainEvent::of_mut(&mut state.rules).unwrap();
        (rules.options.0[Setting::Stage as usize], rules.fight.fighters[0].combo.hits) = (number as u8, 9);
        rules.fight.fighters[0].combo.ended_for = 0;
        rules.start_fighting();
        let (mut stage, mut frame) = (Stage::new(&state, Toggles::initial(false)), Frame::default());
        let [calm, wild] = [0.0, 1.0].map(|seconds| {
            stage.advance(seconds, seconds, 1.0);
            stage.compose(Viewport::whole(vec2(1280.0, 720.0)), &mut frame);
            Cartoon::of(&mut frame).backdrop.fullness()
        });
        assert!(0.05 < calm && calm < wild && wild < 0.75, "stage {number}: {calm} and {wild}");
    }
}

#[test]
fn a_face_follows_the_fight() {
    let calm = Fighter::new(Side::P1, ROSTER[0]);
    let doing = |activity| Fighter { activity, ..calm };
    for (own, other, expression) in [
        (calm, calm, Expression::Calm),
        (Fighter { health: 100, ..calm }, calm, Expression::Weary),
        (doing(Activity::Dash), calm, Expression::Straining),
        (doing(Activity::HitStun(9)), calm, Expression::Wincing),
        (doing(Activity::BlockStun(9)), calm, Expression::Bracing),
        (doing(Activity::Thrown), calm, Expression::Shocked),
        (calm, doing(Activity::KnockedDown), Expression::Gloating),
        (Fighter { health: 0, ..doing(Activity::KnockedDown) }, calm, Expression::PassedOut),
    ] {
        assert_eq!(Expression::of(&own, &other, false, 0.0), expression);
    }
    let blinking =
        (0..600).filter(|&tick| Expression::of(&calm, &calm, false, tick as f32 / 60.0) == Expression::Blinking);
    assert!((6..30).contains(&blinking.count()));
}

/// The elbows, wrists, knees and ankles that are well inside the chest or the head.
fn buried_joints(rig: &Rig, actor: &Actor) -> Vec<HumanBone> {
    let skeleton = Skeleton::solve(&rig.build, &actor.acting.pose(&rig.build, 1.0));
    let is_buried = |joint: &HumanBone| {
        [HumanBone::Chest, HumanBone::Head].into_iter().zip(&rig.build.bulks[1..]).any(|(bone, bulk)| {
            let at = skeleton[bone].inverse().transform_point3(Vec3::from(skeleton[*joint].translation));
            ((at - bulk.centre) / bulk.radii).length() < 0.85
        })
    };
    (0..4).flat_map(|limb| Skeleton::limb(limb).into_iter().skip(1)).filter(is_buried).collect()
}

#[test]
fn no_limb_is_inside_the_body_on_a_held_pose() {
    let mut faults = Vec::new();
    for id in FighterId::everyone() {
        let (table, rig) = (id.table(), Rig::new(id.table().look.size));
        let held =
            [table.stance, table.win, "Crouch"].map(|name| (name, Actor::showing(acting::named(name), 0.0, 0.0)));
        let strikes =
            table.numbered().map(|(index, it)| (it.input, acting::in_move(id, Side::P1, index, it.startup.into()).1));
        for (name, actor) in held.into_iter().chain(strikes) {
            faults.extend(
                buried_joints(&rig, &actor).into_iter().map(|joint| format!("{} {name}: {joint:?}", table.name)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
