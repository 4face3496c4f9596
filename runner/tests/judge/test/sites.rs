//! Verdicts that depend on how the real judge runs and compares.

use crate::scratch::Scratch;

fn problem(settings: &str, body: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("x", &format!("fn main() {{\n{body}\n}}\n"));
    scratch.write("judge-data/x/problem.toml", format!("format = 2\n{settings}"));
    scratch
}

#[test]
fn only_luogu_compares_lines() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "1\n2\n", "1 2\n");
    for (settings, code) in [
        ("judge = 'codeforces'", 0),
        ("judge = 'atcoder'", 0),
        ("judge = 'atcoder'\ncompare = 'lines'", 1),
        ("judge = 'luogu'", 1),
        ("", 1),
    ] {
        scratch.write("cases/problem.toml", settings);
        scratch.judge("--command cat --cases cases").exits(code);
    }
}

#[test]
fn an_overflow_in_a_thread_counts_as_on_the_main_one() {
    let wraps = r#"let n = std::hint::black_box(200u8); println!("{}", n + n);"#;
    for body in [
        format!("std::thread::spawn(|| {{ {wraps} }}).join().unwrap();"),
        format!("let _ = std::thread::spawn(|| {{ {wraps} }}).join();"),
        format!("std::thread::scope(|scope| {{ scope.spawn(|| {{ {wraps} }}); }});"),
    ] {
        let scratch = problem("", &body);
        scratch.case("judge-data/x/1", "", "144\n");
        scratch.judge("test").exits(0).says("main.rs:2").says("the answer is then right");
        scratch.case("judge-data/x/1", "", "400\n");
        scratch.judge("test").exits(1).says("add with overflow").says("WA x").lacks("RE");
    }
}

#[test]
fn a_wrapped_answer_that_was_not_checked_is_not_called_right() {
    let scratch = problem("", r#"let n = std::hint::black_box(200u8); println!("{}", n + n);"#);
    scratch.judge_with("run x", "1").exits(0).says("could not be checked").lacks("right");
    scratch.judge_with("add x --no-answer", "1").exits(0);
    scratch.judge("test").exits(0).says("could not be checked").lacks("right");
    scratch.case("judge-data/x/1", "", "400\n");
    scratch.write("judge-data/x/problem.toml", "format = 2\nseveral_answers = true");
    scratch.judge("test --case 1").exits(2).says("UNSURE").lacks("then right");
}

#[test]
fn codeforces_has_less_stack_than_memory() {
    let body = r#"fn descend(depth: u32) -> u8 {
        let frame = [0u8; 1 << 16];
        std::hint::black_box(&frame);
        if depth == 0 { 0 } else { descend(depth - 1) | std::hint::black_box(&frame)[7] }
    }
    println!("{}", descend(5000));"#;
    let limits = "memory_limit_mb = 1024\ntime_limit_ms = 20000";
    let scratch = problem(&format!("judge = 'atcoder'\n{limits}"), body);
    scratch.case("judge-data/x/1", "", "0\n");
    let run = scratch.judge("test --json").exits(0);
    assert!(run.column("memory_kb")[0].as_u64().unwrap() > 256 << 10, "{run:?}");
    scratch.edit("judge-data/x/problem.toml", "atcoder", "codeforces");
    scratch.judge("test").exits(1).says("stack overflow, with a stack of up to 256 MB");
    scratch.judge("paste x").exits(1).says("stack overflow");
}

#[test]
fn a_failure_on_a_case_that_is_not_utf8_names_the_file() {
    let scratch = problem("", r#"println!("你好");"#);
    scratch.case("judge-data/x/1", "", b"\xC4\xE3\xBA\xC3\n");
    scratch.judge("test").exits(2).says("1.out").says("not UTF-8");
}

#[test]
fn a_flood_of_prints_is_named_with_its_line() {
    let scratch = problem("", r#"loop { dbg!(" ".repeat(1 << 16)); }"#);
    scratch.case("judge-data/x/1", "", "1\n");
    let run = scratch.judge("test").exits(1).says("a print");
    run.says("prints at problems/x/src/main.rs:2\n");
}
