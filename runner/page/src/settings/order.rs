//! Whether a LeetCode statement lets the answer come in any order, and at which depth.
//!
//! Statements also say "any order" of moves and of the input. Freeing an order that counts would
//! pass wrong code, so a sentence that is not plainly about the answer sets nothing.

use notation::{Type, Value};

use super::{Depth, FreeOrder};
use crate::phrases::{has, split_at_first, split_at_last, starts};
use crate::sections::Sections;
use crate::sentences::Sentence;

const ANSWER: &str = "return|output|print|answer|result|list them|返回|输出|答案|结果|解集";
pub(super) const ORDER: &str = "order|顺序|次序";
const ANY_ORDER: &str = "any order|any arbitrary order|arbitrary order|no particular order|no specific order|\
    any possible order|whatever order|whichever order|regardless of order|regardless of the order|\
    任意顺序|任何顺序|任意的顺序|任何的顺序|任意次序|任何次序|任一顺序|随意顺序";
const DOES_NOT_MATTER: &str = "not matter|'t matter|not important|'t important|unimportant|\
    irrelevant|is arbitrary|can be arbitrary|may be arbitrary|not care|'t care|need not be in|\
    无需按|无须按|不必按|不用按|不需要按|\
    不考虑|不用考虑|无需考虑|不必考虑|不需要考虑|不限|不要求|不作要求|不做要求|没有要求|无要求|\
    不重要|无关紧要|无所谓|不计|顺序任意|顺序随意|顺序可以任意|顺序可以是任意|顺序是任意";
/// Between "return" and "any order", these show that the order is that of something else.
const ACTIONS: &str = " you | if | when | after | by | while |given|queries|pick|take|taking|choos|\
    chosen|visit|processed|processing|perform|apply|applied|remov|delet|concatenat|arrang|rearrang|\
    complet|finish|merg|replac|swap|played|playing|execut|insert|join|placed|placing| do | done|\
    used|using|moved|moving|moves|operation|\
    如果|连接|拼接|选择|执行|操作|重新|访问|删除|移除|处理|完成|输入|给定";
/// A clause with one of these starts speaks of what was named just before it.
const REFERS_BACK: &str = "in |any order|order does|order is|the order does|the order is|their order|\
    they |the elements |its elements |the order of the elements does|the order of them|the order within|the order in each|the order inside|regardless|\
    顺序|不限顺序|不考虑顺序|不计顺序|不要求|无需|无须|不必|不用|不需要|可以按|可以以|按任|以任|任意顺序|\
    不考虑它们|它们|数组中的元素|列表中的元素|元素的顺序|元素顺序";
pub(super) const SORTED: &str = "sorted|ascending|descending|increasing order|decreasing order|non-increasing order|\
    non-decreasing order|nonincreasing order|nondecreasing order|lexicographical order|\
    lexicographic order|alphabetical order|to smallest|to largest|the same order|\
    升序|降序|递增顺序|递减顺序|字典序排|从大到小|从小到大|排序";
const WITHIN_ROWS: &str = "in each|within each|inside each|elements of each|in every|within a|inside a|\
    each level|each list|each row|in the lists|in the two lists|in both lists|in either list|\
    inner list|inner array|每个列表|每个数组|每个子|每组|每一组|每个组|组内|每行|每一行|每层|每一层|\
    各列表|各组|两个列表中|内部|分别";
const ALSO_ROWS: &str = "both the | and the |as well as|以及|及其|和每|与每";
/// In a list of lists, single numbers can only be the items of the inner ones.
const SCALARS: &str = "return the integers|return the numbers|return the values|return the indices|\
    integers may|numbers may|values may|indices may|integers can|numbers can|values can|\
    indices can|整数可以|数字可以|下标可以|的下标";
/// Words for rows whose items have no order.
const SETS: &str = "subsets|combinations|triplets|quadruplets|anagrams|groups|\
    子集|组合|三元组|四元组|异位词|变位词|分组";
const ASKS: &str = "return|output|find|group the|返回|输出|找出|所有|请你";
/// Words for rows in which each position has a meaning.
const TUPLES: &str = "coordinate|edge|pair|permutation|sequence|subsequence|interval|corner|[i] = [|[i,|[x|[r|\
    坐标|条边|的边|数对|全排列|的排列|序列|区间|上角";

/// A clause that frees the order of the answer.
struct Clause<'a> {
    text: &'a str,
    sentence: &'a Sentence,
}

/// For an answer that is a list of `item`s. `answers` are those of the samples.
pub fn free_order(sections: &Sections, item: &Type, answers: &[&str]) -> Option<FreeOrder> {
    let clauses = freeing_clauses(sections.all());
    let first = clauses.first()?;
    let found = |depth, clause: &Clause| {
        Some(FreeOrder { depth, sentence: clause.sentence.written.clone() })
    };

    // What is only said in an example's explanation demands nothing.
    let description = || sections.description().iter().map(|sentence| &*sentence.text);
    let sorting: Vec<&str> = description().filter(|text| asks_for_sorted(text)).collect();
    if item.item().is_none() {
        return if sorting.is_empty() { found(Depth::Outer, first) } else { None };
    }

    let has_points = description().any(|text| has(text, "coordinate|cell|pair|坐标|单元格|数对"));
    let is_inner = |clause: &&Clause| {
        has(clause.text, WITHIN_ROWS)
            || starts(clause.sentence.text.trim_start_matches('在'), WITHIN_ROWS)
            || (has(clause.text, SCALARS) && !has_points && !has(clause.text, SETS))
    };
    let is_outer = |clause: &&Clause| {
        !is_inner(clause) || (has(clause.text, WITHIN_ROWS) && has(clause.text, ALSO_ROWS))
    };
    let numbers_its_rows =
        ["answer[0]", "answer[1]"].iter().all(|row| description().any(|text| text.contains(row)));
    let sorts_rows = sorting.iter().any(|text| !has(text, "each|每"));
    let outer = if numbers_its_rows || sorts_rows { None } else { clauses.iter().find(is_outer) };
    let rows_are_sets = sorting.is_empty() && rows_are_sets(sections, answers);
    match (outer, clauses.iter().find(is_inner)) {
        (Some(_), Some(inner)) => found(Depth::Both, inner),
        (Some(outer), None) if rows_are_sets => found(Depth::Both, outer),
        (Some(outer), None) => found(Depth::Outer, outer),
        (None, inner) => found(Depth::Inner, inner?),
    }
}

