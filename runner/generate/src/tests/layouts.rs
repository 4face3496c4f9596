//! From a layout and its constraints to inputs. The checks read the text line by line.

use std::collections::BTreeSet;

use super::{are_distinct, inputs_of, numbers};
use crate::generate::Plan;
use crate::{Data, Format, Inputs, Recipe, SHAPES};
use spec::fact::{Expr, Fact, Op, Property, Relation};
use spec::format::ROUND;

#[track_caller]
fn inputs(layout: &str, lines: &str, samples: &[&str]) -> Inputs {
    let inputs = inputs_of(Format::of_layout(layout).unwrap(), lines, samples).unwrap();
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    inputs
}

/// Adds facts as they are, so that a test does not depend on the wording that gives them.
fn with_facts(mut inputs: Inputs, facts: impl IntoIterator<Item = Fact>) -> Inputs {
    inputs.facts.extend(facts);
    inputs.plan =
        Plan::new(&inputs.spec.format, &inputs.facts, &inputs.spec.examples, &[]).unwrap().0;
    inputs
}

fn has(field: usize, property: Property) -> Fact {
    Fact::Has(vec![Expr::at(field)], property)
}

fn tree(layout: &str, lines: &str) -> Inputs {
    let connected = Property::Connected(Some(Expr::Value(vec![Expr::at(0)])));
    with_facts(inputs(layout, lines, &[]), [has(1, connected), has(1, Property::Forest)])
}

/// Small inputs of every shape, and smaller versions of them. Each is read back as it was made.
#[track_caller]
fn texts(inputs: &Inputs) -> Vec<String> {
    let recipe = |run: usize| Recipe {
        shape: run % SHAPES.len(),
        size: [1, 2, 4, 8, 30][run % 5],
        is_exact: run.is_multiple_of(7),
        seed: run as u64,
    };
    let mut all = Vec::from_iter((0..120).filter_map(|run| inputs.make(recipe(run))));
    assert!(all.len() >= 110, "only {}", all.len());
    let smaller = all[..10].iter().flat_map(|data| inputs.smaller(data, 0).take(60).flatten());
    all.extend(Vec::from_iter(smaller));
    let write = |data: &Data| {
        let text = inputs.write(data);
        assert_eq!(inputs.read(&text), std::slice::from_ref(data), "{text}");
        assert!(text.ends_with('\n'));
        assert!(text.lines().all(|line| line.trim() == line && !line.contains("  ")), "{text}");
        text
    };
    all.iter().map(write).collect()
}

fn tables(inputs: &Inputs) -> Vec<Vec<Vec<i64>>> {
    texts(inputs).iter().map(|text| text.lines().map(numbers).collect()).collect()
}

fn largest(inputs: &Inputs, shape: &str) -> Data {
    let shape = SHAPES.iter().position(|it| *it == shape).unwrap();
    inputs.make(Recipe { shape, size: inputs.largest(), is_exact: true, seed: 1 }).unwrap()
}

fn sizes(inputs: &Inputs, data: &Data) -> String {
    let sizes = inputs.sizes(data).into_iter().map(|it| format!("{}={}", it.name, it.amount));
    Vec::from_iter(sizes).join(" ")
}

/// The text at which shrinking stops, if inputs fail for as long as `fails` says so.
fn shrunk(inputs: &Inputs, text: &str, fails: impl Fn(&str) -> bool) -> String {
    let mut data = inputs.read(text).remove(0);
    loop {
        let next = inputs.smaller(&data, 0).flatten().find(|it| fails(&inputs.write(it)));
        match next {
            Some(next) => data = next,
            None => return inputs.write(&data),
        }
    }
}

