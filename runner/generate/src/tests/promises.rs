//! The usual promises. Each is tested here by the slow and obvious method.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

const NUMS: &str = "1 <= nums.length <= 5000; -9000 <= nums[i] <= 9000";

/// Small inputs keep the promise and are varied, and every shape gives one of nearly the largest size.
#[track_caller]
fn assert_meets(parameters: &str, limits: &str, wordings: &str, keeps: impl Fn(&[&str]) -> bool) {
    for wording in wordings.split(" | ") {
        let texts = made(format(parameters), &format!("{limits}; {wording}"));
        for text in &texts {
            assert!(keeps(&Vec::from_iter(text.lines())), "{text} breaks {wording}");
        }
        assert!(BTreeSet::from_iter(&texts).len() > 100, "{wording}");
    }
    let first = wordings.split(" | ").next().unwrap();
    let inputs = inputs_of(format(parameters), &format!("{limits}; {first}"), &[]).unwrap();
    let size = inputs.largest();
    let largest =
        (0..4).filter_map(|seed| inputs.make(Recipe { shape: 1, size, is_exact: true, seed }));
    let longest =
        largest.flat_map(|it| Vec::from_iter(it.items().iter().map(|it| it.items().len()))).max();
    assert!(longest > Some(size / 2), "{longest:?} of {size} for {first}");
}

fn counts(text: &str) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    numbers(text).into_iter().for_each(|number| *counts.entry(number).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_unstable();
    counts
}

#[test]
fn values_occur_as_often_as_promised() {
    let lines = "Every value appears three times, except for two values that appear once. | \
                 除了两个只出现一次的元素之外，其他元素都出现三次";
    assert_meets("nums: Vec<i32>", NUMS, lines, |input| {
        let counts = counts(input[0]);
        counts[..2] == [1, 1] && counts[2..].iter().all(|&count| count == 3)
    });
    let lines = "A majority element always exists in nums. | nums 中一定存在多数元素";
    assert_meets("nums: Vec<i32>", NUMS, lines, |input| {
        2 * counts(input[0]).pop().unwrap() > numbers(input[0]).len()
    });
    let line = "nums.length == 2 * n; One value of nums is repeated exactly n times.";
    assert_meets("nums: Vec<i32>", NUMS, line, |input| {
        let counts = counts(input[0]);
        let half = numbers(input[0]).len() / 2;
        counts[half..] == [half]
    });
    let line = "k is in the range [1, the number of distinct values in nums]";
    assert_meets("nums: Vec<i32>, k: i32", NUMS, line, |input| {
        (1..=counts(input[0]).len() as i64).contains(&numbers(input[1])[0])
    });
}

#[test]
fn lists_have_the_promised_form() {
    assert_meets(
        "nums: Vec<i32>",
        NUMS,
        "nums is a mountain. | 保证 nums 是山脉数组",
        |input| {
            let nums = numbers(input[0]);
            (1..nums.len() - 1).any(|peak| {
                nums[..=peak].is_sorted_by(|a, b| a < b) && nums[peak..].is_sorted_by(|a, b| a > b)
            })
        },
    );
    assert_meets("nums: Vec<i32>", NUMS, "nums is sorted and rotated", |input| {
        let nums = numbers(input[0]);
        (0..nums.len()).any(|at| [&nums[at..], &nums[..at]].concat().is_sorted())
    });
    assert_meets("nums: Vec<i32>", NUMS, "nums is a palindrome | nums 是回文数组", |input| {
        numbers(input[0]).iter().eq(numbers(input[0]).iter().rev())
    });
    let line = "nums is the preorder traversal of a binary search tree";
    assert_meets("nums: Vec<i32>", NUMS, line, |input| {
        let nums = numbers(input[0]);
        (0..nums.len()).all(|root| {
            let right = nums[root + 1..].iter().skip_while(|it| **it < nums[root]);
            right.into_iter().all(|it| *it > nums[root])
        })
    });
}

#[test]
fn intervals_are_disjoint_up_to_the_largest_size() {
    let limits =
        "1 <= spans.length <= 5000; spans[i].length == 2; 0 <= spans[i][0] <= spans[i][1] <= 20000";
    let lines = "spans[i][1] < spans[i + 1][0] | The intervals of spans do not overlap.";
    assert_meets("spans: Vec<Vec<i32>>", limits, lines, |input| {
        let mut spans = rows(input[0]);
        spans.sort();
        spans.windows(2).all(|pair| pair[0][1] < pair[1][0])
    });
    let line = "The intervals of spans do not overlap.";
    assert_meets("spans: Vec<Vec<i32>>", limits, line, |input| {
        rows(input[0]).iter().all(|it| it[0] <= it[1])
    });
}

