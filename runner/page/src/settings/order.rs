//! Whether a LeetCode statement lets the answer come in any order, and at which depth.
//!
//! Statements also say "any order" of moves and of the input. Freeing an order that counts would
//! pass wrong code, so a sentence that is not plainly about the answer sets nothing.

use notation::{Type, Value};
use spec::words::Text;

use super::{Depth, FreeOrder};
use crate::sentences::{Sections, Sentence};

const ANSWER: &str = "return~|output~|print~|answer~|result~|list them|返回|输出|答案|结果|解集";
const GIVES: &str = "return~|output~|print~|返回|输出";
pub(super) const ORDER: &str = "order~|顺序|次序";
const ANY_ORDER: &str = "(any possible?|any? arbitrary|no particular|whatever|whichever|regardless of the?) order|\
    (任意|任何|任一|随意)的?(顺序|次序)";
const DOES_NOT_MATTER: &str = "(not|' t) (matter|important|care)|irrelevant|(is|be) arbitrary|\
    (无需|无须|不必|不用|不需要)(按|考虑)|不考虑|不限|(不|不做|没有|无)要求|\
    不重要|无关紧要|不计|顺序(可以)?是?(任意|随意)";
/// Between "return" and "any order", these show that the order is that of something else.
const ACTIONS: &str = "you|if|when|after|by|while|(^|!the {any}) given|queries|pick~|take~|taking|choos~|\
    chosen|visit~|processed|processing|perform~|apply~|applied|remov~|delet~|concatenat~|arrang~|rearrang~|\
    complet~|finish~|merg~|replac~|swap~|played|playing|execut~|insert~|join~|placed|placing|do|done|\
    used|using|moved|moving|moves|operation|\
    如果|连接|拼接|选择|执行|操作|重新|访问|删除|移除|处理|完成|输入|给定";
/// A clause with one of these starts speaks of what was named just before it.
const REFERS_BACK: &str = "in|any order|the? order (does~|is)|their order|they|(the|its) elements|regardless|\
    the order (of them|within|in each|inside)|\
    (不限|不考虑|不计|任意|元素的?)?顺序|不要求|无需|无须|不必|不用|不需要|可以(按|以)|(按|以)任|\
    (不考虑)?它们|(数组|列表)中的元素";
pub(super) const SORTED: &str = "sorted|ascending|descending|to (smallest|largest)|\
    (increasing|decreasing|nonincreasing|nondecreasing|lexicographic~|alphabetical|the same) order|\
    升序|降序|(递增|递减)顺序|字典序排|从大到小|从小到大|排序";
const WITHIN_ROWS: &str = "(in|within|inside|elements of) each|in every|(within|inside) a~|each (level|list|row)|\
    in (the two?|both) lists|inner (list|array)|\
    每个(列表|数组|子|组)|每一?(组|行|层)|组内|各(列表|组)|内部|分别";
const ALSO_ROWS: &str = "(both|{any} and) the|as well as|以及|及其|(和|与)每";
/// In a list of lists, single numbers can only be the items of the inner ones.
const SCALARS: &str = "return the (integers|numbers|values|indices)|(integers|numbers|values|indices) (may|can)|\
    (整数|数字|下标)可以|的下标";
/// Words for rows whose items have no order.
const SETS: &str = "subsets|combinations|triplets|quadruplets|anagrams|groups|\
    子集|组合|三元组|四元组|异位词|变位词|分组";
const ASKS: &str = "return~|output~|find~|group the|返回|输出|找出|所有|请你";
/// Words for rows in which each position has a meaning.
const TUPLES: &str = "coordinate|edge|pair~|permutation|sequence|subsequence|interval|corner|[i] = [|[ (i,|x~|r~)|\
    坐标|条边|的边|数对|全排列|的排列|序列|区间|上角";

/// A clause that frees the order of the answer.
struct Clause<'a> {
    text: Text,
    sentence: &'a Sentence,
}

