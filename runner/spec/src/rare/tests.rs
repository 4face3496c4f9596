use notation::{Function, Parameter, Signature, Type};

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

/// Each line is read, and is what its facts are printed as.
#[track_caller]
fn assert_round_trips(signature: Signature, lines: &[&str]) {
    let format = Format::leetcode(&signature).unwrap();
    for line in lines {
        let mut spec = Spec::new(&format, &[], &[]);
        let facts = spec.meaning(line).expect(line);
        // The last fact is the property, and the others follow from it.
        spec.add(&facts[facts.len() - 1..]).expect(line);
        assert_eq!(spec.texts(), [*line]);
    }
}

#[test]
fn each_property_is_read_from_the_line_that_it_prints() {
    let parameters = "nums: Vec<i32>, k: i32, s: String, t: String, grid: Vec<Vec<i32>>, root: Tree, \
                      inorder: Vec<i32>, postorder: Vec<i32>";
    let lines = [
        "s is a palindrome",
        "nums is a mountain",
        "nums is sorted and rotated",
        "the first value of each row of grid is greater than the last of the previous row",
        "the intervals of grid are disjoint",
        "grid is symmetric",
        "the last index of nums can be reached by jumps",
        "exactly one pair of nums adds up to k",
        "at least one pair of nums adds up to k",
        "t is a subsequence of s",
        "each value of nums appears twice, except for one that appears once",
        "each value of nums appears three times, except for 2 that appear once",
        "nums has a majority element",
        "one value of nums is repeated nums.length / 2 times",
        "each value of nums appears only once, except for one that appears more than once",
        "nums has at least k distinct values",
        "nums has at most 3 distinct values",
        "nums has exactly 3 distinct values",
        "s has at least 2 words",
        "the number of words in s is in the range [2, 4]",
        "the length of each word in s is at most 7",
        "s is in the format HH:MM:SS",
        "s is a valid date",
        "s is a valid date between the years 1999 and 2001",
        "s is a valid IPv4 address",
        "s represents an integer in the range [1, 99]",
        "root is a perfect binary tree",
        "root is a full binary tree",
        "nums is the preorder traversal of a binary search tree",
        "postorder is a traversal of the tree",
        "grid has a path between 1 and k",
    ];
    assert_round_trips(Signature::Function(function("f", parameters)), &lines);

    let methods = vec![function("push", "x: i32"), function("pop", ""), function("top", "")];
    let class =
        Signature::Design { class: "Pile".into(), constructor: function("new", ""), methods };
    assert_round_trips(class, &["all the calls to pop and top are valid"]);
}
