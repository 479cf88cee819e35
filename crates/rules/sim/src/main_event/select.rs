//! Player select.

use super::commands::{HEAVY, LIGHT, SPECIAL, THROW};
use super::tables::{COLORS, GOLD};
use super::{FighterId, MainEvent, ROSTER, Setting};
use crate::{Arena, Buttons, EventKind, Events, Intent, Side};

/// With this button, `DIGITS` are the binary digits of a pick's code. None of them does anything else at player select.
const BY_CODE: Buttons = Buttons::WIND_UP;
const DIGITS: [Buttons; 6] =
    [Buttons::CARDS[0], Buttons::CARDS[1], Buttons::CARDS[2], Buttons::JUMP, Buttons::REMATCH, Buttons::BACK];
/// The other codes are the cards', in their order.
const RANDOM: u8 = 6;
const PRIZE: u8 = 7;
pub const MOST_CARDS: usize = (1 << DIGITS.len()) - 2;

/// What a click at player select asks for.
#[derive(Clone, Copy)]
pub enum Pick {
    Card(u8),
    Random,
    Gold,
    Obsidian,
    /// With the number of its choice.
    Setting(Setting, u8),
}

impl Pick {
    pub fn buttons(self) -> Buttons {
        let (code, start) = match self {
            Self::Card(card) => (if card < RANDOM { card } else { card.saturating_add(2) }, BY_CODE),
            Self::Random => (RANDOM, BY_CODE),
            Self::Gold => (PRIZE, BY_CODE),
            Self::Obsidian => (PRIZE, BY_CODE | HEAVY),
            Self::Setting(setting, choice) => (8 * setting as u8 + choice % 8, BY_CODE | HEAVY | SPECIAL),
        };
        (0..).zip(DIGITS).fold(start, |buttons, (place, digit)| buttons | digit.when(code >> place & 1 == 1))
    }

    fn of(Intent { held, pressed, .. }: Intent) -> Option<Self> {
        let code = DIGITS.iter().rev().fold(0, |code, &digit| 2 * code + u8::from(held.has(digit)));
        Some(match code {
            _ if !pressed.has(BY_CODE) => return pressed.has(THROW).then_some(Self::Random),
            _ if held.has(HEAVY) && held.has(SPECIAL) => {
                Self::Setting(*Setting::ALL.get(usize::from(code / 8))?, code % 8)
            }
            ..RANDOM => Self::Card(code),
            RANDOM => Self::Random,
            PRIZE if held.has(HEAVY) => Self::Obsidian,
            PRIZE => Self::Gold,
            _ => Self::Card(code - 2),
        })
    }
}

impl MainEvent {
    /// Who can be chosen: the roster, and then the player's own.
    pub fn cards(&self) -> impl Iterator<Item = FighterId> + Clone + use<> {
        ROSTER.into_iter().chain(self.guests.iter().copied()).take(MOST_CARDS)
    }

    pub(super) fn select(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        let (cards, count, options) = (self.cards(), self.cards().count() as u8, self.options);
        for side in Side::BOTH {
            let (choice, pressed) = (&mut self.choices[side], intents[side].pressed);
            let before = *choice;
            let step = |less, more, count: u8| if pressed.has(less) { count - 1 } else { u8::from(pressed.has(more)) };
            // The arcade seats its boss here, who is on no card.
            let card = cards.clone().position(|id| id == choice.id).unwrap_or(0) as u8;
            match Pick::of(intents[side]) {
                Some(Pick::Setting(setting, chosen)) => self.options.0[setting as usize] = chosen,
                Some(Pick::Gold) => choice.color = GOLD,
                Some(Pick::Obsidian) => choice.color = GOLD + 1,
                _ if choice.is_locked => {}
                pick => {
                    let next = match pick {
                        Some(Pick::Card(picked)) => Some(picked),
                        Some(_) => Some((card + 1 + arena.random.below(u32::from(count) - 1) as u8) % count),
                        None => {
                            Some((card + step(Buttons::LEFT, Buttons::RIGHT, count)) % count).filter(|&it| it != card)
                        }
                    };
                    choice.id = next.and_then(|next| cards.clone().nth(next.into())).unwrap_or(choice.id);
                    if pressed.has(Buttons::UP | Buttons::DOWN) {
                        choice.color = (choice.color % COLORS + step(Buttons::UP, Buttons::DOWN, COLORS)) % COLORS;
                    }
                }
            }
            if *choice != before {
                events.push(EventKind::Chose(side));
            }
            if pressed.has(LIGHT) {
                choice.is_locked ^= true;
                events.push(EventKind::Locked(side, choice.is_locked));
            }
        }
        // Whoever has locked in agreed to the options as they were.
        self.choices.iter_mut().for_each(|choice| choice.is_locked &= self.options == options);
        self.stand_ready();
        if self.choices.iter().all(|choice| choice.is_locked) && Intent::either_pressed(intents, Buttons::START) {
            self.begin_match(arena, events);
        }
    }
}