/// For an answer that is a list of `item`s. `answers` are those of the samples.
pub fn free_order(sections: &Sections, item: &Type, answers: &[&str]) -> Option<FreeOrder> {
    let clauses = freeing_clauses(sections.all());
    let first = clauses.first()?;
    let found = |depth, it: &Clause| FreeOrder { depth, sentence: it.sentence.written.clone() };

    // What is only said in an example's explanation demands nothing.
    let description = sections.description().iter().map(|sentence| &sentence.text);
    let sorting: Vec<&Text> = description.filter(|text| asks_for_sorted(text)).collect();
    if item.item().is_none() {
        return sorting.is_empty().then(|| found(Depth::Outer, first));
    }

    let has_points = sections.says("coordinate|cell|pair~|坐标|单元格|数对");
    let is_inner = |Clause { text, sentence }: &&Clause| {
        text.has(WITHIN_ROWS)
            || sentence.text.starts_with(&format!("在? ({WITHIN_ROWS})"))
            || (text.has(SCALARS) && !has_points && !text.has(SETS))
    };
    let is_outer = |clause: &&Clause| {
        !is_inner(clause) || (clause.text.has(WITHIN_ROWS) && clause.text.has(ALSO_ROWS))
    };
    let numbers_its_rows = sections.says("answer[0]") && sections.says("answer[1]");
    let sorts_rows = sorting.iter().any(|text| !text.has("each|每"));
    let outer = if numbers_its_rows || sorts_rows { None } else { clauses.iter().find(is_outer) };
    let rows_are_sets = sorting.is_empty() && rows_are_sets(sections, answers);
    let (depth, clause) = match (outer, clauses.iter().find(is_inner)) {
        (Some(_), Some(inner)) => (Depth::Both, inner),
        (Some(outer), None) => (if rows_are_sets { Depth::Both } else { Depth::Outer }, outer),
        (None, inner) => (Depth::Inner, inner?),
    };
    Some(found(depth, clause))
}

/// Whether the page asks for subsets, groups or the like.
pub(super) fn rows_are_sets(sections: &Sections, answers: &[&str]) -> bool {
    sections.description().iter().any(|it| it.text.has(SETS) && it.text.has(ASKS))
        && !sections.says(TUPLES)
        && !answers.iter().any(|answer| has_reordered_rows(answer))
}

pub(super) fn asks_for_sorted(text: &Text) -> bool {
    // Chinese may put the order before the verb.
    text.find(ANSWER).is_some_and(|verb| verb.after.has(SORTED))
        || (text.has("返回") && text.has(SORTED))
}

/// The first sentence that frees the order of the answer.
pub fn freeing_sentence(sections: &Sections) -> Option<&Sentence> {
    freeing_clauses(sections.all()).first().map(|clause| clause.sentence)
}

fn freeing_clauses(all: &[Sentence]) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    let mut previous = &Text::new("");
    for sentence in all {
        for text in sentence.text.split(",|;|'('|')'") {
            if frees_order(&text, &sentence.text, previous) {
                clauses.push(Clause { text, sentence });
            }
        }
        previous = &sentence.text;
    }
    clauses
}

/// `previous` is the sentence before the clause's own.
fn frees_order(clause: &Text, sentence: &Text, previous: &Text) -> bool {
    if !clause.has(ORDER) || clause.has("cannot|(can|may|must) not|不能|不可以") {
        return false;
    }
    let earlier = sentence.slice(..clause.places().start);
    let is_opening = earlier.is_empty() || earlier.starts_with("note|注意|within|in each|在每");
    let bare = clause.trim_start("(note that|note:|注意:|and|but|且)*");
    let named = if is_opening { previous } else { &earlier };
    // "返回所有字母，字母的顺序不限" names again what is returned.
    let is_named_again = bare.find("的顺序").is_some_and(|order| {
        let verb = named.find_all("返回|输出").last();
        verb.is_some_and(|verb| verb.after.written().contains(order.before.written()))
    });
    let refers_to_answer = is_named_again || (bare.starts_with(REFERS_BACK) && named.has(GIVES));
    says_any_order(clause, sentence, refers_to_answer)
        || says_it_does_not_matter(clause, refers_to_answer)
}

