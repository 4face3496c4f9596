//! From lines of constraints to inputs. Each check here reads the input's text on its own.

mod attacks;
mod dead_ends;
mod evidence;
mod guidance;
mod layouts;
mod learning;
mod promises;
mod shapes;
mod structures;

use notation::{Function, Parameter, Signature, Type, Value};

use crate::{Inputs, Recipe, SHAPES};
use spec::{Field, Format, Length};

fn function(name: &str, parameters: &str) -> Function {
    let parameter = |(name, kind): (&str, &str)| {
        let kind = if kind == "Tree" { Type::Tree } else { Type::from_rust(kind) };
        Parameter { name: name.into(), kind, in_place: false }
    };
    let parameters =
        parameters.split(", ").filter_map(|text| text.split_once(": ")).map(parameter).collect();
    Function { name: name.into(), parameters, returns: Type::Bool, answer_in: 0 }
}

fn format(parameters: &str) -> Format {
    format_returning(parameters, "bool")
}

pub fn format_returning(parameters: &str, returns: &str) -> Format {
    let function = Function { returns: Type::from_rust(returns), ..function("f", parameters) };
    Format::leetcode(&Signature::Function(function)).unwrap()
}

/// Each variable's name is one letter, which also serves as its id.
fn named(name: &str, field: Field) -> Field {
    Field::variable(name, field)
}

fn counted_by(name: &str, item: Field) -> Field {
    Field::list(item, Length::Formula(spec::Expr::named(name)))
}

fn inputs_of(format: Format, lines: &str, examples: &[&str]) -> Result<Inputs, String> {
    let lines: Vec<String> = lines.split("; ").map(Into::into).collect();
    Inputs::new(format, &lines, &Vec::from_iter(examples.iter().map(|text| text.to_string())), &[])
}

