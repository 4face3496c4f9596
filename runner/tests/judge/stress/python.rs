//! Oracles in Python. Only the last test builds any Rust.

use crate::scratch::{Run, Scratch};

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const LIST: &str = "Option<Box<ListNode>>";

fn workspace() -> Scratch {
    let scratch = Scratch::empty();
    scratch.judge("init .").exits(0);
    scratch
}

/// Creates a problem with one example, and offers it an oracle.
fn offer(scratch: &Scratch, name: &str, starter: &str, example: [&str; 2], python: &str) -> Run {
    let [input, output] = example;
    let page = format!("Example 1:\nInput: {input}\nOutput: {output}\n\n{starter}");
    scratch.judge_with(&format!("new {name}"), page).exits(0);
    scratch.write("given.py", python);
    scratch.judge(&format!("new {name} --oracle given.py"))
}

fn function(head: &str) -> String {
    format!("impl Solution {{\n    pub fn {head} {{\n    }}\n}}\n")
}

fn ask(scratch: &Scratch, name: &str, input: &str) -> Run {
    scratch.judge_with(&format!("run {name} --approach oracle"), input)
}

#[test]
fn every_kind_of_signature_gets_a_driver() {
    let scratch = workspace();
    let problems = [
        (
            "count_bst_rows(grid: Vec<Vec<char>>, by: f64) -> Vec<Vec<f64>>".into(),
            [r#"grid = [["a","b"],["é","é"]], by = 2"#, "[[1.0,2.0],[0.5,1.0]]"],
            "def countBSTRows(self, grid: List[List[str]], by: float):
        print('noise', file=sys.stderr)
        assert pow(2, 5, 7) == 4 and isinstance(by, float) and bisect.bisect([1], inf) == 1
        return (deque([len(Counter(row)) / by, len(set(row))]) for row in grid)
    def other(self): pass",
        ),
        (
            "squeeze(letters: &mut Vec<char>) -> i32".into(),
            [r#"letters = ["a","a","b"]"#, r#"2, letters = ["a","b",_]"#],
            "def anotherName(self, letters):
        letters[:2] = sorted(set(letters))
        return 2",
        ),
        (
            format!("mirror(root: &mut {TREE})"),
            ["root = [1,2,null,3]", "[1,null,2,3]"],
            "def mirror(self, root: Optional[TreeNode]) -> None:
        root.left, root.right = root.right, root.left",
        ),
        (
            format!("below(root: {TREE}, p: {TREE}, q: {TREE}) -> {TREE}"),
            ["root = [1,2,3,4], p = 2, q = 3", "4"],
            "def below(self, root, p, q):
        return p.left if root.right is q else None",
        ),
        (
            format!("child(root: {TREE}, start: i32) -> i32"),
            ["root = [1,2,3,4], start = 2", "4"],
            "def child(self, root: 'TreeNode', start: 'TreeNode') -> 'TreeNode':
        return start.left",
        ),
        (
            format!("tails(lists: Vec<{LIST}>) -> Vec<{LIST}>"),
            ["lists = [[1,2,3],[4]]", "[[2,3],[]]"],
            "def tails(self, lists):
        return tuple(head.rest() for head in lists)
class ListNode:
    def __init__(self, x):
        self.val, self.next = x, None
    def rest(self):
        return self.next
if __name__ == '__main__':
    import a_package_for_tests
    raise SystemExit(3)",
        ),
        (
            "flags(n: i32) -> Vec<bool>".into(),
            ["n = 2", "[false,true,true]"],
            "def flags(self, n):
        return [0, array.array('i', [n])[0], True]",
        ),
    ];
    for (index, (head, example, method)) in problems.into_iter().enumerate() {
        let python = format!("class Solution:\n    {method}\n");
        let name = format!("kind{index}");
        offer(&scratch, &name, &function(&head), example, &python).exits(0).says("It passes");
    }

    let starter = "struct Tally {}\nimpl Tally {\n    fn new(first: i32) -> Self {}
    fn add_all(&self, more: Vec<i32>) {}\n    fn mean(&self) -> f64 {}\n}";
    let example = ["\n[\"Tally\",\"addAll\",\"mean\"]\n[[1],[[2,6]],[]]", "[null,null,3.0]"];
    let python = "class Tally:
    def __init__(self, first): self.all = [first]
    def addAll(self, more): self.all += more; return self
    def mean(self): return mean(self.all)";
    offer(&scratch, "tally", starter, example, python).exits(0).says("It passes");

    let starter = format!(
        "struct Codec {{}}\nimpl Codec {{\n    fn new() -> Self {{}}
    fn serialize(&self, root: {TREE}) -> String {{}}
    fn deserialize(&self, data: String) -> {TREE} {{}}\n}}"
    );
    let python = "class Codec:
    def serialize(self, t):
        return t and f'TreeNode({t.val},{self.serialize(t.left)},{self.serialize(t.right)})'
    def deserialize(self, data): return eval(data)";
    let example = ["root = [1,null,2]", "[1,null,2]"];
    offer(&scratch, "codec", &starter, example, python).exits(0).says("It passes");
}

