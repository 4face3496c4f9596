use notation::{Function, Language, Parameter, Signature, Type};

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
        ("grid", "Vec<Vec<i32>>"),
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

/// The lines in Chinese, after a check that they mean the same.
#[track_caller]
pub fn in_chinese(spec: &Spec) -> Vec<String> {
    let lines = Language::Chinese.during(|| spec.translated(&spec.texts()));
    let meanings = |lines: &[String]| {
        let spec = Spec::new(&spec.format, &[], lines);
        Vec::from_iter(spec.lines().iter().map(|line| (line.facts.clone(), line.unread)))
    };
    assert_eq!(meanings(&lines), meanings(&spec.texts()), "{lines:?}");
    lines
}

/// The English and the Chinese lines for the facts, after a check that they mean just those.
#[track_caller]
fn printed(empty: &Spec, facts: &[Fact]) -> [Vec<String>; 2] {
    let mut spec = empty.clone();
    assert_eq!(spec.add(facts), Ok(()), "{facts:?}");
    let again = Spec::new(&spec.format, &[], &spec.texts());
    let read = Vec::from_iter(again.stated());
    let is_same = read.len() == facts.len() && facts.iter().all(|fact| read.contains(&fact));
    assert!(is_same, "{facts:?} became {:?} and then {read:?}", spec.texts());
    [spec.texts(), in_chinese(&spec)]
}

