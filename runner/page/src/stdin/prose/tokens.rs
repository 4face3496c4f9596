//! Cuts a sentence into the words of the lexicon, numbers, names and formulas.

use notation::examples::fold_text;

use super::count::Count;
use super::lexicon::{FILLERS, LOOKALIKES, NUMBERS, SHORT_WORDS, WORDS, Word};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(Word),
    /// As written, with its subscript.
    Name(String),
    /// A number, or a formula that is more than a name.
    Formula(Count),
    /// A name in brackets, which usually hold its bounds.
    Aside(String),
}

impl Token {
    pub fn count(&self) -> Option<Count> {
        match self {
            Self::Name(name) => Some(Count::named(name)),
            Self::Formula(count) => Some(count.clone()),
            _ => None,
        }
    }
}

/// The word at `at`, or [`Word::Other`] for any other token. Past the end it is [`Word::Stop`].
pub fn word_at(tokens: &[Token], at: usize) -> Word {
    match tokens.get(at) {
        Some(Token::Word(word)) => *word,
        Some(_) => Word::Other,
        None => Word::Stop,
    }
}

pub fn is_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

/// Each token with the text that it stands for.
pub fn tokens(sentence: &str) -> Vec<(Token, String)> {
    // In Chinese, a dash may be a mistyped 一.
    let dash = if is_chinese(sentence) { "-" } else { " - - " };
    let text = sentence.replace('—', dash).replace(['×', '⋅', '·'], "*").replace("\\_", "_");
    let text = fold_text(&text.replace("\\*", "*"));
    let lexer = Lexer { text: &text, is_chinese: is_chinese(&text) };
    let mut all: Vec<(Token, String)> = Vec::new();
    let mut rest = text.trim();
    let mut written = String::new();
    while !rest.is_empty() {
        // After a count, 行 is a line even in 行数据.
        let is_counted = all.last().is_some_and(|(token, _)| token.count().is_some());
        let (found, length) = if is_counted && rest.starts_with('行') {
            (vec![Token::Word(Word::Line)], '行'.len_utf8())
        } else {
            lexer.next(rest)
        };
        let after = rest[length..].trim_start();
        written += &rest[..rest.len() - after.len()];
        for token in found {
            all.push((token, std::mem::take(&mut written)));
        }
        rest = after;
    }
    all.push((Token::Word(Word::Stop), written + "\n"));
    all
}

struct Lexer<'a> {
    text: &'a str,
    is_chinese: bool,
}

impl Lexer<'_> {
    /// The tokens at the start of `rest`, and the bytes that they take.
    fn next(&self, rest: &str) -> (Vec<Token>, usize) {
        if let Some(inside) = bracketed(rest) {
            return (self.aside(inside), inside.len() + 2);
        }
        if let Some((formula, length)) = self.formula(rest) {
            let after = &rest[length..];
            if let Some(ending) =
                ["-th", "th ", "-st", "-nd"].iter().find(|e| after.starts_with(**e))
            {
                return (vec![Token::Word(Word::Indexed)], length + ending.len());
            }
            return (vec![formula_token(&formula)], length);
        }
        if rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let end = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
            let word = rest[..end].to_lowercase();
            return match &*word {
                // "A character's skill" is no character.
                _ if rest[end..].starts_with("'s") => (vec![Token::Word(Word::Other)], end + 2),
                "a" => (vec![Token::Formula(Count::of(1))], end),
                "ith" => (vec![Token::Word(Word::Indexed)], end),
                _ => (meaning(|entry| entry == word).0, end),
            };
        }
        if rest.starts_with("'s ") {
            return (Vec::new(), 2);
        }
        if rest.starts_with("- ") && !self.is_chinese {
            return (vec![Token::Word(Word::Means)], 1);
        }
        let (found, length) = meaning(|entry| rest.starts_with(entry));
        (found, length.max(rest.chars().next().map_or(1, char::len_utf8)))
    }

    fn aside(&self, inside: &str) -> Vec<Token> {
        if let Some((formula, length)) = self.formula(inside.trim())
            && length == inside.trim().len()
            && formula.contains(['+', '-', '*'])
        {
            return vec![formula_token(&formula)];
        }
        let mut names = Vec::new();
        let is_remark = inside
            .split(' ')
            .any(|word| word.len() > 3 && word.chars().all(|c| c.is_ascii_lowercase()));
        if is_remark && !inside.contains(['≤', '<']) {
            return names;
        }
        let mut rest = inside;
        while let Some(first) = rest.chars().next() {
            let atom = atom(rest);
            if first.is_ascii_alphabetic() && self.is_operand(rest) {
                names.push(Token::Aside(plain_name(atom)));
            }
            rest = &rest[atom.len().max(first.len_utf8())..];
        }
        names
    }

    /// Operands with operators between them, without the spaces.
    fn formula(&self, text: &str) -> Option<(String, usize)> {
        let mut formula = String::new();
        let mut length = 0;
        let mut rest = text;
        let mut operator = "";
        while self.is_operand(rest) {
            formula += operator;
            formula += &plain_name(atom(rest));
            length = text.len() - rest.len() + atom(rest).len();
            let after = text[length..].trim_start();
            if !after.starts_with(['+', '-', '*', '^']) {
                break;
            }
            operator = &after[..1];
            rest = after[1..].trim_start();
        }
        (length > 0).then_some((formula, length))
    }

    /// Whether the text starts with a number or a name, and not with an English word.
    fn is_operand(&self, text: &str) -> bool {
        let atom = atom(text);
        let after = &text[atom.len()..];
        if atom.is_empty() || text.starts_with("01串") || text.starts_with("1个空格") {
            return false;
        }
        if self.is_chinese || atom.contains(|c: char| !c.is_ascii_alphabetic()) {
            return true;
        }
        if atom.eq_ignore_ascii_case("a") {
            let next = after.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next();
            let next = next.unwrap_or_default();
            return next.len() < 2 || "and or is of where consisting".split(' ').any(|w| w == next);
        }
        let is_word = SHORT_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(atom));
        if atom.len() <= 2 && !is_word {
            return true;
        }
        // `an` ends the list `a1, …, an`.
        let before = self.text.get(..self.text.len().saturating_sub(text.len())).unwrap_or("");
        let is_last = before.trim_end_matches([' ', ',']).ends_with('…') && atom.len() <= 3;
        is_last || self.is_compared(atom)
    }

    /// A longer name, such as `len`, shows itself by standing in a comparison.
    fn is_compared(&self, word: &str) -> bool {
        self.text.match_indices(word).any(|(at, _)| {
            let (before, after) = (&self.text[..at], &self.text[at + word.len()..]);
            let is_bounded = after.trim_start().starts_with(['≤', '<']);
            let before = before.trim_end();
            (before.ends_with(['≤', '<']) && after.trim_start().starts_with([',', '≤', '<']))
                || (is_bounded && before.ends_with([',', '(']))
        })
    }
}

