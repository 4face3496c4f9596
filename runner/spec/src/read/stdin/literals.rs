//! A copied page shows characters without quotes: "S consists of # and ..".

use notation::Type;

use super::spelling::{ARTICLE, Literal};
use crate::fact::Expr;
use crate::read::scope::Scope;
use crate::read::tokens::Token::Name;
use crate::words::{Kind, Text};

const VERB: &str = "is|are|consist~|contain~|has|=|∈|∉|は|是|为|由|含";
/// After these a letter is a variable, and so it is before the next ones.
const BEFORE_AMOUNT: &str = "length|between|most|least|exactly|長さ は?|长度为|between {Formula} and|\
    ('|'|length|len) .. (=|<|≤)";
const AFTER_AMOUNT: &str = "以|文字以|文字の|個|个|=|<|≤|≠";

impl Scope<'_> {
    /// What stands for itself in a line about strings or characters.
    pub fn literals(&self, line: &Text) -> Vec<Literal> {
        let mut all = Vec::new();
        let verb = line
            .find(VERB)
            .filter(|verb| verb.text.written() != "==" && self.names_text(&verb.before));
        let Some(verb) = verb.filter(|_| !line.has("{quoted}|'|\"|`")) else { return all };
        let mut at = verb.before.len();
        while at < line.len() {
            let rest = line.slice(at..);
            // In "a, ,, b" the middle comma is a character.
            if rest.starts_with(", !{joined} , {joined} ,") {
                all.push((at + 1..at + 2, ",".into()));
            }
            if let Some(length) = words_at(&rest) {
                at += length;
                continue;
            }
            let length = chunk_length(&rest);
            let (places, core) = core(&rest.slice(..length), &rest.slice(length..));
            if is_literal(&line.slice(..at), &core, &rest.slice(length..), !all.is_empty()) {
                all.push((at + places.start..at + places.end, core));
            }
            at += length.max(1);
        }
        all
    }

    fn names_text(&self, subject: &Text) -> bool {
        (0..subject.len()).any(|at| {
            let Kind::Word(word) = &subject.tokens()[at].kind else { return false };
            match self.variable(word, &subject.slice(at..), false) {
                Some((tokens, _)) => matches!(&tokens[0], Name(stem) if self.is_text(stem)),
                None => self.is_text(word),
            }
        })
    }

    fn is_text(&self, name: &str) -> bool {
        let meanings = [self.exactly(name), self.numbered(name)].concat();
        meanings.iter().filter_map(Expr::path).any(|path| self.holds(path, Type::Char))
    }
}

/// The length of the phrase that the text starts with, and of the full stop or bracket that ends it.
fn words_at(text: &Text) -> Option<usize> {
    if text.written().starts_with('a') && text.starts_with(ARTICLE) {
        return Some(1);
    }
    // With a capital, "No" is a choice.
    let is_capital = text.written().starts_with(char::is_uppercase) && !text.starts_with("English");
    let (_, length) = text.leading_notion().filter(|_| !is_capital)?;
    let phrase = text.slice(..length);
    let is_ended = phrase.written().is_ascii()
        && text.slice(length - 1..).starts_with("{any} {joined} (.|')')");
    (phrase.written().len() > 1).then_some(length + usize::from(is_ended))
}

/// How many tokens stand together at the start, up to a space, a comma or another script.
fn chunk_length(text: &Text) -> usize {
    let belongs = |at: &usize| {
        let token = text.slice(*at..=*at);
        let is_joined = *at == 0 || text.slice(at - 1..).starts_with("{any} {joined}");
        is_joined && token.written().is_ascii() && !token.is(",|;|…|≤|≥|≠")
    };
    (0..text.len()).take_while(belongs).count()
}

/// A chunk without the full stop and the brackets round it.
fn core(chunk: &Text, after: &Text) -> Literal {
    let mut core = chunk.written();
    if core.len() > 1 && (after.is_empty() || after.starts_with("'('")) {
        core = core.strip_suffix('.').unwrap_or(core);
    }
    let mut start = chunk.span().start;
    if core.len() > 1 {
        let inside = core.trim_start_matches(['(', '{']);
        start += core.len() - inside.len();
        core = inside.trim_end_matches([')', '}']);
    }
    let tokens_before = |byte| chunk.tokens().iter().filter(|it| it.span.start < byte).count();
    (tokens_before(start)..tokens_before(start + core.len()), core.into())
}

fn is_literal(before: &Text, core: &str, after: &Text, follows_another: bool) -> bool {
    let is_in_list = || {
        before.ends_with(",|{And}")
            || after.starts_with(",|{And}")
            || follows_another && before.ends_with("=")
    };
    let may_be = match core.as_bytes() {
        [] | [b'0'..=b'9', ..] => false,
        // Elsewhere these belong to a formula or a run, as in "a - z".
        [b'=' | b'(' | b')' | b'*' | b'+' | b'-' | b'~' | b'{' | b'}'] => is_in_list(),
        [_] => true,
        // In "S is Yes or No" the words are choices. In "S consists of vowels and digits" they are not.
        letters => {
            letters.iter().all(u8::is_ascii_alphabetic)
                && is_in_list()
                && !before.has("consist~|contain~|string|letter")
        }
    };
    may_be && !before.ends_with(BEFORE_AMOUNT) && !after.starts_with(AFTER_AMOUNT)
}
