//! Training: the tools and readouts round a [`Training`] session.

use std::fmt::{self, Display};

use bots::Level;
use feedback::Seat;
use sim::{Buttons, Fx, Game, Input, Phase, Rules, Side};
use training::{Dummy, Training};

use super::lineup::{lock_along, merged, open_for_two};
use super::{Mode, Opening, Terms};
use crate::app::App;

const DIRECTIONS: [(Buttons, &str); 4] =
    [(Buttons::LEFT, "← "), (Buttons::RIGHT, "→ "), (Buttons::UP, "↑ "), (Buttons::DOWN, "↓ ")];
const ACTIONS: [Buttons; 5] = [Buttons::JUMP, Buttons::ATTACK, Buttons::SPECIAL, Buttons::BLAST, Buttons::SHIELD];

struct Practice {
    training: Training,
    shows_ranges: bool,
    has_saved: bool,
}

pub fn opening(game: Game, seed: u64) -> Opening {
    Opening {
        mode: Box::new(Practice { training: Training::new(seed), shows_ranges: true, has_saved: false }),
        terms: Terms::local("training"),
        state: open_for_two(game, seed),
        seats: [Seat::Local, Seat::Computer],
    }
}

impl Practice {
    fn next_dummy(&self, game: Game) -> Dummy {
        match self.training.dummy() {
            Dummy::Stand => Dummy::Jump,
            Dummy::Jump if game == Game::AlienFighter => Dummy::Shield,
            Dummy::Jump | Dummy::Shield => Dummy::Fight(Level::ALL[0]),
            Dummy::Fight(level) => match level.next() {
                Some(level) => Dummy::Fight(level),
                None if self.training.recorded().is_running() => Dummy::Repeat,
                None => Dummy::Stand,
            },
            Dummy::Record | Dummy::Repeat => Dummy::Stand,
        }
    }
}

impl Mode for Practice {
    fn tick(&mut self, app: &mut App, mut inputs: [Input; 2]) {
        if app.phase() == Phase::Select {
            lock_along(&app.state, Side::P1, &mut inputs);
            return app.play(inputs);
        }
        self.training.step(&mut app.state, merged(inputs), &mut app.events);
        app.presenter.observe(&app.state, app.events.as_slice());
        app.presenter.shows_ranges = self.shows_ranges && app.phase() == Phase::Playing;
        // After a knock-out the tools are hidden, so nothing else could set time going again.
        app.terms.frozen &= app.phase() == Phase::Playing;
    }

    fn show(&mut self, app: &mut App) {
        app.show_tempo(false);
        app.hud.text("#mode-line", 0, if app.phase() == Phase::Select { "Training: P2 is the dummy" } else { "" });
        let (training, hud) = (&self.training, &mut app.hud);
        match training.dummy() {
            Dummy::Stand => hud.text("#dummy", 0, "stands"),
            Dummy::Jump => hud.text("#dummy", 0, "jumps"),
            Dummy::Shield => hud.text("#dummy", 0, "shields"),
            Dummy::Fight(level) => hud.text("#dummy", 0, format_args!("fights {}", level.number())),
            Dummy::Record => hud.text("#dummy", 0, "is yours"),
            Dummy::Repeat => hud.text("#dummy", 0, "repeats"),
        }
        for (index, on) in
            [training.dummy() == Dummy::Record, training.refills, self.shows_ranges].into_iter().enumerate()
        {
            hud.attribute("#training .switch", index, "aria-pressed", on);
        }
        hud.attribute("#restore", 0, "aria-disabled", !self.has_saved);

        let damage = training.damage();
        let (last, total) = (Tenths(damage.last_hit), Tenths(damage.combo_total));
        hud.text("#readouts p", 0, format_args!("Last hit {last} · Combo {}× for {total}", damage.combo_hits));
        let [own, dummy] = Side::BOTH.map(|side| match &app.state.rules {
            Rules::AlienFighter(rules) => rules.fighters[side].strike.cooldown.0,
            Rules::ModelDuel(rules) => rules.duelists[side].recovering().0,
            Rules::TrumpVsBiden(_) => 0,
        });
        hud.text("#readouts p", 1, format_args!("Frames to next attack: you {own} · dummy {dummy}"));

        let names = match app.state.game() {
            Game::AlienFighter => ["Jump ", "Strike ", "Dash ", "Blast ", "Shield "],
            _ => ["Jump ", "Attack ", "Heavy ", "", ""],
        };
        let history = fmt::from_fn(|out| {
            for line in training.history() {
                write!(out, "{}\t", line.ticks.0.min(999))?;
                for (button, name) in DIRECTIONS.into_iter().chain(ACTIONS.into_iter().zip(names)) {
                    out.write_str(if line.buttons.has(button) { name } else { "" })?;
                }
                out.write_str(if line.buttons == Buttons::NONE { "·\n" } else { "\n" })?;
            }
            Ok(())
        });
        hud.text("#readouts p", 2, history);
    }

    fn act(&mut self, app: &mut App, verb: &str, _: &str) {
        let is_recording = self.training.dummy() == Dummy::Record;
        match verb {
            "dummy" => self.training.set_dummy(self.next_dummy(app.state.game())),
            "record" => self.training.set_dummy(if is_recording { Dummy::Repeat } else { Dummy::Record }),
            "refill" => self.training.refills ^= true,
            "ranges" => {
                self.shows_ranges ^= true;
                app.presenter.shows_ranges = self.shows_ranges;
            }
            "save-position" => {
                self.training.save(&app.state);
                self.has_saved = true;
            }
            "restore-position" if self.training.restore(&mut app.state) => app.presenter.cut_to(&app.state),
            _ => {}
        }
    }
}

/// Damage, with the fraction that a shield leaves.
struct Tenths(Fx);

impl Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.0.whole(), (self.0.fraction() * sim::fx(10.0)).whole()) {
            (whole, 0) => write!(out, "{whole}"),
            (whole, tenths) => write!(out, "{whole}.{tenths}"),
        }
    }
}
