//! Eight matches: the other fighters, a mirror match, a rival and the boss. A defeat can be continued from.

use bots::Level;
use replay::Player;
use sim::main_event::tables::{GOLD, OBSIDIAN};
use sim::main_event::{BOSS, Choice, FighterId, MainEvent, ROSTER};
use sim::{Buttons, Event, EventKind, Game, Input, Opponent, Outcome, Phase, Side, State};
use stage::hud::{EVERY, Hud};
use stage::{Caption, NextRound};

use super::Wanted;
use crate::ending::Ending;
use crate::lineup::{Lineup, merged};
use crate::{Context, KeptRun, Kind, Mode, Opening, Request, Step};

const MATCHES: usize = 8;
const RIVAL_MATCH: usize = MATCHES - 2;
/// Each with the computer's level in each match.
const DIFFICULTIES: [(text::Message, [u8; MATCHES]); 3] = [
    (text::arcade_easy, [1, 1, 1, 1, 1, 2, 2, 2]),
    (text::arcade_normal, [1, 2, 2, 2, 2, 3, 3, 3]),
    (text::arcade_hard, [3, 3, 4, 4, 4, 5, 5, 5]),
];
/// A win scores this and the health that is left, once on Easy, twice on Normal and three times on Hard.
const POINTS_A_MATCH: u32 = 1000;
const P2_ROSTER: &str = "#fighters .roster + .roster";

#[derive(Default)]
struct Arcade {
    lineup: Lineup,
    difficulty: usize,
    run: Run,
    ending: Ending,
}

#[derive(Default)]
struct Run {
    cleared: usize,
    points: u32,
    continues: u32,
    has_lost: bool,
    has_begun: bool,
    is_patched: bool,
}

pub fn opening(&Wanted { seed, run: kept, guests, .. }: &Wanted) -> Opening {
    let seed = kept.map_or(seed, |kept| kept.seed);
    let (mut arcade, mut state) =
        (Arcade { difficulty: 1, ..Arcade::default() }, State::against(Opponent::Player, Game::MainEvent, seed));
    if let (Some(kept), Some(rules)) = (kept, MainEvent::of_mut(&mut state.rules)) {
        let &KeptRun { points, continues, has_lost, is_patched, .. } = kept;
        let cleared = (kept.cleared as usize).min(MATCHES - 1);
        arcade.run = Run { cleared, points, continues, has_lost, has_begun: true, is_patched };
        arcade.difficulty = (kept.difficulty as usize).min(DIFFICULTIES.len() - 1);
        rules.choices[Side::P1].color = kept.color.min(OBSIDIAN.into()) as u8;
        rules.guests = guests;
        state.rules.choose(Side::P1, &kept.fighter);
    }
    arcade.seat_opponent(&mut state);
    Opening::new(arcade, state)
}

/// The fighter and its colour, in the match with this index against the player's fighter `own`.
fn opponent(own: FighterId, index: usize, seed: u64) -> (FighterId, u8) {
    let in_turn = ROSTER.into_iter().cycle().skip((seed % ROSTER.len() as u64) as usize).take(ROSTER.len());
    let named = in_turn.clone().find(|id| id.name() == own.table().look.rival);
    let rival = named.or(in_turn.clone().find(|&id| id != own)).unwrap_or(own);
    let others = in_turn.filter(|&id| id != own && id != rival).take(RIVAL_MATCH - 2);
    let mut ladder =
        others.clone().map(|id| (id, 0)).chain([(own, OBSIDIAN)]).chain(others.take(1).map(|id| (id, GOLD)));
    if index == RIVAL_MATCH { (rival, 0) } else { ladder.nth(index).unwrap_or((BOSS, 0)) }
}

impl Arcade {
    fn is_won(&self) -> bool {
        self.run.cleared == MATCHES
    }

    fn seat_opponent(&mut self, state: &mut State) {
        let (index, seed) = (self.run.cleared % MATCHES, state.arena.seed);
        self.lineup.seat(Side::P2, Level::new(DIFFICULTIES[self.difficulty].1[index]), state);
        if let Some(MainEvent { choices: [own, other], .. }) = MainEvent::of_mut(&mut state.rules) {
            let (id, color) = opponent(own.id, index, seed);
            *other = Choice { id, color, ..*other };
        }
    }

    fn to_keep(&self, state: &State) -> Option<Box<KeptRun>> {
        let Run { cleared, points, continues, has_lost, is_patched, .. } = self.run;
        let (color, difficulty) = (MainEvent::of(state)?.choices[Side::P1].color.into(), self.difficulty as u32);
        let (cleared, begun) = (cleared as u32, KeptRun::begun_in(state));
        let kept = KeptRun { color, difficulty, cleared, points, continues, has_lost, is_patched, ..begun };
        (!self.is_won()).then(|| Box::new(kept))
    }

