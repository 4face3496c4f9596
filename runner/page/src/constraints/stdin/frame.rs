//! The words that claim nothing of the input. Any other word may.

use spec::words::{Kind, Text};

use super::variables::Variables;

/// How values are spelled and parted, which no generated input gets wrong.
const SPELLING: &str = "(separated|delimited|divided|split) (by|with|from) ..4 (space~|whitespace|newline)|\
    single? -? space -? separated|(without|no|not (contain|have)) (any|the|extra)* (space|separator|quote|quotation mark)|\
    (exactly one|a single) space|\
    in (this|that|the following|the given)? order !of|from (left to right|top to bottom)|\
    (相邻的?)? (每|任意)? (两个?)? (整?数字?|元素|字符串?)? (与数)? (之间|中间|间)? (均|都|各)? (用|以|由|有|隔) \
    (恰好|至少)? ((一|1|单|若干)个)? (或多个)? 空格 (符|或换行符?)? (隔开|分开|分隔开?|分割|间隔|相隔)?|\
    空格 (隔开|分开|分隔|分割)|(没有|不会有|不含|不留|无) (多余的?)? (空格|分隔符)|相邻 ..4 之间|从左(到|至|往)右|从上(到|至|往)下|按顺序";
const PROMISING: &str =
    "guarant~|(may|can) safely? assume|is known|保证|保証|确保|(你)? 可以(假设|假定|认为)";
const GRAMMAR: &str = "the|a|an|all|each|every|any|both|this|these|that|those|it|' s|its|they|them|their|\
    of|in|on|at|to|by|for|from|with|as|and|or|also|additionally|where|which|there|here|you|we|is|are|be|will|\
    has|have|do|does|such|note|please|specifically|similarly|besides|moreover|furthermore|hence|just|other|among|between them|respectively|correspondingly|inclusive~|hold|satisf~|\
    的|且|有|均|都|皆|全|是|为|在|中|内|里|上|和|与|及|或|各|每|并|而|也|还|了|其|该|这|此|它|们|将|会|由|以|即|对|\
    对于|所有|全部|满足|其中|我们|分别|依次|一定|注意?|请|些|其(他|余)|特别(地|的)|另外|此外|同时|之间|之内|以内";
const LAYOUT: &str = "{Line}|{Ordinal}|{Next}|{Numeral} !(digit|times)|th|st|nd|rd|single|only|input|standard|file|data|test|\
    case|testcase|set|given|give|contain~|consist~|compris~|include|start|begin|end|come|go|after|description|\
    describ~|format|form|written|several|multiple|independent~|present~|processed|one after another|exactly ({Numeral}|{Formula}) (line|integer|number)|separate|op|opt|per|some|more|one more|additional constraint|below|above|finally|\
    第|个|组|列|项|条|共|总|仅|只|包?含|包括|输入|读入|文件|数据|测试点?|题目|本题|给出|给定|给你|开始|开头|起|先|首先|\
    程序|分为|接|单独|单|连续的?字符|紧|下来|后|前|到|至|若干|多|一些|格式|如下|所示|组成|构成|范围|规模|约定|限制|说明|提示|100 (%|的)";
/// What the layout itself says of a value.
pub const TYPES: &str = "integer|number|value|element|item|string|word|character|symbol|real|pair|coordinate|\
    {Sequence}|{Matrix}|query|queries|整数|实数|浮点数|小数|数字|数值|数|值|元素|字符串?|串|单词|坐标|对";
/// Other readers take these from the whole page.
const SIGNS: &str = "{Positive}|{NonNegative}|natural|non -? empty|not empty|decimal|floating -? point|自然数|非空|正|十进制|(单|双)精度";
const ALPHABET: &str = "{quoted}|« ..3 »|{Lower}|{Upper}|latin|english|{Letters}|{Digits}|alphabet|binary|big|large|\
    either|{Numeral} (个|种)|大小写|英文|01|出现|只(可能|能)";
/// These stand round a fact that a reader has taken from their clause.
const OF_A_FACT: &str = "{Not}|' t|{Valid}|{Count}|{Sum}|{Graph}|{Edges}|{Nodes}|{Tree}|{Range}|{Sorted}|exactly|equal to|恰好|\
    absolute|long|over|across|order|undirected|pairwise|specif~|represent~|mak~|can|lie|0|1|\
    绝对值|取值|形成|关系|顺序|按照?|排列|棵|无向|可以|可能|只能|存在|两两|位";
const CLAIMING_SIGNS: &str = "≤|<|≥|>|=|≠|∈";

/// The clause, with each word that claims nothing marked as used.
pub fn without_frame(clause: &Text, variables: &Variables) -> Text {
    let mut rest = clause.clone();
    for mention in variables.mentions(clause) {
        rest.mark_used(&mention.text);
    }
    // Among lines and counts, a number tells where something stands.
    if clause.has("{Line}") {
        rest = rest.without("{number}");
    }
    let counts = format!("第 {{Formula}}|{{Formula}} (个|组|-? th|{TYPES})");
    let all = format!(
        "{SPELLING}|{PROMISING}|{GRAMMAR}|{LAYOUT}|{TYPES}|{SIGNS}|{ALPHABET}|{counts}|{{Variable}}|\
        !({CLAIMING_SIGNS}) {{sign}}"
    );
    rest.without(&if has_a_fact(clause) { format!("{all}|{OF_A_FACT}") } else { all })
}

/// Whether a reader has used some of it.
pub fn has_a_fact(clause: &Text) -> bool {
    clause.tokens().iter().any(|token| token.kind == Kind::Used)
}

pub fn is_frame(clause: &Text, variables: &Variables) -> bool {
    without_frame(clause, variables).unused().is_empty()
}

/// The words of a text that another text has too. A Chinese word is taken to be two characters.
pub fn shared_words(text: &Text, other: &Text) -> Vec<Text> {
    let pairs = (0..text.len()).map(|at| text.slice(at..at + 2));
    let pairs = pairs.filter(|pair| pair.is("{character} {character}"));
    let mut shared = Vec::from_iter(pairs.filter(|pair| other.written().contains(pair.written())));
    let stem = |word: &str| word.trim_end_matches('s').to_lowercase();
    let is_shared = |word: &Text| other.words().any(|it| stem(it) == stem(word.written()));
    shared.extend(text.find_all("{word}").map(|it| it.text).filter(is_shared));
    shared
}