#[test]
fn these_lines_are_printed_as_they_are_written() {
    let both = [
        "1 <= n <= 2 * 10^5",
        "-2^31 <= a[i] <= 2^31 - 1",
        "0.5 < x <= 100",
        "a[i] != a[i + 1]",
        "sum(a[i]) <= n * (m - 1)",
        "n is even → n 是偶数",
        "a[i] is -1, 0 or 1 → a[i] 为 -1、0 或 1",
        "s consists of lowercase English letters, digits and '?' → s 仅由小写字母、数字和 '?' 组成",
        "s consists of 'a' to 'e' → s 仅由 'a' 到 'e' 组成",
        "s is \"No\" or \"Yes\" → s 为 \"No\" 或 \"Yes\"",
        "s contains at least one '1' → s 中至少有一个 '1'",
        "s contains exactly 2 '#' → s 中恰好有 2 个 '#'",
        "s has no leading zeros → s 不含前导零",
        "s is a valid parentheses string → s 是合法的括号序列",
        "the characters of s are distinct → s 中的字符互不相同",
        "the values of a are distinct → a 中的元素互不相同",
        "a is sorted in strictly descending order → a 严格递减",
        "n is not in a → n 不在 a 中",
        "n is in a → n 在 a 中",
        "n is odd → n 是奇数",
        "s consists of printable ASCII characters → s 仅由可打印的 ASCII 字符组成",
        "s consists of uppercase English letters → s 仅由大写字母组成",
        "s contains exactly one '#' → s 中恰好有一个 '#'",
        "s contains at most one '#' → s 中至多有一个 '#'",
        "s contains at most 2 '#' → s 中至多有 2 个 '#'",
        "a contains at least 2 7 → a 中至少有 2 个 7",
        "s has no leading or trailing spaces → s 不含前导或尾随空格",
        "s has words separated by a single space → s 中的单词由单个空格分隔",
        "a is sorted in descending order → a 单调不增",
        "a is sorted in strictly ascending order → a 严格递增",
    ];
    let of_leetcode = [
        "1 <= s.length <= 100",
        "a[i] < i for 0 < i → 对于 0 < i，有 a[i] < i",
        "b is a permutation of a → b 是 a 的一个排列",
        "edges is a tree → edges 构成一棵树",
        "edges has no repeated edges → edges 中没有重边",
        "edges is connected → edges 是连通的",
        "edges is acyclic → edges 中没有环",
        "the values of grid are distinct → grid 中的元素互不相同",
        "the rows of grid are distinct → grid 的各行互不相同",
        "the pairs (edges[i][0], edges[i][1]) are distinct → 数对 (edges[i][0], edges[i][1]) 互不相同",
        "edges[i][1] < edges[i + 1][0]",
        "edges[i][j] != edges[i][k]",
    ];
    let of_stdin = [
        "2 <= |s| <= 100",
        "a[i] < i",
        "a[1] < a[n]",
        "s[1] != '0'",
        "u[i] < v[i] <= n",
        "If u[i] == 1, w[i] <= 9 → 如果 u[i] == 1，则 w[i] <= 9",
        "(u[i], v[i]) != (1, 1)",
        "all w[i] are distinct → w[i] 互不相同",
        "the pairs (u[i], v[i]) are distinct → 数对 (u[i], v[i]) 互不相同",
        "w[i] is sorted in ascending order → w[i] 单调不减",
        "the tuples (u[i], v[i], w[i]) are distinct → 各行的 (u[i], v[i], w[i]) 互不相同",
        "the graph is a tree → 给出的图构成一棵树",
        "the graph is connected → 给出的图是连通的",
        "the graph is acyclic → 给出的图中没有环",
        "the graph has no repeated edges → 给出的图中没有重边",
    ];
    let of_two_graphs = [
        "the graph (u[i], v[i]) is connected → 图 (u[i], v[i]) 是连通的",
        "the graph (x[i], y[i]) is simple → 图 (x[i], y[i]) 中没有重边和自环",
    ];
    let check = |spec: Spec, lines: &[&str]| {
        for pair in lines {
            let (line, chinese) = pair.split_once(" → ").unwrap_or((pair, pair));
            let facts = spec.meaning(line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
            assert_eq!(printed(&spec, &facts), [[line], [chinese]]);
        }
    };
    check(leetcode(), &[&both[..], &of_leetcode].concat());
    check(stdin(), &[&both[..], &of_stdin].concat());
    check(
        Spec::new(&Format::of_layout("n m; (u v)[m]; (x y)[m]").unwrap(), &[], &[]),
        &of_two_graphs,
    );
}

#[test]
fn a_line_is_translated_by_its_wording_and_not_by_its_facts() {
    let lines =
        ["if grid[u] contains v, then grid[v] contains u", "n <= 220 (or 2^20?)", "n must be even"];
    let wanted =
        ["如果 grid[u] 包含 v，那么 grid[v] 包含 u", "n <= 220（或 2^20？）", "n must be even"];
    assert_eq!(in_chinese(&Spec::new(&leetcode().format, &[], &lines.map(String::from))), wanted);

    // This line is read as "no repeated edges".
    let mut spec = leetcode();
    let edges = spec.terms("edges").unwrap()[0].path().unwrap().clone();
    spec.add(&[Fact::Has(edges, Property::Distinct(Vec::new()))]).unwrap();
    assert_eq!(in_chinese(&spec), ["edges 的各行互不相同"]);
}

#[test]
fn the_usual_chinese_wordings_are_read() {
    let spec = stdin();
    for wordings in [
        "a_i are distinct|a_i 互不相同|a_i 两两不同|a_i 各不相同|a_i 两两不等",
        "a is sorted|a 单调不减|序列 a 单调不降|a 已排序",
        "a is increasing|a 单调递增|a_i 单调上升|a 严格单调递增",
        "a is non-increasing|a 单调不增",
        "1 <= a_i <= n, a_i are distinct|a 是 1 到 n 的排列|a 是 1~n 的一个排列",
        "the graph is connected|图连通|该图是连通图",
        "the graph is simple|无重边和自环|图中不存在自环和重边",
        "the graph is a tree|是一棵树|这些边构成一棵树",
        "s consists of 0 and 1|s 只包含 0 和 1|s 是 01 串|s 是 01 字符串",
        "If u_i = 1, w_i <= 9|若 u_i = 1，则 w_i <= 9|当 u_i = 1 时，w_i <= 9",
    ] {
        let (english, chinese) = wordings.split_once('|').unwrap();
        for line in chinese.split('|') {
            assert_eq!(spec.meaning(line), Ok(spec.meaning(english).unwrap()), "{line}");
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
                let fact = Fact::Has(character.clone(), Property::OneOf(codes));
                let [english, chinese] = printed(&spec, &[fact]);
                assert_ne!(english, chinese);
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
