//! Going through the lessons, or one fighter's trials.

use feedback::Seat;
use replay::Player;
use sim::main_event::MainEvent;
use sim::{ExtraMode, Input, State};
use stage::hud::Hud;
use teaching::courses::{Course, LESSONS, TRIALS};

use super::Wanted;
use super::practice::Practice;
use crate::lineup::merged;
use crate::{Context, Kind, Mode, Opening, Request, Step, Tempo};

const SLOW: f32 = 0.4;

struct Courses {
    is_lesson: bool,
    course: usize,
    task: usize,
    practice: Practice,
    /// The present course has been stored as done.
    is_achieved: bool,
    /// One of its tasks was skipped, so it does not count as done.
    has_skipped: bool,
    /// Everything had been done before, so the list is opened first.
    offers_list: bool,
}

/// Without a number it opens the first that is not done.
pub fn opening(wanted: &Wanted) -> Opening {
    let is_lesson = wanted.mode == ExtraMode::Lesson;
    let all = list(is_lesson);
    let first_undone = || all.iter().position(|course| !(wanted.has_achieved)(&course.key()));
    let chosen = wanted.number.map(|number| number.clamp(1, all.len() as u64) as usize - 1).or_else(first_undone);
    let (course, offers_list) = (chosen.unwrap_or(0), chosen.is_none());
    let practice = practice(is_lesson, course, 0);
    let state = practice.state;
    Opening::new(
        Courses { is_lesson, course, task: 0, practice, is_achieved: false, has_skipped: false, offers_list },
        state,
    )
}

fn list(is_lesson: bool) -> &'static [Course] {
    if is_lesson { LESSONS } else { TRIALS }
}

fn query(is_lesson: bool, course: usize) -> String {
    format!("&mode={}&number={}", if is_lesson { "lesson" } else { "trial" }, course + 1)
}

/// A lesson is shown first, and a trial only when it is asked for.
fn practice(is_lesson: bool, course: usize, task: usize) -> Practice {
    let Ok(drill) = list(is_lesson)[course].drill(task) else { unreachable!("the tests play every drill") };
    let state = MainEvent::match_of(drill.start.fighters.map(|fighter| fighter.id), 0);
    Practice::new(drill, state, is_lesson)
}

pub fn fill_lists(hud: &mut Hud) {
    for (is_lesson, items, buttons) in [(true, "#lessons", "#lessons button"), (false, "#trials", "#trials button")] {
        hud.list(items, list(is_lesson).len());
        for (index, course) in list(is_lesson).iter().enumerate() {
            hud.text(buttons, index, (course.title)());
            hud.attribute(buttons, index, "data-key", course.key());
            hud.attribute(buttons, index, "data-fighter", course.fighter);
            hud.attribute(buttons, index, "data-action", format_args!("go game=main-event{}", query(is_lesson, index)));
        }
    }
}

impl Courses {
    fn present(&self) -> &'static Course {
        &list(self.is_lesson)[self.course]
    }

    fn is_last_task(&self) -> bool {
        self.task + 1 == self.present().tasks.len()
    }

    fn move_on(&mut self) -> Vec<Request> {
        let all = list(self.is_lesson);
        let next = (self.course + 1..all.len()).find(|&next| all[next].fighter == self.present().fighter);
        let requests = match next {
            _ if !self.is_last_task() => {
                self.task += 1;
                Vec::new()
            }
            Some(next) => {
                (self.course, self.task, self.is_achieved, self.has_skipped) = (next, 0, false, false);
                vec![Request::ReplaceAddress(query(self.is_lesson, self.course))]
            }
            None => {
                (self.task, self.has_skipped) = (0, false);
                vec![Request::OpenMenu("learn")]
            }
        };
        self.practice = practice(self.is_lesson, self.course, self.task);
        requests
    }
}

impl Mode for Courses {
    fn kind(&self) -> Kind {
        Kind::local("drill")
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Person; 2]
    }

    fn seats(&self, _: &State) -> [Seat; 2] {
        [Seat::Local, Seat::Computer]
    }

    fn tick(&mut self, _: &Context, inputs: [Input; 2]) -> Step<'_> {
        self.practice.tick(merged(inputs))
    }

    fn tempo(&self) -> Tempo {
        Tempo { speed: if self.present().tasks[self.task].slow { SLOW } else { 1.0 }, ..Tempo::NORMAL }
    }

    fn after_show(&mut self) -> Vec<Request> {
        match self.practice.is_done() {
            _ if std::mem::take(&mut self.offers_list) => vec![Request::OpenMenu("learn")],
            true if self.practice.is_over() => self.move_on(),
            true if self.is_last_task() && !self.has_skipped && !std::mem::replace(&mut self.is_achieved, true) => {
                vec![Request::Achieve(self.present().key())]
            }
            _ => Vec::new(),
        }
    }

    fn act(&mut self, _: &Context, verb: &str, _: &str) -> Vec<Request> {
        match verb {
            "show-me" => self.practice.restart(true),
            "skip" if self.practice.has_been_seen() => {
                self.has_skipped |= !self.practice.is_done();
                return self.move_on();
            }
            _ => {}
        }
        Vec::new()
    }

    fn show(&self, _: &Context, hud: &mut Hud) {
        let Course { title, fighter, tasks, .. } = self.present();
        let (name, say) = (title(), (tasks[self.task].say)());
        let (number, task, count) = (self.course + 1, self.task + 1, tasks.len());
        if self.is_lesson {
            self.practice.show(text::lesson_title(number, name, task, count), say, hud);
        } else {
            let number = TRIALS[..number].iter().filter(|it| it.fighter == *fighter).count();
            self.practice.show(text::trial_title(fighter, number, name), say, hud);
        }
        hud.attribute("#teacher", 0, "data-kind", if self.is_lesson { "lesson" } else { "trial" });
    }
}
