//! A dummy that blocks, breaks throws, chooses how to get up, and answers with a move as soon as it can.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::{THROW, toward};
use sim::main_event::tables::{Guard, Posture};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Buttons, Input, Random, Side};

/// After a hit, a dummy that blocks after the first one goes on blocking until it has been left alone this long.
const WARY_FOR: u8 = 45;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blocking {
    #[default]
    Nothing,
    All,
    /// So that a combo with a gap in it shows.
    AfterFirstHit,
    AtRandom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rising {
    #[default]
    Quickly,
    Late,
    ByARoll,
    AtRandom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Breaking {
    #[default]
    Never,
    Always,
    AtRandom,
}

#[derive(Clone)]
pub struct Defender {
    pub rising: Rising,
    pub breaking: Breaking,
    /// The index of the move that follows a fall, if that is not `answer`.
    pub reversal: Option<u8>,
    pub blocking: Blocking,
    /// The index of the move that follows a hit, a block or a fall.
    pub answer: Option<u8>,
    random: Random,
    /// For [`Blocking::AtRandom`], whether it will block the next attack.
    is_lucky: bool,
    wary_for: u8,
    owes_answer: bool,
    has_fallen: bool,
}

impl Rising {
    pub fn next(self) -> Self {
        [Self::Late, Self::ByARoll, Self::AtRandom, Self::Quickly][self as usize]
    }
}

impl Breaking {
    pub fn next(self) -> Self {
        [Self::Always, Self::AtRandom, Self::Never][self as usize]
    }
}

/// The next of the dummy's moves that a fighter on the floor can start, and after the last none.
pub fn next_answer(answer: Option<u8>, dummy: &Fighter) -> Option<u8> {
    let mut moves =
        dummy.table().numbered().filter(|(_, it)| it.trigger.command().is_some() && it.posture != Posture::Airborne);
    moves.find(|&(index, move_)| Some(index) > answer && dummy.has(move_)).map(|(index, _)| index)
}

impl Blocking {
    pub fn next(self) -> Self {
        [Self::All, Self::AfterFirstHit, Self::AtRandom, Self::Nothing][self as usize]
    }
}

impl Defender {
    pub fn new(seed: u64) -> Self {
        Self {
            blocking: Blocking::Nothing,
            rising: Rising::Quickly,
            breaking: Breaking::Never,
            reversal: None,
            has_fallen: false,
            answer: None,
            random: Random::new(seed),
            is_lucky: false,
            wary_for: 0,
            owes_answer: false,
        }
    }

    /// The dummy's input. `otherwise` is what it does while it neither blocks nor answers.
    pub fn input(&mut self, fight: &Fight, otherwise: Input) -> Input {
        let (dummy, person) = (&fight.fighters[Side::P2], &fight.fighters[Side::P1]);
        let is_stunned = dummy.is_reeling() || matches!(dummy.activity, Activity::BlockStun(_));
        self.wary_for = if is_stunned { WARY_FOR } else { self.wary_for.saturating_sub(1) };
        self.owes_answer |= is_stunned;
        self.has_fallen = dummy.is_down() || self.has_fallen && !is_stunned;
        if dummy.activity == Activity::KnockedDown {
            let way =
                if self.rising == Rising::AtRandom { self.random.below(3) as usize } else { self.rising as usize };
            return [Buttons::NONE, Buttons::DOWN, toward(dummy.x - person.x)][way].into();
        } else if dummy.activity == Activity::Thrown && dummy.tick == 1 {
            let breaks = [false, true, self.random.below(2) == 0][self.breaking as usize];
            return THROW.when(breaks).into();
        }
        if self.owes_answer && fight.can_act(Side::P2) && !dummy.is_airborne() {
            self.owes_answer = false;
            if let Some(index) = self.reversal.filter(|_| self.has_fallen).or(self.answer) {
                let held = dummy.table().buttons_for(index, (person.x - dummy.x).signum());
                return Input { held, repressed: held.without(Buttons::LEFT | Buttons::RIGHT) };
            }
        }

        // It holds back only as a blow arrives, or it would walk out of range.
        let striking = person.attack().map(|(_, move_)| move_).filter(|it| it.is_active_on(person.tick + 1));
        let is_shot_near =
            person.shot_box().is_some_and(|area| area.left - 900 < dummy.x && dummy.x < area.right + 900);
        let shot = person.shot.filter(|_| is_shot_near).map(|shot| person.table().get(shot.index));
        if person.attack().is_none() && person.shot.is_none() && !is_stunned {
            self.is_lucky = self.random.below(2) == 0;
        }
        let blocks = [false, true, self.wary_for > 0, self.is_lucky][self.blocking as usize];
        let Some(blow) = striking.or(shot).and_then(|move_| move_.blow.as_ref()).filter(|_| blocks) else {
            return otherwise;
        };
        let crouches = blow.guard == Guard::Low || blow.guard != Guard::Overhead && otherwise.held.has(Buttons::DOWN);
        (toward(dummy.x - person.x) | Buttons::DOWN.when(crouches)).into()
    }
}
