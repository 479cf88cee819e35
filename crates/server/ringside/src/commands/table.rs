//! A Markdown table that also lines up in a terminal.

pub fn markdown<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut rows: Vec<_> = [headings.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    rows.insert(1, widths.map(|width| "-".repeat(width)));
    let line = |row: &[String; N]| {
        row.iter().zip(widths).map(|(cell, width)| format!("| {cell:width$} ")).collect::<String>() + "|"
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
