use crate::scratch::Scratch;

#[test]
fn a_declared_verdict_must_occur_and_no_other_may() {
    let scratch = Scratch::workspace(&["p863"]);
    const CONFIG: &str = "judge-data/p863/problem.toml";
    scratch.judge("test").exits(0).says("WA as expected").lacks("repeat with");
    scratch.judge("test --approach parent_plus_one").exits(0).says("target-two-deep");
    assert_eq!(
        scratch.judge("paste p863 --approach parent_plus_one").exits(1).says("on purpose").stdout,
        ""
    );
    scratch.judge("paste p863 --approach parent_plus_one --force").exits(0).says("impl Solution");

    scratch.edit(CONFIG, "\"WA\"", "\"TLE\"");
    scratch.judge("test").exits(1).says("WA p863 parent_plus_one");
    scratch.edit(CONFIG, "\"TLE\"", "\"WA\"\nparent_bfs = \"WA\"");
    scratch.judge("test").exits(1).says("expects WA, but no case gave it").says(", 1 failed");
    // Other people's cases owe nothing to the declaration.
    scratch.case("other/1", "[1]\n1\n0", "[1]");
    scratch.judge("test p863 --cases other").exits(0);
}

#[test]
fn a_failure_is_shrunk_saved_and_repeatable() {
    let scratch = Scratch::workspace(&["p863"]);
    scratch.judge("stress p863 --runs 60").exits(0).says("seed").lacks("parent_plus_one");
    scratch.write("judge-data/p863/stress-1.out", "mine");
    // A single run is on a large tree, which leaves the work to the shrinker.
    let stress =
        || scratch.judge("stress p863 --approach parent_plus_one --runs 1 --seed 5").exits(1);
    let first = stress().says("= 500").says("saved as judge-data/p863/stress-2.in");
    assert_eq!(scratch.read("judge-data/p863/stress-1.out"), "mine");
    let input = scratch.read("judge-data/p863/stress-2.in");
    let tree: Vec<Option<i32>> = serde_json::from_str(input.lines().next().unwrap()).unwrap();
    assert_eq!(tree.iter().flatten().count(), 3, "{input}");
    assert_eq!(stress().stdout, first.stdout.replace("saved", "already stored"));
    scratch.judge("test").exits(0);
}

#[test]
fn a_shrunk_grid_is_still_a_ring() {
    let scratch = Scratch::workspace(&["p1162"]);
    scratch.judge("stress p1162 --approach dead_end_memo --seed 1").exits(1);
    let side: usize =
        scratch.read("judge-data/p1162/stress-1.in").lines().next().unwrap().parse().unwrap();
    assert!(side <= 6);
    assert!(scratch.read("judge-data/p1162/stress-1.out").contains('2'));
}

#[test]
fn a_crash_stays_a_crash_while_it_shrinks() {
    let scratch = Scratch::workspace(&["p529"]);
    scratch.edit(
        "problems/p529/src/dfs.rs",
        "if mines > 0 {",
        "assert!(mines < 3);\nif mines > 0 {",
    );
    scratch.judge("stress p529 --seed 1").exits(1).says("RE p529 dfs").says("mines < 3");
    assert_eq!(scratch.read("judge-data/p529/stress-1.in").matches('M').count(), 3);
}

#[test]
fn what_is_missing_or_broken_is_explained() {
    const GENERATOR: &str = "problems/p863/examples/p863_generator.rs";
    let scratch = Scratch::workspace(&["p863"]);
    scratch.judge("stress p863 --approach brute").exits(2).says("is the oracle");
    scratch.edit(GENERATOR, ".valid(|(tree, target, _)| tree.values().contains(target))", "");
    scratch.edit(GENERATOR, "random.pick(&values)", "-1");
    scratch
        .judge("stress p863 --runs 120")
        .exits(0)
        .says("set aside")
        .says("refuses a generated input")
        .says("no node has the value -1");
    std::fs::remove_file(scratch.root.join(GENERATOR)).unwrap();
    scratch.judge("stress p863 --runs 120").exits(0);
    scratch.write("judge-data/p863/problem.toml", "");
    scratch.judge("stress p863").exits(2).says("judge new p863 --generator");
}

#[test]
fn bench_has_a_row_for_each_shape_size_and_correct_approach() {
    let scratch = Scratch::workspace(&["p863", "p1162"]);
    let run =
        scratch.judge("bench p863 --size 5,9").exits(0).lacks("parent_plus_one").lacks("brute");
    assert_eq!(run.stdout.matches('±').count(), 3 * 2 * 2);
    scratch.judge("bench p1162").exits(0).says("padded_flood").lacks("backtrack");
}

#[test]
fn a_running_stress_keeps_its_own_program() {
    let scratch = Scratch::workspace(&["p199"]);
    // Between two inputs, this generator mends the solution and has it built again.
    scratch.write("right.rs", scratch.read("problems/p199/src/bfs.rs"));
    scratch.edit("problems/p199/src/bfs.rs", "queue.back()", "queue.front()");
    scratch.write(
        "make.sh",
        "cp right.rs problems/p199/src/bfs.rs; \"$JUDGE\" test >&2 && echo [1,2,3]",
    );
    scratch
        .shell("\"$JUDGE\" stress p199 --runs 1 --generator 'sh make.sh'")
        .exits(1)
        .says("WA p199 bfs");
}

#[test]
fn a_generator_command_is_asked_for_the_size_that_the_user_sets() {
    let scratch = Scratch::workspace(&[]);
    let main = "fn main() { proconio::input!(n: usize); assert!(n < 5000); println!(\"0\"); }";
    scratch.plain_problem("a", main);
    scratch.case("judge-data/a/sample-1", "1\n", "0\n");
    scratch.write("make.sh", "echo $2");
    let stress = |flags: &str| {
        scratch.shell(&format!("\"$JUDGE\" stress a --generator 'sh make.sh' --json {flags}"))
    };
    stress("--runs 20").exits(0);
    stress("--runs 20 --size 4999").exits(0);
    stress("--time 1").exits(0);
    stress("--time 1 --runs 20").exits(2);
    let report = stress("--runs 20 --size 90000").exits(1).json();
    assert!(
        report["findings"][0]["input"].as_str().unwrap().trim().parse::<u32>().unwrap() >= 5000
    );
}

#[test]
fn no_input_is_larger_than_the_size_even_when_the_solution_guides() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.judge("stress p199 --approach dfs --size 7 --time 2").exits(0).says("up to nodes = 7");
}
