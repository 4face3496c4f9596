//! What a description says of the input. Most of its sentences tell a story or set the task.

use spec::fact::Property;
use spec::words::Text;
use spec::{Fact, Relation};

use super::clause::Clause;
use super::comparisons::Formula;
use super::findings::Findings;
use super::frame::{TYPES, is_frame, shared_words, without_frame};
use super::leftover::{KINDS, SYNTAX, has_unknown_kind};
use super::restriction::{self, Place};
use super::sentence::{Sentence, is_guarantee};
use super::variables::Variable;
use super::{bounds, comparisons, strings, structures, subtasks};
use crate::constraints::relations::{forbids_repeats, is_unsaid_claim};

/// A sentence with one of these asks, defines or supposes something.
const TASK: &str = "find|print|output|determine|calculate|compute|count|how many|your task|want|if|when|\
    whether|called|call|define|defined|for example|recall|(a|an) {word} ..4 is (a|an)|(has|have|need~) to|allowed|\
    choose|select|such that|so that|should|must|after|operation|can|\
    求|输出|请|问|如果|若 !干|是否|例如|比如|称|定义|使得|要|希望|选|判断|任务|\
    めて|ください|とき|ならば|とは|ような|操作";
const GIVEN: &str = "given|there (is|are)|has|have|consists|all|no two|(pairwise|are) distinct|\
    给(定|出|你)|有|已知|输入|是一|连通|联通|到达|(互|各)不相(同|等)|与えられ|あります";
const OF_THE_INPUT: &str = "guarant~|input|answer|solution|exist~|given|distinct|unique~|no two|always|\
    at least|at most|exactly|(all|are) different|tree|connected|数据|输入|题目|有解|保証";
const ARRANGED: &str =
    "distinct|pairwise|permutation|sorted|互不|各不|两两不|的一?个?排列|有序|単調|順列|相異なる";
const OF_NODES: &str = "vert~|node|edge|root~|graph|(节|结)点|边|根|頂点";
/// Random lists do not have these.
const EQUAL_TOTALS: &str = "(same|equal) (total|sum)|(个数|数量|总 ..3) 相(同|等)";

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

/// `list` is the page's list of constraints, if it has one.
pub fn read(sentences: &[Sentence], list: Option<&Text>, findings: &mut Findings) {
    // AtCoder repeats a guarantee in its list, where it is read or casts doubt.
    let repeats_guarantees = list.is_some_and(|list| list.has("guarantee~|保証"));
    for sentence in sentences {
        let text = &sentence.text;
        let is_promised = is_guarantee(text) && !is_part_of_the_story(text);
        if is_promised || subtasks::is_for_all(text) && text.has("数据") {
            if !repeats_guarantees && !text.has("既約分数|さらに、以下") {
                restriction::read(sentence, &[], Place::Elsewhere, findings);
            }
            continue;
        }
        // A sentence often states what is given, and goes on to the task.
        let given = &text.before(TASK);
        if list.is_none() {
            read_formulas(text, findings);
            read_bounds(given, findings);
        }
        let is_unsaid =
            (given.has(GIVEN) || given.has(EQUAL_TOTALS)) && !read_given(given, list, findings);
        // A list of constraints says all that is known of the data.
        let defines = text.slice(given.len()..).starts_with("if|when");
        let asserts = list.is_none()
            && !defines
            && (asserts(&given.without(ARRANGED), findings)
                || given.len() == text.len() && is_unsaid_claim(given, &findings.spec));
        if is_unsaid || asserts {
            findings.promise(&sentence.written);
        }
    }
}

/// "You may assume that there is no wind" is of the story's world, and 保证 may set the task.
fn is_part_of_the_story(text: &Text) -> bool {
    let is_assumed = text.has("assume~|it is known") && !text.has("≤|<|≠");
    !text.has(OF_THE_INPUT) && (is_assumed || text.has("(希望|想|求|要|使|请|如何) .. 保证"))
}

