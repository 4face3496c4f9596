//! What a description says of the input. Most of its sentences tell a story or set the task.

use spec::fact::Property;
use spec::words::Text;
use spec::{Fact, Relation};

use super::clause::{Clause, without};
use super::findings::Findings;
use super::formulas::Formula;
use super::restriction::{self, Place};
use super::sentence::{Sentence, is_guarantee};
use super::variables::Variable;
use super::{assertions, bounds, comparisons, strings, structures, subtasks};
use crate::constraints::relations::is_unsaid_claim;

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
        let given = &text.split(TASK)[0];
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
            && (assertions::asserts(&without(given, ARRANGED), findings)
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

fn is_of_the_input(
    formula: &Formula,
    facts: &[Fact],
    sentence: &Text,
    findings: &Findings,
) -> bool {
    let mut numbers = formula.text.find_all("(≤|<) {number}");
    let has_large_limit = numbers.any(|it| it.text.slice(1..).number() >= Some(10));
    let is_cap = formula.is_bracketed() && has_large_limit;
    // Without a layout, nothing tells the input's names from those of the story.
    if !findings.has_layout {
        return is_cap;
    }
    let is_guessed = !comparisons::unknown_names(formula, findings).is_empty();
    let is_limit = formula.is_bracketed() || formula.text.has("(≤|<) {number}");
    let is_chinese_aside =
        formula.is_bracketed() && sentence.has("{character}") && !sentence.has(TASK);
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
    let has_shape = findings.states_property(|it| *it == Property::Forest)
        || list.is_some_and(|list| list.has("{Tree}|{Graph}"));
    if has_lists && !has_shape {
        is_unsaid |= structures::read_graph(&mut clause, findings).is_unsaid && given.has(OF_NODES);
    }
    if !is_listed {
        is_unsaid |= has_lists && given.has(EQUAL_TOTALS);
    }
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
        Fact::Has(_, property) => matches!(
            property,
            Property::Distinct(_)
                | Property::DistinctNumbers
                | Property::NoRepeatedEdges
                | Property::Sorted { .. }
        ),
        Fact::Differs(..) | Fact::Rearranges(..) | Fact::Among { .. } => true,
        _ => false,
    }
}
