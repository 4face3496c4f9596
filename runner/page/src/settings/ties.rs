//! A task that asks for the k best items has several answers if two items can tie for a place.

use crate::phrases::{has, split_at_first, starts};
use crate::sections::Sections;
use crate::sentences::Sentence;

const ASKS: &str = "return|find|返回|找出|找到";
/// These rank items by their own value, unless the sentence names another score.
const MAGNITUDES: &str = "smallest|largest|lowest|highest|greatest|biggest|minimum|maximum";
const TIE_BREAKS: &str = "tie |tie,|ties|tied|tie-|tiebreak|the same |equal|==|lexicograph|alphabetical|\
    priority|criteria|相同|相等|一样|并列|字典|优先";

/// The sentence that asks for the k best, if the page leaves a tie open.
pub fn open_tie(sections: &Sections) -> Option<&Sentence> {
    let breaks_tie = |sentence: &Sentence| has(&sentence.text, TIE_BREAKS);
    let promises_one_answer = |sentence: &Sentence| {
        has(&sentence.text, "answer|result|答案|结果") && has(&sentence.text, "unique|唯一")
    };
    if sections.description().iter().any(breaks_tie)
        || sections.all().iter().any(promises_one_answer)
    {
        return None;
    }
    sections.description().iter().find(|sentence| {
        split_at_first(&sentence.text, ASKS).is_some_and(|(_, wanted)| {
            is_ranked_by_score(wanted) || is_ranked_by_score_in_chinese(wanted)
        })
    })
}

/// "The k closest points", but not "the k smallest numbers": two numbers that tie are the same.
fn is_ranked_by_score(wanted: &str) -> bool {
    let is_superlative = |word: &str| {
        word.ends_with("est") || ["most", "least", "minimum", "maximum"].contains(&word)
    };
    let Some((before, items)) = split_at_first(wanted, "the k |top k ") else { return false };
    if !["", "the", "the indices of", "a list of", "an array of"].contains(&before.trim()) {
        return false;
    }
    if starts(items, MAGNITUDES) {
        return has(items, " by ");
    }
    has(wanted, "top k ") || items.split(' ').any(is_superlative)
}

/// "和最小的k个数对" and "频率前k高的元素", but not "数组中最小的k个数".
fn is_ranked_by_score_in_chinese(wanted: &str) -> bool {
    let counts_items = has(wanted, "前k|的k个|的k对|的k名|k个最") && !has(wanted, "第k");
    let Some((score, rank)) = split_at_first(wanted, "最|前k高|前k大|前k小") else {
        return false;
    };
    let is_magnitude = starts(&wanted[score.len()..], "最小|最大|前k大|前k小");
    let names_score = !score.is_empty() && !score.ends_with(['中', '的', '个']);
    let is_a_value = has(rank, "之和|的和|总和|数目|数量");
    counts_items && !is_a_value && (names_score || !is_magnitude)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_k_best_may_tie_unless_the_page_settles_it() {
        for (page, is_open) in [
            ("Return the k lamps with the lowest prices.", true),
            ("Find the k nearest shops.\nExample 1:\nshops[i].length == 2", true),
            ("Return the top k singers by votes.", true),
            ("Return the k most common colours.", true),
            ("Return the k largest boxes by volume.", true),
            ("请找出价格最小的 k 个商品。", true),
            ("返回得票前 k 高的歌手。", true),
            ("返回离家最近的 k 个商店。", true),
            ("Return the k smallest numbers.", false),
            ("Return the kth nearest shop.", false),
            ("Return the sums of the k longest rows.", false),
            ("Return the k nearest shops. If two are equally near, take the first.", false),
            ("Return the k nearest shops.\nExample 1:\nThe answer is unique.", false),
            ("返回列表中最大的 k 个数。", false),
            ("返回第 k 个最近的商店。", false),
            ("返回离家最近的 k 个商店。距离相同时取编号小的。", false),
        ] {
            assert_eq!(open_tie(&Sections::of_leetcode(page)).is_some(), is_open, "{page}");
        }
    }
}
