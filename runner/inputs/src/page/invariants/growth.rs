//! Which tasks can only gain from a longer input.
//!
//! Every part of a shortened list is a part of the whole list too. So the best part is no better,
//! and there are no more good parts, as long as a part is good or bad by itself.

use notation::{Type, camel_case};

use super::symmetry::{GRAPHS, GRIDS, POINTERS};
use super::{Argument, Description, find_any};
use crate::format::item_of;

const GAINS: &str = "max|longest|largest|number of|how many|true if there|最大|最长|最高|数目|数量|个数|多少|如果存在|是否存在";
const PARTS: &str = "subarray|substring|subsequence|subset|pair|triple|tuple|quadruplet|\
    子数组|子串|子字符串|子序列|子集|数对|下标对|元组";
const PARTS_OF_TREES: &str = "path|depth|diameter|路径|深度|直径";
/// With these, the answer falls as the choice grows, or wraps around.
const LOSSES: &str =
    "minim|shortest|smallest|fewest|least number|modulo|最小|最短|最少|取余|取模|模 ";
/// With these, what a part is worth depends on the rest, or on where it lies.
const WHOLES: &str = "partition|split|divide|circular|whole|entire|remaining|rest of|outside|\
    exactly one|removing|immediately|prefix|suffix|leaf|uncommon|the others|maximum element of|minimum element of|\
    划分|分割|拆分|分成|环形|循环|整个|剩余|移除|前面|后面|剩下|之外|恰好一|前缀|后缀|叶|其他|独有|中的最大元素";

impl Description {
    pub(super) fn growth(&self, arguments: &[Argument<'_>]) -> Option<String> {
        let lists: Vec<_> = arguments.iter().filter(|(_, kind)| item_of(kind).is_some()).collect();
        let is_tree = *lists.first()?.1 == Type::Tree;
        let is_named =
            |phrases| arguments.iter().any(|(name, _)| find_any(name, phrases).is_some());
        let text = self.without_spaces();
        let grows = self.asks_for(GAINS)
            && self.asks_for(if is_tree { PARTS_OF_TREES } else { PARTS })
            && !self.asks_for(LOSSES)
            && !self.has(WHOLES)
            && (lists.len() == 1 || self.asks_for("common|both|公共"))
            && (is_tree || !self.has(GRAPHS))
            && ![GRIDS, POINTERS].into_iter().any(is_named)
            && !["i*j", "109+7", "10^9+7"].iter().any(|formula| text.contains(formula));
        let names: Vec<String> = lists.iter().map(|(name, _)| camel_case(name)).collect();
        grows.then(|| format!("shortening {} never raises the answer", names.join(" and ")))
    }
}
