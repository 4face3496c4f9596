//! A task that asks for the k best items has several answers if two items can tie for a place.

use spec::words::Text;

use crate::sentences::{Sections, Sentence};

const ASKS: &str = "return~|find~|返回|找出|找到";
/// These rank items by their own value, unless the sentence names another score.
const MAGNITUDES: &str = "smallest|largest|lowest|highest|greatest|biggest|minimum|maximum";
const TIE_BREAKS: &str = "tie|tied|the same|equal~|lexicograph~|alphabetical~|\
    priority|criteria|相同|相等|一样|并列|字典|优先";

/// The sentence that asks for the k best, if the page leaves a tie open.
pub fn open_tie(sections: &Sections) -> Option<&Sentence> {
    let compares = |sentence: &Sentence| sentence.written.contains("==");
    let promises_one_answer = |Sentence { text, .. }: &Sentence| {
        text.has("answer|result~|答案|结果") && text.has("unique~|唯一")
    };
    if sections.says(TIE_BREAKS)
        || sections.description().iter().any(compares)
        || sections.all().iter().any(promises_one_answer)
    {
        return None;
    }
    sections.description().iter().find(|sentence| {
        sentence.text.find(ASKS).is_some_and(|verb| {
            is_ranked_by_score(&verb.after) || is_ranked_by_score_in_chinese(&verb.after)
        })
    })
}

/// "The k closest points", but not "the k smallest numbers": two numbers that tie are the same.
fn is_ranked_by_score(wanted: &Text) -> bool {
    const COUNT: &str = "(the|the indices of|a list of|an array of)? (the|top) k !-";
    let Some(count) = wanted.at_start(COUNT) else { return false };
    let items = count.after;
    if items.starts_with(MAGNITUDES) {
        return items.has("by");
    }
    wanted.has("top k")
        || items.has("most|least|minimum|maximum")
        || items.words().any(|word| word.ends_with("est"))
}

/// "和最小的k个数对" and "频率前k高的元素", but not "数组中最小的k个数".
fn is_ranked_by_score_in_chinese(wanted: &Text) -> bool {
    let counts_items = wanted.has("前k|的k(个|对|名)|k个最") && !wanted.has("第k");
    let Some(rank) = wanted.find("最(小|大)?|前k(高|大|小)") else { return false };
    let is_magnitude = rank.text.ends_with("小|大");
    let names_score = !rank.before.is_empty() && !rank.before.ends_with("中|的|个");
    let is_a_value = rank.after.has("之和|的和|总和|数目|数量");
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
