//! The values in a trace, and the tree of calls.

use serde_json::json;

use crate::scratch::Scratch;

const MAIN: &str = r#"use std::{cmp::Reverse, collections::{BinaryHeap, HashMap}};
    fn slow(n: u32) -> u64 { if n < 2 { return 1; } slow(n - 1) + slow(n - 2) }
    fn fast(n: u32, memo: &mut HashMap<u32, u64>) -> u64 {
        if let Some(&known) = memo.get(&n) { return known; }
        let ways = if n < 2 { 1 } else { fast(n - 1, memo) + fast(n - 2, memo) };
        memo.insert(n, ways);
        ways
    }
    #[derive(Clone, Copy)]
    enum Turn { Mine, Yours }
    fn game(n: u32, turn: Turn) -> u32 {
        if n == 0 { 0 } else { game(n - 1, Turn::Mine) + game(n - 1, Turn::Yours) + turn as u32 }
    }
    fn last<'a>(text: &'a str, words: &[&str], path: &mut Vec<char>) -> Option<&'a str> {
        path.push(text.chars().next()?);
        let found = last(&text[1..], words, path).or(Some(text));
        path.pop();
        found
    }
    struct Fix<'a> { f: &'a dyn Fn(&Fix, u32) -> u32 }
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct State { time: u32, at: (usize, usize) }
    fn main() {
        println!("{}", slow(12) + fast(12, &mut HashMap::new()));
        game(3, Turn::Mine);
        last("ab", &["a"], &mut Vec::new());
        let sum = Fix { f: &|sum, k| if k == 0 { 0 } else { k + (sum.f)(sum, k - 1) } };
        (sum.f)(&sum, 2);
        let grid = [[2, 2], [2, 2]];
        let mut heap = BinaryHeap::from([Reverse(State { time: 0, at: (0, 0) })]);
        while let Some(Reverse(State { time, at: (r, c) })) = heap.pop() {
            if r == 0 { heap.push(Reverse(State { time: time + grid[r][c], at: (1, c) })); }
        }
    }"#;

#[test]
fn visits_show_their_values_and_only_work_done_twice_is_counted() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("a", MAIN);
    let trace = |options: &str| {
        scratch.judge_with(&format!("trace a --search {options}"), "2 2\n..\n..\n").exits(0)
    };
    trace("heap").says("time = 2, r = 1, c = 0");
    let item = json!({"place": [1, 0], "depth": 0, "values": {"time": "2", "r": "1", "c": "0"}});
    assert_eq!(trace("heap --json").json()["visits"][1], item);

    let run = trace("slow").says("slow(n = 12) → 233").says("465 calls").says("again (×2), with");
    assert!(run.says("89 times").says("memo").stdout.lines().count() <= 24);
    trace("fast").says("fast(n = 12) → 233").says("23 calls").lacks("worked out").lacks("memo");
    // Calls that differ in a value that cannot be printed are no repeats.
    trace("game").says("game(n = 3) → 3").lacks("turn =").lacks("again");
    trace("sum").says("│ sum(k = 1) → 1");

    let values = json!({"text": "\"\"", "path": "['a', 'b']"});
    let call = json!({"place": null, "depth": 2, "values": values, "result": "None"});
    assert_eq!(trace("last --json").json()["visits"][2], call);
}

#[test]
fn a_tree_shows_its_nodes_by_their_numbers() {
    let scratch = Scratch::workspace(&["p199"]);
    let run = scratch.judge_with("trace p199 --approach dfs", "[7,null,8]").exits(0);
    run.says("= 8, depth = 1").lacks("RefCell");
}

#[test]
fn a_memo_with_two_indices_is_no_board() {
    let scratch = Scratch::workspace(&[]);
    let main = "fn best(memo: &mut [[u32; 9]; 4], i: usize, j: usize) -> u32 {
        if i == 3 { return 1; }
        memo[i][j] = best(memo, i + 1, j + 2) + best(memo, i + 1, j);
        memo[i][j]
    }
    fn main() { println!(\"{}\", best(&mut [[0; 9]; 4], 0, 0)); }";
    scratch.plain_problem("a", main);
    scratch.judge_with("trace a", "1\n").exits(0).says("best(i = 0, j = 0) → 8").lacks("cells");
}
