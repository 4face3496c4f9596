//! Says whether an input may break an open sentence: a promise, or a line that is unread.
//!
//! Much can be checked that cannot be read exactly. A word such as "distinct" is taken in every
//! sense that the examples keep, so an input that passes keeps the sentence whichever is meant.
//! A sentence with any word that is not accounted for may be broken by every input.

use notation::Type;
use spec::fact::{Path, Property, all_facts};
use spec::words::{Notion, Text};
use spec::{Data, Expr, Fact, Op, Relation, Spec, check};

use crate::patterns::{Family, Pattern};

const OPENING: &str = "(it is|it's|note|please note|you (may|can)|we|the (test~|input|data) ..3)? \
    (guarantee~|assume|ensure~|(so|such) that|that) that?|(题目|输入|测试)? (数据|用例)? (保证|确保) (:|,)?";
/// It only says when the rest has to hold.
const CONDITION: &str = "({If}|when|for|对于|若|当) ..16 , (then|则|那么)?";
const CLAUSE_ENDS: &str = ";|,? (and|且|并且|而且)|, !({Variable} (,|≤|<|≥|>|≠|=|$))";
const ADVICE: &str = "please|do not|don't|avoid|try|solve|your|could you|can you|\
    you (must|should|are not allowed|may not|cannot|can't)|请|不要|不得|禁止|不允许|建议|你 (必须|不能|应|的)";
const CODE: &str = "librar~|built -? in|complexity|in -? place|extra (space|memory)|O '('|\
    库|内置|复杂度|原地|额外 ..2 空间|读入 (方式|优化)";
const ASSUMES: &str = "assume|guarantee~|note|保证|假设|假定";
/// With one of these, a sentence may ask that something be there.
const EXISTS: &str = "{AtLeast}|{Exactly}|{ExactlyOne}|{Reach}|exist~|can|possible|always|\
    there (is|are)|存在|可以|能|一定|必";
/// Words that make no claim of their own.
const NEUTRAL: &str = "{Filler}|{And}|{Numbers}|{Characters}|{Strings}|{Rows}|{Columns}|{Nodes}|\
    {Edges}|{LinkedList}|{Graph}|{Query}|{AnyTwo}|{Strictly}|{Sequence}|stands? for|among|between|\
    from|two|other|each other|these|they|them|itself|出现|两|,|.|'('|')'|[ (i|j) ]";
const NOT_PROMISED: &str = "{Not} (necessarily|guaranteed)|不一定|不保证";
/// What a limit may be about, if no part of the input has that name.
const MEASURES: &str = "{Count}|{Sum}|{Numbers}|depth|height|coordinate|weight|深度|高度|坐标|权";
/// These may be far larger than the input.
const RESULTS: &str = "answer|result~|output|product|way|path|combination|solution|min~|max~|\
    square|pair|sub~|答案|结果|输出|积|方案|路径|最|平方|倍|对数|数对|子序列|子串";

/// Each word that claims a pattern, and whether it has to follow a "no".
const CLAIMS: [(&str, Family, bool); 8] = [
    ("{Repeated} {Edges}|重边|多重辺", Family::RepeatedEdges, true),
    ("{Repeated}|same|equal|identical|coincide|相同|相等|重合", Family::Repeats, true),
    ("{Distinct}", Family::Repeats, false),
    ("{Loops}", Family::Loops, true),
    ("{Cycles}", Family::Cycles, true),
    ("{LeadingZero}", Family::LeadingZeros, true),
    (
        "({Sorted} (in|a|{Strictly})*)? ({Descending}|{Decreasing}) {Sorted}?",
        Family::Descending,
        false,
    ),
    ("{Sorted}|{Ascending}|{Increasing}", Family::Ascending, false),
];

pub struct OpenSentence {
    /// An input that keeps them keeps the sentence. `None` if no such facts are known.
    pub settled_by: Option<Vec<Fact>>,
    /// An input that keeps them lacks the part that the sentence is about.
    absent_by: Option<Vec<Fact>>,
}

struct Reader<'a> {
    spec: &'a Spec,
    patterns: &'a [Pattern],
}

impl OpenSentence {
    pub(crate) fn read(spec: &Spec, patterns: &[Pattern], sentence: &str) -> Self {
        let reader = Reader { spec, patterns };
        let text = Text::new(&sentence.replace(['`', '$'], ""));
        // The grammar reads no longer line either.
        if text.len() > 150 {
            return Self { settled_by: None, absent_by: None };
        }
        let claim = bare(&text);
        Self { settled_by: reader.facts_of(&text), absent_by: reader.absence(&claim) }
    }

