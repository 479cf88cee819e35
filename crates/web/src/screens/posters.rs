//! The pictures on the home page's cards, which the games draw themselves.

use feedback::Toggles;
use glam::{Vec2, vec2};
use render::Camera;
use sim::{Events, Game, Input, State, TICKS_PER_SECOND};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::app::App;
use crate::dom;
use crate::picture::Picture;
use crate::scene::Presenter;

const SEED: u64 = 3;
const LENS: f32 = 0.24;

/// Moves the fight behind the home page up into the gap between the title and the cards.
pub fn frame_above_cards(picture: &mut Picture) {
    let (lift, widening) = if picture.aspect() < 1.0 { (0.22, 1.0) } else { (0.2, 1.35) };
    picture.frame.camera.shift.y = lift;
    picture.frame.camera.spread *= widening;
}

/// Borrows the canvas for one poster a frame, and tells whether it did.
pub fn draw_next_poster(app: &mut App) -> bool {
    let Some(&game) = Game::ALL.get(app.menus.posters_drawn) else { return false };
    let Some(card) = dom::all(".poster").nth(app.menus.posters_drawn) else { return false };
    let card: HtmlCanvasElement = card.unchecked_into();
    let (width, height) = (f64::from(card.width()), f64::from(card.height()));
    let aspect = (width / height) as f32;

    let (mut state, mut events) = (State::new(game, SEED), Events::default());
    let mut presenter = Presenter::new(&state, Toggles::initial(true));
    let poster = presenter.view.poster();
    for &(ticks, buttons) in poster.script {
        for _ in 0..ticks {
            state.step(buttons.map(Input::from), &mut events);
            presenter.observe(&state, events.as_slice());
            let tick = 1.0 / TICKS_PER_SECOND as f32;
            presenter.advance(tick, tick, 1.0);
        }
    }
    let picture = &mut app.picture;
    presenter.compose(aspect, &mut picture.frame);
    picture.frame.camera =
        Camera { eye: poster.eye, target: poster.target, spread: vec2(aspect, 1.0) * LENS, shift: Vec2::ZERO };
    if picture.draw()
        && let Ok(Some(context)) = card.get_context("2d")
    {
        let context: CanvasRenderingContext2d = context.unchecked_into();
        dom::set(&context, "imageSmoothingQuality", &"high".into());
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&picture.canvas, 0.0, 0.0, width, height).ok();
        app.menus.posters_drawn += 1;
    }
    true
}
