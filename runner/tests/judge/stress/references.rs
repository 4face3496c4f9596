//! A folder of other people's solutions.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

use crate::scratch::{Run, Scratch};

/// It is in the text of each reference, and must come out nowhere.
const SPOILER: &str = "the_whole_trick";

/// The task is to add two numbers, and the approach is wrong when the second is above 5.
fn sum_problem() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let main = "fn main() {\n    let line = std::io::stdin().lines().next().unwrap().unwrap();\n    \
        let v: Vec<i32> = line.split(' ').map(|it| it.parse().unwrap()).collect();\n    \
        println!(\"{}\", v[0] + v[1].min(5));\n}\n";
    scratch.plain_problem("abc900_c", main);
    scratch.write(
        "judge-data/abc900_c/problem.toml",
        "format = 2\njudge = 'atcoder'\nlayout = 'a b'\nconstraints = ['1 <= a, b <= 9']\n",
    );
    scratch.case("judge-data/abc900_c/sample-1", "1 2\n", "3\n");
    scratch
}

fn python(expression: &str) -> String {
    format!("a, b = map(int, input().split())\nprint({expression})  # {SPOILER}\n")
}

#[test]
fn the_folder_is_set_counted_and_forgotten() {
    let scratch = Scratch::workspace(&["p130", "p199", "p1162"]);
    scratch.judge("references").exits(0).says("no folder of references is set");
    scratch.judge("references nowhere").exits(2).says("there is no folder nowhere");
    scratch.judge("references Cargo.toml").exits(2).says("is a file");
    for path in [
        "0100-0199/0130.Surrounded Regions/Solution.py",
        "1100-1199/1162.As Far from Land as Possible/Solution.cpp",
        "0100-0199/0199.Binary Tree Right Side View/README.md",
        ".git/199.py",
        "target/199.py",
        "node_modules/199.py",
    ] {
        scratch.write(&format!("../theirs/{path}"), "pass");
    }
    let theirs = scratch.root.join("../theirs");
    symlink("..", theirs.join("0100-0199/loop")).unwrap();
    symlink("..", theirs.join("above")).unwrap();
    symlink("gone", theirs.join("199.py")).unwrap();
    let run = scratch.judge("references ../theirs").exits(0);
    run.says("1 of 3 problems has a reference").says("none for p199, p1162");

    scratch.write("../more/P1162.cpp", "int main() {}");
    symlink("../more", theirs.join("linked")).unwrap();
    scratch.judge("references").exits(0).says("2 of 3 problems have");
    scratch
        .shell("git init -q . && git status --short --untracked-files")
        .exits(0)
        .lacks(".judge/");

    fs::rename(&theirs, scratch.root.join("../moved")).unwrap();
    scratch.judge("references").exits(2).says("If the folder has moved");
    // The workspace's own solutions are no references.
    scratch.judge("references .").exits(0).says("0 of 3 problems");
    scratch.judge("references --off").exits(0).says("no longer used");
    scratch.judge("references").exits(0).says("no folder of references is set");
}

