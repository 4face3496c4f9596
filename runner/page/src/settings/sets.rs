//! Whether a LeetCode page asks for a set of things, and says nothing of their order.
//!
//! Its judge may take any order or only one, and the page does not tell which. So nothing is freed
//! here: an answer in another order is neither right nor wrong.

use itertools::Itertools;
use notation::{Function, Type, Value, same_name};
use spec::words::Text;

use super::order::{ORDER, SORTED, asks_for_sorted, rows_are_sets};
use super::{Depth, FreeOrder};
use crate::sentences::{Sections, Sentence};

const ASKS: &str = "(return|find|generate) !{joined}|返回|找出|找到|生成|输出|(,|数组|列表)包含";
/// What is asked for ends where one of these starts.
const CLAUSES: &str = ",|:|;|where|after|for|if|such that|when|by|in|from";
/// With these, each place in the answer has a meaning.
const PLACES: &str = "ith|i-th|jth|j-th|kth|for (each|every)|of (each|length|size)|respective~|\
    第|每个|每一|长度为|大小为|查询|分别|对应";

/// How surely a request is for a set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Request {
    /// "The lamps that are lit." The samples must look like sets too.
    Plural,
    /// "All lit lamps", or a list of coordinates.
    All,
}

/// `samples` are inputs with their answers.
pub fn open_order(
    sections: &Sections,
    function: &Function,
    samples: &[(String, String)],
) -> Option<FreeOrder> {
    let item = function.returns.item().filter(|item| !matches!(item, Type::Bool | Type::Float))?;
    let description = sections.description();
    let requests = description.iter().enumerate().filter_map(|(at, sentence)| {
        let verbs = sentence.text.find_all(ASKS);
        Some((verbs.filter_map(|verb| request(&verb.after, item)).max()?, at))
    });
    let (request, at) = requests.max()?;

    // Above the request, an order is mostly that of the input.
    let from_request = || description[at..].iter().map(|sentence| &sentence.text);
    let is_ordered = description.iter().any(|sentence| asks_for_sorted(&sentence.text))
        || from_request().any(names_an_order);
    let text = &description[at].text;
    let has_places = (text.has(PLACES) && request == Request::Plural)
        || text.has("for (each|every) quer~|对于每|查询")
        || description.iter().any(|sentence| numbers_the_answer(sentence, function));
    if is_ordered || has_places || (request == Request::Plural && !look_like_sets(samples, item)) {
        return None;
    }
    let answers = samples.iter().map(|(_, answer)| answer.as_str()).collect_vec();
    let has_sets = item.item().is_some() && rows_are_sets(sections, &answers);
    let depth = if has_sets { Depth::Both } else { Depth::Outer };
    Some(FreeOrder { depth, sentence: description[at].written.clone() })
}

/// For a list whose own order is free: an edge with no direction has no first end either.
pub fn open_ends(sections: &Sections, order: &FreeOrder, answer: &Type) -> Option<FreeOrder> {
    let has_rows = answer.item().and_then(Type::item).is_some();
    let text = Sentence::new(&order.sentence).text;
    let is_of_edges =
        text.has("edges|connections|roads|bridges|连接|边") && sections.says("undirected|无向");
    (order.depth == Depth::Outer && has_rows && is_of_edges)
        .then(|| FreeOrder { depth: Depth::Both, sentence: order.sentence.clone() })
}

/// `wanted` is what follows the verb.
fn request(wanted: &Text, item: &Type) -> Option<Request> {
    let wanted = &wanted.before(CLAUSES);
    let is_points = item.item().is_some() && wanted.has("coordinates|坐标");
    if wanted.has("{character}") {
        // In "执行所有操作后的数组", "all" is about the steps.
        let is_all = wanted.has("所有|全部") && !wanted.has("后|最小|最大");
        let is_plural = wanted.has("那些|哪些|列表|集合");
        return if is_all || is_points {
            Some(Request::All)
        } else {
            is_plural.then_some(Request::Plural)
        };
    }
    let container = wanted.find("(list|array|set) of|containing|contains");
    let things = container.as_ref().map_or(wanted, |container| &container.after);
    if things.starts_with("all|every") || is_points {
        return Some(Request::All);
    }
    let nouns = things.before("that|which|who~|with");
    let is_plural = |word: &str| word.len() > 3 && word.ends_with('s') && !word.ends_with("ss");
    ((container.is_some() || nouns.len() < things.len()) && nouns.words().any(is_plural))
        .then_some(Request::Plural)
}

fn names_an_order(text: &Text) -> bool {
    text.has(ORDER)
        || text.has(SORTED)
        || text.has("sort~|lexicograph~|left to right|traversal|有序|字典序|从左到右|依次|遍历")
}

