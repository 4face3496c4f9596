//! Whether the words that no reader has used may restrict the input.
//!
//! What is said of the input is open, unless its form shows that it is harmless: it names a type, or
//! it says what a value means. What is said of the story is open if it counts something.

use notation::Type;
use spec::words::Text;
use spec::{Data, Spec};

use super::parameters::{self, without_names};
use super::{claim, roles};

/// The words of a type. The list of constraints gives the bounds and the alphabet.
const TYPE_WORDS: &str = "{Filler}|{And}|{Numbers}|{Strings}|{Characters}|{Letters}|{Lower}|{Upper}|{Digits}|{Space}|\
    {Count}|{Positive}|{NonNegative}|{Nodes}|{Edges}|{Tree}|{LinkedList}|{Graph}|{Words}|{Rows}|{Columns}|{Range}|{To}|\
    {Binary}|{Numeral}|{Ordinal}|{number}|{letter}|{quoted}|{sign}|{Sequence}|{Matrix}|{Means}|\
    indexed|dimension~|non - empty|negative|boolean|root|head|singly|another|other|some|several|additional|\
    alphabet|字母表|propert~|characteristic|based|circular|alphanumeric|floating - point|unsorted|unrooted|unweighted|bi - directional|signed|bit|large|long|rectangular|target|board|this|these|same|ith|jth|\
    互|具有|性质|属性|特性|特点|下标|索引|计数|环形|循环|二元|开始|维|非空|正|负|布尔|根|头|单|另|些|组|还|同时|目标|名|第|项|们|它|该|这|下|长|无权|带权|加权|双向|未排序|未经排序|种|要么|此外|再|其";
/// What the input is made of.
const NOUNS: &str = "array|list|string|matrix|grid|sequence|integer|number|tree|graph|数组|列表|字符串|矩阵|网格|序列|整数|链表|二叉树";
const PARTS: &str =
    "element|value|integer|number|character|letter|entry|entries|元素|整数|数字|字符|值";
const ARTICLES: &str = "a|an|two|three|一个|两个|三个|一棵";
/// From here on, a clause says what something means.
const MEANS: &str = "represent~|denot~|indicat~|describ~|mean|meaning|stand for|correspond~|specif~|signif~|refer~|\
    given (as|by|in)|numbered|labeled|labelled|indexed (from|by)|rooted at|located|placed|identified|separated|ordered from|associated|assigned|called|named|as follows|following|:|\
    表示|代表|描述|对应|记录|存储|意味|给出|编号|标记|为根|如下|以下|分别|含义|说明|指";
/// These tie a claim to the noun before them.
const TIES: &str = "that|which|whose|with|without|having|containing|consisting|formed|obtained|made|built|created|generated|satisfying|满足";
const VERBS: &str = "is|are|was|were|has|have|contain|consist|form|come|appear|occur|satisfies|satisfy|will|can|does|do|\
    never|always|(start|end|begin) (with|in)|equal|differ|是|都|均|由|包含|含有|满足|没有|不|只|出现|可以|能|以";
/// A value that is one of these is made from others, and is not just any.
const DERIVED: &str = "(product|sum|concatenation|xor|union|merge) of (two|three|some|distinct|consecutive)|\
    (power|multiple|divisor|factor|square|cube|reverse|rotation|result|shuffle|prefix|suffix|substring) of|prefix (sum|xor) of|\
    (两|三|若干)个 ..6 (乘积|之积|之和|的和)|的(幂|倍数|约数|因数|平方|前缀|后缀)";
/// These count, and so they restrict even what a story tells of.
const COUNTS: &str = "all but|except (for)? (one|two|exactly)|in pairs|only one|one and only|no (two|three)|the same number of|^ (at least|at most|exactly) {Numeral}|\
    成对|除了?某?(一|两)个|有且(只|仅)有|只有一个|任意两个 ..8 不";

/// "k is the most that you may take" says what a value means.
const DESCRIPTIONS: &str = "(is|are|contain|equal) (equal to)? (the|its|your|their|how|what|calculated|computed|determined)|\
    是 .. 的 !(.|$)|(是|为) (:|$)";
