//! Takes a shader's comments and spare spaces out, as they would only lengthen the download.

pub fn shrink(shader: &str) -> String {
    shader.lines().map(shrink_line).collect::<String>() + "\n"
}

fn shrink_line(line: &str) -> String {
    let code = line.split("//").next().unwrap_or_default().trim();
    if code.starts_with('#') {
        // `#version` must be the very first line. Any other directive needs a line of its own.
        return format!("{}{code}\n", if code.starts_with("#version") { "" } else { "\n" });
    }
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut shrunk = String::new();
    for word in code.split_whitespace() {
        let would_join = |kind: &dyn Fn(char) -> bool| shrunk.ends_with(kind) && word.starts_with(kind);
        if would_join(&is_word) || would_join(&|letter| "+-".contains(letter)) {
            shrunk.push(' ');
        }
        shrunk += word;
    }
    if shrunk.ends_with(is_word) { shrunk + " " } else { shrunk }
}