#[test]
fn only_what_the_type_holds_is_an_answer() {
    let scratch = workspace();
    let python = "class Solution:
    def pick(self, n):
        @cache
        def depth(k): return k and depth(k - 1) + 1
        if n > 9: return depth(n)
        return [True, 4.0, None, inf, 2**31, 0.5, '7'][n]";
    offer(&scratch, "pick", &function("pick(n: i32) -> i32"), ["n = 0", "1"], python).exits(0);
    ask(&scratch, "pick", "1\n100000\n").exits(0).says("4\n100000\n");
    for (input, said) in [
        ("2", "None in place of an i32"),
        ("3", "inf in place"),
        ("4", "2147483648 in place"),
        ("5", "0.5 in place"),
        ("6", "'7' in place"),
        ("7", "oracle.py:6: IndexError"),
    ] {
        assert_ne!(ask(&scratch, "pick", input).says(said).code, 0);
    }
}

#[test]
fn what_keeps_it_from_running_is_named() {
    let scratch = workspace();
    let starter = function("same(n: i32) -> i32");
    let right = "class Solution:\n    def same(self, n): return n\n";
    offer(&scratch, "same", &starter, ["n = 1", "1"], "class Solution:\n    def same(self n):\n")
        .says("line 2")
        .says("SyntaxError");
    for (python, said) in [
        (format!("import no_such_package.part\n{right}"), "pip install no_such_package`"),
        (format!("from __pypy__ import builders\n{right}"), "needs PyPy"),
        (right.replace("Solution", "Answer"), "there is no class Solution"),
    ] {
        scratch.write("problems/same/oracle.py", python);
        assert_ne!(ask(&scratch, "same", "1").says(said).code, 0);
    }
    scratch.write("problems/same/oracle.py", right);
    scratch.write("bin/python3", "#!/bin/sh\nexit 127\n");
    scratch
        .shell(r#"chmod +x bin/python3; PATH="$PWD/bin:$PATH" "$JUDGE" run same --approach oracle --case sample-1"#)
        .says("needs python3");
}

#[test]
fn a_whole_program_runs_as_main() {
    let scratch = workspace();
    scratch.plain_problem("depth", "fn main() {}");
    scratch.case("judge-data/depth/sample-1", "3\n", "3\n");
    scratch.write("problems/depth/heapq.py", "raise SystemExit('it hides the library')");
    scratch.write("problems/depth/mine.py", "STEP = 1");
    let python = "\u{feff}import functools, heapq, threading, mine, pypyjit\r
pypyjit.set_param('max_unroll_recursion=-1')\r
@functools.lru_cache(None)\r
def depth(n): return n and depth(n - 1) + mine.STEP\r
if __name__ == '__main__':\r
    n = int(open(0).read())\r
    threading.Thread(target=lambda: print(depth(n))).start()\r
    exit()\r
print('not reached')";
    scratch.write("problems/depth/oracle.py", python);
    ask(&scratch, "depth", "100000\n").exits(0).says("100000\n").lacks("not reached");
    assert!(!scratch.root.join("problems/depth/__pycache__").exists());
}

#[test]
fn no_call_sees_an_earlier_one_and_a_failure_costs_only_its_own() {
    let scratch = Scratch::workspace(&[]);
    let python = "@cache
def suffix(i): return i < len(given) and given[i] + suffix(i + 1)
class Solution:
    calls = []
    def total(self, nums, seen=[]):
        global given
        given = nums
        print('noise' * 1000)
        self.calls.append(1)
        seen.append(1)
        assert len(nums) != 2
        return suffix(0) * len(self.calls) * len(seen)";
    let starter = function("total(nums: Vec<i32>) -> i32");
    let constraints = "Constraints:\n1 <= nums.length <= 9\n1 <= nums[i] <= 9";
    let page =
        format!("Example 1:\nInput: nums = [1,2,3]\nOutput: 6\n\n{constraints}\n\n{starter}");
    scratch.judge_with("new total", page).exits(0);
    scratch.write("problems/total/oracle.py", python);
    let solution = "problems/total/src/solution.rs";
    scratch.edit(solution, "todo!()", "nums.iter().sum()");
    scratch.judge("stress total --runs 200 --seed 1").exits(0).says("oracle.py");
    scratch.edit(solution, "iter()", "iter().take(3)");
    scratch.judge("stress total --runs 200 --seed 1").exits(1).says("[1,1,1,1]");
}

#[test]
fn a_name_of_a_later_python_is_named_with_its_version() {
    let scratch = workspace();
    let has_it = scratch.shell("python3 -c 'from heapq import heapify_max'").code == 0;
    let class = |body: &str| format!("class Solution:\n    def same(self, n): {body}; return n\n");
    offer(&scratch, "same", &function("same(n: i32) -> i32"), ["n = 1", "1"], &class("pass"));
    let guarded = "try: from heapq import heapify_max\nexcept ImportError: heapify_max = len\n";
    for (python, needs_it) in [
        (class("heapify_max([])"), true),
        (class("heapq.heapify_max([])"), true),
        (class("from heapq import heapify_max as build"), true),
        (class("heapify_max = 1"), false),
        (class("heapify_max([])") + guarded, false),
    ] {
        scratch.write("problems/same/oracle.py", python);
        let run = ask(&scratch, "same", "1");
        if needs_it && !has_it {
            run.exits(2).says("needs Python 3.14 for heapq.heapify_max");
        } else {
            run.exits(0);
        }
    }
}

#[test]
fn an_answer_that_is_not_text_is_dropped_and_the_search_goes_on() {
    let scratch = Scratch::workspace(&[]);
    let main = "fn main() { proconio::input! { n: u32 } println!(\"{}\", n.min(4)); }";
    scratch.plain_problem("same", main);
    let settings = "format = 2\njudge = 'atcoder'\nlayout = 'n'\nconstraints = ['1 <= n <= 5']\n";
    scratch.write("judge-data/same/problem.toml", settings);
    scratch.case("judge-data/same/sample-1", "4\n", "4\n");
    let python = r"import sys
sys.stdout.buffer.write([b'1\0', b'\xff', b'\x01', b'4', b'5'][int(input()) - 1] + b'\n')";
    scratch.write("problems/same/oracle.py", python);
    scratch.judge("stress same --seed 1").exits(1);
    assert_eq!(scratch.read("judge-data/same/stress-1.in"), "5\n");
    assert_eq!(scratch.read("judge-data/same/stress-1.out"), "5\n");
}
