//! What holds of every right answer, so that a wrong one can show without an oracle.
//!
//! A line is a constraint that names `answer`, or a relation between the answers to an input and to
//! its twin: `reversing nums keeps the answer`.

use std::cmp::Ordering;
use std::iter::successors;

use messages::message;
use notation::{Type, same_name};

use spec::check;
use spec::data::Data;
use spec::fact::Fact;
use spec::format::{Format, item_of};
use spec::{Spec, Unread};

/// Each line is read together with all constraints, for the names that they define.
const MAX_LINES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Reverse,
    Sort,
    /// The least and the greatest value change places, and those between them likewise.
    Invert,
    Transpose,
    Mirror,
    /// The first two columns change places, as the ends of an edge.
    Flip,
    Swap,
    /// `a` and `z` change places, `b` and `y`, and so on.
    Reletter,
    /// A list loses its first or its last item, and a tree its last leaf.
    Shorten,
}

const VERBS: [(&str, Change); 9] = [
    ("reversing", Change::Reverse),
    ("sorting", Change::Sort),
    ("inverting", Change::Invert),
    ("transposing", Change::Transpose),
    ("mirroring", Change::Mirror),
    ("flipping", Change::Flip),
    ("swapping", Change::Swap),
    ("relettering", Change::Reletter),
    ("shortening", Change::Shorten),
];

enum Rule {
    Facts(Vec<Fact>),
    Relation {
        changes: Vec<Change>,
        /// All of these change at once.
        arguments: Vec<usize>,
        /// The way in which the answer may move. `Equal` is a symmetry.
        drift: Ordering,
    },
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
        if lines.is_empty() {
            return Vec::new();
        }
        let Some(whole) = format.with_answer() else {
            let why = message!(constraints.invariants_need_function).text();
            return lines.iter().map(|_| Err(why)).collect();
        };
        let answered = |(input, answer): &(String, String)| {
            whole.answered(format.read(input).first()?, answer)
        };
        let examples: Vec<Data> = samples.iter().filter_map(answered).collect();
        let known = Spec::new(&whole, &examples, constraints).facts();
        let facts = |line: &String| {
            let lines = [std::slice::from_ref(line), constraints].concat();
            let spec = Spec::new(&whole, &examples, &lines);
            let mut facts = spec.facts();
            facts.retain(|fact| !known.contains(fact));
            match spec.lines()[0].unread {
                Some(why @ Unread::Contradicted) => Err(why.reason()),
                None if !facts.is_empty() => Ok(Rule::Facts(facts)),
                _ => Err(Unread::NotUnderstood.reason()),
            }
        };
        let one = |(number, line): (usize, &String)| {
            if number >= MAX_LINES {
                return Err(message!(constraints.too_many_invariants).text());
            }
            let rule = relation(format, line).map_or_else(|| facts(line), Ok)?;
            Ok(Self { line: line.clone(), rule, format: whole.clone() })
        };
        lines.iter().enumerate().map(one).collect()
    }

    pub fn is_relation(&self) -> bool {
        matches!(self.rule, Rule::Relation { .. })
    }

    /// Whether a twin's answer may differ from the input's in this way.
    pub fn allows_drift(&self, answer: &str, twins: &str) -> bool {
        let rank = |answer: &str| {
            answer.trim().parse().or_else(|_| answer.trim().parse::<bool>().map(i128::from)).ok()
        };
        let moved = rank(twins).zip(rank(answer)).map(|(after, before)| after.cmp(&before));
        matches!(self.rule, Rule::Relation { drift, .. } if moved == Some(drift))
    }

    /// Whether the line rules this answer out. A relation cannot tell from one answer.
    pub fn forbids(&self, input: &Data, answer: &str) -> bool {
        let Rule::Facts(facts) = &self.rule else { return false };
        let whole = self.format.answered(input, answer);
        whole.is_some_and(|whole| !check::all_hold(facts, &whole))
    }

    /// The inputs that a relation changes this one into. They may break a constraint.
    pub(crate) fn twins(&self, input: &Data) -> Vec<Data> {
        let Rule::Relation { changes, arguments, .. } = &self.rule else { return Vec::new() };
        let twin = |&at_start: &bool| {
            let mut twin = input.clone();
            for &change in changes {
                if change == Change::Swap {
                    twin.items_mut().swap(arguments[0], arguments[1]);
                }
                for &argument in arguments {
                    change.apply(&mut twin.items_mut()[argument], at_start)?;
                }
            }
            (twin != *input).then_some(twin)
        };
        let ends: &[bool] =
            if changes.contains(&Change::Shorten) { &[false, true] } else { &[false] };
        ends.iter().filter_map(twin).collect()
    }
}

