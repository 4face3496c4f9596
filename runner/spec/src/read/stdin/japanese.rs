//! Japanese puts "at least", "not" and "if" after what they are about. This moves them before it.

use crate::read::tokens::Token::{self, Name, Number, Quoted, Sign, Word};
use crate::words::Notion::*;
use crate::words::Text;

/// "N は 1 ≤ N ≤ 9 を満たす整数" says no more than its formula.
pub fn without_frame(mut line: Text) -> Text {
    if let Some(found) = line.at_start("frame=(.. は) .. frame=(を満たす整数)") {
        found.all("frame").for_each(|part| line.mark_used(part));
    }
    line
}

/// `None` if such a word follows something that it cannot be moved past.
pub fn in_english_order(tokens: Vec<Token>) -> Option<Vec<Token>> {
    let is_about_strings = tokens.contains(&Word(Strings));
    let mut out: Vec<Token> = Vec::new();
    // Where the clause's predicate starts, and where the last bound ends.
    let mut predicate = 0;
    let mut bound_end = 0;
    for (at, token) in tokens.iter().enumerate() {
        let bound = match token {
            Word(OrMore) => AtLeast,
            Word(OrLess) => AtMost,
            Word(Under) => Below,
            Word(Subject) => {
                out.push(Word(Filler));
                predicate = out.len();
                continue;
            }
            Word(Denied) => {
                out.insert(predicate.min(out.len()), Word(Not));
                continue;
            }
            Word(Then) => {
                // "For each test case" is no premise.
                if out.iter().any(|token| !matches!(token, Word(Filler | Numbers) | Number(1))) {
                    out.insert(0, Word(If));
                    out.push(Sign(','));
                } else {
                    out.clear();
                }
                continue;
            }
            Word(AtLeastOne) if matches!(out[..], [.., Quoted(_), Word(Filler)]) => {
                out.insert(out.len() - 2, token.clone());
                continue;
            }
            // "A string with two characters" gives a length.
            Word(Characters)
                if is_about_strings
                    && matches!(out[..], [.., Word(Filler), Number(_)])
                    && !matches!(tokens.get(at + 1), Some(Word(OrMore | OrLess))) =>
            {
                out.insert(out.len() - 1, Word(Count));
                continue;
            }
            _ => {
                out.push(token.clone());
                continue;
            }
        };
        let counts_characters = out.pop_if(|last| *last == Word(Characters)).is_some();
        let is_formula = |token: &&Token| match token {
            Sign(sign) => !",;".contains(*sign),
            other => matches!(other, Number(_) | Name(_) | Token::Decimal(_)),
        };
        let length = out.get(bound_end..)?.iter().rev().take_while(is_formula).count();
        if length == 0 {
            return None;
        }
        let start = out.len() - length;
        out.insert(start, Word(bound));
        if counts_characters && !out.contains(&Word(Count)) {
            out.insert(start, Word(Count));
        }
        bound_end = out.len();
    }
    Some(out)
}
