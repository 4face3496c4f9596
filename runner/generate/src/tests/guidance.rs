//! Changed and grown inputs.

use std::collections::HashSet;

use notation::random::Random;

use super::{format, inputs_of};
use crate::Growth;

/// Every way to grow the example three times.
fn grown(parameters: &str, lines: &str, example: &str) -> Vec<String> {
    let inputs = inputs_of(format(parameters), lines, &[example]).unwrap();
    let grow = |growth| Some(inputs.write(&inputs.grown(&inputs.examples()[0], growth, 3)?));
    Growth::all().into_iter().filter_map(grow).collect()
}

#[test]
fn a_string_grows_up_to_its_limit_and_keeps_its_ends() {
    let lines = "1 <= s.length <= 8; s consists of lowercase English letters";
    let all = grown("s: String", lines, "\"xab\"");
    assert!(all.contains(&"\"xaaaaaab\"\n".into()) && all.contains(&"\"xabxabxa\"\n".into()));
    assert!(all.iter().all(|text| text.len() == 11), "{all:?}");
}

#[test]
fn copies_of_a_graph_form_a_chain_and_the_count_follows() {
    let lines = "1 <= n <= 50; 0 <= edges.length <= 50; edges[i].length == 2; 0 <= edges[i][j] < n";
    let all = grown("n: i32, edges: Vec<Vec<i32>>", lines, "3\n[[0,1],[1,2]]");
    assert!(all.contains(&"7\n[[0,1],[1,2],[2,3],[3,4],[4,5],[5,6]]\n".into()), "{all:?}");
}

#[test]
fn a_tree_grows_downwards() {
    let lines = "The number of nodes in the tree is in the range [1, 9]; 0 <= Node.val <= 9";
    let all = grown("root: Tree", lines, "[1,null,2]");
    assert!(all.contains(&"[1,null,2,null,3,null,4,null,5,null,6]\n".into()), "{all:?}");
}

#[test]
fn a_long_line_of_mutants_stays_legal_and_varied() {
    let lines = "1 <= nums.length <= 9; -5 <= nums[i] <= 20; nums is sorted in strictly increasing order; 1 <= k <= nums.length";
    let inputs = inputs_of(format("nums: Vec<i32>, k: i32"), lines, &["[1,2,4]\n2"]).unwrap();
    let mut random = Random::new(1);
    let mut seen = HashSet::new();
    let mut latest = inputs.examples()[0].clone();
    for _ in 0..3000 {
        let Some(mutant) = inputs.mutant(&latest, &inputs.examples()[0], &mut random) else {
            continue;
        };
        let nums = mutant.items()[0].numbers();
        let k = mutant.items()[1].number().unwrap();
        assert!(nums.is_sorted_by(|a, b| a < b) && nums.iter().all(|it| (-5..=20).contains(it)));
        assert!(1 <= k && k as usize <= nums.len() && nums.len() <= 9);
        seen.insert(mutant.clone());
        latest = mutant;
    }
    assert!(seen.len() > 150, "{}", seen.len());
}
