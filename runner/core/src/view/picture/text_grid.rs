//! Recognises a board in plain text, where no type says that there is one.

use notation::Write;

/// The rows at the end of `text` that have equally many cells: words, or else characters. As JSON.
pub fn find(text: &str) -> Option<String> {
    let cells = |line: &str| -> Vec<String> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [word] => word.chars().map(String::from).collect(),
            ref words => words.iter().map(|&word| word.into()).collect(),
        }
    };
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let shape = |line: &str| (line.split_whitespace().count(), cells(line).len());
    let last = shape(lines.last()?);
    let rows = lines.rsplit(|line| shape(line) != last).next()?;
    // Lines that are each one number are a list, however alike their lengths.
    let is_list = rows.iter().all(|row| row.trim().parse::<f64>().is_ok())
        && rows.iter().any(|row| row.contains(|c| c > '1'));
    let mut json = String::new();
    Vec::from_iter(rows.iter().map(|row| cells(row))).write(&mut json);
    let (_, columns) = last;
    (rows.len() > 1 && columns > 1 && !is_list).then_some(json)
}
