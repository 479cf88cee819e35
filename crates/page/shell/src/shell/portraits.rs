//! Main Event's faces on the page: the cards of player select, the two in the HUD, and the one at home.

use modes::showcase;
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
    /// With the side that has its body on stage, if that is an imported character.
    Card(usize, Option<Side>),
    /// If an imported character stands in, it has a number that changes with each one that is set.
    Hud(Side, Option<u32>),
}

impl Place {
    fn selector(self) -> String {
        match self {
            Self::Home => "#games a:first-child canvas".into(),
            Self::Card(card, _) => format!(".face:nth-child({}) canvas", card + 1),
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
        let imported = match place {
            Place::Hud(side, _) | Place::Card(_, Some(side)) => self.stage.imported[side].as_deref_mut(),
            Place::Card(_, None) | Place::Home => None,
        };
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
            Place::Card(card, _) => card < cards,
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
        let rules =
            MainEvent::of(&self.session.state).filter(|_| !self.is_loading && self.session.kind() != showcase::KIND)?;
        if self.phase() == Phase::Select {
            let wears = |id: FighterId, side: Side| {
                rules.choices[side].id == id
                    && !id.table().look.character.is_empty()
                    && self.stage.imported[side].is_some()
            };
            let of_card =
                |(card, id)| plain(id, Place::Card(card, Side::BOTH.into_iter().find(|&side| wears(id, side))));
            // A card keeps its character's face once another fighter is chosen.
            let was_worn = |it: &Portrait| {
                let Place::Card(card, None) = it.place else { return false };
                Side::BOTH
                    .into_iter()
                    .any(|side| !is_missing(&Portrait { place: Place::Card(card, Some(side)), ..*it }))
            };
            return rules.cards().enumerate().map(of_card).find(|it| is_missing(it) && !was_worn(it));
        }
        let in_hud = |side: Side| Portrait {
            sitter: Sitter { id: rules.choices[side].id, colors: rules.colors(side), side },
            place: Place::Hud(side, self.stage.imported[side].as_ref().map(|_| self.figures_set)),
        };
        Side::BOTH.map(in_hud).into_iter().find(is_missing)
    }
}
