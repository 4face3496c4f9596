//! Reads the tokens of a sentence as words with a role, names and formulas.

use notation::examples::fold_text;
use spec::Expr;
use spec::words::{Kind, Text};

use super::operands::{Operands, bracketed, formula_of, is_chinese};
use super::roles::{FILLERS, ROLES, Role};

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Role(Role),
    /// As written, with its subscript.
    Name(String),
    /// A number, or a formula that is more than a name.
    Formula(Expr),
    /// A name in brackets, which usually hold its bounds.
    Aside(String),
}

impl Term {
    pub fn count(&self) -> Option<Expr> {
        match self {
            Self::Name(name) => Some(Expr::named(name)),
            Self::Formula(count) => Some(count.clone()),
            _ => None,
        }
    }

    fn of_formula(formula: &str) -> Self {
        match formula_of(formula) {
            Some(Expr::Name(name)) => Self::Name(name),
            // A power of ten is a limit, and no count.
            Some(power) if power.names().is_empty() && formula.contains('^') => {
                Self::Role(Role::Other)
            }
            Some(count) => Self::Formula(count),
            None => Self::Role(Role::Other),
        }
    }
}

/// The role at `at`, or [`Role::Other`] for any other term. Past the end it is [`Role::Stop`].
pub fn role_at(terms: &[Term], at: usize) -> Role {
    match terms.get(at) {
        Some(Term::Role(role)) => *role,
        Some(_) => Role::Other,
        None => Role::Stop,
    }
}

/// Each term with the text that it stands for.
pub fn terms(sentence: &str) -> Vec<(Term, String)> {
    // In Chinese, a dash may be a mistyped 一. In English, it must not be taken for a minus.
    let dash = if is_chinese(sentence) { "-" } else { " - - " };
    let source = fold_text(&sentence.replace('—', dash).replace("\\_", "_"));
    let mut rest = with_quotes_opened(&source);
    let operands = Operands::of(&rest);
    let mut all: Vec<(Term, String)> = Vec::new();
    let mut start = 0;
    while !rest.is_empty() {
        // After a count, 行 is a line even in 行数据.
        let is_counted = all.last().is_some_and(|(term, _)| term.count().is_some());
        let (found, length) = if is_counted && rest.starts_with("行") {
            (vec![Term::Role(Role::Line)], 1)
        } else {
            next(&rest, &operands)
        };
        rest = rest.slice(length..);
        for term in found {
            let end = rest.span().start;
            all.push((term, source[start..end].into()));
            start = end;
        }
    }
    all.push((Term::Role(Role::Stop), format!("{}\n", &source[start..])));
    all
}

/// A format such as "a b" names variables, and one quoted character does not. The bytes keep their
/// places, since the quotes of a folded text are ASCII.
fn with_quotes_opened(source: &str) -> Text {
    let mut opened = source.to_string();
    for token in Text::new(source).tokens() {
        if matches!(&token.kind, Kind::Quoted(content) if content.chars().count() > 1) {
            for at in [token.span.start, token.span.end - 1] {
                opened.replace_range(at..=at, "#");
            }
        }
    }
    Text::new(&opened)
}

/// The terms at the start of the text, and how many tokens they take.
fn next(text: &Text, operands: &Operands) -> (Vec<Term>, usize) {
    if let Some(inside) = bracketed(text, '(', ')') {
        return (aside(&inside, operands), inside.len() + 2);
    }
    if let Some((formula, length)) = operands.formula(text) {
        return match text.slice(length..).at_start("- (th|st|nd)") {
            Some(ending) => (vec![Term::Role(Role::Indexed)], length + ending.text.len()),
            None => (vec![Term::of_formula(&formula)], length),
        };
    }
    if !operands.is_chinese && text.starts_with("- !{joined}") {
        return (vec![Term::Role(Role::Means)], 1);
    }
    word(text)
}

/// The longest word of the lexicon at the start of the text.
fn word(text: &Text) -> (Vec<Term>, usize) {
    let mut best = (vec![Term::Role(Role::Other)], 0);
    let mut consider = |pattern: &str, terms: &dyn Fn(&Text) -> Vec<Term>| {
        if let Some(found) = text.at_start(pattern).filter(|found| found.text.len() > best.1) {
            best = (terms(&found.text), found.text.len());
        }
    };
    let number = |number| Term::Formula(Expr::Number(number));
    consider(FILLERS, &|_| Vec::new());
    consider("''' s", &|_| Vec::new());
    for (pattern, role) in ROLES {
        consider(pattern, &|_| vec![Term::Role(*role)]);
    }
    consider("{Numeral}", &|word| Vec::from_iter(word.number().map(number)));
    consider("a|an|single", &|_| vec![number(1)]);
    consider("pair", &|_| vec![number(2)]);
    consider("单个", &|_| vec![number(1), Term::Role(Role::Classifier)]);
    consider("一对", &|_| vec![number(2), Term::Role(Role::Classifier)]);
    (best.0, best.1.max(1))
}

fn aside(inside: &Text, operands: &Operands) -> Vec<Term> {
    if let Some((formula, length)) = operands.formula(inside)
        && length == inside.len()
        && formula.contains(['+', '-', '*'])
    {
        return vec![Term::of_formula(&formula)];
    }
    let is_remark =
        inside.words().any(|word| word.len() > 3 && word.chars().all(char::is_lowercase));
    if is_remark && !inside.has("≤|<") {
        return Vec::new();
    }
    let mut names = Vec::new();
    let mut rest = inside.clone();
    while !rest.is_empty() {
        let (operand, length) = operands.operand(&rest).unwrap_or_default();
        if operand.starts_with(char::is_alphabetic) {
            names.push(Term::Aside(operand));
        }
        rest = rest.slice(length.max(1)..);
    }
    names
}