#[test]
fn a_large_collection_is_searched_by_its_numbers() {
    let scratch = Scratch::workspace(&["p130", "p199"]);
    for number in 1000..2000 {
        fs::create_dir_all(scratch.root.join(format!("../theirs/{number}"))).unwrap();
    }
    scratch.write("../theirs/0100-0199/by-me/130.py", "pass");
    scratch.write("../theirs/trees/BinaryTreeRightSideView.java", "class Solution {}");
    scratch.judge("references ../theirs").exits(0).says("2 of 2 problems");
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_that_passes_the_samples_is_taken_and_none_is_shown() {
    let scratch = sum_problem();
    scratch.write("../theirs/abc900/c/1.py", python("a +* b"));
    scratch.write("../theirs/abc900/c/2.py", python("a // 0"));
    scratch.write("../theirs/abc900/c/3.py", python("a * b"));
    scratch.write("../theirs/abc900/c/4.rs", format!("fn main() {{ {SPOILER} }}"));
    scratch.write("../theirs/abc900/d.py", python("3"));
    scratch.judge("references ../theirs").exits(0);
    let run = scratch.judge("stress abc900_c --seed 1").exits(0);
    run.says("no reference passes the samples").says("c/4.rs").lacks("d.py").lacks(SPOILER);

    // A name in GBK, as a zip from Windows leaves it. It fails on one input, with a traceback.
    let name = OsStr::from_bytes(b"../theirs/abc900/c/5 \xcc\xe2.py");
    fs::write(scratch.root.join(name), python("a + b + 0 // (a - 9)")).unwrap();
    scratch.write("../theirs/abc900/c/6.py", python("3 // (b == 2)"));
    let run = scratch.judge("stress abc900_c --seed 1").exits(1);
    run.says("the reference ../theirs/abc900/c/5 ").lacks(SPOILER);
    assert_eq!(scratch.read("judge-data/abc900_c/stress-1.in"), "1 6\n");
    assert_eq!(scratch.read("judge-data/abc900_c/stress-1.out"), "7\n");
    for command in ["test abc900_c --json", "paste abc900_c"] {
        scratch.judge(command).exits(1).lacks(SPOILER);
    }
    let ask = |input: &str| scratch.judge_with("run abc900_c --approach oracle", input);
    ask("9 1\n").says("it fails on this input").lacks(SPOILER);
    ask("8 9\n").exits(0).says("17");
    scratch.shell(&format!("grep -r {SPOILER} judge-data problems .judge")).exits(1);

    scratch.write("problems/abc900_c/oracle.py", python("a + b"));
    ask("9 1\n").exits(0).says("10").lacks("theirs");
}

#[cfg(target_os = "linux")]
#[test]
fn a_whole_program_in_rust_is_compiled_confined() {
    let scratch = sum_problem();
    let note = scratch.root.join("note.txt");
    fs::write(&note, "mine").unwrap();
    let printing_3 = |text: &str| format!("fn main() {{ let _ = {text}; println!(\"3\"); }}");
    scratch.write("../theirs/abc900/c/1.rs", printing_3(&format!("include_str!({note:?})")));
    scratch.write("../theirs/abc900/c/2.rs", printing_3("env!(\"MY_NOTE\")"));
    // `gen` is a keyword in the newest edition.
    scratch.write(
        "../theirs/abc900/c/3.rs",
        "use proconio::input;\nfn main() { input! { gen: u8, b: u8 } println!(\"{}\", gen + b); }",
    );
    scratch.judge("references ../theirs").exits(0);
    let ask = |input: &str| {
        let mut command = scratch.command("run abc900_c --approach oracle");
        Run::fed(command.env("MY_NOTE", "mine"), input.as_bytes())
    };
    ask("8 9\n").exits(0).says("17");
    // An answer that has overflowed is no answer.
    ask("200 100\n").says("it fails on this input");
}

#[cfg(target_os = "linux")]
#[test]
fn a_leetcode_solution_in_rust_gets_the_harness_as_its_driver() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.edit("judge-data/p199/problem.toml", "oracle = \"brute\"\n", "");
    scratch.edit("problems/p199/src/main.rs", ", brute", "");
    scratch.write(
        "../theirs/src/s0199_binary_tree_right_side_view.rs",
        "use crate::tree::TreeNode;\nuse std::{cell::RefCell, rc::Rc};\npub struct Solution;\n\
         impl Solution {\n\
             pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {\n\
                 let Some(root) = root else { return vec![] };\n\
                 let root = root.borrow();\n\
                 let mut view = Self::right_side_view(root.right.clone());\n\
                 let left = Self::right_side_view(root.left.clone());\n\
                 view.extend(left.iter().skip(view.len()));\n\
                 [vec![root.val], view].concat()\n\
             }\n\
         }\n",
    );
    scratch.judge("references ../theirs").exits(0);
    scratch.judge_with("run p199 --approach oracle", "[7,8,9,6]").exits(0).says("[7,9,6]");
}
