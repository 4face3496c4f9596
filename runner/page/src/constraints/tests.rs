use notation::{Function, Parameter, Signature, Type};
use spec::Format;

use super::*;

fn format(parameters: &str) -> Format {
    let parameter = |(name, kind): (&str, &str)| Parameter {
        name: name.into(),
        kind: Type::from_rust(kind),
        in_place: false,
    };
    let parameters =
        parameters.split(", ").filter_map(|text| text.split_once(": ")).map(parameter).collect();
    let function = Function { name: "f".into(), parameters, returns: Type::Bool, answer_in: 0 };
    Format::leetcode(&Signature::Function(function)).unwrap()
}

#[test]
fn the_prose_gives_lines_that_the_examples_keep_and_promises() {
    let text = "1. A Title\nGiven a sorted array nums of length n and pairs, where pairs[i] = [li, ri], count them. \
                It is guaranteed that there is an answer.\nExample 1:\nInput: …\nConstraints:\n1 <= n <= 105\n0 <= li <= ri < n";
    let found = leetcode(
        text,
        &format("nums: Vec<i32>, pairs: Vec<Vec<i32>>"),
        &["[1,2]\n[[1,1],[0,1]]".into()],
        false,
        Powers::Lost,
    );
    assert_eq!(
        found.constraints[..5],
        [
            "1 <= n <= 10^5",
            "0 <= li <= ri < n",
            "pairs[i] = [li, ri]",
            "nums.length == n",
            "nums is sorted in ascending order"
        ]
    );
    assert_eq!(found.promises, ["It is guaranteed that there is an answer."]);
}

/// The lines that a description adds to a page with no constraints, and its promises.
fn described(description: &str, parameters: &str, example: &str) -> (Vec<String>, Vec<String>) {
    let found = leetcode(description, &format(parameters), &[example.into()], false, Powers::Kept);
    (found.constraints, found.promises)
}

#[test]
fn a_precondition_in_the_description_becomes_a_line() {
    let table = "spans: Vec<Vec<i32>>";
    let pages = [
        (
            "Given disjoint spans, count them.",
            table,
            "[[1,2],[4,6]]",
            "spans[i][1] < spans[i + 1][0]",
        ),
        (
            "给你一个 互不重叠 的区间列表 spans 。",
            table,
            "[[1,2],[2,6]]",
            "spans[i][1] <= spans[i + 1][0]",
        ),
        (
            "The key is a permutation of the alphabet.",
            "key: String",
            "\"qwertyuiopasdfghjklzxcvbnm\"",
            "the characters of key are distinct; key.length == 26",
        ),
        (
            "Given lo and hi, where lo <= hi, return their gap.",
            "lo: i32, hi: i32",
            "1\n2",
            "lo <= hi",
        ),
        (
            "Given two strings s and t of equal length, compare them.",
            "s: String, t: String",
            "\"ab\"\n\"cd\"",
            "t.length == s.length",
        ),
        ("You are given two distinct cells p and q.", "p: i32, q: i32", "1\n2", "p != q"),
        (
            "你可以假设 keys 中的所有元素是不重复的。",
            "keys: Vec<i32>",
            "[2,1]",
            "keys 中的所有元素是不重复的。",
        ),
        (
            "You are given a sorted list marks and a list asks.",
            "marks: Vec<i32>, asks: Vec<i32>",
            "[1,2]\n[3,4]",
            "marks is sorted in ascending order",
        ),
    ];
    for (description, parameters, example, line) in pages {
        let (lines, promises) = described(description, parameters, example);
        assert_eq!((lines.join("; "), promises), (line.into(), vec![]));
    }
}

#[test]
fn a_precondition_that_no_line_says_is_a_promise() {
    let list = "keys: Vec<i32>";
    let two = "keys: Vec<i32>, rest: Vec<i32>";
    let pages = [
        ("You are given two lists keys and rest, sorted in ascending order.", two, "[1,2,0]\n[3]"),
        ("给你两个 有序 数组 keys 和 rest 。", two, "[1,2,0]\n[3]"),
        ("Each value of keys is in it exactly twice.", list, "[1,1]"),
        ("Given keys, a subset of the even values of rest, return its size.", two, "[1]\n[1,2]"),
        (
            "Given a string at representing a time of day, return its hour.",
            "at: String",
            "\"1:05\"",
        ),
        ("假定每个钥匙都能打开一扇门。", list, "[1]"),
        ("If there are several answers, return any of them.", list, "[1]"),
    ];
    for (description, parameters, example) in pages {
        assert_eq!(described(description, parameters, example).1, [description]);
    }
}

#[test]
fn only_a_list_of_the_inputs_properties_restricts_it() {
    let item = "The corners hold the four largest values.";
    let promises = |heading: &str| {
        let description = format!("{heading}\n\n{item}\n\nWalls are thin.\nReturn its sum.");
        described(&description, "grid: Vec<Vec<i32>>", "[[1,2],[3,4]]").1
    };
    assert_eq!(promises("You are given a table grid with these properties:"), [item]);
    assert_eq!(promises("给你一个具有以下性质的矩阵 grid ："), [item]);
    assert_eq!(promises("The input is generated such that:"), [item]);
    assert!(promises("A table grid is neat if:").is_empty());
    assert!(promises("You need to build a table with these properties:").is_empty());
}