#[test]
fn what_is_promised_to_exist_is_there() {
    let limits = format!("{NUMS}; -500 <= goal <= 500");
    assert_meets(
        "nums: Vec<i32>, goal: i32",
        &limits,
        "exactly one pair of nums adds up to goal",
        |input| {
            let nums = numbers(input[0]);
            let goal = numbers(input[1])[0];
            let partners =
                |at: usize| nums[..at].iter().filter(|it| **it + nums[at] == goal).count();
            (0..nums.len()).map(partners).sum::<usize>() == 1
        },
    );
    let limits = "1 <= nums.length <= 5000; 0 <= nums[i] <= 9";
    assert_meets(
        "nums: Vec<i32>",
        limits,
        "the last index of nums can be reached by jumps",
        |input| {
            let nums = numbers(input[0]);
            (1..nums.len()).all(|to| (0..to).any(|from| from + nums[from] as usize >= to))
        },
    );
    let limits = "1 <= s.length, t.length <= 5000; s and t consist of lowercase English letters";
    assert_meets(
        "s: String, t: String",
        limits,
        "t is a subsequence of s | t 是 s 的子序列",
        |input| {
            let mut rest = input[0].chars();
            input[1].chars().all(|wanted| rest.any(|found| found == wanted))
        },
    );
    let limits = "2 <= n <= 5000; 1 <= edges.length <= 5000; edges[i].length == 2; 1 <= edges[i][j] <= n; edges[i][0] != edges[i][1]";
    assert_meets(
        "n: i32, edges: Vec<Vec<i32>>",
        limits,
        "There is a path between 1 and n.",
        |input| {
            let mut reached = BTreeSet::from([1]);
            let edges = rows(input[1]);
            for edge in edges.iter().cycle().take(edges.len() * edges.len()) {
                if edge.iter().any(|node| reached.contains(node)) {
                    reached.extend(edge);
                }
            }
            reached.contains(&numbers(input[0])[0])
        },
    );
}

#[test]
fn trees_have_the_promised_form() {
    let limits = "The number of nodes is in the range [1, 2047]; 0 <= Node.val <= 99";
    assert_meets("root: Tree", limits, "root is a perfect binary tree", |input| {
        !input[0].contains("null") && (numbers(input[0]).len() + 1).is_power_of_two()
    });
    assert_meets("root: Tree", limits, "Every node has 0 or 2 children.", |input| {
        let is_empty = Vec::from_iter(input[0].split(',').map(|place| place.contains("null")));
        is_empty[1..].chunks(2).all(|pair| pair == [true; 2] || pair == [false; 2])
    });
    fn are_of_one_tree(inorder: &[i64], postorder: &[i64]) -> bool {
        let Some((root, rest)) = postorder.split_last() else { return inorder.is_empty() };
        inorder.iter().position(|it| it == root).is_some_and(|at| {
            are_of_one_tree(&inorder[..at], &rest[..at])
                && are_of_one_tree(&inorder[at + 1..], &rest[at..])
        })
    }
    let limits = "1 <= inorder.length <= 3000; 0 <= inorder[i], postorder[i] <= 9000";
    let line = "postorder is the postorder traversal of the tree";
    assert_meets("inorder: Vec<i32>, postorder: Vec<i32>", limits, line, |input| {
        are_of_one_tree(&numbers(input[0]), &numbers(input[1]))
    });
}

#[test]
fn strings_are_written_as_promised() {
    assert_keeps(
        "start: String",
        "start is in the format \"HH:MM\" | start 的格式为 hh:mm",
        |input| input[0].len() == 7 && matches!(numbers(input[0])[..], [0..=23, 0..=59]),
    );
    assert_keeps("day: String", "day is a valid date between the years 1999 and 2001", |input| {
        match numbers(&input[0].replace('-', " "))[..] {
            [year, 2, day] => (1999..=2001).contains(&year) && day <= 28 + i64::from(year == 2000),
            [1999..=2001, 4 | 6 | 9 | 11, day] => day <= 30,
            [1999..=2001, 1..=12, day] => day <= 31,
            _ => false,
        }
    });
    let limits = "1 <= s.length <= 5000; s consists of lowercase English letters and spaces";
    assert_meets(
        "s: String",
        limits,
        "The number of words in s is in the range [2, 4].",
        |input| (2..=4).contains(&input[0].trim_matches('"').split_whitespace().count()),
    );
}

#[test]
fn nothing_is_taken_from_an_empty_stack() {
    let methods = vec![function("push", "x: i32"), function("pop", ""), function("top", "")];
    let class =
        Signature::Design { class: "Pile".into(), constructor: function("new", ""), methods };
    let lines = "1 <= x <= 9; At most 60 calls will be made.; pop and top are always called on a non-empty stack.";
    let texts = made(Format::leetcode(&class).unwrap(), lines);
    for text in &texts {
        let mut stack = Vec::new();
        for name in Value::first_in(text).items().filter_map(Value::as_string).skip(1) {
            match &*name {
                "push" => stack.push(()),
                "pop" => assert!(stack.pop().is_some(), "{text}"),
                _ => assert!(!stack.is_empty(), "{text}"),
            }
        }
    }
    assert!(texts.iter().filter(|text| text.contains("\"pop\",\"pop\"")).count() > 20);
}

#[test]
fn a_line_that_says_more_or_less_than_an_idiom_stays_unread() {
    for line in [
        "nums is not a palindrome",
        "nums 不是回文数组",
        "nums is a palindrome if k is 1",
        "nums is a palindrome or a mountain",
        "nums is a mountain with a peak at k",
        "nums is rotated k times",
        "Every value appears at most twice, except for one that appears once.",
        "nums has at most 3 distinct values in each window",
        "nums is in nums",
    ] {
        let inputs = inputs_of(format("nums: Vec<i32>, k: i32"), &format!("{NUMS}; {line}"), &[]);
        assert_eq!(inputs.unwrap().unread.len(), 1, "{line}");
    }
    let contradicted = inputs_of(format("nums: Vec<i32>"), "nums is a mountain", &["[1,2,2,1]"]);
    assert_eq!(contradicted.unwrap().unread.len(), 1);
}
