//! What a LeetCode statement's prose says about the problem.

use notation::{Signature, Type, Value};

use crate::problem::Mode;

const ANY_ORDER: &str = "in any order|order does not matter|triplets does not matter|\
                         任意顺序|任何顺序|顺序并不重要|不考虑答案输出的顺序";
/// Answers made of these are sets of sets.
const SETS: &str = "subsets|combinations|triplets|quadruplets|anagrams|groups|\
                    子集|组合|三元组|四元组|异位词|分组";
const RANDOM: &str = "random|equally likely|随机";

/// The number and the title, from a line such as `1. Two Sum` at the top.
pub fn title(prose: &str) -> Option<(u32, String)> {
    prose.lines().filter(|line| !line.trim().is_empty()).take(8).find_map(|line| {
        let (number, title) = line.trim_start_matches(['#', ' ']).split_once('.')?;
        let is_sentence = title.trim_end().ends_with(['.', '。']);
        let is_title = title.starts_with(char::is_whitespace) && !is_sentence;
        Some((number.parse().ok().filter(|_| is_title)?, title.trim().to_owned()))
    })
}

pub fn url(text: &str) -> Option<String> {
    let start = ["https://leetcode.com/problems/", "https://leetcode.cn/problems/"];
    let is_link =
        |line: &&str| start.iter().any(|start| line.starts_with(start)) && !line.contains(' ');
    text.lines().map(|line| line.trim_start_matches('/').trim()).find(is_link).map(Into::into)
}

/// The comparison that the statement asks for, and what the user should know about it.
pub fn comparison(
    prose: &str,
    signature: &Signature,
    samples: &[(String, String)],
) -> (Option<Mode>, Vec<String>) {
    let is_markup = |c: char| matches!(c, '*' | '`' | '_');
    let prose = prose.replace(|c: char| c.is_whitespace() || is_markup(c), "").to_lowercase();
    let says =
        |phrases: &str| phrases.split('|').any(|phrase| prose.contains(&phrase.replace(' ', "")));
    let mut notes = Vec::new();
    if matches!(signature, Signature::Design { .. }) && (says(RANDOM) || says(ANY_ORDER)) {
        let note =
            "Its calls may have several right answers; if so, set `checker` in problem.toml.";
        notes.push(note.into());
    }
    if signature.returns_length() && samples.iter().any(|(_, answer)| !answer.starts_with('[')) {
        notes.push("An example gives only a length, so only the length is compared there.".into());
    }
    let answer = signature.answer();
    let (Signature::Function(_), Some(item), true) = (signature, answer.item(), says(ANY_ORDER))
    else {
        return (None, notes);
    };
    let is_nested = matches!(item, Type::List(_));
    let is_deep =
        is_nested && says(SETS) && !samples.iter().any(|(_, answer)| has_reordered_rows(answer));
    let setting = match (is_nested, is_deep) {
        (false, _) => "compare = \"unordered\".",
        (true, false) => {
            "compare = \"unordered\". If the inner lists may be in any order too, make it \"unordered-deep\"."
        }
        (true, true) => {
            "compare = \"unordered-deep\". If the order within the inner lists matters, make it \"unordered\"."
        }
    };
    notes.push(format!("The statement allows any order, so problem.toml has {setting}"));
    (Some(if is_deep { Mode::UnorderedDeep } else { Mode::Unordered }), notes)
}

/// Two rows that differ only in their order prove that the order matters.
fn has_reordered_rows(answer: &str) -> bool {
    let mut seen = std::collections::HashMap::new();
    Value::first_in(answer).items().any(|row| {
        let mut items: Vec<&str> = row.items().map(Value::text).collect();
        items.sort();
        *seen.entry(items).or_insert(row) != row
    })
}
