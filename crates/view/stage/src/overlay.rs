//! The feedback that is HTML: the screen flash, the numbers, the warning marks and the banners.

use feedback::{BannerText, Label, NUMBER_POOL, overhead};
use glam::{Vec2, Vec3};
use render::Camera;
use sim::Side;

use crate::hud::{Hud, Part};
use crate::scene::Moment;

const NUMBER: &str = "#numbers b";
/// Numbers stay this far inside the view, in CSS pixels.
const EDGE: f32 = 44.0;
/// As in `overlay.css`: in a small window the text shrinks no further than this.
const SMALLEST_UNIT: f32 = 0.7;

fn percent(share: f32) -> i32 {
    (share * 100.0 + 0.5) as i32
}

pub fn show(moment: &Moment, camera: &Camera, size: Vec2, hud: &mut Hud) {
    let feedback = moment.feedback;
    let unit = (size.y / 720.0).max(SMALLEST_UNIT);
    let place = |point: Vec3, lift: f32, rise: f32| {
        let pixels = (camera.project(point) * size - Vec2::Y * lift * unit).min(size - EDGE).max(Vec2::splat(EDGE));
        [pixels.x as i32, (pixels.y - rise * size.y / 720.0) as i32]
    };

    match feedback.flash() {
        Some(flash) => {
            let ([_, red, green, blue], opacity) = (flash.color.to_be_bytes(), percent(flash.alpha));
            hud.style(
                "#flash",
                0,
                format_args!("display:block;background:rgb({red},{green},{blue});opacity:{opacity}%"),
            );
        }
        None => hud.style("#flash", 0, ""),
    }

    for side in Side::BOTH {
        match feedback.telegraph(side) {
            Some(telegraph) => {
                let [x, y] = place(overhead(moment.state.game(), moment.feet(side)), 0.0, 0.0);
                hud.float(".warning", side as usize, [x, y, percent(telegraph.mark_scale()), 100]);
            }
            None => hud.style(".warning", side as usize, ""),
        }
    }

    let numbers = feedback.numbers();
    let pool = numbers.len().max(NUMBER_POOL);
    hud.list("#numbers", pool);
    for (index, number) in numbers.iter().enumerate() {
        match number.label {
            Label::Damage(amount) => hud.text(NUMBER, index, format_args!("-{amount}")),
            Label::Points(points) => hud.text(NUMBER, index, format_args!("+{points}")),
            Label::Miss => hud.text(NUMBER, index, text::miss()),
            Label::NearMiss => hud.text(NUMBER, index, text::near_miss()),
        }
        let kind = match number.label {
            Label::Miss => "number miss",
            Label::NearMiss => "number near-miss",
            _ if number.critical => "number critical",
            _ => "number",
        };
        hud.attribute(NUMBER, index, "class", kind);
        let [x, y] = place(number.at, number.lift, number.rise());
        hud.float(NUMBER, index, [x, y, 100, percent(number.opacity())]);
    }
    for index in numbers.len()..pool {
        // The numbers fill the first places, so all that follow an empty one are empty.
        if hud.shown(NUMBER, index, Part::Text) == Some("") {
            break;
        }
        hud.style(NUMBER, index, "");
        hud.text(NUMBER, index, "");
    }

    for (index, banner) in feedback.banners().into_iter().enumerate() {
        let Some(banner) = banner else {
            hud.style(".banner", index, "");
            continue;
        };
        match banner.text {
            BannerText::Combo(combo) => hud.text(".banner", index, text::banner_combo(combo)),
            BannerText::Headline(text) => hud.text(".banner", index, text),
        }
        let (size, scale, opacity) = (banner.size(), percent(banner.scale()), percent(banner.opacity()));
        hud.style(".banner", index, format_args!("display:block;--size:{size};scale:{scale}%;opacity:{opacity}%"));
    }
}
