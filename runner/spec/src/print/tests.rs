use notation::{Function, Parameter, Signature, Type};

use crate::fact::Property;
use crate::{Data, Expr, Fact, Format, Op, Relation, Spec};

const LAYOUT: &str = "n m; a[n]; s:str; x:real; (u v w)[m]";

fn leetcode() -> Spec {
    let parameters = [
        ("n", "i32"),
        ("m", "i32"),
        ("a", "Vec<i32>"),
        ("b", "Vec<i32>"),
        ("s", "String"),
        ("x", "f64"),
        ("edges", "Vec<Vec<i32>>"),
    ];
    let parameter = |(name, kind): (&str, &str)| Parameter {
        name: name.into(),
        kind: Type::from_rust(kind),
        in_place: false,
    };
    let parameters = parameters.map(parameter).into();
    let function = Function { name: "f".into(), parameters, returns: Type::Bool, answer_in: 0 };
    Spec::new(&Format::leetcode(&Signature::Function(function)).unwrap(), &[], &[])
}

fn stdin() -> Spec {
    Spec::new(&Format::of_layout(LAYOUT).unwrap(), &[], &[])
}

/// The lines that are printed for the facts, after a check that they mean just those.
#[track_caller]
fn printed(empty: &Spec, facts: &[Fact]) -> Vec<String> {
    let mut spec = empty.clone();
    assert_eq!(spec.add(facts), Ok(()), "{facts:?}");
    let again = Spec::new(&spec.format, &[], &spec.texts());
    let read = Vec::from_iter(again.stated());
    let is_same = read.len() == facts.len() && facts.iter().all(|fact| read.contains(&fact));
    assert!(is_same, "{facts:?} became {:?} and then {read:?}", spec.texts());
    spec.texts()
}

#[test]
fn these_lines_are_printed_as_they_are_written() {
    let both = [
        "1 <= n <= 2 * 10^5",
        "-2^31 <= a[i] <= 2^31 - 1",
        "0.5 < x <= 100",
        "a[i] != a[i + 1]",
        "sum(a[i]) <= n * (m - 1)",
        "n is even",
        "a[i] is -1, 0 or 1",
        "s consists of lowercase English letters, digits and '?'",
        "s consists of 'a' to 'e'",
        "s is \"No\" or \"Yes\"",
        "s contains at least one '1'",
        "s contains exactly 2 '#'",
        "s has no leading zeros",
        "s is a valid parentheses string",
        "the characters of s are distinct",
        "the values of a are distinct",
        "a is sorted in strictly descending order",
        "n is not in a",
    ];
    let of_leetcode = [
        "1 <= s.length <= 100",
        "a[i] < i for 0 < i",
        "b is a permutation of a",
        "edges is a tree",
        "edges has no repeated edges",
        "the pairs (edges[i][0], edges[i][1]) are distinct",
        "edges[i][1] < edges[i + 1][0]",
        "edges[i][j] != edges[i][k]",
    ];
    let of_stdin = [
        "2 <= |s| <= 100",
        "a[i] < i",
        "a[1] < a[n]",
        "s[1] != '0'",
        "u[i] < v[i] <= n",
        "If u[i] == 1, w[i] <= 9",
        "(u[i], v[i]) != (1, 1)",
        "all w[i] are distinct",
        "the pairs (u[i], v[i]) are distinct",
        "w[i] is sorted in ascending order",
        "the graph is a tree",
        "the graph is connected",
        "the graph is acyclic",
        "the graph has no repeated edges",
    ];
    for (spec, own) in [(leetcode(), &of_leetcode[..]), (stdin(), &of_stdin[..])] {
        for line in both.iter().chain(own) {
            let facts = spec.meaning(line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
            assert_eq!(printed(&spec, &facts), [*line]);
        }
    }
}

struct Random(u64);

impl Random {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        choices[(self.0 >> 33) as usize % choices.len()].clone()
    }

    fn formula(&mut self, leaves: &[Expr], depth: usize) -> Expr {
        use Op::*;
        if depth == 0 || self.pick(&[true, false, false]) {
            return self.pick(leaves);
        }
        let op = self.pick(&[Add, Subtract, Multiply, Remainder, Power, Min, Max]);
        Expr::binary(op, self.formula(leaves, depth - 1), self.formula(leaves, depth - 1))
    }
}

#[test]
fn a_random_fact_is_read_back_as_itself() {
    let mut random = Random(7);
    for spec in [leetcode(), stdin()] {
        let term = |text: &str| spec.terms(text).unwrap().remove(0);
        let leaves = ["n", "m", "len(s)", "3", "-7", "10^9", "5 * 10^4", "2^20 - 1"].map(term);
        let item = term("a[i]");
        let character = spec.items(term("s").path().unwrap()).unwrap();
        for _ in 0..60 {
            let relation = random.pick(&[Relation::Less, Relation::AtMost, Relation::Equal]);
            printed(&spec, &[Fact::compare(item.clone(), relation, random.formula(&leaves, 3))]);
            let mut codes = Vec::new();
            for run in [" ", "\"", "'", "(", ",", ".", "01", "\\", "abcdefg", "s", "XY"] {
                if random.pick(&[true, false]) {
                    codes.extend(run.bytes().map(|byte| Data::Number(byte.into())));
                }
            }
            codes.sort();
            if codes.len() > 1 {
                printed(&spec, &[Fact::Has(character.clone(), Property::OneOf(codes))]);
            }
        }
    }
}

#[test]
fn a_fact_that_an_example_breaks_is_not_added() {
    let format = Format::of_layout("n").unwrap();
    let mut spec = Spec::new(&format, &format.read("5\n"), &["1 <= n".into()]);
    let at_most =
        |limit| [Fact::compare(Expr::Value(vec![Expr::at(0)]), Relation::AtMost, Expr::at(limit))];
    assert_eq!(spec.add(&at_most(4)), Err(crate::Unread::Contradicted));
    assert_eq!(spec.add(&at_most(9)), Ok(()));
    assert_eq!(spec.texts(), ["1 <= n <= 9"]);
}
