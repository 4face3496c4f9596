//! Decides whether the words that no reader has used still restrict the input.

use spec::words::Text;

use super::clause::{has_only, without};
use super::sentence::GUARANTEE;
use super::variables::Variables;

/// In a sentence about the input, each of these restricts it.
const RESTRICTION: &str = "no two|at least|at most|(exactly|only) once|twice|distinct|unique|pairwise|\
    permutation|sorted|is prime|prime (number|integer)|divisible|multiple of|power of|palindrom~|\
    valid|correct|regular bracket|balanced|symmetric|coincide|never|always|cannot|can ' t|\
    (not|' t) (equal|contain|exceed|intersect|the same)|there (is|are|will be) no|\
    (is|are) (even|odd|different)|are equal|(even|odd) (integer|number)|non - zero|nonzero|\
    leading zero~|(same|equal) (length|number|amount|count|sum)|as many|\
    (个数|数量|总 ..3) 相(同|等)|不同的? (正?整数|数)|不相(同|等|交)|不会|不存在|没有|一定|必须|恰好|\
    至少|至多|不超过|质数|素数|偶数|奇数|倍数|回文|合法|对称|唯一|不(为|是|等)|非零|前导|(大|小)于";
/// These restrict the input even where a sentence tells what a value means.
const STRONG: &str = "distinct|permutation|sorted|互不|各不|两两|不重复|有序|递增|递减";
/// Random characters do not make such a string.
const SYNTAX: &str = "expression|in the form|format|notation|表达式|算式|形如|格式(为|是|如)|遍历|\
    (前|中|后|先)序|进制|日期";
/// These restrict only the spelling of the input, or nothing.
const HARMLESS: &str = "exactly (one|a single) space|(恰好|至少)? (一|1)个 (或多个)? 空格|\
    (没有|不会有|不含) (多余的?)? 空格|leading zero~ (are|is) allowed|{AtMost} {number} 位小数|\
    ((may|can|might) not? (be|have|contain|coincide)|not necessarily|可能|不一定|不保证) (!(,|;) ..1)*|\
    i . e . (!')' ..1)*|(not guarant~|pretests) .. $|^ .. (32|64) - bit integer type .. $";
/// These tell what a value means, in the words of the story.
const MEANING: &str = "(分别(表示|代表)|如果|若 !干) (!(;|'(') ..1)*|\
    (表示|代表|意味着|means|denot~|represent~|indicat~|if) (!(,|;|'('|.) ..1)*";
/// What is left of a guarantee whose every claim was read.
const FRAME: &str = "{sign}|it|' s|is|are|be|will|guaranteed|that|the|a|an|all|each|every|any|of|in|and|\
    given|input|data|this|these|both|also|integer|number|element|value|array|sequence|string|graph|\
    edges|roads|form|contain|consist|only|has|have|there|no|not|does|doesn ' t|or|for|hold|satisfy|\
    satisfies|following|with|to|character|letter|line|inclusive|order|additional|constraint|on|\
    undirected|valid|describe|test|case|over|pairwise|\
    对于|所有|全部|测试点?|数据|保证|满足|输入|给出|给定|题目|范围|规模|约定|之间|之内|以内|一定|构成|形成|\
    关系|正?整数|非负|字符串?|元素|其中|我们|可以|顺序|按|的|且|有|均|都|是|为|在|中|内|和|与|及|数|个|各|\
    每|图|并|一|棵|100 %";
const ALPHABET: &str = "{quoted}|0|1|{Lower}|{Upper}|latin|english|digit|alphabet|consisting|\
    只|仅|包?含有?|由|组成|大小写|英文|字母|数字";

/// What is left of a sentence once the readers have marked what they used.
pub struct Leftover<'a> {
    rest: Text,
    variables: &'a Variables,
}

impl<'a> Leftover<'a> {
    pub fn new(rest: &Text, variables: &'a Variables) -> Self {
        Self { rest: without(rest, HARMLESS), variables }
    }

    /// Whether it has a word that restricts the input.
    pub fn restricts(&self, has_alphabet: bool) -> bool {
        let has_cue = without(&self.rest, MEANING).has(RESTRICTION) || self.rest.has(STRONG);
        let is_idle =
            || self.is_only_frame(has_alphabet) && !self.rest.has("no|not|only|valid|' t");
        has_cue && !is_idle() || self.variables.has_text() && self.rest.has(SYNTAX)
    }

    pub fn names_an_order(&self) -> bool {
        self.rest.has("排列|{Ascending}|{Descending}|{Increasing}|{Decreasing}")
    }

    /// Whether it has only names and words that claim nothing. `has_alphabet` says that the
    /// sentence's characters were read.
    pub fn is_only_frame(&self, has_alphabet: bool) -> bool {
        // What stands before a guarantee's own clause only describes the input.
        let opening = self.rest.find(GUARANTEE).and_then(|it| it.before.find_all(",|'('|;").last());
        let mut rest = self.rest.slice(opening.map_or(0, |it| it.before.len())..);
        if let Some(aside) = rest.at_start("'(' (!('('|')') ..1)* ')'") {
            rest = aside.text;
        }
        for mention in self.variables.mentions(&rest) {
            rest.mark_used(&mention.text);
        }
        if has_alphabet {
            rest = without(&rest, ALPHABET);
        }
        has_only(&rest, FRAME)
    }
}
