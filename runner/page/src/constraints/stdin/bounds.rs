//! Bounds that are said in words, such as "at most 100", "from 1 to n" and 不超过.

use spec::words::{Match, Text};
use spec::{Expr, Op, Relation};

use super::clause::{Clause, lead};
use super::findings::Findings;
use super::variables::{Name, Subscript, Variable};

const BETWEEN: &str =
    "(between|(in the? range)? from) low={Formula} (and|to) high={Formula} (,? inclusive)?";
const INTERVAL: &str = "(在|range|interval|segment|范围(为|是)?|属于) (区间)? \
    [ low={Formula} (,|'~'|…|, … ,) high={Formula} ]";
const BETWEEN_IN_CHINESE: &str =
    "(在|介于|范围(为|是|在)?|取值(为|是)?) low={Formula} ({To}|'~'|和|与|…|-) high={Formula}";
/// Each captures its limits as `low` and `high`. Of two that overlap, the earlier here is taken.
const BOUNDS: [(Relation, &str); 10] = [
    (Relation::AtMost, BETWEEN),
    (Relation::AtMost, INTERVAL),
    (Relation::AtMost, BETWEEN_IN_CHINESE),
    (Relation::AtMost, "low={Formula} (到|至|'~'|…) high={Formula} (之间|范围|以内|的正?整数)"),
    (Relation::AtMost, "low={Formula} ≤ {character}+ ≤ high={Formula}"),
    (Relation::AtMost, "(does|do|will|would)? ({AtMost} (有|为|是)?|≤) high={Formula}"),
    (Relation::AtMost, "high={Formula} (位|个)? (以内|之内)"),
    (Relation::AtMost, "({AtLeast} (有|为)?|≥) low={Formula}"),
    (Relation::Less, "{Strictly}? ({Below}|<) high={Formula}"),
    (Relation::Less, "{Strictly}? ({Above}|>) low={Formula}"),
];

const GOES_ON: &str = "{letter} {joined} '('|{number} (,? {hundreds}|0)";
const LENGTH_BEFORE: &str = "length|长度|串长|位数";
const LENGTH_AFTER: &str = "个?字符|个?字母|位|{word}? {word}? (characters|letters|digits|symbols)";
const SUM: &str = "总和|之和|的和|^ 和|总长|sum|total";
const DERIVED_BEFORE: &str = "答案|结果|乘积|差|距离|次数|!(每|各|{number}) {any} 个数|数量|数目|总数|\
    answer|result~|product|differ~|distance|number of";
const DERIVED_AFTER: &str = "个|次|条|种|张|行|times";
const ALL_NUMBERS: &str = "每个元素|所有的? (输入的?)? {number}? 个?的?正? (整数|实数|数 !(据 {any}))|\
    all the? (given|input)? (numbers|integers|values)";
/// These say nothing of which number is meant.
const COMMON_WORDS: &str = "对于|所有|全部|数据|保证|输入|正?整数|{AtMost}|范围|绝对值|每(个|行|一)?|\
    的|均|都|且|个|在|为|是|有";

struct Bound {
    phrase: Match,
    /// The words of its own clause that stand before it.
    lead: Text,
    relation: Relation,
}

/// What of its subject a bound limits.
#[derive(Clone, Copy, PartialEq)]
enum Quantity {
    Value,
    AbsoluteValue,
    Length,
    /// Such as a product, a count or the answer.
    Derived,
}

/// Adds the facts of each bound whose subject is clear. Says whether all that restrict were read.
pub fn read_bounds(clause: &mut Clause, findings: &mut Findings) -> bool {
    let mut are_read = true;
    for bound in bounds_in(&clause.rest) {
        let is_harmless = bound.only_numbers_things() || bound.only_joins_columns(findings);
        if is_harmless || bound.add(clause, findings).is_some() {
            clause.mark_used(&bound.phrase.text);
        } else {
            are_read = false;
        }
    }
    are_read
}

fn bounds_in(text: &Text) -> Vec<Bound> {
    let mut rest = text.clone();
    let mut all = Vec::new();
    for (relation, pattern) in BOUNDS {
        for phrase in rest.find_all(pattern) {
            let ends_in_article = phrase.text.written().ends_with(" a");
            // "From l_i to r_i" tells what the two stand for.
            let is_range = phrase.get("low").is_some() && phrase.get("high").is_some();
            let has_items =
                Name::all_in(&phrase.text).iter().any(|it| it.subscript != Subscript::None);
            if !(ends_in_article || is_range && has_items) {
                rest.mark_used(&phrase.text);
                all.push(Bound { lead: lead(&phrase), phrase, relation });
            }
        }
    }
    all.sort_by_key(|bound| bound.phrase.before.len());
    all
}

impl Bound {
    /// "The vertices are numbered from 1 to n" and "lines 2 to n" limit no value by themselves.
    fn only_numbers_things(&self) -> bool {
        let Match { text, after, .. } = &self.phrase;
        let numbering = "(numbered|indexed|enumerated) ..7|(编|标)号 (依次|分别|为|从|是)*|第|line";
        self.lead.ends_with(numbering)
            || after.starts_with("..6 编号")
            || after.starts_with("行") && !text.starts_with("{AtMost}|不")
    }