/// With one of these, what is said of an item such as `cost[i]` is more than its meaning.
const AMOUNTS: &str = "{AtMost}|{AtLeast}|{Below}|{Above}|{Even}|{Odd}|{Multiple}|never|always|prime|divides|总是|质数";
/// A subject has none of these.
const NO_SUBJECT: &str = "^ (n|m|k) {word}|given|you|we|there|that|which|,|'('|给|你";
/// In tokens.
const LONGEST_SUBJECT: usize = 10;
/// With these, a remark tells how the game goes, or what a word means.
const OF_THE_GAME: &str = "until|recall|simultaneous~|unmarked|直到|未标记";

/// Each is one kind of restriction, such as "valid", that no fact says.
const RESTRICTIONS: &[&str] = &[
    "valid !(,|.|$)|有效|合法",
    "rotated|旋转",
    "exactly|only once|twice|恰好|两次|(只会?|仅)出现",
    "at least (one|two)|至少",
    "at most (one|once)|至多|最多有一",
    "no two|(不存在|没有)两",
    "(subset|subsequence|anagram) of|的子(集|序列)",
    "palindrom~|回文",
    "mountain array|山脉",
    "(perfect|full|balanced) binary|(完美|满|平衡)二叉",
    "traversal of|order traversal|序遍历",
    "symmetric~|对称",
    "prime (number|integer)|质数",
    "originally|missing|additional edge|缺失|丢失|添加一条",
];
/// These restrict only a string with a syntax.
const SYNTAX: &str = "represent~|encod~|serializ~|expression|format~|(in|of) the form~|表示|编码|序列化|表达式|格式|形式";

/// `rest` is the part without its names and the words that were read.
pub fn is_open(part: &Text, rest: &Text, is_story: bool, spec: &Spec) -> bool {
    if part.has(OF_THE_GAME) {
        return false;
    }
    if has_unlisted_count(rest, spec) {
        return true;
    }
    match predicate(part, is_story, spec) {
        Some(start) => claims_something(&part.slice(..start), &rest.slice(start..), spec),
        None => !is_story && has_unknown_modifier(part, rest, spec),
    }
}

/// The same for a sentence that neither introduces the input nor opens a story.
pub fn is_open_remark(sentence: &Text, spec: &Spec) -> bool {
    let text = roles::without_connectives(sentence);
    let text = text.slice(..roles::end_of_input(&text).unwrap_or(text.len()));
    !claim::only_allows(&text) && is_open(&text, &without_names(&text, &spec.format), true, spec)
}

/// A line of the constraints that counts alike is read, or is open itself.
fn has_unlisted_count(text: &Text, spec: &Spec) -> bool {
    let counts = |line: &str, count: &Text| {
        line.contains(count.slice(..1).written()) && Text::new(line).has(COUNTS)
    };
    text.find_all(COUNTS).any(|count| !spec.lines().iter().any(|it| counts(&it.text, &count.text)))
}

/// Where the verb stands, if the subject is the input or a part of it.
fn predicate(part: &Text, is_story: bool, spec: &Spec) -> Option<usize> {
    let subject = match part.find(VERBS) {
        Some(verb) => verb.before,
        None => before_unknown_verb(part, spec)?,
    };
    if subject.len() > LONGEST_SUBJECT || subject.has(NO_SUBJECT) || subject.has(MEANS) {
        return None;
    }
    let is_named = parameters::is_any_in(&subject, &spec.format);
    let is_input = subject.has(&format!(
        "(the|this) (given|input)? ({NOUNS}|input) $|^ (该|这个|给定的|输入的?)? ({NOUNS}) (中|$)"
    ));
    let is_of_all = subject.starts_with("all|each|every|no|所有|每个");
    let is_part = subject.has(PARTS) && (is_of_all || !is_story);
    (is_named || is_input || is_part).then_some(subject.len())
}

/// Such a verb stands right after a short subject, and ends in "s".
fn before_unknown_verb(part: &Text, spec: &Spec) -> Option<Text> {
    let unknown = without_names(part, &spec.format).without(TYPE_WORDS).unused();
    let verb =
        unknown.first().filter(|run| run.words().next().is_some_and(|it| it.ends_with('s')))?;
    let subject = part.slice(..verb.places().start - part.places().start);
    (subject.len() <= 3 && !subject.has("of|given|{Numeral}|,")).then_some(subject)
}

