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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::format_returning;

    fn read_one(format: &Format, line: &str, sample: [&str; 2]) -> Result<Invariant, &'static str> {
        let samples = [(sample[0].into(), sample[1].into())];
        Invariant::read_all(format, &["n == a.length".into()], &[line.into()], &samples).remove(0)
    }

    #[test]
    fn a_symmetry_gives_the_twin_of_an_input() {
        for (parameters, change, input, twin) in [
            ("a: Vec<i32>, b: String", "Reversing a and b", "[1,2] \"xy\"", Some("[2,1] \"yx\"")),
            ("a: Vec<i32>", "reversing a", "[1,2,1]", None),
            ("a: Vec<i32>", "sorting a", "[2,-1,1]", Some("[-1,1,2]")),
            ("a: Tree", "mirroring a", "[1,2,3,4]", Some("[1,3,2,null,null,null,4]")),
            ("a: Vec<Vec<i32>>", "mirroring a", "[[1,2],[3,4]]", Some("[[2,1],[4,3]]")),
            ("a: Vec<Vec<i32>>", "transposing a", "[[1,2,3]]", Some("[[1],[2],[3]]")),
            ("a: Vec<Vec<i32>>", "transposing a", "[[1,2],[3]]", None),
            ("a: Vec<Vec<i32>>", "flipping a", "[[0,1,9]]", Some("[[1,0,9]]")),
            ("a: Vec<Vec<i32>>", "flipping a", "[[0]]", None),
            ("a: i32, k: bool, b_c: i32", "swapping a, bC", "1 true 2", Some("2 true 1")),
            ("a: Vec<String>", "relettering a", "[\"aY_1\"]", Some("[\"zB_1\"]")),
        ] {
            let (format, input) = (format_returning(parameters, "i32"), input.replace(' ', "\n"));
            let line = format!("{change} keeps the answer.");
            let made =
                read_one(&format, &line, [&input, "0"]).unwrap().twin(&format.read(&input)[0]);
            let made = made.map(|data| format.write(&data).trim().replace('\n', " "));
            assert_eq!(made.as_deref(), twin, "{line}");
        }
    }

    #[test]
    fn a_constraint_on_the_answer_forbids_what_breaks_it() {
        for (returns, line, allowed, forbidden) in [
            ("i32", "0 <= answer <= n", "2", "3"),
            ("i64", "-1 <= answer < 10^9 + 7", "1000000006", "1000000007"),
            ("i32", "answer is in a", "5", "6"),
            ("Vec<i32>", "answer is a permutation of a", "[7,5]", "[7,7]"),
            ("Vec<Vec<i32>>", "the values of answer are distinct", "[[1],[1,2]]", "[[1],[1]]"),
        ] {
            let format = format_returning("a: Vec<i32>", returns);
            let invariant = read_one(&format, line, ["[5,7]", allowed]).unwrap();
            let forbids = |answer| invariant.forbids(&format.read("[5,7]")[0], answer);
            assert_eq!([allowed, forbidden].map(forbids), [false, true], "{line}");
            assert!(read_one(&format, line, ["[5,7]", forbidden]).is_err(), "{line}");
        }
    }

    #[test]
    fn a_change_that_does_not_fit_its_arguments_is_unread() {
        let format = format_returning("a: Vec<i32>, k: i32", "i32");
        for change in [
            "reversing k",
            "reversing",
            "reversing b",
            "swapping a and k",
            "swapping a",
            "transposing a",
            "relettering a",
        ] {
            let line = format!("{change} keeps the answer");
            assert_eq!(
                read_one(&format, &line, ["[1]\n2", "0"]).err(),
                Some(NOT_UNDERSTOOD),
                "{line}"
            );
        }
    }
}
