//! Each structure is looked for in inputs that were made from lines of constraints.

use std::collections::{BTreeSet, VecDeque};

use notation::Signature;
use notation::random::Random;

use super::format_returning;
use crate::{Data, Format, Inputs, Recipe, SHAPES};

fn inputs(format: Format, lines: &str) -> Inputs {
    let lines = Vec::from_iter(lines.split("; ").map(String::from));
    let inputs = Inputs::new(format, &lines, &[], &[]).unwrap();
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    inputs
}

fn function(parameters: &str, lines: &str) -> Inputs {
    inputs(format_returning(parameters, "bool"), lines)
}

fn stdin(layout: &str, lines: &str) -> Inputs {
    inputs(Format::of_layout(layout).unwrap(), lines)
}

fn index_of(shape: &str) -> usize {
    SHAPES.iter().position(|it| *it == shape).unwrap()
}

/// The fields of the largest input.
fn largest(inputs: &Inputs, shape: &str) -> Vec<Data> {
    let recipe = Recipe { shape: index_of(shape), size: inputs.largest(), is_exact: true, seed: 1 };
    inputs.make(recipe).unwrap().items().to_vec()
}

fn rows(table: &Data) -> Vec<Vec<i64>> {
    table.items().iter().map(Data::numbers).collect()
}

fn text(data: &Data) -> String {
    data.numbers().into_iter().map(|code| code as u8 as char).collect()
}

/// How many steps lead from the top left to each cell that can be reached over cells like it.
fn distances(grid: &[Vec<i64>]) -> Vec<Vec<Option<usize>>> {
    let mut found = vec![vec![None; grid[0].len()]; grid.len()];
    let mut queue = VecDeque::from([(0usize, 0usize, 0)]);
    while let Some((y, x, steps)) = queue.pop_front() {
        if grid.get(y).and_then(|row| row.get(x)) == Some(&grid[0][0]) && found[y][x].is_none() {
            found[y][x] = Some(steps);
            let around = [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))];
            queue.extend(around.map(|(y, x)| (y, x, steps + 1)));
        }
    }
    found
}

const LIST: &str = "1 <= a.length <= 100; 0 <= a[i] <= 1000; 1 <= k <= 10^6";
const WORDS: &str = "1 <= s.length <= 50; 1 <= w.length <= 30; 1 <= w[i].length <= 5; \
    s and w[i] consist of only lowercase English letters.; All the strings of w are unique.";
const LADDER_WORDS: &str = "1 <= s.length <= 6; t.length == s.length; 1 <= w.length <= 60; \
    w[i].length == s.length; s, t, and w[i] consist of lowercase English letters.; s != t; \
    All the words in w are unique.";
const EDGES: &str = "2 <= n <= 40; 0 <= e.length <= 90; e[i] = [ui, vi]; 0 <= ui, vi < n; \
    ui != vi; 0 <= from, to < n";
const GRAPH: &str = "n: i32, e: Vec<Vec<i32>>, from: i32, to: i32";
const GRID: &str = "m == g.length; n == g[i].length; 1 <= m, n <= 21; g[i][j] is either 0 or 1";
const TESTS: &str = "1 <= t <= 100; 1 <= n <= 500; 1 <= p_i <= n; The sum of n does not exceed 500";

#[test]
fn a_list_is_consecutive_and_its_target_is_out_of_reach() {
    let inputs = function("a: Vec<i32>, k: i32", LIST);
    assert_eq!(largest(&inputs, "consecutive"), [Data::list(0..100), Data::Number(4951)]);
    assert!(largest(&inputs, "countdown")[0].numbers().ends_with(&[3, 2, 1, 0, 0]));
    let shuffled = largest(&inputs, "shuffled")[0].numbers();
    assert!(!shuffled.is_sorted() && BTreeSet::from_iter(shuffled).into_iter().eq(0..100));
    let even = largest(&inputs, "ladder");
    assert!(even[0].numbers().iter().all(|item| item % 2 == 0));
    assert_eq!(even[0].numbers().iter().sum::<i64>() % 4, 2);
    assert_eq!(even[1].numbers()[0] % 2, 1);
    let digits = largest(&inputs, "joined digits")[0].numbers();
    assert!(digits.contains(&1) && (digits.contains(&11) || digits.contains(&12)));
}

#[test]
fn a_palindrome_and_a_copy_are_off_in_few_places() {
    let inputs = function(
        "a: Vec<i32>, b: Vec<i32>",
        "1 <= a.length, b.length <= 100; 0 <= a[i], b[i] <= 9",
    );
    let list = largest(&inputs, "near palindrome")[0].numbers();
    assert_eq!(Vec::from_iter((0..100).filter(|&at| list[at] != list[99 - at])), [49, 50]);
    let both = rows(&Data::List(largest(&inputs, "near copies")));
    assert!((0..100).filter(|&at| both[0][at] != both[1][at]).count() <= 2);
    let pattern = largest(&inputs, "repeated pattern")[0].numbers();
    assert!((1..=2).contains(&(6..100).filter(|&at| pattern[at] != pattern[at - 6]).count()));
}