    /// "A road from u to v" tells what two numbers of a row stand for.
    fn only_joins_columns(&self, findings: &Findings) -> bool {
        let is_column = |end| {
            let end = self.phrase.get(end).filter(|it| it.len() == 1);
            end.is_some_and(|it| findings.variables.named_in(it).iter().any(|it| it.is_many))
        };
        is_column("low") && is_column("high") && !self.phrase.before.ends_with("is|are|be|lies")
    }

    fn quantity(&self, clause: &Clause) -> Quantity {
        let Match { before, text, after, .. } = &self.phrase;
        let lead = &self.lead;
        let follows_name = !clause.named_before(text).is_empty()
            && before.ends_with("{letter} (均|都|is|will be)?")
            && !lead.has("of|的");
        if lead.has(LENGTH_BEFORE)
            || before.ends_with("length, which is")
            || after.starts_with(LENGTH_AFTER)
        {
            Quantity::Length
        } else if (lead.has(DERIVED_BEFORE) || after.starts_with(DERIVED_AFTER)) && !follows_name {
            Quantity::Derived
        } else if lead.has("绝对值|absolute") || after.starts_with("..3 absolute") {
            Quantity::AbsoluteValue
        } else {
            Quantity::Value
        }
    }

    fn subjects(&self, quantity: Quantity, clause: &Clause, findings: &Findings) -> Vec<Variable> {
        let phrase = &self.phrase.text;
        let lead = &self.lead;
        let mut subjects = match quantity {
            Quantity::Length => return clause.strings(phrase, &findings.variables),
            Quantity::Derived => Vec::new(),
            _ => clause.subjects(phrase, Variable::is_number),
        };
        if subjects.is_empty() && !lead.has("答案|结果") {
            let with_lead = clause.rest.slice(lead.places().start..phrase.places().end);
            subjects = described_by(&with_lead, findings);
        }
        // A sum is of a list, and there may be only one.
        let is_sum = lead.has(SUM) && quantity == Quantity::Value && !lead.has(DERIVED_BEFORE);
        if subjects.is_empty() && is_sum {
            let lists = findings.variables.matching(|it| it.is_many && it.is_number());
            subjects = if lists.len() == 1 { lists } else { Vec::new() };
        }
        if lead.has(ALL_NUMBERS) && !lead.has(SUM) {
            let is_meant = |it: &Variable| it.is_number() && (it.is_many || !lead.has("元素"));
            subjects.retain(|it| it.is_many);
            subjects.extend(findings.variables.matching(|it| is_meant(it) && findings.is_open(it)));
        }
        subjects
    }

    /// `None` unless it is now said of all of its subjects.
    fn add(&self, clause: &Clause, findings: &mut Findings) -> Option<()> {
        // The limit may be only the start of `n(n-1)` or of `2,500`.
        let last = self.phrase.text.places().end - 1;
        let goes_on = clause.rest.slice(last..).starts_with(GOES_ON);
        if goes_on || self.phrase.before.ends_with("{Not} be?") {
            return None;
        }
        let limit = |name| self.phrase.get(name).map(|formula| findings.term(formula).ok_or(()));
        let mut low = limit("low").transpose().ok()?;
        let high = limit("high").transpose().ok()?;
        let quantity = self.quantity(clause);
        if quantity == Quantity::AbsoluteValue && low.is_none() {
            low = high.clone().map(|high| Expr::binary(Op::Subtract, Expr::at(0), high));
        }
        let subjects = self.subjects(quantity, clause, findings);
        let mut are_kept = !subjects.is_empty();
        for subject in subjects {
            let mut measure = subject.measure();
            if self.lead.has(SUM) {
                measure = findings.spec.total(measure)?;
            }
            let below = low.iter().map(|low| (low, self.relation, &measure));
            let above = high.iter().map(|high| (&measure, self.relation, high));
            let links = below.chain(above).filter(|(left, _, right)| left != right);
            are_kept &= findings.compare(&Vec::from_iter(links));
        }
        are_kept.then_some(())
    }
}

/// The numbers with no upper limit that the Input section describes with a Chinese word of `phrase`.
pub fn described_by(phrase: &Text, findings: &Findings) -> Vec<Variable> {
    let nouns = phrase.without(COMMON_WORDS);
    let pairs = (0..nouns.len()).rev().map(|at| nouns.slice(at..at + 2));
    let is_of_several =
        phrase.has("各|均|都") && (phrase.has("和|与") || phrase.written().contains('、'));
    // A Chinese phrase ends in the noun that it is about.
    for word in pairs.filter(|pair| pair.is("{character} {character}")).take(4) {
        for (sentence, introduced) in &findings.introductions {
            let mut open = introduced.clone();
            open.retain(|it| it.is_number() && findings.is_open(it));
            let is_clear = open.len() == 1 || open.len() > 1 && (word.is("坐标") || is_of_several);
            if is_clear && sentence.written().contains(word.written()) {
                return open;
            }
        }
    }
    Vec::new()
}
