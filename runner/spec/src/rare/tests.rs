use notation::{Function, Parameter, Signature, Type};

use crate::print::tests::in_chinese;
use crate::{Format, Spec};

fn function(name: &str, parameters: &str) -> Function {
    let parameter = |(name, kind): (&str, &str)| {
        let kind = if kind == "Tree" { Type::Tree } else { Type::from_rust(kind) };
        Parameter { name: name.into(), kind, in_place: false }
    };
    let parameters = parameters.split(", ").filter_map(|it| it.split_once(": ")).map(parameter);
    Function {
        name: name.into(),
        parameters: parameters.collect(),
        returns: Type::Bool,
        answer_in: 0,
    }
}

/// Each line is read, and is what its facts are printed as. After the arrow is the same in Chinese.
#[track_caller]
fn assert_round_trips(format: Result<Format, String>, lines: &[&str]) {
    let format = format.unwrap();
    for (line, chinese) in lines.iter().map(|pair| pair.split_once(" → ").unwrap()) {
        let mut spec = Spec::new(&format, &[], &[]);
        let facts = spec.meaning(line).expect(line);
        // The last fact is the property, and the others follow from it.
        spec.add(&facts[facts.len() - 1..]).expect(line);
        assert_eq!(spec.texts(), [line]);
        assert_eq!(in_chinese(&spec), [chinese]);
    }
}

#[test]
fn each_property_is_read_from_the_line_that_it_prints() {
    let parameters = "nums: Vec<i32>, k: i32, s: String, t: String, grid: Vec<Vec<i32>>, root: Tree, \
                      inorder: Vec<i32>, postorder: Vec<i32>";
    let lines = [
        "s is a palindrome → s 是回文的",
        "nums is a tree → nums 构成一棵树",
        "root is a binary search tree → root 是二叉搜索树",
        "root is a complete binary tree → root 是完全二叉树",
        "nums is a mountain → nums 是山脉数组",
        "nums is sorted and rotated → nums 是旋转过的升序数组",
        "the first value of each row of grid is greater than the last of the previous row → grid 每行的第一个元素大于前一行的最后一个元素",
        "the intervals of grid are disjoint → grid 中的区间互不重叠",
        "grid is symmetric → grid 是对称矩阵",
        "the last index of nums can be reached by jumps → 可以通过跳跃到达 nums 的最后一个下标",
        "exactly one pair of nums adds up to k → nums 中恰好有一对元素的和为 k",
        "at least one pair of nums adds up to k → nums 中至少有一对元素的和为 k",
        "t is a subsequence of s → t 是 s 的子序列",
        "each value of nums appears twice, except for one that appears once → nums 中除 1 个元素只出现一次外，其余元素都出现两次",
        "each value of nums appears three times, except for 2 that appear once → nums 中除 2 个元素只出现一次外，其余元素都出现三次",
        "nums has a majority element → nums 中存在多数元素",
        "one value of nums is repeated nums.length / 2 times → nums 中有一个元素重复 nums.length / 2 次",
        "each value of nums appears only once, except for one that appears more than once → nums 中除一个元素出现多次外，其余元素都只出现一次",
        "nums has at least k distinct values → nums 中至少有 k 个不同的元素",
        "nums has at most 3 distinct values → nums 中至多有 3 个不同的元素",
        "nums has exactly 3 distinct values → nums 中恰好有 3 个不同的元素",
        "s has at least 2 words → s 中至少有 2 个单词",
        "s has at most 2 words → s 中至多有 2 个单词",
        "k is in the range [1, the number of words in s] → k 的取值范围是 [1, s 中的单词数]",
        "the number of words in s is in the range [2, 4] → s 中的单词数在 [2, 4] 范围内",
        "the length of each word in s is at most 7 → s 中每个单词的长度不超过 7",
        "s is in the format HH:MM:SS → s 的格式为 HH:MM:SS",
        "s is a valid date → s 是有效日期",
        "s is a valid date between the years 1999 and 2001 → s 是 1999 年到 2001 年之间的有效日期",
        "s is a valid IPv4 address → s 是合法的 IPv4 地址",
        "s represents an integer in the range [1, 99] → s 表示 [1, 99] 范围内的整数",
        "root is a perfect binary tree → root 是完美二叉树",
        "root is a full binary tree → root 的每个结点都有 0 或 2 个子结点",
        "nums is the preorder traversal of a binary search tree → nums 是一棵二叉搜索树的前序遍历",
        "postorder is a traversal of the tree → postorder 是二叉树的遍历结果",
        "grid has a path between 1 and k → grid 中 1 和 k 之间存在路径",
    ];
    assert_round_trips(Format::leetcode(&Signature::Function(function("f", parameters))), &lines);

    let methods = vec![function("push", "x: i32"), function("pop", ""), function("top", "")];
    let class =
        Signature::Design { class: "Pile".into(), constructor: function("new", ""), methods };
    let lines = [
        "all the calls to pop and top are valid → 对 pop、top 的调用都是合法的",
        "top is called only after push has been called at least once → 调用 top 之前，push 已被调用至少一次",
        "the number of calls to pop <= 9 → 调用 pop 的次数 <= 9",
    ];
    assert_round_trips(Format::leetcode(&class), &lines);

    let lines = [
        "l[i] and r[i] are the children in a binary tree, with 0 for none → l[i] 和 r[i] 是二叉树中的左右儿子，0 表示没有",
        "p[i] is the parent in a tree, with -1 for the root → p[i] 是树中的父结点，根的父结点为 -1",
        "t is the preorder of the tree whose inorder is s → t 是中序遍历为 s 的二叉树的前序遍历",
        "t is the postorder of the tree whose inorder is s → t 是中序遍历为 s 的二叉树的后序遍历",
    ];
    assert_round_trips(Format::of_layout("n; (l r p)[n]; s:str; t:str"), &lines);
}
