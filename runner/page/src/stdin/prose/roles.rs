//! The roles that words have in the description of an input.

/// What a noun says of a variable.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    Integer,
    Real,
    Text,
    Char,
    /// The prose does not say, so the samples do.
    #[default]
    Unsaid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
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
pub const FILLERS: &str = "the|exactly|space (- separated)?|separated|non-empty|nonempty|\
    (一个|单个|1个|一个半角)?空格|正好|恰好";

/// The longest match counts, and of two that are as long, the earlier.
pub const ROLES: &[(&str, Role)] = &[
    (LOOKALIKES, Role::Other),
    ("lines|rows", Role::Lines),
    ("{Line}", Role::Line),
    ("integers|numbers|values|elements", Role::Nouns(Kind::Integer)),
    ("integer|number|整数|自然数|正数|整型数", Role::Noun(Kind::Integer)),
    ("(real|decimal|floating -? point) (numbers|values)", Role::Nouns(Kind::Real)),
    ("实数|浮点数|小数|(real|decimal|floating -? point) (number|value)", Role::Noun(Kind::Real)),
    ("strings|words", Role::Nouns(Kind::Text)),
    ("string|word|字符串|单词|01串|串|字串|名字|姓名", Role::Noun(Kind::Text)),
    ("characters|letters|symbols|digits", Role::Nouns(Kind::Char)),
    ("character|letter|symbol|字符|字母", Role::Noun(Kind::Char)),
    ("数|数字|元素|数据|数值|值", Role::CountedNoun),
    ("{Sequence}|permutation|排列", Role::Sequence),
    ("{Matrix}", Role::Matrix),
    ("{Ordinal}|only|sole", Role::Ordinal),
    ("第", Role::OrdinalMark),
    ("ith", Role::Indexed),
    ("个|列", Role::Classifier),
    ("{Next}", Role::Next),
    ("each|every|每|各", Role::Each),
    ("test|testcase|case|query|queries|组|测试数据", Role::Case),
    ("length|size|长度|长", Role::Length),
    ("{Means}", Role::Means),
    ("between|之间|间|中间", Role::Between),
    ("and|和|与|及|以及", Role::And),
    ("{To}|'~'", Role::To),
    ("of|的", Role::Of),
    ("in|on", Role::In),
    ("several|若干|多|一系列", Role::Several),
    ("consisting|composed", Role::MadeOf),
    ("…", Role::Dots),
    (",|;", Role::Comma),
    (":", Role::Colon),
    ("≤|≥|<|>|=|≠|∈", Role::Relation),
];

/// Words that only look like those above. "A character's skill" is no character, and "n pairs"
/// are not two.
const LOOKALIKES: &str = "{word} {joined} ''' s|\
    ones|pairs|seconds|lengths|sizes|standings|sequences|arrays|lists|permutations|tables|grids|\
    行数|列数|进行|执行|运行|行走|旅行|银行|可行|平行|换行|行动|行坐标|\
    行号|行驶|通行|行列|行末|行首|行程|组成|数目|数量|时间|区间|房间|空间|一些|一定|一种|一条|唯一|如下|下标|坐标|最多|至多|多少";
