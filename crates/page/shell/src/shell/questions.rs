//! The one way to destroy something: the player is asked first.

use modes::Opening;

use super::Shell;
use super::solo::Task;
use crate::effect::Effect;

/// Something that waits for the player's agreement.
pub enum Destructive {
    /// Opens the address with this query.
    Go(String),
    Enter(Box<Opening>),
    /// Opens the viewer or a drill in place of an online match.
    Visit(Box<Opening>),
    /// Goes back in the browser's history.
    Back,
    TellMode(&'static str),
    /// Lets the click on a button with `data-ask` through.
    Click,
}

impl Shell {
    /// Asks about a button that has `data-ask`. Agreement comes back as [`Effect::ConfirmedClick`].
    pub fn ask_about_click(&mut self, question: &str, answer: &str) {
        self.ask(question, answer, Destructive::Click);
    }

    /// Whether closing the page would give up an online match, so that the browser should ask. All else is stored.
    pub fn has_something_to_lose(&self) -> bool {
        self.session.kind().is_live && self.question_before_leaving().is_some()
    }

    pub(super) fn ask(&mut self, question: &str, answer: &str, if_agreed: Destructive) {
        self.hud.text("#question-text", 0, question);
        self.hud.text("#question-yes", 0, answer);
        self.if_agreed = Some(if_agreed);
        self.open_menu("question");
    }

    /// Does something that ends the session: at once if nothing would be lost, and otherwise after asking.
    pub(super) fn ask_before(&mut self, leaving: Destructive) {
        match self.question_before_leaving() {
            Some(question) => self.ask(question, text::leave(), leaving),
            None => self.carry_out(leaving),
        }
    }

    pub(super) fn agree(&mut self) {
        if let Some(agreed) = self.if_agreed.take().filter(|_| self.menus.top() == Some("question")) {
            self.effects.extend(self.menus.close_top());
            self.carry_out(agreed);
        }
    }

    pub(super) fn question_before_leaving(&self) -> Option<&'static str> {
        let mut sessions = [&self.session].into_iter().chain(self.behind.iter().map(|it| &it.session));
        sessions.find_map(|session| session.mode.question_before_leaving(&session.state))
    }

    fn carry_out(&mut self, agreed: Destructive) {
        match agreed {
            Destructive::Go(query) => self.go(&query),
            Destructive::Enter(opening) => self.enter(*opening),
            Destructive::Visit(opening) => self.run_solo(Task::Visit(opening)),
            Destructive::Back => {
                self.may_go_back = true;
                self.effects.push(Effect::Back);
            }
            Destructive::TellMode(verb) => self.tell_mode(verb, ""),
            Destructive::Click => self.effects.push(Effect::ConfirmedClick),
        }
    }
}
