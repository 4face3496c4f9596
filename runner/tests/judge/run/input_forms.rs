//! Input forms through the problems' own binaries. The harness's tests cover each kind in depth.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::scratch::{Run, Scratch};

fn built(problems: &[&str]) -> Scratch {
    let scratch = Scratch::workspace(problems);
    scratch.shell(&format!("cargo build -q --release -p {}", problems.join(" -p "))).exits(0);
    scratch
}

fn solve(scratch: &Scratch, problem: &str, input: impl AsRef<[u8]>) -> Run {
    Run::fed(
        &mut scratch.program(scratch.root.join("target/release").join(problem)),
        input.as_ref(),
    )
}

#[track_caller]
fn assert_refused(run: Run, problem: &str) -> Run {
    assert_eq!((run.stdout.as_str(), run.stderr.lines().count()), ("", 1), "{run:?}");
    run.exits(2).says(&format!("{problem}: ")).lacks("panicked")
}

#[test]
fn a_broken_rule_gets_one_line_with_its_place() {
    let scratch = built(&["p130", "p529", "p863", "p1162"]);
    for (problem, input, cause) in [
        (
            "p130",
            &b"[]\nXO\nOx"[..],
            "line 2, column 1: in this case, the cell in row 2, column 2 is 'x'",
        ),
        ("p529", b"EE\n[0,-1]", "outside the board"),
        ("p529", b"E1\n[0,1]", "already revealed"),
        ("p529", b"EE\n[0,1,0]", "a row and a column"),
        ("p529", b"[[\"\xCA\xF7\"]]\n[0,0]", "line 1: the text is not UTF-8"),
        ("p1162", b"1\0\n\x000\0", "without a byte-order mark"),
        ("p863", b"[4,5] 6 1", "column 7: no node has the value 6"),
        ("p863", b"[4,5,4] 4 1", "more than one node"),
        ("p863", b"[4,5] [5] 1", "the value of a node"),
        ("p863", b"[4,5] 5 -3", "k is negative"),
        ("p1162", b"", "n is missing"),
        ("p1162", b"Input\n2\n1 1\n1 5", "line 4, column 3: a cell in row 2 of 2 is 5"),
        ("p1162", b"2\n1 1\n1 o", "\"o\" is not a number"),
        ("p1162", b"4000000000\n1 1", "ended early"),
        ("p1162", b"1\n1 1", "left over"),
    ] {
        assert_refused(solve(&scratch, problem, input), problem).says(cause);
    }
    scratch.shell("truncate -s 257M huge.in").exits(0);
    for script in ["target/release/p130 < huge.in", "cat huge.in | target/release/p130"] {
        assert_refused(scratch.shell(script), "p130").says("larger than 256 MiB");
    }
}

#[test]
fn pasted_forms_work_when_run_and_leetcodes_also_when_stored() {
    let scratch = built(&["p863", "p1162"]);
    let grid = "\u{feff}输入 #1\r\n３\r\n0\u{a0}1 0\r\n1 0 1\r\n0 1 0\r\n输出 #1\r\n9";
    let grid: Vec<u8> = grid.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tree = "Input: k = 1, target = 5, root = [4, 5]\nOutput: [4]\nInput: [7] 7 0";
    for (problem, input, answer) in
        [("p1162", &grid[..], "0 1 0\n1 2 1\n0 1 0\n"), ("p863", tree.as_bytes(), "[4]\n[7]\n")]
    {
        assert_eq!(solve(&scratch, problem, input).exits(0).stdout, answer);
        scratch.case(&format!("cases/{problem}/1"), input, answer);
        let piped = format!("cat cases/{problem}/1.in | target/release/{problem}");
        assert_eq!(scratch.shell(&piped).stdout, answer);
    }
    scratch.write("cases/p863/1.out", "Output: ［ 4 ］\nOutput: (7,)\nExplanation: none");
    scratch.judge("test p1162 --cases cases").exits(2).says("bad input");
    scratch.shell("rm -r cases/p1162").exits(0);
    scratch.judge("test --cases cases").exits(0);
    scratch.judge("test --cases cases --pasted --approach brute").exits(0);

    scratch.write("cases/p863/1.in", "[4] 5 0");
    scratch.judge("test --cases cases").exits(2).says("bad input").says("no node has the value 5");
    scratch.case("cases/p863/1", "[4] 4 0", b"\xA1\xBE4\xA1\xBF");
    scratch.judge("test --cases cases").exits(2).says("1.out: line 1: the text is not UTF-8");
}

#[test]
fn a_panic_stays_a_panic() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.edit("problems/p199/src/bfs.rs", "view.push(", "assert!(view.is_empty());\nview.push(");
    scratch.shell("echo '[1,2]' | cargo run -q -p p199").exits(101).says("panicked at");
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_a_prompt_and_an_answer_without_end_of_input() {
    let scratch = built(&["p130", "p863", "p1162"]);
    for (problem, typed, prompt, answer) in [
        ("p863", "[40,\n50]\n50\n1\n", "expects root, target, k", "[40]"),
        ("p130", "XO\nOX\n\n", "expects board", r#"[["X","O"],["O","X"]]"#),
        ("p1162", "3\n1 1 1\n1 0 1\n1 1 1\n", "expects n, then", "1 2 1"),
    ] {
        let mut terminal = scratch.program("timeout");
        terminal.args(["60", "script", "-qec", &format!("target/release/{problem}"), "/dev/null"]);
        let mut child = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        let mut screen = String::new();
        child.stdout.as_mut().unwrap().read_to_string(&mut screen).unwrap();
        assert!(child.wait().unwrap().success(), "{screen}");
        assert!(screen.contains(prompt) && screen.contains(answer), "{screen}");
    }
}

#[test]
#[ignore = "needs INPUT_FORMS, a JSON Lines file of forms"]
fn outside_input_forms() {
    let forms = std::fs::read_to_string(std::env::var("INPUT_FORMS").unwrap()).unwrap();
    let scratch = built(&["p102", "p130", "p199", "p529", "p863", "p1162"]);
    for (number, line) in forms.lines().enumerate() {
        let form: serde_json::Value = serde_json::from_str(line).unwrap();
        let problem = form["problem"].as_str().unwrap();
        let text = form["stdin"].as_str().unwrap();
        let input: Vec<u8> = match form["encoding"].as_str() {
            Some("utf-16-le") => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(other) => panic!("unknown encoding {other}"),
            None => text.into(),
        };
        match form["stdout"].as_str() {
            Some(answer) => scratch.case(&format!("cases/{problem}/{number}"), input, answer),
            None => print!("{}", assert_refused(solve(&scratch, problem, input), problem).stderr),
        }
        if let Some(answer) = form["stdout"].as_str().filter(|_| problem != "p863") {
            let run =
                scratch.shell(&format!("target/release/{problem} < cases/{problem}/{number}.in"));
            assert_eq!(run.exits(0).stdout, answer, "{line}");
        }
    }
    // A stdin problem takes pasted text only when it is run by hand.
    scratch.shell("rm -r cases/p1162").exits(0);
    scratch.judge("test --cases cases").exits(0);
}
