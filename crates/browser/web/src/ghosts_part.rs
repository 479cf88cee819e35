//! The way in to `ghosts/`, which downloads on use.

use tsify::{Ts, Tsify};
use web_sys::HtmlCanvasElement;

use crate::app::App;
use crate::ghosts::{GhostAnswer, GhostRequest};

pub trait Ghosts: Sync {
    fn answer(
        &self,
        app: &mut App,
        request: &Ts<GhostRequest>,
        canvas: Option<&HtmlCanvasElement>,
    ) -> Option<Ts<GhostAnswer>>;
}

struct Downloaded;

parts::slot! {
    pub static GHOSTS: dyn Ghosts = Downloaded, in Ghosts;
    pub fn register();
}

impl Ghosts for Downloaded {
    fn answer(
        &self,
        app: &mut App,
        request: &Ts<GhostRequest>,
        canvas: Option<&HtmlCanvasElement>,
    ) -> Option<Ts<GhostAnswer>> {
        let request = request.to_rust().ok()?;
        let Some(canvas) = canvas else { return request.answer(app.shell).into_ts().ok() };
        let fighter = request.face(app.shell)?;
        crate::maker::draw(app, canvas, 1, fighter, None);
        app.draw();
        GhostAnswer::default().into_ts().ok()
    }
}
