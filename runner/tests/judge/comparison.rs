use crate::scratch::{Run, Scratch};

/// Judges `cat`, so that each case's input is the output under test.
#[track_caller]
fn assert_compares(flags: &str, cases: &[(&str, &str, &str)]) {
    let scratch = Scratch::empty();
    for (number, (expected, actual, _)) in cases.iter().enumerate() {
        scratch.case(&format!("cases/{number}"), actual, expected);
    }
    let verdicts =
        scratch.judge(&format!("--command cat --cases cases --json {flags}")).column("verdict");
    assert_eq!(verdicts.len(), cases.len());
    for (case, verdict) in cases.iter().zip(verdicts) {
        assert_eq!(verdict, case.2, "{case:?}");
    }
}

fn cat(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>, flags: &str) -> Run {
    let scratch = Scratch::empty();
    scratch.case("cases/1", actual, expected);
    scratch.judge(&format!("test --command cat --cases cases {flags}"))
}

#[test]
fn lines_follow_luogus_rule_with_and_without_a_tolerance() {
    let cases = [
        ("a b\nc\n", "a b \r\nc", "AC"),
        ("a \n\n\n", "a", "AC"),
        ("a\n\nb", "a\n  \r\nb\n \n", "AC"),
        ("", "\n", "AC"),
        ("a", "\na", "WA"),
        ("a b", "a  b", "WA"),
        ("  a", "a", "WA"),
        ("a", "a\t", "WA"),
        ("a\nb", "a\n\nb", "WA"),
        ("a\nb", "a", "WA"),
        ("a", "a\n\nb", "WA"),
        ("a", "", "WA"),
        ("a b", "a\nb", "WA"),
    ];
    assert_compares("", &cases);
    assert_compares("--float-tolerance 0.1", &cases);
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
fn tokens_ignore_layout_only() {
    let cases = [
        ("1 2\n3", "\n1\t2 3 ", "AC"),
        ("1 2", "12", "WA"),
        ("1", "1 1", "WA"),
        ("1.0", "1.00", "WA"),
    ];
    assert_compares("--compare tokens", &cases);
}

#[test]
fn a_tolerance_applies_to_floats_only() {
    let cases = [
        ("0.5 x", "0.5000009 x", "AC"),
        ("0.5", "0.500002", "WA"),
        ("1000000.0", "1000000.9", "AC"),
        ("2", "2.0000001", "AC"),
        ("10000000", "10000001", "WA"),
        ("9007199254740993", "9007199254740992.0", "WA"),
        ("1.0", "NaN", "WA"),
        ("1e400", "inf", "WA"),
    ];
    assert_compares("--compare tokens --float-tolerance 1e-6", &cases);
}

#[test]
fn json_compares_values() {
    let cases = [
        ("[1, 2]", "[1,2]", "AC"),
        ("\"\\u0041\"", "\"A\"", "AC"),
        ("[2.00000]", "[2.00001]", "AC"),
        ("[2.00000]", "[2.00002]", "WA"),
        ("{\"a\":1,\"b\":2}", "{\"b\":2,\"a\":1}", "AC"),
        ("9223372036854775807", "9223372036854775806", "WA"),
        ("[1,2]", "[2,1]", "WA"),
        ("[1]", "[1,]", "WA"),
        ("[1]", "[1]\n[1]", "WA"),
        ("\"a b\"", "\"ab\"", "WA"),
        ("1", "\"1\"", "WA"),
    ];
    assert_compares("--compare json", &cases);
    cat("[1,", "[1]", "--compare json").exits(2).says("1.out");
}

#[test]
fn unordered_lists_are_multisets() {
    let shared = [
        ("[7,4,1]", "[1,4,7]", "AC"),
        ("[7,4,1]", "[1,4,7,7]", "WA"),
        ("[1,1,2]", "[1,2,2]", "WA"),
        ("[9007199254740993,9007199254740992]", "[9007199254740992,9007199254740993]", "AC"),
        ("[0.5,0.25]", "[0.250001,0.5]", "AC"),
        ("[[1,2],[3]]", "[[1],[2,3]]", "WA"),
    ];
    let nested = |verdict| [&shared[..], &[("[[1,2],[3]]", "[[3],[2,1]]", verdict)]].concat();
    assert_compares("--compare unordered", &nested("WA"));
    assert_compares("--compare unordered-deep", &nested("AC"));
    cat("[7,4,1]", "[1,7,7]", "--compare unordered").says("missing 4; extra 7");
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
    scratch.judge("--command 'echo actual' --cases cases --checker true").exits(0);
    scratch.judge("--command cat --cases cases --checker ./missing").exits(2).says("checker");
}
