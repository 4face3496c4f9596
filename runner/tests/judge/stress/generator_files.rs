//! A generator in another language counts by being in the problem's folder.

use super::constraints::{CONFIG, RIGHT, SOLUTION, gap_problem, only_finding, solve};

const GENERATOR: &str = "import sys\nsize = min(int(sys.argv[2]), 50)\nprint([int(sys.argv[1]) % 9] * (size - 1) + [71717])\n";
const STRESS: &str = "stress x --json --seed 1 --runs 20";

#[test]
fn the_users_generator_is_trusted_and_shrinks_by_size() {
    let scratch = gap_problem();
    scratch.edit(CONFIG, "constraints = [", "constraints = [\"nums is a melody\",");
    scratch.write("problems/x/generator.py", GENERATOR);
    scratch.write("problems/x/generator.cpp", "not used");
    scratch.write("problems/x/asked/generator.py", "not used");
    scratch.judge("generate x --size 1").exits(0).says("[71717]");
    solve(&scratch, SOLUTION, &format!("assert!(nums.len() < 12);\n{RIGHT}"));
    let run = scratch.judge(STRESS).says("generator.cpp is not used");
    let finding = only_finding(run);
    assert_eq!(finding["certain"], true);
    assert_eq!(finding["input"].as_str().unwrap().split(',').count(), 12);
}

#[test]
fn an_asked_generator_is_named_and_the_constraints_are_searched_too() {
    let scratch = gap_problem();
    scratch.write("problems/x/asked/generator.py", GENERATOR);
    solve(&scratch, SOLUTION, &format!("assert!(nums.iter().all(|it| *it >= 0));\n{RIGHT}"));
    let finding = only_finding(scratch.judge(STRESS));
    assert!(finding["certain"] == true && finding["asked_generator"].is_null(), "{finding}");

    solve(&scratch, SOLUTION, &format!("assert!(!nums.contains(&71717));\n{RIGHT}"));
    scratch.edit(CONFIG, "constraints = [", "constraints = [\"nums is a melody\",");
    let finding = only_finding(scratch.judge(STRESS));
    assert_eq!(finding["certain"], false);
    assert_eq!(finding["asked_generator"], "problems/x/asked/generator.py");

    // With a validator it is certain, and numbers are taken out of it too.
    let validator = "import json\nassert len(json.loads(input())) >= 2\n";
    scratch.write("problems/x/validator.py", validator);
    scratch
        .write("problems/x/asked/generator.py", GENERATOR.replace("+ [71717]", "+ [71717, 4, 5]"));
    let finding = only_finding(scratch.judge(STRESS));
    assert_eq!((&finding["certain"], &finding["input"]), (&true.into(), &"[71717,0]\n".into()));

    solve(&scratch, SOLUTION, "nums.len() as i32");
    scratch.write("problems/x/asked/generator.py", "raise ValueError('mine')\n");
    scratch.judge(STRESS).exits(0).says("set aside").says("mine");
}

#[test]
fn a_generator_in_java_gets_its_arguments() {
    let scratch = gap_problem();
    let main = r#"System.out.println("[" + words.length + "," + words[1] + "]");"#;
    let code = format!("class Gen {{ public static void main(String[] words) {{ {main} }} }}");
    scratch.write("problems/x/generator.java", code);
    assert_eq!(scratch.judge("generate x --size 7").exits(0).stdout, "[2,7]\n");
}
