//! The music of Main Event's stages. It is downloaded with that game's look.

use crate::patches::Instrument::{Bass, Bell, Hat, Kick, Lead, Pad, Pluck, Snare};
use crate::score::{Groove, Piece, Section};

parts::slot! {
    pub(crate) static STAGE_PIECES: [Piece] = [RING, FORGE, ROOFTOP, MOON, SUMMIT, MARSH], in Look;
    pub fn register();
}

const STOMP: Groove = &[
    (Kick, b"x.x.....x.x....."),
    (Snare, b"....x.......x..."),
    (Hat, b"x.o.x.o.x.o.x.oo"),
    (Bass, b"1-1-..1.1-1-..5."),
    (Pad, b"c-----c---------"),
];
const PARADE: Groove = &[
    (Kick, b"x...x...x...x.x."),
    (Snare, b"....x..o....x.oo"),
    (Hat, b"xoxoxoxoxoxoxoxo"),
    (Bass, b"1.1.8.1.5.1.8.5."),
    (Pad, b"c---------------"),
    (Pluck, b"8..5..3.8..5..3."),
];
const WALK_ON: &[u8; 64] = b"A-.A-ce-d-.cB-G-A-.A-cf-e---B---A-.A-ce-g-.ed-B-c-d-f-e-e---....";
const CROWD: &[u8; 64] = b"f--f-ga-g--d-B--e--e-ga-a---e---f--f-ga-b--g-d--s-b-s-e-e---....";
const CORNER: &[u8; 64] = b"e-----dcd-----fac-----BAB---S---e-----dcd---f-a-a-g-f-e-s---b---";

const RING: Piece = Piece {
    beats_per_minute: 138,
    key: -2,
    sections: &[
        Section { chords: b"aGFEaGFE", melody: WALK_ON, voice: Lead, groove: STOMP },
        Section { chords: b"FGeaFGEE", melody: CROWD, voice: Lead, groove: PARADE },
        Section { chords: b"adaEadFE", melody: CORNER, voice: Bell, groove: STOMP },
        Section { chords: b"aGFEaGFE", melody: WALK_ON, voice: Lead, groove: PARADE },
        Section { chords: b"FGeaFGEE", melody: CROWD, voice: Bell, groove: PARADE },
    ],
};

const HAMMER: Groove = &[
    (Kick, b"x..x..x...x..x.."),
    (Snare, b"........x......."),
    (Hat, b"x...x...x...x.o."),
    (Bass, b"1-.1-.1-..1-.8-."),
    (Pluck, b"1..5..3...1..5.."),
];
const BELLOWS: Groove = &[
    (Kick, b"x.xx..x.x.xx..x."),
    (Snare, b"....x.......x..x"),
    (Hat, b"x.x.x.x.x.x.x.x."),
    (Bass, b"1.11..1.1.11..5."),
    (Pad, b"c-------c-------"),
];
const ANVIL: &[u8; 64] = b"E--E-FE-F--F-AF-E--E-GB-A-F-D---E--E-FE-F--A-cA-B--G-d-cB-------";
const POUR: &[u8; 64] = b"e---d-c-c---A-F-d---c-A-B-------e---g-e-f---c-A-f-e-d-c-B---e---";
const QUENCH: &[u8; 64] = b"A-.A-.c-F-.A-.d-G-.B-.e-F-.A-.c-c-.e-.a-d-.f-.a-c-.f-.c-B---G---";

const FORGE: Piece = Piece {
    beats_per_minute: 116,
    key: -3,
    sections: &[
        Section { chords: b"eFedeFGe", melody: ANVIL, voice: Bell, groove: HAMMER },
        Section { chords: b"eFedeFGe", melody: ANVIL, voice: Lead, groove: BELLOWS },
        Section { chords: b"aFdeCFde", melody: POUR, voice: Lead, groove: BELLOWS },
        Section { chords: b"adeFadFe", melody: QUENCH, voice: Bell, groove: HAMMER },
    ],
};

const TRAFFIC: Groove = &[
    (Kick, b"x.........x....."),
    (Snare, b"....x..o.o..x..."),
    (Hat, b"xoxoxoxoxoxoxoxo"),
    (Bass, b"1-----8-..1-5-.."),
    (Pad, b"c---------------"),
];
const DOWNPOUR: Groove = &[
    (Kick, b"x.x.......xx...."),
    (Snare, b"....x..o.o..x..o"),
    (Hat, b"xoxoxoxoxoxoxoxo"),
    (Bass, b"1.1-8.1-..1.5.8."),
    (Pluck, b"8531853185318535"),
];
const SIGNS: &[u8; 64] = b"..d-fa-g-f-d--c-..B-dg-f-e-c--A-..d-fa-h-a-f--g--d-B--c-e---....";
const SKYLINE: &[u8; 64] = b"a--h--a-g--d--g-g--b--g-e--c--e-f--a--f-g--b--g-g-e-c-e-a-----..";
const ALLEY: &[u8; 64] = b"A-..c-e-..f-c-A-G-..c-e-d-B---G-A-..e-a-..a-f-c-d-..f-a-b---g---";

const ROOFTOP: Piece = Piece {
    beats_per_minute: 164,
    key: 1,
    sections: &[
        Section { chords: b"dFGadFGa", melody: SIGNS, voice: Bell, groove: TRAFFIC },
        Section { chords: b"dFGadFGa", melody: SIGNS, voice: Lead, groove: DOWNPOUR },
        Section { chords: b"FGeadGCa", melody: SKYLINE, voice: Lead, groove: DOWNPOUR },
        Section { chords: b"aFCGaFdG", melody: ALLEY, voice: Bell, groove: TRAFFIC },
        Section { chords: b"dFGadFGa", melody: SIGNS, voice: Lead, groove: TRAFFIC },
    ],
};

