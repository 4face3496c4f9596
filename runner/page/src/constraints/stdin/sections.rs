//! Walks through a page's sections, and picks the sentences that restrict the input.

use spec::words::Text;

use super::clause::Clause;
use super::comparisons::formulas;
use super::findings::Findings;
use super::restriction::{self, Place};
use super::sentence::{Sentence, is_guarantee};
use super::variables::{Variable, Variables};
use super::{numbers, story, subtasks};
use crate::constraints::section::tidy;

const ONLY_INTEGERS: &str = "(all|every|each)? the? (given|input)? (value|number|input) given? \
    (in the? input)? (are|is) (an|all)? integer .?|\
    入力 !(.. {number}) ..12 整数 (である|です)? .?|\
    ({Variable}|{word}) ((,|,? and) ({Variable}|{word}))* \
    ((is an|are all?) integer|は (全て|すべて|いずれも)? 整数 (である|です)?) .?";
const A_LINE: &str = "line|follow~|行|接下来|然后|随后|输入";
const CONTENT: &str =
    "integer|number|string|character|word|letter|matrix|grid|数|串|字|(矩|方)阵|单词|坐标";
const OF_A_SAMPLE: &str = "样例|sample|example|(first|second|third) test~";
const OF_LIMITS: &str = "数据(范围|规模|约定|说明|保证)|限制|约定|子任务|% 的数据";
const HEADING: &str = "#|【|[|'*' '*'|数据(范围|规模)";
/// Where a problem and its tests came from, and how to solve it.
const CREDITS: &str = "原题|题解|复杂度|书中|提示:|来源|来自|改编|翻译|感谢|提供|新(增|添)|加强|translat~|子任务|捆绑|等分|时限|@|upd~|hack|spj|noi~|usaco|csp|\
    第 ..2 题|http~";
const PROSE: &str = "{character} {character} {character} {character} {character}|\
    !{letter} {word} !{letter} {word} !{letter} {word}";
const CODE: &str = "< <|# include|< {joined} {word}";

/// AtCoder's list is in the grammar as it stands.
pub fn read_list(section: &str, findings: &mut Findings) {
    for line in section.lines() {
        let line = if line.contains('`') { line.trim().to_owned() } else { tidy(line) };
        if !line.is_empty() && !Text::new(&line).is(ONLY_INTEGERS) {
            findings.spec.keep_line(&line);
        }
    }
}

pub fn read_guarantees(sentences: &[Sentence], findings: &mut Findings) {
    for sentence in sentences.iter().filter(|it| is_guarantee(&it.text)) {
        restriction::read(sentence, &[], Place::Elsewhere, findings);
    }
}

/// Gives what holds of only some of the tests.
pub fn read_input(sentences: &[Sentence], findings: &mut Findings) -> Vec<Text> {
    let mut partial = Vec::new();
    let mut introduced = 0..0;
    for sentence in sentences {
        if subtasks::is_partial(&sentence.text) {
            partial.push(sentence.text.clone());
            continue;
        }
        let count = count_introduced(&sentence.text, introduced.end, &findings.variables);
        if count > 0 {
            introduced = introduced.end..introduced.end + count;
        }
        let variables = findings.variables.all[introduced.clone()].to_vec();
        findings.introductions.push((sentence.text.clone(), variables.clone()));
        restriction::read(sentence, &variables, Place::Limits, findings);
    }
    partial
}

/// A sentence introduces the variables from `next` on that it names, or else the unnamed ones of
/// one line.
fn count_introduced(sentence: &Text, next: usize, variables: &Variables) -> usize {
    let later = &variables.all[next..];
    let named = variables.named_in(sentence);
    if let Some(last) = later.iter().rposition(|it| named.contains(it)) {
        return last + 1;
    }
    let is_a_line = sentence.has(A_LINE) && sentence.has(CONTENT)
        || next == 0 && sentence.has("整数|字符串|integer");
    match later.first().filter(|_| is_a_line) {
        None => 0,
        Some(list) if list.depth > 0 => usize::from(list.is_unnamed),
        Some(first) => {
            let is_beside =
                |it: &&Variable| it.is_unnamed && it.owner() == first.owner() && it.depth == 0;
            later.iter().take_while(is_beside).count()
        }
    }
}

/// Which tests a paragraph is about.
#[derive(Clone, Copy, PartialEq)]
enum Tests {
    Unsaid,
    Some,
    All,
}

/// Luogu's notes mix the limits with explanations of the samples and with credits. Gives what holds
/// of only some of the tests.
pub fn read_notes(sentences: &[Sentence], findings: &mut Findings) -> Vec<Text> {
    let mut partial = Vec::new();
    let mut tests = Tests::Unsaid;
    let mut is_explanation = false;
    let mut is_under_limits = false;
    for Sentence { written, text, starts_paragraph } in sentences {
        if *starts_paragraph {
            tests = Tests::Unsaid;
        }
        is_explanation = (is_explanation || text.has(OF_A_SAMPLE)) && !text.has(OF_LIMITS);
        if text.starts_with(HEADING) || is_explanation {
            is_under_limits = text.has(OF_LIMITS);
        }
        if subtasks::is_table_row(text) {
            partial.push(text.clone());
            continue;
        }
        for part in subtasks::parts(text) {
            if subtasks::is_for_all(&part) {
                tests = Tests::All;
                is_explanation = false;
            } else if subtasks::is_partial(&part) {
                tests = Tests::Some;
            }
            // The notes of other judges only explain the samples.
            let is_chinese = part.has("{character}");
            if tests == Tests::Some {
                partial.push(part);
            } else if tests == Tests::All
                || is_guarantee(&part)
                || is_limit(&part, is_explanation)
                || !is_explanation
                    && !part.has(CREDITS)
                    && (is_under_limits || is_chinese && story::asserts(&part, findings))
            {
                let written = if part.len() == text.len() { written } else { part.written() };
                let part =
                    Sentence { written: written.into(), text: part, starts_paragraph: false };
                restriction::read(&part, &findings.only_unnamed(), Place::Limits, findings);
            }
        }
    }
    partial
}

/// For a note that does not say which tests it is about.
fn is_limit(note: &Text, is_explanation: bool) -> bool {
    let has_formula = formulas(note, &|_| false).iter().any(|it| it.text.has("≤|<"));
    let is_bare_formula = has_formula && !note.has(PROSE) && !note.has(CODE);
    let sounds_so = has_formula || note.has("{AtMost}|范围|以内|之间");
    let is_in_words = sounds_so && !is_explanation && note.has("{character}");
    (is_bare_formula || is_in_words) && !note.has(CREDITS)
}

/// Signs and types count only where the page says nothing better, wherever it has them.
pub fn read_signs_and_types<'a>(page: impl Iterator<Item = &'a Sentence>, findings: &mut Findings) {
    for Sentence { text, .. } in page {
        let introduction =
            findings.introductions.iter().find(|it| it.0.written() == text.written());
        let clause = match introduction {
            Some((_, introduced)) => Clause::new(text, introduced, &findings.variables),
            None => Clause::new(&text.before("输出|print~|output|求"), &[], &findings.variables),
        };
        numbers::read_type(text, findings);
        numbers::read_signs(&clause, findings);
    }
}
