//! What the screens of `site/ghosts/` are told.

use ghosts::bout::{Bout, Opponent, percent_health};
use ghosts::habits::Seen;
use ghosts::survival::{Boon, Run};
use ghosts::{Ghost, built_in, daily, record};
use replay::{Playback, Replay};
use serde::Serialize;
use shell::ghosts::name_of;
use sim::main_event::{FighterId, MainEvent};
use sim::{Outcome, Side, State, TICKS_PER_SECOND};
use tsify::Tsify;

const FAVOURITES: usize = 3;

/// Each request fills in its own field, or else the refusal.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GhostAnswer {
    pub refusal: String,
    pub ghosts: Vec<GhostCard>,
    pub fighters: Vec<FighterCard>,
    pub entry: Option<RecordEntry>,
    pub daily: Option<DailyCard>,
    pub survival: Option<SurvivalCard>,
    pub standing: Option<Standing>,
}

#[derive(Serialize, Tsify)]
pub struct FighterCard {
    key: &'static str,
    name: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GhostCard {
    text: String,
    name: String,
    fighter: FighterCard,
    /// Only a built-in ghost has these two.
    about: &'static str,
    rating: u32,
    matches: u32,
    reaction_in_milliseconds: u32,
    /// In units.
    distance: f32,
    /// Each move's name and its share in percent.
    favourites: Vec<(&'static str, u32)>,
    habits: Vec<HabitCard>,
}

#[derive(Serialize, Tsify)]
struct HabitCard {
    when: String,
    what: String,
    /// The index of a replay, and a position in it.
    moments: Vec<(u32, u32)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordEntry {
    /// Tells the match from any other.
    id: String,
    fighter: FighterCard,
    opponent: &'static str,
    has_won: bool,
    mastery: u32,
    /// For anti-airs, punishes and throw breaks: the chances that were taken, and all that came.
    rates: [[u32; 2]; 3],
}

#[derive(Serialize, Tsify)]
pub struct OpponentCard {
    name: String,
    fighter: FighterCard,
}

#[derive(Serialize, Tsify)]
pub struct DailyCard {
    fighter: FighterCard,
    twist: [&'static str; 2],
    opponents: Vec<OpponentCard>,
}

#[derive(Serialize, Tsify)]
pub struct SurvivalCard {
    health: u32,
    opponent: OpponentCard,
    /// Each boon's number, its name and what it does.
    offers: Vec<(u32, &'static str, String)>,
    taken: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// In percent.
    health: u32,
    has_won: bool,
    points: u32,
    /// It is empty until the match has ended, and for one that a script has patched.
    replay: String,
}

impl From<FighterId> for FighterCard {
    fn from(id: FighterId) -> Self {
        Self { key: id.key(), name: id.name() }
    }
}

impl GhostCard {
    /// `moments` has a list for each habit, or is empty.
    pub fn of(ghost: &Ghost, text: String, moments: &[Vec<Seen>]) -> Self {
        let (style, built_in) = (&ghost.style, built_in::all().into_iter().find(|it| it.text == text));
        let habit = |(index, habit): (usize, &ghosts::habits::Habit)| {
            let ([when, what], seen) = (habit.in_words(ghost)?, moments.get(index).into_iter().flatten());
            Some(HabitCard { when, what, moments: seen.map(|it| (it.in_match as u32, it.position)).collect() })
        };
        Self {
            text,
            name: built_in.map_or_else(|| name_of(&Opponent::Ghost(ghost.clone())), |it| text::words(it.name).into()),
            fighter: ghost.fighter.into(),
            about: built_in.map_or("", |it| text::words(it.about)),
            rating: built_in.map_or(0, |it| it.rating as u32),
            matches: style.matches.into(),
            reaction_in_milliseconds: (100 * u32::from(style.reaction)).div_ceil(TICKS_PER_SECOND) * 10,
            distance: f32::from(style.distance) / 1000.0,
            favourites: ghost.favourites().into_iter().take(FAVOURITES).map(|(name, it)| (name, it.into())).collect(),
            habits: style.habits.iter().enumerate().filter_map(habit).collect(),
        }
    }
}

impl RecordEntry {
    /// `None` unless it is a finished match of the player's own.
    pub fn of(replay: Replay, is_played: bool) -> Option<Self> {
        let (side, id) =
            (record::own_side(&replay).filter(|_| replay.result().is_some())?, format!("{:x}", replay.hash()));
        let [own, other] = [side, side.other()].map(|side| MainEvent::of(replay.start()).map(|it| it.choices[side].id));
        let own = own.map(|own| FighterId::named(own.name()).filter(|_| own.is_built_in()).unwrap_or(own))?;
        let entry =
            if is_played { record::entry(Playback::open(replay).ok()?, side) } else { record::Entry::default() };
        let rates = [entry.anti_airs, entry.punishes, entry.breaks].map(|rate| rate.map(u32::from));
        Some(Self {
            id,
            fighter: own.into(),
            opponent: other?.name(),
            has_won: entry.has_won,
            mastery: entry.mastery.into(),
            rates,
        })
    }
}

impl From<&Bout> for OpponentCard {
    fn from(Bout { opponent, .. }: &Bout) -> Self {
        Self { name: name_of(opponent), fighter: opponent.fighter().into() }
    }
}

impl From<&daily::Daily> for DailyCard {
    fn from(daily: &daily::Daily) -> Self {
        let twist = [(daily.twist.name)(), (daily.twist.about)()];
        Self { fighter: daily.fighter.into(), twist, opponents: daily.bouts.iter().map(Into::into).collect() }
    }
}

impl From<&Run> for SurvivalCard {
    fn from(run: &Run) -> Self {
        let offers = run.offers().into_iter().map(|boon| (boon as u32, boon.name(), boon.about())).collect();
        let lasting = run.boons.iter().filter(|boon| matches!(boon, Boon::SecondWind | Boon::Charge));
        Self {
            health: run.health.into(),
            opponent: (&run.bout()).into(),
            offers,
            taken: lasting.map(|it| it.name()).collect(),
        }
    }
}

impl Standing {
    pub fn of((state, replay): (&State, Option<&Replay>)) -> Self {
        Self {
            health: percent_health(state, Side::P1).into(),
            has_won: state.arena.phase.outcome() == Some(Outcome::Winner(Side::P1)),
            points: daily::points(state),
            replay: replay.map(Replay::to_text).unwrap_or_default(),
        }
    }
}