/// Whether the page asks for subsets, groups or the like.
pub(super) fn rows_are_sets(sections: &Sections, answers: &[&str]) -> bool {
    let description = || sections.description().iter().map(|sentence| &*sentence.text);
    description().any(|text| has(text, SETS) && has(text, ASKS))
        && !description().any(|text| has(text, TUPLES))
        && !answers.iter().any(|answer| has_reordered_rows(answer))
}

pub(super) fn asks_for_sorted(text: &str) -> bool {
    // Chinese may put the order before the verb.
    split_at_first(text, ANSWER).is_some_and(|(_, wanted)| has(wanted, SORTED))
        || (has(text, "返回") && has(text, SORTED))
}

/// The first sentence that frees the order of the answer.
pub fn freeing_sentence(sections: &Sections) -> Option<&Sentence> {
    freeing_clauses(sections.all()).first().map(|clause| clause.sentence)
}

fn freeing_clauses(all: &[Sentence]) -> Vec<Clause<'_>> {
    let mut clauses = Vec::new();
    let mut previous = "";
    for sentence in all {
        let mut start = 0;
        for text in sentence.text.split([',', ';', '(', ')']) {
            if frees_order(text, &sentence.text[..start], previous) {
                clauses.push(Clause { text, sentence });
            }
            start += text.len() + 1;
        }
        previous = &sentence.text;
    }
    clauses
}

/// `earlier` is the sentence up to this clause, and `previous` the sentence before.
fn frees_order(clause: &str, earlier: &str, previous: &str) -> bool {
    if !has(clause, ORDER) || has(clause, "cannot|can not|may not|must not|不能|不可以") {
        return false;
    }
    let is_opening = earlier.is_empty() || starts(earlier, "note|注意|within|in each|在每");
    let fillers = ["note that ", "note: ", "注意:", "and ", "but ", "且"];
    let bare = fillers.iter().fold(clause.trim(), |rest, filler| rest.trim_start_matches(filler));
    let named = if is_opening { previous } else { earlier };
    // "返回所有字母，字母的顺序不限" names again what is returned.
    let is_named_again = bare.split_once("的顺序").is_some_and(|(owner, _)| {
        split_at_last(named, "返回|输出").is_some_and(|(_, returned)| returned.contains(owner))
    });
    let refers_to_answer = is_named_again
        || (starts(bare, REFERS_BACK) && has(named, "return|output|print|返回|输出"));
    says_any_order(earlier, clause, refers_to_answer)
        || says_it_does_not_matter(clause, refers_to_answer)
}

fn says_any_order(earlier: &str, clause: &str, refers_to_answer: bool) -> bool {
    let Some((before, after)) = split_at_last(clause, ANY_ORDER) else { return false };
    // Chinese puts the verb after the order, and English may go on to restrict the order.
    let action = after.trim_start_matches('来');
    let after_verb: String = action.chars().skip(2).collect();
    if starts(action, "返回|输出") || after_verb.starts_with("答案") {
        return true;
    }
    let rest = after.trim_start_matches("排列").trim_start_matches("组织").trim();
    let is_whole = ["", "的", "均可", "即可", "都可以"].contains(&rest)
        || starts(rest, "you |that you |is |will be accepted|and |if ");
    let is_of_answer =
        split_at_last(&format!("{earlier}{before}"), ANSWER).is_some_and(|(_, between)| {
            has(between, "can be arranged in|may be arranged in|can be given in|may be given in")
                && between.split(' ').count() < 8
                // In "the peaks of the given list", nothing is being given.
                || !has(&between.replace("the given ", "the "), ACTIONS)
        });
    is_whole && (is_of_answer || (refers_to_answer && !has(before, ACTIONS)))
}

fn says_it_does_not_matter(clause: &str, refers_to_answer: bool) -> bool {
    let Some((before, after)) = split_at_last(clause, ORDER) else { return false };
    // What the order is of stands before it in Chinese, and mostly after it in English.
    let owner = if clause.is_ascii() {
        let (before, after) = clause.split_once("order").unwrap_or((before, after));
        let named = split_at_last(after, DOES_NOT_MATTER).map_or(after, |(named, _)| named);
        format!("{} {named}", before.split_whitespace().last().unwrap_or_default())
    } else {
        before.to_owned()
    };
    has(clause, DOES_NOT_MATTER)
        && !has(&owner, ACTIONS)
        && (refers_to_answer || has(&owner, ANSWER))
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
