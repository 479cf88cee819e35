//! The list of games.

use serde::{Deserialize, Serialize};

use crate::game_rules::NewGame;
use crate::{Arena, Description, GameRules, Opponent};

/// Makes [`Game`] and [`Rules`], with a variant of each for every game.
macro_rules! games {
    ($($name:ident: $rules:ty,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Game {
            $($name,)+
        }

        /// The part of the state that is particular to one game. It dereferences to that game's [`GameRules`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Rules {
            $($name($rules),)+
        }

        impl Game {
            pub const ALL: [Self; [$(Self::$name),+].len()] = [$(Self::$name),+];

            pub fn description(self) -> &'static Description {
                match self {
                    $(Self::$name => &<$rules>::DESCRIPTION,)+
                }
            }

            pub(crate) fn first_screen(self, seed: u64, opponent: Opponent) -> (Arena, Rules) {
                match self {
                    $(Self::$name => {
                        let (arena, rules) = <$rules>::first_screen(seed, opponent);
                        (arena, Rules::$name(rules))
                    })+
                }
            }
        }

        impl Rules {
            pub fn game(&self) -> Game {
                match self {
                    $(Self::$name(_) => Game::$name,)+
                }
            }
        }

        impl core::ops::Deref for Rules {
            type Target = dyn GameRules;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(rules) => rules,)+
                }
            }
        }

        impl core::ops::DerefMut for Rules {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(rules) => rules,)+
                }
            }
        }
    };
}

// A game's place in this list is its number in hashes, replays and messages. Add new games at the end.
games! {
    AlienFighter: crate::alien_fighter::AlienFighter,
    ModelDuel: crate::model_duel::ModelDuel,
    TrumpVsBiden: crate::trump_vs_biden::TrumpVsBiden,
    MainEvent: crate::main_event::MainEvent,
}

impl Game {
    /// Its card is the first at home. The others follow in their order.
    pub const LEADING: Self = Self::MainEvent;

    /// The name used in addresses, scripts and files.
    pub fn id(self) -> &'static str {
        self.description().id
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }
}
