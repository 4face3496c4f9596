//! Bounds that are said in words: "at most 100", "from 1 to n", 不超过, 正整数, and sums over tests.

use std::ops::Range;

use super::clause::Clause;
use super::found::{Found, Outcome, Side};
use super::variables::{Kind, Variable};

/// A number or a short formula. `#` stands for it in the patterns below.
const TERM: &str = r"(-? ?(?:\d+(?:\.\d+)?[a-zA-Z]?|[a-zA-Z])(?:\^\{?\w+\}?)?(?: ?[-+×*] ?(?:\d+|[a-zA-Z]\b)(?:\^\{?\w+\}?)?)*(?:\b|\B\}?))";

macro_rules! with_terms {
    ($text:expr) => {
        pattern!(&$text.replace('#', TERM))
    };
}

/// One bound in words, as the text on each side of its subject.
struct Bound {
    span: Range<usize>,
    before: String,
    after: String,
}

fn bounds_in(text: &str) -> Vec<Bound> {
    let ranges = [
        with_terms!(r"(?:between|(?:in (?:the )?range )?from) # (?:and|to) #(?:,? inclusive)?"),
        with_terms!(
            r"(?:在|range|interval|segment|范围[为是]?|属于) ?(?:区间)? ?\[ ?# ?(?:,|\.\.|…|,…,) ?# ?\]"
        ),
        with_terms!(r"(?:在|介于|范围[为是在]?|取值[为是]?) ?# ?(?:~|到|至|和|与|…|-) ?#"),
        with_terms!(r"# ?(?:~|到|至|…) ?# ?(?:之间|范围|以内|的正?整数)"),
        with_terms!(r"# ?≤ ?[一-鿿]+ ?≤ ?#"),
    ];
    let single = [
        (
            with_terms!(
                r"(?:(?:does|do|will|would)(?: not|n't) exceed|won't exceed|not exceed(?:ing|s)?|at most|no[t]? (?:more|greater|larger|longer|bigger) than|up to|less than or equal to|不会?超过|不大于|不多于|小于或?等于|至多[有为]?|最多[有为]?|最大[为是]|≤) ?#"
            ),
            "≤",
        ),
        (with_terms!(r"# ?[位个]?(?:以内|之内)"), "≤"),
        (
            with_terms!(
                r"(?:at least|no[t]? (?:less|smaller|fewer) than|不小于|不少于|大于或?等于|至少[有为]?) ?#"
            ),
            "≥",
        ),
        (with_terms!(r"(?:(?:strictly )?(?:less|smaller) than|小于|<) ?#"), "<"),
        (with_terms!(r"(?:(?:strictly )?(?:greater|larger) than|大于) ?#"), ">"),
    ];
    let mut all: Vec<Bound> = Vec::new();
    let mut add = |span: Range<usize>, before: String, after: String| {
        let is_cut = text[span.end..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let is_article = text[..span.end].ends_with(" a");
        let is_new = all.iter().all(|it| it.span.end <= span.start || span.end <= it.span.start);
        if is_new && !is_cut && !is_article {
            all.push(Bound { span, before, after });
        }
    };
    for found in ranges.iter().flat_map(|range| range.captures_iter(text)) {
        let span = found.get(0).map(|it| it.range()).unwrap_or_default();
        add(span, format!("{} ≤ ", found[1].trim()), format!(" ≤ {}", found[2].trim()));
    }
    for (pattern, sign) in single {
        for found in pattern.captures_iter(text) {
            let span = found.get(0).map(|it| it.range()).unwrap_or_default();
            add(span, String::new(), format!(" {sign} {}", found[1].trim()));
        }
    }
    all.sort_by_key(|bound| bound.span.start);
    all
}

/// Adds a line for each bound whose subject is clear. Says whether all that restrict were read.
pub fn read_bounds(clause: &mut Clause, found: &mut Found<'_>) -> bool {
    let mut are_read = true;
    for bound in bounds_in(&clause.rest) {
        let (lead, tail) = (clause.lead(bound.span.start), &clause.rest[bound.span.end..]);
        // "The vertices are numbered from 1 to n" and "lines 2 to n" limit no value by themselves.
        if is_match!(
            r"(numbered|indexed|enumerated)[^,]{0,32}$|([编标]号[依次分别为从是]*|第|[Ll]ines?) ?$",
            lead
        ) || is_match!(r"^.{0,6}编号", tail)
            || is_match!(r"^ ?行", tail)
                && !is_match!(r"^(最多|至多|不)", &clause.rest[bound.span.start..])
        {
            clause.erase(bound.span);
            continue;
        }
        let is_length = is_match!(r"length|长度|串长|位数", lead)
            || is_match!(r"length, which is $", &clause.rest[..bound.span.start])
            || is_match!(
                r"^ ?(个?字符|个?字母|位|(\w+ ){0,2}(characters|letters|digits|symbols))",
                tail
            );
        let is_absolute =
            is_match!(r"绝对值|absolute", lead) || is_match!(r"^.{0,12}absolute", tail);
        let is_sum = is_match!(r"总和|之和|的和|^ *和|总长|\bsum\b|\btotal\b", lead);
        let is_derived = is_match!(
            r"答案|结果|乘积|之积|差|距离|次数|[^每各\d ]个数|数[量目]|总数|answer|result|product|differ|distance|number of",
            lead
        ) || is_match!(r"^ ?(个|次|条|种|张|行|times)", tail);
        let has_text = found.variables.all.iter().any(Variable::is_text);
        let mut subjects = if is_length && has_text {
            texts(clause, &bound.span, found)
        } else if is_length || is_derived && !is_named_directly(clause, &bound.span) {
            Vec::new()
        } else {
            clause.subjects(&bound.span, Variable::is_number)
        };
        if subjects.is_empty() && !is_length && !is_match!("答案|结果", lead) {
            subjects = found.described_by(&format!("{lead}{}", &clause.rest[bound.span.clone()]));
        }
        let is_general = is_match!(
            r"每个元素|所有的?(输入的?)? ?\d* ?个?的?正?(整数|实数|数[^据]|数据$)|(?i)all (the )?(given |input )?(numbers|integers|values)",
            lead
        );
        if is_general && !is_sum && !is_length {
            subjects.retain(|it| it.is_many);
            let others = found.variables.matching(|it| {
                it.is_number()
                    && !found.is_limited(it, Side::Above)
                    && (it.is_many || !lead.contains("元素"))
            });
            subjects.extend(others);
        }
        let mut is_read = !subjects.is_empty();
        for subject in subjects {
            let measure = match subject.measure() {
                measure if is_sum => format!("sum({measure})"),
                measure if is_absolute && bound.before.is_empty() => {
                    format!("{} {measure}", mirrored(&bound.after))
                }
                measure => measure,
            };
            is_read &=
                found.add(&format!("{}{measure}{}", bound.before, bound.after)) == Outcome::Kept;
        }
        if is_read {
            clause.erase(bound.span);
        }
        are_read &= is_read;
    }
    are_read
}

/// For `≤ 9`, the lower half of an absolute value's limit: `-9 ≤`.
pub fn mirrored(limit: &str) -> String {
    let (sign, number) = limit.trim().split_once(' ').unwrap_or_default();
    if number.contains(['+', '-']) {
        format!("-({number}) {sign}")
    } else {
        format!("-{number} {sign}")
    }
}

fn is_named_directly(clause: &Clause, span: &Range<usize>) -> bool {
    !clause.named_before(span.start).is_empty()
        && is_match!(
            r"(^|[^A-Za-z])[A-Za-z](_\w)? *(均|都|is|will be)? *$",
            &clause.rest[..span.start]
        )
        && !is_match!(r"of|的", clause.lead(span.start))
}

/// The strings that a phrase is about.
pub fn texts(clause: &Clause, span: &Range<usize>, found: &Found<'_>) -> Vec<Variable> {
    let near = clause.subjects(span, Variable::is_text);
    let is_of_all =
        is_match!(r"(?i)\bboth\b|each of|all (the )?(strings|lines|words)", &clause.rest);
    if near.is_empty() || is_of_all { found.variables.matching(Variable::is_text) } else { near }
}

/// "Positive" and "non-negative". A number that is left without a lower limit is doubted anyway.
pub fn read_signs(clause: &Clause, found: &mut Found<'_>) {
    let signs = pattern!(r"non-?negative|非负(整数)?|自然数|positive|natural|正整数|正の整数");
    for sign in signs.find_iter(&clause.rest) {
        let least = if is_match!("^(non|非|自)", sign.as_str()) { 0 } else { 1 };
        if is_match!(r"(not|non-|非|不是)[^,]{0,12}$", &clause.rest[..sign.start()]) {
            continue;
        }
        let mut subjects = clause.named_after(sign.end());
        if subjects.is_empty() {
            subjects = clause.subjects(&sign.range(), Variable::is_number);
        }
        for subject in subjects {
            if subject.kind == Kind::Integer && !found.is_limited(&subject, Side::Below) {
                found.add(&format!("{least} ≤ {}", subject.item()));
            }
        }
    }
}

/// "All of the numbers fit in an int" limits those that nothing else does.
pub fn read_type(sentence: &str, found: &mut Found<'_>) {
    let fits = is_match!(
        r"(int`?|整型|32 ?位(有符号|带符号)?整[数型])\S{0,3} ?的?(存储)?范围之?内",
        sentence
    );
    let is_of_all =
        is_match!("所有|均|输入|一个整型", sentence) && !is_match!("答案|结果|输出|和", sentence);
    if fits && is_of_all {
        for number in found.variables.matching(|it| it.kind == Kind::Integer) {
            let is_count = found.variables.all.iter().any(|it| it.is_many) && !number.is_many;
            if !is_count && !found.is_limited(&number, Side::Above) {
                found.add(&format!("{} ≤ 2^31 - 1", number.item()));
            }
        }
    }
}

/// "The sum of n over all test cases does not exceed 10^5".
pub fn read_totals(clause: &mut Clause, found: &mut Found<'_>) {
    let worded = pattern!(
        r"(?i)(?:total sum of|sums? of|total) ([^,()]+?(?:, \w+)*?),?(?: (?:over|for|in|across|among|on) (?:all |every |the |one |a )*(?:test|quer|input|set|case|day)[\w ]*?)?,? (?:(?:does|do|will)(?: not|n't) exceed|won't exceed|(?:is|are) (?:at most|not? (?:greater|more) than|less than or equal to)) (\d[\d×*^{}.]*)(?: and (\d[\d×*^{}]*),? respectively)?"
    );
    let text = clause.rest.clone();
    for parts in worded.captures_iter(&text) {
        let summed = &parts[1];
        let named = found.variables.named_in(summed);
        let terms: Vec<String> = if is_match!(r"^\w ?[×*+] ?\w$|^\w\^\d$", summed) {
            vec![summed.into()]
        } else if is_match!(r"[×*+^]|\b(nm|mn)\b", summed) {
            Vec::new()
        } else if named.is_empty() && summed.contains("length") {
            found.variables.matching(Variable::is_text).iter().map(Variable::measure).collect()
        } else {
            named.iter().map(Variable::measure).collect()
        };
        let mut are_kept = !terms.is_empty();
        for (place, term) in terms.iter().enumerate() {
            let limit = parts.get(2 + place.min(1)).map_or(&parts[2], |it| it.as_str());
            are_kept &= found.add(&format!("sum({term}) ≤ {}", limit.trim_end_matches('.')))
                == Outcome::Kept;
        }
        if are_kept && let Some(whole) = parts.get(0) {
            clause.erase(whole.range());
        }
    }
}

/// "Each is 0 or 1", "made of 0 and 1", and "an even number n".
pub fn read_choices(clause: &mut Clause, found: &mut Found<'_>) {
    let text = clause.rest.clone();
    let choices = pattern!(
        r"-?\d+(?: ?[,、] ?-?\d+)*,? ?(?:or|或者?是?|即) ?-?\d+\b|由(?:数字)? ?\d+(?: ?[,、和与] ?\d+)+ ?[组构]成|consist(?:s|ing) of \d+s?(?:, \d+s?)*,? and \d+s?\b"
    );
    for choice in choices.find_iter(&text) {
        let values: Vec<&str> =
            pattern!(r"-?\d+").find_iter(choice.as_str()).map(|it| it.as_str()).collect();
        let mut is_read = false;
        for subject in clause.subjects(&choice.range(), |it| it.kind == Kind::Integer) {
            is_read |= found.add(&format!("{} is {}", subject.item(), values.join(" or ")))
                == Outcome::Kept;
        }
        if is_read {
            clause.erase(choice.range());
        }
    }
    for parity in pattern!(r"\b(even|odd)\b|偶数|奇数").find_iter(&text) {
        let word = if is_match!("even|偶", parity.as_str()) { "even" } else { "odd" };
        let is_length = is_match!("length|长度", &text);
        let subjects = clause.subjects(&parity.range(), |it| it.is_text() == is_length);
        let is_kept =
            |it: &Variable| found.add(&format!("{} is {word}", it.measure())) == Outcome::Kept;
        if !subjects.is_empty() && subjects.iter().all(is_kept) {
            clause.erase(parity.range());
        }
    }
}
