//! Surprise me: a fighter from a seed, with a theme, a body and a set of moves that work together.

use fighters::file::written::{Body, Fighter, Move};
use fighters::look::{Eyes, Face, Mouth};
use fighters::tables::Defence;
use sim::Random;

use crate::Kind::{self, *};
use crate::body::{self, Slot};
use crate::library::{self, Entry, ROSTER_FILES};
use crate::stock::{STOCK, Theme, colors_of};

/// What each special is for: holding off, getting in, a trick, and stopping a jump.
const ROLES: [(&str, &[Kind]); 4] = [
    ("5S", &[Shot, Boomerang, Summon, Beam]),
    ("6S", &[Rush]),
    ("2S", &[Uppercut]),
    ("4S", &[Grab, Counter, Trap, Trap, Teleport, Stance, Charge, Summon]),
];
/// With the chance, in percent, that a body has one.
const SLOTS: [(Slot, u32); 8] = [
    (Slot::Head, 100),
    (Slot::Top, 100),
    (Slot::Arms, 100),
    (Slot::Hands, 100),
    (Slot::Feet, 100),
    (Slot::Legs, 100),
    (Slot::Belt, 25),
    (Slot::Face, 15),
];
/// A body has one from each of these lists, so that it has a clear outline and no clutter.
const FEATURES: [&[Slot]; 2] = [&[Slot::Hair, Slot::Hat, Slot::Hat, Slot::Ears], &[Slot::Back, Slot::Back, Slot::Tail]];

fn one_of<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> T {
    let mut items = Vec::from_iter(items);
    items.swap_remove(random.below(items.len() as u32) as usize)
}

/// It is close to fair. [`crate::mending::make_fair`] does the rest.
pub fn draft(seed: u64) -> Fighter {
    let random = &mut Random::new(seed);
    let (theme, (base, size)) = (one_of(&STOCK.themes, random), one_of(&STOCK.builds, random));
    let mut fighter = ROSTER_FILES.iter().find(|it| it.name == *base).expect("a test checks the names").clone();
    fighter.moves.retain(|it| it.input == it.plain_input());
    fighter.moves.iter_mut().for_each(|it| (it.gains, it.switches, it.about) = (0, false, String::new()));
    (fighter.stances, fighter.charges) = (None, None);
    choose_moves(&mut fighter, theme, random);

    let poser = one_of(&*ROSTER_FILES, random);
    let outfit = random.below(STOCK.outfits.len() as u32) as usize;
    let colors = (0..fighter.colors.len()).map(|set| {
        let clothes = STOCK.outfits[(outfit + 5 * set) % STOCK.outfits.len()];
        colors_of(*one_of(&theme.glows, random), *one_of(&STOCK.skins, random), clothes)
    });
    let [main, trick] = ["5S", "4S"].map(|input| fighter.find(input).map_or(String::new(), |it| it.name.clone()));
    Fighter {
        colors: colors.collect(),
        name: [&STOCK.starts, &STOCK.ends].map(|syllables| one_of(syllables, random).as_str()).concat(),
        plays_by: text::surprise_plays_by().into(),
        good_at: text::surprise_good_at(main, trick).to_string(),
        weak_to: text::surprise_weak_to().into(),
        favourite_distance: fighter.favourite_distance.clamp(160, 280),
        voice: 70 + random.below(65) as u8,
        win: poser.win.clone(),
        stage: theme.stage.clone(),
        rival: poser.name.clone(),
        rival_says: text::surprise_rival_says().into(),
        victory: theme.victory.clone(),
        ending: theme.ending.clone(),
        body: dress(Body { size: *size, element: theme.element, parts: Vec::new(), ..Body::default() }, random),
        ..fighter
    }
}

fn choose_moves(fighter: &mut Fighter, theme: &Theme, random: &mut Random) {
    let mut pick = |fighter: &mut Fighter, input: &str, is_wanted: &dyn Fn(&Entry) -> bool| {
        // Stances and charges come only with the special that is chosen for them.
        let is_plain = |it: &Entry| input == "4S" || !it.head().switches && it.head().gains + it.head().spends == 0;
        let entries = || library::choices(input).map(|(_, entry)| entry).filter(|it| is_plain(it));
        let has_some = entries().any(is_wanted);
        library::pick(fighter, input, one_of(entries().filter(|it| !has_some || is_wanted(it)), random));
    };
    let is_reversal = |it: &Move| matches!(it.defence, Some((Defence::Invulnerable, 1, _)));
    for (input, kinds) in ROLES {
        let main = fighter.find("5S").map(Kind::of).filter(|_| input != "5S");
        pick(fighter, input, &|it| kinds.contains(&it.kind()) && Some(it.kind()) != main);
        let kind = fighter.find(input).map(Kind::of);
        let is_match = |it: &Entry| if input == "2S" { is_reversal(it.head()) } else { Some(it.kind()) == kind };
        pick(fighter, &input.replace('S', "EX"), &is_match);
    }
    for input in ["jS", "jEX", "HS"] {
        pick(fighter, input, &|_| true);
    }
    let mut turn = random.below(8) as usize;
    // A special is named for the theme, unless the text of a move that follows it uses its name.
    let followed: Vec<_> = fighter.moves.iter().filter_map(|it| Some(it.follows()?.0.to_owned())).collect();
    for move_ in fighter.moves.iter_mut().filter(|it| it.input.ends_with('S') && it.follows().is_none()) {
        if let Some(nouns) = STOCK.nouns.get(&Kind::of(move_)).filter(|_| !followed.contains(&move_.input)) {
            turn += 1;
            let name = [theme.words[turn % theme.words.len()].as_str(), &nouns[turn / 2 % nouns.len()]].join(" ");
            move_.name = if move_.input == "HS" { text::surprise_super(name).to_string() } else { name };
        }
    }
}

fn dress(mut body: Body, random: &mut Random) -> Body {
    let features = FEATURES.map(|slots| (*one_of(slots, random), 100));
    for (slot, chance) in SLOTS.into_iter().chain(features) {
        if random.below(100) < chance {
            body::wear(&mut body, slot, Some(one_of(body::parts_for(slot), random).name));
        }
    }
    let [brows, fierce, awake, glad] = [0..80, -10..100, 30..100, -30..100].map(|range| one_of(range, random));
    let eyes = one_of([Eyes::Round, Eyes::Round, Eyes::Lashes, Eyes::Slit, Eyes::Glowing], random);
    Body {
        face: Face { eyes, mouth: one_of([Mouth::Teeth, Mouth::Fangs], random), brows, fierce, awake, glad },
        ..body
    }
}
