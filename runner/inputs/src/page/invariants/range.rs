//! What an answer can be, going by what the task asks for.

use notation::{Type, camel_case};

use super::{Argument, Description};
use crate::format::item_of;

const AMOUNTS: &str = "number of|length|how many|index of|size of|area|distance|\
    数目|数量|个数为|的个数|次数|长度|多少个|多少种|的下标|面积|方案数|距离";
/// A task that works in place asks for a length, but its answer is the list.
const NO_AMOUNTS: &str = "in place|be negative|原地|可能是负|可能为负";
/// Such an amount counts items of the list.
const PARTS: &str = "length of the longest|length of longest|maximum length of|minimum length of|\
    number of elements|number of characters|number of indices|number of marked|\
    最长子|最大长度|最小长度|元素数目|元素数量|元素个数|字符数";
/// After these, the list may be longer than it was.
const GROWTH: &str = "insert|add|append|concatenat|repeat|infinite|transform|replace|插入|添加|追加|连接|拼接|重复|无限|转换|替换";
const NO_DUPLICATES: &str = "not contain duplicate|all unique|all the unique|all possible unique|all distinct|\
    不能包含重复|不可以包含重复|所有不重复";

impl Description {
    pub(super) fn range(&self, arguments: &[Argument<'_>], answer: &Type) -> Option<String> {
        if answer.item().is_some() && self.has(NO_DUPLICATES) {
            return Some("the values of answer are distinct".into());
        }
        let levels: Vec<&Type> = std::iter::successors(Some(answer), |kind| kind.item()).collect();
        let (Type::Integer(_), lists) = levels.split_last()? else { return None };
        let number = format!("answer{}", ["", "[i]", "[i][j]"].get(lists.len())?);
        let means_none = |sentence: &String| {
            let is_sign = |(at, _)| !sentence[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
            sentence.match_indices("-1").any(is_sign)
        };
        let least = if self.0.iter().any(means_none) { -1 } else { 0 };
        let text = self.without_spaces().replace(['^', ','], "");
        let mut lists = arguments.iter().filter(|(_, kind)| item_of(kind).is_some());
        let is_flat = |kind: &Type| *kind != Type::Tree && kind.item().and_then(item_of).is_none();
        let most = match (lists.next(), lists.next()) {
            _ if text.contains("109+7") || text.contains("1000000007") => " < 10^9 + 7".into(),
            _ if !self.asks_for(AMOUNTS) || self.has(NO_AMOUNTS) => return None,
            (Some((name, kind)), None)
                if is_flat(kind) && self.asks_for(PARTS) && !self.has(GROWTH) =>
            {
                format!(" <= {}.length", camel_case(name))
            }
            _ => String::new(),
        };
        Some(format!("{least} <= {number}{most}"))
    }
}
