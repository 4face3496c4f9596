//! Spaces in Chinese lines.

/// The catalogue has spaces round an argument, which a Chinese one does not need.
pub fn closed_up(line: &str) -> String {
    let is_chinese = |character: char| !character.is_ascii();
    let mut closed = String::new();
    for piece in line.split(' ') {
        let is_joined = closed.ends_with(is_chinese) && piece.starts_with(is_chinese);
        if !closed.is_empty() && !is_joined {
            closed.push(' ');
        }
        closed += piece;
    }
    closed
}
