//! Model Duel's own fields.

use sim::model_duel::ModelDuel;
use sim::{Phase, Side, Ticks};

use super::GameFields;

impl GameFields for ModelDuel {
    fn cooldowns(&mut self, side: Side) -> Vec<(&'static str, &mut Ticks)> {
        vec![("attack", &mut self.duelists[side].attacking)]
    }

    fn follow_phase(&mut self, _: Phase, _: Phase) {
        self.enemy.winding_up = Ticks::ZERO;
        for duelist in &mut self.duelists {
            duelist.landing_in = Ticks::ZERO;
        }
    }
}
