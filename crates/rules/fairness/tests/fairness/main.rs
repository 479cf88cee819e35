mod built_in;
mod exploits;
mod strangers;
mod unfair;

use sim::main_event::FighterId;

/// CYAN, with each text in its file replaced by another.
fn edited_cyan(edits: &[(&str, &str)]) -> FighterId {
    let edit = |text: String, &(old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    let cyan = FighterId::named("CYAN").and_then(FighterId::file).unwrap();
    fighters::file::read(&edits.iter().fold(cyan.into(), edit)).unwrap().into()
}
