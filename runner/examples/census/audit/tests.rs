use super::Audit;

/// Judges the first of the lines. The others only give names.
fn keeps(signatures: &str, lines: &str, input: &str) -> Option<bool> {
    let lines: Vec<&str> = lines.split("; ").collect();
    let audit = Audit::new(signatures, &lines);
    audit.keeps(&audit.rule(lines[0])?, &audit.input(input)?)
}

/// Each case has its lines, an input that keeps the first, and one that breaks it.
fn check(signatures: &str, cases: &[(&str, &str, &str)]) {
    for (lines, good, bad) in cases {
        assert_eq!(keeps(signatures, lines, good), Some(true), "{lines} on {good}");
        assert_eq!(keeps(signatures, lines, bad), Some(false), "{lines} on {bad}");
    }
}

#[test]
fn chains() {
    let cases = [
        ("1 <= nums.length <= 2", "[1,2] 0", "[] 0"),
        ("-2^3 <= nums[i], maxK < 2 * 10^2 - 1", "[-8] 198", "[-8] 199"),
        ("-2^3 <= nums[i]", "[0,-8] 0", "[0,-9] 0"),
        ("maxK <= min(9, n * (n - 1) / 2); 1 <= n == nums.length", "[1,1,1] 3", "[1,1,1] 4"),
        ("sum(nums[i]) <= maxK", "[1,2] 3", "[2,2] 3"),
        ("nums 的和不超过 3 。", "[1,2] 0", "[2,2] 0"),
        ("nums[i] != nums[i + 1]", "[1,2,1] 0", "[1,2,2] 0"),
        ("n == nums[i].length", "[[1],[2]] 0", "[[1],[2,3]] 0"),
        ("ai < bi; nums[i] = [ai, bi]", "[[1,2],[3,4]] 0", "[[1,2],[4,4]] 0"),
        ("nums[i] = [ai, bi]", "[[1,2]] 0", "[[1,2,3]] 0"),
    ];
    check("fn f(nums: Vec<i32>, max_k: i32)", &cases);
}

#[test]
fn sentences() {
    let cases = [
        ("s consists of lowercase English letters and '*'.", r#""a*""#, r#""aB""#),
        ("s[i] 仅由数字和大写字母组成", r#"["A1"]"#, r#"["A1","a"]"#),
        ("s[i] is a digit from '1' to '4'.", r#""134""#, r#""105""#),
        ("s[i] is either -1 or 1.", "[-1,1]", "[1,0]"),
        ("s has no leading zeros.", r#""10""#, r#""01""#),
        ("s has no leading or trailing spaces.", r#""a b""#, r#""a ""#),
        ("Words in s are parted by a single space.", r#""a b""#, r#""a  b""#),
        ("s is positive", "1", "0"),
        ("s.length is even.", "[1,1]", "[1]"),
        ("All s[i] are distinct.", "[[1,1]]", "[[1,2],[1,2]]"),
        ("All strings in s[i] are distinct.", r#"[["a"],["a"]]"#, r#"[["a","a"]]"#),
        ("s 中的值互不相同", "[1,2]", "[1,2,1]"),
        ("All pairs (ai, bi) are distinct.; s[i] = [ai, bi]", "[[1,2],[1,3]]", "[[1,2],[1,2]]"),
        ("s is sorted in non-decreasing order.", "[1,1,2]", "[2,1]"),
        ("s is sorted and rotated", "[2,3,1]", "[2,1,3]"),
        ("s is strictly decreasing.", "[2,1]", "[2,2]"),
        ("s is sorted by bi.; s[i] = [ai, bi]", "[[2,1],[1,2]]", "[[1,2],[2,1]]"),
        ("s is a permutation of the integers 0 to n - 1.", "[1,0]", "[1,2]"),
    ];
    check("fn f(s: T)", &cases);
}

#[test]
fn graphs_and_trees() {
    let cases = [
        ("edges represents a valid tree.", "[[0,1],[2,1]]", "[[0,1],[1,2],[2,0],[3,4]]"),
        ("There are no repeated edges.", "[[0,1],[0,2]]", "[[0,1,5],[0,1,6]]"),
    ];
    check("fn f(edges: Vec<Vec<i32>>)", &cases);
    let cases = [
        ("The number of nodes in the tree is in the range [1, 2].", "[1,null,2]", "[1,2,3]"),
        ("n <= 2; 树中的节点数为 n 。", "[1,null,2]", "[1,2,3]"),
        ("0 <= Node.val <= 9", "[1,null,9]", "[1,null,10]"),
        ("All Node.val are unique.", "[1,null,2,null,3]", "[1,null,1]"),
    ];
    check("fn f(root: Option<Rc<RefCell<TreeNode>>>)", &cases);
}

#[test]
fn designs() {
    let good = r#"["Store","put","clear"] [[2],[1],[]]"#;
    let bad = r#"["Store","put","put","clear"] [[2],[1],[2],[]]"#;
    let lines =
        ["0 <= key < size", "At most 2 calls are made to put and clear.", "最多调用 1 次 put"];
    check("fn new(size: i32)\nfn put(key: i32)\nfn clear()", &lines.map(|line| (line, good, bad)));
}

#[test]
fn what_is_not_understood_is_not_judged() {
    let permission = "There may be multiple edges.";
    assert_eq!(keeps("fn f(edges: Vec<Vec<i32>>)", permission, "[[0,1],[0,1]]"), None);
    for line in ["1 <= other <= 5", "nums <= 5", "nums is a multiple of 4.", "n == m; m == n"] {
        assert_eq!(keeps("fn f(nums: Vec<i32>)", line, "[1]"), None, "{line}");
    }
}
