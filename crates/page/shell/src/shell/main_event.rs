//! What the shell does only for Main Event. It is downloaded with that game.

use controls::Listening;
use parts::Absent;
use sim::main_event::{MainEvent, Pick, Setting};
use sim::{Input, Phase, Side};

use super::Shell;
use crate::screens::match_options;

pub trait MainEventShell: Sync {
    fn read_guests(&self, shell: &mut Shell) -> Result<Option<String>, Absent>;
    fn seat_guests(&self, shell: &mut Shell) -> Result<(), Absent>;
    /// Is called on each frame of player select.
    fn show_select(&self, shell: &mut Shell);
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
        shell.seat_guests()
    }

    fn show_select(&self, shell: &mut Shell) {
        shell.offer_to_keep();
        shell.draw_portraits();
        if let Some(rules) = MainEvent::of(&shell.session.state).filter(|_| !shell.is_loading) {
            match_options::show(
                match_options::with(rules.options, shell.wanted_options),
                rules.tuning(),
                &mut shell.hud,
            );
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
            Phase::Playing => shell.read_gestures(inputs),
            Phase::Ready | Phase::Over(_) => {}
        }
    }
}

parts::slot! {
    pub static MAIN_EVENT: dyn MainEventShell = Downloaded, in MainEvent;
    pub fn register();
}

impl Shell {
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
