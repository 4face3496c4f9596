use unicode_width::UnicodeWidthStr;

use crate::scratch::{Run, Scratch, repository};

/// `picture` is written from its left edge, without the report's indentation.
#[track_caller]
fn draws(run: Run, picture: &str) -> Run {
    let indented: String = picture.lines().skip(1).map(|line| format!("  {line}\n")).collect();
    run.says(&indented)
}

#[test]
fn show_draws_trees_and_boards_and_lists_problems() {
    let scratch = Scratch::workspace(&["p130", "p863", "p1162"]);
    let tree = "
   ┌────────3───┐
┌─[5]───┐     ┌─1─┐
6     ┌─2─┐   0   8
      7   4";
    draws(scratch.judge("show p863 sample-1").exits(0), tree);
    let board = "
board        answer
 X X X X      X X X X
 X O O X      X[X X]X
 X X O X      X X[X]X";
    draws(scratch.judge("show p130 sample-1"), board);
    scratch.judge("show p1162 smallest-ring").says(" 1 0 1      1[2]1");
    scratch.judge("show p130 largest-cut-spiral").says("[X").says("of 200×200");
    scratch
        .judge("show p863 largest-zigzag-chain")
        .says("of 500 nodes, from depth 493")
        .says("]\n");
    scratch.judge("show p863 sample1").exits(2).says("did you mean sample-1?");
    scratch.judge("show").exits(0).says("p1162  填涂颜色 (luogu, ").says("backtrack (TLE)");
}

#[test]
fn no_stored_case_is_drawn_wider_than_the_terminal() {
    let problems = ["p102", "p130", "p199", "p529", "p863", "p1162"];
    let scratch = Scratch::workspace(&problems);
    for problem in problems {
        let files = repository().join("judge-data").join(problem).read_dir().unwrap();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        for (name, columns) in
            names.filter(|name| name.ends_with(".in")).flat_map(|n| [(n.clone(), 30), (n, 80)])
        {
            let mut show = scratch.command(&format!("show {problem} {name}"));
            let screen = Run::of(show.env("COLUMNS", columns.to_string())).exits(0).stdout;
            assert!(screen.lines().all(|line| line.width() <= columns), "{screen}");
        }
    }
}

#[test]
fn a_wrong_answer_of_any_new_problem_is_drawn() {
    let scratch = Scratch::workspace(&[]);
    let new = |name: &str, kind: &str, input: &str, output: &str| {
        let code = format!("impl Solution {{\npub fn f(x: {kind}) -> {kind} {{ x }}\n}}");
        scratch
            .judge_with(&format!("new {name}"), format!("Input: {input}\nOutput: {output}\n{code}"))
            .exits(0);
    };
    let mut large = vec![vec![0; 60]; 60];
    let large_input = format!("{large:?}");
    large[41][50] = 7;
    new("tree", "Option<Rc<RefCell<TreeNode>>>", "[1,2,3]", "[1,2,4,5]");
    new("list", "Option<Box<ListNode>>", "[1,2,3]", "[1,3,3,4]");
    new("large", "Vec<Vec<i32>>", &large_input, &format!("{large:?}"));
    new(
        "flat",
        "Vec<i32>",
        &format!("{:?}", large[40].repeat(3)),
        &format!("{:?}", large[39..42].concat()),
    );
    let class = "struct Cell(i32);\nimpl Cell {\nfn new(n: i32) -> Self { Cell(n) }\nfn get(&self) -> i32 { 0 }\n}";
    scratch
        .judge_with(
            "new design",
            format!("Input\n[\"Cell\",\"get\"]\n[[5],[]]\nOutput\n[null,5]\n{class}"),
        )
        .exits(0);

    let run = scratch.judge("test").exits(1);
    assert!(run.stdout.lines().all(|line| line.width() <= 80), "{}", run.stdout);
    let trees = "
expected       actual
    ┌─1──┐     ┌─1──┐
 ┌──2   [4]    2   [3]
[5]";
    draws(run, trees)
        .says("1 → [3] → 3 → [4]    1 → [2] → 3")
        .says("0[7]0 0 0 0 0 0 0 0      0 0 0 0 0 0 0 0 0[0]0")
        .says("rows 31-50 and columns 41-58 of 60×60")
        .says("0, [7], 0")
        .says("Cell(n = 5)\n  > get()        [5]       [0]");
}

#[test]
fn an_input_is_shown_as_its_page_describes_it() {
    let scratch = Scratch::workspace(&[]);
    let new = |name: &str, page: &str| scratch.judge_with(&format!("new {name}"), page).exits(0);
    new(
        "roads",
        "A directed graph has n nodes, labeled from 1 to n.
Example 1:\nInput: n = 3, edgeList = [[2,1,7]]\nOutput: 7
impl Solution {\npub fn f(n: i32, edge_list: Vec<Vec<i32>>) -> i32 { n + edge_list[0][0] }\n}",
    );
    new(
        "peaks",
        "Return the coordinates of all peaks.
Example 1:\nInput: grid = [[5,1],[1,6]]\nOutput: [[0,0],[1,1]]
impl Solution {
pub fn f(grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> { vec![vec![0, 0], vec![0, grid[0][1]]] }\n}",
    );
    new(
        "shelf",
        r#"Input\n["Shelf","get","get","get"]\n[[2],[1],[2],[0]]\nOutput\n[null,0,0,0]
struct Shelf(Vec<i32>);\nimpl Shelf {\nfn new(n: i32) -> Self { Shelf(vec![0; n as usize]) }
fn get(&self, index: i32) -> i32 { self.0[index as usize] }\n}"#
            .replace("\\n", "\n")
            .as_str(),
    );

    let run = scratch.judge("test").exits(1);
    let graph = "
edgeList, directed
 1
 2 → 1 (7)
 3";
    let cells = "
expected, on grid    missing     extra
    0 1                  0 1         0 1
 0 [5]1               0  5 1      0  5[1]
 1  1[6]              1  1[6]     1  1 6";
    draws(draws(run, graph), cells)
        .says("input     n = 3, edgeList = [[2,1,7]]\n")
        .says("    get(index = 1)\n  > get(index = 2)  panics\n    get(index = 0)\n");
}