#[test]
fn words_and_their_text_are_made_from_each_other() {
    let inputs = function("s: String, w: Vec<String>", WORDS);
    let made = |shape: &str| {
        let fields = largest(&inputs, shape);
        (text(&fields[0]), Vec::from_iter(fields[1].items().iter().map(text)))
    };
    let (whole, words) = made("dead end");
    assert_eq!(whole, "a".repeat(49) + "b");
    assert_eq!(words, ["a", "aa", "aaa", "aaaa", "aaaaa"]);
    let (whole, words) = made("near copies");
    assert!(words.iter().filter(|word| whole.contains(*word)).count() > 20);
    let (whole, words) = made("countdown");
    let mut ends = BTreeSet::from([0]);
    for at in 0..whole.len() {
        let fitting = words.iter().filter(|word| whole[at..].starts_with(*word));
        if ends.contains(&at) {
            ends.extend(fitting.map(|word| at + word.len()));
        }
    }
    assert!(ends.last() > Some(&45));
}

#[test]
fn words_are_one_letter_apart_and_the_goal_is_not() {
    let fields =
        largest(&function("s: String, t: String, w: Vec<String>", LADDER_WORDS), "consecutive");
    let words = rows(&fields[2]);
    let neighbours = |word: &[i64]| {
        let is_near =
            |other: &&Vec<i64>| other.iter().zip(word).filter(|(a, b)| a != b).count() == 1;
        words.iter().filter(is_near).count()
    };
    assert_eq!((neighbours(&fields[0].numbers()), neighbours(&fields[1].numbers())), (6, 0));
    assert!(words.contains(&fields[1].numbers()));
}

#[test]
fn a_ladder_has_very_many_paths_and_may_lead_nowhere() {
    let inputs = function(GRAPH, EDGES);
    let paths = |shape: &str| {
        let fields = largest(&inputs, shape);
        assert_eq!(fields[2..], [Data::Number(0), Data::Number(39)]);
        let mut paths = [0u64; 40];
        paths[0] = 1;
        rows(&fields[1]).iter().for_each(|edge| paths[edge[1] as usize] += paths[edge[0] as usize]);
        paths
    };
    assert_eq!(paths("ladder")[39], 1 << 19);
    assert_eq!(paths("dead end")[38..], [1 << 18, 0]);
    assert_eq!(paths("consecutive"), [1; 40]);
    assert_eq!(paths("near copies")[12], 1 << 11);
}

#[test]
fn a_star_makes_a_long_chain_in_a_plain_union_find() {
    let edges = rows(&largest(&function(GRAPH, EDGES), "near palindrome")[1]);
    for side in [0, 1] {
        let mut parents = Vec::from_iter(0..40);
        let way = |parents: &[usize], node: i64| {
            let up = |&node: &usize| Some(parents[node]).filter(|parent| *parent != node);
            Vec::from_iter(std::iter::successors(Some(node as usize), up))
        };
        for edge in &edges {
            let [one, other] = [side, 1 - side].map(|end| way(&parents, edge[end]).pop().unwrap());
            parents[one] = other;
        }
        assert!(way(&parents, 0).len() >= 20);
    }
}

#[test]
fn adjacency_lists_and_matrices_hold_a_path() {
    let lines = "n == g.length; 1 <= n <= 9; 0 <= g[u].length < n; 0 <= g[u][i] < n";
    let lists = rows(&largest(&function("g: Vec<Vec<i32>>", lines), "consecutive")[0]);
    assert_eq!((lists.concat(), lists[8].len()), (Vec::from_iter(1..9), 0));
    let lines = "n == g.length; n == g[i].length; 1 <= n <= 9; g[i][j] is 1 or 0; \
                 g[i][i] == 1; g[i][j] == g[j][i]";
    let matrix = rows(&largest(&function("g: Vec<Vec<i32>>", lines), "consecutive")[0]);
    assert_eq!(matrix[4], [0, 0, 0, 1, 1, 1, 0, 0, 0]);
}

#[test]
fn a_grid_has_a_walled_corner_or_a_long_way() {
    let inputs = function("g: Vec<Vec<i32>>", GRID);
    for (shape, open) in [("dead end", 0), ("ladder", 1)] {
        let grid = rows(&largest(&inputs, shape)[0]);
        let reached = distances(&grid).concat();
        assert_eq!((grid[0][0], grid[20][20], reached[440]), (open, open, None));
        assert_eq!(reached.iter().flatten().count(), 437);
    }
    for (shape, least) in [("countdown", 240), ("one cycle", 230), ("shuffled", 60)] {
        let grid = rows(&largest(&inputs, shape)[0]);
        let reached = Vec::from_iter(distances(&grid).concat().into_iter().flatten());
        assert!(reached.iter().max() >= Some(&least), "{shape}");
        assert_eq!(reached.len(), grid.concat().iter().filter(|it| **it == grid[0][0]).count());
    }
}

