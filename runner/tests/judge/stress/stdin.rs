//! A stdin problem gets its inputs from the page, however its program reads.

use crate::scratch::Scratch;

const CONFIG: &str = "judge-data/x/problem.toml";

const PAGE: &str = "### Constraints\n- $1 \\leq N \\leq 1000$\n- $-9 \\leq A_i \\leq 9$\n\
    ### Input\nThe input is given from Standard Input in the following format:\n\
    ```\n$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$\n```\n### Output\nPrint the largest item.\n\
    ### Sample Input 1\n```\n3\n1 7 2\n```\n### Sample Output 1\n```\n7\n```\n";

/// It reads by lines, and is wrong if all items are negative.
const SCANNER: &str = r#"fn main() {
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    println!("{}", line.split(' ').map(|word| word.parse().unwrap()).fold(0, i32::max));
}"#;

fn problem() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new x --judge atcoder", PAGE).exits(0).says("layout = \"N; A[N]\"");
    scratch.write("right.sh", "read n; tr ' ' '\\n' | sort -n | tail -n 1");
    scratch
}

#[test]
fn a_program_with_its_own_scanner_is_stressed() {
    let scratch = problem();
    scratch.write("problems/x/src/main.rs", SCANNER);
    scratch.judge("stress x --runs 60").exits(0).says("up to N = 1,000");
    scratch.judge("stress x --oracle-command 'sh right.sh' --runs 120 --seed 1").exits(1);
    assert_eq!(scratch.read("judge-data/x/stress-1.in"), "1\n-1\n");
}

#[test]
fn any_command_is_stressed_in_place_of_the_approaches() {
    let scratch = problem();
    scratch.write("wrong.sh", "read n; tr ' ' '\\n' | sort -n | tail -n 1 | tr -d -");
    let stress = |command: &str| {
        scratch.judge(&format!(
            "stress x --command '{command}' --oracle-command 'sh right.sh' --runs 60 --seed 1"
        ))
    };
    stress("sh right.sh").exits(0).says("checked: answers");
    stress("sh wrong.sh").exits(1).says("sh wrong.sh < judge-data/x/stress-1.in");
    stress("no-such-program").exits(2).says("cannot start no-such-program");
}

#[test]
fn a_layout_that_does_not_fit_the_samples_is_not_used() {
    let scratch = problem();
    scratch.edit(CONFIG, "A[N]", "A[N-1]");
    scratch.judge("generate x").exits(0).says("sample-1 does not fit the layout").says("set aside");
    scratch.write("problems/x/src/main.rs", SCANNER);
    scratch.judge("generate x").exits(2).says("problem.toml:").says("sample-1 does not fit");
    scratch.edit(CONFIG, "A[N-1]", "A[N");
    scratch.judge("generate x").exits(2).says("problem.toml:");
}

#[test]
fn an_answer_beyond_its_promised_type_is_no_certain_finding() {
    let scratch = Scratch::workspace(&[]);
    scratch.case("judge-data/a/sample-1", "2 3\n", "6\n");
    scratch.write(
        "judge-data/a/problem.toml",
        "format = 2\nlayout = 'a b'\nconstraints = ['1 <= a, b <= 10^6']\n\
         promises = ['The answer fits in a 32-bit integer.']",
    );
    let wide = "fn main() { proconio::input!(a: i64, b: i64); println!(\"{}\", a * b); }";
    scratch.plain_problem("a", wide);
    scratch.write("narrow.sh", "read a b; echo $((a * b % 4294967296))");
    scratch.write("wide.sh", "read a b; echo $((a * b))");
    let is_certain = |oracle: &str| {
        let flags = "--runs 60 --seed 1 --json";
        let run =
            scratch.shell(&format!("\"$JUDGE\" stress a {flags} --oracle-command 'sh {oracle}'"));
        run.exits(1).json()["findings"][0]["certain"] == true
    };
    assert!(!is_certain("narrow.sh"));
    scratch.write("problems/a/src/main.rs", wide.replace("i64", "i32"));
    assert!(!is_certain("wide.sh"));
    scratch.write("problems/a/src/main.rs", wide.replace("a * b", "a * b + i64::from(a == 1)"));
    assert!(is_certain("wide.sh"));
}
