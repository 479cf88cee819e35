//! The rules of the games as short scenes. Expected values come from the manual, not from the tuning tables.

mod alien_fighter;
mod alien_select;
mod bout;
mod dodging;
mod fixed_point;
mod main_event;
mod model_duel;
mod model_duel_versus;
mod properties;
mod set_up;
mod trump_vs_biden;
