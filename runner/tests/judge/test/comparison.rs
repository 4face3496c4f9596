use crate::scratch::{Run, Scratch};

/// Judges `cat`, so that the case's input is the output under test.
fn cat(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>, flags: &str) -> Run {
    let scratch = Scratch::empty();
    scratch.case("cases/1", actual, expected);
    scratch.judge(&format!("test --command cat --cases cases {flags}"))
}

#[test]
fn padding_is_ignored_wherever_a_buffer_ends() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut padded = |last: &str| {
        let ends = ["\n", "\r\n", " \n", "   \r\n"];
        (0..300_000).map(|_| ["7", ends[random.usize(..4)]].concat()).collect::<String>() + last
    };
    cat(padded("1 2"), padded("1 2 "), "").exits(0);
    cat(padded("1 2"), padded("1  2"), "").exits(1).says("line 300001, column 3");
}

#[test]
fn a_difference_has_its_place_and_visible_spaces() {
    cat("x\n题 2\n", "x\n题  2\n", "").exits(1).says("line 2, column 3").says("题··2↵");
    cat("a\nb\n", "a\n", "").says("line 2, column 1").says("(end)");
}

#[test]
fn one_word_answers_are_shown_once() {
    let run = cat("-17\n", "0\n", "").exits(1);
    assert_eq!(run.stdout.matches("-17").count(), 1, "{run:?}");
    cat("-17\n", " -17\n", "").exits(1).says("·-17");
}

#[test]
fn a_json_difference_is_named_and_a_broken_answer_is_an_error() {
    cat("[1,", "[1]", "--compare json").exits(2).says("1.out");
    cat("[7,4,1]", "[1,7,7]", "--compare unordered").says("missing 4; extra 7");
    cat("[[1],[2,3]]", "[[1],[2]]", "--compare json").says("at [1][1]: 3 is missing");
}

#[test]
fn bytes_that_are_not_utf8_stay_distinct() {
    cat(b"a\xff", b"a\xff", "").exits(0);
    cat(b"a\xff", b"a\xfe", "").exits(1).says("\\xfe");
    cat("a\u{fffd}", b"a\xff", "--compare tokens").exits(1);
    cat("\"\u{fffd}\"", b"\"\xff\"", "--compare json").exits(1);
}

#[test]
fn case_files_may_have_a_mark_or_be_utf16() {
    let units = || "\u{feff}题 1\r\n".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    cat(&little, "\u{feff}题 1\n", "").exits(0);
    cat("题 1", big, "").exits(0);
    cat(&little[..5], "题 1", "").exits(2).says("cut short");
}

#[test]
fn cases_sort_naturally_and_backups_are_skipped() {
    let scratch = Scratch::empty();
    ["10", "2", "b1", "a"].iter().for_each(|name| scratch.case(&format!("cases/{name}"), "x", "x"));
    ["2.in~", ".#2.in", "#2.in#", ".2.in.swp", "._2.in"]
        .iter()
        .for_each(|name| scratch.write(&format!("cases/{name}"), ""));
    scratch.write("cases/a.out", "stale");
    scratch.write("cases/a.ans", "x");
    let run = scratch.judge("--command cat --cases cases --json").exits(0);
    assert_eq!(run.column("case"), ["2", "10", "a", "b1"]);
}

#[test]
fn a_checker_decides_and_its_failures_are_its_own() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "in", "expected");
    scratch.write("cases/problem.toml", "checker = 'sh check.sh'");
    let check = |script: &str| {
        scratch.write("cases/check.sh", script);
        scratch.judge("--command 'echo actual' --cases cases")
    };
    check(r#"test "$(cat "$1" "$3" "$2")" = inexpectedactual"#).exits(0);
    check("echo not a path; exit 1").exits(1).says("WA").says("not a path").says("actual");
    for fault in ["kill -SEGV $$", "exit 3", "while :; do :; done"] {
        check(fault).exits(2).says("the checker is at fault").lacks("WA");
    }
    scratch.write("config.yml", "of another program: [");
    scratch.judge("--command 'echo actual' --cases cases --checker true").exits(0);
    scratch.judge("--command cat --cases cases --checker ./missing").exits(2).says("checker");
}

#[test]
fn a_setting_that_would_accept_anything_is_refused() {
    for (key, value) in
        [("float_tolerance", "1e6"), ("float_tolerance", "1"), ("memory_limit_mb", "262144")]
    {
        let flag = format!("--{} {value}", key.replace('_', "-"));
        cat("1.5", "2.5", &flag).exits(2).says(key).lacks("AC");
        let scratch = Scratch::empty();
        scratch.case("cases/1", "2.5", "1.5");
        scratch.write("cases/problem.toml", format!("format = 2\n{key} = {value}"));
        scratch.judge("--command cat --cases cases").exits(2).says("problem.toml:2").says(key);
    }
    cat("1.5", "1.55", "--float-tolerance 0.1").exits(0);
}
