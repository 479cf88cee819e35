//! The training tools that only Main Event has.

use std::fmt;

use sim::main_event::MainEvent;
use sim::{Input, Side, State};
use stage::hud::Hud;
use training::main_event::{Blocking, Defender, FrameMeter, Place, keep_going, next_answer};

use crate::game_tools::GameTools;

pub fn new(seed: u64) -> Box<dyn GameTools> {
    Box::new(Tools {
        defender: Defender::new(seed),
        meter: FrameMeter::default(),
        place: Place::default(),
        has_comboed: false,
    })
}

struct Tools {
    defender: Defender,
    meter: FrameMeter,
    place: Place,
    /// Since the readouts were forgotten. A restored state still holds the combo from before it was saved.
    has_comboed: bool,
}

impl GameTools for Tools {
    fn before_tick(&mut self, state: &mut State, refills: bool) {
        MainEvent::of_mut(&mut state.rules).into_iter().for_each(|rules| keep_going(rules, refills));
    }

    fn dummy_input(&mut self, state: &State, otherwise: Input) -> Input {
        MainEvent::of(state).map_or(otherwise, |rules| self.defender.input(&rules.fight, otherwise))
    }

    fn after_tick(&mut self, state: &State) {
        let Some(rules) = MainEvent::of(state) else { return };
        self.meter.note(&rules.fight);
        self.has_comboed |= rules.fight.fighters[Side::P1].combo.is_running;
    }

    fn act(&mut self, state: &mut State, verb: &str) -> bool {
        let Some(rules) = MainEvent::of(state) else { return false };
        match verb {
            "block" => self.defender.blocking = self.defender.blocking.next(),
            "answer" => self.defender.answer = next_answer(self.defender.answer, &rules.fight.fighters[Side::P2]),
            "reversal" => self.defender.reversal = next_answer(self.defender.reversal, &rules.fight.fighters[Side::P2]),
            "rising" => self.defender.rising = self.defender.rising.next(),
            "breaking" => self.defender.breaking = self.defender.breaking.next(),
            "place" => self.place = self.place.next(),
            _ => {}
        }
        let resets = matches!(verb, "place" | "restore");
        if resets {
            self.place.reset(state);
        }
        resets
    }

    fn forget_readouts(&mut self) {
        (self.meter, self.has_comboed) = (FrameMeter::default(), false);
    }

    fn show(&self, state: &State, hud: &mut Hud) {
        let Some(rules) = MainEvent::of(state) else { return };
        let [person, dummy] = &rules.fight.fighters;
        let blocking = match self.defender.blocking {
            Blocking::Nothing => text::dummy_blocks_nothing(),
            Blocking::All => text::dummy_blocks_all(),
            Blocking::AfterFirstHit => text::dummy_blocks_after_a_hit(),
            Blocking::AtRandom => text::dummy_blocks_at_random(),
        };
        hud.text("[data-action=block] span", 0, blocking);
        let named = |answer: Option<u8>, otherwise| {
            answer.map_or(otherwise, |index| text::words(dummy.table().get(index).name))
        };
        hud.text("[data-action=answer] span", 0, named(self.defender.answer, text::dummy_answers_nothing()));
        hud.text("[data-action=reversal] span", 0, named(self.defender.reversal, text::dummy_same_answer()));
        let risings =
            [text::dummy_rises_quickly, text::dummy_rises_late, text::dummy_rolls, text::dummy_blocks_at_random];
        hud.text("[data-action=rising] span", 0, risings[self.defender.rising as usize]());
        let breakings = [text::dummy_breaks_never, text::dummy_breaks_always, text::dummy_blocks_at_random];
        hud.text("[data-action=breaking] span", 0, breakings[self.defender.breaking as usize]());
        hud.text(
            "[data-action=place] span",
            0,
            [text::place_middle, text::place_its_corner, text::place_your_corner][self.place as usize](),
        );

        let line = fmt::from_fn(|out| {
            self.meter
                .startup
                .into_iter()
                .try_for_each(|ticks| write!(out, "{} · ", text::frame_meter_startup(ticks)))?;
            self.meter
                .advantage
                .into_iter()
                .try_for_each(|ticks| write!(out, "{} · ", text::frame_meter_advantage(format_args!("{ticks:+}"))))?;
            let combo = if self.has_comboed { person.combo } else { Default::default() };
            write!(out, "{}", text::training_combo_for(combo.hits, combo.damage))
        });
        hud.text("#frame-meter p", 0, line);
        for side in Side::BOTH {
            hud.style("#frame-meter i", side as usize, fmt::from_fn(|out| write_stripes(&self.meter, side, out)));
        }
    }
}

/// A gradient with a stripe for each run of like ticks. The style sheet has the colours.
fn write_stripes(meter: &FrameMeter, side: Side, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_str("--stripes:")?;
    let mut ticks = 0;
    for run in meter.cells.chunk_by(|one, next| one[side] == next[side]) {
        ticks += run.len();
        write!(out, "var(--cell-{}) 0 calc({ticks} * 100% / {}),", run[0][side] as u8, FrameMeter::LENGTH)?;
    }
    out.write_str("#0000 0 100%")
}
