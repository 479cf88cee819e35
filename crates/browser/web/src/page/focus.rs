//! Working a menu with arrows or a pad.

use glam::{Vec2, vec2};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, HtmlElement};

use crate::dom;

/// How much more a step to the side counts than one ahead.
const SIDEWAYS_COST: f32 = 3.0;

/// Goes to the nearest item that way, or moves a slider or a list along.
pub fn move_focus(menu: &str, direction: Vec2) {
    let items = items_of(menu);
    let Some(focused) = focused_among(&items) else { return items.first().into_iter().for_each(focus) };
    if direction.y == 0.0 && focused.get_attribute("type").is_some_and(|kind| kind == "range") {
        let steps = focused.get_attribute("data-stride").unwrap_or("1".into());
        dom::call(focused, if direction.x > 0.0 { "stepUp" } else { "stepDown" }, &[&steps.into()]);
        return raise(focused, "input");
    }
    if direction.y == 0.0 && step_choice(focused, direction.x) {
        return;
    }
    let [from_low, from_high] = corners(focused);
    let (mut nearest, mut least) = (None, f32::MAX);
    for item in &items {
        let [low, high] = corners(item);
        let between_middles = (low + high - from_low - from_high) * 0.5;
        let gap = (low - from_high).max(from_low - high);
        let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.perp().abs()).max(0.0));
        let cost = ahead + aside * SIDEWAYS_COST + between_middles.length() * 0.05;
        if between_middles.dot(direction) > 0.0 && ahead > -2.0 && cost < least {
            (nearest, least) = (Some(item), cost);
        }
    }
    nearest.into_iter().for_each(focus);
}

pub fn press_focused(menu: &str) {
    let items = items_of(menu);
    if let Some(item) = focused_among(&items).or(items.first())
        && !step_choice(item, 1.0)
    {
        item.click();
    }
}

fn items_of(menu: &str) -> Vec<HtmlElement> {
    let selector = ["#", menu, " :is(a,button,input,select):not(:disabled)"].concat();
    dom::all(&selector).filter(|item| item.offset_width() > 0).collect()
}

fn focused_among(items: &[HtmlElement]) -> Option<&HtmlElement> {
    let focused: HtmlElement = dom::document().active_element()?.unchecked_into();
    items.iter().find(|&item| *item == focused)
}

/// Moves a `<select>` to its next or previous option, and tells whether the item was one.
fn step_choice(item: &HtmlElement, step: f32) -> bool {
    let [Some(chosen), Some(count)] = ["selectedIndex", "length"].map(|name| dom::get(item, name).as_f64()) else {
        return false;
    };
    let next = (chosen + count + f64::from(step)) as u32 % (count as u32).max(1);
    dom::set(item, "selectedIndex", &next.into());
    raise(item, "input");
    raise(item, "change");
    true
}

fn focus(item: &HtmlElement) {
    item.focus().ok();
}

fn corners(item: &HtmlElement) -> [Vec2; 2] {
    let area = item.closest("label").ok().flatten().as_ref().unwrap_or(item).get_bounding_client_rect();
    let low = vec2(area.x() as f32, area.y() as f32);
    [low, low + vec2(area.width() as f32, area.height() as f32)]
}

/// A value that is set by script raises no event by itself.
fn raise(item: &HtmlElement, event: &str) {
    item.dispatch_event(&Event::new(event).unwrap_throw()).ok();
}
