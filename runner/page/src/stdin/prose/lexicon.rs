//! The words that describe an input, in English and Chinese.

use super::row::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Line,
    Lines,
    /// "integer", "string".
    Noun(Kind),
    /// "integers", "strings".
    Nouns(Kind),
    /// 数, which names an item only after a count.
    CountedNoun,
    /// "array", "permutation".
    Sequence,
    Matrix,
    /// "first", "last".
    Ordinal,
    /// 第, which makes an ordinal of the next number.
    OrdinalMark,
    /// "i-th".
    Indexed,
    /// 个, which follows a count.
    Classifier,
    Next,
    Each,
    /// 若干, in place of a count.
    Several,
    /// "test case", "query".
    Case,
    Length,
    /// What follows tells what the items mean.
    Means,
    /// What follows tells what a string is made of.
    MadeOf,
    /// The items before it are mentioned only for their separator.
    Between,
    And,
    To,
    Of,
    In,
    Dots,
    Comma,
    Colon,
    Relation,
    /// The end of a sentence.
    Stop,
    Other,
}

/// Words that change nothing, and would hide the ones round them.
pub const FILLERS: &str = "the|exactly|space-separated|separated|space|non-empty|nonempty|\
    一个空格|单个空格|1个空格|一个半角空格|空格|正好|恰好";

pub const NUMBERS: [(&str, i64); 12] = [
    ("one|single|an|一|单个", 1),
    ("two|pair|二|两|一对", 2),
    ("three|三", 3),
    ("four|四", 4),
    ("five|五", 5),
    ("six|六", 6),
    ("seven|七", 7),
    ("eight|八", 8),
    ("nine|九", 9),
    ("ten|十", 10),
    ("eleven|十一", 11),
    ("twelve|十二", 12),
];

pub const WORDS: &[(&str, Word)] = &[
    ("line|row|行", Word::Line),
    ("lines|rows", Word::Lines),
    ("integer|number|整数|自然数|正数|整型数", Word::Noun(Kind::Integer)),
    ("integers|numbers|values|elements", Word::Nouns(Kind::Integer)),
    ("实数|浮点数|小数", Word::Noun(Kind::Real)),
    ("reals", Word::Nouns(Kind::Real)),
    ("string|word|字符串|单词|01串|串|字串|字符序列|名字|姓名", Word::Noun(Kind::Text)),
    ("strings|words", Word::Nouns(Kind::Text)),
    ("character|letter|symbol|字符|字母", Word::Noun(Kind::Char)),
    ("characters|letters|symbols|digits|chars", Word::Nouns(Kind::Char)),
    ("数|数字|元素|数据|数值|值", Word::CountedNoun),
    ("sequence|array|permutation|list|序列|数列|数组|排列", Word::Sequence),
    ("matrix|grid|table|矩阵|方阵|地图|网格", Word::Matrix),
    ("first|second|third|fourth|fifth|sixth|last|final|only|sole|最后|首", Word::Ordinal),
    ("第", Word::OrdinalMark),
    ("个|列", Word::Classifier),
    (
        "next|following|then|followed|follow|follows|subsequent|接下来|接下去|接着|下面|以下|\
         之后|随后|其后|然后|后面|此后|下|再",
        Word::Next,
    ),
    ("each|every|每|各", Word::Each),
    (
        "test|tests|testcase|testcases|case|cases|query|queries|dataset|datasets|组|测试数据",
        Word::Case,
    ),
    ("length|size|长度|长", Word::Length),
    (
        "where|denoting|denotes|denote|representing|represents|represent|which|indicating|\
         meaning|standing|表示|代表|描述|其中|即",
        Word::Means,
    ),
    ("consisting|composed", Word::MadeOf),
    ("between|之间|间|中间", Word::Between),
    ("and|和|与|及|以及", Word::And),
    ("to|through|到|至|~|∼|..", Word::To),
    ("of|的", Word::Of),
    ("in|on", Word::In),
    ("several|若干|多", Word::Several),
    ("…|...", Word::Dots),
    (",|;", Word::Comma),
    (":", Word::Colon),
    ("≤|≥|<|>|=|≠|∈", Word::Relation),
];

/// In English, any other word of two letters is a name that has lost its subscript, as `vx` has.
pub const SHORT_WORDS: &str = "am an as at be by do go he if in is it me my no of on or so to up us we th st nd rd ok cm km kg";

/// Chinese words that only look like those above.
pub const LOOKALIKES: &str = "行数|列数|进行|执行|运行|行走|旅行|飞行|银行|可行|平行|换行|行动|行坐标|\
    行号|行星|行驶|通行|行列|行末|行首|行程|组成|数目|数量|时间|区间|房间|空间|一些|一定|一种|一条|唯一|如下|下标|坐标|最多|至多|多少";
