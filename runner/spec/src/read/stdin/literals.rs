//! A copied page shows characters without quotes: "S consists of # and ..".

use notation::Type;

use crate::fact::Expr;
use crate::read::lexicon::{Word, phrase_at};
use crate::read::scope::Scope;

const VERBS: [&str; 11] =
    [" is ", " are ", " consist", " contain", " has ", " = ", "は", "是", "为", "由", "含"];

/// After these words a letter is a variable, and so it is before the next ones.
const BEFORE_AMOUNT: [&str; 9] =
    ["length", "lengths", "between", "most", "least", "長さ", "長さは", "长度为", "exactly"];
const AFTER_AMOUNT: [&str; 5] = ["以", "文字以", "文字の", "個", "个"];

impl Scope<'_> {
    /// The line with quotes round what stands for itself, if it is about strings or characters.
    pub fn with_quotes(&self, text: &str) -> Option<String> {
        if text.contains(['`', '"', '\'']) {
            return None;
        }
        let verb = VERBS.iter().filter_map(|verb| text.find(verb)).min()?;
        let mut names = text[..verb].split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        if !names.any(|name| self.is_text(name)) {
            return None;
        }
        let (mut out, mut rest) = (text[..verb].to_owned(), &text[verb..]);
        let is_gap = |c: char| !c.is_ascii() || " ,;".contains(c);
        while let Some(start) = rest.find(|c| !is_gap(c)) {
            // In "a, ,, b" the middle comma is a character.
            out += &rest[..start].replace(", ,,", ", `,`,");
            rest = &rest[start..];
            // A phrase is passed as a whole, since "case" alone is no word. With a capital, "No" is a choice.
            let is_capital = rest.starts_with(char::is_uppercase) && !rest.starts_with("English");
            if !is_capital && let Some((_, length @ 2..)) = phrase_at(rest) {
                out += &rest[..length];
                rest = &rest[length..];
                // This full stop ends the sentence.
                if rest.starts_with(['.', ')']) {
                    out += &rest[..1];
                    rest = &rest[1..];
                }
                continue;
            }
            let (chunk, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
            let mut core = chunk;
            if core.len() > 1 && (after.is_empty() || after.starts_with(" (")) {
                core = core.strip_suffix('.').unwrap_or(core);
            }
            if core.len() > 1 {
                core = core.trim_start_matches(['(', '{']).trim_end_matches([')', '}']);
            }
            if is_literal(&out, core, after) {
                out += &chunk.replacen(core, &format!("`{core}`"), 1);
            } else {
                out += chunk;
            }
            rest = after;
        }
        out += rest;
        (out != text).then_some(out)
    }

    pub(super) fn is_text(&self, name: &str) -> bool {
        let meanings = [self.exactly(name), self.numbered(name)].concat();
        let mut cells = meanings.iter().filter_map(Expr::path).flat_map(|path| self.cells(path));
        cells.any(|cell| *self.kind(&cell) == Type::Char)
    }
}

fn is_literal(before: &str, core: &str, after: &str) -> bool {
    let (before, after) = (before.trim_end(), after.trim_start());
    let ends_a_range = before.strip_suffix(" and").is_some_and(|start| {
        start.rsplit_once("between ").is_some_and(|(_, low)| !low.contains(' '))
    });
    let is_amount = BEFORE_AMOUNT.iter().any(|word| before.ends_with(word))
        || AFTER_AMOUNT.iter().any(|word| after.starts_with(word))
        || ends_a_range
        || after.starts_with(['=', '<', '≤', '≠'])
        || (before.ends_with(['=', '<', '≤']) && before.contains('|'));
    let is_in_list = before.ends_with(',')
        || after.starts_with(',')
        || (before.ends_with('=') && before.contains('`'))
        || [" and", " or", "と", "か", "または", "および", "和", "或"]
            .iter()
            .any(|it| before.ends_with(it))
        || matches!(phrase_at(after), Some((Word::And, _)));
    match core.as_bytes() {
        _ if is_amount => false,
        [] | [b'0'..=b'9', ..] => false,
        [b'='] => is_in_list,
        // Elsewhere these belong to a formula or a run, as in "a - z".
        [b'(' | b')' | b'*' | b'+' | b'-' | b'~' | b'{' | b'}'] => is_in_list,
        [_] => true,
        // A word that the lexicon lacks is a choice only beside another.
        letters => is_in_list && letters.iter().all(u8::is_ascii_alphabetic) && is_choice(before),
    }
}

/// In "S is Yes or No" the words are choices. In "S consists of vowels and digits" they are not.
fn is_choice(before: &str) -> bool {
    !["consist", "contain", "string", "letter"].iter().any(|word| before.contains(word))
}
