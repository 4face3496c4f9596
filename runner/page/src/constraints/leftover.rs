//! Whether the words that no reader has used may restrict the input.
//!
//! What is said of the input is open, unless its form shows that it is harmless: it names a type, or
//! it says what a value means. What is said of the story is open if it counts something.

use spec::Spec;
use spec::words::Text;

use super::parameters::{self, without, without_names};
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
    text.find_all(COUNTS).any(|count| {
        let first = count.text.slice(..1);
        !spec
            .lines()
            .iter()
            .any(|line| line.text.contains(first.written()) && Text::new(&line.text).has(COUNTS))
    })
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
    let is_named = !parameters::named_in(&subject, &spec.format).is_empty();
    let is_input = subject.has(&format!(
        "(the|this) (given|input)? ({NOUNS}|input) $|^ (该|这个|给定的|输入的?)? ({NOUNS}) (中|$)"
    ));
    let is_of_all = subject.starts_with("all|each|every|no|所有|每个");
    let is_part = subject.has(PARTS) && (is_of_all || !is_story);
    (is_named || is_input || is_part).then_some(subject.len())
}

/// Such a verb stands right after a short subject, and ends in "s".
fn before_unknown_verb(part: &Text, spec: &Spec) -> Option<Text> {
    let unknown = without(&without_names(part, &spec.format), TYPE_WORDS).unused();
    let verb =
        unknown.first().filter(|run| run.words().next().is_some_and(|it| it.ends_with('s')))?;
    let subject = part.slice(..verb.places().start - part.places().start);
    (subject.len() <= 3 && !subject.has("of|given|{Numeral}|,")).then_some(subject)
}

fn claims_something(subject: &Text, predicate: &Text, spec: &Spec) -> bool {
    let claim = before_meaning(predicate);
    if claim.has(DERIVED) && !subject.has("[") {
        return true;
    }
    let is_meaning = claim.starts_with(DESCRIPTIONS) || subject.has("[") && !claim.has(AMOUNTS);
    let is_a_value = claim.is("(is|are|是|为) -? ({number}|{quoted}) .?");
    !is_meaning && (is_a_value && !subject.has("[") || says_more(&claim, spec))
}

/// "A bitonic array", or "an array that rises and then falls".
fn has_unknown_modifier(part: &Text, rest: &Text, spec: &Spec) -> bool {
    let length = before_meaning(part).len();
    let phrase = part.slice(..length);
    let rest = rest.slice(..length);
    let is_input =
        phrase.has("given|给") || !parameters::named_in(&phrase, &spec.format).is_empty();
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
        || !is_meaning && says_more(&without(&rest.slice(tie..), TIES), spec)
}

fn before_meaning(text: &Text) -> Text {
    text.find(MEANS).map_or(text.clone(), |meaning| meaning.before)
}

/// Whether it has other words than those of a type, and than one line of the constraints has. That
/// line is read, or is open itself.
fn says_more(text: &Text, spec: &Spec) -> bool {
    let runs = without(&without(text, TYPE_WORDS), VERBS).unused();
    let is_in =
        |line: &str| runs.iter().all(|run| line.contains(run.written().trim_end_matches("es")));
    !runs.is_empty() && !spec.lines().iter().any(|line| is_in(&line.text))
}
