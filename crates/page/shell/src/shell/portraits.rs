//! Main Event's faces on the page: the cards of player select, the two in the HUD, and the one at home.

use render::Frame;
use sim::main_event::{FighterId, MainEvent, ROSTER};
use sim::{Phase, Side};
use stage::main_event::look::{LOOK, Sitter};

use super::Shell;
use crate::effect::Effect;

#[derive(Clone, Copy, PartialEq)]
pub struct Portrait {
    sitter: Sitter,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Home,
    Card(usize),
    /// If an imported character stands in, it has a number that changes with each one that is set.
    Hud(Side, Option<u32>),
}

impl Place {
    fn selector(self) -> String {
        match self {
            Self::Home => "#games a:first-child canvas".into(),
            Self::Card(card) => format!(".face:nth-child({}) canvas", card + 1),
            Self::Hud(side, _) => ["#gauges > :first-child canvas", "#gauges > :last-child canvas"][side].into(),
        }
    }
}

impl Shell {
    /// Drawing one wipes the canvas, so a frame that has been shown again after that must not ask for another.
    pub(super) fn ask_for_portraits(&mut self) {
        let is_new_frame = std::mem::replace(&mut self.portraits_asked_at, self.clock.now) != self.clock.now;
        if (is_new_frame || self.clock.manual) && self.next_portrait().is_some() {
            self.effects.push(Effect::DrawPortraits);
        }
    }

    /// Fills `frame` with a portrait that the page lacks, and gives the selector of the canvases that it is for.
    pub fn compose_portrait(&mut self, frame: &mut Frame) -> Option<String> {
        let portrait @ Portrait { sitter, place } = self.next_portrait()?;
        let imported = if let Place::Hud(side, _) = place { self.stage.imported[side].as_deref_mut() } else { None };
        LOOK.required().compose_portrait(sitter, imported, frame);
        let selector = place.selector();
        self.portraits.retain(|old| old.place.selector() != selector);
        self.portraits.push(portrait);
        Some(selector)
    }

    /// Cards come and go with the player's own fighters, and the character in the HUD may change at player select.
    pub(super) fn forget_stale_portraits(&mut self, cards: usize) {
        self.portraits.retain(|it| match it.place {
            Place::Home => true,
            Place::Card(card) => card < cards,
            Place::Hud(..) => false,
        });
    }

    fn next_portrait(&self) -> Option<Portrait> {
        LOOK.get().ok()?;
        let plain = |id: FighterId, place| Portrait {
            sitter: Sitter { id, colors: id.table().colors[0], side: Side::P1 },
            place,
        };
        let is_missing = |portrait: &Portrait| !self.portraits.contains(portrait);
        if self.game().is_none() {
            return Some(plain(ROSTER[0], Place::Home)).filter(is_missing);
        }
        let rules = MainEvent::of(&self.session.state).filter(|_| !self.is_loading)?;
        if self.phase() == Phase::Select {
            return rules.cards().enumerate().map(|(card, id)| plain(id, Place::Card(card))).find(is_missing);
        }
        let in_hud = |side: Side| Portrait {
            sitter: Sitter { id: rules.choices[side].id, colors: rules.colors(side), side },
            place: Place::Hud(side, self.stage.imported[side].as_ref().map(|_| self.figures_set)),
        };
        Side::BOTH.map(in_hud).into_iter().find(is_missing)
    }
}