const DRIFT: Groove = &[
    (Kick, b"x.....x.....x..."),
    (Hat, b"..x..o..x..o..x."),
    (Bass, b"1-----5-----8---"),
    (Pad, b"c---------------"),
    (Pluck, b"1.5.8.3.5.8.5.3."),
];
const ORBIT: Groove = &[
    (Kick, b"x...x...x...x..."),
    (Snare, b"....x.......x..."),
    (Hat, b"..x...x...x...xo"),
    (Bass, b"..1-..1-..1-..85"),
    (Pad, b"c---------------"),
    (Pluck, b"1358135813581358"),
];
const PRISM: &[u8; 64] = b"c--f--a-b---g---a--f--c-d-------e--g--b-a---e---f-a-h-b-g-------";
const PLANETRISE: &[u8; 64] = b"e-g-h---b-g-d---c-e-a---g-e-B---A-c-f-a-g---e-c-d-f-a-f-g---b---";
const CRATER: &[u8; 64] = b"e-----a-g-----e-f-----c-e-----G-d---f-a-g---e-B-c---f-a-b---d---";

const MOON: Piece = Piece {
    beats_per_minute: 126,
    key: 3,
    sections: &[
        Section { chords: b"FGFGeaFG", melody: PRISM, voice: Bell, groove: DRIFT },
        Section { chords: b"CGaeFCdG", melody: PLANETRISE, voice: Bell, groove: ORBIT },
        Section { chords: b"aeFCdeFG", melody: CRATER, voice: Lead, groove: DRIFT },
        Section { chords: b"CGaeFCdG", melody: PLANETRISE, voice: Lead, groove: ORBIT },
    ],
};

const TEMPLE_DRUMS: Groove = &[
    (Kick, b"x..x..x.x...x.o."),
    (Snare, b"............x..o"),
    (Hat, b"..o...o...o...oo"),
    (Bass, b"1-----1-5---8-5-"),
    (Pluck, b"8.5.8.585.3.5.8."),
];
const ASCENT: Groove = &[
    (Kick, b"x...x..xx...x..."),
    (Snare, b"....x.......x.oo"),
    (Hat, b"x.xox.xox.xox.xo"),
    (Bass, b"1.1.5.1.8.1.5.8."),
    (Pad, b"c-------c-------"),
];
const DAYBREAK: &[u8; 64] = b"e--ga-g-e-d-c---d--eg-e-d-B-G---A--cd-e-a-g-e---d-c-d-g-e-----..";
const PETALS: &[u8; 64] = b"a-h-a-f-g---d-g-e-g-b-g-a---e---f-a-h-a-b-g-d-g-b-e-g-b-a-------";
const BANNERS: &[u8; 64] = b"c-----d-d---G---e-----g-e---A---c---f-a-g---d-e-c-d-e-g-g---....";

const SUMMIT: Piece = Piece {
    beats_per_minute: 148,
    key: 2,
    sections: &[
        Section { chords: b"aCGGaFGa", melody: DAYBREAK, voice: Bell, groove: TEMPLE_DRUMS },
        Section { chords: b"aCGGaFGa", melody: DAYBREAK, voice: Lead, groove: ASCENT },
        Section { chords: b"FGeaFGea", melody: PETALS, voice: Lead, groove: ASCENT },
        Section { chords: b"FGCaFGCG", melody: BANNERS, voice: Bell, groove: TEMPLE_DRUMS },
        Section { chords: b"FGeaFGea", melody: PETALS, voice: Bell, groove: ASCENT },
    ],
};

const WADE: Groove = &[
    (Kick, b"x......x..x....."),
    (Snare, b"....x.......x..o"),
    (Hat, b"x..ox..ox..ox..o"),
    (Bass, b"1-.8..1..1.5.8.."),
    (Pluck, b"..3...5...3..58."),
];
const CROAK: Groove = &[
    (Kick, b"x..x...x..x....."),
    (Snare, b"....x..o....x.o."),
    (Hat, b"xoxoxoxoxoxoxoxo"),
    (Bass, b"1..1.8.1..5.8.5."),
    (Pad, b"..c-..c-..c-..c-"),
];
const REEDS: &[u8; 64] = b"d..f.a..f.d.A-..B..d.g..d.B.G-..d..f.a..h.a.f-..e..c.A..e-d-c-..";
const FIREFLIES: &[u8; 64] = b"a-.f.c.fg-.e.c.ed-.f.a.fg-.d.B-.a-.h.a.fg-.e.c.ed-.f.a.fe---A---";
const MIST: &[u8; 64] = b"A-----c-d-----f-e-----c-B---G---A---c-f-a---f-d-g---d-B-A-------";

const MARSH: Piece = Piece {
    beats_per_minute: 108,
    key: -1,
    sections: &[
        Section { chords: b"ddGGdFaa", melody: REEDS, voice: Bell, groove: WADE },
        Section { chords: b"FCdGFCda", melody: FIREFLIES, voice: Lead, groove: CROAK },
        Section { chords: b"FdaGFdGa", melody: MIST, voice: Bell, groove: WADE },
        Section { chords: b"ddGGdFaa", melody: REEDS, voice: Lead, groove: CROAK },
    ],
};