fn says_any_order(clause: &Text, sentence: &Text, refers_to_answer: bool) -> bool {
    const ENDING: &str =
        "(排列)? (组织)? ((的|均可|即可|都可以)? $|that? you|is|will be accepted|and|if)";
    const PASSIVE: &str = "..3 (can|may) be (arranged|given) in $";
    let Some(order) = clause.find_all(ANY_ORDER).last() else { return false };
    // Chinese puts the verb after the order, and English may go on to restrict the order.
    if order.after.starts_with("来? (返回|输出|{any} {any} 答案)") {
        return true;
    }
    let answer = sentence.slice(..order.text.places().start).find_all(ANSWER).last();
    let is_of_answer =
        answer.is_some_and(|it| it.after.starts_with(PASSIVE) || !it.after.has(ACTIONS));
    order.after.starts_with(ENDING)
        && (is_of_answer || (refers_to_answer && !order.before.has(ACTIONS)))
}

fn says_it_does_not_matter(clause: &Text, refers_to_answer: bool) -> bool {
    // What the order is of stands before it in Chinese, and mostly after it in English.
    let owner = if let Some(order) = clause.find_all("顺序|次序").last() {
        order.before
    } else {
        let Some(order) = clause.find(ORDER) else { return false };
        let verb = order.after.find_all(DOES_NOT_MATTER).last();
        let end = clause.len() - verb.map_or(0, |verb| verb.text.len() + verb.after.len());
        clause.slice(order.before.len().saturating_sub(1)..end)
    };
    // The "do" of "do not matter" is no action.
    let owner = owner.before("do $");
    clause.has(DOES_NOT_MATTER) && !owner.has(ACTIONS) && (refers_to_answer || owner.has(ANSWER))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn check(item: &str, depth: Option<Depth>, statements: &[&str]) {
        for statement in statements {
            let found = free_order(&Sections::of_leetcode(statement), &Type::from_rust(item), &[]);
            assert_eq!(found.map(|order| order.depth), depth, "{statement}");
        }
    }

    #[test]
    fn a_sentence_about_the_answer_frees_its_order() {
        let statements = [
            "Return the lit lamps in **any order**.",
            "The final list can be returned in any order you like.",
            "Return the lamps that you can pick, in any order.",
            "Return the lamps. The order does not matter.",
            "The order of the output doesn't matter.",
            "你可以按 任意 顺序返回这些灯。",
            "返回所有亮着的灯（不限顺序）。",
            "返回所有亮着的灯，不考虑它们的顺序。",
            "返回所有亮着的灯。顺序任意。",
            "答案可以按任意顺序排列。",
            "Return the lit lamps of the given row in any order.",
            "Return the lamps (even dim ones) in any order if there are some, or else nothing.",
            "找出所有亮着的灯并输出（不要求按特定顺序）",
            "返回所有亮着的灯，无需按顺序排列。",
        ];
        check("i32", Some(Depth::Outer), &statements);
    }

    #[test]
    fn the_order_of_anything_else_frees_nothing() {
        let statements = [
            "You may light the lamps in any order. Return the times.",
            "Return the best scores if the lamps are lit in any order.",
            "You may answer the queries in any order.",
            "Merging them in any order leads to the same result.",
            "Return the times. The order of the moves does not matter.",
            "Return the lamps in any order that keeps neighbours apart.",
            "Return the lamps sorted by height. Equal ones may be returned in any order.",
            "The lamps are given in any order.",
            "可以按任意顺序点灯。返回每盏灯的时间。",
            "返回最终的数组。以任意顺序合并都会得到相同的结果。",
            "返回每盏灯的时间，操作的顺序不重要。",
        ];
        check("i32", None, &statements);
    }

    #[test]
    fn the_sentence_names_the_depth() {
        let inner = [
            "Return two lists. The lamps in each list may be returned in any order.",
            "You can return the indices of the edges in any order.",
            "列表中的整数可以按任意顺序返回。",
            "Return the levels. The order within each level does not matter.",
        ];
        check("Vec<i32>", Some(Depth::Inner), &inner);
        let outer = [
            "Return the coordinates of the groups. You may return the answer in any order.",
            "Return the pairs of indices in any order.",
            "给定一些整数，按任意顺序返回它们的全排列。",
            "Return the groups, each sorted by age. The groups can be returned in any order.",
        ];
        check("Vec<i32>", Some(Depth::Outer), &outer);
        let deep = [
            "Return all subsets of the lamps. You may return the answer in any order.",
            "You may return the teams and the players in each team in any order.",
        ];
        check("Vec<i32>", Some(Depth::Both), &deep);
    }
}
