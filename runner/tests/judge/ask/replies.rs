//! A reply's files run confined, so these tests need Linux with Landlock.

use std::fs;

use super::{SETTINGS, largest_number};
use crate::scratch::{Run, Scratch};

const VALIDATOR: &str = "import sys
n, *a = map(int, sys.stdin.read().split())
assert 1 <= n <= 8 and len(a) == n, 'bad length'
assert all(1 <= x <= 100 for x in a), 'out of range'
assert all(x % 2 == 0 for x in a), 'no harmony'";

const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = min(int(sys.argv[2]), 8)
print(n)
print(*[2 * random.randint(1, 50) for _ in range(n)])";

const ORACLE: &str = "input()\nprint(max(map(int, input().split())))";

/// Any number of the list is right.
const CHECKER: &str = "import sys
numbers, output = (open(path).read().split() for path in sys.argv[1:3])
if len(output) != 1 or output[0] not in numbers[1:]:
    sys.exit('not in the list')";

fn markdown(files: &[(&str, &str)]) -> String {
    files.iter().map(|(name, code)| format!("### {name}.py\n```python\n{code}\n```\n")).collect()
}

fn reply(scratch: &Scratch, files: &[(&str, &str)]) -> Run {
    scratch.judge_with("ask top --reply", markdown(files))
}

fn asked(scratch: &Scratch) -> Vec<String> {
    let entries = fs::read_dir(scratch.root.join("problems/top/asked")).into_iter().flatten();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_good_reply_makes_a_finding_certain_and_the_users_own_oracle_comes_first() {
    let scratch = largest_number();
    let files = [("validator", VALIDATOR), ("generator", GENERATOR), ("oracle", ORACLE)];
    reply(&scratch, &files).exits(0);
    assert_eq!(asked(&scratch), ["generator.py", "oracle.py", "validator.py"]);
    let run = scratch.judge("stress top --seed 1 --runs 30 --json").exits(1);
    assert_eq!(run.json()["findings"][0]["certain"], true);
    run.says("the assistant's problems/top/asked/oracle.py");

    scratch.write("problems/top/oracle.py", format!("{ORACLE} # mine"));
    reply(&scratch, &[("oracle", ORACLE)]).exits(0).says("Your own comes first");
    assert!(scratch.read("problems/top/oracle.py").ends_with("# mine"));
    scratch.judge_with("run top --approach oracle", "1\n2\n").says("from problems/top/oracle.py");
}

#[test]
fn a_file_that_fails_is_left_out_with_the_reason() {
    let scratch = largest_number();
    for (name, code, reason) in [
        ("validator", "import sys", "It accepts this illegal input"),
        ("validator", "exit('never')", "It refuses this sample"),
        ("validator", &VALIDATOR.replace(" and len(a) == n", ""), "the layout of the samples"),
        ("validator", &VALIDATOR.replace("<= 100", ""), "breaks this constraint: 1 <= a[i] <= 100"),
        ("generator", "print(1, 101)", "It prints this illegal input"),
        ("generator", "print(", "syntax error"),
        ("oracle", "print(2)", "It is WA on sample-1"),
        ("checker", "import sys", "It accepts a wrong output"),
        ("checker", "exit('never')", "It refuses a right output"),
    ] {
        reply(&scratch, &[(name, code)]).exits(1).says(reason);
        assert_eq!(asked(&scratch), [""; 0]);
    }
    let odd = GENERATOR.replace("2 * ", "");
    reply(&scratch, &[("validator", VALIDATOR), ("generator", &odd)]).exits(1).says("no harmony");
    assert_eq!(asked(&scratch), ["validator.py"]);
    reply(&scratch, &[("generator", &odd)]).exits(1).says("no harmony");
    reply(&scratch, &[("generator", GENERATOR)]).exits(0);
}

#[test]
fn a_command_is_asked_once_more_with_what_was_wrong() {
    let scratch = largest_number();
    scratch.write("first.md", markdown(&[("validator", VALIDATOR), ("oracle", "print(2)")]));
    scratch.write("second.md", markdown(&[("oracle", ORACLE)]));
    let model = "if grep -q 'is WA on sample-1'; then cat second.md; else cat first.md; fi";
    scratch.write("model.sh", format!("echo >> calls; {model}"));
    scratch.judge("ask top --command 'sh model.sh'").exits(0);
    assert_eq!(asked(&scratch), ["oracle.py", "validator.py"]);

    scratch.write("second.md", markdown(&[("oracle", "print(3)")]));
    scratch.judge("ask top --command 'sh model.sh'").exits(1);
    assert_eq!(scratch.read("calls").lines().count(), 4);
    assert_eq!(scratch.read("problems/top/asked/oracle.py").trim_end(), ORACLE);
}

#[test]
fn an_asked_oracle_is_confined_and_its_code_is_never_shown() {
    let scratch = largest_number();
    let answer = scratch.root.join("judge-data/top/sample-1.out");
    let code = format!("spoiler = open('{}').read()\nprint(spoiler)", answer.display());
    reply(&scratch, &[("oracle", &code)]).exits(1).says("PermissionError").lacks("spoiler");
    scratch.write("problems/top/asked/oracle.py", code);
    let run = scratch.judge_with("run top --approach oracle", "1\n2\n").exits(2);
    run.says("PermissionError").lacks("spoiler");
}

#[test]
fn an_asked_checker_decides_only_where_there_are_several_answers() {
    let scratch = largest_number();
    reply(&scratch, &[("checker", CHECKER)]).exits(0);
    scratch.case("judge-data/top/last", "2\n2 4\n", "4\n");
    scratch.judge("test top").says("UNSURE").says("several_answers = true");

    scratch.write("judge-data/top/problem.toml", format!("{SETTINGS}several_answers = true\n"));
    scratch.judge("test top").exits(0).says("which an assistant wrote").lacks("UNSURE");
    scratch.edit("problems/top/src/main.rs", "{my_secret}", "{my_secret}1");
    scratch.judge("test top").exits(1).says("not in the list");
}

#[test]
fn a_leetcode_validator_that_checks_nothing_is_left_out() {
    let reply = markdown(&[("validator", "import sys")]);
    let run = Scratch::workspace(&["p130"]).judge_with("ask p130 --reply", reply);
    run.exits(1).says("It accepts this illegal input");
}
