//! Within these limits no sum in the rules overflows, and no tick takes longer for one fighter than for another.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::written::{Body, Fighter, Move};
use crate::look::{Arm, Leg, MOST_PARTS, Part};
use crate::tables::{COLORS, MOST_MOVES};

/// In hundredths of a unit a tick.
const FASTEST: f32 = 60.0;
/// In hundredths of a unit. The stage is 1,500 wide.
const FURTHEST: i32 = 1000;

type Checked = Result<(), String>;

/// Where in a file a mistake is.
pub enum Place {
    Field(&'static str),
    /// By its index in its list.
    Move(usize),
    Part(usize),
}

pub fn check_fighter(fighter: &Fighter) -> Result<(), (Place, String)> {
    let in_field = |field| move |cause| (Place::Field(field), cause);
    let texts = [
        ("name", &fighter.name, 1..=16),
        ("plays_by", &fighter.plays_by, 0..=40),
        ("good_at", &fighter.good_at, 0..=120),
        ("weak_to", &fighter.weak_to, 0..=120),
        ("rival", &fighter.rival, 0..=16),
        ("rival_says", &fighter.rival_says, 0..=120),
        ("boast", &fighter.boast, 0..=120),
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
        ("colors", text::file_number_pairs_colours(), fighter.colors.len(), COLORS.into()..=COLORS.into()),
        ("moves", text::file_number_moves(), fighter.moves.len(), 1..=MOST_MOVES),
        ("parts", text::file_number_parts(), fighter.body.parts.len(), 1..=MOST_PARTS),
    ];
    for (field, what, count, range) in counts {
        within(what, [count], range).map_err(in_field(field))?;
    }
    let colors = fighter.colors.iter().flat_map(|&pair| <[u32; 2]>::from(pair));
    within(text::file_a_colour(), colors, 0..=0xff_ff_ff).map_err(in_field("colors"))?;
    check_body(&fighter.body).map_err(in_field("body"))?;
    let mut parts = fighter.body.parts.iter().enumerate();
    parts.try_for_each(|(index, part)| check_part(part).map_err(|cause| (Place::Part(index), cause)))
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
    within(text::file_ticks_projectile_lasts(), move_.projectile.map(|it| it.lasts), 1..=600)
}

fn check_body(&Body { neck, arm, leg, hips, chest, head, .. }: &Body) -> Checked {
    let (Arm { width, height, upper, lower, girth }, Leg { width: hip, upper: thigh, lower: shin, girth: calf }) =
        (arm, leg);
    within(text::file_length_bone(), [neck, height, upper, lower, thigh, shin], 10..=150)?;
    within(text::file_width_girth(), [width, girth, hip, calf], 1..=100)?;
    within(text::file_a_bulk_height(), [hips, chest, head].map(|bulk| bulk.height), -100..=100)?;
    within(text::file_a_bulk_radius(), [hips, chest, head].into_iter().flat_map(|bulk| bulk.radii), 1..=100)
}

fn check_part(part: &Part) -> Checked {
    within(text::file_a_part_place(), part.at, -200..=200)?;
    within(text::file_a_part_size(), part.size, 1..=200)?;
    within(text::file_a_part_turn(), part.turn, -700..=700)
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
