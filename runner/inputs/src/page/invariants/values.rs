//! Which tasks only compare the items of a list, so that large and small may change places.

use notation::{Type, camel_case};

use super::symmetry::{GRAPHS, has_pointer};
use super::{Argument, Description};

/// Such an answer is no value of the list.
const MEASURES: &str = "number of|length|how many|difference|distance|cost|\
    数目|数量|的个数|元素个数|次数|操作数|长度|多少|差|距离|开销|代价";
const LIKENESS: &str = "distinct el|distinct int|distinct val|distinct num|different int|are distinct|unique|duplicate|\
    same value|elements equal|become equal|equal neighbor|frequen|absolute|alternat|consecutive el|\
    不同元素|不同整数|不同的元素|不同的整数|互不相同|唯一|重复元素|值相同|元素相等|元素都相等|频|绝对|交替";
const RISES: &str = "increasing|ascending|sorted|递增|升序|上升|排序|有序";
const FALLS: &str = "decreasing|descending|递减|降序|下降";
/// With these, an item is used as a number.
const ARITHMETIC: &str = "sum|total of|equal to the total|product|multipl|divis|divided by|remainder|even|odd|prime|digit|bit|xor|gcd|\
    square|power|average|median|zero|0s|0's|1s|1's|negative|binary|twice|times the|double|half|height|weight|size of|\
    总和|之和|的和|和为|元素和|积|乘|除以|整除|余数|倍|偶|奇|质|数位|按位|异或|公约|平方|平均|中位|零|负|二进制|一半|高度|重量|大小";
/// Formulas that use an item as a number, without their spaces.
const SUMS: [&str; 11] = ["]+", "*", "]/", "]%", "]^", "]&", "]=0", "]==0", "]==1", "]>0", "]==i"];
/// With these, the ends of a list differ by more than the slope between them.
const ENDS: &str = "first|last|left|right|prefix|suffix|start|begin|step|peak|mountain|\
    第一|最后|左|右|前缀|后缀|开始|开头|步|峰|山";
/// One of these tells large from small, unless its opposite is there too.
const EXTREMES: &[[&str; 2]] = &[
    ["increase|increment|add|增加|加", "decrease|decrement|subtract|reduce|减"],
    [
        "maximum el|maximum val|largest el|largest int|largest val|最大元素|最大值|最大的",
        "minimum el|minimum val|smallest el|smallest int|smallest val|最小元素|最小值|最小的",
    ],
    ["greater|larger|higher|大于|更大|较大", "less|smaller|lower|小于|更小|较小"],
];

impl Description {
    pub(super) fn inversion(&self, arguments: &[Argument<'_>], answer: &Type) -> Option<String> {
        let ((name, kind), others) = arguments.split_first()?;
        let text = self.without_spaces();
        let only_compares = match kind.item() {
            _ if **kind == Type::Text => self.has("alternat|交替") && self.has("binary|二进制"),
            Some(Type::Integer(_)) => {
                !self.has(ARITHMETIC) && !SUMS.iter().any(|formula| text.contains(formula))
            }
            _ => false,
        };
        let fits = only_compares
            && others.iter().all(|(name, kind)| name.len() == 1 && kind.item().is_none())
            && (*answer == Type::Bool || self.asks_for(MEASURES))
            && !self.has(GRAPHS)
            && !has_pointer(arguments);
        let is_even =
            |pairs: &[[&str; 2]]| pairs.iter().all(|[one, other]| self.has(one) == self.has(other));
        let verbs = match [RISES, FALLS].map(|slope| self.has(slope)) {
            [false, false] if self.has(LIKENESS) && is_even(EXTREMES) => "inverting",
            [true, false] | [false, true] if !self.has(ENDS) && is_even(&EXTREMES[..2]) => {
                "reversing and inverting"
            }
            _ => return None,
        };
        fits.then(|| format!("{verbs} {} keeps the answer", camel_case(name)))
    }
}
