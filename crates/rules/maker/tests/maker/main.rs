mod broken;
mod editing;
mod gallery;
mod library;
mod surprises;

use fighters::file::written::Fighter;
use maker::library::ROSTER_FILES;

fn roster(name: &str) -> Fighter {
    ROSTER_FILES.iter().find(|it| it.name == name).unwrap().clone()
}
