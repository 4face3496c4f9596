//! Where a sample's answer ends.

use std::ops::Range;

use super::explanation::{self, Known};
use super::headings::{Heading, Role, is_prose};
use super::{Page, is_fence};

impl Page<'_> {
    /// Where the answer in `lines` ends, and whether that is a guess.
    pub(super) fn answer_end(
        &self,
        heading: usize,
        lines: Range<usize>,
        known: &Known<'_>,
    ) -> (usize, bool) {
        let (Some(heading), Some(first)) =
            (self.headings[heading], self.next_filled(lines.clone()))
        else {
            return (lines.end, false);
        };
        if is_fence(self.lines[first]) {
            let closing = (first + 1..lines.end).find(|&line| is_fence(self.lines[line]));
            return (closing.map_or(lines.end, |line| line + 1), false);
        }
        let later = if heading.rest.is_empty() { first + 1 } else { first }..lines.end;
        let (end, is_guess) = self.next_section(later, known).unwrap_or((lines.end, false));
        if heading.is_atcoders && heading.rest.is_empty() {
            let (length, is_guess) = explanation::answer_end(&self.lines[lines.start..end], known);
            if lines.start + length < end || is_guess {
                return (lines.start + length, is_guess);
            }
        }
        (end, is_guess)
    }

    /// The first heading in `lines` that is no data, and whether that is a guess.
    fn next_section(&self, lines: Range<usize>, known: &Known<'_>) -> Option<(usize, bool)> {
        let is_last_sample = lines.end == self.lines.len();
        let last_prose = lines.clone().rfind(|&line| is_prose(self.lines[line]));
        for line in lines.clone() {
            let Some(Heading { role, spelling, rest, .. }) = self.headings[line] else { continue };
            match role {
                Role::End => return Some((line, false)),
                Role::Example
                    if (spelling.is_numbered || !self.lines[line].is_ascii())
                        && !is_last_sample
                        && self.next_filled(line + 1..lines.end).is_none() =>
                {
                    return Some((line, false));
                }
                Role::Note => {
                    let text = self.lines[line].trim();
                    // A program prints such a word only if its input or its statement has it.
                    let is_quoted = |quote| known.statement.contains(&format!("{quote}{text}"));
                    let may_be_data = known.input.contains(text) || "\"«`'".chars().any(is_quoted);
                    let is_codeforces_note =
                        text == "Note" && is_last_sample && known.statement.contains("Output");
                    let opens_prose = is_prose(rest) || Some(line) < last_prose;
                    if opens_prose || (is_codeforces_note && !may_be_data) {
                        let is_repeated =
                            (line + 1..lines.end).any(|later| self.lines[later].trim() == text);
                        return Some((line, may_be_data || is_repeated));
                    }
                }
                _ => {}
            }
        }
        None
    }
}