/// Inputs of every shape and of several sizes, with the smaller versions of some.
#[track_caller]
fn made(format: Format, lines: &str) -> Vec<String> {
    let inputs = inputs_of(format, lines, &[]).unwrap();
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    let recipe = |run: usize| Recipe {
        shape: run % SHAPES.len(),
        size: [1, 2, 4, 8, 30][run % 5],
        is_exact: run.is_multiple_of(7),
        seed: run as u64,
    };
    let mut all: Vec<_> = (0..240).filter_map(|run| inputs.make(recipe(run))).collect();
    assert!(all.len() >= 200, "only {} for {lines}", all.len());
    all.extend(
        all[..20]
            .iter()
            .flat_map(|data| inputs.smaller(data, 0).take(40).flatten())
            .collect::<Vec<_>>(),
    );
    all.iter().map(|data| inputs.write(data)).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn rows(text: &str) -> Vec<Vec<i64>> {
    Value::first_in(text).items().map(|row| numbers(row.text())).collect()
}

fn are_distinct<T: Ord + Clone>(items: &[T]) -> bool {
    std::collections::BTreeSet::from_iter(items).len() == items.len()
}

/// `keeps` gets the input's lines. The languages are separated by ` | `.
#[track_caller]
fn assert_keeps(parameters: &str, languages: &str, keeps: impl Fn(&[&str]) -> bool) {
    for lines in languages.split(" | ") {
        for text in made(format(parameters), lines) {
            assert!(keeps(&Vec::from_iter(text.lines())), "{text} breaks {lines}");
        }
    }
}

#[test]
fn chains_hold_with_arithmetic_and_named_lengths() {
    let lines = "n == nums.length; 1 <= k <= n / 2 <= 2 * 10^2; n is even; -2^4 < nums[i] <= min(n, 7) | \
                 nums.length == 2 * m; 1 ≤ k ≤ m ≤ 200; nums[i] 的取值范围是 [-15, 7]; nums[i] <= 2m";
    assert_keeps("nums: Vec<i32>, k: i32", lines, |input| {
        let nums = numbers(input[0]);
        let k = numbers(input[1])[0];
        let n = nums.len() as i64;
        n % 2 == 0 && (1..=n / 2).contains(&k) && nums.iter().all(|x| (-15..=n.min(7)).contains(x))
    });
    let lines = "m == grid.length; n == grid[i].length; 1 <= m, n <= 99; 2 <= m * n <= 20; grid[i][j] is either 0 or 1; grid[0][0] == 0";
    assert_keeps("grid: Vec<Vec<i32>>", lines, |input| {
        let grid = rows(input[0]);
        let cells = numbers(input[0]);
        grid.iter().all(|row| row.len() == grid[0].len())
            && (2..=20).contains(&cells.len())
            && cells[0] == 0
            && cells.iter().all(|&cell| cell < 2)
    });
}

#[test]
fn strings_keep_their_alphabets_and_sums() {
    let lengths = "1 <= words.length, words[i].length <= 50; sum(words[i].length) <= 60";
    let lines = format!(
        "{lengths}; words[i] consists of only lowercase English letters and '?'.; All the strings of words are unique. | \
         {lengths}; words[i] 仅由小写英文字母和 '?' 组成; words 中的所有字符串 互不相同"
    );
    assert_keeps("words: Vec<String>", &lines, |input| {
        let words: Vec<String> =
            Value::first_in(input[0]).items().filter_map(Value::as_string).collect();
        let all = words.concat();
        are_distinct(&words)
            && all.len() <= 60
            && all.chars().all(|c| c == '?' || c.is_ascii_lowercase())
    });
}

#[test]
fn the_count_of_an_alphabet_is_not_in_it() {
    let lines = [
        "s[i] is one following characters: 'a', 'b'.",
        "s consists of two characters 'a' and 'b'",
        "s contains only the 2 letters 'a' and 'b'",
    ];
    let lines = lines.map(|line| format!("1 <= s.length <= 9; {line}")).join(" | ");
    assert_keeps("s: String", &lines, |input| input[0].chars().all(|c| "\"ab".contains(c)));
}

#[test]
fn lists_keep_their_order_and_their_members() {
    let limits = "1 <= a.length <= 40; 1 <= a[i] <= 40";
    let lines = format!(
        "{limits}; a is sorted in a strictly increasing order.; b is a permutation of a.; x is in a. | \
         {limits}; a 按 严格递增 顺序排列; b 是 a 的一个排列; x 是 a 中的一个整数"
    );
    assert_keeps("a: Vec<i32>, b: Vec<i32>, x: i32", &lines, |input| {
        let a = numbers(input[0]);
        let mut b = numbers(input[1]);
        b.sort();
        a == b && are_distinct(&a) && a.contains(&numbers(input[2])[0])
    });
}

#[test]
fn edges_form_the_graph_that_is_promised() {
    let limits = "2 <= n <= 50; edges[i] = [ui, vi, wi]; 0 <= ui, vi < n; 1 <= wi <= 9";
    let reaches_all = |n: usize, edges: &[Vec<i64>]| {
        let mut reached = vec![0];
        for edge in edges.iter().cycle().take(n * edges.len()) {
            let new = [[edge[0], edge[1]], [edge[1], edge[0]]]
                .into_iter()
                .find(|[from, to]| reached.contains(from) && !reached.contains(to));
            reached.extend(new.map(|[_, to]| to));
        }
        reached.len() == n
    };
    let parameters = "n: i32, edges: Vec<Vec<i32>>";
    assert_keeps(
        parameters,
        &format!("{limits}; edges represents a valid tree. | {limits}; edges 表示一棵有效的树"),
        |input| {
            let n = numbers(input[0])[0] as usize;
            let edges = rows(input[1]);
            edges.len() == n - 1 && reaches_all(n, &edges)
        },
    );
    let lines = format!(
        "{limits}; edges.length <= 99; ui < vi; There are no repeated edges.; The graph is connected."
    );
    assert_keeps(parameters, &lines, |input| {
        let edges = rows(input[1]);
        let ends = Vec::from_iter(edges.iter().map(|edge| &edge[..2]));
        are_distinct(&ends)
            && ends.iter().all(|edge| edge[0] < edge[1])
            && reaches_all(numbers(input[0])[0] as usize, &edges)
    });
}

#[test]
fn a_search_tree_has_its_count_and_its_order() {
    let lines = "The number of nodes in the tree is in the range [2, 20].; 0 <= Node.val <= 99; root is a valid binary search tree. | \
                 树中节点数目在范围 [2, 20] 内; 0 <= Node.val <= 99; root 是合法的二叉搜索树";
    assert_keeps("root: Tree", lines, |input| {
        let tree = notation::TreeIndex::new(Value::first_in(input[0]));
        let value = |node: usize| numbers(tree.value(node).text())[0];
        let is_in_order = |node: usize| {
            let way = Vec::from_iter(std::iter::successors(Some(node), |&node| tree.parent(node)));
            way.windows(2).all(|step| {
                (tree.children(step[1])[0] == Some(step[0])) == (value(node) < value(step[1]))
            })
        };
        (2..=20).contains(&tree.count())
            && (0..tree.count()).all(is_in_order)
            && are_distinct(&numbers(input[0]))
    });
}

#[test]
fn calls_keep_their_number_and_their_arguments() {
    let methods = vec![function("get", "key: i32"), function("put_one", "key: i32, value: i32")];
    let design = Signature::Design {
        class: "Box".into(),
        constructor: function("new", "size: i32"),
        methods,
    };
    for calls in
        ["At most 9 calls will be made to get and putOne.", "最多调用 get 和 putOne 方法 9 次"]
    {
        for text in made(
            Format::leetcode(&design).unwrap(),
            &format!("1 <= size <= 5; 0 <= key < size; 7 <= value <= 8; {calls}"),
        ) {
            let names = text.lines().next().unwrap();
            let arguments = rows(text.lines().nth(1).unwrap());
            assert!(names.starts_with("[\"Box\"") && arguments.len() <= 10, "{text}");
            assert_eq!(
                names.matches("putOne").count(),
                arguments.iter().filter(|call| call.len() == 2).count()
            );
            assert!(
                arguments[1..]
                    .iter()
                    .all(|call| call[0] < arguments[0][0]
                        && call.get(1).is_none_or(|value| *value >= 7)),
                "{text}"
            );
        }
    }
}

#[test]
fn test_cases_in_one_input_keep_their_own_limits_and_their_sum() {
    let number = || Field::Word(Type::Integer("usize"));
    let case = Field::Tuple(vec![named("n", number()), named("a", counted_by("n", number()))]);
    let format = Format::stdin(vec![named("t", number()), counted_by("t", case)]).unwrap();
    let all = made(
        format,
        "1 <= t <= 10; 1 ≤ N ≤ 2×10^5; 1 \\le a_i \\le n; The sum of n does not exceed 40",
    );
    assert!(all.iter().any(|text| !are_distinct(&numbers(text)) && text.lines().count() > 10));
    for text in all {
        let lines: Vec<Vec<i64>> = text.lines().map(numbers).collect();
        assert_eq!(lines.len() as i64, 1 + 2 * lines[0][0], "{text}");
        assert!(
            lines[1..].chunks(2).all(|case| case[1].len() as i64 == case[0][0]
                && case[1].iter().all(|x| (1..=case[0][0]).contains(x))),
            "{text}"
        );
        assert!(lines[1..].chunks(2).map(|case| case[0][0]).sum::<i64>() <= 40, "{text}");
    }
}

#[test]
fn a_near_copy_never_swaps_a_count_with_its_list() {
    let number = || Field::Word(Type::Integer("i32"));
    let case = Field::Tuple(vec![named("n", number()), named("a", counted_by("n", number()))]);
    let format = Format::stdin(vec![named("t", number()), counted_by("t", case)]);
    let lines = ["1 <= t <= 9", "2 <= n <= 9", "1 <= a[i] <= 9"].map(String::from);
    let inputs = Inputs::new(format.unwrap(), &lines, &["1\n3\n4 5 6\n".into()], &[]).unwrap();
    let recipes =
        (0..500).map(|seed| Recipe { shape: SHAPES.len() - 1, size: 3, is_exact: false, seed });
    let texts: Vec<String> =
        recipes.flat_map(|it| inputs.make(it)).map(|it| inputs.write(&it)).collect();
    assert!(texts.len() > 400);
    for text in texts {
        assert!(!numbers(&text).contains(&0), "{text}");
    }
}

#[test]
fn what_is_not_understood_or_contradicted_is_named() {
    let deep = format!("1 <= {}n{}", "(".repeat(20_000), ")".repeat(20_000));
    for (line, why) in [
        ("n is a prime number", "not understood"),
        ("n is not even", "not understood"),
        ("n != n + 1", "not understood"),
        ("The input is valid", "not understood"),
        (&deep, "not understood"),
        ("n <= 4", "an example contradicts it"),
    ] {
        let inputs = inputs_of(format("n: i32"), &format!("1 <= n <= 9; {line}"), &["5"]).unwrap();
        assert_eq!(inputs.unread, [(line.to_owned(), why)]);
    }
    assert_eq!(
        inputs_of(format("s: String"), "1 <= s.length <= 9", &["\"ab\""]).unwrap().guessed,
        ["s[i]"]
    );
    assert!(
        inputs_of(format("n: i32"), "5 <= n; n <= 4", &[])
            .is_err_and(|cause| cause.contains("contradict"))
    );
    assert!(
        inputs_of(format("s: String"), "10^17 <= s.length <= 10^18", &[])
            .is_err_and(|cause| cause.contains("at most"))
    );
}

#[test]
fn a_line_about_two_lists_or_about_inner_ones_holds_for_each() {
    let words =
        |text: &str| Vec::from_iter(Value::first_in(text).items().filter_map(Value::as_string));
    let lines = "1 <= a.length, b.length <= 5; n == a[i].length == b[j].length; 1 <= n <= 5; All strings consist of digits.";
    assert_keeps("a: Vec<String>, b: Vec<String>", lines, |input| {
        let all = [words(input[0]), words(input[1])].concat();
        all.iter().all(|word| word.len() == all[0].len())
    });
    let lines = "1 <= a.length, a[i].length, a[i][j].length <= 3; a[i][j] is binary; All strings in a[i] are distinct.";
    assert_keeps("a: Vec<Vec<String>>", lines, |input| {
        Value::first_in(input[0]).items().all(|row| are_distinct(&words(row.text())))
    });
    let lines = "2 <= on.length <= 9; on[i] is true or false, and both on[0] and on[on.length - 1] are true.";
    assert_keeps("on: Vec<bool>", lines, |input| {
        input[0].starts_with("[true") && input[0].ends_with("true]")
    });
}

#[test]
fn a_stretched_input_has_the_size_that_was_asked_for() {
    let first = |parameters: &str, lines: &str| {
        let inputs = inputs_of(format(parameters), lines, &[]).unwrap().stretched_to(500)?;
        let recipe = Recipe { shape: 1, size: 500, is_exact: true, seed: 1 };
        let text = inputs.write(&inputs.make(recipe).unwrap());
        let items = Value::first_in(&text).items().filter(|item| item.text() != "null");
        Ok::<_, String>(Vec::from_iter(items.map(|item| item.text().to_owned())))
    };
    let nodes = "The number of nodes is in the range [0, 100]; 0 <= Node.val <= 9";
    assert_eq!(first("root: Tree", nodes).unwrap().len(), 500);
    let counted = "a.length == n; 1 <= n <= 30; 0 <= a[i] <= 9";
    assert_eq!(first("a: Vec<i32>, n: i32", counted).unwrap().len(), 500);

    let words = "1 <= a.length <= 100; 1 <= a[i].length <= 3; a[i] consists of digits";
    let words = first("a: Vec<String>", words).unwrap();
    assert!(words.len() == 500 && words.iter().all(|word| word.len() <= "'123'".len()));

    let few = first("a: Vec<i32>", "1 <= a.length <= 50; 1 <= a[i] <= 60; a is distinct");
    assert_eq!(few.unwrap_err(), "the constraints allow no size above 60");
}
