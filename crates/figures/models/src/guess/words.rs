//! Splits a name into words.

/// The lower-case words of a name: `Armature|HitReact_02` has `armature`, `hit` and `react`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for letter in name.chars() {
        if after_lower_case && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower_case = letter.is_lowercase();
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(str::to_owned).collect()
}