#[test]
fn a_sample_is_written_back_with_the_lines_of_its_layout() {
    for (layout, text) in [
        ("n s:str c:char x:real", "3 ab # -0.25\n"),
        ("n; a[2n-1]; p[2^n]", "1\n7\n8 9\n"),
        ("n m; a[n][m]; k", "2 3\n1 2 3\n4 5 6\n7\n"),
        ("n m; a[n]; b[m]; k", "0 1\n\n5\n6\n"),
        ("n m; (u v)[n]; (x)[m]", "0 2\n5\n6\n"),
        ("h; (s:str)[h]; t:str[h]", "2\n#.\n..\nab c\n"),
        ("n; (k a[k])[n]", "3\n2 5 6\n0\n1 7\n"),
        ("n; (k (a b)[k])[n]", "2\n2 1 2 3 4\n1 5 6\n"),
        ("t; (n; a[n]; (u v)[n-1])[t]", "2\n1\n5\n2\n6 7\n1 2\n"),
        ("q; (1 x y | 2 y | 3 k; a[k] | \"END\")[q]", "4\n2 9\nEND\n3 2\n7 8\n1 4 5\n"),
        ("(a b)[..]", "1 2\n3 4\n"),
        ("N n; a[n]; b[..]", "2 1\n9223372036854775807\n-9223372036854775808 0\n"),
    ] {
        let format = Format::of_layout(layout).unwrap();
        let in_one_line = format.read(&text.replace('\n', " "));
        assert_eq!(format.write(&in_one_line[0]), text, "{layout}");
    }
}

#[test]
fn a_wrong_layout_is_refused_with_its_place() {
    let deep = "(".repeat(500);
    let long = format!("n; a[n{}]", "+n".repeat(500));
    for (layout, error) in [
        (" ; ", "empty"),
        ("n; a[m]", "character 6 of the layout, \"m]\": a length is made of"),
        ("s:str; a[s]", "integers that come earlier"),
        ("n; (k)[n]; a[k]", "integers that come earlier"),
        ("q; (1 k | 2 a[k])[q]", "integers that come earlier"),
        ("n; a[n", "at the end of the layout: `]` is missing"),
        ("n:text", "the types are"),
        ("n, m", "character 2"),
        ("n; (u v)", "needs a count"),
        ("n; (x | y)[n]", "starts with a number"),
        ("n; (1 x | 1 y)[n]", "two kinds"),
        ("a[..]; n", "nothing can follow"),
        ("n; (a[..])[n]", "outermost"),
        ("n)", "has no `(`"),
        (&deep, "too deep"),
        (&long, "too long"),
        (&"n ".repeat(2000), "longer than"),
    ] {
        let found = Format::of_layout(layout).err().unwrap();
        assert!(found.contains(error), "{layout}: {found}");
    }
}

#[test]
fn test_cases_share_their_sum_in_several_ways() {
    let lines =
        "1 <= t <= 100; 1 <= n <= 2000; 1 <= a_i <= 10^18; The sum of n does not exceed 2000";
    let inputs = inputs("t; (n; a[n])[t]", lines, &[]);
    for lines in tables(&inputs) {
        assert_eq!(lines.len() as i64, 1 + 2 * lines[0][0]);
        assert!(lines[1..].chunks(2).all(|case| case[0] == [case[1].len() as i64]));
    }
    assert_eq!(sizes(&inputs, &largest(&inputs, "random")), "n=2000 t=1");
    let many = inputs.write(&largest(&inputs, "extremes"));
    assert_eq!(Vec::from_iter(many.lines().skip(1).step_by(2)), ["20"; 100]);
    assert!(many.contains(" 1000000000000000000"));
}

#[test]
fn a_test_case_with_no_list_reaches_its_limit_too() {
    let lines = "1 <= t <= 100; 1 <= k <= n <= 2000; The sum of n does not exceed 2000";
    let cases = inputs("t; (n k)[t]", lines, &[]);
    assert_eq!(sizes(&cases, &largest(&cases, "random")), "n=2000 t=1");
}

#[test]
fn a_count_of_rows_that_no_line_limits_is_a_guess() {
    assert_eq!(inputs("n; (a b)[n]", "n <= 9; 1 <= a, b <= 9", &[]).guessed, ["n"]);
    assert!(inputs("n; a[2*n]", "1 <= n; 1 <= a_i <= 9", &[]).guessed.contains(&"n".into()));
    assert!(inputs("n m; a[n*m]", "1 <= n, m <= 9; 1 <= a_i <= 9", &[]).guessed.is_empty());
    let to_the_end = inputs("(a b)[..]", "1 <= a, b <= 9", &["1 2\n"]);
    assert_eq!(to_the_end.guessed, ["the number of `rows`"]);
    assert_eq!(sizes(&to_the_end, &to_the_end.examples()[0]), "rows=1");
    assert!(tables(&to_the_end).iter().any(|lines| lines.len() > 5));
}