/// "answer[i] is the price of the ith lamp", but not "answer[i] = [ri, ci] is a lit cell".
fn numbers_the_answer(sentence: &Sentence, function: &Function) -> bool {
    let is_parameter = |name: &str| function.parameters.iter().any(|it| same_name(&it.name, name));
    sentence.text.find_all("{word} {joined} [ index=({letter}|{number}) ]").any(|item| {
        let index = item.get("index").map_or("", Text::written);
        let is_used_again = item.after.words().any(|word| word.trim_end_matches("th") == index);
        !is_parameter(item.text.slice(..1).written())
            && index.len() == 1
            && (is_used_again || index.parse::<u8>().is_ok())
    })
}

/// A set has nothing twice, is no pair of numbers, and does not have an item for each of an input's.
fn look_like_sets(samples: &[(String, String)], item: &Type) -> bool {
    let answers = samples.iter().map(|(_, answer)| Value::first_in(answer)).collect_vec();
    let size = |value: Value<'_>| value.text().parse().unwrap_or_else(|_| value.items().count());
    let sizes = samples.iter().map(|(input, _)| Value::lines(input).map(size).collect_vec());
    let sizes = sizes.collect_vec();
    let follows = |argument: usize| {
        let mut pairs = sizes.iter().zip(&answers);
        pairs.all(|(sizes, answer)| sizes.get(argument) == Some(&size(*answer)))
    };
    let is_pair = item.item().is_none() && answers.iter().all(|answer| size(*answer) == 2);
    answers.iter().all(|answer| answer.items().map(Value::text).all_unique())
        && !(samples.len() > 1 && (is_pair || (0..sizes[0].len()).any(follows)))
}

#[cfg(test)]
mod tests {
    use notation::Parameter;

    use super::*;

    fn depth(page: &str, returns: &str, answers: &[&str]) -> Option<Depth> {
        let kind = Type::from_rust("Vec<i32>");
        let function = Function {
            name: "f".into(),
            parameters: vec![Parameter { name: "lamps".into(), kind, in_place: false }],
            returns: Type::from_rust(returns),
            answer_in: 0,
        };
        let sample = |answer: &&str| ("[5,6,7]\n".to_owned(), format!("{answer}\n"));
        let samples = answers.iter().map(sample).collect_vec();
        open_order(&Sections::of_leetcode(page), &function, &samples).map(|order| order.depth)
    }

    #[test]
    fn only_a_set_with_no_order_is_left_open() {
        for (page, is_open) in [
            ("Return all lit lamps.", true),
            ("The lamps are sorted. Find every lamp that is lit.", true),
            ("Return the indices of the lamps that are lit.", true),
            ("Return an array of the lit lamps.", true),
            ("返回所有亮着的灯。", true),
            ("Return all lit lamps in increasing order.", false),
            ("Return all lit lamps. Keep their order.", false),
            ("Return the row after all moves.", false),
            ("Return an array of the prices for each lamp.", false),
            ("Return a list of prices, where ans[i] is that of the ith lamp.", false),
            ("返回执行所有操作后的数组。", false),
            ("按升序返回所有亮着的灯。", false),
        ] {
            assert_eq!(depth(page, "Vec<i32>", &["[5,7]", "[6]"]).is_some(), is_open, "{page}");
        }
    }

    #[test]
    fn the_samples_tell_a_set_from_other_lists() {
        let page = "Return an array of the prices.";
        for answers in [["[1,1]", "[2]"], ["[1,2]", "[4,3]"], ["[1,2,3]", "[4,5,6]"]] {
            assert_eq!(depth(page, "Vec<i32>", &answers), None, "{answers:?}");
        }
    }

    #[test]
    fn an_undirected_edge_may_be_turned() {
        let answer = Type::from_rust("Vec<Vec<i32>>");
        let order = FreeOrder { depth: Depth::Outer, sentence: "Return the edges.".into() };
        let ends = |page| open_ends(&Sections::of_leetcode(page), &order, &answer).is_some();
        assert!(ends("The graph is undirected."));
        assert!(!ends("The graph is directed."));
    }

    #[test]
    fn a_point_keeps_its_own_order() {
        let rows = |page| depth(page, "Vec<Vec<i32>>", &["[[0,1],[2,3]]"]);
        let points = "Return a list of coordinates res, where res[i] = [ri, ci] is a lit cell.";
        assert_eq!(rows(points), Some(Depth::Outer));
        assert_eq!(rows("Return all subsets of the lamps."), Some(Depth::Both));
    }
}
