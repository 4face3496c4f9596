use notation::{Function, Parameter, Signature, Type};

use crate::{Format, Spec, check};

fn format(parameters: &str) -> Format {
    let parameter = |(name, kind): (&str, &str)| Parameter {
        name: name.into(),
        kind: Type::from_rust(kind),
        in_place: false,
    };
    let Some(parameters) =
        parameters.split(", ").map(|it| it.split_once(": ").map(parameter)).collect()
    else {
        return Format::of_layout(parameters).unwrap();
    };
    let function = Function { name: "f".into(), parameters, returns: Type::Bool, answer_in: 0 };
    Format::leetcode(&Signature::Function(function)).unwrap()
}

fn spec(parameters: &str, lines: &str, example: &str) -> Spec {
    let format = format(parameters);
    let examples = format.read(example);
    assert_eq!(examples.len(), 1, "{example}");
    Spec::new(&format, &examples, &Vec::from_iter(lines.split("; ").map(String::from)))
}

const LISTS: &str = "a: Vec<i32>, b: Vec<i32>";
const GRID: &str = "grid: Vec<Vec<i32>>";
const DIGITS: &str = "head: Option<Box<ListNode>>";

#[test]
fn a_line_that_is_read_refuses_all_that_it_forbids() {
    let flights = "n: i32, flights: Vec<Vec<i32>>";
    for (parameters, lines, legal, illegal) in [
        ("n; s:str", "s[n] = '0'; s[0] = '0'", "3\n0000", "2\n001"),
        ("s:str", "s 的括号匹配", "A[B[C]]", "A]["),
        ("s: String", "s is a valid parentheses string", "\"([]){}\"", "\"([)]\""),
        (GRID, "grid is sorted by rows and by columns", "[[1,2],[2,3]]", "[[1,4],[2,3]]"),
        (GRID, "the values in each row of grid are distinct", "[[1,2],[2,3]]", "[[1,1],[2,3]]"),
        (LISTS, "all values in a and b are unique", "[1,2]\n[3]", "[1,2]\n[2]"),
        (LISTS, "all values in a and b are unique", "[1,2]\n[2]", "[1,1]\n[2]"),
        (LISTS, "a is a permutation", "[2,1]\n[2]", "[1,5]\n[2]"),
        (LISTS, "１ ＜＝ a［i］ ＜＝ ９; a[0] ！＝ b[0]", "[9]\n[2]", "[10]\n[2]"),
        ("w: Vec<String>", "w has no empty strings", "[\"a\"]", "[\"\"]"),
        (DIGITS, "head stands for a number without leading zeros", "[0]", "[0,1]"),
        (DIGITS, "head stands for a number without leading zeros", "[0,1]", "[1,0]"),
        (flights, "no multiple flights between two towns", "3\n[[0,1],[1,2]]", "3\n[[0,1],[0,1]]"),
    ] {
        let spec = spec(parameters, lines, legal);
        assert!(spec.lines().iter().all(|line| line.unread.is_none()), "{:?}", spec.lines());
        let illegal = &spec.format.read(illegal)[0];
        assert!(spec.stated().any(|fact| !check::holds(fact, illegal)), "{lines}");
    }
}

#[test]
fn a_line_that_would_be_kept_only_in_part_is_unread() {
    for (parameters, line, example) in [
        ("w: Vec<String>", "the lengths of the strings in w are distinct", "[\"a\",\"bc\"]"),
        (GRID, "each row of grid contains at least one 1", "[[1,0],[0,1]]"),
        (GRID, "each column of grid is distinct", "[[1,0],[0,1]]"),
        (GRID, "the sum of each row of grid is at least 1", "[[1,0],[0,1]]"),
        ("k: i32, a: Vec<i32>", "k is the sum of the values", "3\n[1,2]"),
        ("s: String", "s is a string representing an integer", "\"12\""),
        ("x: f64", "x is an integer", "2.0"),
        (LISTS, "a may be sorted", "[1,2]\n[3]"),
        ("n m; a[n]", "> m", "1 2\n3"),
    ] {
        assert!(spec(parameters, line, example).lines()[0].unread.is_some(), "{line}");
    }
}

#[test]
fn a_line_that_is_not_understood_is_offered_the_nearest_form() {
    let similarity =
        crate::Similarity { slips: strsim::damerau_levenshtein, likeness: strsim::sorensen_dice };
    for (line, form) in [
        ("1 <= nums.lenght <= 50", "1 <= nums.length <= 50"),
        ("nums is sortde", "nums is sorted"),
        ("nums never repeats itself", "the values of nums are distinct"),
        ("nums 越来越大，是递增的吧", "nums is sorted in ascending order"),
        ("k goes from 1 till 30", "1 <= k <= 30"),
    ] {
        let offers = spec("nums: Vec<i32>, k: i32", line, "[1,2]\n3").nearest_forms(similarity);
        assert_eq!(offers, [(line.into(), form.into())]);
    }
}
