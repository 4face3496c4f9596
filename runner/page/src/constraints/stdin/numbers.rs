//! What words say of numbers beside their bounds: a total, a few choices, parity, sign and type.

use itertools::Itertools;
use spec::words::{Match, Text};
use spec::{Expr, Fact, Op, Relation};

use super::clause::{Clause, lead};
use super::findings::{Findings, Side, limits};
use super::variables::Variable;
use crate::facts::one_of;

const TOTAL: &str = "(total? sum of|total) summed=(!('('|')'|,) {any} ..12) ,? \
    ((over|for|in|across|among|on) (all|every|the|one|a)* (test~|quer~|input|set|case|day) {word}*)? \
    ,? (does|do|will|is|are)? {AtMost} limit=(!{word} {Formula}) \
    (and limit={Formula} ,? respectively)?";
const CHOICE: &str = "value=(-? {number}) (, value=(-? {number}))* ,? (or|或者?是?|即) value=(-? {number})|\
    由 (数字)? value={number} ((,|和|与) value={number})+ (组|构)成|\
    (consists|consisting) of (value={number} s? ,?)+ and value={number} s?";
const NOT_OF_A_VALUE: &str = "if|when|如果|若 !干|当|{Sum}|和 (是|为)";
const SIGN: &str = "zero=({NonNegative} (整数)?|自然数)|{Positive}|natural";
const DENIAL: &str = "(not|non-|非|不是) ..6";
const FITS_INT: &str = "(int|整型|32位 (带符号)? 整(数|型)) ..3 的? (存储)? 范围之?内";

/// "If t = 1, …. If t = 2, …".
const TESTED: &str =
    "name={Variable} (=|为|是|等于|is|equals to?) code=(-? {number}) !('*'|'^'|'+'|/)";
/// "0 means a wall, and 1 means a road", where the Input section has introduced it.
const EXPLAINED: &str =
    "code=(-? {number}) 时? ,? 则? (表示|代表|means|denotes|represents|stands for)";
/// "Operation 1: …", for the number that a row starts with.
const NUMBERED: &str = "(操作|指令|命令|type|operation) code={number}";

/// "The sum of n over all test cases does not exceed 10^5".
pub fn read_totals(clause: &mut Clause, findings: &mut Findings) {
    for total in clause.rest.find_all(TOTAL) {
        let terms = total.get("summed").map(|it| summed_terms(it, findings)).unwrap_or_default();
        let limits = total.all("limit").collect_vec();
        let mut are_kept = !terms.is_empty();
        for (place, term) in terms.into_iter().enumerate() {
            let limit = findings.term(limits[place.min(limits.len() - 1)]);
            let sides = findings.spec.total(term).zip(limit);
            are_kept &= sides
                .is_some_and(|(sum, limit)| findings.compare(&[(&sum, Relation::AtMost, &limit)]));
        }
        if are_kept {
            clause.mark_formula_used(&total.text);
        }
    }
}

fn summed_terms(summed: &Text, findings: &Findings) -> Vec<Expr> {
    let mut named = findings.variables.named_in(summed);
    if summed.has("'*'|'+'|'^'|'('|')'|nm|mn|, {any} !(,|$)") {
        return Vec::from_iter(findings.term(summed));
    }
    if named.is_empty() && summed.has("length") {
        named = findings.variables.matching(Variable::is_text);
    }
    named.iter().map(Variable::measure).collect()
}

/// "Each is 0 or 1", and "made of 0 and 1".
pub fn read_choices(clause: &mut Clause, findings: &mut Findings) {
    for choice in clause.rest.find_all(CHOICE) {
        let number = |text| i64::try_from(findings.term(text)?.constant()?).ok();
        let values: Option<Vec<i64>> = choice.all("value").map(number).collect();
        let Some(values) = values else { continue };
        for subject in clause.subjects(&choice.text, Variable::is_integer) {
            if findings.add(one_of(subject.item(), values.clone())) {
                clause.mark_used(&choice.text);
            }
        }
    }
}

