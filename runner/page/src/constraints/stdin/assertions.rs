//! Tells a story's statements about the given data from its scenery.

use spec::fact::Property;
use spec::words::Text;

use super::clause::without;
use super::findings::Findings;
use super::frame::{TYPES, is_frame, shared_words, without_frame};
use super::leftover::{KINDS, SYNTAX, has_unknown_kind};

const KNOWN: &str = "it is known that|we know that|known|已知|约定|规定";
const VERB: &str = "is|are|was|were|differ|occur|appear|form|是|为|能被|满足|出现";
const DATA: &str = "(the|these|all) given? (array|sequence|numbers|integers|elements|values)|\
    (这些|所有的?|有一个|这 {Variable} 个) (整?数|元素)|(该|这个)(数列|序列|数组|字符串)";
/// These tell what a value means, or how it is counted.
const A_NAME: &str = "the|given|called|equal to the|numbered|indexed|denoted|described|represented|{number}|{Variable} !{word}";
const GIVES: &str = "(are|is|you ' re) given|给(定|出|你)|输入|读入";
const A_KIND_OF_VALUE: &str = "(a|an|{Variable}) {word} {word}? (integer|number|string)|个 {character} {character}? (整?数|字符串) !列";
const EVERY: &str = "each|every|!(not) {any} all|^ all|no|any|except|other|每|所有|任意|任何|其(余|他|它)|除|都|均|各";
/// How often a value comes, or how it compares with the others.
const TALLY: &str = "exactly|once|twice|in pairs|(even|odd) number of times|only one|no two|\
    恰好?|正好|有且(只|仅)有|(只|仅)(出现|属于|有一)|出现了? ({Numeral}|{number}|{letter}|{Even}|{Odd}) 次|成对|唯一|不会(相同|重)|没有(相同|重)|不重";

/// `given` is the part of a sentence before its task, less what was read of it.
pub fn asserts(given: &Text, findings: &Findings) -> bool {
    // What the Input section says again is accounted for there.
    let mut given = given.clone();
    for kind in given.find_all(&format!("{KINDS}|{{Even}}|{{Odd}}")) {
        let said = kind.text.written();
        if findings.introductions.iter().any(|it| it.0.written().contains(said)) {
            given.mark_used(&kind.text);
        }
    }
    let clauses = given.split(",|;|'('|')'|:");
    clauses.iter().any(|it| describes_the_data(it, findings) || gives_a_kind(it, findings))
        || tallies_the_data(&given, findings)
}

/// "n is the product of two primes", and "the heights are consecutive".
fn describes_the_data(clause: &Text, findings: &Findings) -> bool {
    let variables = &findings.variables;
    let Some(verb) = without(clause, KNOWN).find(VERB) else { return false };
    let subject = &verb.before;
    let mut own_words = without(&without_frame(subject, variables), "{Sum}|exactly");
    let mut is_data = subject.has(DATA) || !variables.named_in(subject).is_empty();
    // Of a thing of the story, most sentences tell where it is or what it does.
    let names_values = verb.after.has("integer|numbers|整数") || verb.after.has(KINDS);
    if names_values && subject.starts_with("the|all|这些|所有") {
        for word in words_of_lists(&own_words, findings) {
            own_words.mark_used(&word);
            is_data = true;
        }
    }
    let predicate = &verb.after;
    let is_name = predicate.starts_with(A_NAME) || predicate.has("的 ..4 ({Count}|{Variable})");
    let is_bound = predicate.has("{AtMost}|{AtLeast}|≤|<");
    let is_new = !is_name && !is_bound && !is_frame(predicate, variables);
    is_data && own_words.unused().is_empty() && (is_new || predicate.has(KINDS))
}

/// The words of a text with which the Input section describes its lists.
fn words_of_lists(text: &Text, findings: &Findings) -> Vec<Text> {
    let lists = findings.introductions.iter().filter(|it| it.1.iter().any(|it| it.is_many));
    lists.flat_map(|(sentence, _)| shared_words(text, sentence)).collect()
}

/// "You are given a prime p".
fn gives_a_kind(clause: &Text, findings: &Findings) -> bool {
    let Some(gives) = clause.find(GIVES) else { return false };
    let variables = &findings.variables;
    // A longer phrase names a thing of the story, and no kind of value.
    let mut values = gives.after.find_all(A_KIND_OF_VALUE);
    values.any(|it| has_unknown_kind(&it.text, variables))
        || gives.after.has(KINDS)
        || variables.has_text() && gives.after.has(SYNTAX)
}

/// "All but one of the numbers come in pairs".
fn tallies_the_data(given: &Text, findings: &Findings) -> bool {
    let is_said =
        findings.states_property(|it| matches!(it, Property::Distinct(_) | Property::Forest));
    let has_many = findings.variables.all.iter().any(|it| it.is_many || it.is_text());
    let Some(tally) = given.find(TALLY).filter(|_| has_many && !is_said && given.has(EVERY)) else {
        return false;
    };
    let subject = tally.before;
    let own_words = without_frame(&subject, &findings.variables);
    subject.has(TYPES)
        || given.has("but one|except|除|其余")
        || findings.variables.named_in(&subject).iter().any(|it| it.is_many)
        || !words_of_lists(&own_words, findings).is_empty()
}
