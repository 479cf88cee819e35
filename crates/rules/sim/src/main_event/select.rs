//! Player select.

use super::MainEvent;
use super::commands::{HEAVY, LIGHT, THROW};
use super::tables::{COLORS, FIGHTER_COUNT, GOLD};
use crate::{Arena, Buttons, EventKind, Events, Intent, Side};

/// With this button, the three card buttons are the binary digits of a fighter's number.
const BY_NUMBER: Buttons = Buttons::WIND_UP;
const FIRST_DIGIT: u32 = Buttons::CARDS[0].0.trailing_zeros();

/// This number stands for the gold colours, and with heavy for the obsidian ones.
const PRIZE: u16 = 7;

/// What a click on a fighter's card presses. The numbers after the last fighter's pick one at random, gold and obsidian.
pub fn card(number: u16) -> Buttons {
    Buttons(number.min(PRIZE) << FIRST_DIGIT) | BY_NUMBER | HEAVY.when(number > PRIZE)
}

impl MainEvent {
    pub(super) fn select(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        const COUNT: u8 = FIGHTER_COUNT as u8;
        for side in Side::BOTH {
            let (choice, Intent { held, pressed, .. }) = (&mut self.choices[side], intents[side]);
            let before = *choice;
            let step = |less, more, count: u8| if pressed.has(less) { count - 1 } else { u8::from(pressed.has(more)) };
            let number = pressed.has(BY_NUMBER).then_some((held.0 >> FIRST_DIGIT) as u8);
            if number == Some(PRIZE as u8) {
                choice.color = GOLD + u8::from(held.has(HEAVY));
            } else if !choice.is_locked {
                let onward = match number {
                    Some(number) if number < COUNT => number + COUNT - choice.id % COUNT,
                    _ if number.is_some() || pressed.has(THROW) => 1 + arena.random.below(u32::from(COUNT) - 1) as u8,
                    _ => step(Buttons::LEFT, Buttons::RIGHT, COUNT),
                };
                // The arcade seats its boss here, who is on no card.
                if onward > 0 {
                    choice.id = (choice.id % COUNT + onward) % COUNT;
                }
                if pressed.has(Buttons::UP | Buttons::DOWN) {
                    choice.color = (choice.color % COLORS + step(Buttons::UP, Buttons::DOWN, COLORS)) % COLORS;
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
        self.stand_ready();
        if self.choices.iter().all(|choice| choice.is_locked) && Intent::either_pressed(intents, Buttons::START) {
            self.begin_match(arena, events);
        }
    }
}
