//! Names and formulas as pages write them, and how to tell them from the words round them.
//! A copied page does not mark them.

use spec::Expr;
use spec::formula::{self, Names};
use spec::words::{Kind, Text};

/// In English, any other word of two letters is a name that has lost its subscript, as `vx` has.
const SHORT_WORDS: &str =
    "am|an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we|th|st|nd|rd|ok|cm|km";

pub fn is_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

/// In its fewest terms.
pub fn formula_of(text: &str) -> Option<Expr> {
    let formula = formula::parse(text, Names::Words)?;
    Some(formula.map(&|_| None).simplified())
}

/// What one sentence shows of its names.
pub struct Operands {
    pub is_chinese: bool,
    /// A longer name, such as `len`, shows itself by standing in a comparison. So does the `an` that
    /// ends the list `a1, …, an`. These are the places of such words.
    shown: Vec<usize>,
}

impl Operands {
    pub fn of(sentence: &Text) -> Self {
        let mut compared = Vec::new();
        let mut shown = Vec::new();
        for at in 1..sentence.len() {
            let word = sentence.slice(at..=at);
            let around = sentence.slice(at - 1..);
            if around.starts_with("(≤|<) {word} (,|≤|<)|(,|'(') {word} (≤|<)") {
                compared.push(word.clone());
            }
            let before = sentence.slice(at.saturating_sub(2)..at);
            if word.written().len() <= 3 && before.has("… ,? $") {
                shown.push(at);
            }
        }
        let is_compared = |at: &usize| {
            compared.iter().any(|word| word.written() == sentence.slice(*at..=*at).written())
        };
        shown.extend((0..sentence.len()).filter(is_compared));
        Self { is_chinese: is_chinese(sentence.written()), shown }
    }

    /// The operands at the start with the operators between them, and the number of their tokens.
    pub fn formula(&self, text: &Text) -> Option<(String, usize)> {
        let (mut formula, mut length) = self.operand(text)?;
        while let Some(Kind::Sign(sign @ ('+' | '-' | '*' | '^'))) =
            text.tokens().get(length).map(|it| &it.kind)
            && let Some((operand, more)) = self.operand(&text.slice(length + 1..))
        {
            formula += &format!("{sign}{operand}");
            length += 1 + more;
        }
        Some((formula, length))
    }

    /// The number or the name at the start, and the number of its tokens.
    pub fn operand(&self, text: &Text) -> Option<(String, usize)> {
        let operand = with_subscripts(text)?;
        let written = operand.written();
        let is_name = if text.starts_with("01串|1个空格") {
            false
        } else if self.is_chinese || written.contains(|c: char| !c.is_ascii_alphabetic()) {
            true
        } else if operand.is("a") {
            let next = text.slice(1..2);
            next.words().all(|word| word.split(|c: char| !c.is_alphabetic()).all(|it| it.len() < 2))
                || next.is("and|or|is|of|where|consisting")
        } else {
            (written.len() <= 2 && !operand.is(SHORT_WORDS))
                || self.shown.contains(&text.places().start)
        };
        let spelled = operand.number().filter(|_| operand.is("{number}"));
        is_name.then(|| {
            (spelled.map_or_else(|| plain_name(written), |it| it.to_string()), operand.len())
        })
    }
}

/// What stands between the bracket that starts the text and its partner.
pub fn bracketed(text: &Text, opener: char, closer: char) -> Option<Text> {
    let mut depth = 0;
    for (at, token) in text.tokens().iter().enumerate() {
        depth += i32::from(token.kind == Kind::Sign(opener))
            - i32::from(token.kind == Kind::Sign(closer));
        if depth <= 0 {
            return (at > 0).then(|| text.slice(1..at));
        }
    }
    None
}

/// The word or the number that starts the text, with its subscripts.
fn with_subscripts(text: &Text) -> Option<Text> {
    let first = text.at_start("{number} ({joined} {word})?|{word}")?;
    let mut length = first.text.len();
    if first.text.written().ends_with('_') {
        length += bracketed(&first.after, '{', '}').map_or(0, |inside| inside.len() + 2);
    }
    // A copy shows `l_{1,i}` as `l1,i`.
    let is_flat = first.text.is("{word}") && first.text.written().len() == 2 && length == 1;
    let indices = if is_flat && text.starts_with("{any} {joined} , {joined} (i|j)") {
        2
    } else {
        let last = text.slice(length - 1..);
        last.at_start("{any} ({joined} ([ (i|j) ]|'(' i ')'))*")?.text.len() - 1
    };
    Some(text.slice(..length + indices))
}

/// `a[i]` and `a_{i}` become `a_i`.
fn plain_name(written: &str) -> String {
    let name = written
        .replace(' ', "")
        .replace(['[', '('], "_")
        .replace([']', ')'], "")
        .replace(['×', '⋅', '·'], "*");
    if let (Some((flat, index)), false) = (name.split_once(','), name.contains('_')) {
        return format!("{}_{{{},{index}}}", &flat[..1], &flat[1..]);
    }
    match name.split_once("_{") {
        Some((stem, index))
            if index.chars().all(|c| c.is_ascii_alphanumeric() || "_}".contains(c)) =>
        {
            format!("{stem}_{}", index.trim_end_matches('}'))
        }
        _ => name,
    }
}

pub fn is_index(name: &str) -> bool {
    matches!(name, "i" | "j" | "I")
}

/// `a` for `a_i` and `a_{i,j}`, and for `ai`, which a copy may have made of them.
pub fn without_index(name: &str) -> &str {
    match name.split_once('_') {
        Some((stem, index)) if index.trim_start_matches('{').starts_with(['i', 'j', 'k']) => stem,
        Some((stem, index)) if index.contains(['…', ',']) => stem,
        Some(_) => name,
        None if name.len() == 3 && name.ends_with("ij") => &name[..1],
        None if (2..=3).contains(&name.len()) && name.ends_with(['i', 'j']) => {
            &name[..name.len() - 1]
        }
        None => name,
    }
}

/// `a` for `a_1` and `a1` too.
pub fn list_name(name: &str) -> &str {
    let stem = name.split('_').next().unwrap_or(name);
    without_index(stem.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// How long `a_1, …, a_n` is.
pub fn listed_length(names: &[String]) -> Option<Expr> {
    let stem = list_name(names.first()?);
    let index = |name: &str| {
        let index = name.strip_prefix(stem)?.trim_start_matches('_');
        let index = index.strip_prefix('{').and_then(|i| i.strip_suffix('}')).unwrap_or(index);
        formula_of(index.rsplit(',').next()?)
    };
    Some(Expr::count_between(index(&names[0])?, index(names.last()?)?))
}

pub fn is_plain(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The name that an item has until the plan is whole. No page has one like it.
pub fn placeholder(number: usize) -> String {
    format!("?{number}")
}
