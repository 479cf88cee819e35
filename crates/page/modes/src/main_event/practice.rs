//! One drill on screen: shown, tried, judged, and set up again.

use std::{fmt, mem};

use sim::main_event::MainEvent;
use sim::{Buttons, Events, Input, Intent, State};
use stage::hud::Hud;
use teaching::{Attempt, Drill, Fault, Verdict, demonstrate, explain};

use super::wording::{self, Words};
use crate::{Shown, Step};

/// The ticks for which the end of a demonstration, a success and a failure stay on screen.
const AFTER_SHOWING: u16 = 50;
const AFTER_SUCCESS: u16 = 75;
const AFTER_FAILURE: u16 = 60;
/// After this many failures in a row it is shown again.
const PATIENCE: u8 = 4;
/// An attempt that has gone on for a minute starts afresh, so that its inputs stay few.
const LONGEST_ATTEMPT: usize = 3600;
/// A press skips a demonstration once it is this old, so one that is left over from before does not.
const SKIPS_AFTER: usize = 30;

pub struct Practice {
    pub drill: Drill,
    pub state: State,
    attempt: Attempt,
    /// The player's so far, or all of the demonstration's.
    inputs: Vec<Input>,
    is_showing: bool,
    is_cut: bool,
    held_before: Buttons,
    /// What skipped the demonstration does not also attack. It counts again once it has been let go.
    skipped_with: Buttons,
    since_verdict: u16,
    /// The ticks of all its attempts together.
    age: usize,
    failures: u8,
    /// Of the last failure, with the step that it came at.
    fault: Option<(Fault, usize)>,
    events: Events,
}

impl Practice {
    /// `state` supplies all but the fight, such as the colours.
    pub fn new(drill: Drill, state: State, shows_first: bool) -> Self {
        let (attempt, events) = (Attempt::new(&drill), Events::default());
        let mut practice = Self {
            drill,
            state,
            attempt,
            inputs: Vec::new(),
            is_showing: false,
            is_cut: true,
            held_before: Buttons::NONE,
            skipped_with: Buttons::NONE,
            since_verdict: 0,
            age: 0,
            failures: 0,
            fault: None,
            events,
        };
        practice.restart(shows_first);
        practice
    }

    pub fn restart(&mut self, shows: bool) {
        let shown = shows.then(|| demonstrate(&self.drill)).flatten();
        (self.is_showing, self.inputs) = (shown.is_some(), shown.unwrap_or_default());
        self.fault.take_if(|_| self.is_showing);
        (self.attempt, self.since_verdict, self.is_cut) = (Attempt::new(&self.drill), 0, true);
        self.write_state();
    }

    /// The player has done it.
    pub fn is_done(&self) -> bool {
        !self.is_showing && self.attempt.verdict == Some(Verdict::Done)
    }

    /// The second half of a double-click comes sooner.
    pub fn has_been_seen(&self) -> bool {
        self.age > SKIPS_AFTER
    }

    /// The verdict has had its time on screen.
    pub fn is_over(&self) -> bool {
        let lasts = match self.attempt.verdict {
            Some(Verdict::Failed(_)) => AFTER_FAILURE,
            _ if self.is_showing => AFTER_SHOWING,
            _ => AFTER_SUCCESS,
        };
        self.since_verdict >= lasts
    }

    pub fn tick(&mut self, mut own: Input) -> Step<'_> {
        let attacks =
            Intent::new(own, mem::replace(&mut self.held_before, own.held)).pressed.without(Buttons::DIRECTIONS);
        let skips = self.is_showing && self.attempt.ticks > SKIPS_AFTER && attacks != Buttons::NONE;
        self.skipped_with = if skips { attacks } else { (self.skipped_with & own.held).without(attacks) };
        own.held = own.held.without(self.skipped_with);
        if self.is_over() || skips || self.attempt.ticks > LONGEST_ATTEMPT {
            let shows = self.failures >= PATIENCE;
            self.failures %= PATIENCE;
            self.restart(shows);
        }
        let input =
            if self.is_showing { self.inputs.get(self.attempt.ticks).copied().unwrap_or_default() } else { own };
        self.attempt.step(&self.drill, input, &mut self.events);
        if !self.is_showing && self.since_verdict == 0 {
            self.inputs.push(own);
            if self.attempt.verdict.is_some() {
                self.fault = explain(&self.drill, &self.inputs).map(|fault| (fault, self.attempt.steps_done));
                self.failures = if self.fault.is_some() { self.failures + 1 } else { 0 };
            }
        }
        self.age = self.age.saturating_add(1);
        self.since_verdict += u16::from(self.attempt.verdict.is_some());
        self.write_state();
        let is_cut = mem::take(&mut self.is_cut);
        Step::Show(Shown { is_cut, ..Shown::unrecorded(&self.state, self.events.as_slice()) })
    }

    fn write_state(&mut self) {
        self.state.arena.tick = self.state.arena.tick.wrapping_add(1);
        let Some(rules) = MainEvent::of_mut(&mut self.state.rules) else { return };
        rules.fight = self.attempt.fight;
        rules.start_fighting();
        rules.write_bodies(&mut self.state.arena);
    }

    /// `say` is the instruction. Without one, the steps spell it out.
    pub fn show(&self, title: impl fmt::Display, say: &str, hud: &mut Hud) {
        let (drill, own) = (&self.drill, &self.drill.start.fighters[self.drill.side]);
        let words = Words { ahead: own.ahead(), is_touch: hud.hints.is_touch() };
        hud.text("#teacher h2", 0, title);
        let say = if words.is_touch { wording::naming_the_stick(say) } else { say.into() };
        hud.hint("#teacher .say", 0, &words.fill(&say));
        hud.list("#steps", drill.steps.len());
        for (index, &step) in drill.steps.iter().enumerate() {
            let is_bare_jump = drill.steps == [teaching::Step::Jump];
            let text = match drill.to_block_at(index) {
                _ if is_bare_jump => "{up}".into(),
                Some(move_) => wording::block_of(move_).into(),
                None => wording::step(step, own.table()),
            };
            hud.hint("#steps li", index, &words.fill(&text));
            hud.attribute("#steps li", index, "data-done", index < self.attempt.steps_done);
        }
        let (kind, news) = match self.fault {
            _ if self.is_showing => ("watch", text::watch().into()),
            _ if self.is_done() => ("done", text::that_it().into()),
            _ if drill.lead_in() > 0 && self.attempt.ticks >= drill.lead_in() && self.attempt.verdict.is_none() => {
                ("try", text::now().into())
            }
            Some((fault, step)) => ("fault", wording::fault(fault, drill, step)),
            None if drill.lead_in() > 0 => ("watch", text::get_ready().into()),
            None => ("try", text::your_turn().into()),
        };
        hud.attribute("#teacher", 0, "data-turn", kind);
        hud.hint("#teacher [role=status]", 0, &words.fill(&news));
    }
}
