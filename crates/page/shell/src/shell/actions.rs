//! A button says what it does in `data-action`, as a verb and its object. Verbs that are not listed here go to the mode.

use feedback::Sound;
use glam::Vec3;
use sim::{Buttons, Game, Side};

use super::Shell;
use super::main_event::MAIN_EVENT;
use super::questions::Destructive;
use super::solo::Task;
use crate::effect::Effect;
use crate::stored::Settings;

impl Shell {
    /// Takes a click on a button. `stamp` is the event's time stamp, in milliseconds.
    pub fn click(&mut self, action: &str, stamp: f64) {
        if !self.is_stray_tap(stamp) {
            self.act(action);
        }
    }

    pub fn act(&mut self, action: &str) {
        let (verb, object) = action.split_once(' ').unwrap_or((action, ""));
        let number = object.parse().unwrap_or(0);
        match verb {
            "go" => self.ask_before(Destructive::Go(object.into())),
            "yes" => self.agree(),
            "swap" => self.swap_pads(),
            "open" if object == "learn" => self.run(super::parts::Task::OpenLearn),
            "open" => self.open_menu(object),
            "close" => self.effects.extend(self.menus.close_top()),
            "fight" if self.game().is_none() => self.go(&["game=", Game::ModelDuel.id()].concat()),
            "fight" => self.effects.extend(self.menus.close_all()),
            "press" => {
                if let Some(control) = self.controls.bindings.control(object) {
                    self.controls.tap(control.side.unwrap_or_default(), control.buttons);
                }
            }
            "card" => self.controls.tap(Side::BOTH[number / 3 % 2], Buttons::CARDS[number % 3]),
            "pick" | "option" | "keep-fighter" | "delete-fighter" => {
                MAIN_EVENT.get().into_iter().for_each(|it| it.act(self, verb, object))
            }
            "set" => self.change_setting(object),
            "rebind" => self.menus.rebinding = Some(number).filter(|_| self.menus.rebinding != Some(number)),
            "reset-bindings" => {
                self.menus.rebinding = None;
                Settings::reset_bindings(&*self.host.store);
                self.reload_stored();
            }
            "watch" | "star" | "more-replays" | "clear-replays" => {
                self.run_solo(Task::WorkList(verb.into(), object.into()))
            }
            "watch-last" => {
                if let Some(replay) = self.session.last_round.clone() {
                    self.watch(replay);
                }
            }
            "share-replay" => self.run_solo(Task::Share),
            "coach" => self.run_solo(Task::Coach(number)),
            "drill" => self.run_solo(Task::Drill(number)),
            _ => self.tell_mode(verb, object),
        }
    }

    pub(super) fn tell_mode(&mut self, verb: &str, object: &str) {
        let surroundings = self.surroundings();
        let (mode, context) = self.session.mode_in(surroundings);
        let requests = mode.act(&context, verb, object);
        self.grant(requests);
    }

    /// Takes a setting's name and its new value, with a space between.
    fn change_setting(&mut self, change: &str) {
        let Some((name, value)) = change.split_once(' ') else { return };
        self.settings.change(name, value, &*self.host.store);
        self.apply_settings();
        if name == "effects" {
            // Lets the player hear the new volume.
            self.stage.feedback.play(Sound::Hit, Vec3::ZERO);
            self.effects.extend(self.stage.feedback.take_cues().map(Effect::Sound));
        }
    }
}
