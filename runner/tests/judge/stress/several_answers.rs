//! An oracle for a problem with several right answers and no checker.

use super::constraints::only_finding;
use crate::scratch::Scratch;

const PAGE: &str = "7. Flat Stretch
Return the longest substring of s that has one letter only. If there are several, return any of them.
Example 1:
Input: s = \"abb\"
Output: \"bb\"
Constraints:
1 <= s.length <= 30
s consists of lowercase English letters.
impl Solution {
    pub fn flat(s: String) -> String {
        let best = s.as_bytes().chunk_by(|a, b| a == b).max_by_key(|run| run.len()).unwrap();
        let spare = usize::from(s.len() == 5 && best.len() == 2);
        String::from_utf8(best[spare..].to_vec()).unwrap()
    }
}";
/// It takes the first of the longest, and the solution takes the last.
const ORACLE: &str = "class Solution:
    def flat(self, s):
        return max((''.join(run) for _, run in itertools.groupby(s)), key=len)
";
const CONFIG: &str = "judge-data/p7/problem.toml";
const STRESS: &str = "stress p7 --seed 1 --runs 600 --size 30";

#[test]
fn another_length_is_certain_only_where_the_page_asks_for_the_longest() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", PAGE).exits(0).says("shared = [\"length\"]");
    scratch.judge_with("new p7 --oracle", ORACLE).exits(0).says("only in what");

    scratch.edit(CONFIG, "shared = [\"length\"]", "shared = []");
    let doubt = only_finding(scratch.judge(&format!("{STRESS} --json")));
    assert_eq!(doubt["certain"], false);

    scratch.edit(CONFIG, "shared = []", "shared = [\"length\"]");
    scratch.judge(STRESS).exits(1).says("its length is 1").says("saved as");
    scratch.judge("test").exits(1).says("WA p7 solution stress-1").says("its length is 1");

    scratch.edit("problems/p7/src/solution.rs", "s.len() == 5", "s.is_empty()");
    scratch.judge("test").exits(0);
    scratch.judge(STRESS).exits(0).says("no failure").says("only in: length");
}
