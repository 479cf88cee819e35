//! The moves that can be picked: the roster's own, and those of `content/maker/moves.ron`.

use std::sync::LazyLock;

use fighters::file::written::{CHARGED, Fighter, Move, SECOND_STANCE};
use fighters::file::{self, INPUTS};
use fighters::tables::{Class, MOST_MOVES};
use sim::main_event::ROSTER;

use crate::Kind;
use crate::stock::STOCK;

/// The charges that an EX move takes when it is made a charged one.
const SPENDS: u8 = 2;

pub struct Entry {
    /// A move, and then those that follow it.
    pub moves: Vec<Move>,
    /// The roster fighter whose move it is, if any.
    pub owner: &'static str,
}

pub static ROSTER_FILES: LazyLock<Vec<Fighter>> = LazyLock::new(|| {
    ROSTER.iter().filter_map(|id| id.file()).map(|text| file::check(text).expect("the build has read it")).collect()
});

/// In the order of their kinds.
pub static LIBRARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let text = include_str!("../../../../content/maker/moves.ron");
    let more: Vec<Move> = file::notation().from_str(text).expect("a test reads it");
    let of_roster = ROSTER_FILES.iter().flat_map(|it| entries(&it.moves, &it.name, own_words(it)));
    let mut all: Vec<_> = entries(&more, "", Vec::new()).into_iter().chain(of_roster).collect();
    all.sort_by_key(Entry::kind);
    all
});

/// What a fighter calls its stances and its charges, which would mean nothing on another.
fn own_words(fighter: &Fighter) -> Vec<String> {
    let stances = fighter.stances.iter().flat_map(|it| [&it.first, &it.second]);
    stances.chain(fighter.charges.iter().map(|it| &it.name)).map(|word| word.to_lowercase()).collect()
}

fn entries(moves: &[Move], owner: &'static str, own_words: Vec<String>) -> Vec<Entry> {
    let for_anyone = |move_: &Move| {
        let is_own = own_words.iter().any(|word| move_.about.to_lowercase().contains(word));
        Move { about: if is_own { String::new() } else { move_.about.clone() }, ..move_.clone() }
    };
    let families = moves.chunk_by(|_, next| next.follows().is_some());
    families.map(|family| Entry { moves: family.iter().map(for_anyone).collect(), owner }).collect()
}

/// Inputs that take the same moves have the same group.
fn group_of(input: &str) -> &str {
    match input.trim_start_matches([SECOND_STANCE, CHARGED]) {
        "5S" | "6S" | "4S" | "2S" if input.starts_with(CHARGED) => "5EX",
        "5S" | "6S" | "4S" | "2S" => "5S",
        "5EX" | "6EX" | "4EX" | "2EX" => "5EX",
        plain => plain,
    }
}

impl Entry {
    pub fn head(&self) -> &Move {
        &self.moves[0]
    }

    pub fn kind(&self) -> Kind {
        Kind::of(self.head())
    }

    pub fn fits(&self, input: &str) -> bool {
        // A charged move that gave charges could pay for itself.
        group_of(&self.head().input) == group_of(input) && !(input.starts_with(CHARGED) && self.head().gains > 0)
    }
}

/// Each with its place in [`LIBRARY`].
pub fn choices(input: &str) -> impl Iterator<Item = (usize, &'static Entry)> {
    LIBRARY.iter().enumerate().filter(move |(_, entry)| entry.fits(input))
}

fn is_part_of(move_: &Move, input: &str) -> bool {
    move_.input.split('>').next() == Some(input)
}

/// Takes away a move that the fighter can do without, with those that follow it.
pub fn remove(fighter: &mut Fighter, input: &str) {
    if !INPUTS.contains(&input) {
        let followers = format!("{input}>");
        let is_version = |it: &Move| it.input.split('>').next().is_some_and(|head| head.get(1..) == Some(input));
        fighter.moves.retain(|it| it.input != input && !it.input.starts_with(&followers) && !is_version(it));
    }
}