fn relation(format: &Format, line: &str) -> Option<Rule> {
    let line = line.to_lowercase();
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '.');
    let words: Vec<&str> = line.split(is_gap).filter(|word| !["", "and"].contains(word)).collect();
    let is_ranked = matches!(format.answer()?, Type::Integer(_) | Type::Bool);
    let (subject, drift) = match words.strip_suffix(&["the", "answer"])? {
        [subject @ .., "keeps"] => (subject, Ordering::Equal),
        [subject @ .., "never", "raises"] if is_ranked => (subject, Ordering::Less),
        [subject @ .., "never", "lowers"] if is_ranked => (subject, Ordering::Greater),
        _ => return None,
    };
    let change = |word: &&str| Some(VERBS.into_iter().find(|(verb, _)| verb == word)?.1);
    let changes: Vec<Change> = subject.iter().map_while(change).collect();
    let names = &subject[changes.len()..];
    let position = |name: &&str| format.names.iter().position(|(known, _)| same_name(known, name));
    let arguments: Vec<usize> = names.iter().map(position).collect::<Option<_>>()?;
    let kind = |&argument: &usize| format.kind_at(&format.names[argument].1);
    let kinds: Vec<&Type> = arguments.iter().map(kind).collect::<Option<_>>()?;
    let fits = |change: &Change| match change {
        Change::Swap => matches!(&kinds[..], [one, other] if one == other),
        _ => !kinds.is_empty() && kinds.iter().all(|kind| change.fits(kind)),
    };
    let is_sound = !changes.is_empty() && changes.iter().all(fits);
    is_sound.then_some(Rule::Relation { changes, arguments, drift })
}

impl Change {
    fn fits(self, kind: &Type) -> bool {
        let is_table = kind.item().and_then(item_of).is_some();
        match self {
            Self::Reverse | Self::Sort => *kind != Type::Tree && item_of(kind).is_some(),
            Self::Invert => matches!(item_of(kind), Some(Type::Integer(_) | Type::Char)),
            Self::Transpose | Self::Flip => is_table,
            Self::Mirror => is_table || matches!(kind, Type::Tree | Type::Text),
            Self::Shorten => item_of(kind).is_some(),
            Self::Swap => true,
            Self::Reletter => {
                successors(Some(kind), |kind| item_of(kind)).last() == Some(&Type::Char)
            }
        }
    }

