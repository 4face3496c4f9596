//! What the pictures of `judge trace` show.

use crate::scratch::Scratch;

/// The output, with one space between words.
fn words(scratch: &Scratch, arguments: &str, input: &str) -> String {
    let run = scratch.judge_with(&format!("trace {arguments}"), input).exits(0);
    let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    run.stdout.lines().map(line).collect()
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in\n{text}");
}

#[test]
fn a_narrow_grid_is_shown_and_a_list_of_cells_is_no_grid() {
    let scratch = Scratch::workspace(&[]);
    let solve = |name: &str, parameters: &str, example: &str| {
        let head = format!("impl Solution {{\npub fn f({parameters}) -> i32 {{");
        let page = format!("Input: {example}\nOutput: 1\n{head}}}\n}}");
        scratch.judge_with(&format!("new {name}"), page).exits(0);
        let body = "let mut stack = vec![(0, 0)];
            while let Some((r, c)) = stack.pop() { if c == 0 { stack.push((r, c + 1)); } }
            1 } }";
        let code = format!("#[cfg(feature = \"local\")]\nharness::prelude!();\n{head}{body}");
        scratch.write(&format!("problems/{name}/src/solution.rs"), code);
        words(&scratch, name, "")
    };
    has(&solve("a", "cost: Vec<Vec<i32>>", "cost = [[7,5],[8,9]]"), "7 5 1 2\n8 9 · ·\n");
    let text = solve("b", "n: i32, mines: Vec<Vec<i32>>", "n = 2, mines = [[1,0],[1,1]]");
    has(&text, "n = 2 1 2\nmines = [[1,0],[1,1]]\n");
}

#[test]
fn searches_of_the_same_cells_get_a_picture_each() {
    let scratch = Scratch::workspace(&[]);
    let main = "fn flood(seen: &mut [[bool; 4]; 1], r: usize, c: usize) {
            if c > 3 || seen[r][c] { return; }
            seen[r][c] = true;
            flood(seen, r, c + 1);
            flood(seen, r, c.wrapping_sub(1));
        }
        fn main() {
            let mut seen = [[false, true, false, false]];
            for c in 0..4 { flood(&mut seen, 0, c); }
            for start in [0usize, 3, 1] {
                let mut seen = [[false; 4]];
                let mut stack = vec![(0, start)];
                while let Some((r, c)) = stack.pop() {
                    seen[r][c] = true;
                    for next in [c + 1, c.wrapping_sub(1)] {
                        if next < 4 && !seen[r][next] { stack.push((r, next)); }
                    }
                }
            }
        }";
    scratch.plain_problem("a", main);
    let text = words(&scratch, "a --search stack", "1 4\n....\n");
    has(&text, "search 2, first at (1, 4)");
    has(&text, ". . . . 1 2 3 4 4 3 2 1\n");
    has(&text, "\n2 1 3 4 ");
    has(&words(&scratch, "a --search flood", "1 4\n.#..\n"), "order of first visits");
}

#[test]
fn a_graph_shows_the_edges_that_are_known() {
    let scratch = Scratch::workspace(&[]);
    let main = "fn walk(edges: &[Vec<usize>], u: usize) { for &v in &edges[u] { walk(edges, v); } }
        fn main() {
            let edges = [vec![1, 2], vec![3], vec![3, 1], vec![]];
            walk(&edges, 0);
            let mut queue = std::collections::VecDeque::from([2, 3].map(|start| start - 1));
            while let Some(u) = queue.pop_front() { for &v in &edges[u] { queue.push_back(v); } }
            let mut stack = vec![0];
            while let Some(u) = stack.pop() { for &v in edges[u].iter() { stack.push(v); } }
            let (mut now, mut later) = (vec![0], vec![]);
            while !now.is_empty() {
                while let Some(u) = now.pop() { for &v in &edges[u] { later.push(v); } }
                std::mem::swap(&mut now, &mut later);
            }
        }";
    scratch.plain_problem("a", main);
    let input = "4 5\n1 2\n1 3\n2 4\n3 4\n3 2\n";
    let trace = |search: &str| words(&scratch, &format!("a --search {search}"), input);
    has(&trace("walk"), "4 5 node 1 2 3 4 node 1 2 3 4\n1 2 1 2 4 3 1→2 1→3 2→4\n");
    has(&trace("queue"), "1 2 · 1 2 3 2→4\n");
    has(&trace("stack"), " 3→2 1→3 2→4\n");
    assert!(!trace("now").contains('→'));
    let run = scratch.judge_with("trace a --search walk --json", input);
    assert_eq!(run.json()["order"], serde_json::json!([0, 1, 3, 2]));
}
