//! Where an AtCoder answer ends. In a copy, its explanation follows with nothing between them.

use super::headings::is_prose;

/// What is known of the text that a right program may print.
pub struct Known<'a> {
    /// The statement above the samples.
    pub statement: &'a str,
    pub input: &'a str,
}

/// The number of lines in the answer, and whether that is a guess. `lines` reach from the answer's
/// first line to the next sample.
pub fn answer_end(lines: &[&str], known: &Known<'_>) -> (usize, bool) {
    let Some(first) = lines.iter().position(|line| !line.trim().is_empty()) else {
        return (0, false);
    };
    let opening = lines[first];
    let is_explanation = is_typeset(opening) && (opening.ends_with(' ') || !known.shows(opening));
    if is_explanation || has_script(&lines[first..]) {
        return (first, false);
    }
    let is_sentence = is_prose(opening) || (opening.ends_with(' ') && has_words(opening));
    if is_sentence || is_typeset(opening) {
        if !known.shows(opening) && (opening.ends_with(' ') || opening.split(' ').count() > 4) {
            return (first, true);
        }
        let is_shown = |line: &&&str| line.trim().is_empty() || known.shows(line);
        let length = first + 1 + lines[first + 1..].iter().take_while(is_shown).count();
        return (length, length < lines.len() || !known.shows(opening));
    }
    for length in first + 1..lines.len() {
        let line = lines[length];
        if has_script(&lines[length..]) {
            return (length, false);
        }
        if is_numbers(line) || line == opening {
            continue;
        }
        // The copy breaks a sentence before each formula, and leaves the space above the break.
        let is_broken = line.ends_with(' ') && !opening.ends_with(' ');
        if is_broken || ((is_typeset(line) || is_prose(line)) && !known.is_in_input(line)) {
            return (length, goes_on_from_above(line));
        }
        if is_formula(line, opening) {
            return (length, !line.contains('=') && !line.ends_with('.'));
        }
        // A program prints words from its statement or its input. Others belong to the site.
        if has_words(line) && (!known.shows(line) || line.ends_with(' ')) {
            return (length, true);
        }
    }
    (lines.len(), false)
}

impl Known<'_> {
    fn shows(&self, line: &str) -> bool {
        self.statement.contains(line.trim()) || self.is_in_input(line)
    }

    fn is_in_input(&self, line: &str) -> bool {
        line.split_whitespace().all(|word| self.input.contains(word))
    }
}

/// Whether the first line has a power or a subscript, which a copy puts on a line of its own.
fn has_script(lines: &[&str]) -> bool {
    match lines {
        [base, script, "", rest, ..] | [base, script, rest, ..] if rest.starts_with(' ') => {
            base.ends_with(' ') && !script.is_empty() && !script.ends_with(' ')
        }
        _ => false,
    }
}

/// Whether `line` has a word such as `For`, with which a sentence may start.
fn has_words(line: &str) -> bool {
    line.split(' ').any(|word| is_name(word) && !["Yes", "No"].contains(&word))
}

fn is_name(word: &str) -> bool {
    word.len() > 1
        && word.starts_with(|c: char| c.is_ascii_uppercase())
        && word.chars().skip(1).all(|c| c.is_ascii_lowercase())
}

fn is_numbers(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_digit() || " .-".contains(c))
}

/// AtCoder's answers are ASCII, so anything else is Japanese or a formula's sign.
fn is_typeset(text: &str) -> bool {
    text.chars().any(|c| !c.is_ascii() && !c.is_whitespace() && !('０'..='９').contains(&c))
}

/// Whether `line` has numbers or names with a formula's sign that the answer's first line lacks.
fn is_formula(line: &str, first: &str) -> bool {
    let is_new = |sign: char| line.contains(sign) && !first.contains(sign);
    line.contains(|c: char| c.is_ascii_alphanumeric()) && "=([{,".chars().any(is_new)
}

/// Whether `text` is the rest of a sentence, so that the lines above it may be its start.
fn goes_on_from_above(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or_default();
    text.starts_with([',', 'の', 'が', 'を'])
        || ["and", "or", "is", "are", "satisfy", "satisfies"].contains(&first_word)
}