#[test]
fn a_sentence_that_restricts_nothing_is_no_promise() {
    let sentences = [
        "A part of sorted is called valid if it has exactly one peak.",
        "If a winner exists, then:\nThere is exactly one such player.",
        "You are given an array sorted.",
        "You are given sorted, whose values are not necessarily distinct.",
        "Assume a player scores x points.",
        "Assume both players play optimally.",
        "Of equal values, delete any of them.",
        "Each turn, a card is drawn at random.",
        "如果 sorted 中恰好有两个峰，我们称它是 有效 的。",
        "给你一个数组 sorted ，找到其中最长的严格递增子序列。",
        "删除一些元素，需保证剩下的元素互不相同。",
    ];
    for sentence in sentences {
        let found = described(sentence, "sorted: Vec<i32>", "[3,1,3]");
        assert_eq!(found, (vec![], vec![]), "{sentence}");
    }
    let number = "You are given a string code representing a large integer.";
    assert!(described(number, "code: String", "\"120\"").1.is_empty());
}

#[test]
fn a_rotation_in_the_story_does_not_order_a_list() {
    let story =
        "给你一个数组 spots 。同一个坐标上可以有多个点，但不管你怎么旋转，总是可以看到这些点。";
    assert!(described(story, "spots: Vec<i32>", "[1,1]").0.is_empty());
}

#[test]
fn an_unread_line_is_replaced_only_if_its_meaning_stays() {
    let mended = |line: &str| {
        let page = format!("Count.\nConstraints:\n{line}");
        described(&page, "s: String, bits: Vec<i32>, x: i32, y: i32", "\"01\"\n[0,1]\n1\n2").0
    };
    assert_eq!(mended("s has only digits and may have leading zero(s)."), ["s has only digits"]);
    assert_eq!(mended("bits[i] == 0 or 1"), ["bits[i] is 0 or 1"]);
    assert_eq!(mended("x and y are not equal."), ["x != y"]);
    assert!(mended("bits may contain runs of any length.").is_empty());
    for line in ["s may contain only one run.", "No brackets are empty (i.e., each holds a term)."]
    {
        assert_eq!(mended(line), [line]);
    }
}

#[test]
fn a_line_that_the_grammar_can_read_keeps_the_pages_words() {
    for (line, parameters, definitions) in [
        ("s consists of lowercase English letters, * and #.", "s: String", &[][..]),
        ("laps[i] != laps[i + 1], where 0 <= i < 9", "laps: Vec<i32>", &[]),
        ("每行的元素从左到右升序排列", "grid: Vec<Vec<i32>>", &[]),
        ("1 <= cap <= 9", "capacity: i32", &["capacity == cap"]),
    ] {
        let page = format!("Count.\nConstraints:\n{line}");
        let format = format(parameters);
        let found = leetcode(&page, &format, &[], false, Powers::Kept).constraints;
        assert_eq!(found, [&[line], definitions].concat());
        assert_eq!(Spec::new(&format, &[], &found).lines()[0].unread, None, "{line}");
    }
}

#[test]
fn a_promised_answer_becomes_a_line_only_beside_its_task() {
    let promise = "You may assume that there is exactly one solution.";
    let with_task = |task: &str| {
        described(&format!("{task} {promise}"), "nums: Vec<i32>, goal: i32", "[1,2,4]\n5")
    };
    let (lines, promises) = with_task("Find two numbers that add up to goal.");
    assert_eq!(
        (lines, promises.len()),
        (vec!["exactly one pair of nums adds up to goal".into()], 0)
    );
    assert_eq!(with_task("Find two numbers whose product is below goal.").1, [promise]);
}

#[test]
fn a_promised_answer_is_read_in_either_language() {
    let pair = "找出和为 goal 的两个整数。你可以假设每种输入只会对应一个答案。";
    let found = described(pair, "nums: Vec<i32>, goal: i32", "[1,2,4]\n5");
    assert_eq!(found, (vec!["exactly one pair of nums adds up to goal".into()], vec![]));
    let jumps =
        "Each item is your maximum jump length. It's guaranteed that you can reach hops[n - 1].";
    let found = described(jumps, "hops: Vec<i32>", "[2,0,1]");
    assert_eq!(found, (vec!["the last index of hops can be reached by jumps".into()], vec![]));
}

