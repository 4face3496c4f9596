//! Luogu's zips, and programs that use files in place of stdin and stdout.

use std::io::Write;

use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::json;

use crate::scratch::Scratch;

const CONFIG: &str = "1.in: {score: 30, subtaskId: 1}\r\n2.in: {score: 30, subtaskId: 2}\r\n\
                      3.in:\r\n  score: 40\r\n  subtaskId: 2\r\n  timeLimit: 50\r\n";
const CASES: [(&str, &str); 6] = [
    ("1.in", "0\r\n"),
    ("1.out", "0\n"),
    ("2.in", "0.0"),
    ("2.out", "wrong"),
    ("3.in", "0.4"),
    ("3.out", "0.4"),
];
const SLEEPER: &str = "test --command 'sh -c \"read n; n=${n%\r}; sleep $n; echo $n\"'";

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in files {
        let file = archive.new_file(*name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut content = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        content.write_all(text.as_bytes()).unwrap();
        let (encoder, descriptor) = content.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

pub fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|part| part == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn a_zip_gives_each_case_its_limits_and_the_report_a_score() {
    let scratch = Scratch::empty();
    scratch.write("P1.zip", zip(&[&CASES[..], &[("config.yml", CONFIG)]].concat()));
    let run = scratch.judge(&format!("{SLEEPER} --cases P1.zip --json")).exits(1);
    assert_eq!(run.column("verdict"), ["AC", "WA", "TLE"]);
    assert_eq!(
        run.json()["scores"][0]["subtasks"][1],
        json!({"id": 2, "score": 0.0, "max_score": 70.0})
    );
    let run = scratch.judge(&format!("{SLEEPER} --cases P1.zip --time-limit-ms 5000")).exits(1);
    run.says("score 70/100 (subtask 1: 30/30, subtask 2: 40/70)").says("unzip -p P1.zip 2.in");

    let nested = [
        ("data/1.in", "0"),
        ("data/1.ans", "0"),
        ("data/2.in", "0"),
        ("data/2.ans", "1"),
        ("__MACOSX/._1.in", ""),
    ];
    scratch.write("P1.zip", zip(&nested));
    scratch.judge(&format!("{SLEEPER} --cases P1.zip")).exits(1).says("score 50/100");
    scratch.write("P1.zip", zip(&[CASES[0], CASES[1], ("config.yml", "1.in:\n  score: all")]));
    scratch
        .judge(&format!("{SLEEPER} --cases P1.zip"))
        .exits(2)
        .says("error: P1.zip/config.yml:2: 1.in.score: `all` is not a number");
    assert_eq!(scratch.temp.read_dir().unwrap().count(), 0);
}

#[test]
fn a_zips_checker_is_used_with_the_header_beside_the_zip() {
    let scratch = Scratch::empty();
    let checker =
        "#include \"testlib.h\"\nint main() { fputs(\"points 0.25 close\", stderr); return 7; }";
    scratch.write("P1.zip", zip(&[CASES[0], CASES[1], ("checker.cpp", checker)]));
    scratch.write("testlib.h", "#include <cstdio>");
    let script = "XDG_CACHE_HOME=$PWD $JUDGE test --command cat --cases P1.zip";
    scratch.shell(script).exits(1).says("score 25/100");
}

#[test]
fn an_unsafe_or_broken_zip_is_refused() {
    let scratch = Scratch::empty();
    let named =
        |name: &str| replaced(zip(&[CASES[0], ("abcdefg", "x")]), b"abcdefg", name.as_bytes());
    let sized = |size: u32| {
        replaced(
            zip(&[("1.in", &"x".repeat(70_001))]),
            &70_001u32.to_le_bytes(),
            &size.to_le_bytes(),
        )
    };
    for (bytes, cause) in [
        (named("../1.in"), "leaves the folder"),
        (named("..\\1.in"), "leaves the folder"),
        (named("/a/1.in"), "leaves the folder"),
        (zip(&[CASES[0], CASES[0]]), "occurs twice"),
        (sized(600 << 20), "more than 512 MiB"),
        (sized(9), "1.in"),
        (zip(&CASES)[..99].to_vec(), "not a whole zip"),
    ] {
        scratch.write("bad.zip", bytes);
        scratch
            .judge("test --command cat --cases bad.zip")
            .exits(2)
            .says("cannot unpack bad.zip")
            .says(cause);
    }
}

#[test]
fn add_stores_a_whole_zip_or_none_of_it() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("p1", "fn main() { println!(\"0\") }");
    scratch.write("judge-data/p1/problem.toml", "format = 2");
    scratch.case("judge-data/p1/sample-1", "", "0");
    let data = zip(&[&CASES[..], &[("config.yml", CONFIG)]].concat());
    scratch.write("P1.zip", &data);
    scratch.judge("test --cases P1.zip").exits(1).says("p1 main: score 30/100");
    scratch.write("judge-data/p1/3.ans", "mine");
    scratch.judge("add 1 P1.zip").exits(2).says("judge-data/p1/3.ans");
    assert!(!scratch.root.join("judge-data/p1/1.in").exists());

    scratch
        .shell("rm judge-data/p1/3.ans; cd problems/p1; $JUDGE add ../../P1.zip")
        .exits(0)
        .says("saved 3 cases");
    assert_eq!(scratch.read("judge-data/p1/1.in"), "0\r\n");
    scratch.judge_with("add p1", data).exits(0).says("3 already stored");
    scratch.judge("test").exits(1).says("score 30/100");
    scratch.judge("test --case 1").exits(0).lacks("score");
}

#[test]
fn each_case_of_a_program_that_uses_files_has_its_own_folder() {
    let scratch = Scratch::empty();
    scratch.write(
        "cases/problem.toml",
        "input_file = 'a.in'\noutput_file = 'a.out'\noutput_limit_mb = 1",
    );
    ["1", "2", "3"].iter().for_each(|name| scratch.case(&format!("cases/{name}"), name, name));
    scratch.write("a.out", "mine");
    for (script, verdict, reason) in [
        ("echo debug; cat a.in >> a.out; echo spoiled > a.in", "AC", "debug"),
        ("cat a.in", "WA", "it did not write a.out"),
        ("mkfifo a.out", "WA", "it did not write a.out"),
        ("cat > a.out", "WA", "first difference"),
        ("head -c 9000000 /dev/zero > a.out", "OLE", "more than 1 MiB"),
    ] {
        scratch.write("solve.sh", script);
        let run = scratch.judge("test --command 'sh solve.sh' --cases cases --json").says(reason);
        assert_eq!(run.column("verdict"), [verdict; 3], "{script}");
    }
    assert_eq!([scratch.read("a.out"), scratch.read("cases/1.in")], ["mine", "1"]);
    scratch
        .judge("test --command cat --cases cases --output-file ../a.out")
        .exits(2)
        .says("no folder");
}

#[test]
fn a_task_that_uses_files_goes_from_the_browser_to_the_paste() {
    let scratch = Scratch::workspace(&[]);
    let task = json!({
        "name": "Half", "url": "https://codeforces.com/problemset/problem/9/A",
        "tests": [{"input": "4\n", "output": "2\n"}],
        "input": {"type": "file", "fileName": "half.in"}, "output": {"type": "file", "fileName": "half.out"},
    });
    scratch.judge_with("new", task.to_string()).exits(0);
    scratch.edit("problems/cf9a/src/main.rs", "todo!(\"solve it for {n}\")", "(n / 2).to_string()");
    assert_eq!(scratch.judge_with("run", "8").exits(0).stdout, "4");
    scratch.judge("paste").exits(0).says("half.out");
}