fn claims_something(subject: &Text, predicate: &Text, spec: &Spec) -> bool {
    let claim = predicate.before(MEANS);
    if claim.has(DERIVED) && !subject.has("[") {
        return true;
    }
    let is_meaning = claim.starts_with(DESCRIPTIONS) || subject.has("[") && !claim.has(AMOUNTS);
    let is_a_value = claim.is("(is|are|是|为) -? ({number}|{quoted}) .?");
    !is_meaning && (is_a_value && !subject.has("[") || says_more(&claim, spec))
}

/// "A bitonic array", or "an array that rises and then falls".
fn has_unknown_modifier(part: &Text, rest: &Text, spec: &Spec) -> bool {
    let phrase = part.before(MEANS);
    let length = phrase.len();
    let rest = rest.slice(..length);
    let is_input = phrase.has("given|给") || parameters::is_any_in(&phrase, &spec.format);
    if phrase.starts_with("the") || !is_input {
        return false;
    }
    let kind = rest.find(&format!("({ARTICLES}) ({{Even}}|{{Odd}}|prime)"));
    if rest.has(DERIVED) && !phrase.has("[") || kind.is_some_and(|it| says_more(&it.text, spec)) {
        return true;
    }
    let Some(noun) = phrase.find(&format!("({ARTICLES}) ..8 ({NOUNS})")) else { return false };
    let end = noun.before.len() + noun.text.len();
    let items = noun.after.at_start(&format!("{{word}}? of ..3 ({NOUNS})"));
    let end = end + items.map_or(0, |items| items.text.len());
    let tie = phrase.slice(end..).find(TIES).map_or(length, |tie| end + tie.before.len());
    let is_meaning = part.slice(tie..).has("[|^ {any} (is|are|contain)? the");
    says_more(&rest.slice(noun.before.len()..end), spec)
        || !is_meaning && says_more(&rest.slice(tie..).without(TIES), spec)
}

/// Whether it has other words than those of a type, and than one line of the constraints has. That
/// line is read, or is open itself.
fn says_more(text: &Text, spec: &Spec) -> bool {
    let runs = text.without(TYPE_WORDS).without(VERBS).unused();
    let is_in =
        |line: &str| runs.iter().all(|run| line.contains(run.written().trim_end_matches("es")));
    !runs.is_empty() && !spec.lines().iter().any(|line| is_in(&line.text))
}

pub fn has_restriction(text: &Text) -> bool {
    RESTRICTIONS.iter().any(|kind| text.has(kind))
}

/// A list of constraints often says again what the description says. That line is then read, or it
/// casts doubt itself.
pub fn has_unlisted_restriction(text: &Text, spec: &Spec) -> bool {
    let lines = || spec.lines().iter().map(|it| without_names(&Text::new(&it.text), &spec.format));
    RESTRICTIONS.iter().any(|kind| text.has(kind) && !lines().any(|line| line.has(kind)))
}

/// Whether a part of a sentence gives a string a syntax. `rest` is what the cues left of it.
pub fn gives_syntax(part: &Text, rest: &Text, spec: &Spec) -> bool {
    let is_per_item =
        part.has("[(i|j)]|each|matrix|grid|矩|网格") && !part.has("format~|form|格式|形式");
    let named = parameters::named_in(part, &spec.format);
    let is_of_numbers =
        !named.is_empty() && named.iter().all(|it| !it.has_items) && !part.has("{Strings}");
    !is_per_item && !is_of_numbers && rest.has(SYNTAX) && examples_have_syntax(spec)
}

/// Whether the examples have a string with a syntax that random characters would break. One of
/// only letters, or of only digits, has none, and a line may have stated the syntax.
fn examples_have_syntax(spec: &Spec) -> bool {
    let facts = spec.facts();
    for (index, (_, path)) in spec.format.names.iter().enumerate() {
        let kind = spec.format.kind_of(path);
        let is_text = *kind.item().unwrap_or(kind) == Type::Text;
        if !is_text || facts.iter().any(|fact| fact.states_syntax_of(path)) {
            continue;
        }
        // A method's argument is not at a fixed place in an example.
        if path.len() > 1 {
            return true;
        }
        let strings = spec.examples.iter().filter_map(|example| example.items().get(index));
        let codes: Vec<i64> = strings.flat_map(Data::numbers).collect();
        let are_all = |class: fn(&u8) -> bool| {
            codes.iter().all(|&code| u8::try_from(code).is_ok_and(|byte| class(&byte)))
        };
        if !are_all(u8::is_ascii_alphabetic) && !are_all(u8::is_ascii_digit) {
            return true;
        }
    }
    false
}
