//! What holds of every right answer, so that a wrong one can show without an oracle.
//!
//! A line is a constraint that names `answer`, or a symmetry: `reversing nums keeps the answer`.

use std::iter::successors;

use notation::{Type, same_name};

use crate::fact::Fact;
use crate::format::item_of;
use crate::read::{CONTRADICTED, NOT_UNDERSTOOD, read};
use crate::{Data, Format, check};

/// Each line is read together with all constraints, for the names that they define.
const MAX_LINES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Reverse,
    Sort,
    Transpose,
    Mirror,
    /// The first two columns change places, as the ends of an edge.
    Flip,
    Swap,
    /// `a` and `z` change places, `b` and `y`, and so on.
    Reletter,
}

const VERBS: [(&str, Change); 7] = [
    ("reversing", Change::Reverse),
    ("sorting", Change::Sort),
    ("transposing", Change::Transpose),
    ("mirroring", Change::Mirror),
    ("flipping", Change::Flip),
    ("swapping", Change::Swap),
    ("relettering", Change::Reletter),
];

enum Rule {
    Facts(Vec<Fact>),
    /// The change is made to all of these arguments at once.
    Symmetry(Change, Vec<usize>),
}

pub struct Invariant {
    pub line: String,
    rule: Rule,
    /// It has the answer as its last argument.
    format: Format,
}

impl Invariant {
    /// Each line, or why it is unread. `samples` are inputs with their answers.
    pub fn read_all(
        format: &Format,
        constraints: &[String],
        lines: &[String],
        samples: &[(String, String)],
    ) -> Vec<Result<Self, &'static str>> {
        let Some(whole) = format.with_answer().filter(|_| !lines.is_empty()) else {
            return lines.iter().map(|_| Err("only a LeetCode function has invariants")).collect();
        };
        let answered = |(input, answer): &(String, String)| {
            whole.answered(format.read(input).first()?, answer)
        };
        let examples: Vec<Data> = samples.iter().filter_map(answered).collect();
        let known = read(&whole, constraints, &examples).facts;
        let facts = |line: &String| {
            let lines = [std::slice::from_ref(line), constraints].concat();
            let mut reading = read(&whole, &lines, &examples);
            reading.facts.retain(|fact| !known.contains(fact));
            match reading.unread.first().filter(|(unread, _)| unread == line) {
                Some((_, CONTRADICTED)) => Err(CONTRADICTED),
                None if !reading.facts.is_empty() => Ok(Rule::Facts(reading.facts)),
                _ => Err(NOT_UNDERSTOOD),
            }
        };
        let one = |(number, line): (usize, &String)| {
            if number >= MAX_LINES {
                return Err("there are too many invariants");
            }
            let rule = symmetry(format, line).map_or_else(|| facts(line), Ok)?;
            Ok(Self { line: line.clone(), rule, format: whole.clone() })
        };
        lines.iter().enumerate().map(one).collect()
    }

    pub fn is_symmetry(&self) -> bool {
        matches!(self.rule, Rule::Symmetry(..))
    }

    /// Whether the line rules this answer out. A symmetry cannot tell from one answer.
    pub fn forbids(&self, input: &Data, answer: &str) -> bool {
        let Rule::Facts(facts) = &self.rule else { return false };
        let whole = self.format.answered(input, answer);
        whole.is_some_and(|whole| !facts.iter().all(|fact| check::holds(fact, &whole)))
    }

    /// Another input that must have the same answer. The caller checks it against the constraints.
    pub(crate) fn twin(&self, input: &Data) -> Option<Data> {
        let Rule::Symmetry(change, arguments) = &self.rule else { return None };
        let mut twin = input.clone();
        if *change == Change::Swap {
            twin.items_mut().swap(arguments[0], arguments[1]);
        }
        for &argument in arguments {
            change.apply(&mut twin.items_mut()[argument])?;
        }
        (twin != *input).then_some(twin)
    }
}

fn symmetry(format: &Format, line: &str) -> Option<Rule> {
    let line = line.to_lowercase();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '.');
    let words: Vec<&str> = line.split(is_gap).filter(|word| !["", "and"].contains(word)).collect();
    let [verb, names @ .., "keeps", "the", "answer"] = &words[..] else { return None };
    let (_, change) = VERBS.into_iter().find(|(known, _)| known == verb)?;
    let position = |name: &&str| format.names.iter().position(|(known, _)| same_name(known, name));
    let arguments: Vec<usize> = names.iter().map(position).collect::<Option<_>>()?;
    let kind = |&argument: &usize| format.kind_at(&format.names[argument].1);
    let kinds: Vec<&Type> = arguments.iter().map(kind).collect::<Option<_>>()?;
    let fits = match change {
        Change::Swap => matches!(&kinds[..], [one, other] if one == other),
        _ => !kinds.is_empty() && kinds.iter().all(|kind| change.fits(kind)),
    };
    fits.then_some(Rule::Symmetry(change, arguments))
}

impl Change {
    fn fits(self, kind: &Type) -> bool {
        let is_table = kind.item().and_then(item_of).is_some();
        match self {
            Self::Reverse | Self::Sort => *kind != Type::Tree && item_of(kind).is_some(),
            Self::Transpose | Self::Flip => is_table,
            Self::Mirror => is_table || *kind == Type::Tree,
            Self::Swap => true,
            Self::Reletter => {
                successors(Some(kind), |kind| item_of(kind)).last() == Some(&Type::Char)
            }
        }
    }

    /// `None` if the rows are too uneven or too short for it.
    fn apply(self, data: &mut Data) -> Option<()> {
        match (self, data) {
            (Self::Reverse, list) => list.items_mut().reverse(),
            (Self::Sort, list) => list.items_mut().sort(),
            (Self::Mirror, Data::Tree(tree)) => tree.mirror(),
            (Self::Mirror, rows) => {
                rows.items_mut().iter_mut().for_each(|row| row.items_mut().reverse())
            }
            (Self::Flip, rows) => {
                for row in rows.items_mut() {
                    row.items_mut().get_mut(..2)?.reverse();
                }
            }
            (Self::Transpose, table) => {
                let rows = table.items();
                let width = rows.first()?.items().len();
                rows.iter().all(|row| row.items().len() == width).then_some(())?;
                let column = |at: usize| {
                    Data::List(rows.iter().map(|row| row.items()[at].clone()).collect())
                };
                *table = Data::List((0..width).map(column).collect());
            }
            (Self::Reletter, text) => {
                for code in text.numbers_mut() {
                    let mut alphabets = [b'a', b'A'].into_iter().map(i64::from);
                    let first = alphabets.find(|first| (*first..first + 26).contains(code));
                    *code = first.map_or(*code, |first| first + 25 - (*code - first));
                }
            }
            (Self::Swap, _) => {}
        }
        Some(())
    }
}