/// Old pages give their bounds where the story first names a number.
fn read_formulas(sentence: &Text, findings: &mut Findings) {
    for formula in comparisons::formulas_in(sentence, findings) {
        if !formula.is_equation()
            && !comparisons::is_about_indices(&formula, findings)
            && let Some(reading) = comparisons::read(&formula, &findings.only_unnamed(), findings)
            && is_of_the_input(&formula, &reading.facts, sentence, findings)
        {
            reading.add_to(findings);
        }
    }
}

fn is_of_the_input(formula: &Formula, facts: &[Fact], text: &Text, findings: &Findings) -> bool {
    let mut numbers = formula.text.find_all("(≤|<) {number}");
    let has_large_limit = numbers.any(|it| it.text.slice(1..).number() >= Some(10));
    let is_cap = formula.is_bracketed() && has_large_limit;
    // Without a layout, nothing tells the input's names from those of the story.
    if !findings.has_layout {
        return is_cap;
    }
    let is_guessed = !comparisons::unknown_names(formula, findings).is_empty();
    let is_limit = formula.is_bracketed() || formula.text.has("(≤|<) {number}");
    let is_chinese_aside = formula.is_bracketed() && text.has("{character}") && !text.has(TASK);
    let closes = if is_guessed { is_cap } else { is_limit };
    closes && findings.gains_cap(facts)
        || is_chinese_aside
        || formula.text.has("≠") && !formula.before.has(TASK)
}

fn read_bounds(given: &Text, findings: &mut Findings) {
    let mut clause = Clause::new(given, &[], &findings.variables);
    for formula in comparisons::formulas_in(&clause.rest, findings) {
        clause.mark_formula_used(&formula.text);
    }
    let describes = |part: &Text| !bounds::described_by(part, findings).is_empty();
    let names_open = clause.named().iter().any(|it| findings.is_open(it))
        || given.split(",|'('").iter().any(describes)
        || given.has("坐标");
    if findings.has_layout && names_open {
        strings::read_lengths(&mut clause, findings);
        bounds::read_bounds(&mut clause, findings);
    }
}

/// Says whether lines now say all that it tells of the input's structure.
fn read_given(given: &Text, list: Option<&Text>, findings: &mut Findings) -> bool {
    let is_listed = list.is_some();
    let lists = lists_of_one_test(findings);
    let has_lists = !findings.has_layout || !lists.is_empty();
    let mut clause = Clause::new(given, &lists, &findings.variables);
    let mut is_unsaid = false;
    if has_lists && given.has(ARRANGED) && !findings.states(|it| arranges(it, is_listed)) {
        let lists = structures::read_lists(&mut clause, findings);
        is_unsaid |= lists.is_unsaid && !lists.is_contradicted || !findings.has_layout;
    }
    let has_shape = findings.has_forest() || list.is_some_and(|list| list.has("{Tree}|{Graph}"));
    if has_lists && !has_shape {
        is_unsaid |= structures::read_graph(&mut clause, findings).is_unsaid && given.has(OF_NODES);
    }
    is_unsaid |= !is_listed && has_lists && given.has(EQUAL_TOTALS);
    !is_unsaid
}

/// The numbers of different test cases have nothing to do with each other.
fn lists_of_one_test(findings: &Findings) -> Vec<Variable> {
    let is_of_tests = |it: &Variable| it.depth == 0 && findings.spec.are_test_cases(&it.column().0);
    findings.variables.matching(|it| it.is_many && !is_of_tests(it))
}

/// Whether a fact keeps values apart or in order, so that the story only says it again.
fn arranges(fact: &Fact, is_listed: bool) -> bool {
    match fact {
        Fact::Compare(link, _) => {
            link.relation == Relation::Unequal || is_listed && link.relation == Relation::Less
        }
        Fact::Has(_, Property::Sorted { .. }) => true,
        Fact::Has(_, property) => forbids_repeats(property),
        Fact::Differs(..) | Fact::Rearranges(..) | Fact::Among { .. } => true,
        _ => false,
    }
}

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
    let Some(verb) = clause.without(KNOWN).find(VERB) else { return false };
    let subject = &verb.before;
    let mut own_words = without_frame(subject, variables).without("{Sum}|exactly");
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
        findings.spec.properties().any(|it| matches!(it, Property::Distinct(_) | Property::Forest));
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