#[test]
fn each_cue_of_a_rare_form_gives_its_line() {
    let list = "a: Vec<i32>";
    let table = "a: Vec<Vec<i32>>";
    let tree = "a: Option<Rc<RefCell<TreeNode>>>";
    for (cue, parameters, example, lines) in [
        ("mountain array", list, "[1,3,2]", "a is a mountain"),
        ("rotated sorted array", list, "[3,1,2]", "a is sorted and rotated"),
        ("permutation", list, "[2,0,1]", "the values of a are distinct; 0 <= a[i] < a.length"),
        ("symmetric matrix", table, "[[1,2],[2,1]]", "a is symmetric"),
        ("list of disjoint spans", table, "[[3,4],[1,3]]", "the intervals of a are disjoint"),
        ("simple graph", table, "[[0,1],[1,2]]", "a has no repeated edges"),
        ("perfect binary tree", tree, "[1,2,3]", "a is a perfect binary tree"),
        ("full binary tree", tree, "[1,2,3]", "a is a full binary tree"),
        ("complete binary tree", tree, "[1,2]", "a is a complete binary tree"),
        ("time \"HH:MM\"", "a: String", "\"07:30\"", "a is in the format HH:MM"),
    ] {
        let (found, promises) =
            described(&format!("You are given one {cue} a."), parameters, example);
        assert_eq!((found.join("; "), promises), (lines.into(), vec![]), "{cue}");
    }
}

#[test]
fn a_legend_says_what_must_occur() {
    let page = "In the grid, 0 represents a road, and 2 represents a shop. It is guaranteed that there is at least one shop.";
    let (lines, promises) = described(page, "grid: Vec<Vec<i32>>", "[[0,2],[0,0]]");
    assert_eq!((lines, promises.len()), (vec!["grid contains at least one 2".into()], 0));
}

#[test]
fn a_stored_promise_goes_only_if_a_line_says_all_of_it() {
    let kept = ["nums is a zigzag.", "It is guaranteed that nums is a mountain with an even peak."];
    let promises = ["It is guaranteed that nums is a mountain array.", kept[0], kept[1]];
    let stored = Statement { promises: promises.map(Into::into).into(), ..Statement::default() };
    let (found, _) = reread(stored, &format("nums: Vec<i32>"), &["[1,4,2]".into()]);
    assert_eq!(found.constraints, [promises[0]]);
    assert_eq!(found.promises, kept);
}

#[test]
fn what_is_said_of_the_input_in_unknown_words_is_open() {
    let promises = |sentence| described(sentence, "a: Vec<i32>, n: i32", "[1,1,2]\n6").1;
    for sentence in [
        "n is the product of two primes.",
        "n is square-free.",
        "Adjacent elements of the array differ by one step.",
        "No value occurs more than n times.",
        "At least one tower is higher than n.",
        "You are given an array of coprime integers.",
        "All but one of the socks come in pairs.",
        "You are given a wavy array a.",
        "You are given an array a that rises and then falls.",
        "The array was cut from a longer staircase.",
        "Every value divides the next, and no two gaps are alike.",
        "n can be written as a sum of two squares.",
        "给你一个 波浪 数组 a 。",
        "n 是两个质数的乘积。",
    ] {
        assert_eq!(promises(sentence), [sentence]);
    }
    for sentence in [
        "You are given a 0-indexed array a of positive integers, where a[i] is the age of the ith cat.",
        "n is the number of cats that you may feed.",
        "You are given an integer n representing a strange amount.",
        "The cats sit in a row.",
        "给你一个下标从 0 开始的整数数组 a ，其中 a[i] 表示第 i 只猫的年龄。",
    ] {
        assert!(promises(sentence).is_empty(), "{sentence}");
    }
}

#[test]
fn a_cue_gives_all_that_the_page_says_and_no_more() {
    let table = "grid: Vec<Vec<i32>>";
    let lines = |page, example| described(page, table, example).0;
    assert!(lines("There are towns connected by flights.", "[[0,1],[1,2]]").is_empty());
    let both =
        lines("You are given a matrix grid, sorted by rows and by columns.", "[[1,2],[2,3]]");
    assert_eq!(both, ["grid[i][j] <= grid[i + 1][j]", "grid[i][j] <= grid[i][j + 1]"]);
    let down = described("Given an array a in descending order, sum it.", "a: Vec<i32>", "[1]");
    assert_eq!(down.0, ["a is sorted in descending order"]);
}

#[test]
fn a_line_that_the_page_does_not_have_is_named_as_inferred() {
    let page = "Given a sorted array spans, where spans[i] = [ui, vi].\nConstraints:\n\
                All the pairs (ui, vi) are unique. (i.e., none comes again.)\n0 <= ui <= 9";
    let examples = ["[[0,1],[0,2]]".into()];
    let found = leetcode(page, &format("spans: Vec<Vec<i32>>"), &examples, false, Powers::Kept);
    let lines = ["All the pairs (ui, vi) are unique.", "spans is sorted in ascending order"];
    assert_eq!(found.inferred, lines);
}

#[test]
fn a_story_that_relates_its_things_is_open() {
    let promises = |story: &str| {
        let text = format!(
            "1. A Title\nYou are given an integer array nums. {story}\nReturn the largest.\n\
             Example 1:\nInput: …\nConstraints:\n1 <= nums.length <= 9\n1 <= nums[i] <= 9"
        );
        leetcode(&text, &format("nums: Vec<i32>"), &["[1,2]".into()], false, Powers::Lost).promises
    };
    let claim = "Neighbouring houses differ in height by at most one.";
    assert_eq!(promises(claim), [claim]);
    for harmless in ["Each house has a garden.", "Tell whether the items of nums are zigzag."] {
        assert!(promises(harmless).is_empty(), "{harmless}");
    }
}
