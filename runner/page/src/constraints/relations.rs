//! A story names the data in its own words, such as "coins" or "pupils". So a sentence of it is
//! known to be about the data by what it claims: only numbers are even, rise, or differ by one.

use spec::Spec;
use spec::fact::Property;
use spec::words::Text;

/// With one of these, a sentence tells what somebody does or wants, or what a word means.
const NO_STATEMENT: &str = "{If}|whether|when|whenever|while|until|then !(fall~|decreas~|strictly|go)|want|like|love|need|try|tries|\
    decide~|ask~|must|should|can|could|may|might|will|would|call~|mean|consider~|define~|you|your|'?'|:|\
    which|who|such|either|or|\
    想|希望|喜欢|要|需|可以|可能|能|必须|应|当|则|就|称|叫|所谓|表示|每次|规则|如下|或|你";
/// A statement about the data has many things for its subject, or one of many.
const OF_MANY: &str = "^ (it is known that|已知)? (each|every|all|no|one|exactly|any|both|these|neighbo~|adjacent|consecutive|\
    the (total|sum|first|last|sequence|{word} (are|were|already|first|stand|form|come))|\
    每|所有|任意|没有|其中|这些|这 {Variable} 个|这个 数列|相邻|第一|最后|..4 们)";
/// What kind of number something is, or how it compares with others.
const RELATIONS: &str = "({Even}|{Odd}) (,|.|。|$|number|integer)|prime|coprime|divisible|{Multiple}|power of|perfect square|\
    progression|half|majority|twice|except|differ|difference|strictly|(is|are) (always|never) the|\
    幂|质数|素数|互质|平方数|等(差|比)|一半|过半|两倍|的差|之差|严格|(总是|一定是) 最";
const ORDERS: &str = "{Ascending}|{Descending}|{Increasing}|{Decreasing}|from the {word} to the {word} (,|.|$)|\
    按 ..6 从 {character} 到 {character}";
const NO_REPEATS: &str =
    "no two ..6 (same|equal)|(没有|不存在) 两 ..10 (相同|相等|一样)|each ..2 once";

/// A relation that a line of the constraints has too is read, or is open itself.
pub fn is_unsaid_claim(sentence: &Text, spec: &Spec) -> bool {
    if !sentence.has(OF_MANY) || sentence.has(NO_STATEMENT) {
        return false;
    }
    let has_order = spec.properties().any(|it| matches!(it, Property::Sorted { .. }));
    let has_no_repeats = spec.properties().any(forbids_repeats);
    let is_listed =
        |words: &Text| spec.lines().iter().any(|it| it.text.contains(words.slice(..1).written()));
    sentence.find_all(RELATIONS).any(|relation| !is_listed(&relation.text))
        || sentence.has(ORDERS) && !has_order
        || sentence.has(NO_REPEATS) && !has_no_repeats
}

pub fn forbids_repeats(property: &Property) -> bool {
    matches!(
        property,
        Property::Distinct(_) | Property::DistinctNumbers | Property::NoRepeatedEdges
    )
}
