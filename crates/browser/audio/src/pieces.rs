//! The three pieces of music, written in A minor or C major and moved to their own keys.

use feedback::Music;

use crate::patches::Instrument::{Bass, Bell, Hat, Kick, Lead, Pad, Pluck, Snare};
use crate::score::{Groove, Piece, Section};
use crate::stage_pieces::STAGE_PIECES;

pub fn piece(music: Music) -> &'static Piece {
    match music {
        Music::Menu => &MENU,
        Music::Gameplay => &GAMEPLAY,
        Music::GameOver => &GAME_OVER,
        Music::Stage(index) => STAGE_PIECES.get().ok().and_then(|all| all.get(usize::from(index))).unwrap_or(&GAMEPLAY),
    }
}

const STROLL: Groove =
    &[(Kick, b"x.....o...x....."), (Hat, b"..x...x...x...xo"), (Bass, b"1----.1-..5---8."), (Pad, b"c---------------")];
const STRUT: Groove = &[
    (Kick, b"x.....x...x..o.."),
    (Snare, b"....x.......x..."),
    (Hat, b"x.o.x.oox.o.x.oo"),
    (Bass, b"1-.1..8-..5-1-5."),
    (Pad, b"c---------------"),
    (Pluck, b"..5-.3-.8-.5-.3-"),
];
const WAITING: &[u8; 64] = b"e--g-ed-c--e-cA-A-cf--e-d-----..e--g-ed-c--e-ga-a-gf-ed-d---B-d-";
const WARMING: &[u8; 64] = b"a--a-gf-g--d--..g--g-ed-e--c--..f-ef-ga-g-fe-dc-d--A-cd-B---G---";
const WANDERING: &[u8; 64] = b"..ABc-e-..GAB-d-..FGA-c-e---d-c-..ABc-e-..Bcd-g-f-e-c-A-B-c-d---";

static MENU: Piece = Piece {
    beats_per_minute: 104,
    key: 2,
    sections: &[
        Section { chords: b"CaFGCaFG", melody: WAITING, voice: Bell, groove: STROLL },
        Section { chords: b"FGeadCdG", melody: WARMING, voice: Bell, groove: STRUT },
        Section { chords: b"aGFCaGFG", melody: WANDERING, voice: Bell, groove: STROLL },
        Section { chords: b"CaFGCaFG", melody: WAITING, voice: Lead, groove: STRUT },
        Section { chords: b"FGeadCdG", melody: WARMING, voice: Lead, groove: STRUT },
    ],
};

const DRIVE: Groove = &[
    (Kick, b"x...x...x...x..."),
    (Snare, b"....x.......x..."),
    (Hat, b"o.x.o.x.o.x.o.xo"),
    (Bass, b"1.1-8.1-1.1-8.5-"),
    (Pad, b"c---------------"),
];
const CHARGE: Groove = &[
    (Kick, b"x...x...x...x.o."),
    (Snare, b"....x.......x..o"),
    (Hat, b"ooxoooxoooxoooxo"),
    (Bass, b"1.8.1.8.1.8.1185"),
    (Pad, b"c---------------"),
    (Pluck, b"1358531358531358"),
];
const BREATHER: Groove = &[
    (Kick, b"x.........x....."),
    (Snare, b"........x......."),
    (Hat, b"x.o.x.o.x.o.x.o."),
    (Bass, b"1-------..1-5-8-"),
    (Pluck, b"1-.5-.8-.5-.3-5-"),
];
const CHALLENGE: &[u8; 64] = b"A-.Ae-dcc-BA--GAc-.cf-edd--B--G-A-.Ae-dcc-eg--e-f-e-d-c-B---S-B-";
const ANSWER: &[u8; 64] = b"d-.df-a-e--c--A-d-.df-a-h-ba--e-f-.fa-f-g-.ge-c-d-efe-d-e-----..";
const RALLY: &[u8; 64] = b"a--g--f-g--d--efg--e--B-c-d-e---a--g--a-b--g--d-e--s--b-b-a-s-e-";
const CIRCLING: &[u8; 64] = b"e-----c-d-----B-c-----A-B---....e-----a-g-----d-f---e-c-B---e---";

static GAMEPLAY: Piece = Piece {
    beats_per_minute: 144,
    key: 0,
    sections: &[
        Section { chords: b"aaFGaCdE", melody: CHALLENGE, voice: Lead, groove: DRIVE },
        Section { chords: b"dadaFCdE", melody: ANSWER, voice: Lead, groove: DRIVE },
        Section { chords: b"FGeaFGEE", melody: RALLY, voice: Lead, groove: CHARGE },
        Section { chords: b"aGFEaGFE", melody: CIRCLING, voice: Bell, groove: BREATHER },
        Section { chords: b"aaFGaCdE", melody: CHALLENGE, voice: Lead, groove: CHARGE },
        Section { chords: b"dadaFCdE", melody: ANSWER, voice: Bell, groove: DRIVE },
        Section { chords: b"FGeaFGEE", melody: RALLY, voice: Lead, groove: CHARGE },
    ],
};

const HEARTBEAT: Groove =
    &[(Kick, b"o..o............"), (Hat, b"........o......."), (Bass, b"1-------5-------"), (Pad, b"c-------c-------")];
const TRUDGE: Groove = &[
    (Kick, b"x..o......o....."),
    (Snare, b"........o......."),
    (Hat, b"o.o.x.o.o.o.x.o."),
    (Bass, b"1-----1-5---8---"),
    (Pad, b"c-------c-------"),
    (Pluck, b"1-5-8-5-3-5-8-5-"),
];
const FALLEN: &[u8; 64] = b"e--dc-B-A-----c-d--cA-F-S---B---c--BA-e-f---e-c-B--AS-B-A-----..";
const RISING: &[u8; 64] = b"A-c-f--ee---c-G-F-A-d--cc---A---A-c-f--ga---f-d-e--dB-S-B---e---";

static GAME_OVER: Piece = Piece {
    beats_per_minute: 76,
    key: -4,
    sections: &[
        Section { chords: b"aFdEaFEa", melody: FALLEN, voice: Bell, groove: HEARTBEAT },
        Section { chords: b"FCdaFdEE", melody: RISING, voice: Bell, groove: TRUDGE },
    ],
};
