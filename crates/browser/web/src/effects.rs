//! Carries out what the shell asks of the browser.

use controls::{Bindings, Device};
use feedback::ease::unit;
use shell::Effect;
use stage::hud::Hints;

use crate::app::App;
use crate::look::LOOK;
use crate::{parts, site};

pub fn carry_out(app: &mut App, effect: Effect) {
    let site = site::get();
    match effect {
        Effect::OpenDialog(id) => {
            if id == "controls" {
                list_bindings(app.shell.bindings());
            }
            site.openDialog(&id);
            app.needs_drawing = true;
        }
        Effect::CloseDialog(id) => site.closeDialog(&id, app.shell.menu_in_use().is_none()),
        Effect::Focus(selector) => site.focus(selector),
        Effect::MoveFocus(way) => app.shell.menu_in_use().into_iter().for_each(|it| site.moveFocus(it, way.x, way.y)),
        Effect::PressFocused => app.shell.menu_in_use().into_iter().for_each(|it| site.pressFocused(it)),
        Effect::PushAddress(query) => site.writeAddress(&query, true),
        Effect::ReplaceAddress(query) => site.writeAddress(&query, false),
        Effect::AddressRestored => app.shell.address_restored(),
        Effect::Back => site.goBack(),
        Effect::ConfirmedClick => site.letClickThrough(),
        Effect::Download { name, bytes } => site.saveFile(&name, &bytes),
        Effect::CopyLink(fragment) => site.copyLink(&fragment),
        Effect::RefreshHints => fill_hints(app.shell.hints()),
        Effect::ReleaseTouchControls => site.releaseTouchControls(),
        Effect::Load(part) => site.loadPart(parts::name_of(part)),
        Effect::DrawPortraits => LOOK.required().draw_portraits(app),
        Effect::LoadCharacters(game) => {
            (0..shell::PREVIEW_SLOT).for_each(|slot| app.picture.clear_mesh(slot));
            site.loadCharacters(game.map(sim::Game::id));
        }
        Effect::UnlockAudio => site.unlockSound(),
        Effect::Sound(cue) => app.player.play(cue, 0.0),
        Effect::Speak(voice, volume) => LOOK.get().into_iter().for_each(|look| look.speak(&voice, volume)),
        Effect::Volumes { music, effects } => {
            app.has_music = music > 0.0;
            site.setVolumes(unit(music), unit(effects));
        }
        Effect::Rumble { pad, rumble } => site.rumble(pad, rumble.strength, rumble.lasts),
    }
}

pub fn list_bindings(bindings: &Bindings) {
    for (index, binding) in (0..).zip(&bindings.all) {
        let game = binding.game.map_or(text::all_games(), |game| (game.description().title)());
        let (control, is_on_pad) = (binding.control, binding.device() == Device::Pad);
        site::get().addBinding(index, game, control.id, (control.name)(), is_on_pad);
    }
}

fn fill_hints(hints: &Hints) {
    let device = match hints.device {
        Device::Keyboard => "keyboard",
        Device::Pad => "pad",
        Device::Touch => "touch",
    };
    for (index, template) in (0..).zip(&site::get().hintTemplates(device)) {
        let mut text = String::new();
        hints.expand(template, &mut text);
        site::get().showHint(index, &text);
    }
}