    pub fn may_be_broken_by(&self, input: &Data) -> bool {
        let is_kept = |facts: &Vec<Fact>| check::all_hold(facts, input);
        !self.settled_by.iter().chain(&self.absent_by).any(is_kept)
    }

    /// Whether it restricts no input.
    pub fn is_harmless(&self) -> bool {
        self.settled_by.as_ref().is_some_and(Vec::is_empty)
    }
}

/// Without "It is guaranteed that" and the full stop.
fn bare(sentence: &Text) -> Text {
    sentence.trim_start(OPENING).before("(.|;) $")
}

impl Reader<'_> {
    fn facts_of(&self, sentence: &Text) -> Option<Vec<Fact>> {
        let claim = bare(sentence);
        if let Some(facts) = self.of_clause(&claim) {
            return Some(facts);
        }
        if let Some(condition) = claim.at_start(CONDITION) {
            return self.facts_of(&condition.after);
        }
        let clauses = claim.split(CLAUSE_ENDS);
        all_facts(clauses.iter().map(|clause| self.of_clause(&bare(clause))))
    }

    fn of_clause(&self, clause: &Text) -> Option<Vec<Fact>> {
        let is_advice = clause.starts_with(ADVICE) && clause.has(CODE) && !clause.has(ASSUMES);
        if is_advice && !clause.has(CLAUSE_ENDS) {
            return Some(Vec::new());
        }
        let exact = self.spec.meaning(clause.written()).ok().filter(|facts| !facts.is_empty());
        exact.or_else(|| self.of_patterns(clause)).or_else(|| self.of_limit(clause))
    }

    /// A clause that has only neutral words and names, beside those that claim patterns.
    fn of_patterns(&self, clause: &Text) -> Option<Vec<Fact>> {
        if clause.has("{Count}|{Sum}|不是") {
            return None;
        }
        let mut facts = Vec::new();
        let mut has_claim = false;
        let mut is_denied = false;
        let mut is_free = false;
        let mut rest = clause.clone();
        while !rest.is_empty() {
            let claim = CLAIMS.iter().find_map(|it| Some((rest.at_start(it.0)?, it.1, it.2)));
            rest = if let Some((word, family, needs_denial)) = claim {
                has_claim = true;
                if is_denied || !is_free || !(needs_denial || clause.has(NOT_PROMISED)) {
                    (needs_denial == is_denied).then_some(())?;
                    facts.extend(self.senses(clause, family)?);
                }
                word.after
            } else if let Some(word) = rest.at_start("{Connected}|tree|树") {
                has_claim = true;
                (!is_denied && !clause.has("directed|rooted|有向")).then_some(())?;
                let shape =
                    if word.text.is("{Connected}") { Notion::Connected } else { Notion::Tree };
                facts.extend(self.graph(shape)?);
                word.after
            } else if let Some(word) = rest.at_start(NOT_PROMISED).or(rest.at_start("{May}")) {
                is_free = true;
                word.after
            } else if let Some(word) = rest.at_start("{Not}") {
                is_denied = true;
                word.after
            } else if let Some(word) = rest.at_start(NEUTRAL) {
                // "May" and "no" say nothing of the next clause.
                is_free &= !word.text.is(",|must|will|only|只");
                is_denied &= !(has_claim && word.text.is("is|are|是"));
                word.after
            } else {
                self.spec.terms(rest.slice(..1).words().next()?)?;
                rest.slice(1..)
            };
        }
        has_claim.then_some(facts)
    }

    /// Each part that the clause names has to keep the word in some sense.
    fn senses(&self, clause: &Text, family: Family) -> Option<Vec<Fact>> {
        let senses = Vec::from_iter(self.patterns.iter().filter(|it| it.family == family));
        let is_about = |pattern: &Pattern, part: &Path| {
            pattern.path.first().is_none_or(|argument| part.first() == Some(argument))
        };
        let named = self.named_lists(clause);
        let is_covered = named.iter().all(|part| senses.iter().any(|it| is_about(it, part)));
        // With more words it may also be about a part that it does not name.
        let is_narrow = !named.is_empty() && !clause.has("{And}|from|,|{Nodes}|{Edges}|{Graph}");
        let meant = senses.iter().filter(|it| !is_narrow || named.iter().any(|p| is_about(it, p)));
        let facts = Vec::from_iter(meant.map(|pattern| pattern.fact.clone()));
        (is_covered && !facts.is_empty()).then_some(facts)
    }

    /// With two lists of pairs, it is not known which is the graph.
    fn graph(&self, shape: Notion) -> Option<Vec<Fact>> {
        let graphs = self.patterns.iter().filter(|it| it.family == Family::Loops).count();
        let facts = self.spec.graph(shape)?;
        let is_sure = graphs <= 1 && facts.iter().all(|fact| self.spec.keeps(fact));
        is_sure.then_some(facts)
    }

    fn named_lists(&self, clause: &Text) -> Vec<Path> {
        let names = clause.find_all("!(a !(is|are|[|$|{character})) {word}");
        let terms = names.filter_map(|name| self.spec.terms(name.text.written())).flatten();
        let paths = terms.filter_map(|term| term.path().cloned());
        paths.filter(|path| path.len() > 1 || self.spec.items(path).is_some()).collect()
    }

    /// An upper limit on some count or sum. It holds if all of the input, added up, is within it.
    fn of_limit(&self, clause: &Text) -> Option<Vec<Fact>> {
        let limit = clause.find("({AtMost}|{Below}|≤|<) most={Formula} $")?;
        let subject = limit.before.trim_start("0 ≤").before("(is|are|does|do|will) be? $");
        let is_plain = subject.has(MEASURES)
            && ![RESULTS, EXISTS, CLAUSE_ENDS].iter().any(|words| subject.has(words))
            && !subject.has("{Not}|is|are|has|have|with|是|为|≤|<|≥|>|=|≠|'*'|'^'");
        is_plain.then_some(())?;
        let most = self.spec.terms(limit.get("most")?.written())?.pop()?.constant()?;
        let mut facts = Vec::new();
        let mut whole = Expr::Number(0);
        for cell in self.spec.cells(&Vec::new()) {
            let value = Expr::Value(cell.clone());
            let mut amounts = Vec::new();
            if let Some((Expr::Index(_), list)) = cell.split_last() {
                amounts.push(Expr::Length(list.to_vec()));
            }
            if *self.spec.format.kind_of(&cell) == Type::Char {
                // Digits may stand for a number of any size.
                facts.push(Fact::compare(Expr::Number('9' as i128), Relation::Less, value));
            } else {
                facts.push(Fact::at_most(Expr::Number(0), value.clone()));
                amounts.push(value);
            }
            for amount in amounts {
                whole = Expr::binary(Op::Add, whole, Expr::Total(Op::Add, amount.into()));
            }
        }
        facts.push(Fact::compare(whole, Relation::Less, Expr::Number(most)));
        Some(facts)
    }

    /// The facts of an input with no call, query or character of the kind that a claim is about.
    fn absence(&self, claim: &Text) -> Option<Vec<Fact>> {
        let format = &self.spec.format;
        let is_empty = |list: &Path| Fact::equal(Expr::Length(list.clone()), Expr::Number(0));
        let is_named = |name: &str| claim.words().any(|word| notation::same_name(word, name));
        let methods = format.methods.iter().filter(|(name, _)| is_named(name));
        let calls = Vec::from_iter(methods.map(|(_, calls)| is_empty(calls)));
        if claim.has("{AtLeast} ..2 {Calls}|;|, and|且") {
            return None;
        }
        if !calls.is_empty() {
            return claim.has("{Calls}|{Timing}|{For}").then_some(calls);
        }
        let kind = "(for|in|对于|在) ..4 (type|操作) code={number}";
        if let (Some(found), [column]) = (claim.at_start(kind), &format.query_kinds[..]) {
            let code = Expr::Number(found.get("code")?.number()?);
            let fact = Fact::compare(Expr::Value(column.clone()), Relation::Unequal, code);
            let is_alone = !found.after.has("{number} ..1 (操作|type)|(type|操作) {number}")
                && !found.after.starts_with("({And}|,) {number}");
            return (is_alone && !self.spec.keeps(&fact)).then(|| vec![fact]);
        }
        let each =
            "for? (each|every) ((appearance|occurrence) of the?)? {Characters}? sign={quoted}";
        let found = claim.at_start(each)?;
        let [_, sign, _] = found.get("sign")?.written().chars().collect::<Vec<_>>()[..] else {
            return None;
        };
        let never = Property::Occurs { number: sign as i64, least: 0, most: 0 };
        (!found.after.starts_with("{And}|,? {quoted}")).then(|| vec![Fact::Has(Vec::new(), never)])
    }
}
