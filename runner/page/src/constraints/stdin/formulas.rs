//! Finds the comparisons in a sentence, such as `1 ≤ n, m ≤ 100`, wherever they stand.

use std::ops::Range;

use super::variables::{Variables, names};

const ORDERS: [char; 4] = ['≤', '<', '≥', '>'];
const RELATIONS: [char; 7] = ['≤', '<', '≥', '>', '=', '≠', '∈'];

pub struct Formula {
    pub span: Range<usize>,
    pub text: String,
}

impl Formula {
    /// An equation mostly defines something, or tells what a value means.
    pub fn is_equation(&self) -> bool {
        !self.text.contains(ORDERS) && !self.text.contains(['≠', '∈'])
    }

    /// `1 ≤ i ≤ n` and `i ≠ j` only say which items are meant.
    pub fn is_about_indices(&self, variables: &Variables) -> bool {
        let is_index = |name: &str| {
            ["i", "j", "k"].contains(&name.trim()) && variables.meaning(name.trim()).is_none()
        };
        let has_items = variables.named_in(&self.text).iter().any(|it| it.is_many);
        !has_items && self.text.split(RELATIONS).flat_map(|side| side.split(',')).any(is_index)
    }
}

/// One spelling for each sign and number, so that the patterns need no other.
pub fn normalized(sentence: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '−' => '-',
        '⋅' | '·' => '×',
        '∣' => '|',
        '∼' | '〜' => '~',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    let mut text: String = sentence.chars().map(narrow).collect();
    for (sign, plain) in
        [("<=", "≤"), ("=<", "≤"), (">=", "≥"), ("!=", "≠"), ("**", ""), ("\\_", "_"), ("\\*", "*")]
    {
        text = text.replace(sign, plain);
    }
    let groups = pattern!(r"(^|[^\d_^,{.])(\d{1,3}(?:, ?000|[ ,]\d{3})+|\d{4}(?:,000)+)\b");
    let text = groups.replace_all(&text, |found: &regex_lite::Captures<'_>| {
        format!("{}{}", &found[1], found[2].replace([' ', ','], ""))
    });
    let text = pattern!(r"\b(\d(?:\.\d+)?)[eE](\d{1,2})\b").replace_all(&text, "$1×10^$2");
    // Neither the range of a sum nor the middle of a list says anything more.
    let text = pattern!(r"∑ ?_(\{[^{}]*\}|\w)( ?\^(\{[^{}]*\}|\w))? ?").replace_all(&text, "∑ ");
    let text =
        pattern!(r"\b([A-Za-z])_[01] ?, ?(?:[A-Za-z]_\d ?, ?)*… ?,? ?[A-Za-z]_(?:\{[^{}]*\}|\w)")
            .replace_all(&text, "${1}_i");
    // Only in Chinese are two letters side by side surely a product.
    let mut text = text.into_owned();
    if is_match!("[一-鿿]", &text) && text.contains(ORDERS) {
        text = pattern!(r"\b([a-zA-Z]) ([a-zA-Z])\b").replace_all(&text, "$1×$2").into_owned();
    }
    // Old pages write `n(<20)`.
    pattern!(r"\b([A-Za-z]\w*) ?\( ?([≤<≥>])").replace_all(&text, "$1 ($1 $2").into_owned()
}

/// `is_capped` tells whether a name has an upper limit already.
pub fn formulas(text: &str, is_capped: &dyn Fn(&str) -> bool) -> Vec<Formula> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for run in runs(text) {
        let mut open: Option<Range<usize>> = None;
        for piece in pieces(text, run) {
            open = match open {
                Some(before)
                    if continues(&text[before.clone()], &text[piece.clone()], is_capped) =>
                {
                    Some(before.start..piece.end)
                }
                before => {
                    spans.extend(before);
                    Some(piece)
                }
            };
        }
        spans.extend(open);
    }
    let mut all = Vec::new();
    for span in spans {
        let formula = text[span.clone()].trim_matches([' ', ',', '.']).trim_end_matches([' ', '-']);
        if formula.contains(RELATIONS) && !names(formula).is_empty() {
            all.push(Formula { span, text: formula.into() });
        }
    }
    all
}