/// "An even number n".
pub fn read_parity(clause: &mut Clause, findings: &mut Findings) {
    for parity in clause.rest.find_all("{Even}|{Odd}").filter(|it| !lead(it).has(NOT_OF_A_VALUE)) {
        let rest = Expr::at(parity.text.is("{Odd}").into());
        let is_length = clause.rest.has("length|长度");
        let subjects = clause.subjects(&parity.text, |it| it.is_text() == is_length);
        let is_kept = |subject: &Variable| {
            let remainder = Expr::binary(Op::Remainder, subject.measure(), Expr::at(2));
            findings.add(Fact::compare(remainder, Relation::Equal, rest.clone()))
        };
        // Alone, 奇 and 偶 are parts of other words.
        if !parity.text.is("{character}") && !subjects.is_empty() && subjects.iter().all(is_kept) {
            clause.mark_used(&parity.text);
        }
    }
}

/// "Positive" and "non-negative", for the integers that have no lower limit.
pub fn read_signs(clause: &Clause, findings: &mut Findings) {
    for sign in clause.rest.find_all(SIGN).filter(|it| !lead(it).ends_with(DENIAL)) {
        let least = Expr::at(sign.get("zero").is_none().into());
        let mut subjects = clause.named_after(&sign.text);
        if subjects.is_empty() {
            subjects = clause.subjects(&sign.text, Variable::is_number);
        }
        for subject in subjects {
            if subject.is_integer() && !findings.is_limited(&subject, Side::Below) {
                findings.compare(&[(&least, Relation::AtMost, &subject.measure())]);
            }
        }
    }
}

/// "Positive" is loosely said, so it does not count where the page gives a lower limit.
pub fn is_needless_sign(fact: &Fact, findings: &Findings) -> bool {
    let is_sign = matches!(fact, Fact::Compare(link, _) if link.sides[0].constant() == Some(1));
    let is_limited = |it: &Variable| {
        it.is_number() && limits(fact, it, Side::Below) && findings.is_limited(it, Side::Below)
    };
    is_sign && findings.variables.all.iter().any(is_limited)
}

/// "All of the numbers fit in an int" limits those that nothing else does.
pub fn read_type(sentence: &Text, findings: &mut Findings) {
    let is_of_all = sentence.has("所有|均|输入|一个整型") && !sentence.has("答案|结果|输出|和");
    if !is_of_all || !Text::new(&sentence.written().replace('`', "")).has(FITS_INT) {
        return;
    }
    let has_lists = findings.variables.all.iter().any(|it| it.is_many);
    for number in findings.variables.matching(Variable::is_integer) {
        let is_count = has_lists && !number.is_many;
        if !is_count && findings.is_open(&number) {
            let largest = Expr::Number(i32::MAX.into());
            findings.compare(&[(&number.measure(), Relation::AtMost, &largest)]);
        }
    }
}

/// An integer with no limit may stand for a choice. This keeps it to the codes that are explained.
pub fn limit_codes(page: &Text, findings: &mut Findings) {
    let is_open = |it: &Variable| it.is_integer() && it.is_many && findings.is_open(it);
    for variable in findings.variables.matching(is_open) {
        let is_it = |name: &Text| findings.variables.named_in(name).contains(&variable);
        let tested = page.find_all(TESTED).filter(|it| it.get("name").is_some_and(is_it));
        let own = findings.introductions.iter().filter(|it| it.1.contains(&variable));
        let explained = own.flat_map(|(sentence, _)| sentence.find_all(EXPLAINED));
        let starts_row = findings.variables.pairs().iter().any(|[first, _]| *first == variable);
        let numbered = if starts_row { codes(page.find_all(NUMBERED)) } else { Vec::new() };
        for codes in [codes(tested), codes(explained), numbered] {
            if !codes.iter().all_equal() && findings.add(one_of(variable.item(), codes)) {
                break;
            }
        }
    }
}

fn codes(matches: impl Iterator<Item = Match>) -> Vec<i64> {
    matches.filter_map(|it| it.get("code")?.written().replace(' ', "").parse().ok()).collect()
}
