//! `judge trace`.

use serde_json::{Value, json};

use crate::scratch::Scratch;

#[track_caller]
fn check(scratch: &Scratch, arguments: &str, input: &str, order: Value, steps: usize) {
    let run = scratch.judge_with(&format!("trace {arguments} --json"), input).exits(0);
    let all = run.json();
    assert_eq!([&all["order"], &all["steps"]], [&order, &json!(steps)], "{arguments}");
}

#[test]
fn every_search_of_a_tree_is_traced() {
    let scratch = Scratch::workspace(&["p102", "p199", "p863"]);
    // Equal values are different nodes.
    let tree = "[1,2,3,2]";
    check(&scratch, "p102 --approach bfs", tree, json!([1, 2, 3, 2]), 4);
    check(&scratch, "p102 --approach dfs", tree, json!([1, 2, 2, 3]), 4);
    check(&scratch, "p199 --approach bfs", tree, json!([1, 2, 3, 2]), 4);
    check(&scratch, "p199 --approach dfs", tree, json!([1, 3, 2, 2]), 4);
    check(&scratch, "p199 --approach dfs", "[]", json!([]), 0);
    check(&scratch, "p863 sample-1 --approach parent_bfs", "", json!([5, 6, 2, 3]), 4);
    check(&scratch, "p863 sample-1 --approach subtree_distance", "", json!([3, 5]), 2);
    let first_of_two = "p863 sample-1 --approach parent_plus_one --search depth_of";
    check(&scratch, first_of_two, "", json!([3, 5]), 2);
}

#[test]
fn every_search_of_a_board_is_traced() {
    let scratch = Scratch::workspace(&["p130", "p529"]);
    let board = r#"[["X","O","X","X"],["X","O","O","X"],["X","X","X","X"]]"#;
    for approach in ["border_bfs", "region_bfs"] {
        let order = json!([[0, 1], [1, 1], [1, 2]]);
        check(&scratch, &format!("p130 --approach {approach}"), board, order, 3);
    }
    let game = "[[\"E\",\"E\",\"E\",\"E\"]]\n[0,2]";
    check(&scratch, "p529 --approach bfs", game, json!([[0, 2], [0, 1], [0, 3], [0, 0]]), 4);
    check(&scratch, "p529 --approach dfs", game, json!([[0, 2], [0, 1], [0, 0], [0, 3]]), 4);
}

#[test]
fn a_failure_leads_to_its_trace() {
    let scratch = Scratch::workspace(&["p1162"]);
    // The frame's own cells are no places.
    check(&scratch, "p1162", "3\n1 1 1\n1 1 0\n1 1 1\n", json!([[1, 2]]), 1);
    let command = "trace p1162 blocked-by-own-path --approach dead_end_memo";
    scratch.judge("test p1162 --approach dead_end_memo").says(&format!("judge {command}"));
    let run = scratch.judge(command).exits(0).says("dead_end_memo.rs:").says("(14)[  11]");
    run.says("24 cells, 42 visits; (3, 4) was visited 4 times");
    let run = scratch.judge("trace p1162 largest-hollow-ring --approach backtrack").exits(0);
    let run = run.says("cut off after 10,000,000 steps").says("of 30×30, counted from 1");
    assert!(run.stdout.lines().count() <= 24, "{}", run.stdout);
}

#[test]
fn places_are_found_in_structs_indices_closures_and_prints() {
    let scratch = Scratch::workspace(&[]);
    let main = r#"use std::{cmp::Reverse, collections::BinaryHeap};
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        struct State { cost: u32, x: usize, y: usize }
        struct Fix<'a> { f: &'a dyn Fn(&Fix, usize, usize) }
        fn main() {
            let grid = [[1, 1, 1], [1, 1, 1]];
            let edges = [vec![], vec![3], vec![], vec![2]];
            let walk = Fix { f: &|walk, depth, v| for &to in &edges[v] { (walk.f)(walk, depth + 1, to) } };
            (walk.f)(&walk, 0, 1);
            let mut heap = BinaryHeap::from([Reverse(State { cost: 0, x: 0, y: 1 })]);
            while let Some(Reverse(State { cost, x, y })) = heap.pop() {
                if x < 2 { heap.push(Reverse(State { cost: cost + grid[y][x], x: x + 1, y })); }
            }
            let (mut cells, width) = (vec![5], 3);
            while let Some(at) = cells.pop() {
                eprintln!("{} {}", 0, at % width);
                cells.push(at - grid[at / width][at % width] as usize);
                assert!(at > 3, "too far");
            }
        }"#;
    scratch.plain_problem("a", main);
    let input = "2 3\n...\n...\n";
    check(&scratch, "a --search heap", input, json!([[1, 0], [1, 1], [1, 2]]), 3);
    check(&scratch, "a --search walk", input, json!([1, 3, 2]), 3);
    let run = scratch.judge_with("trace a", input).exits(0).says("3 2 1").says("`cells`");
    run.says("too far").says("--search eprintln");

    scratch.plain_problem("b", "fn main() { for c in [2, 0, 2] { eprintln!(\"1 {c}\") } }");
    check(&scratch, "b", input, json!([[1, 2], [1, 0]]), 3);
    scratch.plain_problem("b", "fn main() {}");
    scratch.judge_with("trace b", input).exits(2).says("no search was recognised");
}
