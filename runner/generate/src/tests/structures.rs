//! The order of calls, and adjacency lists.

use super::*;

fn class(methods: &[(&str, &str)]) -> Format {
    let methods = methods.iter().map(|(name, parameters)| function(name, parameters)).collect();
    let constructor = function("new", "");
    Format::leetcode(&Signature::Design { class: "Log".into(), constructor, methods }).unwrap()
}

/// The name and the numbers of each call after the constructor's.
fn calls(text: &str) -> Vec<(String, Vec<i64>)> {
    let (names, arguments) = text.split_once('\n').unwrap();
    let names = Value::first_in(names).items().filter_map(Value::as_string);
    names.zip(rows(arguments)).skip(1).collect()
}

#[test]
fn an_argument_increases_over_the_calls_of_its_method() {
    for line in [
        "All the ticks tick of put are strictly increasing.",
        "Each test case will call put with strictly increasing values of tick.",
        "put 操作中的 tick 都是严格递增的",
    ] {
        let format = class(&[("put", "key: i32, tick: i32"), ("get", "tick: i32")]);
        let all =
            made(format, &format!("1 <= key, tick <= 99; At most 30 calls will be made.; {line}"));
        let increases = |text: &String, method: &str| {
            let own = calls(text).into_iter().filter(|(name, _)| name == method);
            own.map(|(_, numbers)| numbers[numbers.len() - 1]).is_sorted_by(|a, b| a < b)
        };
        assert!(all.iter().all(|text| increases(text, "put")), "{line}");
        assert!(!all.iter().all(|text| increases(text, "get")), "{line}");
    }
}

#[test]
fn a_method_may_be_called_only_once_before_the_others() {
    let lines =
        "1 <= x <= 9; At most 30 calls will be made.; load will be called only once before peak.";
    for text in made(class(&[("peak", ""), ("load", "x: i32")]), lines) {
        let calls = calls(&text);
        assert!(
            calls.iter().enumerate().all(|(at, (name, _))| (name == "load") == (at == 0)),
            "{text}"
        );
    }
}

#[test]
fn no_call_is_made_on_an_empty_structure() {
    let limits = "1 <= x <= 9; At most 30 calls will be made.";
    let has_element = "There is at least one element in the data structure when peak is called.";
    for line in [
        has_element,
        "peak will be called only after add has been called at least once.",
        "在调用 peak 之前，数据结构中至少有一个元素",
    ] {
        let all = made(class(&[("peak", ""), ("add", "x: i32")]), &format!("{limits}; {line}"));
        assert!(all.iter().all(|text| calls(text).first().is_none_or(|(name, _)| name == "add")));
        assert!(all.iter().filter(|text| text.contains("peak")).count() > 100, "{line}");
    }
    let with_removal = class(&[("peak", ""), ("add", "x: i32"), ("take", "x: i32")]);
    let inputs = inputs_of(with_removal, &format!("{limits}; {has_element}"), &[]).unwrap();
    assert_eq!(inputs.unread, [(has_element.to_owned(), "not understood")]);
}

#[test]
fn adjacency_lists_are_those_of_a_connected_undirected_graph() {
    let limits = "n == adj.length; 1 <= n <= 20; 0 <= adj[u].length < n";
    let lines = format!(
        "{limits}; adj[a] does not contain a.; The graph is connected.; If adj[a] contains b, then adj[b] contains a. | \
         {limits}; adj[u] 不包含 u; 如果 adj[u] 包含 v，那么 adj[v] 也包含 u; 图是连通的"
    );
    assert_keeps("adj: Vec<Vec<i32>>", &lines, |input| {
        let lists = rows(input[0]);
        let mut reached = vec![0];
        for at in 0..lists.len() {
            let Some(&node) = reached.get(at) else { return false };
            for &next in &lists[node as usize] {
                if next == node || !lists[next as usize].contains(&node) {
                    return false;
                }
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        true
    });
}

#[test]
fn parentheses_may_end_an_alphabet() {
    let lines = "1 <= s.length <= 9; s only contains lower case English letters and parentheses";
    let all = super::made(super::format("s: String"), lines).concat();
    assert!(all.contains('(') && all.contains(')') && all.contains('a'));
    assert!(all.chars().all(|it| it.is_ascii_lowercase() || "()\"\n".contains(it)));
}
