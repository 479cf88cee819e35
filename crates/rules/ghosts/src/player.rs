//! A ghost at the controls.

use bots::main_event::plan::input_of;

use sim::main_event::commands::{self, ButtonsFor, toward};

use sim::main_event::{Activity, Fight, FighterId, MainEvent, Part};
use sim::{Buttons, Input, Random, Side, State};

use crate::choice::{Choice, Stance};
use crate::prospect::{Moves, Outlook, Prospect};
use crate::sight::Sight;
use crate::situation::{Own, Phase, numbers_of};
use crate::{Ghost, Style};

/// More than the slowest reaction.
const KEPT: usize = 32;
/// A second tap within this many ticks would be a dash.
const DOUBLE_TAP: usize = 14;
/// A ghost that has waited longer than its person ever did stirs about once in this many ticks.
const STIRS_EVERY: u32 = 20;

/// For one match. The same ghost, seed and fight give the same play.
pub struct GhostPlayer {
    fighter: FighterId,
    style: Style,
    side: Side,
    random: Random,
    numbers: Vec<Option<u8>>,
    moves: Moves,
    sights: [Sight; KEPT],
    ticks: usize,
    own: Own,
    /// The free ticks since its last action.
    waited: u16,
    /// Where it holds the stick.
    held: Buttons,
    /// The last sideways tap, and its tick.
    tap: (Buttons, usize),
}

impl GhostPlayer {
    pub fn new(ghost: &Ghost, side: Side, seed: u64) -> Self {
        Self {
            numbers: numbers_of(ghost.fighter.table(), &ghost.style.moves),
            moves: Moves::of(ghost.fighter, &ghost.style.moves),
            fighter: ghost.fighter,
            style: ghost.style.clone(),
            side,
            random: Random::new(seed.wrapping_mul(2).wrapping_add(side as u64)),
            sights: [Sight::default(); KEPT],
            ticks: 0,
            own: Own::default(),
            waited: 0,
            held: Buttons::NONE,
            tap: (Buttons::NONE, 0),
        }
    }

    /// For the step that follows `state`. Call it on each tick of a match. It presses nothing for another fighter than its own.
    pub fn input(&mut self, state: &State) -> Input {
        let rules = MainEvent::of(state).filter(|rules| rules.fight.fighters[self.side].id == self.fighter);
        let Some(MainEvent { part, fight, .. }) = rules else { return Input::default() };
        self.sights[(self.ticks + 1) % KEPT] = self.sights[self.ticks % KEPT].next(fight, self.side);
        self.ticks += 1;
        if *part != Part::Fighting {
            (self.own, self.held) = (Own::default(), Buttons::NONE);
        }
        let buttons = if *part == Part::Fighting && fight.stop == 0 { self.decide(fight) } else { self.held };
        input_of(self.without_stray_dash(buttons))
    }

    fn decide(&mut self, fight: &Fight) -> Buttons {
        let (own, other) = (&fight.fighters[self.side], &fight.fighters[self.side.other()]);
        self.own.follow(own, other, &self.numbers);
        if self.own.phase.is_none() {
            // Only a jump that is about to leave the floor still reads the stick.
            return self.held.when(own.activity == Activity::JumpSquat);
        }
        let sight = Sight::guess(self.style.reaction, |ago| self.sights[(self.ticks + KEPT - usize::from(ago)) % KEPT]);
        let (choice, ahead) = (self.choose(&sight), self.own.ahead);
        self.own.note(choice);
        if self.own.phase == Some(Phase::Ready) {
            self.waited = if choice.is_action() { 0 } else { self.waited.saturating_add(1) };
        }
        let stick = self.own.stance.map_or(Buttons::NONE, |stance| stance.buttons(ahead));
        match choice {
            Choice::Same | Choice::Hold(_) => stick,
            Choice::Jump(way) => Buttons::UP | toward(ahead * i32::from(way)),
            Choice::Dash(way) => commands::DASH | toward(ahead * i32::from(way)),
            Choice::Cancel => commands::CANCEL | stick,
            Choice::BreakThrow => commands::THROW,
            Choice::Move(number) => {
                let facing = if self.own.phase == Some(Phase::Ready) { ahead } else { own.ahead() };
                self.index_of(number).map_or(stick, |index| own.table().buttons_for(index, facing))
            }
        }
    }

    fn choose(&mut self, sight: &Sight) -> Choice {
        let (Style { tree, judgement, shares, patience, .. }, own) = (&self.style, &self.own);
        let outlook = Outlook::new(own, *sight, &self.moves);
        if own.phase == Some(Phase::Ready) && self.waited > *patience {
            // It walks in until one of its person's moves would reach.
            let is_of_use =
                |it| !matches!(outlook.of(it), Prospect::Impossible | Prospect::FallsShort | Prospect::FallsFarShort);
            let odds = (0..)
                .map(Choice::Move)
                .zip(shares)
                .map(|(it, &share)| (it, u64::from(share) * u64::from(is_of_use(it))));
            let is_due = self.random.below(STIRS_EVERY) == 0;
            return draw(odds, &mut self.random).filter(|_| is_due).unwrap_or(Choice::Hold(Stance::Forward));
        }
        let odds = tree.pool_of(&own.situation(sight)).1.iter().map(|&(code, count)| {
            let choice = Choice::from_code(code);
            (choice, u64::from(count) * u64::from(judgement.factor(outlook.of(choice))))
        });
        let must_hold = outlook.of(Choice::Same) == Prospect::Impossible;
        draw(odds, &mut self.random).unwrap_or(if must_hold { Choice::Hold(Stance::Guard) } else { Choice::Same })
    }

    fn index_of(&self, number: u8) -> Option<u8> {
        self.numbers.iter().position(|&it| it == Some(number)).map(|index| index as u8)
    }

    /// Two quick steps the same way would be a dash that it has not chosen. A tick of crouching comes between them.
    fn without_stray_dash(&mut self, mut buttons: Buttons) -> Buttons {
        let tapped = (buttons & (Buttons::LEFT | Buttons::RIGHT)).without(self.held);
        if tapped != Buttons::NONE && !buttons.has(Buttons::UP | Buttons::DOWN) {
            let is_second = self.tap.0 == tapped && self.ticks < self.tap.1 + DOUBLE_TAP;
            buttons |= Buttons::DOWN.when(is_second && buttons == tapped && self.own.phase == Some(Phase::Ready));
            self.tap = (tapped, self.ticks);
        }
        self.held = buttons & Buttons::DIRECTIONS.without(Buttons::UP);
        buttons
    }
}

fn draw(mut odds: impl Iterator<Item = (Choice, u64)> + Clone, random: &mut Random) -> Option<Choice> {
    const STEPS: u32 = 1 << 20;
    let mut left = odds.clone().map(|it| it.1).sum::<u64>() * u64::from(random.below(STEPS)) / u64::from(STEPS);
    odds.find(|it| left.checked_sub(it.1).map(|rest| left = rest).is_none()).map(|it| it.0)
}
