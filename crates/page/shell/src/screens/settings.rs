//! The settings screen.

use stage::hud::Hud;

use crate::stored::Settings;

pub fn show(settings: &mut Settings, hud: &mut Hud) {
    hud.value("#settings [name=quality]", 0, settings.quality as u8);
    for (index, (_, is_on)) in settings.switches().into_iter().enumerate() {
        hud.flag("#settings [type=checkbox]", index, "checked", *is_on);
    }
    for (index, (_, amount, _)) in settings.amounts().into_iter().enumerate() {
        hud.value("#settings [type=range]", index, *amount);
        hud.text("#settings .amount", index, format_args!("{amount}%"));
    }
}
