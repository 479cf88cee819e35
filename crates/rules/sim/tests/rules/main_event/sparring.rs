//! Two fighters with nothing round them, and the buttons to make them fight.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::tables::{Guard, Move};
use sim::main_event::{Contact, Fight, Fighter, Happening};
use sim::main_event::{FighterId, ROSTER};
use sim::{Buttons, EventKind, Events, Input, Intent, Side};

pub const NONE: Buttons = Buttons::NONE;

pub fn id_of(name: &str) -> FighterId {
    FighterId::named(name).unwrap()
}

pub fn every_move() -> impl Iterator<Item = (FighterId, u8, &'static Move)> {
    ROSTER.into_iter().flat_map(|id| id.table().numbered().map(move |(index, move_)| (id, index, move_)))
}

/// What P2, who is on the right, holds to block a move.
pub fn guard_for(move_: &Move) -> Buttons {
    Buttons::RIGHT | Buttons::DOWN.when(move_.blow.as_ref().is_some_and(|blow| blow.guard == Guard::Low))
}

#[derive(Clone)]
pub struct Sparring {
    pub fight: Fight,
    pub happenings: Vec<Happening>,
    held: [Buttons; 2],
}

impl Sparring {
    /// In mid-screen, with P1 on the left.
    pub fn new(ids: [FighterId; 2], distance: i32) -> Self {
        let mut fight = Fight::new(ids);
        (fight.fighters[0].x, fight.fighters[1].x) = (-distance / 2, distance - distance / 2);
        Self { fight, happenings: Vec::new(), held: [NONE; 2] }
    }

    pub fn of(p1: &str, p2: &str, distance: i32) -> Self {
        Self::new([id_of(p1), id_of(p2)], distance)
    }

    pub fn cyan(distance: i32) -> Self {
        Self::of("CYAN", "CYAN", distance)
    }

    /// With P2 against the right wall.
    pub fn in_corner(mut self) -> Self {
        let shift = self.fight.tuning().wall - self.p2().x;
        self.fight.fighters.iter_mut().for_each(|fighter| fighter.x += shift);
        self
    }

    pub fn with_meter(mut self, side: Side, points: u16) -> Self {
        self.fight.fighters[side].meter = points * 10;
        self
    }

    pub fn p1(&self) -> &Fighter {
        &self.fight.fighters[0]
    }

    pub fn p2(&self) -> &Fighter {
        &self.fight.fighters[1]
    }

    pub fn hold(&mut self, p1: Buttons, p2: Buttons, ticks: u16) -> &mut Self {
        let mut events = Events::default();
        for _ in 0..ticks {
            events.begin(0);
            self.fight
                .step(Side::BOTH.map(|side| Intent::new(Input::from([p1, p2][side]), self.held[side])), &mut events);
            self.held = [p1, p2];
            self.happenings.extend(
                events.kinds().filter_map(|kind| if let EventKind::MainEvent(it) = kind { Some(it) } else { None }),
            );
        }
        self
    }

    pub fn wait(&mut self, ticks: u16) -> &mut Self {
        self.hold(NONE, NONE, ticks)
    }

    /// Holds the buttons until `is_done`, and gives the ticks that it took.
    #[track_caller]
    pub fn until(&mut self, p1: Buttons, p2: Buttons, is_done: impl Fn(&Self) -> bool) -> u16 {
        (0..600)
            .find(|_| {
                is_done(self) || {
                    self.hold(p1, p2, 1);
                    false
                }
            })
            .expect("it never happened")
    }

    /// What a side presses for the move with this input.
    pub fn buttons(&self, side: Side, input: &str) -> Buttons {
        let fighter = &self.fight.fighters[side];
        fighter.table().buttons_for(fighter.table().find(input).unwrap(), fighter.ahead())
    }

    /// P1 presses a move, and both wait until it has touched.
    #[track_caller]
    pub fn land(&mut self, input: &str, p2: Buttons) -> Contact {
        let before = self.contacts().len();
        self.hold(self.buttons(Side::P1, input), p2, 1).until(NONE, p2, |it| it.contacts().len() > before);
        self.contacts()[before]
    }

    pub fn contacts(&self) -> Vec<Contact> {
        self.happenings
            .iter()
            .filter_map(|it| if let Happening::Contact(contact) = it { Some(*contact) } else { None })
            .collect()
    }

    pub fn move_of(&self, side: Side) -> Option<&'static str> {
        self.fight.fighters[side].attack().map(|(_, move_)| move_.input)
    }

    pub fn damage_to(&self, side: Side) -> i32 {
        self.fight.fighters[side].table().health - self.fight.fighters[side].health
    }
}