#[test]
fn rows_that_no_number_counts_can_be_limited() {
    for (layout, sample, most) in [("(a b)[..]", "1 2\n", 3), ("(a b)[until 0 0]", "1 2\n0 0\n", 4)]
    {
        let limited = inputs(layout, "1 <= a, b <= 9; rows <= 3", &[sample]);
        assert!(limited.guessed.is_empty(), "{layout}");
        assert_eq!(tables(&limited).iter().map(Vec::len).max(), Some(most), "{layout}");
    }
}

#[test]
fn a_number_within_a_product_gets_its_limits() {
    let halved = inputs("n k", "1 <= n <= 900; 0 <= 2k <= n", &[]);
    assert!(tables(&halved).iter().all(|lines| (0..=lines[0][0] / 2).contains(&lines[0][1])));
    let counted = inputs("n m; a[n*m]", "n <= 20; m <= 30; 1 <= a_i <= 9", &[]);
    assert!(tables(&counted).iter().all(|lines| lines[0].iter().all(|count| *count > 0)));
    assert_eq!(sizes(&counted, &largest(&counted, "random")), "m=30 n=20");
}

#[test]
fn a_sum_of_products_is_reached_and_kept() {
    let lines = "1 <= t <= 50; 1 <= n, m <= 900; 0 <= a[i][j] <= 9";
    let of_case = |at| Expr::Value(vec![Expr::at(1), Expr::Index(ROUND), Expr::at(at)]);
    let cells = Expr::Total(Op::Add, Expr::binary(Op::Multiply, of_case(0), of_case(1)).into());
    let limit = Fact::compare(cells, Relation::AtMost, Expr::at(900));
    let inputs = with_facts(inputs("t; (n m; a[n][m])[t]", lines, &[]), [limit]);
    texts(&inputs);
    assert_eq!(sizes(&inputs, &largest(&inputs, "random")), "n=30 m=30 t=1");
    assert_eq!(sizes(&inputs, &largest(&inputs, "extremes")), "t=50 n=4 m=4");
}

#[test]
fn the_limit_of_a_grid_does_not_hold_back_the_queries() {
    let lines = "1 <= h, w <= 500; h * w <= 400; 1 <= q <= 3000; 0 <= a[i][j] <= 1; 1 <= r <= h; 1 <= c <= w";
    let inputs = inputs("h w q; a[h][w]; (r c)[q]", lines, &[]);
    assert_eq!(sizes(&inputs, &largest(&inputs, "random")), "q=3000 h=20 w=20");
}

#[test]
fn queries_of_all_kinds_are_mixed_and_keep_their_bounds() {
    let lines = "1 <= n, q <= 50; 1 <= x <= n; -9 <= v <= -1; 1 <= l <= r <= n";
    let inputs = inputs("n q; (1 x v | 2 l r | 3 x | 4)[q]", lines, &["2 2\n4\n1 2 -3\n"]);
    for lines in tables(&inputs) {
        let n = lines[0][0];
        assert_eq!(lines.len() as i64, 1 + lines[0][1]);
        assert!(lines[1..].iter().all(|query| match query[..] {
            [1, x, v] => (1..=n).contains(&x) && (-9..0).contains(&v),
            [2, l, r] => 1 <= l && l <= r && r <= n,
            [3, x] => (1..=n).contains(&x),
            _ => *query == [4],
        }));
    }
    for shape in ["equal", "largest values", "random"] {
        let text = inputs.write(&largest(&inputs, shape));
        assert_eq!(BTreeSet::from_iter(text.lines().skip(1).map(|it| &it[..1])).len(), 4);
    }
}

#[test]
fn decimals_have_the_digits_of_the_samples() {
    let samples = ["1.500 2\n", "0.125 3.5\n"];
    for text in texts(&inputs("x:real y:real", "0 < x < 100; -5 <= y <= 5", &samples)) {
        let digits = |word: &str| word.split_once('.').map_or(0, |(_, digits)| digits.len());
        let (x, y) = text.trim().split_once(' ').unwrap();
        assert!(digits(x) == 3 && digits(y) <= 1 && x != "0.000", "{text}");
    }
}

