//! What can be told of one input, and how it shrinks.

use super::*;
use crate::{Bound, Data, Seen};

fn one(inputs: &Inputs, text: &str) -> Data {
    inputs.read(text).pop().unwrap()
}

fn counted_list(lines: &str, example: &str) -> Inputs {
    let number = || Field::Word(Type::Integer("usize"));
    let list = counted_by("n", number());
    let format = Format::stdin(vec![named("n", number()), named("a", list)]).unwrap();
    inputs_of(format, lines, &[example]).unwrap()
}

#[test]
fn the_broken_line_is_one_that_was_read() {
    let lines = "1 ≤ a.length ≤ 3; a[i] is prime; a is sorted";
    let inputs = inputs_of(format("a: Vec<i32>"), lines, &["[2,3]"]).unwrap();
    let broken = |text| inputs.broken_line(&one(&inputs, text));
    assert_eq!(broken("[4,3,2,1]").unwrap(), "1 ≤ a.length ≤ 3");
    assert_eq!(broken("[3,2]").unwrap(), "a is sorted");
    assert_eq!(broken("[4,4]"), None);
    assert!(inputs.read("[\"x\"]").is_empty());
}

#[test]
fn a_missing_bound_is_a_guess_only_beyond_the_examples_on_its_side() {
    let inputs = counted_list("n <= 100; 0 <= a[i]", "3\n4 9 2\n");
    assert_eq!(inputs.guessed, ["n", "a[i]"]);
    let guesses = |text| inputs.guesses_in(&one(&inputs, text));
    assert_eq!(guesses("0"), [("n".into(), Bound::Lower)]);
    assert_eq!(guesses("3 1 10 1"), [("a[i]".into(), Bound::Upper)]);
    assert!(guesses("5 0 9 1 1 1").is_empty());
    assert!(counted_list("0 <= n <= 9; 0 <= a[i] <= 9", "1 1").guessed.is_empty());
}

#[test]
fn a_number_with_no_limit_may_be_an_index() {
    let inputs = counted_list("1 <= n <= 100; 1 <= a[i]", "3\n1 3 2\n");
    let guesses = |text| inputs.guesses_in(&one(&inputs, text));
    assert_eq!(guesses("1 2"), [("a[i]".into(), Bound::Upper)]);
    assert!(guesses("2 2 1").is_empty());
}

#[test]
fn an_input_is_like_the_examples_if_it_has_what_they_all_have() {
    let examples = ["[1,2,2]\n[[0,1],[1,0]]", "[0,5]\n[[0,1,0],[1,0,1],[0,1,0]]"];
    let inputs = inputs_of(format("a: Vec<i32>, g: Vec<Vec<i32>>"), "", &examples).unwrap();
    let is_like = |text| inputs.is_like_examples(&one(&inputs, text));
    assert!(is_like("[7,7,8]\n[[0,3],[3,0]]"));
    assert!(!is_like("[8,7,7]\n[[0,3],[3,0]]"));
    assert!(!is_like("[-7,7,8]\n[[0,3],[3,0]]"));
    assert!(!is_like("[7,7,8]\n[[0,3],[2,0]]"));
}

#[test]
fn sizes_have_the_statements_names() {
    let sizes = |inputs: Inputs, text: &str| {
        let sizes = inputs.sizes(&one(&inputs, text));
        Vec::from_iter(sizes.iter().map(|it| format!("{} = {}", it.name, it.amount))).join(", ")
    };
    let of = |parameters, lines| inputs_of(format(parameters), lines, &[]).unwrap();
    let grid = of("g: Vec<Vec<i32>>", "m == g.length; n == g[i].length; 1 <= m, n <= 9");
    assert_eq!(sizes(grid, "[[1,2,3],[4,5,6]]"), "n = 3, m = 2");
    assert_eq!(sizes(of("a: Vec<i32>, k: i32", ""), "[1,2]\n70"), "a.length = 2");
    assert_eq!(sizes(of("root: Tree", ""), "[1,null,2]"), "nodes = 2");
    assert_eq!(sizes(of("x: i32, y: i32", ""), "4\n70"), "y = 70, x = 4");
    assert_eq!(sizes(counted_list("", "1 1"), "2 8 8"), "n = 2");
}

#[test]
fn a_text_is_new_once() {
    let mut seen = Seen::default();
    assert_eq!(["a", "b", "a"].map(|text| seen.add(text)), [true, true, false]);
}

/// Takes the first smaller input that still fails, until there is none. Also counts the tries.
fn shrink(inputs: &Inputs, mut data: Data, fails: impl Fn(&Data) -> bool) -> (Data, usize) {
    let mut tries = 0;
    loop {
        let next = inputs.smaller(&data, 0).flatten().inspect(|_| tries += 1).find(&fails);
        let Some(next) = next else { return (data, tries) };
        assert!(tries < 100_000, "shrinking goes in circles");
        data = next;
    }
}

