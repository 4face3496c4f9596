//! A validator decides which inputs are legal, in a search and for `judge validate`.

use crate::scratch::Scratch;

const VALIDATOR: &str = "problems/x/validator.py";
const EVEN_SUM: &str = "import re, sys
text = open(0).read()
assert re.fullmatch(r'\\d+\\n\\d+( \\d+)*\\n', text), 'bad white space'
assert sum(map(int, text.split()[1:])) % 2 == 0, 'the sum is odd'
sys.exit(42)
";
/// Each of these solutions crashes on the inputs that its name says.
const FAILS_IF_ODD: &str = "awk 'NR == 2 { for (i = 1; i <= NF; i++) s += $i; exit s % 2 }'";
const FAILS_IF_LONG: &str = "awk 'NR == 2 { exit NF > 3 }'";

fn with_validator(code: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("x", "fn main() { proconio::input! { n: usize, a: [u32; n] } drop(a); }");
    scratch.write(
        "judge-data/x/problem.toml",
        "format = 2\njudge = \"luogu\"\nconstraints = [\"1 <= n <= 20\", \"1 <= a[i] <= 9\"]\n\
         promises = [\"The stones can be shared fairly\"]\n",
    );
    scratch.case("judge-data/x/sample-1", "3\r\n1 2 5 ", "");
    scratch.write(VALIDATOR, code);
    scratch
}

fn stress(command: &str) -> String {
    format!("stress x --seed 1 --runs 100 --json --command \"{command}\"")
}

fn sum(input: &serde_json::Value) -> u32 {
    let words = input.as_str().unwrap().split_whitespace().skip(1);
    words.map(|word| word.parse::<u32>().unwrap()).sum()
}

#[test]
fn only_failures_on_accepted_inputs_count_and_they_are_certain() {
    let scratch = with_validator(EVEN_SUM);
    let report = scratch.judge(&stress(FAILS_IF_ODD)).exits(0).json();
    let refused = report["validator"]["refused"].as_u64().unwrap();
    assert!(refused > 20 && report["inputs"].as_u64().unwrap() + refused <= 100, "{report}");

    let report = scratch.judge(&stress(FAILS_IF_LONG)).exits(1).json();
    let finding = &report["findings"][0];
    assert_eq!(finding["certain"], true);
    assert_eq!(finding["validator"], VALIDATOR);
    assert_eq!(sum(&finding["input"]) % 2, 0);

    let made = scratch.judge("generate x --count 30 --seed 1 --json").exits(0).json();
    let inputs = made["inputs"].as_array().unwrap();
    assert_eq!(inputs.len(), 30);
    assert!(inputs.iter().all(|input| sum(input).is_multiple_of(2)), "{made}");

    // A stored finding lasts only while the validator accepts it.
    scratch.edit("problems/x/src/main.rs", "drop(a);", "assert!(a.len() <= 3);");
    scratch.judge("test x").exits(1);
    scratch.write(VALIDATOR, "assert int(input()) <= 3, 'too long'");
    scratch.judge("test x").exits(0).says("set aside").says("too long");
}

#[test]
fn a_validator_that_refuses_a_sample_or_all_else_is_named() {
    let scratch = with_validator("n = int(raw_input())");
    let run = scratch.judge(&stress(FAILS_IF_LONG)).says("refuses sample-1").says("Python 2");
    assert!(run.json()["validator"].is_null());

    scratch.write(VALIDATOR, "assert open(0).read().split() == ['3', '1', '2', '5']");
    let report =
        scratch.judge(&stress(FAILS_IF_LONG)).exits(2).says("A generator is needed").json();
    assert_eq!(report["inputs"], 0);
}

#[test]
fn validate_names_what_an_input_breaks_however_it_was_saved() {
    let scratch = with_validator(EVEN_SUM);
    scratch.judge("validate x").exits(0).says("1 stored case checked: legal");
    let utf16 = "\u{feff}2\r\n1 3 \r\n\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    scratch.judge_with("validate x", Vec::from_iter(utf16)).exits(0);
    scratch.judge_with("validate x", "2\n1 2").exits(1).says("the sum is odd");
    scratch.judge_with("validate x", "2\n1 11").exits(1).says("1 <= a[i] <= 9");
    scratch.judge_with("validate x", "2\n1").exits(1).says("layout");
    scratch.case("more/odd", "1\n1\n", "");
    let report = scratch.judge("validate x --cases more --json").exits(1).json();
    assert_eq!(report["results"][0]["case"], "odd");

    scratch.judge("new x --validator").exits(2).says("validator.py exists");
    std::fs::remove_file(scratch.root.join(VALIDATOR)).unwrap();
    scratch.judge_with("validate x", "2\n1 2").exits(0).says("not checked: the promise");
    scratch.judge("new x --validator").exits(0).says("x_validator.rs");
    scratch.judge("validate x").exits(0).says("refuses sample-1");
}

#[test]
fn a_validator_in_cpp_brings_its_header_and_gets_one_call_at_a_time() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.write("mine/rule.h", "const unsigned LONGEST = 99;\n");
    scratch.write(
        "mine/check.cpp",
        "#include <cstdio>\n#include \"rule.h\"\nint main() { unsigned n = 0; \
         while (getchar() != '\\n') n++; return n <= LONGEST && getchar() == EOF ? 42 : 43; }\n",
    );
    scratch.judge("new p199 --validator mine/check.cpp").exits(0);
    let calls = format!("root = [1, 2]\n[{}]\n", ["1"; 30].join(", "));
    scratch.judge_with("validate p199", &calls).exits(0);
    scratch.edit("problems/p199/rule.h", "99", "50");
    scratch.judge_with("validate p199", &calls).exits(1).says("refuses it");
}

#[test]
fn the_shipped_validator_knows_the_ring() {
    let scratch = Scratch::workspace(&["p1162"]);
    scratch.judge("validate p1162").exits(0);
    let open = "3\n1 0 1\n1 0 1\n1 1 1\n";
    scratch.judge_with("validate p1162", open).exits(1).says("0 closed rings");
}
