//! What the shell does only for Main Event. It is downloaded with that game.

use controls::Listening;
use modes::{Status, showcase};
use parts::{Absent, Part};
use sim::main_event::commands::{HEAVY, LIGHT, SPECIAL, THROW};
use sim::main_event::{MainEvent, Pick, Setting};
use sim::{Buttons, Input, Phase, Side};

use super::Shell;
use crate::effect::Effect;
use crate::screens::{match_numbers, match_options};

/// In the order of their hints.
const HINTED: [Buttons; 5] = [Buttons::DIRECTIONS, LIGHT, HEAVY, SPECIAL, THROW];

pub trait MainEventShell: Sync {
    fn read_guests(&self, shell: &mut Shell) -> Result<Option<String>, Absent>;
    fn seat_guests(&self, shell: &mut Shell) -> Result<(), Absent>;
    fn load_the_rest(&self, shell: &mut Shell);
    fn waits_for_look(&self, shell: &mut Shell) -> bool;
    /// Is called with each part that arrives.
    fn take_part(&self, shell: &mut Shell, part: Part);
    /// Is called on each frame, whatever is on screen.
    fn show(&self, shell: &mut Shell);
    fn report(&self, shell: &Shell, status: &mut Status);
    fn act(&self, shell: &mut Shell, verb: &str, object: &str);
    /// May change what the people at this screen press in the next tick.
    fn adjust_inputs(&self, shell: &mut Shell, inputs: &mut [Input; 2]);
}

struct Downloaded;

impl MainEventShell for Downloaded {
    fn read_guests(&self, shell: &mut Shell) -> Result<Option<String>, Absent> {
        shell.read_guests()
    }

    fn seat_guests(&self, shell: &mut Shell) -> Result<(), Absent> {
        shell.stage.framing.take_if(|_| shell.session.kind() != showcase::KIND);
        shell.seat_guests()
    }

    fn load_the_rest(&self, shell: &mut Shell) {
        shell.load_the_rest();
    }

    fn waits_for_look(&self, shell: &mut Shell) -> bool {
        shell.waits_for_look()
    }

    fn take_part(&self, shell: &mut Shell, part: Part) {
        if part == Part::MainEvent {
            shell.load_the_rest();
        } else if matches!(part, Part::Look | Part::MainEventSolo) {
            shell.take_the_rest(part);
        }
    }

    fn show(&self, shell: &mut Shell) {
        let state = shell.session.state;
        if let Some(rules) = MainEvent::of(&state).filter(|_| shell.game().is_some() && !shell.is_loading) {
            match state.arena.phase {
                Phase::Select => shell.show_select(rules),
                Phase::Over(_) => shell.show_match_numbers(),
                Phase::Ready | Phase::Playing => shell.show_used_hints(),
            }
            if shell.menus.is_open("move-list") {
                stage::main_event::roster::show_move_lists(rules.choices.map(|choice| choice.id), &mut shell.hud);
            }
            for voice in shell.stage.feedback.take_voices(rules, &state.arena) {
                let percent = if voice.fighter.is_some() { shell.settings.effects } else { shell.settings.announcer };
                shell.effects.extend(
                    (percent > 0 && !shell.session.mode.tempo().is_frozen)
                        .then_some(Effect::Speak(voice, f32::from(percent) / 100.0)),
                );
            }
        }
        shell.ask_for_portraits();
    }

    fn report(&self, shell: &Shell, status: &mut Status) {
        if let Some(rules) = MainEvent::of(&shell.session.state) {
            status.guests = rules.choices.map(|it| it.id.as_guest().map_or([""; 2], |it| [it.link, it.look.character]));
        }
    }

    fn act(&self, shell: &mut Shell, verb: &str, object: &str) {
        match verb {
            "keep-fighter" => shell.keep_guest(),
            "delete-fighter" => shell.delete_guest(),
            "option" => shell.change_option(object.parse().unwrap_or(0)),
            _ => shell.pick(object),
        }
    }

    fn adjust_inputs(&self, shell: &mut Shell, inputs: &mut [Input; 2]) {
        match shell.phase() {
            Phase::Select => shell.send_an_option(&mut inputs[Side::P1]),
            Phase::Playing => {
                Side::BOTH.into_iter().for_each(|set| shell.used_buttons[set] |= inputs[set].held);
                shell.read_gestures(inputs);
            }
            Phase::Ready | Phase::Over(_) => {}
        }
    }
}

parts::slot! {
    pub static MAIN_EVENT: dyn MainEventShell = Downloaded, in MainEvent;
    pub fn register();
}

impl Shell {
    fn show_select(&mut self, rules: &MainEvent) {
        self.offer_to_keep();
        self.forget_stale_portraits(rules.cards().count());
        match_options::show(match_options::with(rules.options, self.wanted_options), rules.tuning(), &mut self.hud);
    }

    fn show_match_numbers(&mut self) {
        let replay = self.session.last_round.as_ref();
        let key = replay.map(|replay| replay.start().hash() ^ u64::from(replay.ticks()));
        if std::mem::replace(&mut self.counted, key) != key || key.is_none() {
            match_numbers::show(replay, &mut self.hud);
        }
    }

    fn show_used_hints(&mut self) {
        let is_alone = matches!(self.listening(), Listening::One(_));
        for set in Side::BOTH {
            let used = self.used_buttons[set] | self.used_buttons[set.other()].when(is_alone);
            for (index, buttons) in HINTED.into_iter().enumerate() {
                self.hud.flag("#buttons span", HINTED.len() * set as usize + index, "hidden", used.has(buttons));
            }
        }
    }

    fn change_option(&mut self, index: usize) {
        let rules = MainEvent::of(&self.session.state).filter(|_| self.phase() == Phase::Select);
        let (Some(rules), Some(&setting)) = (rules, Setting::ALL.get(index)) else { return };
        let choice = match_options::with(rules.options, self.wanted_options).choice(setting);
        self.wanted_options[index] = Some((choice + 1) % match_options::choices(setting));
    }

    /// An option reaches the rules as a press, so that both ends of an online match take it on the same tick.
    fn send_an_option(&mut self, input: &mut Input) {
        let mut wanted = Setting::ALL.into_iter().zip(&mut self.wanted_options);
        if let Some(held) = wanted.find_map(|(setting, choice)| Some(Pick::Setting(setting, choice.take()?).buttons()))
        {
            *input = Input { held, repressed: held };
        }
    }

    fn read_gestures(&mut self, inputs: &mut [Input; 2]) {
        let (Some(rules), listening) = (MainEvent::of(&self.session.state), self.listening()) else { return };
        for set in Side::BOTH {
            // A person who is alone at this screen may use either set of controls, and goes by P1's setting.
            let (side, player) = if let Listening::One(side) = listening { (side, Side::P1) } else { (set, set) };
            if self.settings.motion_inputs[player] {
                inputs[set] = self.controls.gestures[set].read(inputs[set], &rules.fight.fighters[side]);
            }
        }
    }
}
