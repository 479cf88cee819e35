//! Within these limits no sum in the rules overflows, and no tick takes longer for one fighter than for another.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::written::{Fighter, Move};
use crate::look::{Face, MOST_PARTS, Size};
use crate::tables::{COLORS, MOST_MOVES};

/// In hundredths of a unit a tick.
const FASTEST: f32 = 60.0;
/// In hundredths of a unit. The stage is 1,500 wide.
const FURTHEST: i32 = 1000;

/// Of a slider, to either side of its middle.
pub const MOST_STEPS: i8 = 4;

type Checked = Result<(), String>;

/// Where in a file a mistake is.
pub enum Place {
    Field(&'static str),
    /// By its index in its list.
    Move(usize),
}

pub fn check_fighter(fighter: &Fighter) -> Result<(), (Place, String)> {
    let in_field = |field| move |cause| (Place::Field(field), cause);
    let texts = [
        ("name", &fighter.name, 1..=16),
        ("remix_of", &fighter.remix_of, 0..=60),
        ("character", &fighter.body.character, 0..=80),
        ("plays_by", &fighter.plays_by, 0..=40),
        ("good_at", &fighter.good_at, 0..=120),
        ("weak_to", &fighter.weak_to, 0..=120),
        ("rival", &fighter.rival, 0..=16),
        ("rival_says", &fighter.rival_says, 0..=120),
        ("boast", &fighter.boast, 0..=120),
        ("victory", &fighter.victory, 0..=120),
        ("ending", &fighter.ending, 0..=300),
    ];
    for (field, text, length) in texts {
        check_text(field, text, length).map_err(in_field(field))?;
    }
    for name in fighter.stances.iter().flat_map(|it| [&it.first, &it.second]) {
        check_text("stances", name, 1..=12).map_err(in_field("stances"))?;
    }
    if let Some(charges) = &fighter.charges {
        check_text("name", &charges.name, 1..=12)
            .and(within("most", [charges.most], 1..=5))
            .map_err(in_field("charges"))?;
    }
    let speeds =
        [("walk", fighter.walk), ("walk_back", fighter.walk_back), ("jump", fighter.jump.0), ("jump", fighter.jump.1)];
    for (field, speed) in speeds {
        within(field, [speed], 0.1..=FASTEST).map_err(in_field(field))?;
    }
    for (field, dash) in
        [("dash", Some(fighter.dash)), ("back_dash", Some(fighter.back_dash)), ("air_dash", fighter.air_dash)]
    {
        within(text::file_a_dash_ticks(), dash.map(|it| it.ticks), 1..=60)
            .and(within(text::file_a_dash_distance(), dash.map(|it| it.distance.into()), 0..=FURTHEST))
            .map_err(in_field(field))?;
    }
    let counts = [
        ("health", "health", fighter.health.into(), 1..=5000),
        ("favourite_distance", "favourite_distance", fighter.favourite_distance.into(), 0..=FURTHEST as usize),
        ("voice", "voice", fighter.voice.into(), 50..=200),
        ("colors", text::file_number_colour_sets(), fighter.colors.len(), COLORS.into()..=COLORS.into()),
        ("moves", text::file_number_moves(), fighter.moves.len(), 1..=MOST_MOVES),
        ("parts", text::file_number_parts(), fighter.body.parts.len(), 1..=MOST_PARTS),
    ];
    for (field, what, count, range) in counts {
        within(what, [count], range).map_err(in_field(field))?;
    }
    let colors = fighter.colors.iter().flat_map(|set| set.as_list());
    within(text::file_a_colour(), colors, 0..=0xff_ff_ff).map_err(in_field("colors"))?;
    check_size(fighter.body.size).map_err(in_field("size"))?;
    check_face(fighter.body.face).map_err(in_field("face"))
}

pub fn check_move(move_: &Move) -> Checked {
    let speeds = move_.travel.iter().map(|it| (it.1, it.2)).chain(move_.launch).chain(move_.knocks_down);
    let speeds = speeds.chain(move_.projectile.map(|it| it.speed)).flat_map(<[f32; 2]>::from);
    let sides = [move_.hit, move_.hurt].into_iter().flatten().flat_map(<[i16; 4]>::from).map(i32::from);
    check_text("input", &move_.input, 1..=16)?;
    check_text("name", &move_.name, 1..=30)?;
    check_text("about", &move_.about, 0..=160)?;
    within(text::file_its_ticks_together(), [move_.length()], 1..=240)?;
    within(text::file_a_speed(), speeds, -FASTEST..=FASTEST)?;
    within(text::file_side_box(), sides, -FURTHEST..=FURTHEST)?;
    within("damage", [move_.damage], 0..=1000)?;
    within(text::file_number_hits(), [move_.hits().0], 1..=16)?;
    within(text::file_ticks_between_hits(), [move_.hits().1], 0..=30)?;
    within("push", move_.push, -300..=300)?;
    within("counter_stun", [move_.counter_stun], 0..=30)?;
    within("landing", move_.landing, 1..=60)?;
    within("teleport", move_.teleport.map(i32::from), 0..=FURTHEST)?;
    within(text::file_length_travel(), [move_.travel.len()], 0..=16)?;
    within(text::file_number_poses(), [move_.poses.len()], 0..=12)?;
    within("sliders", move_.sliders, -MOST_STEPS..=MOST_STEPS)?;
    within("curve", move_.projectile.into_iter().flat_map(|it| <[f32; 2]>::from(it.curve)), -2.0..=2.0)?;
    within("waits", move_.projectile.map(|it| it.waits), 0..=120)?;
    within(text::file_ticks_projectile_lasts(), move_.projectile.map(|it| it.lasts), 1..=600)
}

/// A body stays near the size of the boxes by which it is hit.
fn check_size(size: Size) -> Checked {
    let Size { head, neck, stoop, trunk, chest, hips, arm, leg, hand, foot } = size;
    within("head", [head], 12..=40)?;
    within("neck", [neck], -25..=30)?;
    within("stoop", [stoop], 0..=40)?;
    within("trunk", [trunk], 35..=100)?;
    within("chest", [chest], 14..=55)?;
    within("hips", [hips], 12..=45)?;
    within(text::file_length_limb(), [arm.0, leg.0], 55..=120)?;
    within(text::file_girth_limb(), [arm.1, leg.1], 4..=22)?;
    within("hand", [hand], 7..=26)?;
    within("foot", [foot], 6..=20)?;
    within(text::file_height_body(), [foot + leg.0 + trunk + neck + 2 * head], 185..=255)
}

fn check_face(Face { brows, fierce, awake, glad, .. }: Face) -> Checked {
    within("brows", [brows], 0..=100)?;
    [("fierce", fierce), ("awake", awake), ("glad", glad)]
        .into_iter()
        .try_for_each(|(field, value)| within(field, [value], -100..=100))
}

/// A text is printed by the command too, where a control character could command the terminal.
fn check_text(field: &str, text: &str, length: RangeInclusive<usize>) -> Checked {
    if text.chars().any(char::is_control) {
        return Err(text::file_must_one_line(field).to_string());
    }
    within(&text::file_the_length_of(field).to_string(), [text.trim().chars().count(), text.chars().count()], length)
}

fn within<T: PartialOrd + Display>(
    what: &str,
    values: impl IntoIterator<Item = T>,
    range: RangeInclusive<T>,
) -> Checked {
    let Some(value) = values.into_iter().find(|value| !range.contains(value)) else { return Ok(()) };
    let (least, most) = range.into_inner();
    let wanted = if least == most { least.to_string() } else { text::file_from_to(least, most).to_string() };
    Err(text::file_must(what, wanted, value).to_string())
}
