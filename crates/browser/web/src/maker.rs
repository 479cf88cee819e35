//! Carries out what `site/maker/` asks of the stage. It is downloaded with the Maker.

use glam::{Vec2, Vec3, vec2};
use replay::Scene;
use serde::{Deserialize, Serialize};
use shell::maker::{Alone, Showing, Strip, TryOut};
use sim::main_event::FighterId;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::app::App;

#[derive(Deserialize, Tsify)]
pub struct MakerRequest {
    link: String,
    task: MakerTask,
    /// The bytes of a `Scene`. Without one the fighter stands.
    #[serde(default)]
    scene: Vec<u8>,
    /// To see it by itself: how far ahead and up the middle of the view is, half its height, and how far the fighter turns.
    #[tsify(optional)]
    alone: Option<[f32; 4]>,
    /// For trials, each as the indices of its moves.
    #[serde(default)]
    combos: Vec<Vec<u8>>,
    /// How many pictures a strip has, one below the other.
    #[serde(default)]
    pictures: u32,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum MakerTask {
    Show,
    DrawStrip,
    DrawFace,
    TryOnDummy,
    TryOnComputer,
    FightIt,
    TryTrials,
}

/// Of the fighter on stage, in CSS pixels.
#[derive(Serialize, Tsify)]
pub struct Places {
    feet: [f32; 2],
    /// The length of a unit.
    unit: f32,
    /// The left hand, the right hand, the left foot and the right foot.
    limbs: [[f32; 2]; 4],
}

pub trait Maker: Sync {
    fn answer(
        &self,
        app: &mut App,
        request: &Ts<MakerRequest>,
        canvas: Option<&HtmlCanvasElement>,
    ) -> Option<Ts<Places>>;
}

struct Downloaded;

parts::slot! {
    pub static MAKER: dyn Maker = Downloaded, in Maker;
    pub fn register();
}

impl Maker for Downloaded {
    fn answer(
        &self,
        app: &mut App,
        request: &Ts<MakerRequest>,
        canvas: Option<&HtmlCanvasElement>,
    ) -> Option<Ts<Places>> {
        let MakerRequest { link, task, scene, alone, combos, pictures } = request.to_rust().ok()?;
        let id = shell::fighter_in(&link).ok()??;
        let alone = alone.map(|[ahead, up, half, turn]| Alone { middle: vec2(ahead, up), half, turn });
        let showing = Showing::new(id, Scene::from_bytes(&scene, id), alone);
        match task {
            MakerTask::Show => app.shell.showcase(showing),
            MakerTask::DrawStrip => {
                let strip = Strip::new(app.shell, &showing, pictures as usize);
                draw(app, canvas?, pictures, id, Some(strip));
            }
            MakerTask::DrawFace => draw(app, canvas?, 1, id, None),
            MakerTask::TryOnDummy => app.shell.try_out(id, TryOut::Dummy),
            MakerTask::TryOnComputer => app.shell.try_out(id, TryOut::Computer),
            MakerTask::FightIt => app.shell.try_out(id, TryOut::AgainstIt),
            MakerTask::TryTrials => app.shell.try_out(id, TryOut::Trials(combos)),
        }
        // Drawing a picture has wiped the canvas, and a screen that has changed may have moved the arena.
        app.picture.measure();
        if canvas.is_some() {
            app.draw();
        } else {
            app.show();
            app.needs_drawing = true;
        }
        places(app)?.into_ts().ok()
    }
}

/// Without a strip it draws the fighter's face.
pub fn draw(app: &mut App, canvas: &HtmlCanvasElement, pictures: u32, id: FighterId, mut strip: Option<Strip>) {
    let Ok(Some(context)) = canvas.get_context("2d") else { return };
    let (context, size) =
        (context.unchecked_into::<CanvasRenderingContext2d>(), [canvas.width(), canvas.height() / pictures]);
    app.picture.set_size(size[0], size[1]);
    for index in 0..pictures {
        match &mut strip {
            Some(strip) => app.shell.compose_strip(strip, Vec2::from(size.map(|it| it as f32)), &mut app.picture.frame),
            None => app.shell.compose_face(id, &mut app.picture.frame),
        }
        if app.picture.draw() {
            app.picture.copy_to(&context, [0, index * size[1], size[0], size[1]]);
        }
    }
    app.picture.fit();
}

fn places(app: &App) -> Option<Places> {
    let ((feet, limbs), matrix) = (app.shell.showcase_places()?, app.picture.frame.camera.view_projection());
    let on_screen =
        |at: Vec3| (matrix.project_point3(at).truncate() * vec2(0.5, -0.5) + 0.5) * app.picture.viewport.size;
    let unit = on_screen(feet + Vec3::X).x - on_screen(feet).x;
    Some(Places { feet: on_screen(feet).into(), unit, limbs: limbs.map(|limb| on_screen(limb).into()) })
}