    fn note_win(&mut self, state: &State) -> Vec<Request> {
        let run = &mut self.run;
        run.cleared += 1;
        let health = state.arena.bodies[Side::P1].health.whole() as u32;
        run.points = run.points.saturating_add((POINTS_A_MATCH + health) * (self.difficulty as u32 + 1));
        let mut requests = vec![Request::OfferBest(run.points)];
        if run.cleared == MATCHES {
            requests.push(Request::Achieve("arcade".into()));
            requests.extend((self.difficulty == 2).then(|| Request::Achieve("hard arcade".into())));
        }
        if run.is_patched { Vec::new() } else { requests }
    }
}

impl Mode for Arcade {
    fn kind(&self) -> Kind {
        Kind::local("arcade")
    }

    fn players(&self, state: &State) -> [Player; 2] {
        self.lineup.players(state)
    }

    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_> {
        let (mut state, mut person) = (*context.state, merged(inputs));
        if self.is_won() && self.ending.is_due() {
            person = Input::default();
        }
        if state.arena.phase == Phase::Select
            || state.arena.phase != Phase::Playing && person.held.has(Buttons::REMATCH)
        {
            self.seat_opponent(&mut state);
        }
        self.run.has_begun |= state.arena.phase == Phase::Playing;
        self.run.is_patched |= context.is_patched;
        Step::Play(state, self.lineup.inputs(&state, [person, Input::default()]))
    }

    fn after_play(&mut self, context: &Context, events: &[Event]) -> Vec<Request> {
        let mut requests = Vec::new();
        for event in events {
            if matches!(event.kind, EventKind::Reset | EventKind::Started { .. }) && self.is_won() {
                self.run = Run::default();
            }
            let run = &mut self.run;
            match event.kind {
                EventKind::Started { .. } if std::mem::take(&mut run.has_lost) => {
                    (run.continues, run.points) = (run.continues.saturating_add(1), run.points / 2)
                }
                EventKind::Over(Outcome::Winner(Side::P2)) => run.has_lost = true,
                EventKind::Over(Outcome::Winner(Side::P1)) if run.cleared < MATCHES => {
                    requests = self.note_win(context.state)
                }
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Started { .. } | EventKind::Over(_))) {
            requests.push(Request::KeepRun(self.to_keep(context.state)));
        }
        requests.extend(self.ending.after_tick(self.is_won()));
        requests
    }

    fn act(&mut self, _: &Context, verb: &str, _: &str) -> Vec<Request> {
        if verb == "difficulty" && !self.run.has_begun {
            self.difficulty = (self.difficulty + 1) % DIFFICULTIES.len();
        }
        Vec::new()
    }

    fn show(&self, context: &Context, hud: &mut Hud) {
        let (&Run { cleared, points, continues, has_lost, has_begun, .. }, state) = (&self.run, context.state);
        let (difficulty, best) = (DIFFICULTIES[self.difficulty].0(), context.best);
        let line: &dyn std::fmt::Display = match state.arena.phase {
            Phase::Over(Outcome::Winner(_)) if !has_lost => &text::arcade_match_won(cleared, MATCHES, points, best),
            Phase::Over(_) if has_lost => &text::arcade_match_lost(cleared + 1, MATCHES, points, best),
            _ => &text::arcade_match(cleared + 1, MATCHES, points, best),
        };
        hud.text("#mode-line", 0, line);
        hud.text("[data-action=difficulty] b", EVERY, difficulty);
        hud.attribute("[data-action=difficulty]", EVERY, "aria-disabled", has_begun);
        hud.flag(P2_ROSTER, EVERY, "inert", true);

        let story = &MainEvent::of(state).map_or(BOSS, |rules| rules.choices[Side::P1].id).table().look;
        let words = [story.rival_says, BOSS.table().look.boast].get(cleared.wrapping_sub(RIVAL_MATCH)).copied();
        hud.text("#versus q", 0, text::words(words.unwrap_or_default()));
        if self.is_won() {
            let prize = match self.difficulty {
                _ if self.run.is_patched => "",
                2 => text::arcade_both_prizes(),
                _ => text::arcade_gold_prize(),
            };
            let totals = text::arcade_totals(difficulty, points, continues);
            let figures = format_args!("{totals}{}{prize}", if prize.is_empty() { "" } else { " " });
            Ending::show(state.rules.name_of(Side::P1), text::words(story.ending), figures, hud);
        }
    }

    fn question_before_leaving(&self, _: &State) -> Option<&'static str> {
        (self.run.has_begun && !self.is_won()).then_some(text::arcade_leave_arcade_run())
    }

    fn leave(&mut self, hud: &mut Hud) {
        hud.flag(P2_ROSTER, EVERY, "inert", false);
        hud.text("#versus q", 0, "");
    }

    fn caption(&self) -> Caption<'_> {
        let next = match self.run.has_lost {
            true => NextRound::Continue,
            false if self.is_won() => NextRound::NewRun,
            false => NextRound::NextFight,
        };
        Caption { next_round: next, ..Caption::default() }
    }
}