fn formula_token(formula: &str) -> Token {
    if formula.starts_with(|c: char| c.is_ascii_alphabetic()) && atom(formula) == formula {
        return Token::Name(formula.into());
    }
    Count::parse(formula).map_or(Token::Word(Word::Other), Token::Formula)
}

/// The longest entry of the lexicon that `is_here` accepts, and its length.
fn meaning(is_here: impl Fn(&str) -> bool) -> (Vec<Token>, usize) {
    let mut best = (vec![Token::Word(Word::Other)], 0);
    let mut consider = |entries: &str, token: Option<Token>| {
        for entry in entries.split('|') {
            if entry.len() > best.1 && is_here(entry) {
                best = (Vec::from_iter(token.clone()), entry.len());
                if entry == "一对" || entry == "单个" {
                    best.0.push(Token::Word(Word::Classifier));
                }
            }
        }
    };
    consider(FILLERS, None);
    consider(LOOKALIKES, Some(Token::Word(Word::Other)));
    for &(entries, word) in WORDS {
        consider(entries, Some(Token::Word(word)));
    }
    for (entries, number) in NUMBERS {
        consider(entries, Some(Token::Formula(Count::of(number))));
    }
    best
}

/// What stands between the bracket that starts `text` and its partner.
fn bracketed(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    let mut depth = 0;
    for (at, character) in inside.char_indices() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => return Some(&inside[..at]),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The name or number that starts `text`, with its subscripts.
fn atom(text: &str) -> &str {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if !text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return "";
    }
    let mut end = 0;
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        match character {
            '{' if depth > 0 || text[..at].ends_with('_') => depth += 1,
            '}' if depth > 0 => depth -= 1,
            _ if depth > 0 || is_part(character) => {}
            _ => break,
        }
        end = at + character.len_utf8();
    }
    while let Some(index) = ["[i]", "[j]", "(i)"].iter().find(|i| text[end..].starts_with(**i)) {
        end += index.len();
    }
    // A copy shows `l_{1,i}` as `l1,i`.
    let after = &text[end..];
    let is_flat = end == 2 && text.starts_with(|c: char| c.is_ascii_alphabetic());
    if is_flat
        && (after.starts_with(",i") || after.starts_with(",j"))
        && !after[2..].starts_with(is_part)
    {
        end += 2;
    }
    &text[..end]
}

/// `a[i]` and `a_{i}` become `a_i`.
fn plain_name(atom: &str) -> String {
    let name = atom.replace(' ', "").replace(['[', '('], "_").replace([']', ')'], "");
    if let (Some((flat, index)), false) = (name.split_once(','), name.contains('_')) {
        return format!("{}_{{{},{index}}}", &flat[..1], &flat[1..]);
    }
    match name.split_once("_{") {
        Some((stem, index)) if !index.contains(['+', '-', ',', '*', '^', '{', '…']) => {
            format!("{stem}_{}", index.trim_end_matches('}'))
        }
        _ => name,
    }
}
