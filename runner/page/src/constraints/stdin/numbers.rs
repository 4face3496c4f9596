//! What words say of numbers beside their bounds: a total, a few choices, parity, sign and type.

use itertools::Itertools;
use spec::fact::Property;
use spec::words::Text;
use spec::{Data, Expr, Fact, Op, Relation};

use super::clause::{Clause, lead};
use super::findings::{Findings, Side, limits};
use super::variables::Variable;

const TOTAL: &str = "(total? sum of|total) summed=(!('('|')'|,) {any} ..12) ,? \
    ((over|for|in|across|among|on) (all|every|the|one|a)* (test~|quer~|input|set|case|day) {word}*)? \
    ,? (does|do|will|is|are)? {AtMost} limit=(!{word} {Formula}) \
    (and limit={Formula} ,? respectively)?";
const CHOICE: &str = "value=(-? {number}) (, value=(-? {number}))* ,? (or|或者?是?|即) value=(-? {number})|\
    由 (数字)? value={number} ((,|和|与) value={number})+ (组|构)成|\
    (consists|consisting) of (value={number} s? ,?)+ and value={number} s?";
const NOT_OF_A_VALUE: &str = "if|when|如果|若 !干|当|{Sum}|和 (是|为)";
const FITS_INT: &str = "(int|整型|32位 (带符号)? 整(数|型)) ..3 的? (存储)? 范围之?内";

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
        let number = |text| Some(Data::Number(findings.term(text)?.constant()?.try_into().ok()?));
        let Some(values) = choice.all("value").map(number).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let values = values.into_iter().sorted().dedup().collect_vec();
        for subject in clause.subjects(&choice.text, Variable::is_integer) {
            if findings.add(Fact::Has(subject.item(), Property::OneOf(values.clone()))) {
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
    for sign in clause.rest.find_all("zero=({NonNegative} (整数)?|自然数)|{Positive}|natural")
    {
        if lead(&sign).ends_with("(not|non-|非|不是) ..6") {
            continue;
        }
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