#[test]
fn a_square_grid_that_fails_for_its_size_ends_plain_in_a_few_steps() {
    let lines = "n == g.length == g[i].length; 1 <= n <= 100; 0 <= g[i][j] <= 9";
    let inputs = inputs_of(format("g: Vec<Vec<i32>>"), lines, &[]).unwrap();
    let grid = inputs.make(Recipe { shape: 1, size: 100, is_exact: true, seed: 1 }).unwrap();
    let (end, tries) = shrink(&inputs, grid, |data| data.numbers().len() >= 39 * 39);
    assert_eq!(end.numbers(), [0; 39 * 39]);
    assert!(tries < 40, "{tries}");
}

#[test]
fn fills_and_single_changes_do_not_undo_each_other() {
    let lines = "a.length == 80; 0 <= a[i] <= 9";
    let inputs = inputs_of(format("a: Vec<i32>"), lines, &[]).unwrap();
    for seed in 0..20 {
        let list = inputs.make(Recipe { shape: 1, size: 80, is_exact: true, seed }).unwrap();
        let sum = |data: &Data| data.numbers().iter().sum::<i64>();
        let (end, _) = shrink(&inputs, list.clone(), |data| sum(data) >= sum(&list) / 2);
        assert_ne!(end, list);
    }
}

fn shrunk_text(inputs: &Inputs, text: &str, fails: impl Fn(&str) -> bool) -> String {
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    inputs.write(&shrink(inputs, one(inputs, text), |data| fails(&inputs.write(data))).0)
}

#[test]
fn a_method_that_the_failure_does_not_need_is_not_called() {
    let methods = ["put", "erase", "get"].map(|name| function(name, "x: i32")).to_vec();
    let class = Signature::Design { class: "A".into(), constructor: function("new", ""), methods };
    let lines = "0 <= x <= 9; At most 60 calls will be made.";
    let calls = "[\"A\",\"put\",\"erase\",\"get\"]\n[[],[4],[1],[0]]\n";
    let inputs = inputs_of(Format::leetcode(&class).unwrap(), lines, &[calls]).unwrap();
    let end = shrunk_text(&inputs, calls, |text| text.contains("erase"));
    assert_eq!(end, "[\"A\",\"erase\"]\n[[],[0]]\n");
}

#[test]
fn a_connected_graph_loses_the_nodes_between_the_edges_that_matter() {
    let fails = |text: &str| text.contains("77") && text.contains("88");
    let lines = "2 <= n <= 50; 1 <= edges.length <= 99; edges[i].length == 3; \
                 0 <= edges[i][0], edges[i][1] <= n - 1; 1 <= edges[i][2] <= 99; \
                 edges[i][0] != edges[i][1]; There are no repeated edges.; The graph is connected.";
    let inputs = inputs_of(format("n: i32, edges: Vec<Vec<i32>>"), lines, &[]).unwrap();
    let end = shrunk_text(&inputs, "6\n[[0,1,77],[1,2,1],[2,3,1],[3,4,1],[4,5,88]]\n", fails);
    assert!(end.starts_with("3\n"), "{end}");

    let lines = "2 <= n <= 50; 1 <= m <= 99; 1 <= u, v <= n; u != v; 1 <= w, a[i] <= 99; \
                 The graph is connected";
    let layout = Format::of_layout("n m; a[n]; (u v w)[m]").unwrap();
    let inputs = inputs_of(layout, lines, &[]).unwrap();
    let end = shrunk_text(&inputs, "4 3\n77 1 1 88\n1 2 1\n2 3 1\n3 4 1\n", fails);
    assert!(end.starts_with("2 1\n77 88\n"), "{end}");
}

#[test]
fn nodes_get_values_of_their_own_as_far_as_the_failure_stays() {
    let lines = "1 <= root.length <= 9; -9 <= root[i] <= 9";
    let inputs = inputs_of(format("root: Tree"), lines, &[]).unwrap();
    let relabelled = |fails: fn(&Data) -> bool| {
        let next = |data: &Data| inputs.relabelled(data).into_iter().find(fails);
        let steps = std::iter::successors(Some(one(&inputs, "[0,0,0,null,0]")), next);
        inputs.write(&steps.last().unwrap())
    };
    assert_eq!(relabelled(|_| true), "[1,2,3,null,4]\n");
    assert_eq!(relabelled(|data| data.numbers()[..2] == [0, 0]), "[0,0,2,null,1]\n");
}