/// Whether a comma joins two names of one chain, as in `1 ≤ n, m ≤ 9`, or ends the chain.
fn continues(before: &str, next: &str, is_capped: &dyn Fn(&str) -> bool) -> bool {
    let is_name = |side: &str| {
        is_match!(
            r"^ *\|?([A-Za-z]{1,2}\d?|[A-Za-z]\w*_(\w+|\{[^{}]*\})|[A-Za-z]+[i\d])(\[\w\])*\|? *$",
            side
        ) && !is_match!(r"^ *(is|it|if|in|to|of|or|so|as|we) *$", side)
    };
    let last_side = before.rsplit(RELATIONS).next().unwrap_or_default();
    let last = if last_side.contains('{') {
        last_side
    } else {
        last_side.rsplit(',').next().unwrap_or_default()
    };
    let last = last.rsplit(", ").next().filter(|it| is_name(it)).unwrap_or(last);
    let first = next.split(RELATIONS).next().unwrap_or_default();
    let is_listed = |side: &str| {
        is_name(side)
            || side
                .split_inclusive('}')
                .next_back()
                .is_some_and(|it| is_name(it.trim_start_matches(',')))
    };
    let is_long_name = is_match!(r"^ *[A-Za-z]+ *$", first) && next.contains(ORDERS);
    let ends_in_name =
        is_listed(last) || before.contains(ORDERS) && is_match!(r"^ *[A-Za-z]+ *$", last);
    if !(ends_in_name && (is_name(first) || is_long_name)) || next.contains(['=', '≠']) {
        return false;
    }
    if before.contains(['≥', '>']) != next.contains(['≥', '>'])
        && before.contains(ORDERS)
        && next.contains(ORDERS)
    {
        return false;
    }
    let starts_with_number = names(before.split(RELATIONS).next().unwrap_or_default()).is_empty();
    match before.matches(RELATIONS).count() {
        0 => true,
        1 if starts_with_number => before.contains(ORDERS),
        _ if !before.contains(ORDERS) => false,
        _ => next.matches(ORDERS).count() <= 1 && next.contains(ORDERS) && !is_capped(last.trim()),
    }
}

/// A run, cut at the commas outside of brackets.
fn pieces(text: &str, run: Range<usize>) -> Vec<Range<usize>> {
    let (mut all, mut start, mut depth) = (Vec::new(), run.start, 0);
    for (at, sign) in text[run.clone()].char_indices() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                all.push(start..run.start + at);
                start = run.start + at + 1;
            }
            _ => {}
        }
    }
    all.push(start..run.end);
    all
}

/// The stretches in which operands and signs alternate, which those of prose do not.
fn runs(text: &str) -> Vec<Range<usize>> {
    let token = pattern!(r"[A-Za-z0-9_]+(\.\d+)?|`[^`]*`|'[^' ]'|\S");
    let asides = aside_brackets(text);
    let (mut all, mut run) = (Vec::new(), None::<Range<usize>>);
    let (mut after_operand, mut in_bars) = (false, false);
    for found in token.find_iter(text) {
        let (word, span) = (found.as_str(), found.range());
        let is_operand = word
            .starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_' || c == '…')
            || word.len() > 2 && word.starts_with(['`', '\'']);
        let is_conjunction = ["and", "or", "where", "for", "if", "that"].contains(&word);
        let is_sign = word.contains(RELATIONS) || "+-*/×^,|()[]{}∑⌊⌋⌈⌉√!".contains(word);
        if is_conjunction || !(is_operand || is_sign) || asides.contains(&span.start) {
            all.extend(run.take());
            (after_operand, in_bars) = (false, false);
            continue;
        }
        let starts_operand = is_operand || "(∑⌊⌈√".contains(word) || word == "|" && !in_bars;
        let is_spaced = text[..span.start].ends_with(' ');
        if after_operand && starts_operand && is_spaced {
            all.extend(run.take());
        }
        in_bars ^= word == "|";
        after_operand = is_operand || ")]}⌋⌉!".contains(word) || word == "|" && !in_bars;
        run = Some(run.map_or(span.start, |run| run.start)..span.end);
    }
    all.extend(run);
    all
}

/// The places of the round brackets that belong to the prose, and not to a formula.
fn aside_brackets(text: &str) -> Vec<usize> {
    let (mut asides, mut open) = (Vec::new(), Vec::new());
    for (at, sign) in text.char_indices() {
        if sign == '(' || sign == '[' {
            open.push(at);
        } else if sign == ')' || sign == ']' {
            let Some(start) = open.pop() else {
                asides.push(at);
                continue;
            };
            let inside = &text[start..at];
            if inside.contains(RELATIONS) || is_match!(r"[一-鿿]|[a-z]{2} [a-z]{2}", inside) {
                asides.extend([start, at]);
            }
        }
    }
    asides.extend(open);
    asides
}