/// As [`pick`]. An EX move that was of the special's kind stays so, if the library has one.
pub fn pick_with_ex(fighter: &mut Fighter, input: &str, entry: &Entry) {
    let ex = input.replace('S', "EX");
    let [special_kind, ex_kind] = [input, &ex].map(|it| fighter.find(it).map(Kind::of));
    pick(fighter, input, entry);
    let is_plain = |it: &Move| !it.switches && it.gains + it.spends == 0;
    let of_kind = |kind| choices(&ex).map(|it| it.1).find(|it| Some(it.kind()) == kind && is_plain(it.head()));
    let has_followed = ex_kind == special_kind || of_kind(special_kind).is_none();
    if let Some(stronger) = of_kind(Some(entry.kind()))
        && ex != input
        && has_followed
        && ex_kind.is_some_and(|kind| kind != entry.kind())
    {
        pick(fighter, &ex, stronger);
    }
    drop_idle_starters(fighter);
}

/// Takes back the moves that came with a stance or a charge which nothing leads to any more.
fn drop_idle_starters(fighter: &mut Fighter) {
    let [switches, gains] = [fighter.moves.iter().any(|it| it.switches), fighter.moves.iter().any(|it| it.gains > 0)];
    let idle = [(switches, &STOCK.second_stance), (gains, &STOCK.charged)].into_iter().filter(|it| !it.0);
    for (input, name) in idle.flat_map(|it| it.1) {
        if fighter.find(input).is_some_and(|it| it.name == *name) {
            remove(fighter, input);
        }
    }
    let has = |letter: char| fighter.moves.iter().any(|it| it.input.starts_with(letter));
    let (needs_stances, needs_charges) = (switches || has(SECOND_STANCE), gains || has(CHARGED));
    fighter.stances.take_if(|_| !needs_stances);
    fighter.charges.take_if(|_| !needs_charges);
}

/// Puts an entry on an input, in place of what is there. A fighter that then lacks stances or charges gets them.
pub fn pick(fighter: &mut Fighter, input: &str, entry: &Entry) {
    let (had_stances, had_charges) = (fighter.stances.is_some(), fighter.charges.is_some());
    place(fighter, input, entry);
    let starters = [
        (!had_stances && fighter.stances.is_some(), &STOCK.second_stance),
        (!had_charges && fighter.charges.is_some(), &STOCK.charged),
    ];
    for (version, name) in starters.into_iter().filter(|it| it.0).flat_map(|it| it.1) {
        let plain = &version[1..];
        let is_free = plain != input && fighter.moves.iter().filter(|it| it.plain_input() == plain).count() == 1;
        if let Some((_, starter)) = choices(version).find(|(_, it)| it.head().name == *name)
            && is_free
            && fighter.moves.len() < MOST_MOVES
        {
            place(fighter, version, starter);
        }
    }
}

fn place(fighter: &mut Fighter, input: &str, entry: &Entry) {
    let plain = input.trim_start_matches([SECOND_STANCE, CHARGED]);
    let gesture = fighter.find(input).and_then(|it| it.gesture);
    // An input has one other version at most.
    let versions = [SECOND_STANCE, CHARGED].map(|letter| format!("{letter}{plain}"));
    let is_replaced = |it: &Move| {
        if plain == input { is_part_of(it, input) } else { versions.iter().any(|head| is_part_of(it, head)) }
    };
    let after_plain = fighter.moves.iter().rposition(|it| is_part_of(it, plain)).map(|at| at + 1);
    let last_special = fighter.moves.iter().position(|it| it.class() == Class::Super);
    let at = fighter.moves.iter().position(is_replaced).or(after_plain).or(last_special).unwrap_or_default();
    fighter.moves.retain(|it| !is_replaced(it));

    let renamed = |move_: &Move| {
        let tail = &move_.input[entry.head().input.len()..];
        let spends = if input.starts_with(CHARGED) && tail.is_empty() { move_.spends.max(SPENDS) } else { 0 };
        Move { input: [input, tail].concat(), gesture: gesture.filter(|_| tail.is_empty()), spends, ..move_.clone() }
    };
    fighter.moves.splice(at..at, entry.moves.iter().map(renamed));

    if fighter.moves.iter().any(|it| it.switches || it.input.starts_with(SECOND_STANCE)) {
        fighter.stances.get_or_insert_with(|| STOCK.stances.clone());
    }
    if let Some(most @ 1..) = fighter.moves.iter().map(|it| it.gains.max(it.spends)).max() {
        let charges = fighter.charges.get_or_insert_with(|| STOCK.charges.clone());
        charges.most = charges.most.max(most);
    }
}