#[test]
fn distinct_pairs_can_fill_all_that_there_are() {
    let pairs = inputs("n m; (u v)[m]", "2 <= n <= 12; 1 <= m <= 66; 1 <= u < v <= n", &[]);
    let pairs = with_facts(pairs, [has(2, Property::Distinct(vec![0, 1]))]);
    assert!(tables(&pairs).iter().all(|lines| are_distinct(&lines[1..])));
    assert_eq!(sizes(&pairs, &largest(&pairs, "equal")), "m=66 n=12");
}

#[test]
fn distinct_items_keep_a_rule_about_their_index() {
    let rows = inputs("n; a[n][n-1]", "3 <= n <= 20; 1 <= a[i][j] <= n", &[]);
    let row = vec![Expr::at(1), Expr::Index(0)];
    let cell = Expr::Value([&row[..], &[Expr::Index(1)]].concat());
    let own = Expr::binary(Op::Add, Expr::Index(0), Expr::at(1));
    let facts = [
        Fact::compare(cell, Relation::Unequal, own),
        Fact::Has(row, Property::Distinct(Vec::new())),
    ];
    let rows = with_facts(rows, facts);
    for lines in tables(&rows) {
        assert!((1..).zip(&lines[1..]).all(|(own, row)| are_distinct(row) && !row.contains(&own)));
    }
    assert_eq!(sizes(&rows, &largest(&rows, "equal")), "n=20");
}

#[test]
fn an_index_may_choose_the_row_that_limits_another() {
    let lines = "1 <= n, q <= 9; 1 <= k <= 9; 0 <= a[i] <= 9; 1 <= s <= n; 1 <= t <= 9";
    let of_query = |at| Expr::Value(vec![Expr::at(3), Expr::Index(ROUND), Expr::at(at)]);
    let row = Expr::binary(Op::Subtract, of_query(0), Expr::at(1));
    let length = Expr::Value(vec![Expr::at(2), row, Expr::at(0)]);
    let limit = Fact::compare(of_query(1), Relation::AtMost, length);
    for lines in tables(&with_facts(inputs("n q; (k a[k])[n]; (s t)[q]", lines, &[]), [limit])) {
        let queries = &lines[1 + lines[0][0] as usize..];
        assert!(queries.iter().all(|query| query[1] <= lines[query[0] as usize][0]));
    }
}

#[test]
fn a_maze_has_one_start_and_one_goal() {
    let lines = "2 <= h, w <= 30; s.length == w; s consists of '.', '#', 'S' and 'G'";
    let once = |mark| has(2, Property::Occurs { number: mark as i64, least: 1, most: 1 });
    let maze = with_facts(inputs("h w; (s:str)[h]", lines, &[]), ['S', 'G'].map(once));
    for text in texts(&maze) {
        assert_eq!([text.matches('S').count(), text.matches('G').count()], [1, 1]);
    }
    assert_eq!(sizes(&maze, &largest(&maze, "random")), "h=30 w=30");
}

#[test]
fn shrinking_lowers_counts_with_their_lists() {
    let grid = inputs("h w; a[h][w]", "1 <= h, w <= 9; 0 <= a[i][j] <= 9", &[]);
    assert_eq!(shrunk(&grid, "2 4\n1 2 3 4\n5 6 7 8\n", |it| it.contains('7')), "1 1\n7\n");
    let tree = tree("n; (u v w)[n-1]", "2 <= n <= 9; 1 <= u < v <= n; 0 <= w <= 99");
    assert!(tables(&tree).iter().all(|lines| lines[1..].iter().all(|edge| edge[0] < edge[1])));
    let path = "5\n1 2 0\n2 3 0\n3 5 77\n4 5 0\n";
    assert_eq!(shrunk(&tree, path, |it| it.contains("77")), "2\n1 2 77\n");
    let lines = "1 <= t <= 9; 1 <= n <= 9; 0 <= a_i <= 99";
    let cases = inputs("t; (n; a[2*n])[t]", lines, &[]);
    assert_eq!(shrunk(&cases, "2\n1\n1 2\n2\n77 3 4 5\n", |it| it.contains("77")), "1\n1\n77 0\n");
}