    /// `None` if the data is too uneven or too short for it.
    fn apply(self, data: &mut Data, at_start: bool) -> Option<()> {
        match (self, data) {
            (Self::Shorten, Data::List(items)) => {
                let last = items.len().checked_sub(1)?;
                items.remove(if at_start { 0 } else { last });
            }
            (Self::Shorten, Data::Tree(tree)) if !at_start => tree.prune()?,
            (Self::Shorten, _) => return None,
            (Self::Reverse, list) => list.items_mut().reverse(),
            (Self::Sort, list) => list.items_mut().sort(),
            (Self::Invert, list) => {
                let values = list.numbers();
                let least = *values.iter().min()?;
                let most = *values.iter().max()?;
                // The result lies between the two, even if a step on the way does not.
                let inverted = |value: &i64| least.wrapping_add(most).wrapping_sub(*value);
                list.set_numbers(values.iter().map(inverted));
            }
            (Self::Mirror, Data::Tree(tree)) => tree.mirror(),
            (Self::Mirror, text) if text.items().first()?.number().is_some() => {
                let brackets = b"()[]{}".map(i64::from);
                text.items_mut().reverse();
                for code in text.numbers_mut() {
                    let at = brackets.iter().position(|bracket| bracket == code);
                    *code = at.map_or(*code, |at| brackets[at ^ 1]);
                }
            }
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
                if rows.iter().any(|row| row.items().len() != width) {
                    return None;
                }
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
    fn a_relation_gives_the_twins_of_an_input() {
        for (parameters, change, input, twin) in [
            ("a: Vec<i32>, b: String", "Reversing a and b", "[1,2] \"xy\"", Some("[2,1] \"yx\"")),
            ("a: Vec<i32>", "reversing a", "[1,2,1]", None),
            ("a: Vec<i32>", "sorting a", "[2,-1,1]", Some("[-1,1,2]")),
            ("a: Vec<i32>", "inverting a", "[-1,0,5]", Some("[5,4,-1]")),
            ("a: Vec<i32>", "inverting a", "[]", None),
            ("a: String", "reversing and inverting a", "\"001\"", Some("\"011\"")),
            ("a: String", "mirroring a", "\"(x[]\"", Some("\"[]x)\"")),
            ("a: Tree", "mirroring a", "[1,2,3,4]", Some("[1,3,2,null,null,null,4]")),
            ("a: Vec<Vec<i32>>", "mirroring a", "[[1,2],[3,4]]", Some("[[2,1],[4,3]]")),
            ("a: Vec<Vec<i32>>", "transposing a", "[[1,2,3]]", Some("[[1],[2],[3]]")),
            ("a: Vec<Vec<i32>>", "transposing a", "[[1,2],[3]]", None),
            ("a: Vec<Vec<i32>>", "flipping a", "[[0,1,9]]", Some("[[1,0,9]]")),
            ("a: Vec<Vec<i32>>", "flipping a", "[[0]]", None),
            ("a: i32, k: bool, b_c: i32", "swapping a, bC", "1 true 2", Some("2 true 1")),
            ("a: Vec<String>", "relettering a", "[\"aY_1\"]", Some("[\"zB_1\"]")),
            ("a: Vec<i32>", "shortening a", "[1,2,3]", Some("[1,2] or [2,3]")),
            ("a: Vec<i32>", "shortening a", "[]", None),
            ("a: Tree", "shortening a", "[1,2,3,null,4]", Some("[1,2,3]")),
            ("a: Tree", "shortening a", "[]", None),
        ] {
            let format = format_returning(parameters, "i32");
            let input = input.replace(' ', "\n");
            let line = format!("{change} keeps the answer.");
            let made =
                read_one(&format, &line, [&input, "0"]).unwrap().twins(&format.read(&input)[0]);
            let made = made.iter().map(|data| format.write(data).trim().replace('\n', " "));
            let made = made.reduce(|one, other| format!("{one} or {other}"));
            assert_eq!(made.as_deref(), twin, "{line}");
        }
    }

    #[test]
    fn an_answer_may_drift_only_as_the_line_says() {
        for (returns, effect, [low, high], may_fall_and_rise) in [
            ("i64", "never raises", ["-10", "9\n"], [true, false]),
            ("i32", "never lowers", ["9", "10"], [false, true]),
            ("bool", "never raises", ["false", "true"], [true, false]),
            ("i32", "keeps", ["1", "2"], [false, false]),
        ] {
            let format = format_returning("a: Vec<i32>", returns);
            let line = format!("shortening a {effect} the answer");
            let it = read_one(&format, &line, ["[1]", low]).unwrap();
            assert_eq!([it.allows_drift(high, low), it.allows_drift(low, high)], may_fall_and_rise);
        }
        let format = format_returning("a: Vec<i32>", "Vec<i32>");
        assert!(read_one(&format, "shortening a never raises the answer", ["[1]", "[]"]).is_err());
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
            "a",
            "reversing and transposing a",
            "swapping a and k",
            "swapping a",
            "transposing a",
            "relettering a",
        ] {
            let line = format!("{change} keeps the answer");
            assert_eq!(
                read_one(&format, &line, ["[1]\n2", "0"]).err(),
                Some(Unread::NotUnderstood.reason()),
                "{line}"
            );
        }
    }
}