#[test]
fn a_grid_of_amounts_rises_or_has_equal_rows() {
    let lines = "m == g.length; n == g[i].length; 1 <= m, n <= 3; 1 <= g[i][j] <= 99";
    let inputs = function("g: Vec<Vec<i32>>", lines);
    let grid = |shape: &str| rows(&largest(&inputs, shape)[0]);
    assert_eq!(grid("consecutive"), [[1, 2, 3], [4, 5, 6], [7, 8, 9]]);
    assert_eq!(grid("countdown"), [[1, 2, 3], [6, 5, 4], [7, 8, 9]]);
    assert_eq!(grid("one cycle"), [[1, 2, 3], [8, 9, 4], [7, 6, 5]]);
    let equal = BTreeSet::from_iter(grid("near palindrome"));
    assert_eq!(Vec::from_iter(equal.iter().map(|row| BTreeSet::from_iter(row).len())), [3]);
}

#[test]
fn a_test_case_has_the_identity_one_cycle_or_nearly_all_of_the_sum() {
    let inputs = stdin("t; (n; p[n])[t]", TESTS);
    let tests = |shape: &str| {
        let fields = largest(&inputs, shape);
        Vec::from_iter(fields[1].items().iter().map(|test| test.items()[1].numbers()))
    };
    assert_eq!(tests("consecutive"), [Vec::from_iter(1..=500)]);
    let cycle = tests("one cycle").remove(0);
    let way = std::iter::successors(Some(1), |&at| Some(cycle[at as usize - 1]));
    assert_eq!(BTreeSet::from_iter(way.take(500)).len(), 500);
    let lengths = Vec::from_iter(tests("shuffled").iter().map(Vec::len));
    assert!(lengths.len() == 3 && lengths[2] >= 490, "{lengths:?}");
}

#[test]
fn a_design_problem_gets_one_long_run_of_each_method() {
    let methods =
        vec![super::function("get", "key: i32"), super::function("put", "key: i32, value: i32")];
    let design =
        Signature::Design { class: "Map".into(), constructor: super::function("new", ""), methods };
    let lines = "0 <= key, value <= 999; At most 600 calls will be made.";
    let inputs = inputs(Format::leetcode(&design).unwrap(), lines);
    let text = inputs.write(&Data::List(largest(&inputs, "consecutive")));
    let mut names = Vec::from_iter(text.split('"').skip(1).step_by(2));
    assert!(
        names.len() == 601 && text.contains("[289,289],[290,290]") && text.contains("[289],[290]"),
        "{text}"
    );
    names.dedup();
    assert_eq!(names, ["Map", "put", "get"]);
}

/// An input that breaks a fact is made again without its structure, so no other test would see it.
#[test]
fn structures_keep_the_facts_at_every_size() {
    let tree = "2 <= n <= 50; e[i] = [ui, vi, wi]; 0 <= ui, vi < n; 1 <= wi <= 9; e represents a valid tree.";
    let simple = format!("{EDGES}; ui < vi; There are no repeated edges.; The graph is connected.");
    let all = [
        function("a: Vec<i32>, k: i32", LIST),
        function(
            "a: Vec<i32>, k: i32",
            &format!("{LIST}; k <= a.length; a is distinct; a is sorted"),
        ),
        function("a: Vec<i32>, k: i32", &format!("{LIST}; sum(a[i]) <= 300; a[i] <= k")),
        function("s: String, w: Vec<String>", WORDS),
        function("s: String, t: String, w: Vec<String>", LADDER_WORDS),
        function(GRAPH, EDGES),
        function(GRAPH, &simple),
        function("n: i32, e: Vec<Vec<i32>>", tree),
        function("g: Vec<Vec<i32>>", &format!("{GRID}; g[0][0] == 0")),
        stdin("t; (n; p[n])[t]", TESTS),
        stdin("n; (x y)[n]", "1 <= n <= 50; 1 <= x_i <= 50; 0 <= y_i < 50"),
        stdin("n m; (u v)[m]", "2 <= n <= 50; 1 <= m <= 50; 1 <= u_i < v_i <= n"),
    ];
    let mut lost = Vec::new();
    for (index, inputs) in all.iter().enumerate() {
        for shape in [
            "dead end",
            "consecutive",
            "ladder",
            "countdown",
            "near palindrome",
            "near copies",
            "one cycle",
            "joined digits",
            "mountain",
            "shuffled",
            "repeated pattern",
        ] {
            let is_legal = |&seed: &u64| {
                let size = [2, 3, 5, 9, 20, 50][seed as usize % 6];
                let recipe = Recipe { shape: index_of(shape), size, is_exact: seed < 12, seed };
                let made = inputs.plan.fill(recipe, 0, &mut Random::new(seed));
                made.is_some_and(|data| inputs.allows(&data))
            };
            let legal = (0..24).filter(is_legal).count();
            if legal < 18 {
                lost.push((index, shape, legal));
            }
        }
    }
    assert_eq!(lost, []);
}
